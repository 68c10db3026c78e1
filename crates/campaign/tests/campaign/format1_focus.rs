//! Format 1 listed half-made spells on items, and tied extra Power to a note's first words.

use enchantry_campaign::{Campaign, file};
use enchantry_rules::Plan;
use enchantry_rules::gurps::{Item, State, focus};
use serde_json::{Value, json};

fn open(projects: &[Value], holdings: &[Value]) -> Campaign {
    let campaign = json!({ "name": "Yrth", "projects": projects, "holdings": holdings });
    let text = json!({ "format": "enchantry", "version": 1, "campaigns": [campaign] }).to_string();
    file::import(&text).unwrap().campaigns.remove(0)
}

fn project(plan: Value, log: Value) -> Value {
    json!({ "id": 1, "title": "The work", "proposal": { "plan": { "Focus": plan } }, "log": log })
}

fn sword(item: Value) -> Value {
    json!({ "id": 2, "name": "Sword", "count": 1, "asset": { "Focus": { "Item": item } } })
}

fn item(campaign: &Campaign) -> &Item {
    campaign.holdings.gurps[0].get().unwrap()
}

#[test]
fn a_half_made_spell_comes_off_its_item_and_the_work_goes_on() {
    let plan = json!({ "Enchanting": { "spell": "Slow Fall", "energy": 1000, "item": 2 } });
    let sitting = json!({ "event": "Sitting", "work": 40, "time": 1, "cost": 808_000, "made": 2 });
    let slow_fall = json!({ "name": "Slow Fall", "energy": 40, "focus": "a bought focus" });
    let old = json!({ "state": "Unfinished", "enchantments": [{ "name": "Bane", "energy": 100 }, slow_fall] });
    let campaign = open(&[project(plan, json!([sitting]))], &[sword(old)]);
    assert_eq!((item(&campaign).state, item(&campaign).energy()), (State::Whole, 100));
    let work = campaign.projects[0].work(campaign.stocks(&[]));
    assert_eq!((work.ready(), work.standing().progress), (Ok(()), 0.04));
}

#[test]
fn a_finished_spell_stays_and_a_known_wreck_is_destroyed() {
    let plan = json!({ "Enchanting": { "spell": "Bane" } });
    let sitting = json!({ "event": "Sitting", "work": 100, "time": 3, "made": 2 });
    let log = json!([sitting, { "event": "Destroyed", "dice": [17] }]);
    let old = json!({
        "enchantments": [{ "name": "Bane", "energy": 100, "focus": "a bought focus" }],
        "marks": [{ "kind": "Destroyed", "revealed": true }],
    });
    let campaign = open(&[project(plan, log)], &[sword(old)]);
    assert_eq!((item(&campaign).state, item(&campaign).energy()), (State::Destroyed, 100));
}

#[test]
fn extra_power_goes_where_its_note_said() {
    let power = |note| json!({ "kind": "Power", "note": note, "revealed": true });
    let old = json!({
        "enchantments": [{ "name": "Bane" }, { "name": "Haste" }],
        "marks": [power("Haste, and it glows"), power("Haste"), power("Neither")],
    });
    assert!(item(&open(&[], &[sword(old)])).known_powers().eq([15, 17]));
}

#[test]
fn a_harvests_notes_read_as_they_did() {
    let note = "It holds fast holds 1,800 energy, 2,200 for Flight for short hops";
    let log = json!([{ "event": "Roll", "dice": [5], "work": 2 }, { "event": "Keep", "note": note, "made": 2 }]);
    let campaign = open(&[project(json!({ "Creature": {} }), log)], &[]);
    assert_eq!(campaign.projects[0].work(campaign.stocks(&[])).timeline(0)[1].text, note);
}

#[test]
fn an_old_fraction_is_not_read_as_percentages() {
    let plan = json!({ "Split": { "shares": "30/70", "whole": { "focus": { "capacity": 70 } } } });
    let campaign = open(&[project(plan, json!([]))], &[]);
    let Plan::Focus(focus::Plan::Split(split)) = &campaign.projects[0].proposal.plan else {
        panic!("it is a split")
    };
    let pieces = split.whole.focus.split(&split.shares).unwrap();
    assert!(pieces.iter().map(|piece| piece.focus.capacity).eq([30, 40]));
}
