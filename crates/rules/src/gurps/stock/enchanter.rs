//! A mage on the campaign's roster.

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Money};
use crate::gurps::fields;
use crate::gurps::house::RapidRules;
use crate::gurps::outcome::NEEDED_SKILL;
use crate::gurps::spell::same_spell;

/// A mage's skills, wage and study.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enchanter {
    /// Skill with the Enchant spell.
    pub enchant: i32,
    /// A spell that is not listed is taken to be known as well as Enchant.
    pub spells: Vec<Spell>,
    /// For a work day. `None` is the going rate.
    pub wage: Option<Money>,
    /// Hours of study with a teacher.
    pub taught: i32,
    /// Hours of study without one, which count half.
    pub self_study: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub skill: i32,
}

impl Default for Enchanter {
    fn default() -> Self {
        Self { enchant: NEEDED_SKILL, spells: Vec::new(), wage: None, taught: 0, self_study: 0 }
    }
}

impl Default for Spell {
    fn default() -> Self {
        Self { name: String::new(), skill: NEEDED_SKILL }
    }
}

impl Enchanter {
    /// The lower of Enchant and the named spell.
    ///
    /// ```
    /// use enchantry_rules::gurps::{Enchanter, Spell};
    /// let spells = vec![Spell { name: "Accuracy".into(), skill: 16 }];
    /// let mage = Enchanter { enchant: 18, spells, ..Enchanter::default() };
    /// assert_eq!((mage.skill("accuracy +2"), mage.skill("Staff")), (16, 18));
    /// ```
    pub fn skill(&self, spell: &str) -> i32 {
        let known = self.spells.iter().find(|it| !spell.is_empty() && same_spell(&it.name, spell));
        known.map_or(self.enchant, |known| known.skill.min(self.enchant))
    }

    /// Adds hours of study. Skills rise only when someone edits them.
    pub fn study(&mut self, hours: i64, taught: bool) {
        let tally = if taught { &mut self.taught } else { &mut self.self_study };
        let most = fields::TAUGHT_HOURS.bounds.max.into();
        *tally = (i64::from(*tally) + hours).clamp(0, most) as i32;
    }

    /// The character points that the hours so far are worth.
    pub fn points_earned(&self, rules: &RapidRules) -> i32 {
        (self.taught + self.self_study / 2) / rules.hours_for_a_point(self.enchant)
    }

    /// Takes off the hours of a point that has been earned, taught ones first.
    pub(super) fn spend_point(&mut self, rules: &RapidRules) {
        let point = rules.hours_for_a_point(self.enchant);
        let taught = self.taught.min(point);
        self.taught -= taught;
        self.self_study -= 2 * (point - taught);
    }
}

impl Bounded for Enchanter {
    fn check(&self, check: &mut Check) {
        check.whole(fields::ENCHANT_SKILL, self.enchant);
        check.money(fields::WAGE, self.wage);
        check.rows(fields::SPELLS, &self.spells, |check, spell| {
            check.text(fields::NAME, &spell.name);
            check.whole(fields::SKILL, spell.skill);
        });
        check.whole(fields::TAUGHT_HOURS, self.taught);
        check.whole(fields::SELF_STUDY_HOURS, self.self_study);
    }
}
