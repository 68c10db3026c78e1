//! Quotes, titles and prompts, where the wording or the layout is the point.

use enchantry_rules::System;
use enchantry_rules::kit::Proposal;
use enchantry_rules::lab::fields::{EFFECT_NAME, NOTE};
use enchantry_rules::lab::*;
use enchantry_rules::present::form::{Layout, Widget};
use enchantry_rules::present::{Block, Edit, Example, Origin, Quote, Replies, Table};

use super::{Bench, flame, power, spell};

fn quote(plan: impl Into<enchantry_rules::Plan>) -> Quote {
    Proposal::new(plan).quote().unwrap()
}

fn table<'a>(quote: &'a Quote, title: &str) -> &'a Table {
    let named = |block: &'a Block| match block {
        Block::Table(table) if table.title.starts_with(title) => Some(table),
        _ => None,
    };
    quote.blocks.iter().find_map(named).expect(title)
}

fn examples() -> impl Iterator<Item = Example> {
    System::Lab.calculators().iter().flat_map(|kind| (kind.examples)())
}

#[test]
fn the_examples_are_what_their_titles_say() {
    let headlines: Vec<_> = examples().map(|it| quote(it.plan).figures[0].value.brief()).collect();
    assert_eq!(headlines, ["2.7", "4.5", "3", "5", "1", "1", "2", "1", "1.6", "7"]);
}

#[test]
fn a_title_names_the_thing() {
    let mut titles: Vec<_> = examples().map(|it| Proposal::new(it.plan).title()).collect();
    titles.dedup();
    let expected = [
        "Dart of flame (oak wand)",
        "Creo Ignem 25 spell",
        "Creo Ignem 30 spell",
        "Creo Corpus 25 potion",
        "Learning Dart of flame",
        "2 copies of a lab text",
        "Dart of flame (oak wand)",
        "Longevity potion",
    ];
    assert_eq!(titles, expected);
}

#[test]
fn what_is_made_takes_the_name_that_the_user_sees() {
    let salve = examples().find(|it| it.title == "Inventing the salve").unwrap();
    let enchantry_rules::Plan::Lab(plan) = salve.plan else { panic!() };
    let mut bench = Bench::default();
    bench.season(&plan, &[7, 5]);
    bench.start(power(flame(50, 25))).unwrap();
    let names: Vec<_> = bench.holdings.iter().map(|holding| &holding.name).collect();
    assert_eq!(names, ["The work", "The work, lab text", "The work", "Flame, lab text"]);

    let proposal = Proposal::new(power(flame(50, 25)));
    let controls =
        bench.with_stocks(|stocks| proposal.describe(stocks, &Default::default()).controls);
    let place = controls
        .iter()
        .find(|it| it.flattened().iter().any(|it| it.key == EFFECT_NAME.into()))
        .unwrap();
    assert!(matches!(place.widget, Widget::Group(Layout::Section, _)));
}

#[test]
fn pawns_stand_side_by_side() {
    let quote = quote(spell(flame(32, 25)));
    let rows = &table(&quote, "Should I burn vis?").rows;
    let row = |label| &rows.iter().find(|row| row.cells[0] == label).unwrap().cells[1..];
    assert_eq!(row("Done in a year"), ["92.4%", "93.1%", "95.7%", "97.7%"]);
    assert_eq!(row("Done without restart")[3], "63.8%");
    assert_eq!(table(&quote, "Chance of each result").rows.len(), 8);
    let rolls: Vec<_> =
        table(&quote, "The results chart").rows.iter().map(|it| &it.cells[1]).collect();
    assert_eq!(rolls, ["Botch", "0", "1–2", "3–5", "6–9", "10", "11–20", "21–40", "41–80", "81+"]);
}

#[test]
fn seasons_too_unlikely_to_draw_have_a_table_and_no_chart() {
    let has_chart = |quote: &Quote| quote.blocks.iter().any(|it| matches!(it, Block::Chart(_)));
    assert!(has_chart(&quote(spell(flame(32, 25)))));
    let remote = quote(spell(flame(32, 250)));
    assert!(!has_chart(&remote));
    assert_eq!(remote.value("Expected seasons"), Some(">1,000"));
    assert_eq!(table(&remote, "Seasons to finish").rows[HORIZON].cells[0], "Later");
    let never = quote(Invention { ritual: true, ..spell(flame(25, 25)) });
    assert_eq!(never.value("Expected seasons"), Some("Never"));
}

#[test]
fn doses_without_a_text_and_the_longevity_bonus_are_our_rulings() {
    for quote in [quote(Potion::default()), quote(Longevity::default())] {
        let Some(Block::Working(lines)) = quote.blocks.last() else { panic!() };
        assert_eq!(lines[0].origin, Origin::Ruling);
    }
}

#[test]
fn a_waiver_is_always_stated() {
    for pawns in [0, 3] {
        let quote = quote(spell(Setup { waived: true, pawns, limit: Some(2), ..flame(32, 25) }));
        assert!(matches!(&quote.blocks[0], Block::Notice(it) if it.text.starts_with("Waived")));
    }
}

#[test]
fn botch_dice_are_listed_only_where_there_can_be_dice() {
    for kind in System::Lab.calculators() {
        let rules = Proposal::new((kind.blank)()).rules_under(&Default::default());
        assert_eq!(rules.is_empty(), ["lab/learn", "lab/copy"].contains(&kind.path));
    }
}

#[test]
fn notes_on_two_results_are_both_kept() {
    let (plan, mut bench) = (spell(Setup { pawns: 1, ..flame(32, 25) }).into(), Bench::default());
    bench.experiment(&plan, &[7, 4, 9, 9]).unwrap();
    let (cards, mut replies) =
        (bench.shown(&plan, |it| it.prompts(&Replies::default())), Replies::default());
    for (card, note) in cards.iter().zip(["It hums", "It smokes"]) {
        replies.set(&card.key, Edit::text(NOTE, note));
    }
    let offers = bench.shown(&plan, |it| it.prompts(&replies)).into_iter().flat_map(|it| it.offers);
    for offer in offers.filter(|offer| offer.keeps_note) {
        bench.play(&plan, offer.chosen.try_into().unwrap(), &[]).unwrap();
    }
    bench.end(&plan).unwrap();
    let quirks = &bench.newest::<LabText>().1.effect.quirks;
    assert_eq!(quirks, &["Minor problem: It hums", "Moderate problem: It smokes"]);
}

#[test]
fn a_project_says_where_it_stands_and_shows_what_its_dice_came_to() {
    let (plan, mut bench) = (spell(flame(32, 25)).into(), Bench::default());
    bench.season(&plan, &[1, 6, 5]);
    assert_eq!(bench.shown(&plan, |it| it.status()), "Season 2, 12 of 25 points");
    let chart_roll = bench.shown(&plan, |it| it.timeline(0)).remove(2);
    assert_eq!(chart_roll.text, "Chart roll 12: Minor benefit.");
    assert_eq!(chart_roll.throw.map(|it| (it.faces, it.total)), Some((vec![1, 6], 12)));
    bench.season(&plan, &[7, 6]);
    assert_eq!(bench.shown(&plan, |it| it.status()), "Finished in 2 seasons");
}
