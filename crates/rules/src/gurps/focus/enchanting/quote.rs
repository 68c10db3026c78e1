//! The quote for an enchantment through a focus.

use super::form::{RELATED, SUITABLE};
use super::{Enchanting, Estimate, Source};
use crate::gurps::focus::{Chosen, House, Split, rate_origin};
use crate::kit::units::{count, percent, price, whole};
use crate::kit::{Action, Origin, Quote, Tone};

impl Estimate {
    pub fn success(&self) -> f64 {
        f64::from(self.ways[0]) / 216.0
    }

    pub(super) fn show_odds(&self, quote: &mut Quote) {
        let [success, perverted, destroyed] = self.ways.map(|ways| f64::from(ways) / 216.0);
        let outcomes = [
            ("Success", success, Tone::Good),
            ("Perverted spell", perverted, Tone::Warning),
            ("Item and focus destroyed", destroyed, Tone::Dire),
        ];
        quote.odds("The secret roll", &outcomes);
    }
}

impl Enchanting {
    pub(super) fn write_quote(&self, house: &House, waived: &[&str]) -> Quote {
        let (estimate, mut quote) = (self.estimate(house), Quote::default());
        let Estimate { labour, focus, attempt, days, .. } = estimate;
        let apart = if focus.is_some() { "with the focus" } else { "and the focus is spent" };
        quote.figure("Attempt cost", attempt.to_string(), apart);
        quote.figure("Work days", whole(days), &format!("at {} a day", whole(self.pace)));
        quote.figure("Labour", labour.to_string(), "");
        if let Some(price) = focus {
            quote.figure("Focus price", price.to_string(), "for an exact fit");
        }
        if !waived.is_empty() {
            quote.notice(Tone::Warning, format!("Waived by the GM: {}.", waived.join("; ")));
        }
        if let Some(owned) = self.owned() {
            self.show_fit(&mut quote, owned, house);
        }
        quote.figure("Success", percent(estimate.success()), "on one roll");
        let note = if focus.is_some() { "allows for failures" } else { "not counting foci" };
        quote.figure("Guaranteed price", price(attempt.as_dollars() / estimate.success()), note);
        estimate.show_odds(&mut quote);
        self.show_working(&mut quote, &estimate, house);
        quote
    }

    fn show_fit(&self, quote: &mut Quote, owned: &Chosen, house: &House) {
        let (focus, energy) = (&owned.focus, i64::from(self.energy));
        let spare = focus.holds(self.related) - energy;
        let label = if spare < 0 { "Shortfall" } else { "Waste" };
        quote.figure(label, whole(spare.abs()), "energy");
        if house.priceless {
            quote.figure("Focus value", "Priceless".into(), "");
        } else if let Some(price) = focus.price(house) {
            quote.figure("Focus value", price.to_string(), "if it were sold");
        }
        if self.doubts(focus) && !self.unsuitable {
            let text =
                format!("The focus suits {}, not {}. Ask the GM.", focus.affinities, self.theme);
            quote.offer(
                Tone::Warning,
                text,
                vec![Action::set("It does not suit", SUITABLE, &false)],
            );
        }
        if focus.bonus > 0 && !self.related && focus.matches(&self.tags()) {
            let text = format!("The spell seems related to {}.", focus.advantage_name());
            quote.offer(Tone::Plain, text, vec![Action::set("Add its bonus", RELATED, &true)]);
        }
        if spare == 0 {
            quote.notice(Tone::Good, "An exact fit: nothing is wasted.");
        } else if let Some(split) = Split::to_fit(owned, energy, self.related) {
            let text = format!(
                "One enchantment spends the whole focus, so {} energy would be wasted.",
                whole(spare)
            );
            quote.offer(Tone::Plain, text, vec![Action::open("Split it first", split)]);
        }
    }

    fn show_working(&self, quote: &mut Quote, estimate: &Estimate, house: &House) {
        let Estimate { labour, attempt, days, ways, .. } = *estimate;
        let (energy, usual) = (whole(self.energy), House::default());
        if let Some(Chosen { focus, .. }) = self.owned() {
            let mut text = format!("{energy} energy in a capacity of {}", whole(focus.capacity));
            if self.related && focus.bonus > 0 {
                text += &format!(" + {} for {}", whole(focus.bonus), focus.advantage_name());
            }
            quote.line(Origin::Source, "Fit", text);
        }
        let text = format!("{energy} × {} = {labour}", house.labour);
        quote.line(rate_origin(house.labour == usual.labour), "Labour", text);
        let mut sum = format!("{labour} labour");
        if let Some(price) = estimate.focus {
            let material = self.source == Source::Material;
            let rate = house.beast.filter(|_| !material).unwrap_or(house.material);
            let origin = rate_origin(material && rate == usual.material);
            quote.line(origin, "Focus", format!("{energy} × {rate} = {price}"));
            sum += &format!(" + {price} focus");
        }
        quote.line(
            Origin::Ruling,
            "Attempt cost",
            format!("{sum} + {} object = {attempt}", self.price),
        );
        let text =
            format!("{energy} ÷ {} a day = {}, rounded up", whole(self.pace), count(days, "day"));
        quote.line(Origin::Ruling, "Time", text);
        let text = format!(
            "One roll at the end, as Quick and Dirty: {} or less succeeds. Power is {}",
            self.skill.clamp(4, 15),
            self.skill
        );
        quote.line(Origin::Ruling, "The roll", text);
        quote.line(
            Origin::Ruling,
            "Guaranteed price",
            format!("{attempt} × 216 ÷ {}, to cover failures", ways[0]),
        );
    }
}
