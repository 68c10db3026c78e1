//! Moves on projects and holdings.

use enchantry_rules::kit::work::{Dice, Played};
use enchantry_rules::kit::{Edit, Id, Prompt, Stop, Turn};

use crate::command::Entropy;
use crate::history::{Patch, Record};
use crate::model::check_count;
use crate::{Campaign, Refusal};

/// A move on a project or a holding.
#[derive(Clone, Debug, Default)]
pub struct Play {
    pub target: Id,
    /// The campaign's revision when the move was offered.
    pub revision: u32,
    pub prompt: String,
    pub label: String,
    pub answers: Vec<Edit>,
    pub typed: Vec<i32>,
    /// Whether the app rolls the dice that were not typed.
    pub roll: bool,
}

impl Campaign {
    /// What can be done next with a project or a holding. `reserved` leaves out its own claims.
    pub fn prompts(&self, target: Id, reserved: &[(Id, i32)]) -> Vec<Prompt> {
        let stock = self.stock(reserved);
        if let Some(project) = self.project(target).filter(|project| !project.stopped) {
            let (work, run) = project.work(stock);
            return work.prompts(&run);
        }
        self.holding(target)
            .map(|holding| holding.asset.held().prompts(holding, stock))
            .unwrap_or_default()
    }

    /// What a move would do, or why it would stop. With no entropy, this finds the next die to ask for.
    pub fn rehearse(
        &self,
        play: &Play,
        reserved: &[(Id, i32)],
        fresh: Id,
        entropy: Option<Entropy>,
    ) -> Result<Played, Stop> {
        let stock = self.stock(reserved);
        let dice = Dice::new(&play.typed, entropy.map(|entropy| entropy as _));
        let prompts = self.prompts(play.target, reserved);
        let mut turn = Turn::begin(
            prompts,
            [&play.prompt, &play.label],
            &play.answers,
            dice,
            &self.house,
            stock,
            fresh,
        )?;
        if let Some(project) = self.project(play.target) {
            let (work, run) = project.work(stock);
            work.apply(&run, &mut turn)?;
        } else if let Some(holding) = self.holding(play.target) {
            holding.asset.held().apply(holding, &mut turn)?;
        }
        turn.finish()
    }

    pub(crate) fn play(&mut self, play: &Play, fresh: Id, entropy: Entropy) -> Result<(), Refusal> {
        self.expect(play.revision)?;
        let reserved = self.reserved(Some(play.target));
        let played = self.rehearse(play, &reserved, fresh, play.roll.then_some(entropy))?;
        let added = played.kept.iter().filter(|holding| self.holding(holding.id).is_none());
        check_count(self.holdings.len() + added.count())?;

        let mut patches: Vec<Patch> =
            played.kept.into_iter().map(|holding| Record::Holding(holding).into()).collect();
        patches.extend(played.removed.into_iter().map(Patch::Remove));
        if let Some(project) = self.project(play.target) {
            project.check_steps(project.log.len() + played.steps.len(), &played.steps)?;
            patches.push(project.rewind(false));
        }
        let label = format!("A step of {}", self.title_of(play.target).ok_or(Refusal::Stale)?);
        self.commit_checked(label, patches)?;
        if let Some(project) = self.projects.iter_mut().find(|project| project.id == play.target) {
            project.log.extend(played.steps);
        }
        Ok(())
    }
}
