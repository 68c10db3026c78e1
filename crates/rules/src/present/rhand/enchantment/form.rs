//! The fields of each kind of enchantment.

use super::words::retirement;
use crate::base::{Id, Key};
use crate::present::Form;
use crate::rhand::fields::*;
use crate::rhand::{
    Asset, Augmentation, Enchantment, Mage, Object, Size, Special, Spell, Spellform, Target,
};

/// What an enchantment's fields need to know of the form around them.
#[derive(Clone, Copy, Default)]
pub struct Around {
    /// The plan's mage, from whom some of them are read.
    pub mage: Option<Id>,
    /// Whether the fields repeat, and so go without hints.
    pub in_row: bool,
}

impl Around {
    fn hint(self, hint: &'static str) -> &'static str {
        if self.in_row { "" } else { hint }
    }
}

pub fn enchantment_form(form: &mut Form, enchantment: &mut Enchantment, around: Around) {
    let mut category = enchantment.category();
    form.choice(CATEGORY, "Kind", &mut category);
    enchantment.set_category(category);
    match enchantment {
        Enchantment::Spellform(it) => spellform_form(form, it, around),
        Enchantment::Augmentation(it) => augmentation_form(form, it, around),
        Enchantment::Special(it) => special_form(form, it, around),
    }
}

pub fn spellform_form(form: &mut Form, spellform: &mut Spellform, around: Around) {
    known_spell_form(form, spellform, around);
    form.locked(spellform.known, |form| spell_form(form, &mut spellform.spell, "Spell", around));
    lp_form(form, &mut spellform.lp, around);
    form.choice(TARGET, "Target", &mut spellform.target)
        .hint(around.hint("Bearer includes the object itself."));
    form.choice(USAGE, "Use", &mut spellform.usage);
    form.fold("more", "More about the spell and object", |form| {
        form.locked(spellform.known, |form| rare_spell_form(form, &mut spellform.spell, around));
        if spellform.target == Target::Others {
            form.tick(SEVERAL, "Several targets", &mut spellform.several);
        }
        object_form(form, &mut spellform.object);
    });
}

fn known_spell_form(form: &mut Form, spellform: &mut Spellform, around: Around) {
    let mage = form.stock::<Asset>().get::<Mage>(around.mage);
    let Some(mage) = mage.filter(|mage| !mage.spells.is_empty()) else {
        spellform.known = false;
        return;
    };
    let mut chosen = mage.place_of(spellform).map_or(0, |place| place + 1);
    let names = mage.spells.iter().map(|spell| spell.name.clone());
    let options = std::iter::once("Another spell".into()).chain(names).collect();
    form.select(KNOWN_SPELL, "Known spell", &mut chosen, options);
    spellform.known = chosen > 0;
    if spellform.known {
        spellform.spell.clone_from(&mage.spells[chosen - 1]);
    }
}

pub fn augmentation_form(form: &mut Form, device: &mut Augmentation, around: Around) {
    form.choice(SUBJECT, "Subject", &mut device.subject);
    lp_form(form, &mut device.lp, around);
    form.whole(REDUCTION, "Reduction", &mut device.reduction)
        .hint(around.hint("The MF taken off each spell: at most a fifth of LP."));
    let rivals = form.stock::<Asset>().devices(around.mage, device.subject);
    for (index, old) in rivals.into_iter().enumerate() {
        form.remark(Key::from("retires").row(index), &retirement(&old.name));
    }
    form.fold("more", "More about the spells and object", |form| {
        form.locked(around.mage.is_some(), |form| {
            form.list(SPELLS, "Spell", &mut device.spells, |form, spell| {
                form.text(SPELL, "Name", &mut spell.name);
                form.optional(MF, "MF", &mut spell.mf);
            });
        });
        object_form(form, &mut device.object);
    });
}

pub fn special_form(form: &mut Form, special: &mut Special, around: Around) {
    form.choice(ABILITY, "Ability", &mut special.ability);
    match special.size() {
        Some(Size::Weight(_)) => {
            form.hundredths(WEIGHT, "Weight", &mut special.weight).hint("In pounds.");
        }
        Some(Size::Area(_)) => {
            form.whole(AREA, "Area", &mut special.area).hint("In square feet.");
        }
        None => {}
    }
    if around.in_row {
        form.fold("more", "More about the object", |form| object_form(form, &mut special.object));
    } else {
        object_form(form, &mut special.object);
    }
}

pub fn lp_form(form: &mut Form, lp: &mut i32, around: Around) {
    form.locked(around.mage.is_some(), |form| {
        form.whole(LP, "LP", lp)
            .hint(around.hint("Learning Points: the mage's capability in the subject."));
    });
}

pub fn spell_form(form: &mut Form, spell: &mut Spell, label: &str, around: Around) {
    form.text(SPELL, label, &mut spell.name).suggest(Spell::CROWD);
    form.choice(SUBJECT, "Subject", &mut spell.subject);
    form.choice(DURATION, "Duration", &mut spell.duration)
        .hint(around.hint("As the spell lists it. It matters only for Always on."));
    let (field, hint) = match spell.variable {
        None => (MF, "Magic Force: what the spell costs to cast."),
        Some(_) => (FIXED_MF, "The fixed part of the spell's cost in Magic Force."),
    };
    form.whole(field, "MF", &mut spell.mf).hint(around.hint(hint));
}

pub fn rare_spell_form(form: &mut Form, spell: &mut Spell, around: Around) {
    form.tick(INF_STACK, "Inf stack", &mut spell.inf_stack)
        .hint(around.hint("Any number of castings add up."));
    let mut varies = spell.variable.is_some();
    form.tick(VARIABLE, "Variable cost", &mut varies)
        .hint(around.hint("The MF depends on STR or another characteristic."));
    spell.variable = varies.then(|| spell.variable.take().unwrap_or_default());
    if let Some(cost) = &mut spell.variable {
        form.text(CHARACTERISTIC, "Characteristic", &mut cost.characteristic);
        form.whole(EXTRA_MF, "Extra MF", &mut cost.extra);
        form.whole(FOR_EVERY, "For every", &mut cost.per).hint("Points of the characteristic.");
        form.whole(WORST_CASE, "Worst case", &mut cost.worst)
            .hint("The highest score that it must affect.");
    }
}

fn object_form(form: &mut Form, object: &mut Object) {
    form.text(OBJECT, "Object", &mut object.name).suggest(Object::USUAL);
    form.choice(MATERIAL, "Material", &mut object.material);
}
