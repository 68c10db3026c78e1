//! What an enchantment through a focus must satisfy.

use super::form::{ENERGY, PACE, RELATED, SKILL, SOURCE, SUITABLE, WAIVER};
use super::{Enchanting, Source};
use crate::gurps::focus::{Focus, House};
use crate::kit::units::whole;
use crate::kit::{Action, Problem, Problems, problem};

impl Enchanting {
    /// Every problem, or else the rules that the GM has waived.
    pub(super) fn check(&self, house: &House) -> Result<Vec<&'static str>, Problems> {
        let (mut problems, mut waived) = (Vec::new(), Vec::new());
        let mut broken = |rule, problem: Problem| {
            if self.waived {
                waived.push(rule);
            } else {
                problems.push(problem.offering(Action::set("Waive it", WAIVER, &true)));
            }
        };
        if let Some(owned) = self.owned() {
            if let Some(problem) = self.shortfall(&owned.focus, house) {
                broken("the focus is too small", problem);
            }
            if self.unsuitable {
                let rule =
                    "A focus must go with its spell, as ruby does with fire. Choose another.";
                broken("the focus does not suit the spell", Problem::new(&[SUITABLE], rule));
            }
        }
        if self.skill < Self::LEAST_SKILL {
            let problem = Problem::new(&[SKILL], "Enchanting takes skill 15 or more.");
            broken("skill is under 15", problem.offering(Action::set("Use skill 15", SKILL, &15)));
        }
        if self.pace == 0 {
            problems.push(Problem::new(&[PACE], "At 0 a day the work never ends. Use 1 or more."));
        }
        if self.owned().is_none() && self.estimate(house).focus.is_none() {
            let (setting, rule) = if house.priceless {
                ("Foci are priceless", "Foci are priceless here: they are found, not bought.")
            } else {
                ("Beast part rate", "Beast parts have no price until the house rules give one.")
            };
            let fix = Action::set("Use an owned focus", SOURCE, &Source::Owned);
            problems.push(Problem::new(&[SOURCE, setting], rule).offering(fix));
        }
        problem::none(problems).map(|()| waived)
    }

    /// The problem with a focus that is too small.
    pub(super) fn shortfall(&self, focus: &Focus, house: &House) -> Option<Problem> {
        let (energy, holds) = (i64::from(self.energy), focus.holds(self.related));
        if energy <= holds {
            return None;
        }
        let mut problem = Problem::new(
            &[ENERGY, "Focus capacity"],
            format!(
                "The focus holds {}, which is {} short. Foci never add up, so this takes one larger focus.",
                whole(holds),
                whole(energy - holds)
            ),
        );
        if energy <= focus.holds(true) {
            problem.fields.push(RELATED.into());
            let label = format!("The spell is related to {}", focus.advantage_name());
            problem.actions.push(Action::set(label, RELATED, &true));
        }
        if let Some(price) = house.material_for(energy) {
            problem.actions.push(Action::set(
                format!("Buy one for {price}"),
                SOURCE,
                &Source::Material,
            ));
        }
        Some(problem)
    }
}
