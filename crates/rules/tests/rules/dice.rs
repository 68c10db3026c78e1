//! The table's dice and the app's.

use std::cell::Cell;

use enchantry_rules::base::{Ask, BadRoll, Dice, Entropy, Id, NoRoll, Rolled, Stock, Turn};
use enchantry_rules::rhand::Asset;

use crate::support::entropy;

fn turn<'a>(rolled: &'a [Rolled], bits: Option<Entropy<'a>>) -> Turn<'a, Asset> {
    Turn::new(Stock::default(), Dice::new(rolled, bits), Id(1))
}

/// The total of one roll, and the dice that are logged for it.
fn roll(count: i32, sides: i32, rolled: Rolled) -> Result<(i32, Vec<i32>), NoRoll<()>> {
    let rolled = [rolled];
    let mut turn = turn(&rolled, None);
    let total = turn.roll(count, sides, ())?;
    turn.log(());
    Ok((total, turn.finish().unwrap().steps.remove(0).dice))
}

fn assert_impossible(count: i32, sides: i32, rolled: Rolled) {
    let refusal = NoRoll::Bad(BadRoll::Impossible { count, sides, rolled: rolled.clone() });
    assert_eq!(roll(count, sides, rolled), Err(refusal));
}

#[test]
fn faces_are_summed_and_kept() {
    assert_eq!(roll(3, 6, Rolled::Faces(vec![6, 1, 4])), Ok((11, vec![6, 1, 4])));
    for faces in [vec![], vec![3, 4], vec![1, 2, 3, 4], vec![0, 3, 3], vec![3, 3, 7]] {
        assert_impossible(3, 6, Rolled::Faces(faces));
    }
}

#[test]
fn a_total_must_be_one_that_the_dice_can_give() {
    for total in [3, 18] {
        assert_eq!(roll(3, 6, Rolled::Total(total)), Ok((total, vec![total])));
    }
    for total in [i32::MIN, 0, 2, 19, i32::MAX] {
        assert_impossible(3, 6, Rolled::Total(total));
    }
}

#[test]
fn nought_is_the_highest_face_of_a_d10_or_a_d100() {
    for sides in [10, 100] {
        assert_eq!(roll(1, sides, Rolled::Total(0)), Ok((sides, vec![sides])));
        assert_eq!(roll(1, sides, Rolled::Faces(vec![0])), Ok((sides, vec![sides])));
    }
    assert_eq!(roll(2, 10, Rolled::Faces(vec![0, 7])), Ok((17, vec![10, 7])));
    assert_impossible(2, 10, Rolled::Total(0));
    assert_impossible(1, 30, Rolled::Total(0));
}

#[test]
fn the_tables_rolls_come_first_and_then_it_is_asked_for_more() {
    let rolled = [Rolled::Total(9), Rolled::Total(4)];
    let mut asking = turn(&rolled, None);
    assert_eq!([asking.roll(3, 6, "first"), asking.roll(1, 6, "second")], [Ok(9), Ok(4)]);
    let ask = Ask { count: 1, sides: 30, purpose: "third" };
    assert_eq!(asking.roll(1, 30, "third"), Err(NoRoll::Ask(ask)));

    let mut helped = turn(&rolled[..1], Some(&|| 2));
    assert_eq!([helped.roll(3, 6, ()), helped.roll(1, 6, ())], [Ok(9), Ok(3)]);
}

#[test]
fn a_roll_that_is_left_over_refuses_the_move() {
    let rolled = [Rolled::Total(9), Rolled::Total(4)];
    let mut turn = turn(&rolled, None);
    turn.roll(3, 6, ()).unwrap();
    assert_eq!(turn.finish(), Err(BadRoll::TooMany));
}

#[test]
fn each_step_has_the_dice_since_the_last() {
    let rolled = [Rolled::Faces(vec![1, 2]), Rolled::Total(5)];
    let mut turn = turn(&rolled, None);
    turn.roll(2, 6, ()).and_then(|_| turn.roll(1, 6, ())).unwrap();
    turn.log(());
    turn.log(());
    assert_eq!(turn.logged().iter().map(|step| step.roll()).collect::<Vec<_>>(), [Some(8), None]);
}

#[test]
fn bits_that_would_favour_the_low_faces_are_drawn_again() {
    // 2³² leaves 4 over on division by 6, so the last fair draw is the fifth from the top.
    let next = Cell::new(u32::MAX);
    let falling = || next.replace(next.get() - 1);
    assert_eq!(turn(&[], Some(&falling)).roll(1, 6, ()), Ok(6));
    assert_eq!(next.get(), u32::MAX - 5);
}

#[test]
fn every_face_comes_up_about_as_often() {
    const EACH: i32 = 2000;
    let bits = entropy(30);
    for sides in [6, 10, 30, 100] {
        let (mut turn, mut seen) = (turn(&[], Some(&bits)), vec![0; sides as usize]);
        for _ in 0..sides * EACH {
            seen[turn.roll(1, sides, ()).unwrap() as usize - 1] += 1;
        }
        // Over four standard deviations.
        assert!(seen.iter().all(|times: &i32| (times - EACH).abs() < 200), "d{sides}: {seen:?}");
    }
}
