//! An item's secret marks.

use enchantry_rules::gurps::focus::{Item, MarkKind};
use enchantry_rules::kit::*;

use super::card;
use crate::support::Bench;

const SWORD: Id = Id(0);

fn sword(marks: &[MarkKind]) -> Bench {
    let (mut item, mut bench) = (Item::begun(Money::dollars(500)), Bench::default());
    item.enchant("Accuracy +1", 250, 15);
    marks.iter().for_each(|&kind| item.mark(kind, ""));
    item.finish();
    bench.add("Sword", 1, item);
    bench
}

#[test]
fn no_hidden_mark_changes_the_facts() {
    let marked = card(&sword(MarkKind::ALL), SWORD);
    assert_eq!(marked.facts, card(&sword(&[]), SWORD).facts);
    assert_eq!(marked.secrets.len(), MarkKind::ALL.len());
}

#[test]
fn marks_take_notes_and_are_revealed_one_at_a_time() {
    let mut bench = sword(&[MarkKind::Quirk, MarkKind::Curse, MarkKind::Quirk]);
    bench.play_card(SWORD, ("Save note on curse 1", &[("Note", "Draws wolves")], &[])).unwrap();
    bench.play_card(SWORD, ("Reveal quirk 2", &[("Note", "Hums")], &[])).unwrap();
    let Card { facts, secrets, .. } = card(&bench, SWORD);
    assert_eq!(facts.last().unwrap(), "Quirk: Hums");
    assert_eq!(secrets, ["Quirk", "Curse: Draws wolves"]);
}

#[test]
fn quirks_merge_but_never_across_what_players_know() {
    let mut bench = sword(&[MarkKind::Quirk; 4]);
    bench.play_card(SWORD, ("Reveal quirk 1", &[], &[])).unwrap();
    assert!(bench.play_card(SWORD, ("Merge quirk 1", &[], &[])).is_err());
    bench.play_card(SWORD, ("Save note on quirk 2", &[("Note", "Cold")], &[])).unwrap();
    let answers = [("Note", "Heavy"), ("Merge with", "Quirk 2")];
    bench.play_card(SWORD, ("Merge quirk 4", &answers, &[])).unwrap();
    assert_eq!(card(&bench, SWORD).secrets, ["Quirk", "Quirk × 2: Heavy; Cold"]);
    assert_eq!(bench.holdings[0].get::<Item>().unwrap().count(MarkKind::Quirk), 4);
}

#[test]
fn any_number_of_marks_is_counted_and_stays_in_bounds() {
    let mut bench = sword(&[MarkKind::Quirk; 5000]);
    assert_eq!(bench.holdings[0].get::<Item>().unwrap().count(MarkKind::Quirk), 5000);
    assert!(form::check(&mut bench.holdings[0]).is_empty());
}

#[test]
fn only_an_item_with_a_focus_can_be_prised_apart() {
    assert!(sword(&[]).play_card(SWORD, ("Prise out the focus", &[], &[])).is_err());
}
