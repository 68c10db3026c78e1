//! Transcribing a lab text for other magi.

use serde::{Deserialize, Serialize};

use crate::base::{self, Bounded, Check, Given, Pick, Picks, Problems};
use crate::lab::fault::Fault;
use crate::lab::fields::{PACE, RECIPIENTS, SCRIBE, TEXT};
use crate::lab::house::House;
use crate::lab::stock::Asset;
use crate::lab::stock::person::Person;
use crate::lab::stock::text::LabText;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Copying {
    /// One copy each.
    pub recipients: Vec<Person>,
    /// Copies a season.
    pub pace: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<Pick>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scribe: Option<Pick>,
}

/// What copying takes. It has no dice and no vis.
#[derive(Clone, Debug, PartialEq)]
pub struct Copies {
    pub copies: usize,
    pub seasons: usize,
    /// The recipients who hold a copy already.
    pub already_held_by: Vec<String>,
}

impl Default for Copying {
    fn default() -> Self {
        Self { recipients: vec![Person::default()], pace: 1, text: None, scribe: None }
    }
}

impl Copying {
    /// The recipients of each season.
    pub(in crate::lab) fn seasons(&self) -> impl ExactSizeIterator<Item = &[Person]> {
        self.recipients.chunks(PACE.bounds.clamp(self.pace) as usize)
    }
}

impl Bounded for Copying {
    fn check(&self, check: &mut Check) {
        check.whole(PACE, self.pace);
        check.list(RECIPIENTS, &self.recipients);
    }
}

impl base::Plan for Copying {
    type House = House;
    type Asset = Asset;
    type Answer = Copies;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        picks.holding(TEXT, &mut self.text);
        picks.holding(SCRIBE, &mut self.scribe);
        picks.rows(RECIPIENTS, &mut self.recipients, |picks, recipient| recipient.read(picks));
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<Copies, Problems<Fault>> {
        if self.recipients.is_empty() {
            return Err(Problems::of([], Fault::NoRecipients));
        }
        let text = given.stock.get::<LabText>(Pick::id(&self.text));
        let has_copy = |person: &&Person| {
            !person.name.is_empty() && text.is_some_and(|it| it.known_to(person, given.stock).copy)
        };
        let holders = self.recipients.iter().filter(has_copy);
        Ok(Copies {
            copies: self.recipients.len(),
            seasons: self.seasons().len(),
            already_held_by: holders.map(|person| person.name.clone()).collect(),
        })
    }
}
