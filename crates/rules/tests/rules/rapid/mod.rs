//! The rapid system against its source.

mod by_hand;
mod campaign;
mod catalogue;
mod crew;
mod item;
mod job;
mod methods;
mod odds;
mod optimiser;
mod ourselves;
mod project;
mod search;
mod secrets;
mod typing;
mod words;

use enchantry_rules::base::{self, Id, Key, Money, Problems, Stock};
use enchantry_rules::gurps::rapid::fields::*;
use enchantry_rules::gurps::rapid::*;
use enchantry_rules::gurps::{Asset, House, Item, RapidRules};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{Action, Block, Edit, Effect, Notice, Quote, Table};
use enchantry_rules::systems::{Holdings, Stocks};

crate::support::bench!();

const FLAMING: [(&str, i32); 4] =
    [("Shatterproof", 1), ("Accuracy", 2), ("Puissance", 2), ("Flaming Weapon", 1)];

impl Bench {
    fn under(rules: RapidRules) -> Self {
        let mut bench = Self::default();
        bench.house.rapid = rules;
        bench
    }

    fn roll(&mut self, plan: &Plan, totals: &[i32]) {
        for &total in totals {
            self.play(plan, Move::Next, &[total]).unwrap();
        }
    }

    /// The item that the project works on.
    fn made(&self, plan: &Plan) -> (Id, &Item) {
        let id = self.project(plan).progress.item.unwrap();
        (id, self.stock().get(id).unwrap())
    }

    fn answer<P: RapidPlan>(&self, plan: &P) -> Result<P::Answer, Problems<Fault>> {
        plan.answer(&self.house, self.stock())
    }

    /// Every game's holdings, as a screen has them.
    fn all_holdings(&self) -> Holdings {
        Holdings { gurps: self.holdings.clone(), ..Holdings::default() }
    }

    fn proposal(&self, plan: impl Into<enchantry_rules::Plan>) -> Proposal {
        let mut proposal = Proposal::new(plan);
        proposal.house.gurps = self.house.clone();
        proposal
    }

    /// A plan and its house rules after some typing, with the bench's holdings on offer.
    fn typed(&self, plan: impl Into<enchantry_rules::Plan>, edits: &[Edit]) -> Proposal {
        let holdings = self.all_holdings();
        let stocks = Stocks { holdings: &holdings, reserved: &[] };
        crate::support::typed(self.proposal(plan), stocks, edits).unwrap()
    }
}

trait RapidPlan: base::Plan<House = House, Asset = Asset, Fault = Fault> {}

impl<P: base::Plan<House = House, Asset = Asset, Fault = Fault>> RapidPlan for P {}

fn answer<P: RapidPlan>(plan: &P) -> P::Answer {
    Bench::default().answer(plan).unwrap()
}

#[track_caller]
fn refusal<P: RapidPlan>(plan: &P) -> Problems<Fault> {
    Bench::default().answer(plan).err().expect("the plan is refused")
}

fn typed(plan: impl Into<enchantry_rules::Plan>, edits: &[Edit]) -> Proposal {
    Bench::default().typed(plan, edits)
}

/// The edits that type a text one letter at a time.
fn key_by_key(field: impl Into<Key>, text: &str) -> Vec<Edit> {
    let field = field.into();
    (1..=text.len()).map(|end| Edit::text(field.clone(), &text[..end])).collect()
}

fn job_of(proposal: &Proposal) -> &Job {
    let enchantry_rules::Plan::Rapid(Plan::Job(job)) = &proposal.plan else { panic!("no job") };
    job
}

fn item_of(plan: &enchantry_rules::Plan) -> &ItemPlan {
    let enchantry_rules::Plan::Rapid(Plan::ItemPlan(item)) = plan else { panic!("no item") };
    item
}

fn item(object: i64, skill: i32, allowed: Methods, wanted: &[(&str, i32)]) -> ItemPlan {
    ItemPlan {
        object: Object::priced(object),
        wanted: wanted.iter().map(|&(name, level)| Wanted::new(name, level)).collect(),
        workshop: Workshop { mage: Mage::of_skill(skill), allowed, ..Workshop::default() },
        ..ItemPlan::default()
    }
}

fn stage(wanted: usize, level: i32, method: Method) -> Stage {
    Stage { wanted, level, way: Way { method, ..Way::default() } }
}

/// Quick and Dirty, then two weeks, then two months.
fn three_stages() -> ItemPlan {
    let stages =
        vec![stage(0, 1, Method::Quick), stage(1, 1, Method::Weekly), stage(0, 2, Method::Monthly)];
    ItemPlan { stages, ..item(500, 15, Methods::ALL, &[("Fortify", 2), ("Bane", 1)]) }
}

fn sword() -> Job {
    Job { spell: "Accuracy".into(), energy: 250, object: Object::priced(2_000), ..Job::default() }
}

/// Presses a button of a quote or a complaint.
fn press(proposal: &mut Proposal, action: &Action) {
    match &action.effect {
        Effect::Edit(edits) => {
            *proposal = crate::support::typed(proposal.clone(), Stocks::default(), edits).unwrap();
        }
        Effect::Open(plan) => proposal.plan = (**plan).clone(),
        Effect::Keep { .. } => panic!("{action:?} needs a campaign"),
    }
}

/// Presses one of the fixes of the complaint that names a field.
#[track_caller]
fn take_fix(proposal: &mut Proposal, field: impl Into<Key>, fix: usize) {
    let (complaints, field) = (proposal.quote().unwrap_err(), field.into());
    let complaint = complaints.iter().find(|it| it.names(field.clone())).unwrap();
    press(proposal, &complaint.actions[fix]);
}

/// To the cent, or to a hundredth of a percent.
#[track_caller]
fn assert_close(ours: f64, expected: f64) {
    assert!((ours - expected).abs() <= 0.0051, "{ours} is not {expected}");
}

fn table<'a>(quote: &'a Quote, title: &str) -> &'a Table {
    let found = quote.blocks.iter().find_map(|block| match block {
        Block::Table(table) if table.title.contains(title) => Some(table),
        _ => None,
    });
    found.unwrap_or_else(|| panic!("no table of {title}"))
}

fn notice<'a>(quote: &'a Quote, words: &str) -> Option<&'a Notice> {
    quote.blocks.iter().find_map(|block| match block {
        Block::Notice(notice) if notice.text.contains(words) => Some(notice),
        _ => None,
    })
}
