//! The settings that a campaign can change.

use super::Ability;
use super::enchanter::HIGHEST_MGSL;
use crate::kit::{Choice, Form, Inputs, Origin};
use crate::record;

#[derive(Clone, Debug, PartialEq)]
pub struct House {
    /// The MGSL at which the Orca first grants leave.
    pub orca_level: i32,
    /// Months a year.
    pub orca_leave: i32,
    /// The cost points of each [`Ability`], in its order.
    pub costs: [i32; 6],
}

record!(House: orca_level, orca_leave, costs);

impl Default for House {
    fn default() -> Self {
        Self { orca_level: 8, orca_leave: 4, costs: [150, 400, 4, 15, 180, 20] }
    }
}

impl House {
    /// Points for one of an ability, or for each pound or 100 square feet.
    pub fn cost(&self, ability: Ability) -> i64 {
        self.costs[ability.index()].into()
    }

    /// Whether a setting is still the printed one.
    pub(super) fn origin(&self, setting: &dyn Fn(&Self) -> i64) -> Origin {
        if setting(self) == setting(&Self::default()) { Origin::Source } else { Origin::HouseRule }
    }
}

impl Inputs for House {
    fn inputs(&mut self, form: &mut Form) {
        form.whole("Orca level", &mut self.orca_level, 1..=HIGHEST_MGSL)
            .hint("The MGSL at which the Orca first grants leave to enchant.");
        form.whole("Orca leave", &mut self.orca_leave, 1..=12).hint("Months a year.");
        for (ability, cost) in Ability::ALL.iter().zip(&mut self.costs) {
            form.whole(&format!("{ability} cost"), cost, 1..=10_000).hint(match ability {
                Ability::AreaShielding => "Points for 100 square feet.",
                Ability::ItemShielding | Ability::Toughening => "Points a pound.",
                _ => "",
            });
        }
    }
}
