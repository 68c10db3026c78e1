//! The dice and the chart, against every sequence of faces.

use enchantry_rules::kit::work::Dice;
use enchantry_rules::kit::{Choice, Stop};
use enchantry_rules::lab::dice::{self, QUALITY_MEAN};
use enchantry_rules::lab::{BotchDice, House, Outcome};

use super::close;

/// Every result of a roll with its chance, by trying each face whenever another die is asked for.
/// Sequences of more than `depth` dice are left out.
pub fn enumerate<T>(depth: usize, roll: impl Fn(&mut Dice) -> Result<T, Stop>) -> Vec<(T, f64)> {
    let (mut results, mut open) = (Vec::new(), vec![Vec::new()]);
    while let Some(faces) = open.pop() {
        match roll(&mut Dice::new(&faces, None)) {
            Ok(result) => results.push((result, 0.1_f64.powi(faces.len() as i32))),
            Err(_) if faces.len() == depth => {}
            Err(_) => open.extend((1..=10).map(|face| [&faces[..], &[face]].concat())),
        }
    }
    results
}

fn quality(faces: &[i32]) -> Result<i64, Stop> {
    dice::quality(&mut Dice::new(faces, None), "")
}

fn chart(faces: &[i32], botch_dice: i32) -> Result<(Outcome, i64), Stop> {
    Outcome::roll(&mut Dice::new(faces, None), botch_dice, "")
}

#[test]
fn a_zero_is_ten_on_a_quality_die_and_nothing_on_the_chart() {
    assert_eq!(quality(&[0]), Ok(10));
    assert_eq!(chart(&[0, 5], 1), Ok((Outcome::Fatal, 0)));
}

#[test]
fn one_then_zero_is_twenty_on_either_die_and_never_botches() {
    assert_eq!(quality(&[1, 0]), Ok(20));
    assert_eq!(chart(&[1, 0], 4), Ok((Outcome::MinorBenefit, 20)));
}

#[test]
fn four_ones_and_a_six_are_96() {
    assert_eq!(quality(&[1, 1, 1, 1, 6]), Ok(96));
    assert_eq!(chart(&[1, 1, 1, 1, 6], 1), Ok((Outcome::Discovery, 96)));
}

#[test]
fn a_typed_one_asks_for_another_die() {
    assert!(matches!(quality(&[1]), Err(Stop::Ask(_))));
    assert!(matches!(chart(&[1], 1), Err(Stop::Ask(_))));
}

#[test]
fn doubling_stops_at_thirty() {
    assert!(matches!(quality(&[1; 30]), Err(Stop::Ask(_))));
    assert_eq!(quality(&[1; 31]), Ok(1 << 30));
}

#[test]
fn any_zero_among_the_botch_dice_is_a_disaster() {
    assert_eq!(chart(&[0, 1, 9, 2], 3).unwrap().0, Outcome::Fatal);
    assert_eq!(chart(&[0, 1, 0, 2], 3).unwrap().0, Outcome::Disaster);
    assert!(matches!(chart(&[0, 1, 9], 3), Err(Stop::Ask(_))));
}

#[test]
fn botch_dice_follow_the_house_rule() {
    let counts = |botch| [0, 1, 2, 3].map(|pawns| House { botch }.botch_dice(pawns));
    assert_eq!(counts(BotchDice::Linear), [1, 2, 3, 4]);
    assert_eq!(counts(BotchDice::Squared), [1, 2, 5, 10]);
}

#[test]
fn each_row_of_the_chart_has_its_rolls() {
    let rows = [(0, 0), (1, 2), (3, 5), (6, 9), (10, 10), (11, 20), (21, 40), (41, 80), (81, 9999)];
    for (&row, (low, high)) in Outcome::ALL[1..].iter().zip(rows) {
        assert_eq!([Outcome::of(low), Outcome::of(high)], [row; 2]);
    }
}

#[test]
fn one_roll_has_the_stated_chances() {
    let chances = Outcome::chances(1);
    for (actual, expected) in chances.iter().zip([0.01, 0.09, 0.1, 0.31, 0.421, 0.01]) {
        close(*actual, expected, 1e-12);
    }
    close(chances[6..].iter().sum(), 0.059, 1e-12);
}

#[test]
fn the_chart_matches_every_sequence_of_faces() {
    for botch_dice in 1..=4 {
        let mut naive = [0.0; 10];
        for ((row, _), chance) in enumerate(14, |dice| Outcome::roll(dice, botch_dice, "")) {
            naive[row.index()] += chance;
        }
        for (fast, naive) in Outcome::chances(botch_dice).into_iter().zip(naive) {
            close(fast, naive, 1e-12);
        }
    }
}

#[test]
fn sums_match_every_sequence_of_faces() {
    for count in 1..=3 {
        let roll = |faces: &mut Dice| (0..count).map(|_| dice::quality(faces, "")).sum();
        let (mut naive, mut rests) = (vec![0.0; 101], [0.0; 5]);
        for (sum, chance) in enumerate::<i64>(count as usize + 9, roll) {
            naive[sum.min(100) as usize] += chance;
            rests[sum as usize % 5] += chance;
        }
        let fast = [dice::sums(count, 100), dice::remainders(count, 5)].concat();
        for (fast, naive) in fast.into_iter().zip(naive.into_iter().chain(rests)) {
            close(fast, naive, 1e-8);
        }
    }
}

#[test]
fn a_quality_die_has_a_mean_of_six_and_three_quarters() {
    let rolls = enumerate(31, |faces| dice::quality(faces, ""));
    close(rolls.iter().map(|&(value, chance)| value as f64 * chance).sum(), QUALITY_MEAN, 1e-12);
}
