//! The item planner: the price list, the best plan, deadlines and pins.

use enchantry_rules::System;
use enchantry_rules::base::{Plan as _, Searching};
use enchantry_rules::gurps::Critical;

use super::*;

fn best(plan: &ItemPlan) -> Costed {
    answer(plan).best.unwrap()
}

#[test]
fn the_price_list_comes_out_within_its_rounding() {
    let examples = (System::Rapid.calculators()[1].examples)();
    let example = |title| {
        let plan = &examples.iter().find(|it| it.title == title).unwrap().plan;
        answer(item_of(plan)).hand.estimate
    };
    let weekly = |wanted| {
        let mut plan = item(0, 15, Methods::ALONE, wanted);
        plan.mend_stages();
        answer(&plan).hand.estimate
    };
    let close = |ours: f64, printed: f64| {
        assert!((ours / printed - 1.0).abs() < 0.006, "{ours}, {printed}");
    };
    let weapons = [
        (example("Accuracy +1"), 1.16, 870.0),
        (weekly(&[("Shatterproof", 1)]), 1.27, 1_525.0),
        (weekly(&[("Accuracy", 1), ("Puissance", 1)]), 1.35, 1_880.0),
        (weekly(&[("Shatterproof", 1), ("Accuracy", 1)]), 1.47, 2_640.0),
        (example("Shatterproof +1/+1"), 1.71, 3_935.0),
        (example("Shatterproof +1/+2"), 2.17, 9_760.0),
        (example("Shatterproof +2/+2"), 2.76, 17_160.0),
        (example("Flaming +2/+2"), 3.51, 28_320.0),
        (example("Icy +2/+2"), 3.51, 28_320.0 + 5_265.0),
    ];
    for (estimate, multiplier, surcharge) in weapons {
        close(estimate.multiplier, multiplier);
        close(estimate.surcharge, surcharge);
    }
    close(example("Plain staff").price, 63.0);
    close(example("Fireball staff").price, 4_770.0);
    close(example("Fireball staff, Power 1").price, 8_500.0);
    close(example("Fireball staff, Power 2").price, 12_800.0);
}

#[test]
fn worked_cases_give_their_best_prices() {
    let armour = [("Fortify", 3), ("Deflect", 2), ("Lighten", 2)];
    let staff = [("Staff", 1), ("Fireball", 1), ("Power", 2)];
    let hurried = item(2_400, 18, Methods { circle: true, ..Methods::ALONE }, &FLAMING);
    let cases = [
        (item(2_400, 15, Methods::ALONE, &FLAMING), 35_614.74),
        (ItemPlan { deadline: Some(60), ..hurried }, 34_074.62),
        (item(3_000, 16, Methods::ALL, &armour), 15_386.75),
        (item(30, 15, Methods { quick: true, ..Methods::ALONE }, &staff), 11_908.31),
    ];
    for (plan, price) in cases {
        assert_close(best(&plan).estimate.price, price);
    }
}

#[test]
fn a_deadline_that_no_plan_meets_is_refused_with_the_shortest_time() {
    let plan = ItemPlan { deadline: Some(157), ..item(2_400, 15, Methods::ALONE, &FLAMING) };
    assert_eq!(refusal(&plan), Problems::of([DEADLINE.into()], Fault::Deadline { shortest: 158 }));
    let mut proposal = Proposal::new(plan);
    take_fix(&mut proposal, DEADLINE, 0);
    assert_eq!(best(item_of(&proposal.plan)).estimate.effort.days, 158);
}

#[test]
fn with_double_work_a_deadline_is_met_for_certain() {
    let bench =
        Bench::under(RapidRules { critical: Critical::DoubleWork, ..RapidRules::default() });
    let plan = |days| ItemPlan {
        deadline: Some(days),
        ..item(0, 15, Methods::ALONE, &[("Slow Fall", 1)])
    };
    let effort = |days| bench.answer(&plan(days)).unwrap().best.unwrap().estimate.effort;
    // Weekly work takes 96 days on average, but 100 if no critical falls.
    assert_eq!((effort(100).days, effort(100).most_days, effort(99).most_days), (96, 100, 50));
    assert!(bench.answer(&plan(49)).unwrap_err().names(DEADLINE));
    let by_hand = ItemPlan { stages: vec![stage(0, 1, Method::Weekly)], ..plan(99) };
    assert_eq!(bench.answer(&by_hand).unwrap().late, Some(1));
}

#[test]
fn own_crews_and_low_skill_join_the_search() {
    let mut plan = item(0, 15, Methods::NONE, &[("Shatterproof", 1)]);
    assert!(refusal(&plan).names(ALONE) && refusal(&plan).names(WANTED.row(0).join(SPELL)));
    plan.workshop.crews.push(Crew::new(18, 2));
    assert!(matches!(best(&plan).stages[0].way, Way { team: Team::Own(0), hurry: 1, .. }));

    let mut novice = Proposal::new(item(0, 13, Methods::ALONE, &[("Shatterproof", 1)]));
    take_fix(&mut novice, SKILL, 0);
    let bench = Bench::under(novice.house.gurps.rapid.clone());
    assert_eq!(bench.answer(item_of(&novice.plan)).unwrap().followed().stages[0].way.hurry, -2);
}

#[test]
fn choosing_a_point_of_the_frontier_gives_that_plan() {
    let plan = item(2_400, 16, Methods::ALL, &FLAMING[..3]);
    let (points, quote) =
        (answer(&plan).frontier.plans, Proposal::new(plan.clone()).quote().unwrap());
    assert!(points.len() > 5);
    for (point, row) in points.iter().zip(&table(&quote, "on the frontier").rows).step_by(5) {
        let mut chosen = Proposal::new(plan.clone());
        press(&mut chosen, row.action.as_ref().unwrap());
        let estimate = best(item_of(&chosen.plan)).estimate;
        assert_eq!(estimate.effort.days, i64::from(point.days));
        assert_close(estimate.price, point.price);
    }
}

#[test]
fn a_large_item_is_searched_in_slices_and_its_pin_opens_at_once() {
    let plan = item(500, 15, Methods::ALONE, &[("Haste", 16)]);
    let begin = |plan: &ItemPlan| plan.begin(&House::default(), Stock::default()).unwrap();
    let Searching::Begun(mut search) = begin(&plan) else { panic!("there is no search") };
    assert_eq!((search.answer().searched, search.answer().best), (Searched::Running, None));
    while !search.advance() {}
    assert_eq!(search.answer(), answer(&plan));

    let pinned = plan.pinned(&search.answer()).unwrap();
    let Searching::Done(opened) = begin(&pinned) else { panic!("it is searched again") };
    assert_eq!((opened.searched, opened.best), (Searched::Pinned, search.answer().best));
    for edit in
        [Edit::text(OBJECT_PRICE, 1), Edit::tick(enchantry_rules::gurps::fields::HALF_RATE, true)]
    {
        assert_eq!(item_of(&typed(pinned.clone(), &[edit]).plan).pinned, []);
    }
}

#[test]
fn a_pin_that_does_not_fit_its_item_is_dropped() {
    let plan = item(2_400, 15, Methods::ALONE, &FLAMING);
    for misfit in [stage(0, 1, Method::Weekly), stage(0, 2, Method::Weekly)] {
        assert_close(
            best(&ItemPlan { pinned: vec![misfit], ..plan.clone() }).estimate.price,
            35_614.74,
        );
    }
    assert!(
        Bench::default()
            .answer(&ItemPlan { pinned: vec![stage(9, 1, Method::Weekly)], ..plan })
            .is_err()
    );
}

#[test]
fn past_16_steps_only_planning_by_hand_is_offered() {
    let found = answer(&item(500, 15, Methods::ALONE, &[("Haste", 17)]));
    assert_eq!((found.searched, found.best), (Searched::TooManySteps, None));
    assert_eq!(found.hand.order.tasks[0].energy, 17 * 250);
}

#[test]
fn an_item_with_no_enchantments_has_a_price_but_no_project() {
    let plan = item(80, 15, Methods::ALONE, &[]);
    assert_eq!(best(&plan).estimate.price, 80.0);
    let ready = base::Project::ready(&Bench::default().project(&plan.into()));
    assert_eq!(ready, Err(Problems::of([], Fault::NoWork)));
}
