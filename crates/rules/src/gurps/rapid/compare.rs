//! One enchantment by every method, and the energies at which the cheapest changes.

use super::object::resale_input;
use super::order::{add_way, ways_table};
use super::pace::tenths;
use super::{Job, MOST_ENERGY, Object, Pace, Way, Workshop};
use crate::kit::units::{price, whole};
use crate::kit::{
    Action, Axis, Choice, Example, Form, Inputs, Money, Origin, Problem, Problems, Procedure,
    Quote, Series, Stroke, Table, Tone,
};
use crate::record;
use crate::{House, System};

/// One enchantment, with the method still to choose.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub energy: i32,
    /// With any materials.
    pub object: Money,
    pub flawed_sell: bool,
    pub workshop: Workshop,
}

record!(Comparison: energy, object, flawed_sell, workshop);

impl Default for Comparison {
    fn default() -> Self {
        Self { energy: 1000, object: Money(0), flawed_sell: true, workshop: Workshop::default() }
    }
}

impl Inputs for Comparison {
    fn inputs(&mut self, form: &mut Form) {
        form.section("The item", &mut |form| {
            form.whole("Energy", &mut self.energy, 1..=MOST_ENERGY);
            form.money("Object price", &mut self.object).hint("Dollars, with any materials.");
            resale_input(form, &mut self.flawed_sell);
        });
        self.workshop.inputs(form, &[]);
    }
}

/// Round energies from 10 to 100,000, at which most rates leave no part of a period.
fn grid() -> impl Iterator<Item = i32> {
    (0..33).map(|step| [10, 15, 20, 30, 40, 50, 60, 80][step % 8] * 10_i32.pow(step as u32 / 8))
}

impl Comparison {
    /// Infinite where the method cannot take so much energy.
    fn price(&self, pace: &Pace, energy: i32) -> f64 {
        if energy > pace.limit {
            return f64::INFINITY;
        }
        pace.price(self.object.as_dollars(), tenths(energy), self.flawed_sell)
    }

    fn cheapest(&self, ways: &[(Way, Pace)], energy: i32) -> Option<(Way, f64)> {
        let mut best = None;
        for (way, pace) in ways {
            let price = self.price(pace, energy);
            if price < best.map_or(f64::INFINITY, |(_, least)| least) {
                best = Some((*way, price));
            }
        }
        best
    }

    /// Each energy from which another way is the cheapest, up to 100,000.
    ///
    /// ```
    /// use enchantry_rules::House;
    /// use enchantry_rules::gurps::rapid::{Comparison, Method};
    ///
    /// let changes = Comparison::default().break_evens(&House::default()).unwrap();
    /// assert_eq!((changes[0].0, changes[0].1.method), (1, Method::Quick));
    /// assert_eq!((changes[1].0, changes[1].1.method), (101, Method::Daily));
    /// ```
    pub fn break_evens(&self, house: &House) -> Result<Vec<(i32, Way)>, Problems> {
        let ways = self.workshop.ways("", house)?;
        let winner = |energy| self.cheapest(&ways, energy).map(|best| best.0);
        let (mut low, mut leader) = (1, winner(1));
        let mut changes = Vec::new();
        changes.extend(leader.map(|way| (1, way)));
        for mark in grid() {
            let at_mark = winner(mark);
            while leader != at_mark {
                let mut high = mark;
                while high - low > 1 {
                    let middle = low.midpoint(high);
                    *(if winner(middle) == leader { &mut low } else { &mut high }) = middle;
                }
                (low, leader) = (high, winner(high));
                changes.extend(leader.map(|way| (high, way)));
            }
            low = mark;
        }
        Ok(changes)
    }

    fn side_by_side(&self, ways: &[(Way, Pace)], best: Way) -> Table {
        let mut table = ways_table("Side by side");
        for (way, pace) in ways.iter().filter(|it| self.energy <= it.1.limit) {
            let (name, total) = (self.workshop.describe(*way), self.price(pace, self.energy));
            add_way(&mut table, name, pace, tenths(self.energy), total).current = *way == best;
        }
        table
    }

    fn per_energy(&self, total: f64, energy: i32) -> f64 {
        (total - self.object.as_dollars()) / f64::from(energy)
    }

    /// One line for each method, with a crew's three intervals drawn as their cheapest.
    fn lines(&self, ways: &[(Way, Pace)]) -> Vec<Series> {
        let names = self.workshop.crew_names();
        let mut series = Vec::new();
        let name_of = |way: &Way| match way.crew {
            Workshop::ALONE => way.method.label(),
            crew => &names[crew],
        };
        for group in ways.chunk_by(|a, b| name_of(&a.0) == name_of(&b.0)) {
            let mut line = Series::new(name_of(&group[0].0), Stroke::Line, Vec::new());
            for energy in grid() {
                let Some((_, total)) = self.cheapest(group, energy) else { break };
                let height = self.per_energy(total, energy);
                // Past its turning point a rapid price soars, and would flatten the rest.
                if height > 100.0 && line.points.last().is_some_and(|last| height > last.1 * 1.01) {
                    break;
                }
                if height > 0.0 {
                    line.points.push((energy.into(), height));
                }
            }
            if !line.points.is_empty() {
                series.push(line);
            }
        }
        series
    }
}

impl Procedure for Comparison {
    fn quote(&self, house: &House) -> Result<Quote, Problems> {
        let ways = self.workshop.ways("", house)?;
        let Some((best, least)) = self.cheapest(&ways, self.energy) else {
            let text = "No ticked method can take this much energy. Tick another.";
            let mut problem = Problem::new(&Workshop::METHODS, text);
            problem.fields.push("Energy".into());
            return Err(problem.into());
        };
        let mut quote = Quote::default();
        quote.figure("Cheapest price", price(least), &self.workshop.describe(best));
        let each = price(self.per_energy(least, self.energy));
        quote.figure("Price per energy", each, "less the object");
        let able = ways.iter().filter(|it| self.energy <= it.1.limit);
        let days = |pace: &Pace| pace.effort(tenths(self.energy)).days;
        if let Some((way, pace)) = able.min_by_key(|it| days(&it.1)) {
            quote.figure("Fewest work days", whole(days(pace)), &self.workshop.describe(*way));
        }
        quote.table(self.side_by_side(&ways, best));
        if let Some(interval) = best.method.interval() {
            let job = Job {
                energy: self.energy,
                object: Object { price: self.object, ..Object::default() },
                interval,
                crew: self.workshop.crew(best, ""),
                flawed_sell: self.flawed_sell,
                waived: self.workshop.waived,
                ..Job::default()
            };
            let text = "Rapid work is the cheapest here.".into();
            quote.offer(Tone::Good, text, vec![Action::open("Quote it in full", job)]);
        }

        let changes = self.break_evens(house)?;
        let mut table = Table::new("Break-even points", &["From energy", "Cheapest", "Per energy"]);
        let mut rings = Series::new("Break-even", Stroke::Rings, Vec::new());
        let current = changes.iter().rfind(|it| it.0 <= self.energy).filter(|it| it.1 == best);
        for &(energy, way) in &changes {
            let total = self.cheapest(&ways, energy).map_or(0.0, |best| best.1);
            let height = self.per_energy(total, energy);
            let row = table.row(vec![whole(energy), self.workshop.describe(way), price(height)]);
            row.current = current == Some(&(energy, way));
            if energy >= 10 && height > 0.0 && height < 1e6 {
                rings.points.push((energy.into(), height));
            }
        }
        let mut series = self.lines(&ways);
        series.push(rings);
        let (x, y) = (Axis::log("Energy"), Axis::log("Price per energy ($)"));
        quote.chart("Price per energy, for this object", x, y, series);
        quote.table(table);

        let text = "(object + labour) × the multiplier that pays for failed attempts";
        quote.line(Origin::Source, "Rapid", text.into());
        let text = "(object + list price) × 216 ÷ 206, since 16 to 18 ruin the item";
        quote.line(Origin::Ruling, "The others", text.into());
        let text = "Rolls come whole, so near each point the lead can change hands more than once";
        quote.line(Origin::Ruling, "Break-even", text.into());
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        let sword = Self { object: Money::dollars(2_000), ..Self::default() };
        let mut lone = Self::default();
        lone.workshop.allowed = [true, false, false, true, false];
        vec![Example::new("A fine sword", sword), Example::new("A lone mage", lone)]
    }

    fn borrows_rules(&self) -> Option<System> {
        Some(System::Focus)
    }
}
