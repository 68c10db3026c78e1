//! People and things, as they are shown and edited.

use enchantry_rules::base::{Bounded, Id, LONGEST_NAME, LONGEST_NOTE};
use enchantry_rules::kit::Proposal;
use enchantry_rules::lab::fields::{MODIFIERS, MOST_NOTES, MOST_READERS};
use enchantry_rules::lab::*;
use enchantry_rules::present::form::Context;
use enchantry_rules::present::{self, Card};
use strum::VariantArray;

use super::Bench;

const BOTH: Knowledge = Knowledge { learned: true, copy: true };

/// As the campaign shows it, with its picks read.
fn card(bench: &Bench, id: Id) -> Card {
    bench.with_stocks(|stocks| {
        let mut holding = stocks.holdings.get(id).unwrap();
        holding.asset.read(stocks);
        holding.card(Context { house: &Default::default(), stocks })
    })
}

fn wand(powers: &[&str], quirks: &[&str]) -> Item {
    let owned = |notes: &[&str]| notes.iter().map(|&note| note.into()).collect();
    let vessel = Vessel { shape: "wand".into(), material: "oak".into(), powers: owned(powers) };
    Item { vessel, quirks: owned(quirks), ..Default::default() }
}

#[test]
fn two_wands_are_told_apart() {
    let mut bench = Bench::default();
    let wands = [wand(&["Dart"], &[]), wand(&["Glow"], &[]), wand(&["Glow"], &["It hums"])];
    let ids = wands.map(|wand| bench.add("Wand", 1, wand));
    let expected = [
        "1 power in this oak wand: Dart",
        "1 power in this oak wand: Glow",
        "1 power in this oak wand: Glow; 1 quirk",
    ];
    assert_eq!(ids.map(|id| card(&bench, id).summary), expected);
}

#[test]
fn a_text_s_card_follows_a_reader_s_new_name() {
    let mut bench = Bench::default();
    let magus = bench.add("Aelia", 1, Magus::default());
    let readers = vec![Reader { person: Person::of(&bench.holdings[0]), knowledge: BOTH }];
    let text = bench.add("Flame", 1, LabText { readers, ..LabText::default() });
    bench.holding(magus).name = "Aelia the Grey".into();
    assert!(card(&bench, text).report("").lines.contains(&"Learned by Aelia the Grey".into()));
}

#[test]
fn every_card_opens_plans_that_pick_it_and_quote() {
    let mut bench = Bench::default();
    bench.add("Aelia", 1, Magus { theory: 30, ..Magus::default() });
    bench.add("Wand", 1, wand(&["Dart"], &[]));
    for &kind in Kind::VARIANTS {
        bench.add("Text", 1, LabText { kind, ..LabText::default() });
    }
    let mut opened = Vec::new();
    for holding in &bench.holdings {
        let actions = card(&bench, holding.id).actions;
        opened.push(actions.len());
        for action in actions {
            let present::Effect::Open(plan) = action.effect else { panic!("{}", action.label) };
            let proposal = Proposal::new(*plan);
            assert_eq!(proposal.picks(), [holding.id]);
            assert!(bench.with_stocks(|stocks| proposal.quote_in(stocks)).is_ok());
        }
    }
    assert_eq!(opened, [3, 1, 2, 3, 3, 2]);
}

#[test]
fn the_fullest_cards_fit_in_a_report_with_nothing_cut() {
    let (name, note) = ("n".repeat(LONGEST_NAME), "q".repeat(LONGEST_NOTE));
    let notes = vec![note.clone(); MOST_NOTES];
    let vessel = Vessel { shape: name.clone(), material: name.clone(), powers: notes.clone() };
    let effect = Effect { vessel: vessel.clone(), quirks: notes.clone(), ..Effect::default() };
    let readers = vec![Reader { person: Person::named(&name), knowledge: BOTH }; MOST_READERS];
    let mut bench = Bench::default();
    let text = bench.add("Text", 1, LabText { kind: Kind::Power, effect, readers });
    bench.add("Wand", 1, Item { vessel, quirks: notes.clone(), ..Default::default() });
    bench.add("Salve", 1, Doses { effect: note, quirks: notes, ..Default::default() });
    for holding in &bench.holdings {
        assert_eq!(card(&bench, holding.id).report("Full").out_of_bounds(), []);
    }
    let lines = card(&bench, text).report("Full").lines.concat();
    assert_eq!(lines.matches(&name).count(), 2 * MOST_READERS + 2);
}

#[test]
fn a_text_s_modifiers_keep_its_level_in_bounds() {
    let refused = |modifiers| {
        let effect = Effect { summed: true, modifiers, ..Effect::default() };
        let found = LabText { effect, ..LabText::default() }.out_of_bounds();
        found.into_iter().map(|it| it.field).collect::<Vec<_>>()
    };
    assert_eq!([refused(-19), refused(-20)], [vec![], vec![MODIFIERS.into()]]);
}
