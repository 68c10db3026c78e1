//! The forms and cards of vis, enchanted items and doses of potion.

use crate::base::{Holding, Longest, Pick, clipped};
use crate::lab::fields::{ART, POTION_EFFECT, QUIRKS};
use crate::lab::{Activity, Asset, Doses, Invention, Item, Vis};
use crate::present::lab::inputs;
use crate::present::units::{capitalised, count};
use crate::present::{Action, Card, Detail, Emblem, Form, Inscription, ItemCard};

/// The most of its contents that a summary names.
const SUMMARY: Longest = Longest(160);

pub(super) fn vis_form(vis: &mut Vis, form: &mut Form) {
    form.choice(ART, "Art", &mut vis.art);
}

pub(super) fn vis_card(vis: &Vis, pawns: i32) -> Card {
    Card { summary: format!("{} of {}", count(pawns, "pawn"), vis.art), ..Card::default() }
}

pub(super) fn item_form(item: &mut Item, form: &mut Form) {
    inputs::vessel(form, &mut item.vessel);
    inputs::notes(form, QUIRKS, "Quirk", &mut item.quirks);
    item.provenance.form(form);
}

pub(super) fn item_card(item: &Item, holding: &Holding<Asset>) -> Card {
    let powers = &item.vessel.powers;
    let lead = format!("{} in this {}", count(powers.len() as i64, "power"), item.vessel.name());
    let mut plan = Invention { activity: Activity::Power, ..Invention::default() };
    plan.setup.pick_item(Some(Pick::of(holding)));
    Card {
        summary: summary(lead, &powers.join(", "), &item.quirks),
        details: listed(powers).chain(listed(&item.quirks)).collect(),
        actions: vec![Action::open("Instil a power", plan)],
        ..Card::default()
    }
}

pub(super) fn doses_form(doses: &mut Doses, form: &mut Form) {
    form.text(POTION_EFFECT, "Effect", &mut doses.effect);
    inputs::notes(form, QUIRKS, "Quirk", &mut doses.quirks);
    doses.provenance.form(form);
}

pub(super) fn doses_card(doses: &Doses, left: i32) -> Card {
    let too_long = (!SUMMARY.fits(&doses.effect)).then(|| Detail::new("Effect", &doses.effect));
    Card {
        summary: summary(count(left, "dose"), &doses.effect, &doses.quirks),
        details: too_long.into_iter().chain(listed(&doses.quirks)).collect(),
        ..Card::default()
    }
}

pub(super) fn handed_item(name: &str, item: &Item) -> ItemCard {
    let Item { vessel, quirks, provenance } = item;
    ItemCard {
        enchantments: vessel.powers.iter().map(|power| inscription(power)).collect(),
        traits: listed(quirks).collect(),
        ..ItemCard::new(name, Emblem::named(&vessel.shape), capitalised(&vessel.name()), provenance)
    }
}

pub(super) fn handed_doses(name: &str, doses: &Doses, left: i32) -> ItemCard {
    let object = format!("Potion, {}", count(left, "dose"));
    let effect = Some(&*doses.effect).filter(|effect| !effect.is_empty());
    ItemCard {
        enchantments: effect.map(inscription).into_iter().collect(),
        traits: listed(&doses.quirks).collect(),
        ..ItemCard::new(name, Emblem::Potion, object, &doses.provenance)
    }
}

/// A power's details follow its name in brackets, unless someone has reworded it.
fn inscription(power: &str) -> Inscription {
    let parts = power.strip_suffix(')').and_then(|power| power.split_once(" ("));
    parts.map_or(Inscription::new(power, ""), |(name, details)| Inscription::new(name, details))
}

/// "2 powers in this oak wand: Dart, Glow; 1 quirk", cut short if it would fill a list.
fn summary(mut text: String, contents: &str, quirks: &[String]) -> String {
    if !contents.is_empty() {
        let more = if SUMMARY.fits(contents) { "" } else { "…" };
        text += &format!(": {}{more}", clipped(contents, SUMMARY.0));
    }
    if !quirks.is_empty() {
        text += &format!("; {}", count(quirks.len() as i64, "quirk"));
    }
    text
}

pub(super) fn listed(notes: &[String]) -> impl Iterator<Item = Detail> {
    notes.iter().map(|note| Detail::new(note, ""))
}
