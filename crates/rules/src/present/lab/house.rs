//! The form of the house rules.

use crate::lab::House;
use crate::lab::fields::BOTCH_DICE;
use crate::present::Form;

pub(crate) fn house_form(house: &mut House, form: &mut Form) {
    form.choice(BOTCH_DICE, "Botch dice", &mut house.botch)
        .hint("Rolled for each 0 on the results chart, by the pawns used that season.");
}
