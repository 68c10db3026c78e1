//! A mage on the campaign's roster.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Money};
use crate::gurps::fields;
use crate::gurps::house::RapidRules;
use crate::gurps::outcome::NEEDED_SKILL;
use crate::gurps::spell::is_cast_with;

/// A mage's skills, wage and study.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enchanter {
    /// Skill with the Enchant spell.
    pub enchant: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub magery: Option<i32>,
    pub spells: Vec<Spell>,
    /// Whether a spell that is not listed is unknown. Otherwise it is known as well as Enchant.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub only_listed: bool,
    /// For a work day. `None` is the going rate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wage: Option<Money>,
    /// Hours of study with a teacher.
    pub taught: i32,
    /// Hours of study without one, which count half.
    pub self_study: i32,
    /// The character sheet that they were imported from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sheet: Option<SheetId>,
}

/// Tells one character sheet from another. Copies of a sheet share its id, so the name counts too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SheetId {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub skill: i32,
}

impl Default for Enchanter {
    fn default() -> Self {
        Self {
            enchant: NEEDED_SKILL,
            magery: None,
            spells: Vec::new(),
            only_listed: false,
            wage: None,
            taught: 0,
            self_study: 0,
            sheet: None,
        }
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
        self.listed(spell).map_or(self.enchant, |known| known.skill.min(self.enchant))
    }

    /// Whether they can cast a spell at all. One with no name could be any that they know.
    ///
    /// ```
    /// use enchantry_rules::gurps::{Enchanter, Spell};
    /// let spells = vec![Spell { name: "Might".into(), skill: 16 }];
    /// let mage = Enchanter { spells, only_listed: true, ..Enchanter::default() };
    /// assert!(mage.knows("might (always on) +2") && !mage.knows("Accuracy"));
    /// ```
    pub fn knows(&self, spell: &str) -> bool {
        !self.only_listed || spell.is_empty() || self.listed(spell).is_some()
    }

    fn listed(&self, spell: &str) -> Option<&Spell> {
        self.spells.iter().filter(|it| is_cast_with(&it.name, spell)).min_by_key(|it| it.skill)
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
        check.whole(fields::MAGERY, self.magery);
        check.money(fields::WAGE, self.wage);
        if let Some(SheetId { id, name }) = &self.sheet {
            check.text(fields::SHEET_ID, id);
            check.text(fields::SHEET_ID, name);
        }
        check.rows(fields::SPELLS, &self.spells, |check, spell| {
            check.text(fields::NAME, &spell.name);
            check.whole(fields::SKILL, spell.skill);
        });
        check.whole(fields::TAUGHT_HOURS, self.taught);
        check.whole(fields::SELF_STUDY_HOURS, self.self_study);
    }
}
