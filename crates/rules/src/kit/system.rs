//! What each system offers.

use crate::present::gurps::{focus, rapid};
use crate::present::{Calculator, Form, Kind, lab, pattern, rhand};
use crate::systems::{Asset, House, Plan, System};

impl System {
    /// Its calculators, the main one first.
    pub fn calculators(self) -> &'static [Kind] {
        match self {
            Self::Rapid => rapid::KINDS,
            Self::Focus => focus::KINDS,
            Self::Pattern => pattern::KINDS,
            Self::Lab => lab::KINDS,
            Self::Rhand => rhand::KINDS,
        }
    }

    /// A blank one of each person and thing that a campaign can keep for it. Routes count these.
    pub fn assets(self) -> Vec<Asset> {
        fn any<A: Into<Asset>>(blanks: Vec<A>) -> Vec<Asset> {
            blanks.into_iter().map(Into::into).collect()
        }
        match self {
            Self::Rapid => any(rapid::assets()),
            Self::Focus => any(focus::assets()),
            Self::Pattern => any(pattern::assets()),
            Self::Lab => any(lab::assets()),
            Self::Rhand => any(rhand::assets()),
        }
    }

    /// All of its house rules.
    pub fn house_form(self, house: &mut House, form: &mut Form) {
        match self {
            Self::Rapid => rapid::house_form(&mut house.gurps, form),
            Self::Focus => focus::house_form(&mut house.gurps, form),
            Self::Pattern => pattern::house_form(&mut house.pattern, form),
            Self::Lab => lab::house_form(&mut house.lab, form),
            Self::Rhand => rhand::house_form(&mut house.rhand, form),
        }
    }
}

macro_rules! with_plan {
    ($any:expr, $plan:ident => $then:expr) => {
        match $any {
            Plan::Rapid($plan) => $then,
            Plan::Focus($plan) => $then,
            Plan::Pattern($plan) => $then,
            Plan::Lab($plan) => $then,
            Plan::Rhand($plan) => $then,
        }
    };
}

impl Plan {
    pub fn kind(&self) -> &'static Kind {
        with_plan!(self, plan => plan.kind())
    }

    pub(super) fn calculator(&self) -> &dyn Calculator {
        with_plan!(self, plan => plan.calculator())
    }

    pub(super) fn calculator_mut(&mut self) -> &mut dyn Calculator {
        with_plan!(self, plan => plan.calculator_mut())
    }
}
