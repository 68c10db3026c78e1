//! Broken rules in words, and their fixes as buttons.

use std::fmt::{self, Display};

use crate::base::{Key, Whole};
use crate::present::form::Button;
use crate::present::units::whole;
use crate::present::{Action, Edit, PresentFault};
use crate::rhand::fields::{
    ENCHANTMENTS, LP, MATERIAL, MF, MGSL, ORCA, REDUCTION, SEVERAL, USAGE, WAIVE, WORST_CASE, YEAR,
};
use crate::rhand::{Fault, Fix, Material, Rule, Usage};

impl Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NoSkill { .. } => {
                out.write_str("A month earns MGSL in cost points, so at 0 the work never ends.")
            }
            Self::BelowOrcaLevel { least } => {
                write!(out, "The Orca grants no leave to enchant below MGSL {least}.")
            }
            Self::LivingObject => out.write_str("Only inanimate objects can be enchanted."),
            Self::SentryMaterial => out.write_str("A Sentry must be set in stone or metal."),
            Self::NotElemental => {
                out.write_str("Only Earth, Air, Fire and Water spells can be put into an object.")
            }
            Self::NoForce => out.write_str("A spell costs at least 1 MF."),
            Self::BeyondLp { mf, lp } => write!(
                out,
                "The mage must be able to cast the spell, and MF {} is beyond LP {}.",
                whole(mf),
                whole(lp)
            ),
            Self::AlwaysOnOthers => {
                out.write_str("Only a spell on the bearer or object can be always on.")
            }
            Self::AlwaysOnDuration(listed) => {
                write!(out, "A spell of duration {listed} cannot be always on.")
            }
            Self::AlwaysOnStack => out.write_str("A spell with an Inf stack cannot be always on."),
            Self::SeveralTargets => out.write_str("An item casts at a single target."),
            Self::ReductionTooLarge { lp, cap, .. } => write!(
                out,
                "A reduction is at most a fifth of LP, so LP {} allows {}.",
                whole(lp),
                whole(cap)
            ),
            Self::EmptyOrder => out.write_str("An order needs at least one enchantment."),
            Self::SecondDevice(subject) => {
                write!(out, "A mage can have only one {subject} device.")
            }
        }
    }
}

fn advice(rule: Rule) -> Option<String> {
    Some(match rule {
        Rule::NoSkill { least } => format!("It needs MGSL {least}."),
        Rule::BelowOrcaLevel { .. } => "Train first, or use a mage from outside it.".into(),
        Rule::LivingObject | Rule::SentryMaterial => "Choose another object.".into(),
        Rule::NotElemental => "Choose one of those, or make an augmentation.".into(),
        Rule::BeyondLp { .. } => "Choose a cheaper spell, or train first.".into(),
        Rule::AlwaysOnOthers | Rule::AlwaysOnDuration(_) | Rule::AlwaysOnStack => {
            "Three a day is the nearest use.".into()
        }
        Rule::SeveralTargets => {
            "Only Calm Emotions, Flare Emotions, Incite Riot and Quell Riot reach several.".into()
        }
        Rule::ReductionTooLarge { lp_needed, .. } => {
            format!("This one needs LP {}.", whole(lp_needed))
        }
        Rule::SecondDevice(_) => "Keep the larger.".into(),
        Rule::NoForce | Rule::EmptyOrder => return None,
    })
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Broken { rule, .. } => match advice(*rule) {
                Some(advice) => write!(out, "{rule} {advice}"),
                None => rule.fmt(out),
            },
            Self::OnRoster { mage, rule } => {
                write!(out, "{rule} Change {mage} on the roster, or stop this work.")
            }
            Self::CalendarEnds => {
                write!(out, "The calendar ends with year {}.", whole(YEAR.bounds.max))
            }
            Self::AlreadyKnown(name) => write!(out, "The Sentry already knows {name}."),
        }
    }
}

impl PresentFault for Fault {
    fn fixes(&self, _: &[Key]) -> Vec<Action> {
        let Self::Broken { row, fixes, .. } = self else { return Vec::new() };
        let scope = row.map_or_else(Key::default, |row| ENCHANTMENTS.row(row));
        fixes.iter().map(|&fix| button(fix, &scope)).collect()
    }
}

fn button(fix: Fix, scope: &Key) -> Action {
    let set = |label: &str, field: Whole, value: i32| {
        (format!("Set {label} to {}", whole(value)), Edit::text(scope.join(field), value))
    };
    let (label, edit) = match fix {
        Fix::Mgsl(mgsl) => set("MGSL", MGSL, mgsl),
        Fix::Lp(lp) => set("LP", LP, lp),
        Fix::Mf(mf) => set("MF", MF, mf),
        Fix::WorstCase(score) => set("Worst case", WORST_CASE, score),
        Fix::Reduction(reduction) => set("Reduction", REDUCTION, reduction),
        Fix::LeaveOrca => ("Untick Orca member".into(), Edit::tick(ORCA, false)),
        Fix::SingleTarget => {
            ("Untick Several targets".into(), Edit::tick(scope.join(SEVERAL), false))
        }
        Fix::ThreeADay => {
            ("Set Use to Three a day".into(), Edit::choose(scope.join(USAGE), Usage::Thrice))
        }
        Fix::Metal => {
            ("Set Material to Metal".into(), Edit::choose(scope.join(MATERIAL), Material::Metal))
        }
        Fix::AddEnchantment => ("Add the first".into(), Edit::press(Button::Add.key(ENCHANTMENTS))),
        Fix::Waive => ("Waive as GM".into(), Edit::tick(WAIVE, true)),
    };
    Action::edit(label, [edit])
}
