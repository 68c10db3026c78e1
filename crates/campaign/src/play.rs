//! Moves on projects and holdings.

use enchantry_rules::base::{Claim, Dice, Entropy, Id, Rolled};
use enchantry_rules::kit::Changes;
use enchantry_rules::present::{Halt, Prompt, Replies};
use enchantry_rules::systems::Move;

use crate::model::{Campaign, Patch, Record};

/// A move on a project or a holding.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub target: Id,
    /// The campaign's revision when the move was offered.
    pub revision: u32,
    pub chosen: Move,
    /// The table's own dice, in the order that they were asked for.
    pub rolled: Vec<Rolled>,
    /// Whether the app rolls any others.
    pub app_rolls: bool,
}

impl Campaign {
    /// What can be done next with a project or a holding. `reserved` leaves out its own claims.
    pub fn prompts(&self, target: Id, reserved: &[Claim], replies: &Replies) -> Vec<Prompt> {
        match (self.project(target), self.holding(target)) {
            (Some(project), _) if !project.stopped && self.old_copy(target).is_none() => {
                project.work(self.stocks(reserved)).prompts(replies)
            }
            (_, Some(holding)) => holding.prompts(self.context(reserved), replies),
            _ => Vec::new(),
        }
    }

    /// Whether the table's dice are enough for a move, or else why it would stop: the next dice to
    /// ask for, say.
    pub fn rehearse(&self, play: &Play, reserved: &[Claim]) -> Result<(), Halt> {
        self.changes(play, reserved, Id::default(), None).map(drop)
    }

    pub(crate) fn changes(
        &self,
        play: &Play,
        reserved: &[Claim],
        next_id: Id,
        entropy: Option<Entropy>,
    ) -> Result<Changes, Halt> {
        let (chosen, dice) = (play.chosen.clone(), Dice::new(&play.rolled, entropy));
        match (self.project(play.target), self.holding(play.target)) {
            (Some(project), _) if !project.stopped && self.old_copy(project.id).is_none() => {
                project.work(self.stocks(reserved)).play(chosen, dice, next_id)
            }
            (_, Some(holding)) => holding.play(self.context(reserved), chosen, dice, next_id),
            _ => Err(Halt::not_open()),
        }
    }
}

pub(crate) fn stock_patches(changes: &Changes) -> Vec<Patch> {
    let kept = changes.kept.iter().map(|holding| Record::Holding(holding.clone()).into());
    kept.chain(changes.removed.iter().copied().map(Patch::Remove)).collect()
}
