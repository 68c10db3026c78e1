//! A creature's numbers, and the foci that follow from them.

use super::Creature;
use crate::House;
use crate::gurps::focus::Focus;
use crate::kit::units::whole;
use crate::kit::{Action, Card, Form, Held, Holding, Inputs};
use crate::record;

/// What matters about a creature as a source of foci.
///
/// ```
/// use enchantry_rules::gurps::focus::{Advantage, Beast};
///
/// let advantages = vec![Advantage::new("Flight", 40)];
/// let cloaker = Beast { iq: 10, ht: 12, hp: 18, magical: true, automaton: false, advantages };
/// assert_eq!(cloaker.capacity(), 1800);
/// assert_eq!(cloaker.organ(0).unwrap().holds(true), 2200);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Beast {
    pub iq: i32,
    pub ht: i32,
    pub hp: i32,
    pub magical: bool,
    pub automaton: bool,
    pub advantages: Vec<Advantage>,
}

record!(Beast: iq, ht, hp, magical, automaton, advantages);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advantage {
    pub name: String,
    /// Its basic cost, before enhancements and limitations.
    pub points: i32,
    /// Not special, psionic or magical, so it gives no bonus.
    pub mundane: bool,
}

record!(Advantage: name, points, mundane);

impl Advantage {
    pub const MOST_POINTS: i32 = 1_000_000;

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
    pub const HIGHEST_IQ: i32 = 100;
    pub const HIGHEST_HT: i32 = 1000;
    pub const HIGHEST_HP: i32 = 1_000_000;
    pub const MOST_ADVANTAGES: usize = 100;

    pub(super) fn takes_lower(&self) -> bool {
        self.iq <= 5 || self.automaton
    }

    /// HT or HP, whichever counts.
    pub(super) fn body(&self) -> i32 {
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
        Some(Focus { capacity: self.capacity(), bonus: points * 10, advantage, ..Focus::default() })
    }

    /// Each kind of focus that it can give: a plain one, then one for each special advantage.
    pub fn organs(&self) -> Vec<Focus> {
        let mut organs = vec![Focus { capacity: self.capacity(), ..Focus::default() }];
        for index in 0..self.advantages.len() {
            if let Some(organ) = self.organ(index) {
                organs.push(organ);
            }
        }
        organs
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

    /// "None", then the name of each special advantage.
    pub(super) fn advantage_names(&self) -> Vec<String> {
        let mut names = vec!["None".into()];
        for organ in &self.organs()[1..] {
            names.push(organ.advantage.clone());
        }
        names
    }
}

impl Inputs for Beast {
    fn inputs(&mut self, form: &mut Form) {
        form.whole("IQ", &mut self.iq, 0..=Self::HIGHEST_IQ);
        form.whole("HT", &mut self.ht, 0..=Self::HIGHEST_HT);
        form.whole("HP", &mut self.hp, 0..=Self::HIGHEST_HP);
        form.tick("Magical beast", &mut self.magical).hint("Ten times the energy, and more foci.");
        form.tick("Automaton", &mut self.automaton).hint("It has the Automaton meta-trait.");
        form.section("Advantages", &mut |form| {
            form.remark("Special, psionic or magical ones count, at their basic point cost.");
            let most = Self::MOST_ADVANTAGES;
            form.list("Advantage", &mut self.advantages, most, &mut |form, advantage| {
                form.name("Name", &mut advantage.name);
                form.whole("Points", &mut advantage.points, 0..=Advantage::MOST_POINTS);
                let mut special = !advantage.mundane;
                form.tick("Special", &mut special);
                advantage.mundane = !special;
            });
        });
    }
}

impl Held for Beast {
    fn card(&self, holding: &Holding, _: &House) -> Card {
        let mut facts = vec![
            format!("1d−{} foci of {} energy", self.yield_penalty(), whole(self.capacity())),
            format!("IQ {}, HT {}, HP {}", self.iq, whole(self.ht), whole(self.hp)),
        ];
        let names = self.advantage_names();
        if names.len() > 1 {
            facts.push(names[1..].join(", "));
        }
        let mut plan = Creature::new(&holding.name, self.clone());
        plan.link = Some(holding.id);
        Card { facts, secrets: Vec::new(), actions: vec![Action::open("Rate or harvest", plan)] }
    }
}
