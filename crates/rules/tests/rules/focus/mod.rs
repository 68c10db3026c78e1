//! The focus system against its source.

mod creature;
mod enchanting;
mod item;
mod material;
mod project;
mod split;

use enchantry_rules::gurps::focus::{Chosen, Focus};
use enchantry_rules::kit::form::{self, Typed};
use enchantry_rules::kit::*;

use crate::support::{Bench, edits};

fn plain(capacity: i32) -> Focus {
    Focus { capacity, ..Focus::default() }
}

fn flying_organ() -> Focus {
    Focus { bonus: 400, advantage: "Flight".into(), ..plain(1800) }
}

fn unstocked(focus: Focus) -> Chosen {
    Chosen { focus, ..Chosen::default() }
}

fn values<'a, const N: usize>(quote: &'a Quote, labels: [&str; N]) -> [&'a str; N] {
    labels.map(|label| quote.value(label).unwrap_or_else(|| panic!("no {label} in {quote:?}")))
}

/// The button with this label, among a quote's notices.
fn offered(quote: &Quote, label: &str) -> Option<Effect> {
    let mut actions = quote.blocks.iter().flat_map(|block| match block {
        Block::Notice(notice) => &notice.actions[..],
        _ => &[],
    });
    actions.find(|action| action.label == label).map(|action| action.effect.clone())
}

/// Types into a form that can see the bench's stock.
fn fill(subject: &mut dyn Inputs, bench: &Bench, pairs: &[(&str, &str)]) {
    for edit in edits(pairs) {
        form::edit(subject, bench.stock(), &mut Typed::default(), &edit);
    }
}

/// The name and both capacities of each focus in stock.
fn foci(bench: &Bench) -> Vec<(&str, i64, i64)> {
    let all = bench.holdings.iter().filter_map(|it| Some((&*it.name, it.get::<Focus>()?)));
    all.map(|(name, focus)| (name, focus.holds(false), focus.holds(true))).collect()
}

fn card(bench: &Bench, id: Id) -> Card {
    let holding = bench.stock().holding(id).unwrap();
    holding.asset.held().card(holding, &bench.house)
}

fn refusal(result: Result<(), Stop>) -> String {
    match result {
        Err(Stop::Refused(why)) => why,
        other => panic!("{other:?} is not a refusal"),
    }
}
