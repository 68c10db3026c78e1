//! The Rhand system against its source.

mod augmentation;
mod budget;
mod calendar;
mod items;
mod order;
mod project;
mod roster;
mod special;
mod spellform;

use std::fmt::Debug;

use enchantry_rules::base::{self, Id, Key, Pick, Problems, Stock};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::form::Context;
use enchantry_rules::present::{Action, Block, Card, Edit, Effect, Quote};
use enchantry_rules::rhand::fields::*;
use enchantry_rules::rhand::*;
use enchantry_rules::systems::{Holdings, Stocks};

use crate::support::typed;

crate::support::bench!();

/// A plan of this system.
trait Rhand: base::Plan<House = House, Asset = Asset, Fault = Fault, Answer: Debug> {
    fn try_answer(&self) -> Result<Self::Answer, Problems<Fault>> {
        self.answer(&House::default(), Stock::default())
    }

    fn answered(&self) -> Self::Answer {
        self.try_answer().unwrap()
    }

    /// Each broken rule, with the fields that it marks.
    fn broken(&self) -> Vec<(Rule, Vec<Key>)> {
        let broken = |problem: base::Problem<Fault>| match problem.cause {
            base::Cause::Rule(Fault::Broken { rule, .. }) => (rule, problem.fields),
            other => panic!("{other:?}"),
        };
        self.try_answer().unwrap_err().into_iter().map(broken).collect()
    }
}

impl<P: base::Plan<House = House, Asset = Asset, Fault = Fault, Answer: Debug>> Rhand for P {}

/// Cost points, work months and elapsed months.
fn figures(estimate: &Estimate) -> [i64; 3] {
    [estimate.points, estimate.work_months, estimate.elapsed_months]
}

/// A job for MGSL 8.
fn job<Work>(orca: bool, work: Work) -> Job<Work> {
    Job { enchanter: Enchanter::new(8, orca), work }
}

/// A job for a mage on the roster, which has yet to read them.
fn job_by<Work>(mage: Option<Pick>, work: Work) -> Job<Work> {
    Job { enchanter: Enchanter { mage, ..Enchanter::default() }, work }
}

/// 60 points.
fn wand() -> Spellform {
    let spell = Spell::new("Flame Dart", Subject::Fire, 6, Duration::Unlisted);
    Spellform::new(spell, 11, Target::Others, Usage::Thrice)
}

fn quote(plan: impl Into<enchantry_rules::Plan>) -> Quote {
    Proposal::new(plan).quote().unwrap()
}

fn rows(quote: &Quote, title: &str) -> Vec<String> {
    let table = quote.blocks.iter().find_map(|block| match block {
        Block::Table(table) if table.title == title => Some(table),
        _ => None,
    });
    table.expect(title).rows.iter().map(|row| row.cells.join(" | ")).collect()
}

/// The notices and the working, as one text.
fn words(quote: &Quote) -> String {
    let texts = quote.blocks.iter().flat_map(|block| match block {
        Block::Notice(notice) => vec![notice.text.clone()],
        Block::Working(lines) => lines.iter().map(|line| line.text.clone()).collect(),
        _ => Vec::new(),
    });
    texts.collect::<Vec<_>>().join("\n")
}

/// The buttons on its notices.
fn actions(quote: Quote) -> Vec<Action> {
    let buttons =
        |block| if let Block::Notice(notice) = block { notice.actions } else { Vec::new() };
    quote.blocks.into_iter().flat_map(buttons).collect()
}

/// Takes each one-tap fix of a plan's only problem, and gives their labels. Each must mend it.
fn fixes(plan: impl Into<enchantry_rules::Plan>) -> Vec<String> {
    Bench::default().fixes(plan)
}

impl Bench {
    /// Adds a mage with LP 23 in Fire and two Fire spells.
    fn enrol(&mut self, mgsl: i32, orca: bool) -> Option<Pick> {
        let spell = |name, mf| Spell::new(name, Subject::Fire, mf, Duration::Phases);
        let spells = vec![spell("Spark", 5), spell("Inferno", 30)];
        let lp = Learning { earth: 7, fire: 23, mental: 10, ..Learning::default() };
        let id = self.add("Ysolde", 1, Mage { mgsl, orca, lp, spells, ..Mage::default() });
        self.pick(id)
    }

    /// The first to be enrolled.
    fn mage(&mut self) -> &mut Mage {
        self.holdings[0].get_mut().unwrap()
    }

    fn item(&self, id: Id) -> &Item {
        self.stock().get(id).unwrap()
    }

    /// Plays a job to its end in a log of its own, and gives what it made last.
    fn make(&mut self, plan: impl Into<Plan>) -> Id {
        let plan = plan.into();
        self.log.clear();
        self.play(&plan, Move::Finish, &[]).unwrap();
        *self.project(&plan).progress.made.last().unwrap()
    }

    /// Uses the bench as a campaign's stock.
    fn with_stocks<T>(&self, then: impl FnOnce(Stocks) -> T) -> T {
        let holdings = Holdings { rhand: self.holdings.clone(), ..Holdings::default() };
        then(Stocks { holdings: &holdings, reserved: &self.reserved })
    }

    fn card(&self, id: Id) -> Card {
        self.with_stocks(|stocks| {
            stocks.holdings.get(id).unwrap().card(Context { house: &Default::default(), stocks })
        })
    }

    fn quote(&self, plan: impl Into<enchantry_rules::Plan>) -> Quote {
        self.with_stocks(|stocks| Proposal::new(plan).quote_in(stocks).unwrap())
    }

    /// A plan, after some edits to its form.
    fn typed(&self, plan: impl Into<enchantry_rules::Plan>, edits: &[Edit]) -> Plan {
        match self.with_stocks(|stocks| typed(Proposal::new(plan), stocks, edits)).unwrap().plan {
            enchantry_rules::Plan::Rhand(plan) => plan,
            other => panic!("{other:?}"),
        }
    }

    fn fixes(&self, plan: impl Into<enchantry_rules::Plan>) -> Vec<String> {
        let broken = Proposal::new(plan);
        self.with_stocks(|stocks| {
            let [complaint] = &broken.quote_in(stocks).unwrap_err()[..] else {
                panic!("not one problem: {broken:?}")
            };
            for action in &complaint.actions {
                let Effect::Edit(edits) = &action.effect else { panic!("{action:?}") };
                let mended = typed(broken.clone(), stocks, edits).unwrap();
                assert!(mended.quote_in(stocks).is_ok(), "{action:?}");
            }
            complaint.actions.iter().map(|action| action.label.clone()).collect()
        })
    }

    /// A project as the screen has it.
    fn view<T>(&self, plan: &Plan, then: impl FnOnce(&dyn enchantry_rules::kit::Work) -> T) -> T {
        let proposal = Proposal::new(enchantry_rules::Plan::Rhand(plan.clone()));
        let log = self.log.clone().into();
        self.with_stocks(|stocks| then(&*proposal.work("The work", &log, stocks).unwrap()))
    }
}
