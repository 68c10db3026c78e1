//! The parts of a quote that every craft roll shares.

use super::Crew;
use super::form::REORDER;
use crate::kit::units::{decimal, percent, signed, whole};
use crate::kit::{Action, Money, Origin, Quote, Table, Tone};
use crate::pattern::attempt::odds;
use crate::pattern::points::{gold, mean};
use crate::pattern::{Attempt, GroupReading, House, Points};

impl Crew {
    /// The figures and odds of one attempt, and for a group its rolls and the other ways to go.
    pub(in crate::pattern) fn present(
        &self,
        quote: &mut Quote,
        bcr: Points,
        stake: &str,
        house: &House,
    ) {
        let attempt = self.attempt(bcr, house);
        attempt.present(quote, &format!("{stake} A natural 1 fails and breaks the roller's kit."));
        if self.others.is_empty() {
            return;
        }
        let mut rolls =
            Table::new("The rolls, in order", &["Crafter", "BCR", "Bonus", "Needs", "Chance"]);
        let mut ways = Table::new("Alone or together", &["Who", "Success"]);
        let mut best = attempt.chance();
        ways.row(vec!["The group, in this order".into(), odds(best)]).current = true;

        let order = self.best_order(bcr, house);
        let mut reordered = Attempt::default();
        for (failures, &index) in order.iter().enumerate() {
            reordered.rolls.push(self.roll(index, Some(failures), bcr, house));
        }
        if reordered.chance() > best + 1e-12 {
            best = reordered.chance();
            let advice = format!("The best order gives {}: {}.", percent(best), reordered.order());
            quote.offer(Tone::Good, advice, vec![Action::set("Use that order", REORDER, &"")]);
            ways.row(vec!["The group, in the best order".into(), odds(best)]);
        }
        let mut soloist = None;
        for (index, roll) in attempt.rolls.iter().enumerate() {
            let (bonus, needs) = (signed(roll.bonus), whole(roll.needs()));
            rolls.row(vec![
                roll.who.clone(),
                roll.bcr.to_string(),
                bonus,
                needs,
                odds(roll.chance()),
            ]);
            let alone = self.roll(index, None, bcr, house).chance();
            ways.row(vec![format!("{} alone", roll.who), odds(alone)]);
            if alone > best + 1e-12 {
                (best, soloist) = (alone, Some(&roll.who));
            }
        }
        if let Some(who) = soloist {
            quote.notice(Tone::Warning, format!("{who} does better alone: {}.", percent(best)));
        }
        quote.table(rolls);
        quote.table(ways);
    }

    /// The working for the bonuses and kits.
    pub(in crate::pattern) fn explain(&self, quote: &mut Quote, house: &House) {
        let group = !self.others.is_empty();
        for index in 0..self.len() {
            let (maker, who) = (self.maker(index), self.name(index));
            let exact = f64::from(maker.modifier * maker.level) / if group { 4.0 } else { 2.0 };
            let mut text = format!(
                "{}modifier {} / 2 × level {}{} = {}",
                if group { format!("{who}: ") } else { String::new() },
                whole(maker.modifier),
                maker.level,
                if group { " / 2 in a group" } else { "" },
                decimal(exact, 2),
            );
            let rounded = exact != f64::from(maker.bonus(group));
            if rounded {
                text += &format!(", rounded down to {}", whole(maker.bonus(group)));
            }
            quote.line(if rounded { Origin::Ruling } else { Origin::Source }, "Bonus", text);
            if maker.kit.lowers > 0 {
                let text = format!("{who} rolls against a BCR {} lower", maker.kit.lowers);
                quote.line(Origin::Source, "Advanced kit", text);
            }
        }
        if group {
            let (origin, rule) = match house.group {
                GroupReading::Helps => (Origin::Ruling, "each failure adds 2 to the later rolls"),
                GroupReading::Literal => {
                    (Origin::HouseRule, "followers add 2, and each failure raises the BCR by 2")
                }
            };
            quote.line(origin, "Group", format!("One roll each, in a declared order; {rule}"));
        }
    }

    /// The figure and working for the gold that one success takes, if there can be one.
    pub(in crate::pattern) fn price(
        &self,
        quote: &mut Quote,
        bcr: Points,
        stake: Money,
        house: &House,
    ) {
        let attempt = self.attempt(bcr, house);
        let expected = mean(self.expected_gold(&attempt, stake.as_dollars()));
        if attempt.chance() > 0.0 {
            let text = format!(
                "({} + {} in worn and broken kits) / {} = {expected}",
                gold(stake),
                decimal(self.wear(&attempt), 2),
                percent(attempt.chance()),
            );
            quote.line(Origin::Ruling, "Expected gold", text);
            let note = if stake.0 == 0 { "kits only: no prices given" } else { "for one success" };
            quote.figure("Expected gold", expected, note);
        }
    }
}
