//! An enchantment at the table.

use enchantry_rules::gurps::focus::{Chosen, Enchanting, Focus, Item, MarkKind, State};
use enchantry_rules::kit::*;

use super::{card, foci, plain, refusal, values};
use crate::support::Bench;

const FEATHER: Id = Id(0);
const ITEM: Id = Id(1);

/// Slow Fall on a $50 object, through a feather in stock.
fn slow_fall() -> (Enchanting, Bench) {
    let mut bench = Bench::default();
    let link = Some(bench.add("Feather", 1, plain(1250)));
    let plan = Enchanting {
        spell: "Slow Fall".into(),
        energy: 1000,
        price: Money::dollars(50),
        ..Enchanting::filling(Chosen { link, name: "Feather".into(), focus: plain(1250) })
    };
    (plan, bench)
}

fn sit(bench: &mut Bench, plan: &Enchanting, energy: &str) -> Result<(), Stop> {
    bench.play(plan, ("Log sitting", &[("Energy this sitting", energy)], &[]))
}

fn finish(bench: &mut Bench, plan: &Enchanting, roll: i32) {
    bench.play(plan, ("Put in all the rest", &[], &[])).unwrap();
    bench.play(plan, ("Roll", &[], &[roll])).unwrap();
}

fn finished(roll: i32) -> (Enchanting, Bench) {
    let (plan, mut bench) = slow_fall();
    finish(&mut bench, &plan, roll);
    (plan, bench)
}

fn item(bench: &Bench) -> &Item {
    bench.holdings.iter().find_map(Holding::get).unwrap()
}

#[test]
fn energy_is_logged_sitting_by_sitting() {
    let (plan, mut bench) = slow_fall();
    let labels = ["Energy done", "Days worked", "Money spent"];
    bench.play(&plan, ("Log sitting", &[], &[])).unwrap();
    sit(&mut bench, &plan, "155").unwrap();
    assert_eq!(values(&plan.sheet(&bench.run()), labels), ["195", "2", "$440"]);
    assert!(matches!(sit(&mut bench, &plan, "806"), Err(Stop::Problems(_))));
    assert!(bench.play(&plan, ("Roll", &[], &[10])).is_err());
    finish(&mut bench, &plan, 10);
    assert_eq!(values(&plan.sheet(&bench.run()), labels), ["1,000", "23", "$2,050"]);
    assert_eq!(card(&bench, ITEM).facts[1], "Slow Fall: 1,000 energy, Power 15, bound to Feather");
    assert_eq!((item(&bench).state, plan.standing(&bench.run()).open), (State::Finished, false));
}

#[test]
fn the_focus_is_reserved_and_then_bound() {
    let (plan, mut bench) = slow_fall();
    assert_eq!(plan.claims(&bench.run()), [Claim { id: FEATHER, count: 1 }]);
    sit(&mut bench, &plan, "1").unwrap();
    assert_eq!(plan.claims(&bench.run()), [Claim { id: ITEM, count: 1 }]);
    assert!(foci(&bench).is_empty());
    assert_eq!(item(&bench).state, State::Unfinished);
}

#[test]
fn a_focus_that_is_gone_promised_or_smaller_is_refused() {
    let (plan, mut bench) = slow_fall();
    bench.reserved.push((FEATHER, 1));
    assert!(refusal(sit(&mut bench, &plan, "1")).contains("reserved"));
    bench.holdings[0].get_mut::<Focus>().unwrap().capacity = 999;
    assert!(plan.ready(&bench.run()).is_err());
    assert!(refusal(sit(&mut bench, &plan, "1")).contains("1 short"));
    bench.holdings.clear();
    assert!(refusal(sit(&mut bench, &plan, "1")).contains("no longer"));
}

#[test]
fn a_bought_focus_is_paid_for_once() {
    let (plan, mut bench) = (Enchanting::default(), Bench::default());
    sit(&mut bench, &plan, "40").unwrap();
    finish(&mut bench, &plan, 10);
    assert_eq!(values(&plan.sheet(&bench.run()), ["Money spent"]), ["$1,000"]);
}

#[test]
fn playing_every_roll_gives_the_quoted_odds() {
    let mut ways = [0; 3];
    for dice in 0..216 {
        let (_, bench) = finished(3 + dice % 6 + dice / 6 % 6 + dice / 36);
        let count = |kind| item(&bench).count(kind) as usize;
        ways[count(MarkKind::Perverted) + 2 * count(MarkKind::Destroyed)] += 1;
    }
    assert_eq!(ways, slow_fall().0.estimate(&Default::default()).ways);
}

#[test]
fn players_cannot_tell_the_roll_until_it_is_revealed() {
    let seen = |(plan, bench): &(Enchanting, Bench)| {
        let run = bench.run();
        (plan.standing(&run), plan.report(&run), card(bench, ITEM).facts, bench.holdings.len())
    };
    for (roll, reveal, line) in [
        (16, "Reveal perverted spell 1", "Perverted spell"),
        (17, "Reveal destroyed 1", "Destroyed"),
        (18, "Reveal destroyed 1", "Destroyed"),
    ] {
        let mut ill = finished(roll);
        assert_eq!(seen(&ill), seen(&finished(15)));
        assert_eq!(card(&ill.1, ITEM).secrets, [line]);
        ill.1.play_card(ITEM, (reveal, &[], &[])).unwrap();
        assert_eq!(seen(&ill).1.lines.last().unwrap(), line);
    }
}

#[test]
fn prising_out_the_focus_ruins_everything() {
    let (_, mut bench) = finished(10);
    let prompts = item(&bench).prompts(&bench.holdings[0], bench.stock());
    assert!(prompts[0].moves[0].warning.contains("ruins The work"));
    bench.play_card(ITEM, ("Prise out the focus", &[], &[])).unwrap();
    assert_eq!(item(&bench), &Item { state: State::Ruined, ..Item::default() });
    assert!(foci(&bench).is_empty());
}

#[test]
fn abandoning_loses_the_focus_only_once_it_is_bound() {
    let (plan, mut bench) = slow_fall();
    let mut early = bench.clone();
    early.play(&plan, ("Abandon the work", &[], &[])).unwrap();
    assert_eq!(early.holdings, bench.holdings);
    sit(&mut bench, &plan, "40").unwrap();
    bench.play(&plan, ("Abandon the work", &[], &[])).unwrap();
    assert!(foci(&bench).is_empty() && item(&bench).enchantments.is_empty());
    assert!(!plan.standing(&bench.run()).open);
}

#[test]
fn an_item_takes_another_enchantment_but_not_the_same_twice() {
    let (_, mut bench) = finished(10);
    bench.log.clear();
    let again =
        |spell: &str| Enchanting { spell: spell.into(), item: Some(ITEM), ..Default::default() };
    assert!(again("Slow Fall").ready(&bench.run()).is_err());
    assert!(refusal(sit(&mut bench, &again("Slow Fall"), "1")).contains("already has"));
    finish(&mut bench, &again("Bane"), 10);
    assert_eq!((item(&bench).energy(), bench.holdings.len()), (1100, 1));
}

#[test]
fn an_item_deleted_in_the_middle_comes_back() {
    let (plan, mut bench) = slow_fall();
    sit(&mut bench, &plan, "40").unwrap();
    bench.holdings.clear();
    assert!(plan.claims(&bench.run()).is_empty());
    finish(&mut bench, &plan, 10);
    assert_eq!((item(&bench).energy(), bench.holdings.len()), (1000, 1));
}
