//! Rating and harvesting a creature.

mod beast;
mod harvest;

use super::{Chosen, House};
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
        let points: Vec<_> =
            (0..).zip(&odds).map(|(n, odds)| (f64::from(n), odds * 100.0)).collect();
        let mean: f64 = points.iter().map(|(number, percent)| number * percent / 100.0).sum();
        quote.figure("Average yield", decimal(mean, 2), "foci");
        quote.figure("No foci", percent(odds[0]), "chance");
        let labels: Vec<_> = (0..odds.len()).map(|number| foci(number as i64)).collect();
        let title = "Odds of the yield";
        if carcasses == 1 {
            let tones = [Tone::Bad, Tone::Warning, Tone::Plain, Tone::Good, Tone::Good];
            let outcomes: Vec<_> =
                (0..odds.len()).map(|n| (&*labels[n], odds[n], tones[n])).collect();
            return quote.odds(title, &outcomes);
        }
        let series = Series::new("Chance", Stroke::Bars, points);
        quote.chart(title, Axis::linear("Foci"), Axis::linear("Chance (%)"), vec![series]);
        let mut table = Table::new("Yield in numbers", &["Yield", "Exactly", "At least"]).folded();
        for (number, label) in labels.into_iter().enumerate() {
            table.row(vec![label, percent(odds[number]), percent(odds[number..].iter().sum())]);
        }
        quote.table(table);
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
        let special = self.beast.special();
        for advantage in [None].into_iter().chain(special.iter().map(|it| Some(&it.1))) {
            let focus = self.beast.organ(advantage);
            let mut cells =
                vec![advantage.map_or("None", |it| &it.name).into(), whole(focus.holds(true))];
            cells.extend(focus.price(house).map(|price| price.to_string()));
            let chosen = Chosen { link: None, name: self.name.clone(), focus };
            table.row(cells).action = Some(chosen.enchant_action("Enchant"));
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
        for (number, advantage) in beast.special() {
            let holds = whole(beast.organ(Some(&advantage)).holds(true));
            let note = format!("for {}", advantage.name);
            quote.figure(&format!("Advantage {number} capacity"), holds, &note);
        }
        if let Some(price) = beast.organ(None).price(house) {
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
        for (_, it) in beast.special() {
            let (points, holds) = (whole(it.points), whole(beast.organ(Some(&it)).holds(true)));
            let text = format!("{capacity} + {points} × 10 = {holds}, if related to {}", it.name);
            quote.line(Origin::Source, "Advantage", text);
        }
        let text = format!("1d−{} foci from each carcass, never under 0", beast.yield_penalty());
        quote.line(Origin::Source, "Yield", text);
        if beast.special().len() > 1 {
            quote.line(Origin::Ruling, "Organs", "Each carries one advantage at most".into());
        }
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        let example = |title, [iq, ht, hp]: [i32; 3], advantages: &[Advantage]| {
            let (magical, advantages) = (!advantages.is_empty(), advantages.to_vec());
            let beast = Beast { iq, ht, hp, magical, automaton: false, advantages };
            Example::new(title, Self::new(title, beast))
        };
        let advantages = [Advantage::new("Flight", 40), Advantage::new("Terror", 30)];
        vec![
            example("Cloaker", [10, 12, 18], &advantages),
            example("Grizzly bear", [4, 13, 13], &[]),
        ]
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}
