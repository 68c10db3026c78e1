//! Makes the moves that a project's or a holding's prompts offer.

use enchantry_campaign::{Campaign, Command, Play, Route};
use enchantry_rules::base::{Claim, Id, Key, Shelf};
use enchantry_rules::present::{Edit, Halt, Offer, Prompt, Replies};
use leptos::prelude::*;

use crate::platform::{history, page};
use crate::state::{Campaigns, CommandError, TabValue};

#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub target: Id,
    pub campaigns: Campaigns,
    pub prompts: Memo<Vec<Prompt>>,
    replies: TabValue<Replies>,
    reserved: Memo<Vec<Claim>>,
}

impl Mover {
    pub fn new(target: Id) -> Self {
        let campaigns = expect_context::<Campaigns>();
        let replies = TabValue::<Replies>::new(&format!("replies-{}", target.0));
        let reserved = campaigns.memo(move |campaign| campaign.reserved(Some(target)));
        let prompts = campaigns
            .memo(move |campaign| campaign.prompts(target, &reserved.read(), &replies.get()));
        Self { target, campaigns, prompts, replies, reserved }
    }

    pub fn reply(self, prompt: &Key, edit: Edit) {
        self.replies.update(|replies| replies.set(prompt, edit));
    }

    /// An offer as a move that the app rolls for.
    pub fn play(self, offer: &Offer) -> Play {
        Play {
            target: self.target,
            revision: self.campaigns.shown_revision(),
            chosen: offer.chosen.clone(),
            rolled: Vec::new(),
            app_rolls: true,
        }
    }

    pub fn rehearse(self, play: &Play) -> Result<(), Halt> {
        let reserved = self.reserved.get();
        self.campaigns.with(|campaign| campaign.rehearse(play, &reserved))
    }

    /// Makes a move from a prompt. On a card, which has no timeline, a toast confirms it by `label`.
    pub fn send(self, prompt: &Prompt, label: &str, mut play: Play) -> Result<(), CommandError> {
        prompt.complaints.clone().into_result()?;
        if let Err(halt @ (Halt::BadRoll(_) | Halt::Refused(_))) = self.rehearse(&play) {
            return Err(halt.into());
        }
        let (was_card, before) = (self.is_card(), self.prompts.get());
        self.keep_notes(&mut play)?;
        self.campaigns.command(Command::Play(play))?;

        let after = self.prompts.get();
        let is_over =
            |old: &&Prompt| old.key == prompt.key || after.iter().all(|new| new.key != old.key);
        self.replies
            .update(|replies| before.iter().filter(is_over).for_each(|it| replies.clear(&it.key)));
        if was_card {
            self.campaigns.confirm(&format!("Done: {label}."));
            // A move such as a split uses up the very thing that the screen was about.
            if history::route() == Route::Holding(self.target) && !self.is_card() {
                history::go(&Route::Shelf(Shelf::Stock));
            }
        }
        page::catch_focus(".prompt h3");
        Ok(())
    }

    /// A move can take other prompts away, so the notes typed in them are kept first.
    fn keep_notes(self, next: &mut Play) -> Result<(), CommandError> {
        let reserved = self.reserved.get();
        let untouched =
            self.campaigns.with(|it| it.prompts(self.target, &reserved, &Replies::default()));
        for prompt in self.prompts.get() {
            let Some(note) = prompt.offers.iter().find(|offer| offer.keeps_note) else { continue };
            prompt.complaints.clone().into_result()?;
            if note.chosen != next.chosen && untouched.iter().all(|it| !it.offers.contains(note)) {
                self.campaigns
                    .command(Command::Play(Play { revision: next.revision, ..self.play(note) }))?;
                next.revision = self.campaigns.with(Campaign::revision);
                self.replies.update(|replies| replies.clear(&prompt.key));
            }
        }
        Ok(())
    }

    fn is_card(self) -> bool {
        self.campaigns.with(|campaign| campaign.holdings.contains(self.target))
    }
}
