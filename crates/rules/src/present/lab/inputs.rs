//! The groups of fields that plans and assets share.

use std::fmt::Display;

use strum::VariantArray;

use super::labels::requisite;
use crate::base::{Field, Holding, List, Pick};
use crate::lab::fields::{
    EFFECT_NAME, FORM, LEVEL, MAGUS, MATERIAL, MODIFIERS, NAME, NOTE, OPTIONS, POWERS, REQUISITE,
    SHAPE, SUM_LEVEL, TECHNIQUE, USES,
};
use crate::lab::{Art, Asset, Effect, Job, Kind, Magus, Part, Person, Purpose, Vessel};
use crate::present::{Edit, Form, Input};

/// A choice among some of an enum's options.
pub(super) fn among<T>(form: &mut Form, field: Field, label: &str, value: &mut T, options: &[T])
where
    T: Copy + Display + PartialEq,
{
    let mut chosen = position(value, options);
    if form.select(field, label, &mut chosen, options.iter().map(T::to_string).collect()).edited {
        *value = options[chosen];
    }
}

pub(super) fn choose_among<T: PartialEq>(field: Field, option: T, options: &[T]) -> Edit {
    Edit::new(field, Input::Choose(position(&option, options)))
}

fn position<T: PartialEq>(option: &T, options: &[T]) -> usize {
    options.iter().position(|known| known == option).unwrap_or(0)
}

pub(super) fn optional_art(form: &mut Form, field: Field, label: &str, art: &mut Option<Art>) {
    let options = optional_arts();
    let mut chosen = position(art, &options);
    form.select(
        field,
        label,
        &mut chosen,
        options.iter().map(|&art| requisite(art).into()).collect(),
    );
    *art = options[chosen];
}

pub(super) fn choose_optional_art(field: Field, art: Option<Art>) -> Edit {
    choose_among(field, art, &optional_arts())
}

fn optional_arts() -> Vec<Option<Art>> {
    [None].into_iter().chain(Art::VARIANTS.iter().copied().map(Some)).collect()
}

/// One part of a Lab Total.
pub(super) fn part(form: &mut Form, part: Part, score: &mut i32) {
    form.whole(part.field(), &part.to_string(), score).hint(match part {
        Part::Aura => "The modifier for the lab's aura.",
        Part::FormAndEffect => "For an item whose shape and material suit the power.",
        Part::Assistants => "All that they add. They earn no EP.",
        _ => "",
    });
}

pub(super) fn effect_name(form: &mut Form, effect: &mut Effect) {
    form.text(EFFECT_NAME, "Effect name", &mut effect.name);
}

pub(super) fn level(form: &mut Form, effect: &mut Effect, kind: Kind) {
    let hint = if effect.summed { "Of the bare effect." } else { "With every modifier." };
    form.whole(LEVEL, "Level", &mut effect.level).hint(hint);
    let was_summed = effect.summed;
    form.tick(SUM_LEVEL, "Add modifiers to the level", &mut effect.summed);
    if effect.summed {
        if kind == Kind::Power {
            form.choice(USES, "Uses a day", &mut effect.uses);
        }
        form.whole(MODIFIERS, "Other modifiers", &mut effect.modifiers).hint("In levels.");
        form.remark("adjusted_level", &format!("Adjusted level: {}", effect.adjusted_level(kind)));
    } else if was_summed {
        effect.keep_sum(kind);
    }
}

/// All of an effect but its name, its level, its item and its quirks.
pub(super) fn arts_and_options(form: &mut Form, effect: &mut Effect, kind: Kind) {
    among(form, TECHNIQUE, "Technique", &mut effect.technique, Art::TECHNIQUES);
    among(form, FORM, "Form", &mut effect.form, Art::FORMS);
    optional_art(form, REQUISITE, "Requisite", &mut effect.requisite);
    if kind == Kind::Power && !effect.summed {
        form.choice(USES, "Uses a day", &mut effect.uses);
    }
    form.text(OPTIONS, "Options", &mut effect.options)
        .hint("Whatever else sets it apart, such as a trigger or a constant effect.");
}

/// An effect as a text records it.
pub(super) fn recorded(form: &mut Form, effect: &mut Effect, kind: Kind) {
    if kind == Kind::Longevity {
        form.whole(LEVEL, "Bonus", &mut effect.level);
        return;
    }
    effect_name(form, effect);
    level(form, effect, kind);
    arts_and_options(form, effect, kind);
    if kind == Kind::Power {
        vessel(form, &mut effect.vessel);
    }
}

pub(super) fn vessel(form: &mut Form, vessel: &mut Vessel) {
    form.text(SHAPE, "Item shape", &mut vessel.shape);
    form.text(MATERIAL, "Item material", &mut vessel.material);
    notes(form, POWERS, "Existing power", &mut vessel.powers);
}

pub(super) fn notes(form: &mut Form, list: List, noun: &str, notes: &mut Vec<String>) {
    form.list(list, noun, notes, |form, note| {
        form.text(NOTE, "", note);
    });
}

pub(super) fn person(form: &mut Form, person: &mut Person) {
    form.pick(MAGUS, "Magus", &mut person.magus, Holding::<Asset>::is::<Magus>);
    form.locked(person.magus.is_some(), |form| {
        form.text(NAME, "Name", &mut person.name);
    });
}

/// Offers the vis that serves, and gives the pile that is picked.
pub(super) fn pile(
    form: &mut Form,
    job: Job,
    purpose: Purpose,
    mut picked: Option<Pick>,
) -> Option<Pick> {
    form.pick(purpose.field(), &purpose.to_string(), &mut picked, |it| job.can_burn(it, purpose));
    picked
}
