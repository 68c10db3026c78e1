//! One enchantment on a gem or an item.

use std::fmt;

use super::named;
use crate::kit::{Form, choice};
use crate::pattern::Points;
use crate::record;

choice! {
    /// An enchantment's type. Two of one type never stack.
    #[derive(Default)]
    pub enum Stat {
        #[default]
        Ac = "AC",
        Mr = "MR",
        ToHit = "To hit and damage",
        Focus = "Focus",
        Strength = "Strength",
        Dexterity = "Dexterity",
        Constitution = "Constitution",
        Intelligence = "Intelligence",
        Wisdom = "Wisdom",
        Charisma = "Charisma",
        Miscellaneous = "Miscellaneous",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Enchantment {
    pub stat: Stat,
    pub bonus: Points,
    /// What a miscellaneous enchantment does, in place of a bonus.
    pub effect: String,
}

record!(Enchantment: stat, bonus, effect);

impl Default for Enchantment {
    fn default() -> Self {
        Self::new(Stat::default(), 1)
    }
}

impl Enchantment {
    /// The most on one gem or item.
    pub(in crate::pattern) const MOST: usize = 12;

    pub fn new(stat: Stat, bonus: i32) -> Self {
        Self { stat, bonus: Points::whole(bonus), effect: String::new() }
    }

    pub(in crate::pattern) fn pluses(&self) -> Points {
        if self.stat == Stat::Miscellaneous { Points::ZERO } else { self.bonus }
    }

    pub(in crate::pattern) fn same_type(&self, other: &Self) -> bool {
        self.stat == other.stat
            && (self.stat != Stat::Miscellaneous || self.effect.eq_ignore_ascii_case(&other.effect))
    }

    pub(in crate::pattern) fn inputs(&mut self, form: &mut Form) {
        form.choice("Type", &mut self.stat);
        if self.stat == Stat::Miscellaneous {
            form.name("Effect", &mut self.effect);
        } else {
            self.bonus.field(form, "Bonus", 0..=Points::MOST);
            if self.bonus == Points::ZERO {
                form.refuse("Bonus", "+0 is no enchantment. Give a bonus above 0.");
            }
        }
    }

    pub(in crate::pattern) fn list(form: &mut Form, enchantments: &mut Vec<Self>, most: usize) {
        form.list("Enchantment", enchantments, most, &mut |form, it| it.inputs(form));
    }

    pub(in crate::pattern) fn limit_field(form: &mut Form, limit: &mut Option<i32>) {
        form.optional("Bonus limit", limit, 0..=Points::MOST)
            .hint("The most pluses it holds. Blank for no limit.");
    }
}

impl fmt::Display for Enchantment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.stat {
            Stat::Miscellaneous => out.write_str(named(&self.effect, "a special enchantment")),
            stat => write!(out, "{} {stat}", self.bonus.signed()),
        }
    }
}
