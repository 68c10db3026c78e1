//! The dice and the chart, against every sequence of faces.

use enchantry_rules::base::{Dice, Id, NoRoll, Stock, Turn};
use enchantry_rules::lab::dice::{self, QUALITY_MEAN};
use enchantry_rules::lab::{Asset, ChartRoll, Outcome, Roll, chart_roll, quality_die};
use strum::VariantArray;

use super::close;
use crate::support::totals;

type Rolling<T> = Result<T, NoRoll<Roll>>;

fn with_faces<T>(faces: &[i32], roll: impl Fn(&mut Turn<Asset>) -> Rolling<T>) -> Rolling<T> {
    roll(&mut Turn::new(Stock::default(), Dice::new(&totals(faces), None), Id(0)))
}

/// Every result of a roll with its chance, by trying each face whenever another die is asked for.
/// Sequences of more than `depth` dice are left out.
pub fn enumerate<T>(depth: usize, roll: impl Fn(&mut Turn<Asset>) -> Rolling<T>) -> Vec<(T, f64)> {
    let (mut results, mut open) = (Vec::new(), vec![Vec::new()]);
    while let Some(faces) = open.pop() {
        match with_faces(&faces, &roll) {
            Ok(result) => results.push((result, 0.1_f64.powi(faces.len() as i32))),
            Err(_) if faces.len() == depth => {}
            Err(_) => open.extend((1..=10).map(|face| [&faces[..], &[face]].concat())),
        }
    }
    results
}

pub fn one_die(turn: &mut Turn<Asset>) -> Rolling<i64> {
    quality_die(turn, Roll::ExtraQuality)
}

const CHART: Roll = Roll::Chart { number: 1, of: 1 };

fn quality(faces: &[i32]) -> Rolling<i64> {
    with_faces(faces, one_die)
}

fn chart(faces: &[i32], botch_dice: i32) -> Rolling<(Outcome, i64)> {
    let ChartRoll { outcome, roll } =
        with_faces(faces, |turn| chart_roll(turn, botch_dice, CHART))?;
    Ok((outcome, roll))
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
    assert!(matches!(quality(&[1]), Err(NoRoll::Ask(_))));
    assert!(matches!(chart(&[1], 1), Err(NoRoll::Ask(_))));
}

#[test]
fn doubling_stops_at_thirty() {
    assert!(matches!(quality(&[1; 30]), Err(NoRoll::Ask(_))));
    assert_eq!(quality(&[1; 31]), Ok(1 << 30));
}

#[test]
fn any_zero_among_the_botch_dice_is_a_disaster() {
    assert_eq!(chart(&[0, 1, 9, 2], 3).unwrap().0, Outcome::Fatal);
    assert_eq!(chart(&[0, 1, 0, 2], 3).unwrap().0, Outcome::Disaster);
    assert!(matches!(chart(&[0, 1, 9], 3), Err(NoRoll::Ask(_))));
}

#[test]
fn each_row_of_the_chart_has_its_rolls() {
    let rows = [(0, 0), (1, 2), (3, 5), (6, 9), (10, 10), (11, 20), (21, 40), (41, 80), (81, 9999)];
    for (&row, (low, high)) in Outcome::VARIANTS[1..].iter().zip(rows) {
        assert_eq!([Outcome::of(low), Outcome::of(high)], [row; 2]);
    }
}

#[test]
fn one_roll_has_the_stated_chances() {
    let chances: Vec<_> = Outcome::VARIANTS.iter().map(|row| row.chance(1)).collect();
    for (actual, expected) in chances.iter().zip([0.01, 0.09, 0.1, 0.31, 0.421, 0.01]) {
        close(*actual, expected, 1e-12);
    }
    close(chances[6..].iter().sum(), 0.059, 1e-12);
}

#[test]
fn the_chart_matches_every_sequence_of_faces() {
    for botch_dice in 1..=4 {
        let rolls = enumerate(14, |turn| chart_roll(turn, botch_dice, CHART));
        for &row in Outcome::VARIANTS {
            let hits = rolls.iter().filter(|(roll, _)| roll.outcome == row);
            close(row.chance(botch_dice), hits.map(|(_, chance)| chance).sum(), 1e-12);
        }
    }
}

#[test]
fn sums_match_every_sequence_of_faces() {
    for count in 1..=3 {
        let roll = |turn: &mut Turn<Asset>| (0..count).map(|_| one_die(turn)).sum();
        let mut naive = vec![0.0; 101];
        for (sum, chance) in enumerate::<i64>(count as usize + 9, roll) {
            naive[sum.min(100) as usize] += chance;
        }
        for (fast, naive) in dice::sums(count, 100).into_iter().zip(naive) {
            close(fast, naive, 1e-8);
        }
    }
}

#[test]
fn a_quality_die_has_a_mean_of_six_and_three_quarters() {
    let rolls = enumerate(31, one_die);
    close(rolls.iter().map(|&(value, chance)| value as f64 * chance).sum(), QUALITY_MEAN, 1e-12);
}
