//! What release 0.1.0 wrote, on its way to format 2.

use enchantry_campaign::{Draft, file};
use serde_json::Value;

use crate::released::{Stored, assert_none, lines};

const CAMPAIGNS: &str = include_str!("fixtures/format-1/campaigns.jsonl");
const EXPORT: &str = include_str!("fixtures/format-1/export.json");

#[test]
fn an_export_of_everything_opens_whole_and_is_written_back_as_format_2() {
    let old: Value = serde_json::from_str(EXPORT).unwrap();
    let count = |list: &str| old["campaigns"][0][list].as_array().unwrap().len();
    let campaign = file::import(EXPORT).unwrap().campaigns.remove(0);
    assert_eq!(
        [campaign.quotes.len(), campaign.projects.len(), campaign.holdings.len()],
        ["quotes", "projects", "holdings"].map(count)
    );
    for (project, was) in
        campaign.projects.iter().zip(old["campaigns"][0]["projects"].as_array().unwrap())
    {
        assert_eq!(project.log.len(), was["log"].as_array().map_or(0, Vec::len));
    }
    assert_none(campaign.quotes.iter().filter_map(|saved| {
        let now = saved.proposal.quote().ok().map(|quote| (&quote.figures[0]).into());
        (now != saved.headline).then(|| format!("{}: {:?} is {now:?}", saved.title, saved.headline))
    }));
    let written = file::export(&[&campaign]);
    assert!(written.starts_with(r#"{"format":"enchantry","version":2,"#));
    assert_eq!(file::import(&written).unwrap().campaigns, [campaign]);
}

#[test]
fn format_2_takes_under_half_as_much_room_again() {
    let rewritten = |old: &str| file::export(&[&file::import(old).unwrap().campaigns[0]]).len();
    let sizes = lines(CAMPAIGNS).map(|Stored { stored, .. }| (stored.len(), rewritten(&stored)));
    let (old, new) = sizes.fold((0, 0), |sums, size| (sums.0 + size.0, sums.1 + size.1));
    assert!(new < old * 3 / 2, "{old} became {new}");
}

#[test]
fn a_half_typed_form_is_read() {
    let old =
        r#"{"proposal":{"plan":{"Rapid":{"Job":{"energy":777}}}},"own_rules":true,"revision":3}"#;
    let draft = Draft::of_format_1(old).unwrap();
    assert_eq!(draft.proposal.quote().unwrap().value("Rolls"), Some("16"));
    assert_eq!((draft.own_rules, draft.revision), (true, 3));
    assert_eq!(Draft::of_format_1(&old.replace("777", "-1")), None);
}
