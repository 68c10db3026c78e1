//! The house rules' fields.

use strum::VariantArray;

use crate::present::{Form, Origin};
use crate::rhand::fields::{ORCA_LEAVE, ORCA_LEVEL};
use crate::rhand::{Ability, House, Size, Special};

pub(crate) fn house_form(house: &mut House, form: &mut Form) {
    orca_form(house, form, true);
    costs_form(house, form, |_| true);
}

/// The Orca's rules, which apply only to a member.
pub fn orca_form(house: &mut House, form: &mut Form, member: bool) {
    if member {
        form.whole(ORCA_LEVEL, "Orca level", &mut house.orca_level)
            .hint("The MGSL at which the Orca first grants leave to enchant.");
        form.whole(ORCA_LEAVE, "Orca leave", &mut house.orca_leave).hint("Months a year.");
    }
}

pub fn costs_form(house: &mut House, form: &mut Form, applies: impl Fn(Ability) -> bool) {
    for &ability in Ability::VARIANTS.iter().filter(|&&ability| applies(ability)) {
        let hint = match Special::new(ability).size() {
            Some(Size::Area(_)) => "Points for 100 square feet.",
            Some(Size::Weight(_)) => "Points a pound.",
            None => "",
        };
        let label = format!("{ability} cost");
        form.whole(ability.cost_field(), &label, &mut house.costs[ability]).hint(hint);
    }
}

/// Whether a setting is still the printed one.
pub fn origin(house: &House, setting: impl Fn(&House) -> i32) -> Origin {
    if setting(house) == setting(&House::default()) { Origin::Source } else { Origin::HouseRule }
}
