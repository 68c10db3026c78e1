//! A creature's form and quote.

use crate::base::Holding;
use crate::gurps::fields::ADVANTAGES;
use crate::gurps::focus::fields::{CARCASSES, CREATURE, SAVED_CREATURE};
use crate::gurps::focus::{Chosen, Creature, Organ, Rating, Yield};
use crate::gurps::{Advantage, Asset, Beast, House};
use crate::present::gurps::focus::labels::{foci, name_or};
use crate::present::gurps::house;
use crate::present::gurps::stock::{beast, focus};
use crate::present::units::{percent, rounded, whole};
use crate::present::{
    About, Action, Axis, Example, Figure, Form, Origin, PresentPlan, Quote, Series, Stroke, Table,
    Tone, Value,
};

impl PresentPlan for Creature {
    const ABOUT: About = About {
        path: "focus",
        short: "Creature",
        name: "Foci from a creature",
        blurb: "How much energy a creature's parts can hold, and how many it yields.",
    };

    fn examples() -> Vec<Example> {
        let advantages = vec![Advantage::new("Flight", 40), Advantage::new("Terror", 30)];
        let cloaker = Beast { iq: 10, ht: 12, hp: 18, magical: true, automaton: false, advantages };
        let grizzly = Beast { iq: 4, ht: 13, hp: 13, ..Beast::default() };
        let example = |title, beast| Example::new(title, Self::new(title, beast));
        vec![example("Cloaker", cloaker), example("Grizzly bear", grizzly)]
    }

    fn title(&self) -> String {
        match &*self.name {
            "" => format!("Foci of {} energy", whole(self.beast.capacity())),
            name => format!("{name} foci"),
        }
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        form.pick(SAVED_CREATURE, "Saved creature", &mut self.pick, Holding::<Asset>::is::<Beast>);
        form.locked(self.pick.is_some(), |form| {
            form.text(CREATURE, "Creature", &mut self.name);
            beast::form(&mut self.beast, form);
        });
        form.fold("several", "Several of a kind", |form| {
            form.whole(CARCASSES, "Carcasses", &mut self.carcasses)
                .hint("Each has its own roll for foci.");
        });
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        house::priceless(&mut house.focus, form);
        house::beast_rate(&mut house.focus, form);
    }

    fn quote(&self, rating: &Rating, house: &House) -> Quote {
        let mut quote = Quote::default();
        show_capacity(&mut quote, &self.beast);
        for (index, Organ { focus, .. }) in &rating.special {
            let (key, holds) = (ADVANTAGES.row(*index), focus.holds(true));
            let label = format!("Advantage {} capacity", index + 1);
            let note = format!("for {}", focus.advantage);
            let figure = Figure::new(key, &label, Value::whole(holds), &note);
            quote.figures.push(Figure { name: Some(focus.advantage.clone()), ..figure });
        }
        if let Some(price) = focus::worth(&rating.plain.focus, &house.focus) {
            let note =
                if house.focus.priceless { "foci are not for sale" } else { "of a plain focus" };
            quote.figure("price", "Price", price, note);
        }
        show_yield(&mut quote, &rating.harvest);
        if self.pick.is_some() {
            quote.notice(Tone::Plain, "Start a project to roll the harvest.");
        } else {
            let (name, beast) = (name_or(&self.name, "Creature"), Asset::from(self.beast.clone()));
            let keep = Action::keep("Keep this creature", name, beast, Some(SAVED_CREATURE.into()));
            let text = "Start a project to roll the harvest, or keep the creature for later.";
            quote.offer(Tone::Plain, text.into(), vec![keep]);
        }
        quote.table(organs(&self.name, rating));
        show_working(&mut quote, &self.beast, rating);
        quote
    }
}

pub fn show_capacity(quote: &mut Quote, beast: &Beast) {
    quote.figure("capacity", "Capacity", Value::whole(beast.capacity()), "energy in each focus");
}

/// The average yield as a figure, and its odds as a picture.
pub fn show_yield(quote: &mut Quote, harvest: &Yield) {
    const TITLE: &str = "Odds of the yield";
    quote.figure("average_yield", "Average yield", Value::decimal(harvest.mean, 2), "foci");
    quote.figure("no_foci", "No foci", Value::chance(harvest.exactly[0]), "chance");
    let odds = || (0..).zip(harvest.exactly.iter().copied());
    if harvest.carcasses == 1 {
        let labels: Vec<_> = odds().map(|(number, _)| foci(number)).collect();
        let tones = [Tone::Bad, Tone::Warning, Tone::Plain, Tone::Good, Tone::Good];
        let outcomes = labels.iter().zip(&harvest.exactly).zip(tones);
        let outcomes = outcomes.map(|((label, &chance), tone)| (&**label, chance, tone));
        return quote.odds(TITLE, &outcomes.collect::<Vec<_>>());
    }
    let points = odds().map(|(number, chance)| (number.into(), chance * 100.0)).collect();
    let series = Series::new("Chance", Stroke::Bars, points);
    quote.chart(TITLE, Axis::linear("Foci"), Axis::linear("Chance (%)"), vec![series]);
    let mut table = Table::new("Yield in numbers", &["Yield", "Exactly", "At least"]);
    for ((number, chance), &at_least) in odds().zip(&harvest.at_least) {
        table.row(vec![foci(number), percent(chance), percent(at_least)]);
    }
    quote.table(table.folded());
}

/// A row for each kind of organ, to enchant with.
fn organs(creature: &str, rating: &Rating) -> Table {
    let head = ["Advantage", "Related spell", "Price"];
    let columns = 2 + usize::from(rating.plain.price.is_some());
    let mut table = Table::new("Plan an enchantment", &head[..columns]);
    let special = rating.special.iter().map(|(_, organ)| organ);
    for Organ { focus, price } in [&rating.plain].into_iter().chain(special) {
        let row =
            table.row(vec![name_or(&focus.advantage, "None").into(), whole(focus.holds(true))]);
        row.cells.extend(price.map(rounded));
        row.action = Some(focus::enchant_with(Chosen::new(creature, focus.clone())));
    }
    table.folded()
}

fn show_working(quote: &mut Quote, beast: &Beast, rating: &Rating) {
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
    for (index, Organ { focus, .. }) in &rating.special {
        let (points, holds) = (whole(beast.advantages[*index].points), whole(focus.holds(true)));
        let text =
            format!("{capacity} + {points} × 10 = {holds}, if related to {}", focus.advantage);
        quote.line(Origin::Source, "Advantage", text);
    }
    let text = format!("1d−{} foci from each carcass, never under 0", beast.yield_penalty());
    quote.line(Origin::Source, "Yield", text);
    if rating.special.len() > 1 {
        quote.line(Origin::Ruling, "Organs", "Each carries one advantage at most".into());
    }
}
