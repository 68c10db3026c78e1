//! The lab system against its source.

mod dice;
mod forecast;
mod forms;
mod library;
mod play;
mod quotes;

use enchantry_rules::Plan;
use enchantry_rules::kit::form::{self, Typed};
use enchantry_rules::kit::*;
use enchantry_rules::lab::{Art, Effect, Invention, Setup};

use crate::support::{Bench, edits};

fn flame(total: i32, level: i32) -> Setup {
    Setup::new(total, Effect::new("Flame", Art::Creo, Art::Ignem, level))
}

fn spell(total: i32, level: i32) -> Invention {
    Invention { setup: flame(total, level), ..Invention::default() }
}

fn power(total: i32, level: i32) -> Invention {
    Invention { power: true, ..spell(total, level) }
}

fn close(actual: f64, expected: f64, within: f64) {
    assert!((actual - expected).abs() <= within, "{actual} is not {expected}");
}

/// Types into a plan's form, with a campaign to pick from.
fn filled(plan: impl Into<Plan>, bench: &Bench, pairs: &[(&str, &str)]) -> Proposal {
    let mut proposal = Proposal::new(plan);
    for edit in edits(pairs) {
        form::edit(&mut proposal, bench.stock(), &mut Typed::default(), &edit);
    }
    proposal
}

fn notices(quote: &Quote) -> String {
    let text = |block: &Block| match block {
        Block::Notice(notice) => format!("{}\n", notice.text),
        _ => String::new(),
    };
    quote.blocks.iter().map(text).collect()
}

fn refusal(outcome: Result<(), Stop>) -> String {
    match outcome {
        Err(Stop::Refused(message)) => message,
        other => panic!("{other:?} is no refusal"),
    }
}

impl Bench {
    /// An experiment with these dice, and the end of its season with no rulings.
    fn lab_season(&mut self, work: &dyn Work, dice: &[i32]) {
        self.play(work, ("Experiment", &[], dice)).unwrap();
        self.play(work, ("End the season", &[], &[])).unwrap();
    }

    fn lab_figure(&self, work: &dyn Work, label: &str) -> String {
        work.sheet(&self.run()).value(label).expect(label).into()
    }

    /// The latest holding of a kind.
    fn lab_newest<T: Held>(&self) -> (&Holding, &T) {
        self.holdings.iter().rev().find_map(|holding| Some((holding, holding.get()?))).unwrap()
    }
}
