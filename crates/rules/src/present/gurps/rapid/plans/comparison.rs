//! Every method side by side.

use crate::base::Money;
use crate::gurps::House;
use crate::gurps::rapid::fields::{ENERGY, OBJECT_PRICE};
use crate::gurps::rapid::{Comparison, ComparisonAnswer, Methods, Rate, Team};
use crate::present::gurps::house;
use crate::present::gurps::rapid::estimate::{add_way, brief, ways_table};
use crate::present::gurps::rapid::{object, workshop};
use crate::present::units::{count, whole};
use crate::present::{
    About, Action, Axis, Example, Form, Origin, PresentPlan, Quote, Series, Stroke, Table, Tone,
    Value,
};

impl PresentPlan for Comparison {
    const ABOUT: About = About {
        path: "rapid/compare",
        short: "Compare",
        name: "Compare methods",
        blurb: "One enchantment by every method, and where each is cheapest.",
    };

    fn examples() -> Vec<Example> {
        let sword = Self { object: Money::dollars(2_000), ..Self::default() };
        let mut lone = Self::default();
        lone.workshop.allowed = Methods { slow: true, ..Methods::ALONE };
        vec![Example::new("A fine sword", sword), Example::new("A lone mage", lone)]
    }

    fn title(&self) -> String {
        format!("{} energy by each method", whole(self.energy))
    }

    fn form(&mut self, form: &mut Form, house: &House) {
        form.section("item", "The item", |form| {
            form.whole(ENERGY, "Energy", &mut self.energy);
            form.money(OBJECT_PRICE, "Object price", &mut self.object)
                .hint("Dollars, with any materials.");
            object::resale_field(&mut self.flawed_sell, form);
        });
        workshop::fields(&mut self.workshop, form, &house.rapid);
    }

    fn house_form(&self, rules: &mut House, form: &mut Form) {
        workshop::crew_rules(&mut rules.rapid, form);
        house::critical(&mut rules.rapid, form);
        workshop::price_rules(rules, form);
    }

    fn quote(&self, answer: &ComparisonAnswer, _: &House) -> Quote {
        let ComparisonAnswer { cheapest, quickest, .. } = answer;
        let (mut quote, name) =
            (Quote::default(), |way| workshop::describe(&self.workshop, way, ""));
        let (least, fewest) = (cheapest.outlook.price, quickest.outlook.days);
        quote.figure("price", "Cheapest price", Value::price(least), &name(cheapest.way));
        let each = Value::price(answer.per_energy);
        quote.figure("per_energy", "Price per energy", each, "less the object");
        quote.figure("days", "Fewest work days", Value::whole(fewest), &name(quickest.way));
        for (which, offer) in [("Cheapest", cheapest), ("Quickest", quickest)] {
            let (price, days) = (brief(offer.outlook.price), count(offer.outlook.days, "work day"));
            quote.summary.push(format!("{which}: {} ({price}, {days})", name(offer.way)));
        }

        let mut table = ways_table("Side by side");
        for offer in &answer.offers {
            add_way(&mut table, name(offer.way), &offer.outlook).current = offer == cheapest;
        }
        quote.table(table);
        if let Some(job) = answer.job.clone() {
            let text = "Rapid work is the cheapest here.".into();
            quote.offer(Tone::Good, text, vec![Action::open("Quote it in full", job)]);
        }

        let lines = answer.curves.iter().filter_map(|curve| line(curve));
        let series = lines.chain([rings(&answer.break_evens)]).collect();
        let (x, y) = (Axis::log("Energy"), Axis::log("Price per energy ($)"));
        quote.chart("Price per energy, for this object", x, y, series);
        let mut table = Table::new("Break-even points", &["From energy", "Cheapest", "Per energy"]);
        for (row, rate) in answer.break_evens.iter().enumerate() {
            let cells = vec![whole(rate.energy), name(rate.way), brief(rate.per_energy)];
            table.row(cells).current = answer.current == Some(row);
        }
        quote.table(table);

        let text = "(object + labour) × the multiplier that pays for failed attempts";
        quote.line(Origin::Source, "Rapid", text.into());
        let text = "(object + list price) × 216 ÷ 206, since 16 to 18 ruin the item";
        quote.line(Origin::Ruling, "The others", text.into());
        let text = "Rolls come whole, so near each point the lead can change hands more than once";
        quote.line(Origin::Ruling, "Break-even", text.into());
        quote
    }
}

fn line(curve: &[Rate]) -> Option<Series> {
    let way = curve.first()?.way;
    let name = if way.team == Team::Alone { way.method.to_string() } else { way.team.to_string() };
    let mut points: Vec<(f64, f64)> = Vec::new();
    for &Rate { energy, per_energy, .. } in curve.iter().filter(|rate| rate.per_energy > 0.0) {
        // Past its turning point a rapid price soars, and would flatten the rest.
        if per_energy > 100.0 && points.last().is_some_and(|last| per_energy > last.1 * 1.01) {
            break;
        }
        points.push((energy.into(), per_energy));
    }
    (!points.is_empty()).then(|| Series::new(&name, Stroke::Line, points))
}

/// The break-even points that lie on the chart.
fn rings(break_evens: &[Rate]) -> Series {
    let shown = |it: &&Rate| it.energy >= 10 && it.per_energy > 0.0 && it.per_energy < 1e6;
    let points = break_evens.iter().filter(shown).map(|it| (it.energy.into(), it.per_energy));
    Series::new("Break-even", Stroke::Rings, points.collect())
}
