//! Someone who reads a text or gets a copy.

use serde::{Deserialize, Serialize};

use super::magus::Magus;
use crate::base::{Bounded, Check, Holding, Pick, Picks, Stock};
use crate::lab::fields::{MAGUS, NAME};
use crate::lab::names::{UNNAMED_RECIPIENT, is_same_name};

/// A magus of the roster, or the name of one from elsewhere.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub magus: Option<Pick>,
}

impl Person {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), magus: None }
    }

    pub fn of<A>(magus: &Holding<A>) -> Self {
        Self { name: magus.name.clone(), magus: Some(Pick::of(magus)) }
    }

    pub(in crate::lab) fn read<A>(&mut self, picks: &mut Picks<A>) {
        if let Some(magus) = picks.holding(MAGUS, &mut self.magus) {
            self.name.clone_from(&magus.name);
        }
    }

    /// Who this is today. A typed name means the one magus on the roster who bears it.
    pub(crate) fn identified<A>(&self, stock: Stock<A>) -> Self
    where
        for<'a> &'a Magus: TryFrom<&'a A>,
    {
        let is_meant = |magus: &&Holding<A>| match &self.magus {
            Some(pick) => magus.id == pick.id,
            None => magus.is::<Magus>() && is_same_name(&magus.name, &self.name),
        };
        match stock.holdings.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [magus] => Self::of(magus),
            _ if self.name.is_empty() => Self::named(UNNAMED_RECIPIENT),
            _ => Self::named(&self.name),
        }
    }

    /// For two who have been identified.
    pub(in crate::lab) fn is(&self, other: &Self) -> bool {
        Pick::id(&self.magus) == Pick::id(&other.magus) && is_same_name(&self.name, &other.name)
    }
}

impl Bounded for Person {
    fn check(&self, check: &mut Check) {
        check.text(NAME, &self.name);
    }
}
