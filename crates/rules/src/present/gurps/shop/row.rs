//! One line of a shop, in words.

use super::price_list::{Article, Section, Supply};
use crate::base::{LONGEST_NAME, Stock, clipped};
use crate::gurps::catalogue::identify;
use crate::gurps::shop::{Line, Priced, Rounding, Shop, Terms, Unpriced};
use crate::gurps::{Asset, Item};
use crate::present::gurps::rapid::labels::bonus;
use crate::present::gurps::stock::marks;
use crate::present::units::{capitalised, count, decimal};

/// A line as the GM sees it. Only its article is for the players.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The line's.
    pub number: i32,
    pub title: String,
    /// `None` while it cannot be had.
    pub article: Option<Article>,
    /// How its price comes about, or why it is not on the list.
    pub working: String,
    /// What the pieces on the shelf hide, in the order that they are sold.
    pub secrets: Vec<String>,
    pub is_on_shelf: bool,
    pub is_priced_by_hand: bool,
    pub kept: bool,
}

impl Row {
    pub fn new(
        line: &Line,
        terms: &Terms,
        priced: &Result<Priced, Unpriced>,
        stock: Stock<Asset>,
    ) -> Self {
        let plan = priced.as_ref().ok();
        let item = line.on_show(plan);
        let magic = match &item {
            Some(item) => magic(line, item, stock),
            None => Vec::from_iter(line.ware.wanted.iter().map(|it| bonus(&it.goal(it.level))))
                .join(", "),
        };
        let (name, pieces) = (name(line), line.pieces());
        let title = format!("{name} ({magic}){}", if line.is_bargain() { ", flawed" } else { "" });
        let article = line.asking_price(terms, plan).zip(item).map(|(price, item)| Article {
            section: Section::of(item.kind.or_named(&name)),
            note: note(line, &item),
            supply: match plan.filter(|_| pieces.is_empty()) {
                Some(plan) => Supply::Days(plan.days.try_into().unwrap_or(u32::MAX)),
                None => Supply::Shelf(pieces.len() as u32),
            },
            name,
            magic,
            price,
        });
        let working = match priced {
            Ok(_) if article.is_none() => "Sold out.".into(),
            Ok(priced) => working(line, terms, priced),
            Err(why) => why.to_string(),
        };
        Self {
            number: line.number,
            title,
            article,
            working,
            secrets: secrets(pieces),
            is_on_shelf: !pieces.is_empty(),
            is_priced_by_hand: line.price.is_some(),
            kept: line.kept,
        }
    }
}

/// What a piece is called in the party's stock: "Broadsword (Accuracy +1)".
pub fn item_name(line: &Line, item: &Item, stock: Stock<Asset>) -> String {
    match &*line.name {
        "" => clipped(&format!("{} ({})", name(line), magic(line, item, stock)), LONGEST_NAME),
        own => own.into(),
    }
}

/// "Town enchanter · 20 lines · 20% markup".
pub fn summary(Shop { terms, lines, .. }: &Shop) -> String {
    format!("{} · {} · {}", terms.size, count(lines.len() as i64, "line"), markup(terms))
}

fn markup(terms: &Terms) -> String {
    match terms.markup {
        0 => "no markup".into(),
        ..0 => format!("{}% off", -terms.markup),
        markup => format!("{markup}% markup"),
    }
}

fn name(line: &Line) -> String {
    let names = [line.name.trim(), line.ware.object.name.trim()];
    capitalised(names.into_iter().find(|name| !name.is_empty()).unwrap_or("item"))
}

/// In the line's order, whichever was made first. Commas part them, so "Hideaway, 20 lb" loses its own.
fn magic(line: &Line, item: &Item, stock: Stock<Asset>) -> String {
    let enchantments = line.ware.wanted.iter().filter_map(|it| item.enchantment(it.spell()));
    let name = |it| identify(item, it, stock).to_string().replace(", ", " ");
    Vec::from_iter(enchantments.map(name)).join(", ")
}

fn note(line: &Line, known: &Item) -> String {
    let low_mana = line.ware.low_mana.then(|| "Works in low mana.".into());
    let marks = marks::details(known, true).map(|detail| detail.line());
    Vec::from_iter(low_mana.into_iter().chain(marks)).join(" ")
}

fn working(line: &Line, terms: &Terms, priced: &Priced) -> String {
    let (cost, days) = (priced.cost, count(priced.days, "work day"));
    let mut text = format!("The best plan costs {cost} and takes {days}. With {}", markup(terms));
    if line.is_bargain() {
        text += &format!(", at {}% for its quirks", decimal(line.share() * 100.0, 0));
    }
    if terms.rounding != Rounding::Cent {
        text += &format!(", rounded up to {}", terms.rounding);
    }
    format!("{text}, the shop's own price is {}.", line.own_price(terms, priced))
}

fn secrets(pieces: &[Item]) -> Vec<String> {
    let mut secrets = Vec::new();
    for (number, piece) in (1..).zip(pieces) {
        let which = if pieces.len() > 1 { format!("Piece {number} · ") } else { String::new() };
        secrets.extend(marks::details(piece, false).map(|it| format!("{which}{}", it.line())));
    }
    secrets
}
