//! A master and assistants: their skills, their speed and their pay.

mod faults;
mod form;

use super::{House, Interval, NEEDED_SKILL, Spell};
use crate::kit::units::whole;
use crate::kit::{Id, Money};
use crate::record;
pub(crate) use faults::{Fields, fault, gather};

/// One member of a crew.
#[derive(Clone, Debug, PartialEq)]
pub struct Mage {
    pub name: String,
    /// The lower of Enchant and the spell. For an apprentice, what one point in the spell gives.
    pub skill: i32,
    /// Skill given up for speed. Negative for low-skill enchanting.
    pub hurry: i32,
    /// For a work day. `None` is the going rate.
    pub wage: Option<Money>,
    pub apprentice: bool,
    /// The plan's spells that the roster puts below `skill`.
    pub weaker: Vec<Spell>,
    pub link: Option<Id>,
}

record!(Mage: name, skill, hurry, wage, apprentice, weaker, link);

impl Default for Mage {
    fn default() -> Self {
        Self::of_skill(NEEDED_SKILL)
    }
}

impl Mage {
    pub fn of_skill(skill: i32) -> Self {
        let (name, weaker) = Default::default();
        Self { name, skill, hurry: 0, wage: None, apprentice: false, weaker, link: None }
    }

    pub fn base_skill(&self) -> i32 {
        self.skill - if self.apprentice { 2 } else { 0 }
    }

    /// The going rate rises by two fifths of a basic wage for each level above 15.
    pub fn daily_wage(&self, interval: Interval) -> Money {
        let fifths = 5 + 2 * i64::from((self.base_skill() - NEEDED_SKILL).max(0));
        self.wage.unwrap_or(Money(interval.wage().0 * fifths / 5))
    }
}

/// Those who work on one enchantment. Member 0 is the master.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crew {
    pub master: Mage,
    pub assistants: Vec<Mage>,
    /// Whether the master teaches, where that costs skill.
    pub teaching: bool,
}

record!(Crew: master, assistants, teaching);

impl Crew {
    /// A master with some assistants of skill 15.
    pub fn new(skill: i32, assistants: usize) -> Self {
        let assistants = vec![Mage::default(); assistants];
        Self { master: Mage::of_skill(skill), assistants, teaching: false }
    }

    /// The source's circle for hire.
    pub fn circle() -> Self {
        Self::new(20, 5)
    }

    pub fn members(&self) -> impl Iterator<Item = &Mage> {
        std::iter::once(&self.master).chain(&self.assistants)
    }

    /// The crew with the skills that it has in one spell.
    pub(super) fn casting(&self, spell: &str) -> Self {
        let mut crew = self.clone();
        crew.master.apprentice = false;
        for mage in std::iter::once(&mut crew.master).chain(&mut crew.assistants) {
            for weaker in std::mem::take(&mut mage.weaker) {
                if weaker.name.eq_ignore_ascii_case(spell) {
                    mage.skill = mage.skill.min(weaker.skill.max(1));
                }
            }
        }
        crew
    }

    fn member(&self, index: usize) -> &Mage {
        index.checked_sub(1).map_or(&self.master, |index| &self.assistants[index])
    }

    pub(super) fn name_of(&self, index: usize) -> String {
        match (&*self.member(index).name, index) {
            ("", 0) => "Master".into(),
            ("", _) => format!("Assistant {index}"),
            (name, _) => name.into(),
        }
    }

    /// A member's part of the rate, in tenths of the base.
    pub fn share(&self, index: usize) -> i32 {
        let hurry = self.member(index).hurry;
        if index == 0 { 10 + 2 * hurry } else { 6 + hurry }
    }

    /// The rate, in tenths of the base.
    pub fn speed(&self) -> i32 {
        (0..=self.assistants.len()).map(|index| self.share(index)).sum()
    }

    fn has_apprentice(&self) -> bool {
        self.assistants.iter().any(|mage| mage.apprentice)
    }

    pub(super) fn pays_to_teach(&self, house: &House) -> bool {
        house.teaching_costs
            && !self.assistants.is_empty()
            && (self.teaching || self.has_apprentice())
    }

    /// The master's final skill, which is rolled against and becomes the item's Power.
    pub fn power(&self, house: &House) -> i32 {
        let burden = self.assistants.len() as i32 + i32::from(self.pays_to_teach(house));
        self.master.skill - burden - self.master.hurry
    }

    pub fn adjusted_skill(&self, index: usize, house: &House) -> i32 {
        let mage = self.member(index);
        if index == 0 { self.power(house) } else { mage.base_skill() - mage.hurry }
    }

    /// Whether a member's hours count as taught, and not as self-study.
    pub fn is_taught(&self, index: usize, house: &House) -> bool {
        let mage = self.member(index);
        let outclassed = mage.base_skill() < self.master.skill.min(self.power(house));
        let teacher = !house.teaching_costs || self.pays_to_teach(house);
        index > 0 && teacher && (mage.apprentice || outclassed)
    }

    /// The dice that a disaster releases.
    pub fn disaster_dice(&self) -> i32 {
        3 + self.assistants.len() as i32
    }

    /// Some damage split into the master's part and each assistant's.
    ///
    /// ```
    /// assert_eq!(enchantry_rules::gurps::rapid::Crew::circle().damage(43), (13, 6));
    /// ```
    pub fn damage(&self, total: i64) -> (i64, i64) {
        let assistants = self.assistants.len() as i64;
        let each = total / (assistants + 2);
        (total - each * assistants, each)
    }

    pub(super) fn damage_text(&self, total: i64) -> String {
        let (master, each) = self.damage(total);
        let caster = if self.master.name.is_empty() { "the master" } else { &self.master.name };
        let mut text = format!("As damage, {caster} takes {}", whole(master));
        if !self.assistants.is_empty() {
            text += &format!(" and each assistant {}", whole(each));
        }
        text + "."
    }
}
