//! An enchanted item, made by either GURPS system.

mod card;

use super::{MOST_ENERGY, clipped};
use crate::gurps::rapid::Outcome;
use crate::kit::form::{LONGEST_NAME, LONGEST_NOTE};
use crate::kit::units::whole;
use crate::kit::{Form, Inputs, Money, choice};
use crate::record;

/// An item, from the first day of work on it.
///
/// Its marks are the GM's secret until they are revealed. Everything else is public.
///
/// ```
/// use enchantry_rules::gurps::focus::{Item, MarkKind};
/// use enchantry_rules::kit::Money;
///
/// let mut sword = Item::begun(Money::dollars(500));
/// sword.mark(MarkKind::Quirk, "Hums near orcs");
/// sword.enchant("Accuracy +1", 250, 15);
/// sword.finish();
/// assert_eq!((sword.energy(), sword.count(MarkKind::Quirk)), (250, 1));
/// assert!(sword.revealed().is_empty());
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub state: State,
    /// Of the object alone.
    pub price: Money,
    pub enchantments: Vec<Enchantment>,
    pub marks: Vec<Mark>,
}

record!(Item: state, price, enchantments, marks);

choice! {
    /// What everyone can see of an item.
    #[derive(Default)]
    pub enum State {
        Unfinished = "Unfinished",
        #[default]
        Finished = "Finished",
        Ruined = "Ruined",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Enchantment {
    pub name: String,
    pub energy: i32,
    pub power: i32,
    /// The name of the focus that is bound to it, if there is one.
    pub focus: String,
}

record!(Enchantment: name, energy, power, focus);

impl Default for Enchantment {
    fn default() -> Self {
        Self { name: String::new(), energy: 0, power: 15, focus: String::new() }
    }
}

choice! {
    /// What a secret roll can leave on an item.
    #[derive(Default)]
    pub enum MarkKind {
        #[default]
        Quirk = "Quirk",
        Improvement = "Improvement",
        Power = "Extra Power",
        Flaw = "Fatal flaw",
        Curse = "Curse",
        Perverted = "Perverted spell",
        Destroyed = "Destroyed",
    }
}

impl MarkKind {
    /// What an enchantment's one and only roll leaves, as in Quick and Dirty.
    pub(crate) fn of_single_roll(roll: i32, skill: i32) -> Option<Self> {
        match Outcome::of(roll, skill) {
            Outcome::Quirk => Some(Self::Perverted),
            Outcome::Botch | Outcome::Disaster => Some(Self::Destroyed),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub kind: MarkKind,
    /// How many rolls were merged into it.
    pub count: i32,
    /// Players read this once the mark is revealed.
    pub note: String,
    pub revealed: bool,
}

record!(Mark: kind, count, note, revealed);

impl Default for Mark {
    fn default() -> Self {
        Self { kind: MarkKind::Quirk, count: 1, note: String::new(), revealed: false }
    }
}

impl Mark {
    const MOST: i32 = 1_000_000;

    fn line(&self) -> String {
        let times = if self.count > 1 { format!(" × {}", whole(self.count)) } else { "".into() };
        let colon = if self.note.is_empty() { "" } else { ": " };
        format!("{}{times}{colon}{}", self.kind, self.note)
    }

    fn absorb(&mut self, other: &Self) {
        self.count = (self.count + other.count).min(Self::MOST);
        let gap = if self.note.is_empty() || other.note.is_empty() { "" } else { "; " };
        self.note = clipped(&format!("{}{gap}{}", self.note, other.note), LONGEST_NOTE);
    }
}

impl Item {
    pub const MOST_ENCHANTMENTS: usize = 100;
    pub const MOST_MARKS: usize = 200;
    /// Past this many marks, a new one joins a hidden one of its kind.
    const MARKS_APART: usize = 40;

    /// A plain object that work has begun on.
    pub fn begun(price: Money) -> Self {
        Self { state: State::Unfinished, price, ..Self::default() }
    }

    /// Adds an enchantment, or replaces the one of the same name. A full item loses its last.
    pub fn enchant(&mut self, name: &str, energy: i32, power: i32) -> &mut Enchantment {
        let name = clipped(name, LONGEST_NAME);
        let known = self.enchantments.iter().position(|old| old.name == name);
        let index = known.unwrap_or(self.enchantments.len()).min(Self::MOST_ENCHANTMENTS - 1);
        if index == self.enchantments.len() {
            self.enchantments.push(Enchantment::default());
        }
        let entry = &mut self.enchantments[index];
        entry.name = name;
        entry.energy = energy.clamp(0, MOST_ENERGY);
        entry.power = power.clamp(0, 200);
        entry
    }

    /// Adds a secret mark. The note may be blank.
    pub fn mark(&mut self, kind: MarkKind, note: &str) {
        let mark = Mark { kind, note: clipped(note, LONGEST_NOTE), ..Mark::default() };
        let marks = self.marks.len();
        match self.marks.iter_mut().rfind(|old| old.kind == kind && !old.revealed) {
            Some(old) if marks >= Self::MARKS_APART => old.absorb(&mark),
            _ if marks < Self::MOST_MARKS => self.marks.push(mark),
            _ => {}
        }
    }

    /// Ends the work, well or secretly ill. A ruined item stays so.
    pub fn finish(&mut self) {
        self.state = self.state.max(State::Finished);
    }

    /// Wrecks the item in plain sight: its enchantments and its price are lost.
    pub fn ruin(&mut self) {
        *self = Self { state: State::Ruined, ..Self::default() };
    }

    /// The energy of all its enchantments.
    pub fn energy(&self) -> i64 {
        self.enchantments.iter().map(|enchantment| i64::from(enchantment.energy)).sum()
    }

    /// How many marks of a kind were rolled, merged or not. This is a secret.
    pub fn count(&self, kind: MarkKind) -> i32 {
        self.marks.iter().filter(|mark| mark.kind == kind).map(|mark| mark.count).sum()
    }

    /// An enchantment's Power as players know it. Among several, a mark of extra Power goes to the
    /// one that its note starts with.
    pub fn known_power(&self, enchantment: &Enchantment) -> i32 {
        let mut power = enchantment.power;
        for mark in self.marks.iter().filter(|mark| mark.revealed && mark.kind == MarkKind::Power) {
            if self.enchantments.len() == 1 || mark.note.starts_with(&enchantment.name) {
                power += mark.count;
            }
        }
        power
    }

    /// The marks that players know of, a line each, for a project's report.
    pub fn revealed(&self) -> Vec<String> {
        self.lines(true)
    }

    fn lines(&self, revealed: bool) -> Vec<String> {
        self.marks.iter().filter(|mark| mark.revealed == revealed).map(Mark::line).collect()
    }
}

impl Inputs for Item {
    fn inputs(&mut self, form: &mut Form) {
        form.choice("State", &mut self.state);
        form.money("Object price", &mut self.price);
        let most = Self::MOST_ENCHANTMENTS;
        form.list("Enchantment", &mut self.enchantments, most, &mut |form, enchantment| {
            form.name("Name", &mut enchantment.name);
            form.whole("Energy", &mut enchantment.energy, 0..=MOST_ENERGY);
            form.whole("Power", &mut enchantment.power, 0..=200);
            form.name("Focus", &mut enchantment.focus);
        });
        form.fold("Quirks and other secrets", &mut |form| {
            form.list("Mark", &mut self.marks, Self::MOST_MARKS, &mut |form, mark| {
                form.choice("Kind", &mut mark.kind);
                form.whole("Count", &mut mark.count, 1..=Mark::MOST);
                form.note("Note", &mut mark.note);
                form.tick("Revealed", &mut mark.revealed);
            });
        });
    }
}
