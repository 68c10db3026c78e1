//! An item's enchantments, and its secret marks.

use enchantry_rules::base::{Bounded, Id, Money, Stop};
use enchantry_rules::gurps::fields::{ENCHANTMENTS, MARKS, NAME, NOTE};
use enchantry_rules::gurps::{Asset, CardMove, Enchantment, Item, Mark, MarkKind, Noted, Refusal};
use enchantry_rules::present::form::Button;
use enchantry_rules::present::{Card, Detail, Edit, Replies};
use strum::VariantArray;

use super::Bench;

const SWORD: Id = Id(1);

fn sword(marks: &[MarkKind]) -> Bench {
    let (mut item, mut bench) = (Item::plain(Money::dollars(500)), Bench::default());
    item.enchant(Enchantment::new("Accuracy +1", 250, 20)).unwrap();
    marks.iter().for_each(|&kind| item.add_mark(Mark::new(kind)));
    bench.add("Sword", 1, item);
    bench
}

fn noted(mark: i32, note: &str) -> Noted {
    Noted { mark, note: note.into() }
}

fn lines(details: &[Detail]) -> Vec<String> {
    details.iter().map(Detail::line).collect()
}

/// The sword as the GM's form leaves it.
fn edited(bench: &Bench, edits: &[Edit]) -> Item {
    let mut holding = bench.held(SWORD);
    assert!(bench.look(|context| holding.edit(context, edits)).complaints.is_empty());
    let enchantry_rules::Asset::Gurps(Asset::Item(item)) = holding.asset else { unreachable!() };
    item
}

#[test]
fn no_hidden_mark_changes_what_players_see() {
    let marked = sword(MarkKind::VARIANTS).card(SWORD);
    assert_eq!(marked.secrets.len(), MarkKind::VARIANTS.len());
    assert_eq!(Card { secrets: Vec::new(), ..marked }, sword(&[]).card(SWORD));
}

#[test]
fn marks_take_notes_and_are_revealed_one_at_a_time() {
    let mut bench = sword(&[MarkKind::Quirk, MarkKind::Curse, MarkKind::Quirk]);
    bench.play_card(SWORD, CardMove::Note(noted(2, "Draws wolves")), &[]).unwrap();
    bench.play_card(SWORD, CardMove::Reveal(noted(3, "Hums")), &[]).unwrap();
    let Card { details, secrets, .. } = bench.card(SWORD);
    assert_eq!(lines(&details), ["Accuracy +1: 250 energy, Power 20", "Quirk: Hums"]);
    assert_eq!(lines(&secrets), ["Quirk", "Curse: Draws wolves"]);
}

#[test]
fn quirks_merge_but_never_across_what_players_know() {
    let mut bench = sword(&[MarkKind::Quirk; 4]);
    bench.play_card(SWORD, CardMove::Reveal(noted(1, "")), &[]).unwrap();
    for other in [1, 4] {
        let merge = CardMove::Merge(noted(4, ""), noted(other, ""));
        assert_eq!(bench.play_card(SWORD, merge, &[]), Err(Stop::NotOpen));
    }
    bench.play_card(SWORD, CardMove::Merge(noted(4, "Heavy"), noted(2, "Cold")), &[]).unwrap();
    assert_eq!(lines(&bench.card(SWORD).secrets), ["Quirk", "Quirk × 2: Heavy; Cold"]);
    assert_eq!(bench.item().count(MarkKind::Quirk), 4);
}

#[test]
fn notes_typed_on_two_quirks_are_both_kept_when_they_merge() {
    let (mut bench, mut replies) = (sword(&[MarkKind::Quirk; 3]), Replies::default());
    let before = bench.prompts(SWORD, &replies);
    // The first prompt offers suggestions.
    replies.set(&before[1].key, Edit::text(NOTE, "Cold"));
    replies.set(&before[2].key, Edit::text(NOTE, "Heavy"));
    let merge = bench.prompts(SWORD, &replies).remove(1).offers.pop().unwrap();
    bench.play_card(SWORD, merge.chosen.try_into().unwrap(), &[]).unwrap();
    assert_eq!(bench.item().marks[0].note, "Cold; Heavy");
    assert_eq!(bench.prompts(SWORD, &replies)[2].key, before[3].key, "the third keeps its key");
}

#[test]
fn a_mark_added_by_hand_has_its_own_number() {
    let edits =
        [Edit::press(Button::Remove.key(MARKS.row(0))), Edit::press(Button::Add.key(MARKS))];
    let item = edited(&sword(&[MarkKind::Quirk; 2]), &edits);
    assert_eq!(Vec::from_iter(item.marks.iter().map(|mark| mark.number)), [2, 3]);
}

#[test]
fn any_number_of_marks_is_counted_and_stays_in_bounds() {
    let bench = sword(&[MarkKind::Quirk; 5000]);
    assert_eq!(bench.item().count(MarkKind::Quirk), 5000);
    assert_eq!(bench.item().out_of_bounds(), []);
}

#[test]
fn only_an_item_with_a_focus_can_be_prised_apart() {
    assert_eq!(sword(&[]).play_card(SWORD, CardMove::Prise, &[]), Err(Stop::NotOpen));
}

#[test]
fn the_same_spell_again_is_an_upgrade_or_a_refusal() {
    let mut item = sword(&[]).item().clone();
    let refusal = Err(Refusal::AlreadyHas { name: "Accuracy +1".into(), energy: 250 });
    assert_eq!(item.enchant(Enchantment::new("accuracy +2", 1000, 15)), refusal);
    assert_eq!(item.upgrade(Enchantment::new("Accuracy", 250, 15)), refusal);
    assert_eq!(&item, sword(&[]).item());
    item.upgrade(Enchantment::new("Accuracy +2", 1000, 16)).unwrap();
    assert_eq!(item.enchantments, [Enchantment::new("Accuracy +2", 1000, 16)]);
}

#[test]
fn a_full_item_loses_no_enchantment() {
    let mut item = Item::default();
    for number in 0..ENCHANTMENTS.bounds.0 {
        item.enchant(Enchantment::new(&format!("{number}th"), 1, 15)).unwrap();
    }
    assert_eq!(item.enchant(Enchantment::new("Bane", 100, 15)), Err(Refusal::Full));
}

#[test]
fn extra_power_stays_with_its_enchantment_whatever_is_rewritten() {
    let mut bench = sword(&[]);
    let item = bench.holding(SWORD).get_mut::<Item>().unwrap();
    item.add_mark(Mark::power("Bane"));
    item.enchant(Enchantment::new("Bane", 100, 15)).unwrap();
    let powers = |item: &Item| Vec::from_iter(item.known_powers());
    assert_eq!(powers(bench.item()), [20, 15]);
    bench.play_card(SWORD, CardMove::Reveal(noted(1, "Accuracy +1 glows")), &[]).unwrap();
    assert_eq!(powers(bench.item()), [20, 16]);

    let names = ["", "Accuracy", "Accuracy's foe"];
    let rename = names.map(|name| Edit::text(ENCHANTMENTS.row(1).join(NAME), name));
    assert_eq!(powers(&edited(&bench, &rename)), [20, 16]);
    let remove = Edit::press(Button::Remove.key(ENCHANTMENTS.row(0)));
    assert_eq!(powers(&edited(&bench, &[remove])), [16]);
}

#[test]
fn giving_up_a_spell_leaves_its_flaws_but_not_its_power() {
    let mut item = sword(&[MarkKind::Curse]).item().clone();
    item.add_mark(Mark::power("Bane"));
    item.abandon("Bane");
    assert_eq!(&item, sword(&[MarkKind::Curse]).item());
}
