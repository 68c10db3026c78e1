//! Rating a creature, and harvesting it.

use enchantry_rules::base::{Dice, Id, Money, Project as _};
use enchantry_rules::gurps::fields::{HP, IQ};
use enchantry_rules::gurps::focus::fields::{ORGAN, SAVED_CREATURE};
use enchantry_rules::gurps::focus::{Creature, Event, Move, Plan, Rating};
use enchantry_rules::gurps::{Advantage, Asset, Beast, Focus};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{Edit, Effect, Stated};
use enchantry_rules::systems::Stocks;

use super::{Bench, Stop, answer, offered, quote};
use crate::support::{entropy, typed};

fn beast([iq, ht, hp]: [i32; 3], magical: bool, automaton: bool) -> Beast {
    Beast { iq, ht, hp, magical, automaton, advantages: Vec::new() }
}

fn cloaker() -> Creature {
    let advantages = vec![Advantage::new("Flight", 40), Advantage::new("Terror", 30)];
    Creature::new("Cloaker", Beast { advantages, ..beast([10, 12, 18], true, false) })
}

fn special(rating: &Rating) -> Vec<(usize, i64)> {
    rating.special.iter().map(|(index, organ)| (*index, organ.focus.holds(true))).collect()
}

fn keep(name: &str, organ: usize, affinities: &str) -> Move {
    Move::Keep { name: name.into(), organ, affinities: affinities.into() }
}

#[test]
fn the_grizzly_and_the_cloaker_are_examples() {
    let examples = (enchantry_rules::Plan::from(cloaker()).kind().examples)();
    assert_eq!(examples[0].plan, cloaker().into());
    let rating = answer(&cloaker()).unwrap();
    assert_eq!((rating.plain.focus.capacity, special(&rating)), (1800, vec![(0, 2200), (1, 2100)]));
    let grizzly = quote(examples[1].plan.clone());
    assert_eq!([grizzly.value("Capacity"), grizzly.value("No foci")], [Some("52"), Some("50.0%")]);
}

#[test]
fn an_advantage_goes_by_its_name_away_from_the_form() {
    let figure = &quote(cloaker()).figures[1];
    assert_eq!(figure.label, "Advantage 1 capacity");
    assert_eq!(Stated::from(figure), Stated { label: "Flight".into(), value: "2,200".into() });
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
    let mut plan = cloaker();
    (plan.beast.iq, plan.beast.advantages[0].mundane) = (0, true);
    let rating = answer(&plan).unwrap();
    assert_eq!((rating.plain.focus.capacity, special(&rating)), (0, vec![(1, 300)]));
}

#[test]
fn blank_and_negative_numbers_are_refused_together() {
    let edits = [Edit::text(IQ, ""), Edit::text(HP, -3)];
    let complaints = typed(Proposal::new(cloaker()), Stocks::default(), &edits).unwrap_err();
    assert!(complaints[0].names(IQ) && complaints[1].names(HP));
}

#[test]
fn beast_parts_have_no_price_until_the_campaign_sets_one() {
    let mut proposal = Proposal::new(cloaker());
    let price = |it: &Proposal| it.quote().unwrap().get("price").map(|price| price.brief());
    assert_eq!(price(&proposal), None);
    proposal.house.gurps.focus.beast = Some(Money(50));
    assert_eq!(price(&proposal).unwrap(), "$900");
    proposal.house.gurps.focus.priceless = true;
    assert_eq!(price(&proposal).unwrap(), "Priceless");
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
    let creature = Creature { carcasses: 2, ..cloaker() };
    let (plan, mut ways) = (Plan::Creature(creature.clone()), [0.0; 9]);
    for faces in (1..=6).flat_map(|first| (1..=6).map(move |second| [first, second])) {
        let mut bench = Bench::default();
        for face in faces {
            bench.play(&plan, Move::RollYield, &[face]).unwrap();
            while bench.play(&plan, keep("Organ", 0, ""), &[]).is_ok() {}
        }
        assert!(!bench.project(&plan).standing().open);
        ways[bench.holdings.len()] += 1.0;
    }
    let harvest = answer(&creature).unwrap().harvest;
    assert_eq!(Vec::from_iter(harvest.exactly.iter().map(|it| (it * 36.0).round())), ways);
    assert!((harvest.mean - 20.0 / 6.0).abs() < 1e-12);
    assert!((harvest.at_least[1] - 32.0 / 36.0).abs() < 1e-12);
}

#[test]
fn named_organs_go_into_stock_with_one_advantage_each() {
    let (plan, mut bench) = (Plan::Creature(cloaker()), Bench::default());
    bench.play(&plan, Move::RollYield, &[5]).unwrap();
    assert_eq!(bench.status(&plan), "3 foci to name");
    assert_eq!(bench.play(&plan, keep("Lift sac", 3, ""), &[]), Err(Stop::NotOpen));
    let blank = bench.play(&plan, keep("", 0, ""), &[]);
    assert!(matches!(blank, Err(Stop::Refused(problems)) if problems.names(ORGAN)));

    bench.play(&plan, keep("Lift sac", 1, "air"), &[]).unwrap();
    let offer = bench.work(&plan, |work| work.prompts(&Default::default())[0].offers[0].clone());
    bench.play(&plan, offer.chosen.try_into().unwrap(), &[]).unwrap();
    bench.play(&plan, Move::LeaveRest, &[]).unwrap();
    assert_eq!(bench.foci(), [("Lift sac", 1800, 2200), ("Cloaker organ 2", 1800, 1800)]);
    assert_eq!(bench.stock().get::<Focus>(Id(1)).unwrap().affinities, "air");
    assert_eq!(bench.status(&plan), "Harvested: 2 foci");
    assert!(bench.work(&plan, |work| work.prompts(&Default::default()).is_empty()));
}

#[test]
fn the_yield_can_be_rolled_by_the_app_but_not_mistyped() {
    let (plan, mut bench) = (Plan::Creature(cloaker()), Bench::default());
    assert!(matches!(bench.play(&plan, Move::RollYield, &[7]), Err(Stop::BadRoll(_))));
    bench.play_with(&plan, Move::RollYield, Dice::new(&[], Some(&entropy(1)))).unwrap();
    assert_eq!(bench.log[0].event, Event::Harvested { foci: (bench.log[0].dice[0] - 2).max(0) });
}

#[test]
fn a_kept_creature_is_read_as_it_is_now() {
    let Some(Effect::Keep { name, asset, .. }) = offered(&quote(cloaker()), "Keep this creature")
    else {
        panic!("it can be kept")
    };
    assert_eq!(*asset, Asset::from(cloaker().beast).into());
    let mut bench = Bench::default();
    let id = bench.add(&name, 1, cloaker().beast);
    let picked = Creature { pick: bench.pick(id), ..cloaker() };
    let typed = bench.typed(Creature::default(), &[Edit::pick(SAVED_CREATURE, id)]);
    assert_eq!(typed, Plan::Creature(picked.clone()));
    assert_eq!(bench.card(id).actions[0].effect, Effect::Open(Box::new(picked.clone().into())));

    bench.holding(id).get_mut::<Beast>().unwrap().hp = 20;
    assert_eq!(bench.answer(&picked).unwrap().plain.focus.capacity, 2000);
    assert!(answer(&picked).unwrap_err().names(SAVED_CREATURE));
}
