//! Crafting quotes, alone and in a group.

use proptest::prelude::*;

use super::*;
use crate::support::seeded;

const RING: Typing = &[("Pattern BCR", "32"), ("Ability modifier", "4"), ("Craft level", "4")];

fn group(bcr: i32, others: &[(i32, i32)]) -> Crafting {
    let others = others.iter().map(|&(modifier, level)| Maker::new(modifier, level)).collect();
    let pattern = Pattern { bcr, ..Pattern::default() };
    Crafting { pattern, crew: Crew { others, ..jeweller() }, ..Crafting::default() }
}

fn with_gems(gems: usize) -> Crafting {
    Crafting { parts: vec![Piece::agate(Size::Small).into(); gems], ..group(25, &[]) }
}

#[test]
fn the_ring_with_quartz_needs_32() {
    let typing = [RING, &[("Pattern BCR", "30"), ("Add part", ""), ("Part 1 BRM", "2")]].concat();
    let labels = ["BCR", "Success", "Roll needed", "Expected attempts"];
    assert_eq!(figures(Crafting::default(), &typing, labels), ["32", "23.3%", "24", "4.3"]);
}

#[test]
fn a_1_always_fails_and_a_30_is_nothing_special() {
    let easy = &[("Pattern BCR", "5"), ("Ability modifier", "6"), ("Craft level", "5")];
    assert_eq!(figures(Crafting::default(), easy, ["Success", "Roll needed"]), ["96.7%", "2"]);
    assert_eq!(figures(group(38, &[]), &[], ["Success"]), ["3.3%"]);

    let quote = quote_typed(group(39, &[]), &[]).unwrap();
    assert_eq!((&*quote.figures[0].value, &*quote.figures[0].note), ("0.0%", "impossible"));
    assert!(quote.figures.iter().all(|figure| !figure.label.starts_with("Expected")));
}

#[test]
fn the_bonus_is_rounded_down_once() {
    let negative = &[("Pattern BCR", "25"), ("Ability modifier", "-1"), ("Craft level", "1")];
    assert_eq!(figures(Crafting::default(), negative, ["Success"]), ["16.7%"]);
    assert_eq!([Maker::new(3, 3).bonus(false), Maker::new(3, 3).bonus(true)], [4, 2]);
    assert_eq!([Maker::new(1, 4).bonus(true), Maker::new(-1, 1).bonus(true)], [1, -1]);
}

#[test]
fn brms_stack_and_a_fraction_must_be_met() {
    assert_eq!(figures(with_gems(2), &[], ["BCR"]), ["33"]);
    let half = &[("Part 1 BRM", "0.5"), ("Part 1 count", "3")];
    assert_eq!(figures(with_gems(1), half, ["BCR", "Roll needed"]), ["26.5", "19"]);
}

#[test]
fn an_advanced_kit_lowers_its_own_rollers_bcr() {
    let quote = quote_typed(group(32, &[(4, 4)]), &[("Crafter 2 kit lowers BCR by", "3")]).unwrap();
    let rolls = ["Crafter 1 | 32 | +4 | 28 | 10.0%", "Crafter 2 | 29 | +6 | 23 | 26.7%"];
    assert_eq!(rows(&quote, "The rolls, in order"), rolls);
}

#[test]
fn a_fourth_gem_is_refused_unless_waived() {
    assert_eq!(figures(with_gems(3), &[], ["BCR"]), ["37"]);
    refuses(with_gems(4), &[], "Part 4 kind");
    refuses(with_gems(1), &[("Part 1 count", "4")], "Part 1 count");
    let quote = quote_typed(with_gems(4), &[("Waive broken rules", "true")]).unwrap();
    assert!(notices(&quote).starts_with("Waived by the DM: An item holds three gems at most."));
}

#[test]
fn alchemy_takes_only_powder() {
    refuses(with_gems(1), &[("Craft", "Alchemy")], "Part 1 kind");
    let powder = &[("Craft", "Alchemy"), ("Part 1 kind", "Gem powder")];
    assert_eq!(figures(with_gems(1), powder, ["BCR"]), ["29"]);
}

#[test]
fn expected_gold_counts_the_stake_and_the_kit() {
    // Half of the rolls succeed, and a 20 gold kit lasts 30 rolls, or one if that is all it has.
    let priced = [("Pattern price", "100"), ("Add part", ""), ("Part 1 price", "50")];
    let labels = ["At stake", "Expected gold"];
    assert_eq!(figures(group(24, &[]), &priced, labels), ["150", "301.3"]);
    let once = [&priced[..], &[("Kit uses", "1")]].concat();
    assert_eq!(figures(group(24, &[]), &once, labels), ["150", "340"]);
}

#[test]
fn only_an_enchanter_keeps_a_scroll() {
    let potion =
        [("Craft", "Alchemy"), ("Pattern price", "100"), ("Add part", ""), ("Part 1 price", "7")];
    assert_eq!(figures(group(25, &[]), &potion, ["At stake"]), ["107"]);
    let school = [&potion[..], &[("Has the Enchantment school", "true")]].concat();
    assert_eq!(figures(group(25, &[]), &school, ["At stake"]), ["7"]);
    let ring = [&school[..], &[("Craft", "Jewelry")]].concat();
    assert_eq!(figures(group(25, &[]), &ring, ["At stake"]), ["107"]);
}

#[test]
fn groups_follow_either_reading() {
    assert_eq!(figures(group(32, &[(3, 4), (2, 4)]), &[], ["BCR", "Success"]), ["32", "35.0%"]);
    let five = group(32, &[(4, 4); 4]);
    assert!((five.attempt(&House::default()).chance() - 0.745083).abs() < 1e-6);
    let literal = &[("A failure in a group", "Raises the BCR")];
    assert_eq!(figures(five.clone(), literal, ["Success"]), ["21.7%"]);

    let quote = quote_typed(five, literal).unwrap();
    assert!(rows(&quote, "Alone or together").contains(&"Crafter 1 alone | 23.3%".into()));
    assert!(notices(&quote).contains("Crafter 1 does better alone"));
}

#[test]
fn a_sixth_crafter_is_refused() {
    refuses(group(32, &[(4, 4); 5]), &[], "Crafter");
}

#[test]
fn the_best_order_is_one_tap_away() {
    // Only the stronger crafter can use the follower's +2.
    let pair = group(35, &[(0, 1)]);
    let quote = quote_typed(pair.clone(), &[]).unwrap();
    assert_eq!(quote.value("Success"), Some("0.0%"));
    assert!(notices(&quote).contains("The best order gives 6.7%: Crafter 2, Crafter 1."));
    assert_eq!(figures(pair, &[("Put in the best order", "")], ["Success"]), ["6.7%"]);
}

#[test]
fn plain_patterns_fill_in_by_name() {
    assert_eq!(figures(group(40, &[]), &[("Item name", "Plain shortbow")], ["BCR"]), ["25"]);
}

fn orders(crafters: usize) -> Vec<Vec<usize>> {
    let Some(last) = crafters.checked_sub(1) else { return vec![Vec::new()] };
    let insert = |order: Vec<usize>| {
        (0..crafters).map(move |at| [&order[..at], &[last], &order[at..]].concat())
    };
    orders(last).into_iter().flat_map(insert).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_best_order_beats_every_other(
        bcr in 10..45,
        others in prop::collection::vec((-3..8, 0..7), 1..5),
        literal: bool,
    ) {
        let group_reading = if literal { GroupReading::Literal } else { GroupReading::Helps };
        let house = House { group: group_reading, ..House::default() };
        let (crew, bcr) = (group(bcr, &others).crew, Points::whole(bcr));
        let chance = |order: &Vec<usize>| crew.reordered(order).attempt(bcr, &house).chance();
        let best = orders(others.len() + 1).iter().map(chance).fold(0.0, f64::max);
        prop_assert!(close(chance(&crew.best_order(bcr, &house)), best));
    }
}
