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
/// let cloaker = Beast { iq: 10, ht: 12, hp: 18, magical: true, ..Beast::default() };
/// assert_eq!(cloaker.capacity(), 1800);
/// assert_eq!(cloaker.organ(Some(&Advantage::new("Flight", 40))).holds(true), 2200);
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

    /// One of its foci, which carries one advantage at most.
    pub fn organ(&self, advantage: Option<&Advantage>) -> Focus {
        let (advantage, bonus) =
            advantage.map_or((String::new(), 0), |it| (it.name.clone(), it.points * 10));
        Focus { capacity: self.capacity(), bonus, advantage, ..Focus::default() }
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

    /// The advantages that give a bonus, each with its number in the list and a name to show.
    pub(super) fn special(&self) -> Vec<(usize, Advantage)> {
        let mut special = Vec::new();
        for (number, advantage) in (1..).zip(&self.advantages).filter(|it| !it.1.mundane) {
            let mut advantage = advantage.clone();
            if advantage.name.is_empty() {
                advantage.name = format!("Advantage {number}");
            }
            special.push((number, advantage));
        }
        special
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
        let names: Vec<_> = self.special().into_iter().map(|it| it.1.name).collect();
        facts.extend((!names.is_empty()).then(|| names.join(", ")));
        let plan =
            Creature { link: Some(holding.id), ..Creature::new(&holding.name, self.clone()) };
        Card { facts, secrets: Vec::new(), actions: vec![Action::open("Rate or harvest", plan)] }
    }
}
