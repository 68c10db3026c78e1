//! Totals and levels from their parts, and forms filled from a campaign.

use enchantry_rules::kit::form::{self, Typed};
use enchantry_rules::kit::{self, Choice, Inputs};
use enchantry_rules::lab::*;

use super::{flame, power};
use crate::support::{Bench, edits, quote_typed};

fn fill(plan: &mut dyn Inputs, bench: &Bench, pairs: &[(&str, &str)]) {
    for edit in edits(pairs) {
        form::edit(plan, bench.stock(), &mut Typed::default(), &edit);
    }
}

#[test]
fn a_total_is_summed_from_its_parts_and_can_be_overwritten() {
    let (mut plan, bench) = (Invention::default(), Bench::default());
    let parts = [
        ("Sum the total from its parts", "true"),
        ("Technique score", "10"),
        ("Form score", "8"),
        ("Intelligence", "-1"),
        ("Magic Theory", "4"),
        ("Aura", "3"),
        ("Affinity", "2"),
        ("Verditius Magic", "5"),
        ("Form and Effect bonus", "6"),
        ("Assistants' bonus", "7"),
        ("Other bonus", "-2"),
    ];
    fill(&mut plan, &bench, &parts);
    assert_eq!(plan.job().total(), 42);
    fill(&mut plan, &bench, &[(parts[0].0, "false")]);
    assert_eq!(plan.setup.total.typed, 42);
    fill(&mut plan, &bench, &[("Lab Total", "45")]);
    assert_eq!(plan.job().total(), 45);
}

#[test]
fn uses_a_day_and_modifiers_add_to_the_level() {
    let mut plan = power(30, 20);
    let summed = [("Add modifiers to the level", "true"), ("Other modifiers", "3")];
    fill(&mut plan, &Bench::default(), &summed);
    for (uses, level) in Uses::LABELS.iter().zip([23, 24, 25, 26, 27, 28, 29, 33]) {
        fill(&mut plan, &Bench::default(), &[("Uses a day", uses)]);
        assert_eq!(plan.job().level(), level);
    }
    assert_eq!(Invention { power: false, ..plan.clone() }.job().level(), 23);
    assert!(
        quote_typed(plan, &[("Other modifiers", "-30")]).unwrap_err()[0].names("Other modifiers")
    );
}

#[test]
fn a_magus_s_scores_follow_the_arts_of_the_effect() {
    let mut arts = [0; 15];
    for (art, score) in [(Art::Creo, 10), (Art::Rego, 4), (Art::Ignem, 12), (Art::Terram, 1)] {
        arts[art.index()] = score;
    }
    let affinity_art = Some(Art::Ignem);
    let scores = Magus { arts, intelligence: 2, theory: 3, aura: 5, ..Magus::default() };
    let mut bench = Bench::default();
    bench.add("Aelia", 1, Magus { affinity: 2, affinity_art, verditius: 6, ..scores });
    let mut plan = Invention::default();
    for (field, text, total) in [
        ("Magus", "0", 34),
        ("Activity", "Instil a power", 40),
        ("Requisite", "Rego", 34),
        ("Form", "Terram", 21),
        ("Aura", "0", 16),
    ] {
        fill(&mut plan, &bench, &[(field, text)]);
        assert_eq!(plan.job().total(), total, "{field}");
    }
}

#[test]
fn only_vim_or_an_art_of_the_total_is_offered() {
    let mut bench = Bench::default();
    let piles = [Art::Vim, Art::Ignem, Art::Aquam].map(|art| bench.add("Vis", 9, Vis { art }));
    for (pile, experiment, cost) in [(0, true, false), (1, true, true), (2, false, false)] {
        let (mut plan, id) = (power(30, 20), piles[pile].0.to_string());
        fill(&mut plan, &bench, &[("Vis for experiments", &id), ("Vis for the power", &id)]);
        assert_eq!((plan.setup.vis.is_some(), plan.setup.power_vis.is_some()), (experiment, cost));
    }
}

#[test]
fn a_quote_keeps_within_the_vis_that_is_owned() {
    const BOLD: (&str, &str) = ("Vis for experiments", "0");
    const PAID: (&str, &str) = ("Vis for the power", "0");
    let mut bench = Bench::default();
    let pile = bench.add("Embers", 5, Vis { art: Art::Ignem });
    bench.reserved = vec![(pile, 1)];
    let refused = |level, pairs: &[_]| -> Vec<String> {
        let problems = form::replay(&mut power(30, level), bench.stock(), &edits(pairs)).problems;
        problems.into_iter().flat_map(|problem| problem.fields).collect()
    };
    assert!(refused(40, &[PAID]).is_empty());
    assert_eq!(refused(41, &[PAID]), [PAID.0, "Level"]);
    assert!(refused(41, &[PAID, ("Waive broken rules", "true")]).is_empty());
    assert!(refused(20, &[BOLD, ("Pawns of vis", "3")]).is_empty());
    assert!(refused(20, &[BOLD, PAID, ("Pawns of vis", "2")]).is_empty());
    assert_eq!(refused(20, &[BOLD, PAID, ("Pawns of vis", "3")]), [BOLD.0, "Pawns of vis"]);
    assert_eq!(refused(20, &[PAID, ("Form", "Aquam")]), [PAID.0]);
}

#[test]
fn a_text_that_does_not_match_says_what_differs() {
    let powers = vec!["Ward".into(), "Light".into()];
    let mut setup = flame(40, 25);
    setup.effect.item =
        Item { shape: "wand".into(), material: "oak".into(), powers, quirks: vec![] };
    let plan = Reproduction(Setup { recorded: Some(setup.effect.clone()), ..setup });
    for (field, text, message) in [
        ("Effect name", "Frost", "Effect name must match: the text has Flame, and this has Frost."),
        ("Technique", "Rego", "Technique must match: the text has Creo, and this has Rego."),
        ("Form", "Aquam", "Form must match: the text has Ignem, and this has Aquam."),
        ("Requisite", "Vim", "Requisite must match: the text has None, and this has Vim."),
        ("Level", "24", "Level must match: the text has 25, and this has 24."),
        ("Uses a day", "2", "Uses a day must match: the text has 1, and this has 2."),
        ("Options", "constant", "Options must match: the text has nothing, and this has constant."),
        ("Item shape", "staff", "Item shape must match: the text has wand, and this has staff."),
        ("Item material", "ash", "Item material must match: the text has oak, and this has ash."),
        ("Remove existing power 1", "", "The text's item has a power that this one lacks: Ward."),
        ("Remove text existing power 2", "", "This item has a power that the text's lacks: Light."),
    ] {
        let problems = quote_typed(plan.clone(), &[(field, text)]).unwrap_err();
        assert!(problems.len() == 1 && problems[0].message.starts_with(message), "{problems:?}");
        if let [fix, _waiver] = &problems[0].actions[..] {
            let kit::Effect::Edit(edits) = &fix.effect else { panic!("{fix:?}") };
            assert!(quote_typed(plan.clone(), &[(field, text), (field, &edits[0].text)]).is_ok());
        }
    }
    let same =
        [("Item shape", "Wand"), ("Existing power 1", "light"), ("Existing power 2", "Ward")];
    assert!(quote_typed(plan, &same).is_ok());
}

#[test]
fn a_plan_quotes_the_same_once_it_leaves_its_campaign() {
    let mut bench = Bench::default();
    bench.add("Aelia", 1, Magus { theory: 30, ..Magus::default() });
    bench.add("Salve", 1, LabText { kind: Kind::Potion, ..LabText::default() });
    let picks = [("Magus", "0"), ("Lab text", "1"), ("Waive broken rules", "true")];
    let mut proposal = super::filled(Potion::default(), &bench, &picks);
    let quote = proposal.quote().unwrap();
    assert_eq!(quote.value("Doses"), Some("6"));
    form::unlink(&mut proposal);
    assert_eq!(proposal.quote().unwrap(), quote);
}
