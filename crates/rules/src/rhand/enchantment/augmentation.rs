//! Augmentation: a device that makes its maker's spells in one subject cheaper.

use serde::{Deserialize, Serialize};

use super::object::Object;
use super::spell::Subject;
use crate::base::{Bounded, Check};
use crate::rhand::fields::{LP, MF, REDUCTION, SPELL, SPELLS};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Augmentation {
    pub subject: Subject,
    /// The mage's capability in the subject.
    pub lp: i32,
    /// In MF.
    pub reduction: i32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<Compared>,
    pub object: Object,
}

/// A spell whose cost is shown before and after. One with no MF is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Compared {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mf: Option<i32>,
}

impl Default for Augmentation {
    fn default() -> Self {
        Self::new(Subject::Earth, 20, 1)
    }
}

impl Augmentation {
    pub const POINTS_PER_MF: i64 = 10;
    pub const LP_PER_MF: i32 = 5;

    pub fn new(subject: Subject, lp: i32, reduction: i32) -> Self {
        Self { subject, lp, reduction, spells: Vec::new(), object: Object::default() }
    }

    pub(crate) fn points(&self) -> i64 {
        Self::POINTS_PER_MF * i64::from(self.reduction)
    }

    /// The largest reduction that the mage can build in.
    pub(crate) fn cap(&self) -> i32 {
        self.lp / Self::LP_PER_MF
    }

    /// What a spell costs with the device, unless it is beyond the mage without it.
    pub(crate) fn reduced(&self, mf: i32) -> Option<i32> {
        (mf <= self.lp).then(|| (mf - self.reduction).max(mf - mf / 2))
    }
}

impl Bounded for Augmentation {
    fn check(&self, check: &mut Check) {
        check.whole(LP, self.lp);
        check.whole(REDUCTION, self.reduction);
        check.rows(SPELLS, &self.spells, |check, spell| {
            check.text(SPELL, &spell.name);
            check.whole(MF, spell.mf);
        });
        self.object.check(check);
    }
}
