//! The Rhand system against its source.

mod augmentation;
mod budget;
mod calendar;
mod items;
mod order;
mod project;
mod special;
mod spellform;

use enchantry_rules::Plan;
use enchantry_rules::kit::form::{self, Typed};
use enchantry_rules::kit::*;
use enchantry_rules::rhand::*;

use crate::support::{Bench, edits};

type Pairs<'a> = &'a [(&'a str, &'a str)];

/// Cost points, work months and elapsed months.
fn figures(quote: Result<Quote, Problems>) -> [String; 3] {
    let quote = quote.unwrap();
    ["Cost points", "Work months", "Elapsed months"].map(|label| quote.value(label).unwrap().into())
}

fn points(quote: Result<Quote, Problems>) -> String {
    figures(quote)[0].clone()
}

/// The fields of each problem.
fn refused(quote: Result<Quote, Problems>) -> Vec<Vec<String>> {
    quote.unwrap_err().into_iter().map(|problem| problem.fields).collect()
}

fn table<'a>(quote: &'a Quote, title: &str) -> &'a Table {
    let mut tables = quote.blocks.iter().filter_map(|block| match block {
        Block::Table(table) if table.title == title => Some(table),
        _ => None,
    });
    tables.next().expect(title)
}

fn rows(quote: &Quote, title: &str) -> Vec<String> {
    table(quote, title).rows.iter().map(|row| row.cells.join(" | ")).collect()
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

/// Types into a form that can be filled from the bench.
fn fill(subject: &mut dyn Inputs, bench: &Bench, pairs: Pairs) {
    let typed = &mut Typed::default();
    for edit in edits(pairs) {
        form::edit(subject, bench.stock(), typed, &edit);
    }
}

/// Takes each one-tap fix of a plan's only problem, and gives their labels. Each must mend it.
fn fixes(plan: impl Into<Plan>, pairs: Pairs) -> Vec<String> {
    let mut broken = Proposal::new(plan);
    fill(&mut broken, &Bench::default(), pairs);
    let [problem] = &broken.quote().unwrap_err()[..] else { panic!("not one problem: {pairs:?}") };
    for action in &problem.actions {
        let Effect::Edit(edits) = &action.effect else { panic!("{action:?}") };
        let mut mended = broken.clone();
        edits.iter().for_each(|edit| {
            form::edit(&mut mended, Stock::default(), &mut Typed::default(), edit)
        });
        assert!(mended.quote().is_ok(), "{action:?}");
    }
    problem.actions.iter().map(|action| action.label.clone()).collect()
}

/// Adds a mage with LP 23 in Fire and two Fire spells.
fn enrol(bench: &mut Bench, mgsl: i32, orca: bool) -> Id {
    let spell = |name, mf| Spell::new(name, Subject::Fire, mf, Duration::Phases);
    let spells = vec![spell("Spark", 5), spell("Inferno", 30)];
    let lp = [7, 0, 23, 0, 10, 0, 0];
    bench.add("Ysolde", 1, Mage { mgsl, orca, lp, spells, ..Mage::default() })
}

/// A job for MGSL 8.
fn job<T>(link: Option<Id>, orca: bool, work: T) -> Job<T> {
    Job { enchanter: Enchanter { link, ..Enchanter::new(8, orca) }, work }
}

/// 60 points.
fn wand() -> Spellform {
    let spell = Spell::new("Flame Dart", Subject::Fire, 6, Duration::Unlisted);
    Spellform::new(spell, 11, Target::Others, Usage::Thrice)
}

fn play(bench: &mut Bench, work: &dyn Work, label: &str) {
    bench.play(work, (label, &[], &[])).expect(label);
}

fn facts(bench: &Bench, id: Id) -> Vec<String> {
    let holding = bench.stock().holding(id).unwrap();
    holding.asset.held().card(holding, &bench.house).facts
}

/// Plays a job to its end in a log of its own, and gives what it made last.
fn make(bench: &mut Bench, work: &dyn Work) -> Id {
    bench.log.clear();
    play(bench, work, "Work to the end");
    bench.log.iter().rev().find_map(|step| step.made).unwrap()
}
