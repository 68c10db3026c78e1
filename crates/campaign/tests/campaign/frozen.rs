//! Samples of format version 1. They never change: every later release must open them, whole.
//!
//! Files leave defaults out, so `defaults.txt` spells those out. If a default, a
//! field's name or the link dictionary changes, these tests fail, and the format needs a migration.

use enchantry_campaign::{Route, Shared, file, link};
use enchantry_rules::System;
use enchantry_rules::kit::Choice;

const CAMPAIGN: &str = include_str!("fixtures/campaign.json");
const LINKS: &str = include_str!("fixtures/links.txt");
const DEFAULTS: &str = include_str!("fixtures/defaults.txt");

#[test]
fn the_frozen_campaign_opens_whole() {
    let campaign = file::import(CAMPAIGN).unwrap().campaigns.remove(0);
    assert_eq!(file::export(&[&campaign]), CAMPAIGN.trim_end());
    for saved in &campaign.quotes {
        assert_eq!(saved.proposal.quote().unwrap().headline(), saved.headline, "{}", saved.title);
    }
    for system in System::ALL {
        for kind in system.procedures() {
            assert!(
                campaign.quotes.iter().any(|saved| saved.proposal.plan.kind() == kind),
                "{}",
                kind.path
            );
        }
        for kind in system.assets() {
            assert!(
                campaign.holdings.iter().any(|held| held.asset.kind().name == kind.name),
                "{}",
                kind.name
            );
        }
    }
}

#[test]
fn the_frozen_links_give_their_headlines() {
    for line in LINKS.lines() {
        let (path, code) = line.split_once(' ').unwrap();
        match link::decode(code).unwrap() {
            Shared::Quote(sent) => {
                assert_eq!(Route::Calculator(sent.proposal.plan.kind()), Route::parse(path));
                assert_eq!(sent.proposal.quote().unwrap().headline()[1], sent.headline);
            }
            report => assert_eq!((path, report.title().is_empty()), ("players", false)),
        }
    }
}

#[test]
fn the_defaults_that_files_leave_out_still_hold() {
    let now = crate::support::defaults();
    for frozen in DEFAULTS.lines() {
        assert!(now.iter().any(|line| line == frozen), "{frozen} no longer holds");
    }
}
