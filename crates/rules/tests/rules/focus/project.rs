//! An enchantment at the table.

use enchantry_rules::base::{Cause, Claim, Id, Money, Project as _, Shortage};
use enchantry_rules::gurps::focus::fields::{FOCUS_PICK, ITEM};
use enchantry_rules::gurps::focus::{Casting, Chosen, Enchanting, Fault, Move, Plan, Work};
use enchantry_rules::gurps::{
    CardMove, Enchanter, Enchantment, Focus, Item, MarkKind, Noted, Refusal, State,
};
use enchantry_rules::present::{Card, Replies};

use super::{Bench, Stop, answer, faults};

const FEATHER: Id = Id(1);
const MADE: Id = Id(2);

/// Slow Fall on a $50 object, through a feather in stock.
fn slow_fall() -> (Plan, Bench) {
    let mut bench = Bench::default();
    bench.add("Feather", 1, Focus::plain(1250));
    let feather = Chosen::of(&bench.holdings[0], &bench.house.focus).unwrap();
    let (spell, price) = ("Slow Fall".into(), Money::dollars(50));
    let plan = Enchanting { spell, energy: 1000, price, ..Enchanting::filling(feather) };
    (Plan::Enchanting(plan), bench)
}

/// A spell of 100 energy on an item in stock, through a bought focus.
fn adding(spell: &str, bench: &Bench, item: Id) -> Plan {
    Plan::Enchanting(Enchanting {
        spell: spell.into(),
        item: bench.pick(item),
        ..Default::default()
    })
}

fn sit(bench: &mut Bench, plan: &Plan, energy: i32) -> Result<(), Stop> {
    bench.play(plan, Move::Sit { energy, days: 1 }, &[])
}

fn finish(bench: &mut Bench, plan: &Plan, roll: i32) {
    bench.play(plan, Move::SitToEnd, &[]).unwrap();
    bench.play(plan, Move::Roll, &[roll]).unwrap();
}

fn finished(roll: i32) -> (Plan, Bench) {
    let (plan, mut bench) = slow_fall();
    finish(&mut bench, &plan, roll);
    (plan, bench)
}

fn casting(bench: &Bench, plan: &Plan) -> Casting {
    let Work::Casting(casting) = bench.project(plan).work else { unreachable!() };
    casting
}

/// Energy, days and dollars so far.
fn progress(bench: &Bench, plan: &Plan) -> [i64; 3] {
    let casting = casting(bench, plan);
    [casting.done, casting.days, casting.spent.0 / 100]
}

fn reveal(bench: &mut Bench) {
    bench.play_card(MADE, CardMove::Reveal(Noted { mark: 1, note: String::new() }), &[]).unwrap();
}

#[test]
fn energy_is_logged_sitting_by_sitting() {
    let (plan, mut bench) = slow_fall();
    assert_eq!(casting(&bench, &plan).usual_sitting(), 40);
    sit(&mut bench, &plan, 40).unwrap();
    sit(&mut bench, &plan, 155).unwrap();
    assert_eq!(progress(&bench, &plan), [195, 2, 440]);
    assert_eq!(casting(&bench, &plan).still_to_pay(&bench.house), Money::dollars(1610));
    assert!(matches!(sit(&mut bench, &plan, 806), Err(Stop::Refused(_))));
    assert_eq!(bench.play(&plan, Move::Roll, &[10]), Err(Stop::NotOpen));
    finish(&mut bench, &plan, 10);
    assert_eq!(progress(&bench, &plan), [1000, 23, 2050]);
    let made = Enchantment { focus: "Feather".into(), ..Enchantment::new("Slow Fall", 1000, 15) };
    assert_eq!(bench.item().enchantments, [made]);
    assert!(!bench.project(&plan).standing().open);
}

#[test]
fn the_focus_is_reserved_and_then_bound() {
    let (plan, mut bench) = slow_fall();
    assert_eq!(bench.project(&plan).claims(), [Claim { id: FEATHER, count: 1 }]);
    sit(&mut bench, &plan, 1).unwrap();
    assert_eq!(bench.project(&plan).claims(), [Claim { id: MADE, count: 1 }]);
    assert_eq!((bench.foci(), bench.project(&plan).made()), (vec![], vec![MADE]));
}

#[test]
fn a_focus_that_is_gone_promised_or_smaller_is_refused() {
    let (plan, mut bench) = slow_fall();
    bench.reserved.push(Claim { id: FEATHER, count: 1 });
    assert!(matches!(sit(&mut bench, &plan, 1), Err(Stop::Short(Shortage::Reserved { .. }))));
    bench.holding(FEATHER).get_mut::<Focus>().unwrap().capacity = 999;
    assert!(matches!(faults(bench.project(&plan).ready())[..], [Fault::TooSmall { short: 1, .. }]));
    bench.holdings.clear();
    let problems = bench.project(&plan).ready().unwrap_err();
    assert!(problems.names(FOCUS_PICK) && problems[0].cause == Cause::Gone("Feather".into()));
}

#[test]
fn a_bought_focus_is_paid_for_once() {
    let (plan, mut bench) = (Plan::Enchanting(Enchanting::default()), Bench::default());
    sit(&mut bench, &plan, 40).unwrap();
    finish(&mut bench, &plan, 10);
    assert_eq!(progress(&bench, &plan), [100, 3, 1000]);
}

#[test]
fn playing_every_roll_gives_the_quoted_odds() {
    let mut ways = [0; 3];
    for dice in 0..216 {
        let (_, bench) = finished(3 + dice % 6 + dice / 6 % 6 + dice / 36);
        let count = |kind| bench.item().count(kind) as usize;
        ways[count(MarkKind::Perverted) + 2 * count(MarkKind::Destroyed)] += 1;
    }
    let quoted = answer(&Enchanting::default()).unwrap().ways;
    assert_eq!(ways, [quoted.success, quoted.perverted, quoted.destroyed]);
}

#[test]
fn players_cannot_tell_the_roll_until_it_is_revealed() {
    let seen = |(plan, bench): &(Plan, Bench)| {
        let (report, standing) = bench.work(plan, |work| (work.report(), work.standing()));
        (report, standing, Card { secrets: Vec::new(), ..bench.card(MADE) }, bench.holdings.len())
    };
    for (roll, line) in [(16, "Perverted spell"), (17, "Destroyed"), (18, "Destroyed")] {
        let mut ill = finished(roll);
        assert_eq!(seen(&ill), seen(&finished(15)));
        assert_eq!(ill.1.card(MADE).secrets[0].name, line);
        reveal(&mut ill.1);
        assert_eq!(seen(&ill).0.lines.last().unwrap(), line);
    }
}

#[test]
fn destroyed_outlasts_its_mark() {
    let (plan, mut bench) = finished(17);
    reveal(&mut bench);
    bench.holding(MADE).get_mut::<Item>().unwrap().marks.clear();
    assert_eq!(bench.status(&plan), "Destroyed");
    assert_eq!(bench.item().admits("Bane"), Err(Refusal::Lost));
}

#[test]
fn prising_out_the_focus_ruins_everything() {
    let (_, mut bench) = finished(10);
    let prompts = bench.prompts(MADE, &Replies::default());
    assert!(prompts.last().unwrap().offers[0].warning.as_ref().unwrap().contains("ruins The work"));
    bench.play_card(MADE, CardMove::Prise, &[]).unwrap();
    assert_eq!(bench.item(), &Item { state: State::Ruined, ..Item::default() });
    assert_eq!(bench.foci(), []);
}

#[test]
fn abandoning_loses_the_focus_only_once_it_is_bound() {
    let (plan, mut bench) = slow_fall();
    let mut early = bench.clone();
    early.play(&plan, Move::Abandon, &[]).unwrap();
    assert_eq!(early.holdings, bench.holdings);
    sit(&mut bench, &plan, 40).unwrap();
    bench.play(&plan, Move::Abandon, &[]).unwrap();
    assert_eq!((bench.foci(), bench.item()), (vec![], &Item::plain(Money::dollars(50))));
    assert!(!bench.project(&plan).standing().open);
}

#[test]
fn unfinished_work_leaves_an_item_as_it_was() {
    let mut bench = Bench::default();
    let ring = bench.add("Ring", 1, Item::plain(Money::dollars(2000)));
    let (plan, before) = (adding("Slow Fall", &bench, ring), bench.holdings.clone());
    sit(&mut bench, &plan, 40).unwrap();
    assert_eq!((&bench.holdings, progress(&bench, &plan)), (&before, [40, 1, 880]));
    assert_eq!(bench.work(&plan, |work| work.abandon(Id(9)).kept), []);
    bench.play(&plan, Move::SitToEnd, &[]).unwrap();
    bench.play(&plan, Move::Abandon, &[]).unwrap();
    assert_eq!(bench.holdings, before);
}

#[test]
fn an_item_takes_another_enchantment_but_not_the_same_twice() {
    let (_, mut bench) = finished(10);
    bench.log.clear();
    let refusal = Refusal::AlreadyHas { name: "Slow Fall".into(), energy: 1000 };
    let again = bench.project(&adding("slow fall", &bench, MADE)).ready();
    assert_eq!(faults(again), [Fault::Item(refusal)]);
    let bane = adding("Bane", &bench, MADE);
    finish(&mut bench, &bane, 10);
    assert_eq!((bench.item().energy(), bench.holdings.len()), (1100, 1));
}

#[test]
fn work_cannot_go_on_once_its_item_has_the_spell_or_is_gone() {
    let (plan, mut bench) = slow_fall();
    sit(&mut bench, &plan, 40).unwrap();
    let item = bench.holding(MADE).get_mut::<Item>().unwrap();
    item.enchant(Enchantment::new("Slow Fall", 1000, 20)).unwrap();
    assert!(matches!(faults(bench.project(&plan).ready())[..], [Fault::Item(_)]));
    bench.holdings.clear();
    assert!(matches!(sit(&mut bench, &plan, 40), Err(Stop::Refused(it)) if it.names(ITEM)));
    assert_eq!(bench.holdings, []);
}

#[test]
fn the_roll_is_made_at_todays_skill() {
    let mut bench = Bench::default();
    let maud = bench.add("Maud", 1, Enchanter::default());
    let plan = Plan::Enchanting(Enchanting { enchanter: bench.pick(maud), ..Default::default() });
    bench.play(&plan, Move::SitToEnd, &[]).unwrap();
    bench.holding(maud).get_mut::<Enchanter>().unwrap().enchant = 14;
    assert!(matches!(bench.play(&plan, Move::Roll, &[10]), Err(Stop::Refused(_))));
    bench.holding(maud).get_mut::<Enchanter>().unwrap().enchant = 19;
    bench.play(&plan, Move::Roll, &[10]).unwrap();
    assert_eq!(bench.item().enchantments[0].power, 19);
}
