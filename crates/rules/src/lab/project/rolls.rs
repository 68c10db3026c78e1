//! The quality die and the chart's stress die.

use crate::base::{Kept, NoRoll, Turn};
use crate::lab::chart::Outcome;
use crate::lab::dice::MOST_DOUBLINGS;

/// What a d10 is for. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    Chart {
        number: i32,
        of: i32,
    },
    Botch {
        number: i32,
        of: i32,
    },
    Quality {
        number: i32,
        of: i32,
    },
    ExtraQuality,
    /// A 1 rolls again and doubles.
    Doubling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChartRoll {
    pub outcome: Outcome,
    /// The stress die's value.
    pub roll: i64,
}

/// The face that is marked 0.
const ZERO: i32 = 10;

/// Rolls a quality die: 0 counts 10, and a 1 rolls again and doubles.
pub fn quality_die<A: Kept, E>(turn: &mut Turn<A, E>, purpose: Roll) -> Result<i64, NoRoll<Roll>> {
    let face = turn.roll(1, 10, purpose)?;
    doubled(turn, face)
}

/// Rolls on the chart. Its stress die differs only in that a first 0 is 0, and may botch.
pub fn chart_roll<A: Kept, E>(
    turn: &mut Turn<A, E>,
    botch_dice: i32,
    purpose: Roll,
) -> Result<ChartRoll, NoRoll<Roll>> {
    let face = turn.roll(1, 10, purpose)?;
    if face != ZERO {
        let roll = doubled(turn, face)?;
        return Ok(ChartRoll { outcome: Outcome::of(roll), roll });
    }
    let mut outcome = Outcome::Fatal;
    for number in 1..=botch_dice {
        if turn.roll(1, 10, Roll::Botch { number, of: botch_dice })? == ZERO {
            outcome = Outcome::Disaster;
        }
    }
    Ok(ChartRoll { outcome, roll: 0 })
}

fn doubled<A: Kept, E>(turn: &mut Turn<A, E>, mut face: i32) -> Result<i64, NoRoll<Roll>> {
    let mut doublings = 0;
    while face == 1 && doublings < MOST_DOUBLINGS {
        doublings += 1;
        face = turn.roll(1, 10, Roll::Doubling)?;
    }
    Ok(i64::from(face) << doublings)
}
