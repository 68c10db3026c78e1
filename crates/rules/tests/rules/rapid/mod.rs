//! The rapid system against its source.

mod crew;
mod item;
mod job;
mod methods;
mod odds;
mod optimiser;
mod project;
mod secrets;

use enchantry_rules::kit::form::{self, Typed};
use enchantry_rules::kit::*;
use enchantry_rules::{Plan, gurps::rapid};

use crate::support::edits;

type Pairs<'a> = &'a [(&'a str, &'a str)];

/// A plan and its house rules after some typing, with a campaign's holdings on offer.
fn typed_with(plan: impl Into<Plan>, holdings: &[Holding], pairs: Pairs) -> Proposal {
    let mut proposal = Proposal::new(plan);
    for edit in edits(pairs) {
        form::edit(&mut proposal, Stock { holdings, reserved: &[] }, &mut Typed::default(), &edit);
    }
    proposal
}

fn typed(plan: impl Into<Plan>, pairs: Pairs) -> Proposal {
    typed_with(plan, &[], pairs)
}

fn item_plan(plan: &Plan) -> &rapid::ItemPlan {
    let Plan::Rapid(rapid::Plan::ItemPlan(plan)) = plan else { panic!("{plan:?} is no item") };
    plan
}

/// Presses a button of a quote or a problem.
fn press(proposal: &mut Proposal, action: &Action) {
    match &action.effect {
        Effect::Edit(edits) => {
            edits.iter().for_each(|edit| {
                form::edit(proposal, Stock::default(), &mut Typed::default(), edit)
            });
        }
        Effect::Open(plan) => proposal.plan = plan.clone(),
        Effect::Keep(..) => panic!("{action:?} needs a campaign"),
    }
}

/// The number that a figure starts with.
fn number(quote: &Quote, label: &str) -> f64 {
    let text = quote.value(label).unwrap_or_else(|| panic!("no {label} in {:?}", quote.figures));
    text.replace(['$', ',', '%'], "").parse().unwrap_or_else(|_| panic!("{label} is {text}"))
}

#[track_caller]
fn assert_figures(quote: &Quote, expected: &[(&str, f64)]) {
    for &(label, wanted) in expected {
        let shown = number(quote, label);
        assert!((shown - wanted).abs() <= 0.051, "{label} is {shown}, not {wanted}");
    }
}

fn table<'a>(quote: &'a Quote, title: &str) -> &'a Table {
    let found = quote.blocks.iter().find_map(|block| match block {
        Block::Table(table) if table.title.contains(title) => Some(table),
        _ => None,
    });
    found.unwrap_or_else(|| panic!("no table of {title}"))
}

fn notice<'a>(quote: &'a Quote, words: &str) -> Option<&'a quote::Notice> {
    quote.blocks.iter().find_map(|block| match block {
        Block::Notice(notice) if notice.text.contains(words) => Some(notice),
        _ => None,
    })
}

/// The problem that names a field.
#[track_caller]
fn refusal(proposal: &Proposal, field: &str) -> Problem {
    let problems = proposal.quote().expect_err("the plan is refused");
    let found = problems.iter().find(|problem| problem.names(field));
    found.unwrap_or_else(|| panic!("{field} is not in {problems:?}")).clone()
}
