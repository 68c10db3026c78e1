//! A plan being typed.

use enchantry_rules::Plan;
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::form::{Context, Described, Typed};
use enchantry_rules::present::{Edit, Example, Kind, Quote};
use enchantry_rules::systems::Stocks;
use serde::{Deserialize, Serialize};

use crate::follow::OldCopy;
use crate::model::{Campaign, SavedQuote};

/// A calculator's form, down to the half-typed text, so that it survives a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub proposal: Proposal,
    /// Whether it has its own house rules. Otherwise it follows the campaign's.
    pub own_rules: bool,
    /// The title of the example that it still is.
    pub example: Option<String>,
    /// The revision of the saved quote that it began from.
    pub revision: u32,
    /// While `proposal` is an old copy that nobody has chosen to keep, the plan with its picks.
    picked: Option<Plan>,
    typed: Typed,
}

impl Draft {
    pub fn new(plan: Plan) -> Self {
        Self { own_rules: false, ..Self::copy(Proposal::new(plan)) }
    }

    /// A draft that keeps the proposal's house rules.
    pub fn copy(proposal: Proposal) -> Self {
        let (example, picked, typed) = Default::default();
        Self { proposal, own_rules: true, example, revision: 0, picked, typed }
    }

    pub fn of_saved(campaign: &Campaign, saved: &SavedQuote) -> Self {
        let mut draft = Self { revision: saved.revision, ..Self::copy(saved.proposal.clone()) };
        if campaign.old_copy(saved.id).is_some() {
            draft.picked = Some(saved.proposal.plan.clone());
            draft.proposal.drop_picks(|_| true);
        }
        draft
    }

    /// What a calculator shows the first time.
    pub fn opening(kind: &Kind) -> Self {
        let blank = Self::new((kind.blank)());
        (kind.examples)().into_iter().next().map_or(blank.clone(), |it| blank.with_example(it))
    }

    /// Another plan under the same house rules, as an edit of the same saved quote.
    #[must_use]
    pub fn with_plan(&self, plan: Plan) -> Self {
        let proposal = Proposal { plan, house: self.proposal.house.clone() };
        Self { own_rules: self.own_rules, revision: self.revision, ..Self::copy(proposal) }
    }

    #[must_use]
    pub fn with_example(&self, example: Example) -> Self {
        Self { example: Some(example.title.into()), ..self.with_plan(example.plan) }
    }

    /// A name for it, until someone gives it one.
    pub fn title(&self) -> String {
        self.example.clone().unwrap_or_else(|| self.proposal.title())
    }

    /// Reads the campaign as it is now: its house rules, and whatever was picked from it. Call this
    /// when the draft is opened or replaced, and whenever the campaign changes.
    pub fn follow(&mut self, campaign: Context) {
        if !self.own_rules {
            self.proposal.house.clone_from(campaign.house);
        }
        self.proposal.read(campaign.stocks);
    }

    pub fn edit(&mut self, stocks: Stocks, edit: &Edit) {
        let old = self.proposal.clone();
        self.proposal.edit(stocks, &mut self.typed, edit);
        self.own_rules |= self.proposal.house != old.house;
        if self.proposal.plan != old.plan {
            self.example = None;
        }
    }

    pub fn describe(&self, stocks: Stocks) -> Described {
        self.proposal.describe(stocks, &self.typed)
    }

    /// What to save, share or start for a quote of it.
    pub fn pinned(&self, quote: &Quote) -> Proposal {
        let plan = quote.pinned.as_ref().unwrap_or(&self.proposal.plan).clone();
        Proposal { plan, house: self.proposal.house.only(self.proposal.plan.system().game()) }
    }

    /// Whether any house rule that matters here is not the campaign's.
    pub fn departs_from(&self, campaign: &Campaign) -> bool {
        self.proposal.rules_under(&self.proposal.house)
            != self.proposal.rules_under(&campaign.house)
    }

    /// How its figures differ from the campaign's, while nobody has chosen between them. It should
    /// not be started meanwhile.
    pub fn old_copy(&self, stocks: Stocks) -> Option<OldCopy> {
        let was = Proposal { plan: self.picked.clone()?, house: self.proposal.house.clone() };
        let mut now = was.clone();
        now.read(stocks);
        Some(OldCopy { differences: was.differences(&now) })
    }

    /// Takes up its picks again, to be read as they are now.
    pub fn use_current_figures(&mut self) {
        if let Some(plan) = self.picked.take() {
            *self = self.with_plan(plan);
        }
    }

    /// Lets its old figures stand as if typed, with nothing picked.
    pub fn keep_old_figures(&mut self) {
        self.picked = None;
    }
}
