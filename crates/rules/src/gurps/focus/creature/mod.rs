//! Rating and harvesting a creature.

mod beast;
mod harvest;

use super::House;
use crate::kit::units::{decimal, percent, whole};
use crate::kit::{
    Action, Axis, Example, Form, Holding, Id, Inputs, Origin, Problems, Procedure, Quote, Series,
    Stroke, Table, Tone, Work,
};
use crate::record;
pub use beast::{Advantage, Beast};

/// A creature to rate, and to harvest as a project.
#[derive(Clone, Debug, PartialEq)]
pub struct Creature {
    pub link: Option<Id>,
    pub name: String,
    pub beast: Beast,
    /// How many of them are harvested, each with its own roll.
    pub carcasses: i32,
}

record!(Creature: link, name, beast, carcasses);

impl Default for Creature {
    fn default() -> Self {
        Self::new("", Beast::default())
    }
}

/// "1 focus", "2 foci".
fn foci(number: i64) -> String {
    format!("{} {}", whole(number), if number == 1 { "focus" } else { "foci" })
}

impl Creature {
    pub const MOST_CARCASSES: i32 = 20;

    pub fn new(name: &str, beast: Beast) -> Self {
        Self { link: None, name: name.into(), beast, carcasses: 1 }
    }

    fn title(&self) -> &str {
        if self.name.is_empty() { "Creature" } else { &self.name }
    }

    /// The average yield of so many carcasses, as a figure, and its odds as a picture.
    fn show_yield(&self, quote: &mut Quote, carcasses: i32) {
        let odds = self.beast.yield_odds(carcasses);
        let mut table = Table::new("Yield in numbers", &["Yield", "Exactly", "At least"]);
        let (mut points, mut mean) = (Vec::new(), 0.0);
        for (number, &chance) in odds.iter().enumerate() {
            let at_least = odds[number..].iter().sum();
            table.row(vec![foci(number as i64), percent(chance), percent(at_least)]);
            points.push((number as f64, chance * 100.0));
            mean += number as f64 * chance;
        }
        quote.figure("Average yield", decimal(mean, 2), "foci");
        quote.figure("No foci", percent(odds[0]), "chance");
        if carcasses == 1 {
            let mut outcomes = Vec::new();
            for (number, row) in table.rows.iter().enumerate() {
                let tone = [Tone::Bad, Tone::Warning, Tone::Plain, Tone::Good][number.min(3)];
                outcomes.push((&*row.cells[0], odds[number], tone));
            }
            return quote.odds("Odds of the yield", &outcomes);
        }
        let series = Series::new("Chance", Stroke::Bars, points);
        quote.chart(
            "Odds of the yield",
            Axis::linear("Foci"),
            Axis::linear("Chance (%)"),
            vec![series],
        );
        quote.table(table.folded());
    }

    fn show_capacity(&self, quote: &mut Quote) {
        let beast = &self.beast;
        let (which, why) = match (beast.takes_lower(), beast.automaton) {
            (true, true) => ("lower", "An Automaton"),
            (true, false) => ("lower", "IQ 5 or less"),
            (false, _) => ("higher", "IQ 6 or more"),
        };
        let (ht, hp, capacity) = (whole(beast.ht), whole(beast.hp), whole(beast.capacity()));
        let text = format!("{why} takes the {which} of HT {ht} and HP {hp}");
        quote.line(Origin::Source, "HT or HP", text);
        let body = if beast.body() == beast.hp { format!("HP {hp}") } else { format!("HT {ht}") };
        let tenfold = if beast.magical { " × 10" } else { "" };
        let text = format!("IQ {} × {body}{tenfold} = {capacity}", beast.iq);
        quote.line(Origin::Source, "Capacity", text);
    }

    /// A row for each kind of organ, to enchant with.
    fn organs(&self, house: &House) -> Table {
        let priced = house.beast_part_for(0).is_some();
        let head = ["Advantage", "Related spell", "Price"];
        let mut table = Table::new("Plan an enchantment", &head[..2 + usize::from(priced)]);
        for (focus, name) in self.beast.organs().iter().zip(self.beast.advantage_names()) {
            let row = table.row(vec![name, whole(focus.holds(true))]);
            if let Some(price) = focus.price(house) {
                row.cells.push(price.to_string());
            }
            row.action = Some(focus.enchant_action(&self.name, None));
        }
        table.folded()
    }
}

impl Inputs for Creature {
    fn inputs(&mut self, form: &mut Form) {
        if let Some(saved) = form.pick("Saved creature", &mut self.link, &Holding::is::<Beast>)
            && let Some(beast) = saved.get::<Beast>()
        {
            (self.name, self.beast) = (saved.name.clone(), beast.clone());
        }
        form.name("Creature", &mut self.name);
        self.beast.inputs(form);
        form.fold("Several of a kind", &mut |form| {
            form.whole("Carcasses", &mut self.carcasses, 1..=Self::MOST_CARCASSES)
                .hint("Each has its own roll for foci.");
        });
    }
}

impl Procedure for Creature {
    fn quote(&self, house: &crate::House) -> Result<Quote, Problems> {
        let (beast, house, mut quote) = (&self.beast, &house.focus, Quote::default());
        let capacity = whole(beast.capacity());
        quote.figure("Capacity", capacity.clone(), "energy in each focus");
        for index in 0..beast.advantages.len() {
            if let Some(organ) = beast.organ(index) {
                let label = format!("Advantage {} capacity", index + 1);
                quote.figure(&label, whole(organ.holds(true)), &format!("for {}", organ.advantage));
            }
        }
        if let Some(price) = house.beast_part_for(beast.capacity().into()) {
            quote.figure("Price", price.to_string(), "of a plain focus");
        } else if house.priceless {
            quote.figure("Price", "Priceless".into(), "foci are not for sale");
        }
        self.show_yield(&mut quote, self.carcasses);
        quote.offer(
            Tone::Plain,
            "Start a project to roll the harvest, or keep the creature for later.".into(),
            vec![Action::keep("Keep this creature", self.title(), beast.clone())],
        );
        quote.table(self.organs(house));

        self.show_capacity(&mut quote);
        let organs = beast.organs();
        for it in &organs[1..] {
            let (points, holds) = (whole(it.bonus / 10), whole(it.holds(true)));
            let text =
                format!("{capacity} + {points} × 10 = {holds}, if related to {}", it.advantage);
            quote.line(Origin::Source, "Advantage", text);
        }
        let text = format!("1d−{} foci from each carcass, never under 0", beast.yield_penalty());
        quote.line(Origin::Source, "Yield", text);
        if organs.len() > 2 {
            quote.line(Origin::Ruling, "Organs", "Each carries one advantage at most".into());
        }
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        let advantages = vec![Advantage::new("Flight", 40), Advantage::new("Terror", 30)];
        let cloaker = Beast { iq: 10, ht: 12, hp: 18, magical: true, automaton: false, advantages };
        let grizzly = Beast { iq: 4, ht: 13, hp: 13, ..Beast::default() };
        let example = |title, beast| Example::new(title, Self::new(title, beast));
        vec![example("Cloaker", cloaker), example("Grizzly bear", grizzly)]
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}
