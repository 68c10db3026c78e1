//! The readings that a campaign can choose, and the tables that the source has lost.

use super::{Ability, Craft, Crafter};
use crate::kit::{Choice, Form, Inputs, choice};
use crate::record;

choice! {
    /// What a failure in a group does to the later rolls.
    #[derive(Default)]
    pub enum GroupReading {
        /// Each failure adds 2 to every later roll.
        #[default]
        Helps = "Helps later rolls",
        /// Followers get a flat +2, and each failure adds 2 to the BCR.
        Literal = "Raises the BCR",
    }
}

choice! {
    #[derive(Default)]
    pub enum RefiningFailure {
        #[default]
        Loses = "Loses the pieces",
        Keeps = "Keeps the pieces",
    }
}

/// The settings that a campaign can change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct House {
    pub group: GroupReading,
    pub refining: RefiningFailure,
    pub tailoring: Option<Ability>,
    /// Pairs of a craft level and the successes that earn it.
    pub thresholds: Vec<[i32; 2]>,
}

record!(House: group, refining, tailoring, thresholds);

impl House {
    /// The ability that a craft goes by, if it is known.
    pub fn ability(&self, craft: Craft) -> Option<Ability> {
        match craft {
            Craft::Tailoring => self.tailoring,
            Craft::Smithing => Some(Ability::Strength),
            Craft::Jewelry => Some(Ability::Intelligence),
            Craft::Alchemy => Some(Ability::Wisdom),
            Craft::Fletching => Some(Ability::Dexterity),
        }
    }

    /// The highest craft level that so many successes earn.
    pub fn level_earned(&self, successes: i32) -> Option<i32> {
        self.thresholds.iter().filter(|row| row[1] <= successes).map(|row| row[0]).max()
    }

    pub(super) fn keeps_pieces(&self) -> bool {
        self.refining == RefiningFailure::Keeps
    }
}

impl Inputs for House {
    fn inputs(&mut self, form: &mut Form) {
        form.choice("A failure in a group", &mut self.group)
            .hint("Either +2 to each later roll, or +2 to the BCR with a flat +2 for followers.");
        form.choice("Failed refining", &mut self.refining);

        let mut chosen = self.tailoring.map_or(0, |ability| ability.index() + 1);
        form.select("Tailoring ability", &mut chosen, &[&["Not set"], Ability::LABELS].concat())
            .hint("The source's table is lost, so this is your group's choice.");
        self.tailoring = chosen.checked_sub(1).map(|index| Ability::ALL[index]);

        form.remark("A threshold gives the successes that earn a craft level in your game.");
        form.list("Threshold", &mut self.thresholds, 20, &mut |form, [level, successes]| {
            form.whole("Craft level", level, Crafter::CRAFT_LEVELS);
            form.whole("Successes", successes, 0..=Crafter::MOST_SUCCESSES);
        });
    }
}
