//! The house rules' fields.

use std::iter::once;

use strum::VariantArray;

use crate::pattern::fields::{
    CRAFT_LEVEL, GROUP_READING, REFINING_FAILURE, SUCCESSES, TAILORING, THRESHOLDS,
};
use crate::pattern::{Ability, Craft, Crew, House};
use crate::present::Form;

pub(crate) fn house_form(house: &mut House, form: &mut Form) {
    group(house, form);
    refining(house, form);
    tailoring(house, form);
    form.remark(
        "about_thresholds",
        "A threshold gives the successes that earn a craft level in your game.",
    );
    form.list(THRESHOLDS, "Threshold", &mut house.thresholds, |form, threshold| {
        form.whole(CRAFT_LEVEL, "Craft level", &mut threshold.level);
        form.whole(SUCCESSES, "Successes", &mut threshold.successes);
    });
}

/// The rules that bear on one crew's rolls.
pub fn for_crew(crew: &Crew, house: &mut House, form: &mut Form) {
    if crew.is_group() {
        group(house, form);
    }
    if crew.craft == Craft::Tailoring {
        tailoring(house, form);
    }
}

pub fn refining(house: &mut House, form: &mut Form) {
    form.choice(REFINING_FAILURE, "Failed refining", &mut house.refining);
}

fn group(house: &mut House, form: &mut Form) {
    form.choice(GROUP_READING, "A failure in a group", &mut house.group)
        .hint("Either +2 to each later roll, or +2 to the BCR with a flat +2 for followers.");
}

fn tailoring(house: &mut House, form: &mut Form) {
    let options: Vec<_> = once(None).chain(Ability::VARIANTS.iter().copied().map(Some)).collect();
    let labels = options.iter().map(|option| option.map_or("Not set", Ability::name).into());
    let mut chosen = options.iter().position(|&it| it == house.tailoring).unwrap_or_default();
    form.select(TAILORING, "Tailoring ability", &mut chosen, labels.collect())
        .hint("The source's table is lost, so this is your group's choice.");
    house.tailoring = options[chosen];
}
