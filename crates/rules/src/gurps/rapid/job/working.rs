//! A job's crew and its arithmetic, in words.

use super::Job;
use crate::gurps::rapid::pace::{energy_text, tenths};
use crate::gurps::rapid::{Critical, Estimate, House, NEEDED_SKILL, Task};
use crate::kit::units::{count, decimal, price, whole};
use crate::kit::{Money, Origin, Quote, Table};

impl Job {
    pub(super) fn list_crew(&self, quote: &mut Quote, task: &Task, days: i64, house: &House) {
        let crew = &task.crew;
        let head = ["Member", "Final skill", "Rate", "Wage", "Study hours"];
        let mut table = Table::new("The crew", &head);
        for (index, mage) in crew.members().enumerate() {
            let hours = whole(house.study_hours(mage.base_skill(), days));
            table.row(vec![
                crew.name_of(index),
                whole(crew.adjusted_skill(index, house)),
                energy_text(self.interval.base(house) * i64::from(crew.share(index))),
                mage.daily_wage(self.interval).to_string(),
                hours + if crew.is_taught(index, house) { " taught" } else { " alone" },
            ]);
        }
        table.folded = crew.assistants.is_empty();
        quote.table(table);
    }

    pub(super) fn explain(&self, quote: &mut Quote, task: &Task, sum: &Estimate, house: &House) {
        let Task { crew, pace, .. } = task;
        let (energy, rate) = (whole(self.energy), energy_text(pace.rate));
        let by_rule = |changed| if changed { Origin::HouseRule } else { Origin::Source };

        let mut text = whole(crew.master.skill);
        let costs = [
            (crew.assistants.len() as i32, "assistants"),
            (crew.master.hurry, "hurry"),
            (crew.pays_to_teach(house).into(), "teaching"),
        ];
        for (cost, cause) in costs.into_iter().filter(|cost| cost.0 != 0) {
            text += &format!(" {} {} for {cause}", if cost < 0 { '+' } else { '−' }, cost.abs());
        }
        if text.contains(' ') {
            text += &format!(" = {}", pace.skill);
        }
        quote.line(Origin::Source, "Final skill", text + ", which is also the item's Power");

        let base = self.interval.base(house);
        let text = format!("{base} × {}% = {rate} a {}", whole(crew.speed() * 10), pace.period);
        quote.line(by_rule(house.half_rate), "Rate", text);
        let text = format!("{energy} ÷ {rate}, rounded up = {}", whole(sum.rolls));
        quote.line(Origin::Source, "Rolls", text);

        let exact = decimal((tenths(self.energy) * pace.days) as f64 / pace.rate as f64, 2);
        let text = format!("{energy} ÷ {rate} × {} = {exact}", count(pace.days, "day"));
        quote.line(Origin::Ruling, "Work days", text);
        let daily = Money(pace.wages.0 / pace.days);
        let text = if pace.chances.doubled > 0.0 {
            format!(
                "{daily} a day, for fewer days as criticals fall = {} on average",
                price(sum.labour)
            )
        } else {
            format!("{daily} a day × {exact} = {}", price(sum.labour))
        };
        quote.line(Origin::Ruling, "Labour", text);
        let (object, materials) = (self.object.price, self.materials);
        let text =
            format!("object {object} + materials {materials} + labour = {}", price(sum.attempt));
        quote.line(Origin::Source, "Attempt cost", text);
        sum.price_line(quote, self.flawed_sell);

        let ways = |chance: f64| decimal(chance * 216.0, 0);
        let (quirk, botch) = (ways(pace.chances.quirk), ways(pace.chances.botch));
        let text =
            format!("Out of 216: {quirk} quirks, {botch} botches, 1 disaster, 1 improvement");
        let origin = if pace.skill < NEEDED_SKILL { Origin::Ruling } else { Origin::ParentGame };
        quote.line(origin, "Each roll", text);
        if house.critical != Critical::Nothing {
            let text =
                format!("{} on a roll of 3 to {}", house.critical, (pace.skill - 10).clamp(4, 6));
            quote.line(Origin::HouseRule, "Criticals", text);
        }

        let (dice, bonus) = (crew.disaster_dice(), (self.object.energy + self.energy) / 100);
        let mean = i64::from(dice * 7 / 2 + bonus);
        let text = format!(
            "Up to {dice}d + {} energy, about {}. {}",
            whole(bonus),
            whole(mean),
            crew.damage_text(mean)
        );
        quote.line(Origin::Source, "A disaster", text);
    }
}
