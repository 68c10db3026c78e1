//! Reading files as people really save them, and as nobody should.

use enchantry_campaign::Campaign;
use enchantry_campaign::file::{self, LARGEST_FILE, Unreadable};
use serde_json::Value;

use crate::support::*;

fn reimported(text: &str) -> Result<String, Unreadable> {
    file::import(text).map(|contents| file::export(&contents.campaigns.iter().collect::<Vec<_>>()))
}

fn cause(text: &str) -> String {
    file::import(text).unwrap_err().to_string()
}

fn one_quote() -> String {
    let mut campaign = Campaign::new("Table");
    let plan = typed(&campaign, "#/rapid", &[("Energy", "777")]);
    campaign.apply(save("Sword", plan), &mut entropy(1)).unwrap();
    file::export(&[&campaign])
}

#[test]
fn ten_saves_and_loads_change_nothing() {
    let campaign = everything(&mut entropy(1));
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
    let text = file::export(&[&everything(&mut entropy(2))]);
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
        (good.replace(r#""version":1"#, r#""version":2"#), "newer version"),
        (r#"{"worlds":[{"version":1}],"version":2,"format":"enchantry"}"#.into(), "newer version"),
        (good.replace(r#""version":1"#, r#""version":2.5"#), "not whole"),
        (good.replace(r#""version":1"#, r#""version":-1"#), "does not fit"),
        (good.replace("777", "-5"), "Energy"),
        (good.replace("777", "7.5"), "not whole"),
        (good.replace("777", r#"777,"energy":778"#), "twice"),
        (good.replace("777", r#"777,"mana":1"#), "mana"),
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
    assert!(cause(&text.replace(r#""event":"Quirk""#, r#""event":"quirk""#)).contains("“quirk”"));
}

#[test]
fn huge_counts_and_deep_nesting_are_refused() {
    let head = r#"{"format":"enchantry","version":1,"campaigns":"#;
    assert!(cause(&format!("{head}[{}{{}}]}}", "{},".repeat(100_000))).contains("too long"));
    assert!(cause(&format!("{head}{}", "[".repeat(1_000_000))).contains("damaged"));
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

/// Whatever is accepted must then be shown and played without a panic.
#[test]
fn fuzzed_campaigns_are_refused_or_usable() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    let bits = &mut entropy(3);
    let whole = everything(bits);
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
        let mut campaign = Campaign::new("Fuzzed");
        let project = whole.projects[round % whole.projects.len()].clone();
        let made = |id| project.log.iter().any(|step| step.made == Some(id));
        campaign.holdings = whole
            .holdings
            .iter()
            .filter(|it| made(it.id) || bits().is_multiple_of(20))
            .cloned()
            .collect();
        campaign.quotes.push(whole.quotes[round % whole.quotes.len()].clone());
        campaign.projects.push(project);

        let mut json: Value = serde_json::from_str(&file::export(&[&campaign])).unwrap();
        let mut paths = Vec::new();
        leaves(&json, String::new(), &mut paths);
        for _ in 0..=bits() % 2 {
            let oddity = serde_json::from_str(oddities[bits() as usize % oddities.len()]).unwrap();
            *json.pointer_mut(&paths[bits() as usize % paths.len()]).unwrap() = oddity;
        }
        let Ok(mut contents) = file::import(&json.to_string()) else { continue };
        accepted += 1;
        let used = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            use_all_of(&mut contents.campaigns[0], bits)
        }));
        assert!(used.is_ok(), "{json}");
    }
    assert!(accepted > rounds / 10, "only {accepted} were accepted");
}

fn use_all_of(campaign: &mut Campaign, bits: Bits) {
    for quote in &campaign.quotes {
        _ = quote.proposal.quote();
    }
    let ids: Vec<_> = campaign
        .projects
        .iter()
        .map(|it| it.id)
        .chain(campaign.holdings.iter().map(|it| it.id))
        .collect();
    for id in ids {
        enchantry_campaign::Shared::campaign(campaign);
        if let Some(project) = campaign.project(id) {
            let (work, run) = project.work(campaign.stock(&[]));
            assert_eq!(work.tell(&run).len(), run.log.len());
            work.sheet(&run);
        }
        _ = any_move(campaign, id, bits);
    }
}
