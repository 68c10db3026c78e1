//! Every method side by side, and Powerstones.

use enchantry_rules::gurps::Edition;

use super::*;

fn comparison(energy: i32, object: i64) -> Comparison {
    Comparison { energy, object: Money::dollars(object), ..Comparison::default() }
}

/// In whole dollars and work days.
fn offer(bench: &Bench, plan: &Comparison, method: Method) -> Option<(f64, i64)> {
    let offers = bench.answer(plan).unwrap().offers;
    let outlook = offers.iter().find(|offer| offer.way.method == method)?.outlook;
    Some((outlook.price.round(), outlook.days))
}

#[test]
fn single_roll_methods_go_by_list_prices() {
    let (bench, plan) = (Bench::default(), comparison(100, 106));
    let offers = [Method::Quick, Method::Slow, Method::Focus].map(|it| offer(&bench, &plan, it));
    assert_eq!(offers, [(216.0, 1), (2_733.0, 100), (1_160.0, 3)].map(Some));
    assert_eq!((answer(&plan).offers.len(), answer(&plan).cheapest.way.method), (9, Method::Quick));
    assert_eq!(offer(&bench, &comparison(101, 0), Method::Quick), None);
}

#[test]
fn house_rules_change_the_list_prices() {
    let mut bench = Bench::under(RapidRules { edition: Edition::Fourth, ..RapidRules::default() });
    assert!(offer(&bench, &comparison(60, 0), Method::Quick).is_some());
    assert!(offer(&bench, &comparison(61, 0), Method::Quick).is_none());
    let mut plan = comparison(206, 0);
    plan.workshop.slow_mages = Some(4);
    assert_eq!(offer(&bench, &plan, Method::Slow), Some((7_128.0, 52)));

    (bench.house.rapid.edition, bench.house.rapid.own_prices.quick_limit) = (Edition::Own, 300);
    assert_eq!(offer(&bench, &plan, Method::Quick), Some((216.0, 1)));
    bench.house.focus.priceless = true;
    assert_eq!(offer(&bench, &plan, Method::Focus), None);
}

#[test]
fn the_cheapest_method_changes_exactly_at_each_break_even_point() {
    for dollars in [0, 500, 20_000] {
        let changes = answer(&comparison(1000, dollars)).break_evens;
        let cheapest = |energy| answer(&comparison(energy, dollars)).cheapest.way;
        assert!(changes.len() >= 3);
        for pair in changes.windows(2) {
            assert_eq!(
                [pair[1].energy - 1, pair[1].energy].map(cheapest),
                [pair[0].way, pair[1].way]
            );
        }
    }
}

#[test]
fn break_even_points_are_near_the_sources_rules_of_thumb() {
    let mut plan = Comparison::default();
    plan.workshop.allowed = Methods { slow: true, ..Methods::ALONE };
    let starts = |half_rate, method| {
        let bench = Bench::under(RapidRules { half_rate, ..RapidRules::default() });
        let changes = bench.answer(&plan).unwrap().break_evens;
        changes.iter().rfind(|change| change.way.method == method).unwrap().energy
    };
    assert!((150..250).contains(&starts(false, Method::Weekly)));
    assert!((1_500..1_900).contains(&starts(false, Method::Monthly)));
    assert!((5_000..6_500).contains(&starts(false, Method::Slow)));
    assert!((1_400..1_800).contains(&starts(true, Method::Slow)));
}

#[test]
fn a_comparison_with_no_able_method_is_refused() {
    let mut plan = Comparison::default();
    plan.workshop.allowed = Methods { quick: true, ..Methods::NONE };
    assert!(refusal(&plan).names(ENERGY) && refusal(&plan).names(FOCUS));
}

#[test]
fn the_cheapest_rapid_way_opens_as_a_job_of_the_same_price() {
    let compared = answer(&comparison(1000, 2000));
    assert_close(answer(&compared.job.unwrap()).estimate.price, compared.cheapest.outlook.price);
}

#[test]
fn a_powerstone_takes_one_roll_for_each_point() {
    let sum = answer(&Powerstone { flawed_sell: false, ..Powerstone::default() }).estimate;
    assert_eq!((sum.effort.rolls, sum.attempt), (10, 1600.0));
    assert_close(sum.price, 1600.0 / (206.0_f64 / 216.0).powi(10));
}

#[test]
fn half_rate_neither_changes_a_powerstone_nor_is_listed_with_it() {
    let mut bench = Bench::under(RapidRules { half_rate: true, ..RapidRules::default() });
    let stone = Powerstone { stone: Some(Money::ZERO), ..Powerstone::default() };
    assert_eq!(bench.answer(&stone).unwrap().estimate.attempt, 200.0);
    assert_eq!(bench.proposal(stone.clone()).quote(), Proposal::new(stone.clone()).quote());

    (bench.house.rapid.edition, bench.house.rapid.own_prices.quick) = (Edition::Own, Money(200));
    let quote = bench.proposal(stone).quote().unwrap();
    assert_eq!((quote.value("Attempt cost"), quote.house_rules.len()), (Some("$400"), 2));
}
