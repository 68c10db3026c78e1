//! An item's form and card.

use super::marks;
use crate::base::Pick;
use crate::gurps::focus::Enchanting;
use crate::gurps::rapid::{ItemPlan, Job, Object};
use crate::gurps::{CardMove, Enchantment, Item, ObjectKind, State, fields};
use crate::present::gurps::catalogue;
use crate::present::units::whole;
use crate::present::{Action, Card, Detail, Figure, Form, Prompts, Value};

pub fn form(item: &mut Item, form: &mut Form) {
    item.provenance.form(form);
    form.choice(fields::STATE, "State", &mut item.state);
    form.money(fields::OBJECT_PRICE, "Object price", &mut item.price);
    catalogue::weight_field(&mut item.weight, form);
    catalogue::kind_field(&mut item.kind, form);
    if item.kind == ObjectKind::Armour || item.suit_share.is_some() {
        catalogue::suit_share_field(&mut item.suit_share, form);
    }
    let change =
        form.list(fields::ENCHANTMENTS, "Enchantment", &mut item.enchantments, |form, it| {
            form.text(fields::NAME, "Name", &mut it.name);
            form.optional(fields::HELD_LEVEL, "Level", &mut it.level);
            form.whole(fields::HELD_ENERGY, "Energy", &mut it.energy);
            form.whole(fields::POWER, "Power", &mut it.power);
            form.text(fields::BOUND_FOCUS, "Focus", &mut it.focus);
        });
    if let Some(change) = change {
        item.follow_places(|row| change.place_of(row));
    }
    form.fold("marks", "Quirks and other secrets", |form| marks::form(item, form));
}

pub fn card(pick: Pick, item: &Item, being_enchanted: bool) -> Card {
    let mut card = Card { summary: summary(item, being_enchanted), ..Card::default() };
    if !item.provenance.owner.is_empty() {
        card.summary += &format!("; owned by {}", item.provenance.owner);
    }
    if !item.is_lost() {
        card.actions = actions(pick);
        card.details.extend(item.enchantments.iter().zip(item.known_powers()).map(enchantment));
        if item.energy() > 0 {
            card.figures.push(Figure::new("energy", "Energy", Value::whole(item.energy()), ""));
        }
        if item.price.0 > 0 {
            let price = Value::money(item.price);
            card.figures.push(Figure::new(fields::OBJECT_PRICE, "Object price", price, ""));
        }
    }
    card.details.extend(marks::details(item, true));
    card.secrets.extend(marks::details(item, false));
    card
}

fn actions(pick: Pick) -> Vec<Action> {
    let mut object = Object::default();
    object.choose(Some(pick.clone()));
    vec![
        Action::open(
            "Plan its enchantments",
            ItemPlan { object: object.clone(), ..ItemPlan::default() },
        ),
        Action::open("Quote one job", Job { object, ..Job::default() }),
        Action::open(
            "Enchant through a focus",
            Enchanting { item: Some(pick), ..Enchanting::default() },
        ),
    ]
}

/// The marks that players know of, a line each, for a project's report.
pub fn revealed(item: &Item) -> Vec<String> {
    marks::details(item, true).map(|detail| detail.line()).collect()
}

fn summary(item: &Item, being_enchanted: bool) -> String {
    let names = item.enchantments.iter().map(name).collect::<Vec<_>>().join(", ");
    match (names.is_empty(), being_enchanted) {
        _ if item.state == State::Ruined => "Ruined. Any other ornaments keep their value.".into(),
        _ if item.seems_destroyed() => "Destroyed in the making.".into(),
        (true, true) => "Being enchanted".into(),
        (true, false) if item.sheet_row.is_some() => {
            format!("{}, {}", item.price, item.weight.unwrap_or_default())
        }
        (true, false) => "Not enchanted".into(),
        (false, true) => format!("{names}; being enchanted"),
        (false, false) => format!("{names}; {} energy", whole(item.energy())),
    }
}

fn name(enchantment: &Enchantment) -> &str {
    if enchantment.name.is_empty() { "Enchantment" } else { &enchantment.name }
}

fn enchantment((it, power): (&Enchantment, i32)) -> Detail {
    let bound = if it.focus.is_empty() { "" } else { ", bound to " };
    let (energy, power) = (whole(it.energy), whole(power));
    Detail::new(name(it), format!("{energy} energy, Power {power}{bound}{}", it.focus))
}

pub fn prompts(item: &Item, name: &str, prompts: &mut Prompts<CardMove>) {
    marks::prompts(item, prompts);
    marks::ask_for_another(prompts);
    let text = "Object, focus and enchantment are one thing. Parting them breaks all three.";
    prompts.ask("prise", "Prise apart", text, |asking| {
        asking.folded = true;
        let warning = format!(
            "This ruins {name}, its focus and its magic for good. Only other ornaments keep their value."
        );
        asking.offer_with_warning("Prise out the focus", CardMove::Prise, warning);
    });
}
