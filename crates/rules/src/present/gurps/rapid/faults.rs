//! Broken rules in words, and the buttons that mend them.

use std::fmt::{self, Display};

use super::labels::bonus;
use crate::base::Key;
use crate::gurps::LowSkill;
use crate::gurps::fields::{APPRENTICES, LOW_SKILL};
use crate::gurps::rapid::fields::{ALONE, DEADLINE, ENERGY, LEAST_SKILL, SPELL, STAGES, WAIVED};
use crate::gurps::rapid::fields::{MOST_ENERGY, SKILL};
use crate::gurps::rapid::{Fault, Goal, HurryFix, LOW_MANA_POWER, Method};
use crate::present::form::Button;
use crate::present::units::{count, whole};
use crate::present::{Action, Edit, PresentFault};

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = match self {
            Self::Unskilled { who, skill, needed, enough, .. } => &format!(
                "{who} works at skill {} and needs {needed}. A base skill of {enough} would do.",
                whole(*skill)
            ),
            Self::UnknownSpell { who, spell } => &format!("{who} does not know {spell}."),
            Self::LowSkillOff => "Hurry under 0 is low-skill enchanting, which is a house rule.",
            Self::LeaderSlows { .. } => {
                "By house rule, a master with assistants may not slow down."
            }
            Self::Outpaces { .. } => "By house rule, assistants hurry no more than the master.",
            Self::ApprenticesOff => "Apprentices need their house rule.",
            Self::InCrewTwice(who) => &format!("{who} is in the crew twice."),
            Self::NoProgress => "At −5 a lone mage makes no progress. Slow down by 4 at most.",
            Self::Unrollable => &format!(
                "Nobody can roll against a final skill under {LEAST_SKILL}, even with a waiver."
            ),
            Self::AlreadyEnchanted { spell, energy, .. } => &format!(
                "The item already has {}, at {} energy. Only a higher level can be added.",
                if spell.is_empty() { "this spell" } else { spell },
                whole(*energy)
            ),
            Self::NoMethod => "No ticked method can take this much energy. Tick another.",
            Self::NoMethodFor { goal, energy } => &format!(
                "No ticked method can take the {} energy of {goal}. Tick another.",
                whole(*energy)
            ),
            Self::Unnamed => "Choose an enchantment, or type a name of your own.",
            Self::ListedTwice => "This is listed twice. Keep the higher level, or rename one.",
            Self::NotInCatalogue => "This is not in the catalogue. Choose one, or give its energy.",
            Self::PastCatalogue { levels } => &format!(
                "The catalogue stops at level {levels}. Lower the level, or give the energy."
            ),
            Self::EnergyFalls => "Give each level's total, which is more than the level below.",
            Self::HasHigherLevel => "The item has a higher level already. Raise the level wanted.",
            Self::NoWeight { spell } => &format!("{spell} goes by the object's weight. Give that."),
            Self::TooMuchEnergy { spell } => {
                &format!("{spell} would take more than {} energy.", whole(MOST_ENERGY))
            }
            Self::LowMana { power } => &format!(
                "In low mana an item needs Power {LOW_MANA_POWER}, and this work gives {power}."
            ),
            Self::FocusTooSmall { holds, energy } => &format!(
                "The focus holds {} energy, and this takes {}.",
                whole(*holds),
                whole(*energy)
            ),
            Self::FocusSplit => "One focus makes all the levels in one stage. Use another method.",
            Self::PickedTwice => "There is not enough of this in stock. Pick another.",

            Self::IdleStage { row } => &format!(
                "The item has the level of stage {} by then. Choose a higher one, or remove the stage.",
                row + 1
            ),
            Self::TooMuchForQuick { limit, energy } => &format!(
                "Quick and Dirty takes {} energy at most, not {}.",
                whole(*limit),
                whole(*energy)
            ),
            Self::FociPriceless => "By house rule, foci cannot be bought.",
            Self::Deadline { shortest } => &format!(
                "No plan is sure to be that quick. The shortest takes {}.",
                count(*shortest, "work day")
            ),
            Self::NoWork => "There is no work to do. Add an enchantment, or raise a level.",
            Self::ItemGone => {
                "The item that this work began on is no longer in stock. Bring it back with Undo, or delete the project."
            }
            Self::Item(refusal) => return refusal.fmt(out),
            Self::ItemChanged { spell, energy } => &format!(
                "The item now has {} energy of {spell}, which is not what this work builds on. Edit the item, or plan the work again.",
                whole(*energy)
            ),
        };
        out.write_str(text)
    }
}

fn hurry_action(label: String, fix: &HurryFix) -> Action {
    let hurry = fix.field.clone().map(|field| Edit::text(field, fix.hurry));
    let rule = fix.allow_low_skill.then(|| Edit::choose(LOW_SKILL, LowSkill::Free));
    Action::edit(label, hurry.into_iter().chain(rule))
}

impl PresentFault for Fault {
    fn fixes(&self, fields: &[Key]) -> Vec<Action> {
        let first = || fields.first().cloned().unwrap_or_default();
        let fix = match self {
            Self::Unskilled { fix: Some(fix), .. } => Some(match fix.hurry {
                0.. => hurry_action(format!("Hurry by {}", fix.hurry), fix),
                _ => hurry_action(format!("Slow down by {} (low skill)", -fix.hurry), fix),
            }),
            Self::LowSkillOff => {
                Some(Action::edit("Allow it", [Edit::choose(LOW_SKILL, LowSkill::Free)]))
            }
            Self::LeaderSlows { fix } if fix.field.is_some() => {
                Some(hurry_action("Set hurry to 0".into(), fix))
            }
            Self::Outpaces { fix } => Some(hurry_action("Match the master".into(), fix)),
            Self::ApprenticesOff => {
                Some(Action::edit("Allow them", [Edit::tick(APPRENTICES, true)]))
            }
            Self::AlreadyEnchanted { spell, next: Some(next), .. } => {
                let name = bonus(&Goal { spell: spell.clone(), level: Some(next.level) });
                let edits = [Edit::text(SPELL, &name), Edit::text(ENERGY, next.energy)];
                Some(Action::edit(format!("Raise it to {name}"), edits))
            }
            Self::LowMana { .. } if fields.contains(&SKILL.into()) => {
                let label = format!("Hire a mage of skill {LOW_MANA_POWER}");
                let edits = [Edit::text(SKILL, LOW_MANA_POWER)];
                Some(Action::edit(label, edits))
            }
            Self::NoMethodFor { .. } => {
                Some(Action::edit("Allow rapid alone", [Edit::tick(ALONE, true)]))
            }
            Self::IdleStage { row } => {
                Some(Action::edit("Remove it", [Edit::press(Button::Remove.key(STAGES.row(*row)))]))
            }
            Self::TooMuchForQuick { .. } | Self::FociPriceless => {
                Some(Action::edit("Roll weekly", [Edit::choose(first(), Method::Weekly)]))
            }
            Self::Deadline { shortest } => {
                let label = format!("Allow {}", count(*shortest, "work day"));
                Some(Action::edit(label, [Edit::text(DEADLINE, shortest)]))
            }
            _ => None,
        };
        let waive = || Action::edit("Waive it, as GM", [Edit::tick(WAIVED, true)]);
        fix.into_iter().chain(self.is_waivable().then(waive)).collect()
    }
}
