//! A lab text's form and card.

use super::things::listed;
use crate::base::{Holding, Pick};
use crate::lab::fields::{COPY, KIND, LEARNED, QUIRKS, READERS};
use crate::lab::{
    Asset, Copying, Kind, Knowledge, LabText, Learning, Longevity, Potion, Reproduction, Setup,
};
use crate::present::lab::inputs;
use crate::present::{Action, Card, Detail, Form};

/// So many of the longest names fit well within a line of a report.
const NAMES_A_LINE: usize = 20;

pub(super) fn form(text: &mut LabText, form: &mut Form) {
    form.choice(KIND, "Kind of text", &mut text.kind);
    inputs::recorded(form, &mut text.effect, text.kind);
    inputs::notes(form, QUIRKS, "Quirk", &mut text.effect.quirks);
    form.list(READERS, "Reader", &mut text.readers, |form, reader| {
        inputs::person(form, &mut reader.person);
        form.tick(LEARNED, "Has learned it", &mut reader.knowledge.learned);
        form.tick(COPY, "Holds a copy", &mut reader.knowledge.copy);
    });
}

pub(super) fn card(text: &LabText, holding: &Holding<Asset>) -> Card {
    let (kind, effect, mut details) = (text.kind, &text.effect, Vec::new());
    if kind == Kind::Power {
        details.push(Detail::new(format!("Made for this {}", effect.vessel.name()), ""));
        let powers = effect.vessel.powers.iter();
        details.extend(powers.map(|power| Detail::new("Already holding", power)));
    }
    details.extend(listed(&effect.quirks));
    details.extend(readers(text, "Learned by", |has| has.learned));
    details.extend(readers(text, "Copies held by", |has| has.copy));
    let summary = format!("{kind}: {}", effect.summary(kind));
    Card { summary, details, actions: actions(text, holding), ..Card::default() }
}

fn readers(text: &LabText, lead: &str, having: fn(Knowledge) -> bool) -> Vec<Detail> {
    let readers = text.readers.iter().filter(|reader| having(reader.knowledge));
    let mut names: Vec<_> = readers.map(|reader| &*reader.person.name).collect();
    if names.is_empty() {
        names.push("no one");
    }
    let line = |names: &[&str]| Detail::new(format!("{lead} {}", names.join(", ")), "");
    names.chunks(NAMES_A_LINE).map(line).collect()
}

fn actions(text: &LabText, holding: &Holding<Asset>) -> Vec<Action> {
    let (kind, setup) = (text.kind, Setup::following(holding, text));
    let copying = Copying { text: Some(Pick::of(holding)), ..Copying::default() };
    let mut actions = vec![Action::open("Copy it", copying)];
    if Kind::LEARNED.contains(&kind) {
        actions.push(Action::open("Learn it", Learning { kind, setup: setup.clone() }));
    }
    actions.extend(match kind {
        Kind::Spell => None,
        Kind::Power => Some(Action::open("Reproduce it", Reproduction(setup))),
        Kind::Potion => Some(Action::open("Brew it", Potion(setup))),
        Kind::Longevity => Some(Action::open("Brew it", Longevity(setup))),
    });
    actions
}
