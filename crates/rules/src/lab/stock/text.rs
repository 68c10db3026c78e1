//! A lab text in the library, with who has learned it and who holds a copy.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::magus::Magus;
use super::person::Person;
use crate::base::{Bounded, Check, Field, Problems, Stock};
use crate::lab::effect::{Effect, Kind};
use crate::lab::fault::Fault;
use crate::lab::fields::{LEVEL, MODIFIERS, MOST_READERS, NAME, READERS};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LabText {
    pub kind: Kind,
    pub effect: Effect,
    pub readers: Vec<Reader>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reader {
    pub person: Person,
    pub knowledge: Knowledge,
}

/// What one magus has of a text. Using it takes both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Knowledge {
    #[serde(default, skip_serializing_if = "Not::not")]
    pub learned: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub copy: bool,
}

impl Knowledge {
    fn with(self, more: Self) -> Self {
        Self { learned: self.learned || more.learned, copy: self.copy || more.copy }
    }
}

impl LabText {
    pub fn known_to<A>(&self, person: &Person, stock: Stock<A>) -> Knowledge
    where
        for<'a> &'a Magus: TryFrom<&'a A>,
    {
        let person = person.identified(stock);
        let own = self.readers.iter().filter(|it| it.person.identified(stock).is(&person));
        own.map(|reader| reader.knowledge).fold(Knowledge::default(), Knowledge::with)
    }

    /// Adds to what someone has of it.
    pub(in crate::lab) fn grant<A>(
        &mut self,
        person: &Person,
        knowledge: Knowledge,
        stock: Stock<A>,
    ) -> Result<(), Problems<Fault>>
    where
        for<'a> &'a Magus: TryFrom<&'a A>,
    {
        let (person, is_full) = (person.identified(stock), self.readers.len() >= MOST_READERS);
        match self.readers.iter_mut().find(|it| it.person.identified(stock).is(&person)) {
            Some(reader) => {
                *reader = Reader { person, knowledge: reader.knowledge.with(knowledge) }
            }
            None if is_full => return Err(Problems::of([], Fault::TooManyReaders)),
            None => self.readers.push(Reader { person, knowledge }),
        }
        Ok(())
    }
}

impl Bounded for LabText {
    fn check(&self, check: &mut Check) {
        self.effect.check(check);
        // The modifiers may not take the level out of its bounds.
        let level = self.effect.adjusted_level(self.kind);
        if LEVEL.bounds.contains(self.effect.level) && !LEVEL.bounds.contains(level) {
            let bare = level.saturating_sub(self.effect.modifiers);
            let room = |end: i32| MODIFIERS.bounds.clamp(end.saturating_sub(bare));
            let narrowed =
                Field::whole(MODIFIERS.id, room(LEVEL.bounds.min), room(LEVEL.bounds.max));
            check.whole(narrowed, self.effect.modifiers);
        }
        check.rows(READERS, &self.readers, |check, reader| {
            check.required(NAME, &reader.person.name)
        });
    }
}
