//! What an enchantment is called, and what it does.

use crate::present::rhand::labels::use_name;
use crate::present::units::{in_sentence, whole};
use crate::rhand::fields::BEINGS;
use crate::rhand::{Ability, Enchantment, Special, Spellform, Target, Usage};

/// Its name, and a special's size: "Sword: Toughening, 3.5 lb".
pub fn title(enchantment: &Enchantment) -> String {
    match enchantment {
        Enchantment::Special(special) => with_size(enchantment.name(), special),
        _ => enchantment.name(),
    }
}

pub fn with_size(name: String, special: &Special) -> String {
    special.size().map(|size| format!("{name}, {size}")).unwrap_or(name)
}

/// Its title, and whatever else sets its price: "Wand: Flame Dart, MF 6, once a day, others".
pub fn description(enchantment: &Enchantment) -> String {
    let title = title(enchantment);
    match enchantment {
        Enchantment::Spellform(it) => {
            let usage = in_sentence(&use_name(it.target, it.usage));
            format!("{title}, MF {}, {usage}", whole(it.spell.full_mf()))
        }
        Enchantment::Augmentation(it) => format!("{title}, {} MF off", whole(it.reduction)),
        Enchantment::Special(_) => title,
    }
}

/// What it does once it is made, by a mage of this MGSL and name. The name may be blank.
pub fn effect(enchantment: &Enchantment, level: i32, maker: &str) -> String {
    let maker = if maker.is_empty() { "its maker" } else { maker };
    match enchantment {
        Enchantment::Spellform(it) => spellform_effect(it),
        Enchantment::Augmentation(it) => format!(
            "{} spells cost {} MF less, but never under half. It serves only {maker}, while worn \
             or held, and never for a spell beyond their LP.",
            it.subject,
            whole(it.reduction)
        ),
        Enchantment::Special(it) => special_effect(it.ability, level, maker),
    }
}

pub fn retirement(old: &str) -> String {
    format!("A mage has one device a subject, so finishing this retires {old}.")
}

fn spellform_effect(spellform: &Spellform) -> String {
    let when = match spellform.usage {
        Usage::Once => "once a day",
        Usage::Thrice => "three times a day",
        Usage::Always => "without cease",
    };
    let whom = match spellform.target {
        Target::Bearer => "on its bearer or itself",
        Target::Others if spellform.reaches_several() => "at several targets",
        Target::Others => "at a single target",
    };
    let limit = spellform.spell.variable.as_ref().map_or(String::new(), |cost| {
        format!(" It fails against {} over {}.", cost.characteristic, whole(cost.limit()))
    });
    format!(
        "It casts its spell {when} {whom}, at exactly MF {}, for anyone who wears or holds \
         it.{limit}",
        whole(spellform.spell.full_mf())
    )
}

fn special_effect(ability: Ability, level: i32, maker: &str) -> String {
    let sentry = |hexes| {
        format!(
            "It sounds an alarm when a person or beast that it does not know comes within {hexes} \
             hexes. It can remember {} beings.",
            BEINGS.bounds.0
        )
    };
    match ability {
        Ability::Sentry10 => sentry(10),
        Ability::Sentry20 => sentry(20),
        Ability::AreaShielding => format!(
            "A spell that crosses the area, doorways included, faces a Resist Roll at level \
             {level}, and is dissipated if the roll succeeds. Spells cast by {maker} pass freely."
        ),
        Ability::ItemShielding => format!("The object itself resists magic at level {level}."),
        Ability::PersonalShielding => {
            format!("Whoever wears it resists magic at level {level}. Unworn, it does nothing.")
        }
        Ability::Toughening => "It is five times as hard to break, explode or burn.".into(),
    }
}
