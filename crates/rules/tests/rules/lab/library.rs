//! Lab texts: written, copied, learned and followed.

use enchantry_rules::kit::{self, Id, Proposal, form};
use enchantry_rules::lab::*;

use super::{filled, flame, refusal};
use crate::support::{Bench, quote_typed};

const AELIA: Option<Id> = Some(Id(0));
const BERTRAND: Option<Id> = Some(Id(1));
const WAND: Option<Id> = Some(Id(2));
const TEXT: Option<Id> = Some(Id(4));
const PICKS: [(&str, &str); 3] = [("Lab text", "4"), ("Magus", "1"), ("Item", "3")];

/// Two magi and two like wands. Aelia has put a flame into the first, and it came out green.
fn covenant() -> Bench {
    let mut bench = Bench::default();
    bench.add("Aelia", 1, Magus::default());
    bench.add("Bertrand", 1, Magus { theory: 25, ..Magus::default() });
    let powers = vec!["Ward".into()];
    let wand = Item { shape: "wand".into(), material: "oak".into(), powers, quirks: vec![] };
    bench.add("First wand", 1, wand.clone());
    bench.add("Second wand", 1, wand);
    let setup = Setup { magus: AELIA, item: WAND, ..flame(45, 25) };
    let plan = Invention { power: true, ritual: false, setup };
    bench.play(&plan, ("Experiment", &[], &[7, 5])).unwrap();
    bench.play(&plan, ("Keep the note", &[("Note on roll 1", "It burns green")], &[])).unwrap();
    bench.play(&plan, ("End the season", &[], &[])).unwrap();
    bench
}

fn text(bench: &Bench) -> &LabText {
    bench.stock().get(TEXT).unwrap()
}

/// Starts a new project and plays its first season.
fn season(bench: &mut Bench, proposal: &Proposal, deed: &str) -> Result<(), kit::Stop> {
    bench.log.clear();
    bench.play(proposal.plan.procedure().work().unwrap(), (deed, &[], &[]))
}

fn copy_for_bertrand(bench: &mut Bench) {
    let copying = filled(Copying::default(), bench, &[PICKS[0], ("Recipient 1 magus", "1")]);
    season(bench, &copying, "Copy for a season").unwrap();
}

fn teach_bertrand(bench: &mut Bench) {
    copy_for_bertrand(bench);
    let learning = filled(Learning::default(), bench, &PICKS);
    season(bench, &learning, "Work the season").unwrap();
}

#[test]
fn inventing_writes_a_text_that_the_inventor_has_learned_and_holds() {
    let bench = covenant();
    let text = text(&bench);
    assert_eq!([text.known_to(AELIA), text.known_to(BERTRAND)], [(true, true), (false, false)]);
    assert_eq!(text.effect.item.powers, ["Ward"]);
    assert_eq!(text.effect.quirks, ["Minor problem: It burns green"]);
    assert_eq!(bench.stock().get::<Item>(WAND).unwrap().powers.len(), 2);
    for mut holding in bench.holdings {
        assert_eq!(form::check(&mut holding), []);
    }
}

#[test]
fn a_copy_is_not_learning_and_learning_needs_a_copy() {
    let mut bench = covenant();
    let early = filled(Learning::default(), &bench, &PICKS);
    assert!(early.quote().unwrap_err()[0].names("Holds a copy"));
    assert!(refusal(season(&mut bench, &early, "Work the season")).contains("holds no copy"));
    copy_for_bertrand(&mut bench);
    assert_eq!(text(&bench).known_to(BERTRAND), (false, true));
    let unlearned = filled(Reproduction::default(), &bench, &PICKS);
    assert!(unlearned.quote().unwrap_err()[0].names("Learned lab text"));
    assert!(refusal(season(&mut bench, &unlearned, "Work the season")).contains("not learned"));
}

#[test]
fn a_second_magus_reproduces_the_power_with_its_quirks() {
    let mut bench = covenant();
    teach_bertrand(&mut bench);
    let again = filled(Reproduction::default(), &bench, &PICKS);
    assert_eq!(again.quote().unwrap().value("Done in one season"), Some("100.0%"));
    season(&mut bench, &again, "Work the season").unwrap();
    assert_eq!(bench.holdings[3].asset, bench.holdings[2].asset);
    assert_eq!(bench.lab_newest::<Item>().1.quirks, ["Flame: Minor problem: It burns green"]);
    assert_eq!(bench.holdings.len(), 5);
    // The wand now holds a power that the text's did not.
    assert!(refusal(season(&mut bench, &again, "Work the season")).contains("lacks: Flame"));
}

#[test]
fn a_lost_copy_or_text_stops_the_work() {
    let mut bench = covenant();
    teach_bertrand(&mut bench);
    let again = filled(Reproduction::default(), &bench, &PICKS);
    bench.holdings[4].get_mut::<LabText>().unwrap().readers[1].copy = false;
    assert!(refusal(season(&mut bench, &again, "Work the season")).contains("holds no copy"));
    bench.holdings.pop();
    assert!(refusal(season(&mut bench, &again, "Work the season")).contains("no longer"));
}

#[test]
fn a_potion_from_a_text_writes_no_second_text() {
    let mut bench = Bench::default();
    let effect =
        enchantry_rules::lab::Effect { quirks: vec!["Bitter".into()], ..flame(0, 25).effect };
    bench.add("Draught", 1, LabText { kind: Kind::Potion, effect, readers: vec![] });
    let brew = filled(Potion::default(), &bench, &[("Lab text", "0")]);
    season(&mut bench, &brew, "Work the season").unwrap();
    let (pile, doses) = bench.lab_newest::<Doses>();
    assert_eq!((pile.count, &*doses.quirks[0], bench.holdings.len()), (6, "Bitter", 2));
}

#[test]
fn a_text_s_card_opens_plans_that_quote() {
    let bench = covenant();
    let holding = &bench.holdings[4];
    let card = holding.asset.held().card(holding, &bench.house);
    assert!(card.facts.contains(&"Learned by Aelia".into()));
    assert_eq!(card.actions.len(), 3);
    for action in card.actions {
        let kit::Effect::Open(plan) = action.effect else { panic!("{}", action.label) };
        assert!(Proposal::new(plan).quote().is_ok());
    }
}

#[test]
fn copies_are_made_at_the_storyguide_s_pace() {
    let plan = Copying { recipients: vec![Recipient::default(); 3], pace: 2, ..Copying::default() };
    assert_eq!(quote_typed(plan.clone(), &[]).unwrap().value("Seasons"), Some("2"));
    let mut bench = Bench::default();
    for made in ["2", "3"] {
        bench.play(&plan, ("Copy for a season", &[], &[])).unwrap();
        assert_eq!(bench.lab_figure(&plan, "Copies made"), made);
    }
    assert!(bench.play(&plan, ("Copy for a season", &[], &[])).is_err());
    assert!(quote_typed(Copying::default(), &[("Remove recipient 1", "")]).is_err());
}
