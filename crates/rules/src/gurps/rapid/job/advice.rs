//! Better ways to do a job, found by quoting them.

use super::Job;
use crate::House;
use crate::gurps::rapid::{Crew, Estimate, Interval, NEEDED_SKILL, Ordered};
use crate::kit::form::in_sentence;
use crate::kit::units::{count, percent, price, whole};
use crate::kit::{Action, Choice, Edit, Effect, Quote, Table, Tone};

impl Job {
    fn estimate(&self, house: &House) -> Option<Estimate> {
        self.order(house).ok().map(|order| order.estimate())
    }

    /// Skill above 15 does nothing for the roll, so it may as well buy speed.
    pub(super) fn advise(&self, quote: &mut Quote, crew: &Crew, now: &Estimate, house: &House) {
        let spare = |index| (crew.adjusted_skill(index, &house.rapid) - NEEDED_SKILL).max(0);
        let mut faster = self.clone();
        faster.crew.master.hurry += spare(0);
        let hurry = faster.crew.master.hurry;
        let mut edits = vec![Edit::new("Hurry", &hurry)];
        let mut label = match hurry {
            ..0 => format!("Slow down by only {}", -hurry),
            0 => "Work at the usual pace".into(),
            _ => format!("Hurry by {hurry}"),
        };
        for (index, mage) in (1..).zip(&mut faster.crew.assistants) {
            let limit = if house.rapid.capped_hurry { hurry.max(0) } else { i32::MAX };
            let most = (mage.hurry + spare(index)).min(limit);
            if most > mage.hurry {
                mage.hurry = most;
                edits.push(Edit::new(&format!("Assistant {index} hurry"), &most));
                label = "Hurry everyone with skill to spare".into();
            }
        }
        let Some(then) = faster.estimate(house).filter(|then| then.days < now.days) else { return };
        let mut text = format!("{label}: {} sooner", count(now.days - then.days, "day"));
        if then.price < now.price {
            text += &format!(", at {}", price(then.price));
        }
        if then.odds.flawless() > now.odds.flawless() {
            text += &format!(", and safer ({} flawless)", percent(then.odds.flawless()));
        }
        text += &format!(". Power would be {}.", crew.power(&house.rapid) - spare(0));
        quote.offer(Tone::Good, text, vec![Action { label, effect: Effect::Edit(edits) }]);
    }

    pub(super) fn compare_intervals(&self, quote: &mut Quote, house: &House) {
        let head = ["Interval", "Price", "Days", "Flawless", "Disaster"];
        let mut table = Table::new("The three intervals", &head);
        let mut cheapest = (f64::INFINITY, 0);
        for &interval in Interval::ALL {
            let Some(it) = Self { interval, ..self.clone() }.estimate(house) else { continue };
            if it.price < cheapest.0 {
                cheapest = (it.price, table.rows.len());
            }
            let row = table.row(vec![
                interval.to_string(),
                price(it.price.round()),
                whole(it.days),
                percent(it.odds.flawless()),
                percent(it.odds.disaster()),
            ]);
            row.current = interval == self.interval;
        }
        table.title += &format!(": {} is cheapest", in_sentence(&table.rows[cheapest.1].cells[0]));
        quote.table(table);
    }
}
