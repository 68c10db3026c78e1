//! What a project's log holds.

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Id, is_zero};
use crate::rhand::calendar::Date;
use crate::rhand::fields::{ITEM_NAME, LEAVE_USED, MGSL};

/// A stretch of months is dated by its first, and `leave_used` is the mage's leave before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Event {
    Begun {
        date: Date,
        #[serde(default, skip_serializing_if = "is_zero")]
        leave_used: i32,
    },
    /// Each month earned `mgsl` points.
    Worked {
        date: Date,
        #[serde(default, skip_serializing_if = "is_zero")]
        leave_used: i32,
        months: i64,
        mgsl: i32,
    },
    /// Months of duty that fell among the months of the step before.
    Duty {
        months: i64,
    },
    /// Months that went on anything but this job.
    Waited {
        date: Date,
        months: i64,
    },
    /// For a mage who is not on the roster.
    SkillChanged {
        date: Date,
        mgsl: i32,
    },
    Made {
        date: Date,
        item: Id,
        name: String,
    },
    /// An older device gave way to the one just made.
    Retired {
        date: Date,
        name: String,
    },
}

impl Event {
    /// Longer than any job, and short enough that the points of a whole log cannot overflow.
    pub const MOST_MONTHS: i64 = 100_000_000_000;

    /// Duty has no date of its own.
    pub fn date(&self) -> Option<Date> {
        match self {
            Self::Begun { date, .. }
            | Self::Worked { date, .. }
            | Self::Waited { date, .. }
            | Self::SkillChanged { date, .. }
            | Self::Made { date, .. }
            | Self::Retired { date, .. } => Some(*date),
            Self::Duty { .. } => None,
        }
    }

    /// The time that it took.
    pub fn months(&self) -> i64 {
        match self {
            Self::Worked { months, .. } | Self::Duty { months } | Self::Waited { months, .. } => {
                *months
            }
            _ => 0,
        }
    }

    /// The cost points that it earned.
    pub fn points(&self) -> i64 {
        match self {
            Self::Worked { months, mgsl, .. } => months * i64::from(*mgsl),
            _ => 0,
        }
    }
}

impl Bounded for Event {
    fn check(&self, check: &mut Check) {
        check.amount("date", self.date().unwrap_or_default().0);
        check.that("months", (0..=Self::MOST_MONTHS).contains(&self.months()));
        if let Self::Begun { leave_used, .. } | Self::Worked { leave_used, .. } = self {
            check.whole(LEAVE_USED, *leave_used);
        }
        if let Self::Worked { mgsl, .. } | Self::SkillChanged { mgsl, .. } = self {
            check.whole(MGSL, *mgsl);
        }
        if let Self::Made { name, .. } | Self::Retired { name, .. } = self {
            check.text(ITEM_NAME, name);
        }
    }
}
