//! A magus's scores and experience.

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check};
use crate::lab::art::Art;
use crate::lab::effect::{Effect, Kind};
use crate::lab::fields::{AFFINITY, AURA, EXPERIENCE, INTELLIGENCE, LIMIT, THEORY, VERDITIUS};
use crate::lab::scores::Scores;
use crate::lab::total::Part;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Magus {
    pub arts: Scores<Art>,
    pub intelligence: i32,
    pub theory: i32,
    pub aura: i32,
    pub affinity: i32,
    /// The Art that the Affinity helps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub affinity_art: Option<Art>,
    pub verditius: i32,
    /// The most pawns in a season.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<i32>,
    /// From experiments, and not yet spent.
    pub experience: i32,
}

impl Magus {
    /// Sets the parts of a Lab Total that belong to the magus.
    pub(in crate::lab) fn fill_in(&self, parts: &mut Scores<Part>, effect: &Effect, kind: Kind) {
        let arts = effect.arts(kind);
        // A requisite stands in for the Technique or the Form, if it is lower.
        let lowest = |among: &[Art]| {
            let used = arts.iter().filter(|art| among.contains(art));
            used.map(|&art| self.arts.get(art)).min().unwrap_or(0)
        };
        let has_affinity = self.affinity_art.is_some_and(|art| arts.contains(&art));
        let is_crafted = matches!(kind, Kind::Power | Kind::Potion);
        parts.set(Part::Technique, lowest(Art::TECHNIQUES));
        parts.set(Part::Form, lowest(Art::FORMS));
        parts.set(Part::Intelligence, self.intelligence);
        parts.set(Part::Theory, self.theory);
        parts.set(Part::Aura, self.aura);
        parts.set(Part::Affinity, if has_affinity { self.affinity } else { 0 });
        parts.set(Part::Verditius, if is_crafted { self.verditius } else { 0 });
    }
}

impl Bounded for Magus {
    fn check(&self, check: &mut Check) {
        for (art, score) in self.arts.iter() {
            check.whole(art.field(), score);
        }
        check.whole(INTELLIGENCE, self.intelligence);
        check.whole(THEORY, self.theory);
        check.whole(AURA, self.aura);
        check.whole(AFFINITY, self.affinity);
        check.whole(VERDITIUS, self.verditius);
        check.whole(LIMIT, self.limit);
        check.whole(EXPERIENCE, self.experience);
    }
}
