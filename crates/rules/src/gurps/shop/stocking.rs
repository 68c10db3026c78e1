//! Filling a shop with what suits its size.
//!
//! `wares.txt` has a family of goods in each paragraph. Its first line is a kind and its objects, each
//! with dollars, pounds and perhaps a percentage of a suit. Its second is the enchantments that suit
//! them. A stone's price is that of its materials.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::line::{Line, Shop};
use super::terms::Terms;
use super::ware::Ware;
use crate::base::{Entropy, Money, Stock, number};
use crate::gurps::rapid::Object;
use crate::gurps::{Asset, House, ObjectKind, Pounds};

/// What costs less is made by the handful.
const TRIFLE: Money = Money::dollars(200);

/// The lines that are drawn for a shop, one at a time.
pub struct Stocking {
    terms: Terms,
    kept: Vec<Ware>,
    /// They take turns, so that there is some of everything.
    families: Vec<Family>,
    wanted: usize,
    pub lines: Vec<Line>,
}

/// Each of its enchantments is offered once before any comes again, on another object.
struct Family {
    objects: Vec<Object>,
    enchantments: Vec<&'static str>,
    drawn: usize,
}

impl Stocking {
    /// For as many lines as the shop lacks, once all but the kept ones have gone.
    pub fn new(shop: &Shop, entropy: Entropy) -> Self {
        let kept = shop.lines.iter().filter(|line| line.kept);
        let kept: Vec<_> = kept.map(|line| line.ware.clone()).collect();
        let paragraphs = include_str!("wares.txt").split("\n\n");
        let families = paragraphs.filter_map(|text| Family::read(text, entropy)).collect();
        Self {
            terms: shop.terms.clone(),
            wanted: (shop.terms.lines_to_stock as usize).saturating_sub(kept.len()),
            families: shuffled(families, entropy),
            kept,
            lines: Vec::new(),
        }
    }

    /// Tries one ware, and says whether the shop is as full as it can be.
    pub fn advance(&mut self, house: &House, stock: Stock<Asset>, entropy: Entropy) -> bool {
        if self.lines.len() >= self.wanted || self.families.is_empty() {
            self.lines.truncate(self.wanted);
            return true;
        }
        let Some((object, names)) = self.families[0].draw() else {
            self.families.remove(0);
            return false;
        };
        let suits = |ware: &Ware| {
            self.terms.size.energies().contains(&ware.energy()) && !self.kept.contains(ware)
        };
        let ware = Ware::listed(object, names, stock).filter(suits);
        if ware.and_then(|ware| self.add(ware, house, stock, entropy)).is_some() {
            self.families.rotate_left(1);
        }
        false
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.lines.len() as f64 / self.wanted.max(1) as f64
    }

    /// A shop's greater works are mostly made to order.
    fn add(
        &mut self,
        ware: Ware,
        house: &House,
        stock: Stock<Asset>,
        entropy: Entropy,
    ) -> Option<()> {
        let (priced, energy) = (self.terms.price(&ware, house, stock).ok()?, ware.energy());
        let counts: &[usize] = match energy {
            _ if priced.cost < TRIFLE => &[2, 3, 4, 6],
            _ if energy <= self.terms.size.energies().end() / 2 => &[1, 1, 2, 0],
            _ => &[1, 0, 0],
        };
        let count = counts[entropy() as usize % counts.len()];
        let batch = self.terms.make(&priced, count, house, entropy).unwrap_or_default();
        let shelf = Some(batch.pieces).filter(|pieces| !pieces.is_empty());
        let line = Line { shelf, ..Line::to_order(ware) };
        let bargain = batch.bargain.map(|piece| line.bargain(piece));
        self.lines.extend([line].into_iter().chain(bargain));
        Some(())
    }
}

impl Family {
    fn read(text: &'static str, entropy: Entropy) -> Option<Self> {
        let (head, enchantments) = text.trim().split_once('\n')?;
        let (kind, objects) = head.split_once(": ")?;
        let kind = ObjectKind::deserialize(StrDeserializer::<Error>::new(kind)).ok()?;
        let objects: Option<_> = objects.split("; ").map(|text| object(text, kind)).collect();
        let enchantments = shuffled(enchantments.split("; ").collect(), entropy);
        Some(Self { objects: shuffled(objects?, entropy), enchantments, drawn: 0 })
    }

    fn draw(&mut self) -> Option<(Object, &'static str)> {
        let (round, place) =
            (self.drawn / self.enchantments.len(), self.drawn % self.enchantments.len());
        self.drawn += 1;
        let object = &self.objects[(round + place) % self.objects.len()];
        (round < self.objects.len()).then(|| (object.clone(), self.enchantments[place]))
    }
}

fn object(text: &str, kind: ObjectKind) -> Option<Object> {
    let (name, figures) = text.split_at(text.find(char::is_numeric)?);
    let mut hundredths = figures.split(' ').map_while(|it| Some(number::read(it).ok()?.hundredths));
    let (price, weight) = (Money(hundredths.next()?), hundredths.next().map(Pounds));
    let suit_share = hundredths.next();
    Some(Object { name: name.trim().into(), price, kind, weight, suit_share, ..Object::default() })
}

fn shuffled<T>(mut items: Vec<T>, entropy: Entropy) -> Vec<T> {
    for last in 1..items.len() {
        items.swap(last, entropy() as usize % (last + 1));
    }
    items
}
