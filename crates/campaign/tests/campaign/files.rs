//! Reading files as people really save them, and as nobody should.

use enchantry_campaign::file::{self, LARGEST_FILE, Unreadable};
use enchantry_campaign::{Campaign, Shared};
use enchantry_rules::base::Entropy;
use serde_json::{Value, json};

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

/// Every place in a JSON value that holds no other.
fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(at, item)| leaves(item, format!("{path}/{at}"), found)),
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| leaves(field, format!("{path}/{key}"), found))
        }
        _ => found.push(path),
    }
}

/// Cuts a file of everything down to one quote, one project and some holdings.
fn part_of(whole: &Value, round: usize, bits: Entropy) -> Value {
    fn thinned(list: &Value, project: &str, bits: Entropy) -> Value {
        let kept =
            |it: &&Value| project.contains(&it["id"].to_string()) || bits().is_multiple_of(20);
        list.as_array().unwrap().iter().filter(kept).cloned().collect()
    }
    let campaign = &whole["campaigns"][0];
    let [quote, project] = ["quotes", "projects"].map(|list| {
        let list = campaign[list].as_array().unwrap();
        &list[round % list.len()]
    });
    let text = project.to_string();
    let holdings = match &campaign["holdings"] {
        Value::Object(games) => {
            games.iter().map(|(game, list)| (game.clone(), thinned(list, &text, bits))).collect()
        }
        list => thinned(list, &text, bits),
    };
    let part = json!({ "name": "Fuzzed", "house": {}, "quotes": [quote], "projects": [project], "holdings": holdings });
    json!({ "format": "enchantry", "version": whole["version"], "campaigns": [part] })
}

#[test]
fn fuzzed_campaigns_of_format_1_are_refused_or_usable() {
    fuzz(FORMAT_1);
}

#[test]
fn fuzzed_campaigns_of_format_2_are_refused_or_usable() {
    fuzz(&file::export(&[&everything(&entropy(3))]));
}

/// Whatever is accepted must then be shown and played without a panic.
fn fuzz(text: &str) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(1500, |rounds| rounds.parse().unwrap());
    let (bits, whole) = (&entropy(3), serde_json::from_str(text).unwrap());
    let oddities = [
        "0",
        "1",
        "2",
        "-1",
        "17",
        "999",
        "2147483647",
        "-2147483648",
        "99999999999999",
        "null",
        "true",
        "false",
        "[]",
        "{}",
        r#""""#,
        r#""Disaster""#,
    ];
    let mut accepted = 0;
    for round in 0..rounds {
        let (mut json, mut paths) = (part_of(&whole, round, bits), Vec::new());
        leaves(&json, String::new(), &mut paths);
        for _ in 0..=bits() % 2 {
            let oddity = serde_json::from_str(one_of(oddities, bits).unwrap()).unwrap();
            *json.pointer_mut(one_of(&paths, bits).unwrap()).unwrap() = oddity;
        }
        let used = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            file::import(&json.to_string()).map(|mut it| use_all_of(&mut it.campaigns[0], bits))
        }));
        accepted += usize::from(used.unwrap_or_else(|_| panic!("{json}")).is_ok());
    }
    assert!(accepted > rounds / 10, "only {accepted} were accepted");
}

fn use_all_of(campaign: &mut Campaign, bits: Entropy) {
    for quote in &campaign.quotes {
        _ = quote.proposal.quote_in(campaign.stocks(&[]));
    }
    let projects = campaign.projects.iter().map(|project| project.id);
    for id in projects.chain(campaign.holdings.ids()).collect::<Vec<_>>() {
        Shared::campaign(campaign);
        if let Some(project) = campaign.project(id) {
            let work = project.work(campaign.stocks(&[]));
            assert_eq!(work.timeline(0).len(), project.log.len());
            work.sheet();
        }
        _ = campaign.consequences(id);
        _ = any_move(campaign, id, bits).map(|command| campaign.apply(command, bits));
    }
}
