//! What a crew can expect of a craft roll: its odds, its best order and its cost.

use super::attempt::{Attempt, Roll, SIDES, Who};
use super::crew::Crew;
use super::house::House;
use super::points::Points;
use crate::base::Money;

/// Chances that differ by less than this are the same, but for rounding.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Debug, PartialEq)]
pub struct CrewOdds {
    /// In the declared order.
    pub attempt: Attempt,
    pub bonuses: Vec<Bonus>,
    /// `None` for someone who works alone.
    pub group: Option<GroupOdds>,
}

/// How one crafter's bonus comes about.
#[derive(Clone, Debug, PartialEq)]
pub struct Bonus {
    pub who: Who,
    pub modifier: i32,
    pub level: i32,
    /// Before it is rounded down.
    pub exact: f64,
    pub rounded: i32,
    /// What their kit takes off the BCR.
    pub kit_lowers: i32,
}

/// The other ways in which a group could go about it.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupOdds {
    /// The best order, if it beats the declared one.
    pub better_order: Option<Attempt>,
    /// Each crafter's roll without the others.
    pub alone: Vec<Roll>,
    /// The best of those, if it beats the group in any order.
    pub better_alone: Option<Roll>,
}

/// The mean gold for one success: `(stake + wear) × falls / successes`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExpectedGold {
    /// What each attempt uses up, apart from kits.
    pub stake: Money,
    /// The mean gold that each attempt takes out of the kits.
    pub wear: f64,
    /// The ways in which an attempt's dice can fall.
    pub falls: i32,
    /// How many of those succeed.
    pub successes: i32,
    pub gold: f64,
}

impl Crew {
    pub(super) fn odds(&self, bcr: Points, house: &House) -> CrewOdds {
        let attempt = self.attempt(bcr, house);
        let group = self.is_group().then(|| self.group_odds(attempt.chance(), bcr, house));
        CrewOdds { attempt, bonuses: self.bonuses(), group }
    }

    pub(super) fn bonuses(&self) -> Vec<Bonus> {
        let bonuses = self.makers().enumerate().map(|(index, maker)| Bonus {
            who: self.who(index),
            modifier: maker.modifier,
            level: maker.level,
            exact: maker.exact_bonus(self.is_group()),
            rounded: maker.bonus(self.is_group()),
            kit_lowers: maker.kit.lowers,
        });
        bonuses.collect()
    }

    fn group_odds(&self, declared: f64, bcr: Points, house: &House) -> GroupOdds {
        let order = self.best_order(bcr, house).into_iter().enumerate();
        let rolls = order.map(|(failures, index)| self.roll(index, Some(failures), bcr, house));
        let best = Attempt { rolls: rolls.collect() };
        let alone: Vec<_> = (0..self.size()).map(|it| self.roll(it, None, bcr, house)).collect();
        let best_alone = alone.iter().min_by_key(|roll| roll.failing_faces());
        GroupOdds {
            better_alone: best_alone.filter(|it| it.chance() > best.chance() + ROUNDING).cloned(),
            better_order: (best.chance() > declared + ROUNDING).then_some(best),
            alone,
        }
    }

    /// The order of crafters that fails least often. A tie keeps the declared order.
    fn best_order(&self, bcr: Points, house: &House) -> Vec<usize> {
        // The best way to fill the first places with each set of crafters, a bit to a crafter.
        let mut best: Vec<(i32, Vec<usize>)> = vec![(1, Vec::new())];
        for set in 1_usize..1 << self.size() {
            let members = (0..self.size()).rev().filter(|index| set >> index & 1 == 1);
            let ending_with = |last: usize| {
                let (failures, order) = &best[set ^ (1 << last)];
                let faces = self.roll(last, Some(order.len()), bcr, house).failing_faces();
                (failures * faces, [order, &[last][..]].concat())
            };
            let least = members.map(ending_with).min_by_key(|(failures, _)| *failures);
            best.extend(least);
        }
        best.pop().unwrap_or_default().1
    }

    pub(crate) fn put_in_best_order(&mut self, bcr: Points, house: &House) {
        let (order, before) = (self.best_order(bcr, house), self.clone());
        for (maker, index) in self.makers_mut().zip(order) {
            maker.clone_from(before.maker(index));
        }
    }

    /// The mean gold that one attempt takes out of the kits.
    pub(super) fn wear(&self, attempt: &Attempt) -> f64 {
        self.makers().enumerate().map(|(index, it)| attempt.reaches(index) * it.kit.wear()).sum()
    }

    /// `None` where the attempt is impossible.
    pub(super) fn expected_gold(&self, attempt: &Attempt, stake: Money) -> Option<ExpectedGold> {
        let (wear, falls) = (self.wear(attempt), SIDES.pow(attempt.rolls.len() as u32));
        let successes = falls - attempt.rolls.iter().map(Roll::failing_faces).product::<i32>();
        let gold = (stake.as_dollars() + wear) / attempt.chance();
        (successes > 0).then_some(ExpectedGold { stake, wear, falls, successes, gold })
    }
}
