//! The three kinds of enchantment, and what each costs.

pub mod augmentation;
pub mod object;
pub mod special;
pub mod spell;
pub mod spellform;

use derive_more::From;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use self::augmentation::Augmentation;
use self::object::Object;
use self::special::Special;
use self::spell::{Spell, Subject};
use self::spellform::Spellform;
use super::ability::Ability;
use super::house::House;
use crate::base::{Bounded, Check};

#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
pub enum Enchantment {
    Spellform(Spellform),
    Augmentation(Augmentation),
    Special(Special),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Category {
    Spellform,
    Augmentation,
    Special,
}

impl Default for Enchantment {
    fn default() -> Self {
        Spellform::default().into()
    }
}

impl Enchantment {
    pub fn category(&self) -> Category {
        match self {
            Self::Spellform(_) => Category::Spellform,
            Self::Augmentation(_) => Category::Augmentation,
            Self::Special(_) => Category::Special,
        }
    }

    /// Makes it another kind, on the same object, and in the same subject if both kinds have one.
    pub fn set_category(&mut self, category: Category) {
        let object = self.object().clone();
        *self = match (category, &*self) {
            _ if category == self.category() => return,
            (Category::Spellform, Self::Augmentation(old)) => {
                let spell = Spell { subject: old.subject, ..Spell::default() };
                Spellform { spell, lp: old.lp, object, ..Spellform::default() }.into()
            }
            (Category::Augmentation, Self::Spellform(old)) => {
                Augmentation { object, ..Augmentation::new(old.spell.subject, old.lp, 1) }.into()
            }
            (Category::Spellform, _) => Spellform { object, ..Spellform::default() }.into(),
            (Category::Augmentation, _) => {
                Augmentation { object, ..Augmentation::default() }.into()
            }
            (Category::Special, _) => Special { object, ..Special::default() }.into(),
        };
    }

    pub fn object(&self) -> &Object {
        match self {
            Self::Spellform(it) => &it.object,
            Self::Augmentation(it) => &it.object,
            Self::Special(it) => &it.object,
        }
    }

    /// "Flame Dart".
    pub fn power(&self) -> String {
        match self {
            Self::Spellform(it) if it.spell.name.is_empty() => {
                format!("{} spell", it.spell.subject.name())
            }
            Self::Spellform(it) => it.spell.name.clone(),
            Self::Augmentation(it) => format!("{} augmentation", it.subject.name()),
            Self::Special(it) => it.ability.name().into(),
        }
    }

    /// What its item goes by in stock: "Wand: Flame Dart".
    pub fn name(&self) -> String {
        match &*self.object().name {
            "" => self.power(),
            object => format!("{object}: {}", self.power()),
        }
    }

    /// The subject that it augments.
    pub fn augments(&self) -> Option<Subject> {
        match self {
            Self::Augmentation(it) => Some(it.subject),
            _ => None,
        }
    }

    pub fn ability(&self) -> Option<Ability> {
        match self {
            Self::Special(it) => Some(it.ability),
            _ => None,
        }
    }

    /// Its cost points, or 0 where the rules give no price.
    pub(crate) fn points(&self, house: &House) -> i64 {
        match self {
            Self::Spellform(it) => it.points().unwrap_or(0),
            Self::Augmentation(it) => it.points(),
            Self::Special(it) => it.points(house),
        }
    }
}

impl Bounded for Enchantment {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Spellform(it) => it.check(check),
            Self::Augmentation(it) => it.check(check),
            Self::Special(it) => it.check(check),
        }
    }
}
