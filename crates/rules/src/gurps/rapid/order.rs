//! Work that is fully decided: an object, and the tasks to be done on it in turn.

use super::pace::{calendar, tenths};
use super::{Crew, Effort, House, Object, Odds, Pace};
use crate::kit::quote::Row;
use crate::kit::units::{count, decimal, fixed, percent, price, whole};
use crate::kit::{Id, Money, Origin, Problems, Quote, Table, Tone};

/// What a job, a Powerstone and an item's plan all come down to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Order {
    pub object: Object,
    /// The names and energies of enchantments that the tasks build on.
    pub earlier: Vec<(String, i32)>,
    pub tasks: Vec<Task>,
    pub flawed_sell: bool,
    /// The rules that the GM let pass.
    pub waived: Problems,
}

/// One run of work on one enchantment, by one crew and one method.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub spell: String,
    /// The spell with the level reached.
    pub title: String,
    pub energy: i32,
    /// Bought as the task begins.
    pub materials: Money,
    /// The pieces of those materials that come from stock.
    pub pieces: Vec<Id>,
    pub crew: Crew,
    pub pace: Pace,
}

/// What an order comes to. Prices are in dollars.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    /// The guaranteed price: `multiplier` × the object's price + `surcharge`.
    pub price: f64,
    pub multiplier: f64,
    pub surcharge: f64,
    /// Object, materials and labour for one attempt at each task.
    pub attempt: f64,
    pub labour: f64,
    pub days: i64,
    pub rolls: i64,
    pub odds: Odds,
    /// For each task: its effort, its multiplier, and the price after it.
    pub running: Vec<(Effort, f64, f64)>,
}

impl Order {
    pub(super) fn new(object: &Object, flawed_sell: bool) -> Self {
        Self { object: object.clone(), flawed_sell, ..Self::default() }
    }

    pub(super) fn add(&mut self, spell: &str, energy: i32, crew: Crew, pace: &Pace) -> &mut Task {
        let spell = String::from(if spell.is_empty() { "Enchantment" } else { spell });
        let (title, last) = (spell.clone(), self.tasks.len());
        let (materials, pieces) = Default::default();
        self.tasks.push(Task { spell, title, energy, materials, pieces, crew, pace: *pace });
        &mut self.tasks[last]
    }

    pub fn estimate(&self) -> Estimate {
        let object = self.object.price.as_dollars();
        let mut sum = Estimate {
            price: object,
            multiplier: 1.0,
            surcharge: 0.0,
            attempt: object,
            labour: 0.0,
            days: 0,
            rolls: 0,
            odds: Odds::CERTAIN,
            running: Vec::new(),
        };
        for task in &self.tasks {
            let work = tenths(task.energy);
            let (effort, odds) = (task.pace.effort(work), task.pace.odds(work));
            let multiplier = odds.multiplier(self.flawed_sell);
            let cost = task.materials.as_dollars() + effort.labour;
            sum.price = (sum.price + cost) * multiplier;
            sum.surcharge = (sum.surcharge + cost) * multiplier;
            sum.multiplier *= multiplier;
            sum.attempt += cost;
            sum.labour += effort.labour;
            sum.days += effort.days;
            sum.rolls += effort.rolls;
            sum.odds = sum.odds.then(odds);
            sum.running.push((effort, multiplier, sum.price));
        }
        sum
    }

    pub(super) fn note_waivers(&self, quote: &mut Quote) {
        if let Some(first) = self.waived.first() {
            let rules = count(self.waived.len() as i64, "broken rule");
            let text =
                format!("The GM waives {rules}, and the odds allow for it. {}", first.message);
            quote.notice(Tone::Warning, text);
        }
    }
}

impl Estimate {
    /// What to set aside to be 90% sure of a flawless item, and the attempts that it buys.
    pub fn budget(&self) -> Option<(f64, i32)> {
        self.odds.attempts_to_be_sure().map(|tries| (self.attempt * f64::from(tries), tries))
    }

    /// Begins the quote of a single task.
    pub(super) fn lead(&self) -> Quote {
        let mut quote = Quote::default();
        quote.figure("Guaranteed price", price(self.price), "a working item, failures paid for");
        self.cost_figures(&mut quote);
        odds_figures(&self.odds, &mut quote);
        quote
    }

    pub(super) fn cost_figures(&self, quote: &mut Quote) {
        quote.figure("Attempt cost", price(self.attempt), "one try, however it ends");
        let most_days: i64 = self.running.iter().map(|task| task.0.most_days).sum();
        let mut note = calendar(self.days);
        if most_days > self.days {
            note += &format!(" on average; {} days at most", whole(most_days));
        }
        quote.figure("Work days", whole(self.days), &note);
    }

    pub(super) fn rolls_figure(&self, quote: &mut Quote) {
        let mean: f64 = self.running.iter().map(|task| task.0.mean_rolls).sum();
        let note = format!("on average; {} at most", whole(self.rolls));
        quote.figure("Rolls", decimal(mean, 1), if mean < self.rolls as f64 { &note } else { "" });
    }

    /// The outcome bar, and what it means for a purse.
    pub(super) fn draw_odds(&self, quote: &mut Quote, house: &House) {
        self.odds.draw(quote, "How one attempt ends", house);
        let mut text = match self.budget() {
            Some((budget, tries)) if tries <= 1000 => format!(
                "To be 90% sure of a flawless item, budget {} for {}.",
                price(budget),
                count(tries, "attempt")
            ),
            _ => "A flawless item is impractical: it would take over 1,000 attempts.".into(),
        };
        if self.odds.improved() > 0.0 {
            let chance = percent(self.odds.improved());
            text += &format!(" The chance of an improvement, flawed or not, is {chance}.");
        }
        quote.notice(Tone::Plain, text);
    }

    /// The working from the attempt cost to the guaranteed price, for a single task.
    pub(super) fn price_line(&self, quote: &mut Quote, flawed_sell: bool) {
        let basis = if flawed_sell {
            "cost1, which is 1 ÷ the mean resale"
        } else {
            "cost2, which is 1 ÷ the chance of no flaw"
        };
        let (attempt, total) = (price(self.attempt), price(self.price));
        let text = format!("{attempt} × {} ({basis}) = {total}", factor(self.multiplier, 4));
        quote.line(Origin::Source, "Guaranteed price", text);
    }
}

/// A table of ways to do the same work, for [`add_way`] to fill.
pub(super) fn ways_table(title: &str) -> Table {
    Table::new(title, &["Method", "Price", "Days", "Flawless", "Disaster"])
}

pub(super) fn add_way<'a>(
    table: &'a mut Table,
    name: String,
    pace: &Pace,
    work: i64,
    total: f64,
) -> &'a mut Row {
    let (days, odds) = (pace.effort(work).days, pace.odds(work));
    let (flawless, disaster) = (percent(odds.flawless()), percent(odds.disaster()));
    table.row(vec![name, price(total.round()), whole(days), flawless, disaster])
}

pub(super) fn odds_figures(odds: &Odds, quote: &mut Quote) {
    quote.figure("Flawless", percent(odds.flawless()), "no quirk at all");
    quote.figure("Botch", percent(odds.botch()), "a hidden, fatal flaw");
    quote.figure("Disaster", percent(odds.disaster()), "an 18 on a rapid roll");
}

pub(super) fn factor(multiplier: f64, places: u32) -> String {
    if multiplier < 1e6 { fixed(multiplier, places) } else { "millions".into() }
}
