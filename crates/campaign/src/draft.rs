//! A plan being typed.

use crate::{Campaign, SavedQuote};
use enchantry_rules::Plan;
use enchantry_rules::kit::form::{self, Described, Typed};
use enchantry_rules::kit::{Edit, Example, ProcedureKind, Proposal, Stock};
use enchantry_rules::record;

/// A calculator's form, down to the half-typed text, so that it survives a reload.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub proposal: Proposal,
    /// Whether it has its own house rules. Otherwise it follows the campaign's.
    pub own_rules: bool,
    /// The title of the example that it still is, or nothing.
    pub example: String,
    /// The revision of the saved quote that it began from.
    pub revision: u32,
    typed: Typed,
}

record!(Draft: proposal, own_rules, example, revision, typed);

impl Draft {
    pub fn new(plan: Plan) -> Self {
        Self { own_rules: false, ..Self::copy(Proposal::new(plan)) }
    }

    /// A draft that keeps the proposal's house rules.
    pub fn copy(proposal: Proposal) -> Self {
        Self {
            proposal,
            own_rules: true,
            example: String::new(),
            revision: 0,
            typed: Typed::default(),
        }
    }

    pub fn of_example(example: Example) -> Self {
        Self { example: example.title.into(), ..Self::new(example.plan) }
    }

    pub fn of_saved(saved: &SavedQuote) -> Self {
        Self { revision: saved.revision, ..Self::copy(saved.proposal.clone()) }
    }

    /// What a calculator shows the first time.
    pub fn opening(kind: &ProcedureKind) -> Self {
        let blank = (kind.blank)();
        blank.procedure().examples().into_iter().next().map_or(Self::new(blank), Self::of_example)
    }

    /// Another plan under the same house rules.
    #[must_use]
    pub fn with_plan(&self, plan: Plan) -> Self {
        Self {
            own_rules: self.own_rules,
            ..Self::copy(Proposal { plan, house: self.proposal.house.clone() })
        }
    }

    /// Starts over, but as an edit of the same saved quote.
    pub fn replace(&mut self, new: Self) {
        *self = Self { revision: self.revision, ..new };
    }

    /// Whether anything has been typed into it.
    pub fn is_edited(&self) -> bool {
        self.typed != Typed::default()
    }

    pub fn edit(&mut self, campaign: &Campaign, stock: Stock, edit: &Edit) {
        self.follow(campaign);
        let house = self.proposal.house.clone();
        form::edit(&mut self.proposal, stock, &mut self.typed, edit);
        self.own_rules |= self.proposal.house != house;
        self.example.clear();
    }

    pub fn describe(&mut self, campaign: &Campaign, stock: Stock) -> Described {
        self.follow(campaign);
        form::describe(&mut self.proposal, stock, &mut self.typed)
    }

    /// Whether any house rule that matters here is not the campaign's.
    pub fn departs_from(&self, campaign: &Campaign) -> bool {
        self.proposal
            .systems()
            .any(|system| self.proposal.house.departs_from(&campaign.house, system))
    }

    fn follow(&mut self, campaign: &Campaign) {
        if !self.own_rules {
            self.proposal.house.clone_from(&campaign.house);
        }
    }
}
