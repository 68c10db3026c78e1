//! Enchanting a gem or an item, and clearing one.

mod caster;
mod clear;
mod job;
mod quote;
mod subject;

pub use caster::Caster;
pub use clear::Clearing;
pub use subject::Subject;

use super::stock::named;
use super::{Ability, Attempt, Enchantment, Points, Roll, Stat, waiver};
use crate::kit::{Choice, Form, Inputs, choice};
use crate::record;

const PREPS_A_PLUS: i32 = 5;
/// What being enchanted already adds to the BCR.
const SURCHARGE: i32 = 9;
const STAKE: &str = "A failure loses only the preps.";
const BONUS: &str = "Bonus";

choice! {
    #[derive(Default)]
    pub enum Goal {
        #[default]
        Ac = "AC",
        Mr = "MR",
        ToHit = "To hit and damage",
        Focus = "Focus",
        Ability = "Ability score",
        Miscellaneous = "Miscellaneous",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Enchanting {
    pub subject: Subject,
    pub goal: Goal,
    pub ability: Ability,
    pub bonus: i32,
    /// For a miscellaneous item: what it does, and the DM's BCR and preps.
    pub effect: String,
    pub dm_bcr: i32,
    pub dm_preps: i32,
    pub lead: Caster,
    pub helpers: Vec<Caster>,
    pub waived: bool,
}

record!(Enchanting: subject, goal, ability, bonus, effect, dm_bcr, dm_preps, lead, helpers, waived);

impl Default for Enchanting {
    fn default() -> Self {
        Self {
            subject: Subject::default(),
            goal: Goal::default(),
            ability: Ability::default(),
            bonus: 1,
            effect: String::new(),
            dm_bcr: 0,
            dm_preps: PREPS_A_PLUS,
            lead: Caster::default(),
            helpers: Vec::new(),
            waived: false,
        }
    }
}

impl Enchanting {
    /// The one roll and its odds.
    ///
    /// ```
    /// use enchantry_rules::pattern::*;
    ///
    /// let ruby = Enchanting {
    ///     subject: Subject { brm: Points::whole(5), ..Subject::default() },
    ///     goal: Goal::Focus,
    ///     bonus: 5,
    ///     lead: Caster::new(20, 12, 12),
    ///     ..Enchanting::default()
    /// };
    /// assert_eq!((ruby.bcr(), ruby.preps()), (Points::whole(50), 25));
    /// assert_eq!(ruby.attempt().rolls[0].needs(), 26);
    /// ```
    pub fn attempt(&self) -> Attempt {
        Attempt { rolls: vec![self.roll(self.bcr())] }
    }

    pub fn bcr(&self) -> Points {
        self.bcr_for(self.bonus, self.subject.enchanted)
    }

    pub fn preps(&self) -> i32 {
        if self.miscellaneous() { self.dm_preps } else { PREPS_A_PLUS * self.bonus }
    }

    /// What a success adds.
    pub fn enchantment(&self) -> Enchantment {
        // `Stat` lists the first four goals, and then the abilities.
        let stat = match self.goal {
            Goal::Miscellaneous => {
                return Enchantment {
                    effect: self.effect.clone(),
                    ..Enchantment::new(Stat::Miscellaneous, 1)
                };
            }
            Goal::Ability => self.goal.index() + self.ability.index(),
            goal => goal.index(),
        };
        Enchantment::new(Stat::ALL[stat], self.bonus)
    }

    fn miscellaneous(&self) -> bool {
        self.goal == Goal::Miscellaneous
    }

    fn bcr_a_plus(&self) -> i32 {
        if self.goal == Goal::Ability { 5 } else { 9 }
    }

    fn bcr_for(&self, bonus: i32, enchanted: bool) -> Points {
        if self.miscellaneous() {
            return Points::whole(self.dm_bcr);
        }
        Points::whole(self.bcr_a_plus() * bonus + SURCHARGE * i32::from(enchanted))
            + self.subject.brm
    }

    fn casters(&self) -> Vec<&Caster> {
        let mut casters = vec![&self.lead];
        for helper in &self.helpers {
            casters.push(helper);
        }
        casters
    }

    fn roll(&self, bcr: Points) -> Roll {
        let mut who = String::from(named(&self.lead.name, "The enchanter"));
        for helper in self.helpers.iter().filter(|helper| !helper.name.is_empty()) {
            who += &format!(" & {}", helper.name);
        }
        let bonus = self.casters().iter().map(|caster| caster.modifier + caster.focus).sum();
        Roll { who, bonus, bcr, fumbles: false }
    }

    fn goal_fields(&mut self, form: &mut Form) {
        form.choice("Goal", &mut self.goal);
        if self.goal == Goal::Ability {
            form.choice("Ability", &mut self.ability);
        }
        if self.miscellaneous() {
            form.name("Effect", &mut self.effect)
                .hint("A power that gives no bonus, such as a bottomless bag.");
            form.whole("DM's BCR", &mut self.dm_bcr, 0..=Points::MOST)
                .hint("The whole BCR, which the DM gives once the item is crafted.");
            form.whole("DM's preps", &mut self.dm_preps, 0..=1000);
        } else {
            form.whole(BONUS, &mut self.bonus, 1..=50).hint("The plus that it will give.");
        }
    }

    fn caster_fields(&mut self, form: &mut Form) {
        form.section("Who enchants", &mut |form| {
            self.lead.inputs(form, true);
            form.list("Helper", &mut self.helpers, 9, &mut |form, helper| {
                helper.inputs(form, false)
            });
        });
        waiver::field(form, &mut self.waived);
    }
}

impl Inputs for Enchanting {
    fn inputs(&mut self, form: &mut Form) {
        form.section("The enchantment", &mut |form| self.goal_fields(form));
        form.section("The gem or item", &mut |form| {
            self.subject.identity_fields(form);
            self.subject.state_fields(form, "Already enchanted");
        });
        self.caster_fields(form);
    }
}
