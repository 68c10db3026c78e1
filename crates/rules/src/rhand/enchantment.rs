//! An enchantment of any of the three kinds.

use super::check::Check;
use super::enchanter::Context;
use super::job::Enchanting;
use super::{Augmentation, Enchanter, House, Job, Mage, Special, Spellform, Subject};
use crate::Plan;
use crate::kit::{Action, Form, Quote};
use crate::variants;

#[derive(Clone, Debug, PartialEq)]
pub enum Enchantment {
    Spellform(Spellform),
    Augmentation(Augmentation),
    Special(Special),
}

variants!(Enchantment: Spellform, Augmentation, Special);

impl Enchantment {
    /// Its cost points, or 0 where the rules give no price.
    pub(super) fn points(&self, house: &House) -> i64 {
        match self {
            Self::Spellform(it) => it.points().unwrap_or(0),
            Self::Augmentation(it) => it.points(),
            Self::Special(it) => it.points(house),
        }
    }

    /// The subject that it augments.
    pub(super) fn augments(&self) -> Option<Subject> {
        match self {
            Self::Augmentation(it) => Some(it.subject),
            _ => None,
        }
    }

    /// Such as "Wand: Flame Dart".
    pub(super) fn title(&self) -> String {
        let (object, power) = match self {
            Self::Spellform(it) => (&it.object, it.spell.title()),
            Self::Augmentation(it) => (&it.object, format!("{} augmentation", it.subject)),
            Self::Special(it) => (&it.object, it.title()),
        };
        if object.name.is_empty() { power } else { format!("{}: {power}", object.name) }
    }

    /// What it does once it is made, by a mage of this MGSL and name.
    pub(super) fn effect(&self, level: i32, maker: &str) -> String {
        let maker = if maker.is_empty() { "its maker" } else { maker };
        match self {
            Self::Spellform(it) => it.effect(),
            Self::Augmentation(it) => it.effect(maker),
            Self::Special(it) => it.effect(level, maker),
        }
    }

    /// A button that opens it on its own calculator.
    pub(super) fn open(self, label: &str, enchanter: &Enchanter) -> Action {
        let enchanter = enchanter.clone();
        let plan: Plan = match self {
            Self::Spellform(work) => Job { enchanter, work }.into(),
            Self::Augmentation(work) => Job { enchanter, work }.into(),
            Self::Special(work) => Job { enchanter, work }.into(),
        };
        Action::open(label, plan)
    }

    /// Takes its LP from a mage.
    pub(super) fn copy(&mut self, mage: &Mage) {
        match self {
            Self::Spellform(it) => it.lp = mage.lp(it.spell.subject),
            Self::Augmentation(it) => it.copy(mage),
            Self::Special(_) => {}
        }
    }

    pub(super) fn check(&self, check: &mut Check) {
        match self {
            Self::Spellform(it) => it.check(check),
            Self::Augmentation(it) => it.check(check),
            Self::Special(it) => it.object.check(check, it.ability.is_sentry()),
        }
    }

    pub(super) fn working(&self, house: &House, quote: &mut Quote) {
        match self {
            Self::Spellform(it) => it.working(quote),
            Self::Augmentation(it) => it.working(quote),
            Self::Special(it) => it.working(house, quote),
        }
    }

    pub(super) fn inputs(&mut self, form: &mut Form, mut context: Context) {
        let was = match self {
            Self::Spellform(_) => 0,
            Self::Augmentation(_) => 1,
            Self::Special(_) => 2,
        };
        let mut kind = was;
        form.select("Kind", &mut kind, &["Spellform", "Augmentation", "Special"]);
        if kind != was {
            context.picked = true;
            *self = match kind {
                0 => Self::default(),
                1 => Self::Augmentation(Augmentation::default()),
                _ => Self::Special(Special::default()),
            };
        }
        match self {
            Self::Spellform(it) => it.inputs(form, context),
            Self::Augmentation(it) => it.inputs(form, context),
            Self::Special(it) => it.inputs(form, context),
        }
    }
}
