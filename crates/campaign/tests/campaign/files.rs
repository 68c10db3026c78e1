//! Reading files as people really save them, and as nobody should.

use enchantry_campaign::file::{self, LARGEST_FILE, Unreadable};
use enchantry_campaign::{Campaign, Shared};
use serde_json::Value;

use crate::support::*;

const FORMAT_1: &str = include_str!("fixtures/format-1/export.json");

fn reimported(text: &str) -> Result<String, Unreadable> {
    file::import(text).map(|contents| file::export(&contents.campaigns.iter().collect::<Vec<_>>()))
}

fn cause(text: &str) -> String {
    file::import(text).unwrap_err().to_string()
}

fn one_quote() -> String {
    let mut campaign = Campaign::new("Table");
    let plan = typed(&campaign, "#/rapid", &[("Energy", "777")]);
    save(&mut campaign, "Sword", plan);
    file::export(&[&campaign])
}

#[test]
fn ten_saves_and_loads_change_nothing() {
    let campaign = everything(&entropy(1));
    let first = file::export(&[&campaign]);
    assert_eq!((0..10).fold(first.clone(), |text, _| reimported(&text).unwrap()), first);
    let read = file::import(&first).unwrap().campaigns.remove(0);
    assert_eq!(
        (read.quotes, read.projects, read.holdings),
        (campaign.quotes, campaign.projects, campaign.holdings)
    );
}

#[test]
fn an_editors_save_imports_the_same() {
    let text = file::export(&[&everything(&entropy(2))]);
    let sorted =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(&text).unwrap()).unwrap();
    assert_eq!(reimported(&format!("\u{feff}{}\r\n", sorted.replace('\n', "\r\n"))), Ok(text));
}

#[test]
fn a_bad_file_gets_its_cause() {
    let good = one_quote();
    let cases = [
        (String::new(), "empty"),
        ("IQ,HT\n4,13".into(), "not an Enchantry file"),
        (r#"{"version":5,"profile":{}}"#.into(), "not an Enchantry file"),
        (good[..good.len() - 9].into(), "cut off"),
        (good.replace(r#""version":2"#, r#""version":3"#), "newer version"),
        (r#"{"worlds":[{"version":1}],"version":3,"format":"enchantry"}"#.into(), "newer version"),
        (good.replace(r#""version":2"#, r#""version":2.5"#), "no version 2.5"),
        (good.replace(r#""version":2"#, r#""version":-1"#), "no version -1"),
        (good.replace("777", "-5"), "Sword, energy: Use a number from 1"),
        (good.replace("777", "7.5"), "`7.5`"),
        (good.replace("777", r#"777,"energy":778"#), "duplicate field `energy`"),
        (FORMAT_1.replace(r#""count":"#, r#""count":9,"count":"#), "duplicate field `count`"),
        (good.replace("777", r#"777,"mana":1"#), "unknown field `mana`"),
        (good.replace("Sword", &"x".repeat(121)), "120 characters"),
        (" ".repeat(LARGEST_FILE + 1), "larger"),
    ];
    for (text, expected) in cases {
        assert!(cause(&text).contains(expected), "{expected}: {}", cause(&text));
    }
}

#[test]
fn a_quote_without_its_plan_is_refused_and_not_given_a_default() {
    let text = r#"{"format":"enchantry","version":1,"campaigns":[{"name":"A","quotes":[{"title":"B","headline":["C","D"]}]}]}"#;
    assert!(cause(text).contains("missing"));
}

#[test]
fn a_step_that_no_rule_knows_is_refused_and_not_skipped() {
    let text = file::export(&[&enchantry_campaign::sample::campaign()]);
    assert!(cause(&text.replace(r#""Quirk""#, r#""quirk""#)).contains("`quirk`"));
    let old = FORMAT_1.replace(r#""event":"Success""#, r#""event":"success""#);
    assert!(cause(&old).contains("“success”"));
}

#[test]
fn huge_counts_and_deep_nesting_are_refused() {
    for version in [1, 2] {
        let head = format!(r#"{{"format":"enchantry","version":{version},"campaigns":"#);
        assert!(cause(&format!("{head}[{}{{}}]}}", "{},".repeat(100_000))).contains("damaged"));
        assert!(cause(&format!("{head}{}", "[".repeat(1_000_000))).contains("damaged"));
    }
}

#[test]
fn the_players_export_of_the_longest_card_is_read_back() {
    let reader = |n| format!(r#"{{"name":"{n:0>120}","learned":true,"copy":true}}"#);
    let text = format!(
        r#"{{"format":"enchantry","version":1,"campaigns":[{{"name":"Readers","holdings":[{{"id":1,
        "name":"Text","count":1,"asset":{{"Lab":{{"LabText":{{"readers":[{}]}}}}}}}}]}}]}}"#,
        (0..40).map(reader).collect::<Vec<_>>().join(",")
    );
    let shared = Shared::campaign(&file::import(&text).unwrap().campaigns[0]);
    assert_eq!(file::import(&file::export_shared(&shared)).unwrap().shared, Some(shared));
}
