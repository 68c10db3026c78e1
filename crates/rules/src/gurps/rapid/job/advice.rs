//! Better ways to do a job, found by pricing them.

use super::Job;
use crate::gurps::rapid::order::{add_way, ways_table};
use crate::gurps::rapid::pace::tenths;
use crate::gurps::rapid::{Crew, Estimate, House, Interval, NEEDED_SKILL, Pace};
use crate::kit::form::in_sentence;
use crate::kit::units::{count, percent, price};
use crate::kit::{Action, Choice, Edit, Effect, Quote, Tone};

impl Job {
    fn price_at(&self, pace: &Pace) -> f64 {
        let bought = (self.object.price + self.materials).as_dollars();
        pace.price(bought, tenths(self.energy), self.flawed_sell)
    }

    /// Skill above 15 does nothing for the roll, so it may as well buy speed.
    pub(super) fn advise(&self, quote: &mut Quote, crew: &Crew, now: &Estimate, house: &House) {
        let spare = |index| (crew.adjusted_skill(index, house) - NEEDED_SKILL).max(0);
        let mut faster = crew.clone();
        faster.master.hurry += spare(0);
        let hurry = faster.master.hurry;
        let mut edits = vec![Edit::new("Hurry", &hurry)];
        let mut label =
            if hurry > 0 { format!("Hurry by {hurry}") } else { "Slow down less".into() };
        let limit = if house.capped_hurry { hurry.max(0) } else { i32::MAX };
        for (index, mage) in (1..).zip(&mut faster.assistants) {
            let most = (mage.hurry + spare(index)).min(limit);
            if most > mage.hurry {
                mage.hurry = most;
                edits.push(Edit::new(&format!("Assistant {index} hurry"), &most));
                label = "Hurry everyone with skill to spare".into();
            }
        }
        let (pace, work) = (Pace::rapid(&faster, self.interval, house), tenths(self.energy));
        let (sooner, flawless) = (now.days - pace.effort(work).days, pace.odds(work).flawless());
        if sooner > 0 {
            let safer = if flawless > now.odds.flawless() { ", and safer" } else { "" };
            let text = format!(
                "{label}: {} sooner{safer}. It would cost {}, be {} flawless, and have Power {}.",
                count(sooner, "day"),
                price(self.price_at(&pace)),
                percent(flawless),
                pace.skill
            );
            quote.offer(Tone::Good, text, vec![Action { label, effect: Effect::Edit(edits) }]);
        }
    }

    pub(super) fn compare_intervals(&self, quote: &mut Quote, crew: &Crew, house: &House) {
        let (mut table, mut cheapest) = (ways_table(""), (f64::INFINITY, self.interval));
        for &interval in Interval::ALL {
            let pace = Pace::rapid(crew, interval, house);
            let total = self.price_at(&pace);
            if total < cheapest.0 {
                cheapest = (total, interval);
            }
            let row =
                add_way(&mut table, interval.label().into(), &pace, tenths(self.energy), total);
            row.current = interval == self.interval;
        }
        table.title =
            format!("The three intervals: {} is cheapest", in_sentence(cheapest.1.label()));
        quote.table(table);
    }
}
