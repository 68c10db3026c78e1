//! What an item's plans come to.

use super::plan::{OwnPlan, Stage};
use super::reckoning::Booked;
use crate::base::Money;
use crate::gurps::Listing;
use crate::gurps::rapid::order::{Estimate, Order};

/// The plan by hand, the best plan, and the best for every other deadline.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemAnswer {
    /// One for each enchantment.
    pub booked: Vec<Booked>,
    /// Of them all.
    pub energy: i64,
    /// The object, the materials and the energy at standard prices, with nothing for failure.
    pub book_price: Money,
    pub ourselves: Ourselves,
    /// Whether that is the plan to follow, and neither of the two below.
    pub follows_own: bool,
    /// The plan by hand, or else the enchantments as they are listed.
    pub hand: Costed,
    /// The pinned plan, or the best one as soon as it is certain.
    pub best: Option<Costed>,
    /// Whether `best` is the plan to follow, and not `hand`.
    pub follows_best: bool,
    pub searched: Searched,
    /// What `best` gains over `hand`.
    pub gain: Option<Gain>,
    /// The work days by which the plan that is followed can miss the deadline.
    pub late: Option<i64>,
    /// Whether the plan by hand left out levels, which are made at the end.
    pub completed: bool,
    /// Empty until the search is over.
    pub frontier: Frontier,
    /// The enchantments whose energies are not our catalogue's, by name.
    pub own_entries: Vec<(String, Listing)>,
}

/// Whether the campaign's own enchanters can make the item.
#[derive(Clone, Debug, PartialEq)]
pub enum Ourselves {
    NoEnchanters,
    /// Nobody who may lead knows these spells.
    Unknown(Vec<String>),
    /// Nobody who may lead has the skill that these spells need.
    Unskilled {
        spells: Vec<String>,
        needed: i32,
    },
    /// No allowed method will do, or there are too many levels to search.
    NoWay,
    Searching,
    Planned(Box<OwnAnswer>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct OwnAnswer {
    pub plan: OwnPlan,
    /// At their own wages.
    pub costed: Costed,
    /// The dollars that one attempt pays out. What is in stock is not bought again.
    pub cash: f64,
    /// The chance that it gives a working item, quirks or none.
    pub works: f64,
}

/// Stages, and what they come to.
#[derive(Clone, Debug, PartialEq)]
pub struct Costed {
    pub stages: Vec<Stage>,
    /// One task for each stage.
    pub order: Order,
    pub estimate: Estimate,
}

/// How far the search for the best plan has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Searched {
    /// There is no level left to make.
    NothingToDo,
    Running,
    Done,
    /// A large pinned plan is taken as it is, so that links and projects open at once.
    Pinned,
    TooManySteps,
}

/// Either can be negative, where the plan by hand is outside the limits that the search keeps to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    /// In dollars. Under half a cent it is 0.
    pub saving: f64,
    /// In work days.
    pub sooner: i64,
}

/// The best plan for each deadline, quickest first, less those whose price is impractical.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frontier {
    /// Work days and price, for as many plans as a chart can show.
    pub curve: Vec<(u32, f64)>,
    /// As many as a list can offer, with both ends and the best plan among them.
    pub plans: Vec<FrontierPlan>,
    /// Whether `plans` is every one of them.
    pub whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrontierPlan {
    /// At most, and so the deadline that gives this plan.
    pub days: u32,
    /// The guaranteed price, in dollars.
    pub price: f64,
    /// Its chance.
    pub disaster: f64,
    pub is_best: bool,
}

impl ItemAnswer {
    /// The plan that is quoted, and that a project works through.
    pub fn followed(&self) -> &Costed {
        let own = self.own().filter(|_| self.follows_own).map(|own| &own.costed);
        own.or(self.best.as_ref().filter(|_| self.follows_best)).unwrap_or(&self.hand)
    }

    /// The plan of the campaign's own enchanters, if they have one.
    pub fn own(&self) -> Option<&OwnAnswer> {
        if let Ourselves::Planned(own) = &self.ourselves { Some(own) } else { None }
    }
}

impl Gain {
    pub(super) fn of(best: &Estimate, hand: &Estimate) -> Self {
        let saving = hand.price - best.price;
        let saving = if saving.abs() >= 0.005 { saving } else { 0.0 };
        Self { saving, sooner: hand.effort.days - best.effort.days }
    }
}
