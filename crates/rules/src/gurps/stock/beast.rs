//! A creature's numbers, and the foci that follow from them.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::focus::Focus;
use crate::base::{Bounded, Check};
use crate::gurps::fields;

/// What matters about a creature as a source of foci.
///
/// ```
/// use enchantry_rules::gurps::{Advantage, Beast};
///
/// let advantages = vec![Advantage::new("Flight", 40)];
/// let cloaker = Beast { iq: 10, ht: 12, hp: 18, magical: true, automaton: false, advantages };
/// assert_eq!(cloaker.capacity(), 1800);
/// assert_eq!(cloaker.organ(0).unwrap().holds(true), 2200);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beast {
    pub iq: i32,
    pub ht: i32,
    pub hp: i32,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub magical: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub automaton: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub advantages: Vec<Advantage>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advantage {
    pub name: String,
    /// Its basic cost, before enhancements and limitations.
    pub points: i32,
    /// Not special, psionic or magical, so it gives no bonus.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub mundane: bool,
}

impl Advantage {
    pub const MOST_POINTS: i32 = fields::POINTS.bounds.max;

    pub fn new(name: &str, points: i32) -> Self {
        Self { name: name.into(), points, mundane: false }
    }
}

impl Default for Beast {
    fn default() -> Self {
        Self { iq: 10, ht: 10, hp: 10, magical: false, automaton: false, advantages: Vec::new() }
    }
}

impl Beast {
    pub const HIGHEST_IQ: i32 = fields::IQ.bounds.max;
    pub const HIGHEST_HT: i32 = fields::HT.bounds.max;
    pub const HIGHEST_HP: i32 = fields::HP.bounds.max;
    pub const MOST_ADVANTAGES: usize = fields::ADVANTAGES.bounds.0;

    /// Whether the lower of HT and HP counts, and not the higher.
    pub fn takes_lower(&self) -> bool {
        self.iq <= 5 || self.automaton
    }

    /// HT or HP, whichever counts.
    pub fn body(&self) -> i32 {
        if self.takes_lower() { self.ht.min(self.hp) } else { self.ht.max(self.hp) }
    }

    /// The energy that any of its foci holds.
    pub fn capacity(&self) -> i32 {
        self.iq.saturating_mul(self.body()).saturating_mul(if self.magical { 10 } else { 1 })
    }

    /// A focus that carries the advantage at this place in the list, unless it is mundane.
    pub fn organ(&self, index: usize) -> Option<Focus> {
        let Advantage { name, points, .. } = self.advantages.get(index).filter(|it| !it.mundane)?;
        let advantage =
            if name.is_empty() { format!("Advantage {}", index + 1) } else { name.clone() };
        Some(Focus { bonus: points * 10, advantage, ..Focus::plain(self.capacity()) })
    }

    /// Each kind of focus that it can give: a plain one, then one for each special advantage.
    pub fn organs(&self) -> Vec<Focus> {
        let special = (0..self.advantages.len()).filter_map(|index| self.organ(index));
        [Focus::plain(self.capacity())].into_iter().chain(special).collect()
    }

    /// What is taken off 1d to give the number of foci.
    pub fn yield_penalty(&self) -> i32 {
        if self.magical { 2 } else { 3 }
    }

    /// The chance of each number of foci, from none up, that so many carcasses give in all.
    pub fn yield_odds(&self, carcasses: i32) -> Vec<f64> {
        let mut odds = vec![1.0];
        for _ in 0..carcasses {
            let mut next = vec![0.0; odds.len() + (6 - self.yield_penalty()) as usize];
            for (so_far, chance) in odds.iter().enumerate() {
                for face in 1..=6 {
                    next[so_far + (face - self.yield_penalty()).max(0) as usize] += chance / 6.0;
                }
            }
            odds = next;
        }
        odds
    }
}

impl Bounded for Beast {
    fn check(&self, check: &mut Check) {
        check.whole(fields::IQ, self.iq);
        check.whole(fields::HT, self.ht);
        check.whole(fields::HP, self.hp);
        check.rows(fields::ADVANTAGES, &self.advantages, |check, advantage| {
            check.text(fields::NAME, &advantage.name);
            check.whole(fields::POINTS, advantage.points);
        });
    }
}
