//! The d30 rolls of one attempt, and their exact odds.

use super::Points;
use super::points::mean;
use crate::kit::units::{count, percent, whole};
use crate::kit::{Quote, Tone};

pub(super) const SIDES: i32 = 30;

/// One d30 and a bonus against a BCR.
#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub who: String,
    pub bonus: i32,
    pub bcr: Points,
    /// Whether a natural 1 fails and breaks a kit. It does in crafting, but not in enchanting.
    pub fumbles: bool,
}

impl Roll {
    /// The lowest face that succeeds. Above 30, none does.
    pub fn needs(&self) -> i32 {
        (self.bcr.rounded_up() - self.bonus).max(1 + i32::from(self.fumbles))
    }

    pub(super) fn failing_faces(&self) -> i32 {
        (self.needs() - 1).min(SIDES)
    }

    pub fn chance(&self) -> f64 {
        f64::from(SIDES - self.failing_faces()) / f64::from(SIDES)
    }
}

/// Rolls that are made in order until one succeeds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub rolls: Vec<Roll>,
}

impl Attempt {
    pub fn chance(&self) -> f64 {
        self.chance_from(0)
    }

    /// The chance that is left once so many rolls have failed.
    pub(super) fn chance_from(&self, position: usize) -> f64 {
        1.0 - self.rolls.iter().skip(position).map(|roll| 1.0 - roll.chance()).product::<f64>()
    }

    /// Who rolls, in order.
    pub(super) fn order(&self) -> String {
        let mut names = String::new();
        for roll in &self.rolls {
            names += if names.is_empty() { "" } else { ", " };
            names += &roll.who;
        }
        names
    }

    /// The chance that all the rolls before this one fail.
    pub(super) fn reaches(&self, position: usize) -> f64 {
        self.rolls.iter().take(position).map(|roll| 1.0 - roll.chance()).product()
    }

    /// The mean number of dice that one attempt takes.
    pub fn dice(&self) -> f64 {
        (0..self.rolls.len()).map(|position| self.reaches(position)).sum()
    }

    /// Starts a quote: the figures, what is at stake and the bar of outcomes.
    pub(super) fn present(&self, quote: &mut Quote, stake: &str) {
        let (chance, first) = (self.chance(), &self.rolls[0]);
        success_figure(quote, chance, "in one attempt");
        let group = self.rolls.len() > 1;
        quote.figure(
            "BCR",
            first.bcr.to_string(),
            if group { "for the first roll" } else { "to meet" },
        );
        let reach = if first.needs() > SIDES { "beyond a d30" } else { "or more on the d30" };
        quote.figure("Roll needed", whole(first.needs()), reach);
        if chance > 0.0 {
            quote.figure("Expected attempts", mean(1.0 / chance), "for one success");
        } else {
            let short = self.rolls.iter().map(Roll::needs).min().unwrap_or(0) - SIDES;
            let short = count(short, "point");
            quote.notice(Tone::Bad, format!("This is impossible: even a 30 falls {short} short."));
        }
        quote.notice(Tone::Plain, stake);

        let without_a_1 = |roll: &Roll| {
            f64::from(roll.failing_faces() - i32::from(roll.fumbles)) / f64::from(SIDES)
        };
        let plain: f64 = self.rolls.iter().map(without_a_1).product();
        let outcomes = [
            ("Success", chance, Tone::Good),
            ("Failure", plain, Tone::Bad),
            ("Failure and a broken kit", 1.0 - chance - plain, Tone::Dire),
        ];
        quote.odds("One attempt", &outcomes[..2 + usize::from(first.fumbles)]);
    }
}

pub(super) fn success_figure(quote: &mut Quote, chance: f64, note: &str) {
    quote.figure("Success", percent(chance), if chance > 0.0 { note } else { "impossible" });
}

/// A chance for a table or a sentence.
pub(super) fn odds(chance: f64) -> String {
    if chance > 0.0 { percent(chance) } else { "Impossible".into() }
}
