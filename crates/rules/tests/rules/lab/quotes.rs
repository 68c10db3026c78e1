//! What each calculator says.

use enchantry_rules::Plan;
use enchantry_rules::kit::{Block, Problems, Quote, Table};
use enchantry_rules::lab::*;

use super::{notices, power, spell};
use crate::support::quote_typed;

fn quote(plan: impl Into<Plan>, total: i32, level: i32, more: &[(&str, &str)]) -> Quote {
    attempt(plan, total, level, more).unwrap()
}

fn attempt(
    plan: impl Into<Plan>,
    total: i32,
    level: i32,
    more: &[(&str, &str)],
) -> Result<Quote, Problems> {
    let (total, level) = (total.to_string(), level.to_string());
    quote_typed(plan, &[&[("Lab Total", &*total), ("Level", &*level)], more].concat())
}

fn odds(quote: &Quote) -> [&str; 3] {
    ["Done in one season", "Done without restart", "Disaster each season"]
        .map(|label| quote.value(label).unwrap())
}

fn table<'a>(quote: &'a Quote, title: &str) -> &'a Table {
    let named = |block: &'a Block| match block {
        Block::Table(table) if table.title.starts_with(title) => Some(table),
        _ => None,
    };
    quote.blocks.iter().find_map(named).expect(title)
}

const TEXT: &[(&str, &str)] = &[("Learned lab text", "true")];

#[test]
fn known_quotes() {
    let invent =
        |total, level, pawns| quote(Invention::default(), total, level, &[("Pawns of vis", pawns)]);
    assert_eq!(odds(&invent(32, 25, "0")), ["2.4%", "78.8%", "1.0%"]);
    assert_eq!(odds(&invent(32, 25, "3")), ["60.4%", "63.8%", "13.1%"]);
    assert_eq!(odds(&invent(22, 25, "1")), ["1.9%", "54.1%", "3.8%"]);
    assert_eq!(odds(&invent(50, 60, "3")), ["0.17%", "19.0%", "13.1%"]);
}

#[test]
fn at_level_25_a_total_of_49_must_experiment_and_50_need_not() {
    let forced = quote(Invention::default(), 49, 25, &[]);
    assert_eq!(odds(&forced), ["90.0%", "90.0%", "1.0%"]);
    assert!(notices(&forced).contains("A Lab Total of 50 would avoid it, and so would level 24"));
    let safe = quote(Invention::default(), 50, 25, &[]);
    assert_eq!(odds(&safe), ["100.0%", "100.0%", "0.0%"]);
    assert!(notices(&safe).starts_with("No experiment"));
}

#[test]
fn anyone_may_experiment_and_pawns_mean_choosing_to() {
    let chosen = quote(Invention::default(), 50, 25, &[("Experiment by choice", "true")]);
    assert_eq!(odds(&chosen), ["90.0%", "90.0%", "1.0%"]);
    let burning = quote(Invention::default(), 50, 25, &[("Pawns of vis", "1")]);
    assert_eq!(odds(&burning), ["81.0%", "81.0%", "3.8%"]);
}

#[test]
fn a_needless_ritual_needs_no_experiment() {
    let ritual = &[("Needless Ritual", "true")];
    let slow = quote(Invention::default(), 32, 25, ritual);
    assert_eq!(odds(&slow), ["0.0%", "100.0%", "0.0%"]);
    assert_eq!(slow.value("Expected seasons"), Some("4"));
    assert_eq!(quote(Invention::default(), 26, 25, ritual).value("Expected seasons"), Some("25"));
    assert!(Invention { ritual: true, ..power(32, 25) }.job().forced());
}

#[test]
fn a_hopeless_project_says_so_and_shows_its_tail() {
    let never = quote(Invention { ritual: true, ..spell(0, 1) }, 25, 25, &[]);
    assert_eq!(never.value("Expected seasons"), Some("Never"));
    assert!(notices(&never).contains("Hopeless without dice: this needs a Lab Total of 26"));
    let remote = quote(Invention::default(), 0, 250, &[]);
    assert_eq!(remote.value("Done without restart"), Some("<0.01%"));
    assert!(notices(&remote).contains("All but hopeless"));
    let seasons = table(&remote, "Seasons to finish");
    assert_eq!(seasons.rows.len(), HORIZON + 1);
    assert_eq!(seasons.rows[HORIZON].cells[..2], ["Later", ">99.99%"]);
}

#[test]
fn a_power_costs_a_pawn_for_ten_levels_or_part() {
    for (level, pawns) in [(1, "1"), (10, "1"), (11, "2"), (30, "3")] {
        assert_eq!(quote(power(0, 1), 60, level, &[]).value("Expected vis"), Some(pawns));
    }
    assert_eq!(quote(spell(0, 1), 60, 30, &[]).value("Expected vis"), None);
}

#[test]
fn pawns_stand_side_by_side() {
    let quote = quote(Invention::default(), 32, 25, &[]);
    let rows = &table(&quote, "Should I burn vis?").rows;
    let row = rows.iter().find(|row| row.cells[0] == "Done without restart").unwrap();
    assert_eq!([&row.cells[1], &row.cells[4]], ["78.8%", "63.8%"]);
    assert_eq!(table(&quote, "Chance of each result").rows.len(), 8);
}

#[test]
fn advice_on_vis_keeps_within_the_limit() {
    let advice = |limit| notices(&quote(Invention::default(), 15, 25, &[("Vis limit", limit)]));
    assert!(advice("").contains("Quicker with 3 pawns"));
    assert!(advice("1").contains("Quicker with 1 pawn "));
    assert!(!advice("0").contains("Quicker"));
}

#[test]
fn pawns_stop_at_three_and_at_the_magus_s_limit() {
    let with = |more: &[_]| attempt(Invention::default(), 32, 25, more);
    assert!(with(&[("Pawns of vis", "4")]).unwrap_err()[0].names("Pawns of vis"));
    assert!(with(&[("Pawns of vis", "2"), ("Vis limit", "2")]).is_ok());
    let over = [("Pawns of vis", "3"), ("Vis limit", "2"), ("Waive broken rules", "true")];
    assert_eq!(with(&over[..2]).unwrap_err()[0].fields, ["Pawns of vis", "Vis limit"]);
    assert!(notices(&with(&over).unwrap()).contains("Waived"));
    assert!(notices(&with(&over[2..]).unwrap()).contains("Waived"));
}

#[test]
fn a_potion_from_a_text_gives_a_dose_for_each_five() {
    for (total, doses) in [(24, "0"), (25, "5"), (27, "5"), (29, "5"), (30, "6")] {
        assert_eq!(quote(Potion::default(), total, 25, TEXT).value("Doses"), Some(doses));
    }
}

#[test]
fn a_brew_too_weak_for_one_dose_is_not_done() {
    let done = |total| quote(Potion::default(), total, 3, TEXT);
    assert_eq!(done(4).value("Done in one season"), Some("0.0%"));
    assert!(notices(&done(4)).contains("needs a Lab Total of 5"));
    assert_eq!(done(5).value("Done in one season"), Some("100.0%"));
}

#[test]
fn a_new_potion_gives_one_dose_and_one_for_each_five_over() {
    for (total, doses) in [(24, "0"), (25, "1"), (29, "1"), (30, "2"), (50, "6")] {
        let quote = quote(Potion::default(), total, 25, &[]);
        assert_eq!(quote.value("Doses"), Some(doses));
        assert_eq!(quote.value("Expected doses").is_some(), total < 50);
    }
}

#[test]
fn experimenting_can_lift_a_total_to_a_text_s_level() {
    let short = quote(Reproduction::default(), 20, 25, &[]);
    assert_eq!(odds(&short), ["0.0%", "0.0%", "0.0%"]);
    // A quality die gives 5 or more 69 times in 100, and the chart spares 9 seasons in 10.
    let lifted = quote(Reproduction::default(), 20, 25, &[("Experiment by choice", "true")]);
    assert_eq!(lifted.value("Done in one season"), Some("62.1%"));
    assert_eq!(odds(&quote(Reproduction::default(), 25, 25, &[])), ["100.0%", "100.0%", "0.0%"]);
}

#[test]
fn a_text_must_be_both_learned_and_held() {
    let neither = &[("Learned lab text", "false"), ("Holds a copy", "false")];
    let problems = attempt(Reproduction::default(), 30, 25, neither).unwrap_err();
    assert!(problems[0].names("Holds a copy") && problems[1].names("Learned lab text"));
    assert!(attempt(Potion::default(), 30, 25, &[TEXT[0], neither[1]]).is_err());
}

#[test]
fn learning_needs_a_total_of_the_level() {
    assert_eq!(quote(Learning::default(), 25, 25, &[]).value("Seasons"), Some("1"));
    let problems = attempt(Learning::default(), 24, 25, &[]).unwrap_err();
    assert_eq!(problems[0].fields, ["Lab Total", "Level"]);
}

#[test]
fn the_longevity_bonus_is_a_fifth_of_the_total() {
    for (total, bonus) in [("4", "0"), ("5", "1"), ("39", "7"), ("40", "8")] {
        let quote = quote_typed(Longevity::default(), &[("Lab Total", total)]).unwrap();
        assert_eq!(quote.value("Bonus"), Some(bonus));
        assert_eq!(quote.value("Disaster each season"), Some("0.0%"));
    }
}

#[test]
fn the_examples_are_what_their_titles_say() {
    let mut headlines = Vec::new();
    for kind in enchantry_rules::System::Lab.procedures() {
        for example in (kind.blank)().procedure().examples() {
            headlines.push(quote_typed(example.plan, &[]).unwrap().figures.remove(0).value);
        }
    }
    assert_eq!(headlines, ["2.7", "4.5", "3", "5", "1", "1", "2", "1", "1.6", "7"]);
}
