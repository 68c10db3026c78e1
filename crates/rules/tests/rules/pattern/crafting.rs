//! Crafting quotes, alone and in a group.

use proptest::prelude::*;

use super::helpers::*;
use crate::support::seeded;

fn group(bcr: i32, others: &[(i32, i32)]) -> Crafting {
    let others = others.iter().map(|&(modifier, level)| Maker::new(modifier, level)).collect();
    let pattern = PatternTerms { bcr, ..PatternTerms::default() };
    Crafting { pattern, crew: Crew { others, ..jeweller() }, ..Crafting::default() }
}

fn with_gems(gems: usize) -> Crafting {
    Crafting { parts: vec![Piece::agate(Size::Small).into(); gems], ..group(25, &[]) }
}

fn priced(part: i64) -> Crafting {
    let mut plan = Crafting { parts: vec![Part::default()], ..group(24, &[]) };
    plan.pattern.price = Money::dollars(100);
    plan.parts[0].piece.stuff.price = Money::dollars(part);
    plan
}

fn attempt(plan: &Crafting) -> Attempt {
    answer(plan).odds.attempt
}

#[test]
fn the_ring_with_quartz_needs_32() {
    let quartz = Piece::new("Quartz", Nature::Gem, Size::Small, 2);
    let ring = answer(&Crafting { parts: vec![quartz.into()], ..group(30, &[]) });
    assert_eq!((ring.bcr, ring.odds.attempt.rolls[0].needs()), (points(32), 24));
    assert_close(ring.odds.attempt.chance(), 7.0 / 30.0);
    assert_close(ring.odds.attempt.expected_attempts().unwrap(), 30.0 / 7.0);
}

#[test]
fn a_1_always_fails_and_a_30_is_nothing_special() {
    assert_eq!(attempt(&group(5, &[])).rolls[0].needs(), 2);
    assert_close(attempt(&group(38, &[])).chance(), 1.0 / 30.0);
    assert_eq!(attempt(&group(38, &[])).shortfall(), None);

    let beyond = answer(&group(39, &[]));
    let attempt = beyond.odds.attempt;
    assert_eq!((attempt.chance(), attempt.shortfall()), (0.0, Some(1)));
    assert_eq!((attempt.expected_attempts(), beyond.expected_gold), (None, None));
}

#[test]
fn the_bonus_is_rounded_down_once() {
    let bonus = |modifier, level, others| {
        let mut plan = group(25, others);
        plan.crew.lead = Maker::new(modifier, level);
        answer(&plan).odds.bonuses[0].rounded
    };
    assert_eq!([bonus(3, 3, &[]), bonus(-1, 1, &[])], [4, -1]);
    assert_eq!(
        [bonus(3, 3, &[(0, 1)]), bonus(1, 4, &[(0, 1)]), bonus(-1, 1, &[(0, 1)])],
        [2, 1, -1]
    );
}

#[test]
fn brms_stack_and_a_fraction_must_be_met() {
    assert_eq!(answer(&with_gems(2)).bcr, points(33));
    let mut halves = with_gems(1);
    (halves.parts[0].piece.stuff.brm, halves.parts[0].count) = (Points::from_hundredths(50), 3);
    assert_eq!(answer(&halves).bcr, Points::from_hundredths(2650));
    assert_eq!(attempt(&halves).rolls[0].needs(), 19);
}

#[test]
fn an_advanced_kit_lowers_its_own_rollers_bcr() {
    let mut pair = group(32, &[(4, 4)]);
    pair.crew.others[0].kit.lowers = 3;
    let rolls: Vec<_> =
        attempt(&pair).rolls.iter().map(|it| (it.bcr, it.bonus, it.needs())).collect();
    assert_eq!(rolls, [(points(32), 4, 28), (points(29), 6, 23)]);
}

#[test]
fn a_fourth_gem_is_refused_unless_waived() {
    assert_eq!(answer(&with_gems(3)).bcr, points(37));
    assert!(refused(&with_gems(4)).names(PARTS.row(3).join(NATURE)));
    let mut plan = with_gems(1);
    plan.parts[0].count = 4;
    assert!(refused(&plan).names(PARTS.row(0).join(PART_COUNT)));

    (plan.waived, plan.parts[0].count) = (true, 9);
    assert_eq!(answer(&plan).waived, [Fault::TooManyGems { last_part: Some(0) }]);
    plan.parts[0].count = 10;
    assert!(!fault(&refused(&plan)).is_waivable());
}

#[test]
fn alchemy_takes_only_powder() {
    let mut potion = with_gems(1);
    potion.crew.craft = Craft::Alchemy;
    assert!(matches!(fault(&refused(&potion)), Fault::WholeGem { .. }));
    potion.parts[0].piece.stuff.nature = Nature::Powder;
    assert_eq!(answer(&potion).bcr, points(29));
}

#[test]
fn expected_gold_counts_the_stake_and_the_kit() {
    // Half of the rolls succeed, and a 20 gold kit lasts 30 rolls, or one if that is all it has.
    let mut plan = priced(50);
    assert_eq!(answer(&plan).stake, Money::dollars(150));
    assert_close(answer(&plan).expected_gold.unwrap().gold, 2.0 * (150.0 + 20.0 / 30.0));
    plan.crew.lead.kit.uses = Some(1);
    assert_close(answer(&plan).expected_gold.unwrap().gold, 340.0);
}

#[test]
fn only_an_enchanter_keeps_a_scroll() {
    let stake = |craft, school| {
        let mut plan = priced(7);
        (plan.crew.craft, plan.crew.lead.school) = (craft, school);
        answer(&plan).stake
    };
    let stakes = [(Craft::Alchemy, false), (Craft::Alchemy, true), (Craft::Jewelry, true)];
    assert_eq!(
        stakes.map(|(craft, school)| stake(craft, school)),
        [107, 7, 107].map(Money::dollars)
    );
}

#[test]
fn groups_follow_either_reading() {
    assert_close(attempt(&group(32, &[(3, 4), (2, 4)])).chance(), 0.35);
    let (five, mut bench) = (group(32, &[(4, 4); 4]), Bench::default());
    assert!((attempt(&five).chance() - 0.745083).abs() < 1e-6);

    bench.house.group = GroupReading::Literal;
    let odds = bench.answer(&five).odds;
    assert_close(odds.attempt.chance(), 0.217);
    let alone = odds.group.unwrap().better_alone.unwrap();
    assert_eq!((alone.needs(), alone.who), (24, Who::Crafter(1)));
}

#[test]
fn a_sixth_crafter_is_refused() {
    assert!(refused(&group(32, &[(4, 4); 5])).names(CRAFTERS));
}

#[test]
fn the_best_order_is_one_tap_away() {
    // Only the stronger crafter can use the follower's +2.
    let pair = group(35, &[(0, 1)]);
    assert_eq!(attempt(&pair).chance(), 0.0);
    let best = answer(&pair).odds.group.unwrap().better_order.unwrap();
    assert_eq!(best.rolls[0].who, Who::Crafter(2));

    let reordered = Bench::default().edited(Plan::Crafting(pair), &[Edit::press(REORDER)]);
    let Plan::Crafting(reordered) = reordered else { panic!() };
    assert_close(attempt(&reordered).chance(), 2.0 / 30.0);
    assert_eq!(answer(&reordered).odds.group.unwrap().better_order, None);
}

#[test]
fn a_plain_pattern_is_selected_by_name_and_typing_on_brings_back_what_it_replaced() {
    let mut plan = group(40, &[]);
    plan.rename("Plain shortbow".into());
    assert_eq!((plan.pattern.bcr, plan.crew.craft), (25, Craft::Fletching));
    plan.rename("Plain shortbow of yew".into());
    assert_eq!((plan.pattern.bcr, plan.crew.craft), (40, Craft::Jewelry));

    plan.rename("Plain shortbow".into());
    plan.rename("Mira's bow".into());
    assert_eq!((plan.pattern.bcr, plan.crew.craft), (25, Craft::Fletching));
}

fn orders(crafters: usize) -> Vec<Vec<usize>> {
    let Some(last) = crafters.checked_sub(1) else { return vec![Vec::new()] };
    let insert = |order: Vec<usize>| {
        (0..crafters).map(move |at| [&order[..at], &[last], &order[at..]].concat())
    };
    orders(last).into_iter().flat_map(insert).collect()
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_best_order_beats_every_other(
        bcr in 10..45,
        others in prop::collection::vec((-3..8, 0..7), 1..5),
        literal: bool,
    ) {
        let (plan, mut bench) = (group(bcr, &others), Bench::default());
        bench.house.group = if literal { GroupReading::Literal } else { GroupReading::Helps };
        let makers: Vec<_> = plan.crew.makers().cloned().collect();
        let chance = |order: Vec<usize>| {
            let mut plan = plan.clone();
            plan.crew.others = order.into_iter().map(|index| makers[index].clone()).collect();
            plan.crew.lead = plan.crew.others.remove(0);
            bench.answer(&plan).odds.attempt.chance()
        };
        let odds = bench.answer(&plan).odds;
        let best = odds.group.unwrap().better_order.unwrap_or(odds.attempt);
        assert_close(best.chance(), orders(makers.len()).into_iter().map(chance).fold(0.0, f64::max));
    }
}
