//! Why a plan or a move is refused.

use super::enchantment::spell::{Duration, Subject};

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Broken {
        rule: Rule,
        /// Which enchantment of an order breaks it.
        row: Option<usize>,
        /// Each of these mends it by itself.
        fixes: Vec<Fix>,
    },
    /// The work under way breaks a rule, with its mage as the roster now has them.
    OnRoster {
        mage: String,
        rule: Rule,
    },
    CalendarEnds,
    /// The being that a Sentry knows already.
    AlreadyKnown(String),
}

/// A rule of enchanting, and the numbers that break it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    NoSkill { least: i32 },
    BelowOrcaLevel { least: i32 },
    LivingObject,
    SentryMaterial,
    NotElemental,
    NoForce,
    BeyondLp { mf: i64, lp: i32 },
    AlwaysOnOthers,
    AlwaysOnDuration(Duration),
    AlwaysOnStack,
    SeveralTargets,
    ReductionTooLarge { lp: i32, cap: i32, lp_needed: i32 },
    EmptyOrder,
    SecondDevice(Subject),
}

/// One change to a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fix {
    Mgsl(i32),
    LeaveOrca,
    Lp(i32),
    Mf(i32),
    WorstCase(i32),
    ThreeADay,
    SingleTarget,
    Reduction(i32),
    Metal,
    AddEnchantment,
    Waive,
}

/// What dice are for. Rhand enchanting has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {}

impl Rule {
    /// Whether the work still has a price and an end without it.
    pub fn is_waivable(self) -> bool {
        !matches!(
            self,
            Self::NoSkill { .. }
                | Self::NoForce
                | Self::AlwaysOnOthers
                | Self::AlwaysOnDuration(_)
                | Self::EmptyOrder
                | Self::SecondDevice(_)
        )
    }
}
