//! The five calculators.

pub mod augmentation;
pub mod budget;
pub mod enchanter;
pub mod estimate;
pub mod job;
pub mod order;
pub mod review;
pub mod special;
pub mod spellform;

use derive_more::From;
use serde::{Deserialize, Serialize};

use self::augmentation::AugmentationJob;
use self::budget::Budget;
use self::enchanter::Enchanter;
use self::job::Job;
use self::order::Order;
use self::special::SpecialJob;
use self::spellform::SpellformJob;
use super::enchantment::Enchantment;

#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
pub enum Plan {
    SpellformJob(SpellformJob),
    AugmentationJob(AugmentationJob),
    SpecialJob(SpecialJob),
    Order(Order),
    Budget(Budget),
}

impl Plan {
    /// One enchantment, on its own calculator.
    pub fn single(enchanter: Enchanter, enchantment: Enchantment) -> Self {
        match enchantment {
            Enchantment::Spellform(work) => Job { enchanter, work }.into(),
            Enchantment::Augmentation(work) => Job { enchanter, work }.into(),
            Enchantment::Special(work) => Job { enchanter, work }.into(),
        }
    }

    /// What it makes. A budget makes nothing.
    pub fn order(&self) -> Option<Order> {
        match self {
            Self::SpellformJob(job) => Some(job.order()),
            Self::AugmentationJob(job) => Some(job.order()),
            Self::SpecialJob(job) => Some(job.order()),
            Self::Order(order) => Some(order.clone()),
            Self::Budget(_) => None,
        }
    }

    /// Takes back its own [`order`](Self::order), changed.
    pub(super) fn set_order(&mut self, mut order: Order) {
        *self = match self {
            Self::Order(_) => order.into(),
            _ => Self::single(order.enchanter, order.work.remove(0)),
        };
    }
}
