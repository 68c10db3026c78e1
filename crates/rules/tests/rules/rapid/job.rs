//! Quotes for one rapid enchantment.

use enchantry_rules::gurps::rapid::*;
use enchantry_rules::kit::{Block, Quote};

use super::*;
use crate::support::quote_typed;

fn quote(pairs: Pairs) -> Quote {
    quote_typed(Job::default(), pairs).unwrap()
}

#[test]
fn worked_cases_give_their_figures() {
    const FIELDS: [&str; 7] =
        ["Energy", "Object price", "Skill", "Interval", "Assistants", "Hurry", "Flawed items sell"];
    const FIGURES: [&str; 8] = [
        "Rate",
        "Rolls",
        "Work days",
        "Labour",
        "Guaranteed price",
        "Flawless",
        "Botch",
        "Disaster",
    ];
    let cases = [
        "250 2000 15 Weekly 0 0 true = 50 5 25 750 3195.30 78.90 6.63 2.29",
        "1,250 $1,525.50 15 Monthly 0 0 true = 100 13 250 6250 11473.26 54.00 15.72 5.85",
        "400 0 15 Weekly 0 0 true = 50 8 40 1200 1525.22 68.44 10.25 3.64",
        "800 563 15 Weekly 0 0 true = 50 16 80 2400 4781.06 46.84 18.69 7.16",
        "750 0 20 Weekly 5 0 true = 200 4 19 4500 5074.35 82.73 5.37 1.84",
        "250 2000 17 Weekly 0 2 false = 70 4 18 964.29 3583.16 82.73 5.37 1.84",
        "320 0 20 Daily 3 2 true = 64 5 5 1500 1742.89 78.90 6.63 2.29",
        "6000 0 15 Monthly 0 0 true = 100 60 1200 30000 182949.00 5.82 43.12 24.30",
    ];
    for case in cases {
        let (inputs, outputs) = case.split_once(" = ").unwrap();
        let pairs: Vec<_> = FIELDS.into_iter().zip(inputs.split(' ')).collect();
        let outputs = outputs.split(' ').map(|number| number.parse().unwrap());
        assert_figures(&quote(&pairs), &FIGURES.into_iter().zip(outputs).collect::<Vec<_>>());
    }
}

#[test]
fn malformed_energy_is_refused() {
    for text in ["0", "1e309", "99999999999", "", "2.5"] {
        let problems = quote_typed(Job::default(), &[("Energy", text)]).unwrap_err();
        assert!(problems[0].names("Energy"), "{text}");
    }
}

#[test]
fn one_energy_past_a_multiple_of_the_rate_takes_another_roll() {
    let crew = [("Interval", "Daily"), ("Skill", "20"), ("Assistants", "3"), ("Hurry", "2")];
    for (energy, rolls) in [("320", 5.0), ("321", 6.0)] {
        assert_figures(&quote(&[&crew[..], &[("Energy", energy)]].concat()), &[("Rolls", rolls)]);
    }
}

#[test]
fn labour_comes_to_the_sources_price_per_energy() {
    let cases = [
        ("Monthly", "15", "0", 5.0),
        ("Weekly", "15", "0", 3.0),
        ("Daily", "15", "0", 2.5),
        ("Weekly", "20", "5", 6.0),
        ("Monthly", "20", "5", 10.0),
    ];
    for (interval, skill, assistants, each) in cases {
        let quote = quote(&[("Interval", interval), ("Skill", skill), ("Assistants", assistants)]);
        assert_figures(&quote, &[("Labour", each * 100.0)]);
    }
    assert_figures(&quote(&[("Wage", "0")]), &[("Labour", 0.0)]);
}

#[test]
fn a_listed_spell_fills_in_its_energy_and_materials() {
    let quote = quote(&[("Spell", "fireball"), ("Object price", "63")]);
    assert_figures(&quote, &[("Attempt cost", 2963.0), ("Guaranteed price", 4781.06)]);
    assert!(notice(&quote, "budget $11,852 for 4 attempts").is_some());
}

#[test]
fn half_rate_keeps_half_points() {
    let pairs =
        [("Half rate", "true"), ("Skill", "16"), ("Assistants", "1"), ("Assistant 1 skill", "16")];
    let quote = quote(&[&pairs[..], &[("Assistant 1 hurry", "1")]].concat());
    assert_eq!(quote.value("Rate"), Some("42.5"));
    assert!(notice(&quote, "House rules: Half rate").is_some());
}

#[test]
fn double_work_shortens_the_job_and_betters_its_odds() {
    // Two periods, the second of them half: a critical on the first (10 in 216) skips it.
    let quote = quote(&[("Energy", "75"), ("Critical success", "Double work")]);
    let flawless = (10.0 + 196.0 * 206.0 / 216.0) / 2.16;
    assert_figures(&quote, &[("Flawless", flawless), ("Labour", 150.0 + 75.0 * 206.0 / 216.0)]);
    let long = self::quote(&[("Energy", "2000"), ("Critical success", "Double work")]);
    assert_figures(&long, &[("Work days", 192.0), ("Rolls", 38.3)]);
}

#[test]
fn advice_to_hurry_is_computed_and_can_be_taken() {
    let mut job = typed(Job::default(), &[("Energy", "250"), ("Skill", "17")]);
    let quote = job.quote().unwrap();
    let advice = notice(&quote, "Hurry by 2: 7 days sooner").unwrap();
    assert!(advice.text.contains("safer"));
    press(&mut job, &advice.actions[0]);
    assert_figures(&job.quote().unwrap(), &[("Work days", 18.0)]);
    assert!(notice(&job.quote().unwrap(), "sooner").is_none());
}

#[test]
fn the_three_intervals_stand_side_by_side() {
    let quote = quote(&[("Energy", "250"), ("Object price", "2000")]);
    let rows = &table(&quote, "weekly is cheapest").rows;
    let days: Vec<_> = rows.iter().map(|row| (&*row.cells[2], row.current)).collect();
    assert_eq!(days, [("13", false), ("25", true), ("50", false)]);
}

#[test]
fn the_quote_tells_what_a_disaster_would_release() {
    let pairs =
        [("Energy", "750"), ("Skill", "20"), ("Assistants", "5"), ("Existing energy", "900")];
    let Some(Block::Working(lines)) = quote(&pairs).blocks.pop() else { panic!("no working") };
    let told =
        "Up to 8d + 16 energy, about 44. As damage, the master takes 14 and each assistant 6.";
    assert_eq!(lines.last().unwrap().text, told);
}

#[test]
fn a_hopeless_job_is_called_impractical() {
    let quote =
        quote(&[("Energy", "1000000"), ("Interval", "Daily"), ("Flawed items sell", "false")]);
    assert_eq!(quote.value("Guaranteed price"), Some("Impractical"));
    assert!(notice(&quote, "impractical").is_some());
}
