//! Totals and levels from their parts, and forms that read a campaign.

use enchantry_rules::base::Id;
use enchantry_rules::kit::Proposal;
use enchantry_rules::lab::fields::*;
use enchantry_rules::lab::*;
use enchantry_rules::present::form::Button;
use enchantry_rules::present::{self, Edit, Input};
use strum::VariantArray;

use super::{Bench, answer, estimate, faults, flame, power, spell};

fn setup_of(proposal: &Proposal) -> &Setup {
    match &proposal.plan {
        enchantry_rules::Plan::Lab(Plan::Invention(plan)) => &plan.setup,
        enchantry_rules::Plan::Lab(
            Plan::Potion(Potion(setup)) | Plan::Longevity(Longevity(setup)),
        ) => setup,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_total_is_summed_from_its_parts_and_can_be_overwritten() {
    let scores = Part::VARIANTS.iter().zip([10, 8, -1, 4, 3, 2, 5, 6, 7, -2]);
    let mut edits = vec![Edit::tick(SUM_TOTAL, true)];
    edits.extend(scores.map(|(part, score)| Edit::text(part.field(), score)));
    let total = |edits: &[Edit]| {
        setup_of(&Bench::default().typed(Invention::default(), edits)).total.value()
    };
    assert_eq!(total(&edits), 42);
    edits.push(Edit::tick(SUM_TOTAL, false));
    assert_eq!(total(&edits), 42);
    edits.push(Edit::text(TOTAL, 45));
    assert_eq!(total(&edits), 45);
}

#[test]
fn uses_a_day_and_modifiers_add_to_the_level() {
    let with = |uses, modifiers| {
        Setup::new(30, Effect { summed: true, uses, modifiers, ..Effect::default() })
    };
    for (&uses, level) in Uses::VARIANTS.iter().zip([23, 24, 25, 26, 27, 28, 29, 33]) {
        assert_eq!(estimate(power(with(uses, 3))).level, level);
        assert_eq!(estimate(spell(with(uses, 3))).level, 23);
    }
    assert_eq!(estimate(power(with(Uses::One, -19))).level, 1);
    assert_eq!(faults(answer(&power(with(Uses::One, -20)))), [Fault::LevelOutOfRange]);
    let typed_over =
        Bench::default().typed(power(with(Uses::Six, 3)), &[Edit::tick(SUM_LEVEL, false)]);
    assert_eq!(setup_of(&typed_over).effect.level, 26);
}

#[test]
fn a_magus_s_scores_follow_the_arts_of_the_effect() {
    let mut magus = Magus { intelligence: 2, theory: 3, aura: 5, verditius: 6, ..Magus::default() };
    (magus.affinity, magus.affinity_art) = (2, Some(Art::Ignem));
    for (art, score) in [(Art::Creo, 10), (Art::Rego, 4), (Art::Ignem, 12), (Art::Terram, 1)] {
        magus.arts.set(art, score);
    }
    let mut bench = Bench::default();
    let id = bench.add("Aelia", 1, magus);
    let mut plan = Invention::default();
    plan.setup.pick_magus(bench.pick(id));
    assert_eq!(bench.answer(&plan).unwrap().total, 34);
    plan.activity = Activity::Power;
    assert_eq!(bench.answer(&plan).unwrap().total, 40);
    plan.setup.effect.requisite = Some(Art::Rego);
    assert_eq!(bench.answer(&plan).unwrap().total, 34);
    plan.setup.effect.form = Art::Terram;
    assert_eq!(bench.answer(&plan).unwrap().total, 21);
    bench.holding(id).get_mut::<Magus>().unwrap().aura = 0;
    assert_eq!(bench.answer(&plan).unwrap().total, 16);

    let typed_over = bench.typed(plan, &[Edit::tick(SUM_TOTAL, false), Edit::text(TOTAL, 45)]);
    assert_eq!(setup_of(&typed_over).total.value(), 45);
}

#[test]
fn only_vim_or_an_art_of_the_total_is_offered() {
    let mut bench = Bench::default();
    let piles = [Art::Vim, Art::Ignem, Art::Aquam].map(|art| bench.add("Vis", 9, Vis { art }));
    for (id, offered) in piles.into_iter().zip([(true, false), (true, true), (false, false)]) {
        let typed =
            bench.typed(power(flame(30, 20)), &[Edit::pick(VIS, id), Edit::pick(POWER_VIS, id)]);
        let setup = setup_of(&typed);
        assert_eq!((setup.vis.is_some(), setup.power_vis.is_some()), offered);
    }
}

#[test]
fn a_text_that_does_not_match_says_what_differs_and_can_be_matched() {
    let (bench, mut setup) = (Bench::default(), flame(40, 25));
    let powers = vec!["Ward".into(), "Light".into()];
    setup.effect.vessel = Vessel { shape: "wand".into(), material: "oak".into(), powers };
    let plan = Reproduction(Setup { recorded: Some(setup.effect.clone()), ..setup });
    let choose = |field: enchantry_rules::base::Field, at| Edit::new(field, Input::Choose(at));
    let in_text = enchantry_rules::base::Key::from(RECORDED).join(POWERS.row(1));
    for (edit, message) in [
        (
            Edit::text(EFFECT_NAME, "Frost"),
            "Effect name must match: the text has Flame, and this has Frost.",
        ),
        (choose(TECHNIQUE, 4), "Technique must match: the text has Creo, and this has Rego."),
        (choose(FORM, 1), "Form must match: the text has Ignem, and this has Aquam."),
        (choose(REQUISITE, 15), "Requisite must match: the text has None, and this has Vim."),
        (Edit::text(LEVEL, 24), "Level must match: the text has 25, and this has 24."),
        (Edit::choose(USES, Uses::Two), "Uses a day must match: the text has 1, and this has 2."),
        (
            Edit::text(OPTIONS, "slow"),
            "Options must match: the text has nothing, and this has slow.",
        ),
        (
            Edit::text(SHAPE, "staff"),
            "Item shape must match: the text has wand, and this has staff.",
        ),
        (
            Edit::text(MATERIAL, "ash"),
            "Item material must match: the text has oak, and this has ash.",
        ),
        (
            Edit::press(Button::Remove.key(POWERS.row(0))),
            "The text's item has a power that this one lacks: Ward.",
        ),
        (
            Edit::press(Button::Remove.key(in_text)),
            "This item has a power that the text's lacks: Light.",
        ),
    ] {
        let complaints =
            bench.typed(plan.clone(), std::slice::from_ref(&edit)).quote().unwrap_err();
        assert_eq!(complaints.to_string(), message);
        for fix in &complaints[0].actions {
            let present::Effect::Edit(fix) = &fix.effect else { panic!("{fix:?}") };
            assert!(bench.typed(plan.clone(), &[edit.clone(), fix[0].clone()]).quote().is_ok());
        }
    }
    let mut same = plan;
    same.0.effect.vessel.shape = "Wand".into();
    same.0.effect.vessel.powers = vec!["light".into(), "Ward".into()];
    assert!(answer(&same).is_ok());
}

/// A magus whose every total is 21, and a text of some kind that he has nothing of.
fn library(kind: Kind, level: i32) -> (Bench, Id, Id) {
    let mut bench = Bench::default();
    let magus = bench.add("Bertrand", 1, Magus { theory: 21, ..Magus::default() });
    let effect = Effect { level, quirks: vec!["Bitter".into()], ..Effect::default() };
    let text = bench.add("Formula", 1, LabText { kind, effect, readers: Vec::new() });
    (bench, magus, text)
}

#[test]
fn longevity_has_one_answer_in_either_order_of_picking_and_needs_a_copy() {
    let (mut bench, magus, text) = library(Kind::Longevity, 5);
    let [by, from] = [Edit::pick(MAGUS, magus), Edit::pick(TEXT, text)];
    let one = bench.typed(Longevity::default(), &[by.clone(), from.clone()]);
    assert_eq!(one, bench.typed(Longevity::default(), &[from, by]));

    let plan = Longevity(setup_of(&one).clone());
    assert_eq!(faults(bench.answer(&plan)), [Fault::NoCopy { magus: Some("Bertrand".into()) }]);
    let recipients = vec![Person::named("Bertrand")];
    bench.start(Copying { recipients, text: bench.pick(text), ..Copying::default() }).unwrap();
    let estimate = bench.answer(&plan).unwrap();
    assert_eq!((estimate.doses, estimate.advice.total_for_text), (Some(4), Some(25)));

    bench.start(plan).unwrap();
    assert_eq!(bench.newest::<Doses>().1.quirks, ["Bitter"]);
    assert_eq!(bench.stock().all::<LabText>().count(), 1);
}

#[test]
fn a_plan_quotes_the_same_once_it_leaves_its_campaign() {
    let (bench, magus, text) = library(Kind::Potion, 20);
    let edits = [Edit::pick(MAGUS, magus), Edit::pick(TEXT, text), Edit::tick(WAIVE, true)];
    let proposal = bench.typed(Potion::default(), &edits);
    let quote = bench.with_stocks(|stocks| proposal.quote_in(stocks)).unwrap();
    assert_eq!(quote.value("Doses"), Some("4"));
    assert_eq!(proposal.detached().quote().unwrap().figures, quote.figures);
}

#[test]
fn unpicking_a_text_or_an_item_leaves_none_of_its_quirks_or_powers() {
    let (mut bench, _, text) = library(Kind::Potion, 20);
    let plain = bench.typed(Potion::default(), &[Edit::pick(TEXT, text), Edit::pick(TEXT, None)]);
    assert_eq!((setup_of(&plain).effect.quirks.len(), &setup_of(&plain).recorded), (0, &None));

    let vessel = Vessel { powers: vec!["Dart".into()], ..Vessel::default() };
    let wand = bench.add("Wand", 1, Item { vessel, ..Default::default() });
    let fresh =
        bench.typed(power(flame(50, 25)), &[Edit::pick(ITEM, wand), Edit::pick(ITEM, None)]);
    assert_eq!(setup_of(&fresh).effect.vessel, Vessel::default());
}

#[test]
fn a_text_that_has_become_another_kind_is_refused() {
    let (bench, _, text) = library(Kind::Spell, 20);
    let plan = Potion(Setup { text: bench.pick(text), waived: true, ..flame(30, 20) });
    let wrong = Fault::WrongText { text: "Formula".into(), kind: Kind::Spell };
    assert_eq!(faults(bench.answer(&plan)), [wrong]);
}
