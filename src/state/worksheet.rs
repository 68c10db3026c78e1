//! What is typed into a calculator, and how other screens open one.

use enchantry_campaign::{Campaign, Command, Draft, Route};
use enchantry_rules::base::Id;
use enchantry_rules::gurps::catalogue::Listed;
use enchantry_rules::present::{Action, Effect, Kind};
use enchantry_rules::{Asset, gurps};
use leptos::prelude::expect_context;
use serde::{Deserialize, Serialize};

use super::{Campaigns, Drafts, Screen, Session};
use crate::platform::history;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worksheet {
    pub draft: Draft,
    pub title: String,
}

impl Worksheet {
    /// What a calculator's screen files its worksheets under.
    pub const NAME: &str = "worksheet";

    pub fn untitled(draft: Draft) -> Self {
        Self { draft, title: String::new() }
    }

    pub fn of_saved(campaign: &Campaign, id: Id) -> Option<Self> {
        let saved = campaign.quote(id)?;
        Some(Self { draft: Draft::of_saved(campaign, saved), title: saved.title.clone() })
    }

    /// Whether it is just an example or a blank form, which one tap brings back.
    fn is_untouched(&self) -> bool {
        let blank = self.draft.with_plan((self.draft.proposal.plan.kind().blank)());
        self.title.is_empty() && (self.draft.example.is_some() || self.draft == blank)
    }

    /// Takes the place of what is typed, which can be put back if it is worth keeping.
    pub fn replace_in(self, drafts: &mut Drafts<Self>) {
        if drafts.current().is_untouched() { drafts.overwrite(self) } else { drafts.replace(self) }
    }
}

/// Carries out the actions that need no form to type into.
#[derive(Clone, Copy)]
pub struct Actions {
    campaigns: Campaigns,
    session: Session,
}

impl Actions {
    pub fn from_context() -> Self {
        Self { campaigns: expect_context(), session: expect_context() }
    }

    pub fn perform(self, action: Action) {
        match action.effect {
            Effect::Open(plan) => self.open(Worksheet::untitled(Draft::new(*plan))),
            Effect::Keep { name, asset, .. } => _ = self.keep(name, *asset),
            Effect::Edit(_) => {}
        }
    }

    pub fn keep(self, name: String, asset: Asset) -> Option<Id> {
        let done = format!("Added {name} to the campaign.");
        let keep = match asset {
            Asset::Gurps(gurps::Asset::Listing(listing)) => {
                Command::KeepListings(vec![Listed { name, listing }])
            }
            asset => Command::Keep { name, asset, edits: Vec::new() },
        };
        self.campaigns.command_with_toast(keep, &done).ok()?
    }

    /// Goes to a calculator, with a change to whatever it holds.
    pub fn revise(self, kind: &'static Kind, change: impl FnOnce(&mut Draft)) {
        let drafts = self.session.get::<Drafts<Worksheet>>(&stored_as(kind));
        let blank = || Worksheet::untitled(Draft::new((kind.blank)()));
        let typed = drafts.map(|it| it.current().clone()).filter(|it| !it.is_untouched());
        let mut worksheet = typed.unwrap_or_else(blank);
        change(&mut worksheet.draft);
        self.open(worksheet);
    }

    /// Goes to a worksheet's calculator, with the worksheet in it.
    pub fn open(self, worksheet: Worksheet) {
        let kind = worksheet.draft.proposal.plan.kind();
        let (route, name) = (Route::Calculator(kind), stored_as(kind));
        let mut drafts = self.session.get(&name).unwrap_or_else(|| Drafts::new(worksheet.clone()));
        worksheet.replace_in(&mut drafts);
        self.session.set(&name, &drafts);
        history::go(&route);
    }
}

fn stored_as(kind: &'static Kind) -> String {
    Screen(Route::Calculator(kind).to_string()).name_of(Worksheet::NAME)
}
