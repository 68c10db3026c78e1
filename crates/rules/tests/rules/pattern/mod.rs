//! The pattern system against its source.

mod crafting;
mod crafting_play;
mod enchanting;
mod enchanting_play;
mod gems;
mod planner;
mod refining;
mod stock;

use enchantry_rules::Plan;
use enchantry_rules::kit::form::{self, Typed};
use enchantry_rules::kit::*;
use enchantry_rules::pattern::*;

use crate::support::{Bench, edits, quote_typed};

type Typing<'a> = &'a [(&'a str, &'a str)];

const SEEN: Typing = &[("Witness", "Rakuro")];

fn figures<const N: usize>(
    plan: impl Into<Plan>,
    typing: Typing,
    labels: [&str; N],
) -> [String; N] {
    let quote = quote_typed(plan, typing).expect("a quote");
    labels.map(|label| quote.value(label).unwrap_or("missing").into())
}

fn refuses(plan: impl Into<Plan>, typing: Typing, field: &str) -> Problem {
    let problems = quote_typed(plan, typing).expect_err("a refusal");
    problems.iter().find(|it| it.names(field)).unwrap_or_else(|| panic!("{problems:?}")).clone()
}

fn notices(quote: &Quote) -> String {
    let text = |block: &Block| match block {
        Block::Notice(notice) => format!("{}\n", notice.text),
        _ => String::new(),
    };
    quote.blocks.iter().map(text).collect()
}

/// The rows of a table, with their cells joined.
fn rows(quote: &Quote, title: &str) -> Vec<String> {
    let table = quote.blocks.iter().find_map(|block| match block {
        Block::Table(table) if table.title == title => Some(table),
        _ => None,
    });
    table.expect(title).rows.iter().map(|row| row.cells.join(" | ")).collect()
}

/// Types into a form that has the bench's stock. A holding is picked by its name.
fn filled(plan: impl Into<Plan>, bench: &Bench, typing: Typing) -> Plan {
    let mut proposal = Proposal { plan: plan.into(), house: bench.house.clone() };
    for mut edit in edits(typing) {
        if let Some(holding) = bench.holdings.iter().find(|it| it.name == edit.text) {
            edit.text = holding.id.0.to_string();
        }
        form::edit(&mut proposal, bench.stock(), &mut Typed::default(), &edit);
    }
    proposal.plan
}

fn work(plan: &Plan) -> &dyn Work {
    plan.procedure().work().expect("work to track")
}

fn roll(bench: &mut Bench, work: &dyn Work, face: i32) {
    bench.play(work, ("Roll", SEEN, &[face])).expect("a roll");
    for holding in &bench.holdings {
        assert_eq!(form::check(&mut holding.clone()), []);
    }
}

/// The rule that a roll breaks. Nothing may change.
fn refusal(bench: &mut Bench, work: &dyn Work) -> String {
    let before = bench.clone();
    let Err(Stop::Refused(rule)) = bench.play(work, ("Roll", SEEN, &[])) else {
        panic!("the roll was not refused")
    };
    assert_eq!(*bench, before);
    rule
}

fn count(bench: &Bench, name: &str) -> i32 {
    bench.holdings.iter().filter(|it| it.name == name).map(|it| it.count).sum()
}

fn asset<'a, T: Held>(bench: &'a Bench, name: &str) -> &'a T {
    bench.holdings.iter().find(|it| it.name == name).and_then(Holding::get).expect(name)
}

/// Bonus 8 alone, and 4 in a group.
fn jeweller() -> Crew {
    Crew::solo(Craft::Jewelry, 4, 4)
}

fn close(one: f64, other: f64) -> bool {
    (one - other).abs() <= 1e-9 * one.abs().max(1.0)
}
