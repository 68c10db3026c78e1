//! Rating a creature, and harvesting it.

use enchantry_rules::gurps::focus::{Advantage, Beast, Creature};
use enchantry_rules::kit::*;

use super::{card, fill, foci, offered, values};
use crate::support::{Bench, entropy, quote_typed};

fn beast([iq, ht, hp]: [i32; 3], magical: bool, automaton: bool) -> Beast {
    Beast { iq, ht, hp, magical, automaton, advantages: Vec::new() }
}

fn cloaker() -> Creature {
    let advantages = vec![Advantage::new("Flight", 40), Advantage::new("Terror", 30)];
    Creature::new("Cloaker", Beast { advantages, ..beast([10, 12, 18], true, false) })
}

#[test]
fn the_grizzly_and_the_cloaker_are_examples() {
    let examples = Creature::default().examples();
    let [cloaker, grizzly] = [0, 1].map(|at| quote_typed(examples[at].plan.clone(), &[]).unwrap());
    let labels = ["Capacity", "Advantage 1 capacity", "Advantage 2 capacity"];
    assert_eq!(values(&cloaker, labels), ["1,800", "2,200", "2,100"]);
    assert_eq!(values(&grizzly, ["Capacity", "No foci"]), ["52", "50.0%"]);
}

#[test]
fn capacity_takes_the_lower_or_the_higher() {
    for (numbers, magical, automaton, capacity) in [
        ([5, 12, 17], false, false, 60),
        ([6, 12, 17], false, false, 102),
        ([5, 12, 3], false, false, 15),
        ([6, 12, 3], false, false, 72),
        ([8, 14, 30], true, true, 1120),
        ([8, 14, 30], true, false, 2400),
        ([100, 1000, 1_000_000], true, false, 1_000_000_000),
    ] {
        assert_eq!(beast(numbers, magical, automaton).capacity(), capacity, "{numbers:?}");
    }
}

#[test]
fn an_advantage_counts_even_at_iq_zero_unless_it_is_mundane() {
    let typed = [("IQ", "0"), ("Advantage 1 special", "false"), ("Advantage 2 points", "25")];
    let quote = quote_typed(cloaker(), &typed).unwrap();
    assert_eq!(values(&quote, ["Capacity", "Advantage 2 capacity"]), ["0", "250"]);
    assert_eq!(quote.value("Advantage 1 capacity"), None);
}

#[test]
fn blank_and_negative_numbers_are_refused_together() {
    let problems = quote_typed(cloaker(), &[("IQ", ""), ("HP", "-3")]).unwrap_err();
    assert!(problems[0].names("IQ") && problems[1].names("HP"));
}

#[test]
fn beast_parts_have_no_price_until_the_campaign_sets_one() {
    let price = |typed| quote_typed(cloaker(), typed).unwrap().value("Price").map(String::from);
    assert_eq!(price(&[]), None);
    assert_eq!(price(&[("Beast part rate", "0.50")]).unwrap(), "$900");
    assert_eq!(price(&[("Foci are priceless", "true")]).unwrap(), "Priceless");
}

#[test]
fn the_yield_is_one_die_less_three_or_two() {
    let sixths = |magical| -> Vec<_> {
        beast([4, 4, 4], magical, false).yield_odds(1).iter().map(|it| (it * 6.0).round()).collect()
    };
    assert_eq!(sixths(false), [3.0, 1.0, 1.0, 1.0]);
    assert_eq!(sixths(true), [2.0, 1.0, 1.0, 1.0, 1.0]);
}

#[test]
fn playing_every_pair_of_dice_gives_the_quoted_yield() {
    let plan = Creature { carcasses: 2, ..cloaker() };
    let mut ways = [0.0; 9];
    for faces in (1..=6).flat_map(|first| (1..=6).map(move |second| [first, second])) {
        let mut bench = Bench::default();
        for face in faces {
            bench.play(&plan, ("Roll the yield", &[], &[face])).unwrap();
            while bench.play(&plan, ("Put in stock", &[], &[])).is_ok() {}
        }
        assert!(!plan.standing(&bench.run()).open);
        ways[bench.holdings.len()] += 1.0;
    }
    let quoted: Vec<_> = plan.beast.yield_odds(2).iter().map(|it| (it * 36.0).round()).collect();
    assert_eq!(quoted, ways);
}

#[test]
fn named_organs_go_into_stock_with_one_advantage_each() {
    let (plan, mut bench) = (cloaker(), Bench::default());
    bench.play(&plan, ("Roll the yield", &[], &[5])).unwrap();
    assert_eq!(plan.standing(&bench.run()).text, "3 foci to name");
    let sac = [("Organ", "Lift sac"), ("Advantage", "Flight"), ("Affinities", "air")];
    bench.play(&plan, ("Put in stock", &sac, &[])).unwrap();
    bench.play(&plan, ("Put in stock", &[], &[])).unwrap();
    bench.play(&plan, ("Leave the rest", &[], &[])).unwrap();
    assert_eq!(foci(&bench), [("Lift sac", 1800, 2200), ("Cloaker organ 2", 1800, 1800)]);
    assert_eq!(card(&bench, Id(0)).facts, ["1,800 energy, 2,200 for Flight", "Suits air"]);
    assert_eq!(plan.standing(&bench.run()).text, "Harvested: 2 foci");
    assert!(plan.prompts(&bench.run()).is_empty());
}

#[test]
fn the_yield_can_be_rolled_by_the_app_but_not_mistyped() {
    let (plan, mut bench) = (cloaker(), Bench::default());
    assert!(matches!(bench.play(&plan, ("Roll the yield", &[], &[7])), Err(Stop::BadRoll(_))));
    bench.play_with(&plan, ("Roll the yield", &[], &[]), Some(&mut entropy(1))).unwrap();
    assert_eq!(bench.log[0].work, i64::from(bench.log[0].dice[0] - 2).max(0));
}

#[test]
fn a_kept_creature_fills_the_form() {
    let quote = quote_typed(cloaker(), &[]).unwrap();
    let Some(Effect::Keep(name, asset)) = offered(&quote, "Keep this creature") else { panic!() };
    let (mut bench, mut plan) = (Bench::default(), Creature::default());
    let id = bench.add(&name, 1, asset);
    fill(&mut plan, &bench, &[("Saved creature", "0")]);
    assert_eq!(plan, Creature { link: Some(id), ..cloaker() });
    assert_eq!(card(&bench, id).actions[0].effect, Effect::Open(plan.into()));
}
