//! A lab text in the library, with who has learned it and who holds a copy.

use super::pick_magus;
use crate::House;
use crate::kit::{Action, Card, Form, Held, Holding, Id, Inputs, Stop};
use crate::lab::job::Mode;
use crate::lab::{Copying, Effect, Kind, Learning, Longevity, Potion, Reproduction, Setup, effect};
use crate::record;

pub const MOST_READERS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LabText {
    pub kind: Kind,
    pub effect: Effect,
    pub readers: Vec<Reader>,
}

record!(LabText: kind, effect, readers);

/// What one magus has of a text. Using it takes both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reader {
    pub name: String,
    pub magus: Option<Id>,
    pub learned: bool,
    pub copy: bool,
}

record!(Reader: name, magus, learned, copy);

impl LabText {
    /// Whether a magus has learned it, and whether he holds a copy.
    pub fn known_to(&self, magus: Option<Id>) -> (bool, bool) {
        let his = self.readers.iter().filter(|reader| magus.is_some() && reader.magus == magus);
        his.fold((false, false), |has, reader| (has.0 || reader.learned, has.1 || reader.copy))
    }

    /// A magus's entry, added if need be. Those outside the campaign go by name.
    pub(in crate::lab) fn reader(
        &mut self,
        magus: Option<Id>,
        name: &str,
    ) -> Result<&mut Reader, Stop> {
        let same = |it: &Reader| it.magus == magus && (magus.is_some() || it.name == name);
        let at = self.readers.iter().position(same).unwrap_or(self.readers.len());
        if at >= MOST_READERS {
            let message = format!("A text lists {MOST_READERS} readers at most. Remove one first.");
            return Err(Stop::Refused(message));
        }
        if at == self.readers.len() {
            self.readers.push(Reader { magus, ..Reader::default() });
        }
        self.readers[at].name = name.into();
        Ok(&mut self.readers[at])
    }

    fn names(&self, having: fn(&Reader) -> bool) -> String {
        let mut names = Vec::new();
        for reader in &self.readers {
            if having(reader) {
                names.push(reader.name.clone());
            }
        }
        if names.is_empty() { "no one".into() } else { names.join(", ") }
    }
}

impl Inputs for LabText {
    fn inputs(&mut self, form: &mut Form) {
        form.choice("Kind of text", &mut self.kind);
        self.effect.recorded_inputs(form, self.kind);
        effect::notes(form, "Quirk", &mut self.effect.quirks);
        form.list("Reader", &mut self.readers, MOST_READERS, &mut |form, reader| {
            pick_magus(form, &mut reader.magus, &mut reader.name);
            form.require("Name", &reader.name);
            form.tick("Has learned it", &mut reader.learned);
            form.tick("Holds a copy", &mut reader.copy);
        });
    }
}

impl Held for LabText {
    fn card(&self, holding: &Holding, _: &House) -> Card {
        let (kind, text) = (self.kind, Some(holding.id));
        let mut facts = vec![format!("{kind}: {}", self.effect.summary(kind))];
        if kind == Kind::Power {
            let item = &self.effect.item;
            facts.push(format!("Made for this {}", item.summary()));
            for power in &item.powers {
                facts.push(format!("Already holding: {power}"));
            }
        }
        facts.extend_from_slice(&self.effect.quirks);
        facts.push(format!("Learned by {}", self.names(|reader| reader.learned)));
        facts.push(format!("Copies held by {}", self.names(|reader| reader.copy)));

        let setup = |mode| {
            let mut setup = Setup::default();
            (setup.text, setup.total.typed) = (text, self.effect.adjusted(kind));
            setup.take_text(self, mode);
            setup
        };
        let mut actions = vec![Action::open("Copy it", Copying { text, ..Copying::default() })];
        if kind != Kind::Longevity {
            actions.push(Action::open("Learn it", Learning { kind, setup: setup(Mode::Learn) }));
        }
        let again = setup(Mode::FromText);
        match kind {
            Kind::Spell => {}
            Kind::Power => actions.push(Action::open("Reproduce it", Reproduction(again))),
            Kind::Potion => actions.push(Action::open("Brew it", Potion(again))),
            Kind::Longevity => actions.push(Action::open("Brew it", Longevity(again))),
        }
        Card { facts, secrets: Vec::new(), actions }
    }
}
