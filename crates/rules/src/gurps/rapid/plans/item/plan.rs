//! An item's inputs.

use serde::{Deserialize, Serialize};

use super::wanted::Wanted;
use crate::base::{Bounded, Check, Picks, Problems};
use crate::gurps::Asset;
use crate::gurps::rapid::fault::Fault;
use crate::gurps::rapid::fields::{
    DEADLINE, GOAL, HURRY, LEVEL, PINNED, SPELL, STAGES, TEAM, WANTED,
};
use crate::gurps::rapid::object::Object;
use crate::gurps::rapid::workshop::{Way, Workshop};
use crate::gurps::spell::same_spell;

/// An object, the enchantments that it is to have, and perhaps the stages that make it.
///
/// ```
/// use enchantry_rules::base::{Plan, Stock};
/// use enchantry_rules::gurps::House;
/// use enchantry_rules::gurps::rapid::{ItemPlan, Methods, Object, Wanted};
///
/// let wanted = vec![Wanted::new("Staff", 1), Wanted::new("Fireball", 1), Wanted::new("Power", 2)];
/// let mut staff = ItemPlan { object: Object::priced(30), wanted, ..ItemPlan::default() };
/// staff.workshop.allowed = Methods { quick: true, ..Methods::ALONE };
/// let best = staff.answer(&House::default(), Stock::default()).unwrap().best.unwrap();
/// assert_eq!(best.estimate.price.round(), 11_908.0);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemPlan {
    pub object: Object,
    pub wanted: Vec<Wanted>,
    pub workshop: Workshop,
    pub flawed_sell: bool,
    /// In work days. It is met however the dice fall, short of a disaster.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deadline: Option<i32>,
    /// All materials are bought at the start, and not at each enchantment's first stage.
    pub materials_first: bool,
    /// The plan by hand. While there is none, the best plan is followed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<Stage>,
    /// The best plan as it was found, so that a link or a project never drifts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pinned: Vec<Stage>,
}

/// One enchantment raised to a level, in one way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// A position in [`ItemPlan::wanted`].
    pub wanted: usize,
    pub level: i32,
    pub way: Way,
}

impl Default for ItemPlan {
    fn default() -> Self {
        Self {
            object: Object::default(),
            wanted: Vec::new(),
            workshop: Workshop::default(),
            flawed_sell: true,
            deadline: None,
            materials_first: false,
            stages: Vec::new(),
            pinned: Vec::new(),
        }
    }
}

impl ItemPlan {
    /// The levels still to be made, over all enchantments.
    pub fn steps(&self) -> usize {
        self.wanted.iter().map(|it| (it.level - it.has).max(0) as usize).sum()
    }

    pub fn is_by_hand(&self) -> bool {
        !self.stages.is_empty()
    }

    pub(in crate::gurps::rapid) fn read_things(&mut self, picks: &mut Picks<Asset>) {
        let item = self.object.read(picks);
        picks.rows(WANTED, &mut self.wanted, |picks, wanted| wanted.read(item, picks));
    }

    pub(in crate::gurps::rapid) fn read_people(&mut self, picks: &mut Picks<Asset>) {
        let spells: Vec<_> = self.wanted.iter().map(|wanted| &*wanted.name).collect();
        self.workshop.read(&spells, picks);
    }

    /// The rules that the list of enchantments breaks.
    pub(super) fn check_wanted(&self) -> Result<(), Problems<Fault>> {
        let mut problems = Problems::default();
        for (index, wanted) in self.wanted.iter().enumerate() {
            wanted.check_rules(&WANTED.row(index), &mut problems);
            let same =
                |other: &Wanted| !wanted.name.is_empty() && same_spell(&other.name, &wanted.name);
            if let Some(first) = self.wanted[..index].iter().position(same) {
                let names = [first, index].map(|row| WANTED.row(row).join(SPELL));
                problems.add(names, Fault::ListedTwice);
            }
        }
        problems.into_result()
    }
}

impl Bounded for ItemPlan {
    fn check(&self, check: &mut Check) {
        self.object.check(check);
        check.list(WANTED, &self.wanted);
        self.workshop.check(check);
        check.whole(DEADLINE, self.deadline);
        let teams = self.workshop.teams();
        for (list, stages) in [(STAGES, &self.stages), (PINNED, &self.pinned)] {
            check.rows(list, stages, |check, stage| {
                let is_a_goal =
                    stage.wanted < self.wanted.len() && LEVEL.bounds.contains(stage.level);
                check.that(GOAL, is_a_goal);
                check.that(TEAM, teams.contains(&stage.way.team));
                check.whole(HURRY, stage.way.hurry);
            });
        }
    }
}
