//! Those who work on one enchantment.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::mage::Mage;
use crate::base::{Bounded, Check, Picks};
use crate::gurps::rapid::fault::Member;
use crate::gurps::rapid::fields::{ASSISTANTS, BENCHED};
use crate::gurps::{Asset, RapidRules};

/// A master and assistants. Member 0 is the master.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crew {
    pub master: Mage,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assistants: Vec<Mage>,
    /// Assistants who were taken off, and come back in this order if the crew grows again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub benched: Vec<Mage>,
    /// Whether the master teaches, where that costs skill.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub teaching: bool,
}

/// A disaster's energy, shared out as damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Damage {
    pub master: i64,
    /// `None` for a lone mage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub each_assistant: Option<i64>,
}

impl Crew {
    /// A master with some assistants of skill 15.
    pub fn new(skill: i32, assistants: usize) -> Self {
        Self { assistants: vec![Mage::default(); assistants], ..Self::alone(Mage::of_skill(skill)) }
    }

    pub fn alone(master: Mage) -> Self {
        Self { master, ..Self::default() }
    }

    /// The source's circle for hire.
    pub fn circle() -> Self {
        Self::new(20, 5)
    }

    pub fn members(&self) -> impl Iterator<Item = &Mage> {
        std::iter::once(&self.master).chain(&self.assistants)
    }

    /// Changes the number of assistants, and forgets nothing that was said of any of them.
    pub fn set_assistants(&mut self, count: usize) {
        self.assistants.append(&mut self.benched);
        self.assistants.resize(count.max(self.assistants.len()), Mage::default());
        self.benched = self.assistants.split_off(count);
        self.benched.truncate(BENCHED.bounds.0);
        while self.benched.last() == Some(&Mage::default()) {
            self.benched.pop();
        }
    }

    /// Whether teaching is the master's to choose. An apprentice is always taught.
    pub fn may_choose_to_teach(&self, rules: &RapidRules) -> bool {
        rules.teaching_costs && !self.assistants.is_empty() && !self.has_apprentice()
    }

    /// The crew with the skills that it has in one spell.
    pub(in crate::gurps::rapid) fn casting(&self, spell: &str) -> Self {
        Self {
            master: Mage { apprentice: false, ..self.master.casting(spell) },
            assistants: self.assistants.iter().map(|mage| mage.casting(spell)).collect(),
            benched: Vec::new(),
            teaching: self.teaching,
        }
    }

    pub(in crate::gurps::rapid) fn read(&mut self, spells: &[&str], picks: &mut Picks<Asset>) {
        self.master.read(spells, picks);
        picks.rows(ASSISTANTS, &mut self.assistants, |picks, mage| mage.read(spells, picks));
        // Nobody on the bench is missed.
        let missed = picks.gone.len();
        picks.rows(BENCHED, &mut self.benched, |picks, mage| mage.read(spells, picks));
        picks.gone.truncate(missed);
    }

    pub(super) fn mage(&self, number: usize) -> &Mage {
        number.checked_sub(1).map_or(&self.master, |index| &self.assistants[index])
    }

    pub(in crate::gurps::rapid) fn member(&self, number: usize) -> Member {
        Member { number, name: self.mage(number).name.clone() }
    }

    /// A member's part of the rate, in tenths of the base.
    pub(in crate::gurps::rapid) fn share(&self, number: usize) -> i32 {
        let hurry = self.mage(number).hurry;
        if number == 0 { 10 + 2 * hurry } else { 6 + hurry }
    }

    /// The rate, in tenths of the base.
    pub(in crate::gurps::rapid) fn speed(&self) -> i32 {
        (0..=self.assistants.len()).map(|number| self.share(number)).sum()
    }

    fn has_apprentice(&self) -> bool {
        self.assistants.iter().any(|mage| mage.apprentice)
    }

    pub(in crate::gurps::rapid) fn pays_to_teach(&self, rules: &RapidRules) -> bool {
        rules.teaching_costs
            && !self.assistants.is_empty()
            && (self.teaching || self.has_apprentice())
    }

    /// The master's final skill, which is rolled against and becomes the item's Power.
    pub(in crate::gurps::rapid) fn power(&self, rules: &RapidRules) -> i32 {
        let burden = self.assistants.len() as i32 + i32::from(self.pays_to_teach(rules));
        self.master.skill - burden - self.master.hurry
    }

    pub(in crate::gurps::rapid) fn final_skill(&self, number: usize, rules: &RapidRules) -> i32 {
        let mage = self.mage(number);
        if number == 0 { self.power(rules) } else { mage.base_skill() - mage.hurry }
    }

    /// Whether a member's hours count as taught, and not as self-study.
    pub(in crate::gurps::rapid) fn is_taught(&self, number: usize, rules: &RapidRules) -> bool {
        let mage = self.mage(number);
        let outclassed = mage.base_skill() < self.master.skill.min(self.power(rules));
        let has_teacher = !rules.teaching_costs || self.pays_to_teach(rules);
        number > 0 && has_teacher && (mage.apprentice || outclassed)
    }

    /// The dice that a disaster releases.
    pub fn disaster_dice(&self) -> i32 {
        3 + self.assistants.len() as i32
    }

    /// The master takes two shares, and whatever the assistants' leave over.
    ///
    /// ```
    /// use enchantry_rules::gurps::rapid::{Crew, Damage};
    ///
    /// assert_eq!(Crew::circle().damage(43), Damage { master: 13, each_assistant: Some(6) });
    /// ```
    pub fn damage(&self, total: i64) -> Damage {
        let assistants = self.assistants.len() as i64;
        let each = total / (assistants + 2);
        let each_assistant = (assistants > 0).then_some(each);
        Damage { master: total - each * assistants, each_assistant }
    }
}

impl Bounded for Crew {
    fn check(&self, check: &mut Check) {
        self.master.check(check);
        check.list(ASSISTANTS, &self.assistants);
        check.list(BENCHED, &self.benched);
    }
}
