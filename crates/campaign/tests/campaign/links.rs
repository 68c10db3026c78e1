//! Links survive chat apps, or say that they did not.

use enchantry_campaign::{Draft, Route, Shared, link};
use enchantry_rules::kit::Proposal;

use crate::support::*;

/// A usual address for the app, which every link starts with.
const HOST: &str = "https://your-group.example.org/enchantry/#/q/";

fn shared(title: &str, proposal: Proposal) -> Shared {
    let quote = proposal.quote().unwrap();
    Shared::quote(title, &quote, &Draft::copy(proposal).pinned(&quote))
}

fn sword() -> Shared {
    shared("A sword for the captain", Proposal::new(examples().remove(0).plan))
}

#[test]
fn every_example_makes_a_short_plain_link_that_opens_the_same() {
    for example in examples() {
        let sent = shared("A title of the length that people type", Proposal::new(example.plan));
        let code = link::encode(&sent);
        assert!(HOST.len() + code.len() < 300, "{} takes {}", example.title, code.len());
        assert!(
            code.bytes().all(|letter| letter.is_ascii_alphanumeric() || b"-_".contains(&letter))
        );
        assert!(code.ends_with(|last: char| last.is_ascii_alphanumeric()));
        assert_eq!(link::decode(&code), Ok(sent));
    }
}

#[test]
fn punctuation_on_the_end_does_no_harm() {
    let code = link::encode(&sword());
    for tail in [".", ")", ").", "_", "%29", "!", ">", "/"] {
        assert_eq!(link::decode(&format!("{code}{tail}")), Ok(sword()), "{tail}");
    }
}

#[test]
fn a_cut_or_changed_link_is_never_another_quote() {
    let code = link::encode(&sword());
    for at in 0..code.len() {
        assert!(link::decode(&code[..at]).is_err(), "cut at {at}");
        for other in (' '..='~').chain(['é']).filter(|other| !code[at..].starts_with(*other)) {
            let changed = format!("{}{other}{}", &code[..at], &code[at + 1..]);
            assert!(link::decode(&changed).is_err(), "{changed}");
        }
    }
}

#[test]
fn a_link_is_found_in_a_pasted_message() {
    let code = link::encode(&sword());
    let (start, end) = code.split_at(20);
    let messages = [
        format!("Look ({HOST}{code}) and tell me"),
        format!("{HOST}{start}\r\n{end} thanks"),
        format!("https://filter.example/?url=https%3A%2F%2Fa.example%2F%23%2Fq%2F{code}&data=05"),
        format!("https://filter.example/?to=%2523%252Fq%252F{code}%2526data"),
    ];
    for message in messages {
        let Some(Route::Link(found)) = Route::pasted(&message) else {
            panic!("no link in {message}")
        };
        assert_eq!(link::decode(&found), Ok(sword()));
    }
    assert_eq!(Route::pasted("https://example.org/"), None);
}

/// The dictionary was made from the examples, and these are not they.
#[test]
fn nine_in_ten_quotes_of_any_kind_stay_under_300_characters() {
    let lengths = include_str!("fixtures/format-1/links.jsonl").lines().map(|line| {
        let sent = serde_json::from_str::<serde_json::Value>(line).unwrap();
        let Route::Link(old) = Route::parse(sent["route"].as_str().unwrap()) else { panic!() };
        HOST.len() + link::encode(&link::decode(&old).unwrap()).len()
    });
    let mut lengths: Vec<_> = lengths.collect();
    lengths.sort_unstable();
    assert!(lengths[lengths.len() * 9 / 10] < 300, "{lengths:?}");
}
