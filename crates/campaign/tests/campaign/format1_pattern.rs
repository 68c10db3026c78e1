//! Format 1 kept pattern crafting's log as prose, and none of it may be lost.

use enchantry_campaign::{Campaign, file};
use enchantry_rules::base::Id;
use enchantry_rules::pattern::{Aim, Event, Points, Size};
use enchantry_rules::systems::Log;
use serde_json::{Value, json};

const CAMPAIGNS: &str = include_str!("fixtures/format-1/campaigns.jsonl");

fn open(projects: &[Value], holdings: &[Value]) -> Campaign {
    let campaign = json!({ "name": "Steel Angel", "projects": projects, "holdings": holdings });
    let text = json!({ "format": "enchantry", "version": 1, "campaigns": [campaign] }).to_string();
    file::import(&text).unwrap().campaigns.remove(0)
}

fn project(plan: Value, log: Value) -> Value {
    json!({ "id": 1, "title": "The work", "proposal": { "plan": { "Pattern": plan } }, "log": log })
}

/// Gives the new events, once each is known to read as its old note did.
fn reads_the_same(old: &Value) -> Vec<Event> {
    let campaign = open(std::slice::from_ref(old), &[]);
    let project = &campaign.projects[0];
    let timeline = project.work(campaign.stocks(&[])).timeline(0);
    let steps = old["log"].as_array().cloned().unwrap_or_default();
    assert_eq!(timeline.len(), steps.len());
    for (entry, step) in timeline.iter().zip(steps) {
        let note = step["note"].as_str().unwrap_or_default();
        let same = if step["event"] == "Prepped" {
            entry.text.ends_with(note)
        } else {
            entry.text == note
        };
        assert!(same, "{note} now reads {}", entry.text);
    }
    let Log::Pattern(steps) = &project.log else { panic!("{:?}", project.log) };
    steps.iter().map(|step| step.event.clone()).collect()
}

#[test]
fn every_line_of_the_samples_reads_as_it_did() {
    let mut lines = 0;
    for line in CAMPAIGNS.lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let stored: Value = serde_json::from_str(sample["stored"].as_str().unwrap()).unwrap();
        let projects = stored["campaigns"][0]["projects"].as_array().unwrap().iter();
        let ours = projects.filter(|project| project["proposal"]["plan"]["Pattern"].is_object());
        lines += ours.map(|project| reads_the_same(project).len()).sum::<usize>();
    }
    assert!(lines > 50, "{lines}");
}

#[test]
fn a_groups_planner_keeps_its_sizes_numbers_and_spare_kit() {
    let piece =
        json!({ "name": "Agate", "stuff": { "nature": "Gem", "size": "Large", "brm": 4000 } });
    let crew = json!({
        "craft": "Jewelry",
        "lead": { "name": "A: B", "modifier": -50, "level": 100 },
        "others": [{}],
    });
    let plan = json!({ "Planner": { "piece": piece, "have": [0, 8, 0, 0], "crew": crew } });
    let passed = "A: B rolled to combine 2 × Rough Agate (group roll 1 of 2): 1 − 1,250 = −1,249 \
                  against BCR 26.25. Failure. Crafter 2 is next. Witness: The DM";
    let lost = "Crafter 2 rolled to combine 2 × Rough Agate (group roll 2 of 2): 9 + 2 = 11 \
                against BCR 26.25. Failure. What went in is lost. Witness: Rakuro";
    let log = json!([
        { "event": "Passed", "dice": [1], "note": passed },
        { "event": "KitLost", "note": "A: B's kit breaks as the natural 1 fails." },
        { "event": "Lost", "dice": [9], "work": 1, "note": lost },
        { "event": "KitReplaced", "made": 7, "note": "A: B takes up Old tools." },
    ]);
    let events = reads_the_same(&project(plan, log));
    let [Event::Rolled(first), _, _, Event::KitTaken { kit, .. }] = &events[..] else { panic!() };
    assert_eq!((first.roll.bonus, first.roll.bcr), (-1250, Points::from_hundredths(2625)));
    assert!(matches!(&first.aim, Aim::Refine(refinement) if refinement.size == Size::Small));
    assert_eq!((&*first.witness, kit.id), ("The DM", Id(7)));
}

#[test]
fn helpers_and_the_notes_on_preps_are_kept() {
    let plan = json!({ "Enchanting": { "lead": { "name": "Kitz" }, "helpers": [{}, { "name": "Mira" }] } });
    let line = "Kitz & Mira rolled to enchant the item with +1 AC: 9 + 0 = 9 against BCR 9. \
                Success. The enchantment holds. Witness: Rakuro";
    let log = json!([
        { "event": "Prepped", "work": 5, "note": "By moonlight. Witness: an owl" },
        { "event": "Won", "dice": [9], "note": line },
    ]);
    let events = reads_the_same(&project(plan, log));
    assert_eq!(events.iter().map(Event::witness).collect::<Vec<_>>(), [None, Some("Rakuro")]);
}

#[test]
fn a_subject_that_is_as_the_stock_has_it_asks_nothing() {
    for asset in [json!({ "Gem": {} }), json!({ "Item": { "craft": "Jewelry" } })] {
        let holding =
            json!({ "id": 2, "name": "Rough find", "count": 1, "asset": { "Pattern": asset } });
        let plan = json!({ "Enchanting": { "subject": { "link": 2, "name": "Rough find" } } });
        assert_eq!(open(&[project(plan, json!([]))], &[holding]).old_copy(Id(1)), None);
    }
}
