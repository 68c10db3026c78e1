//! The odds chart.

use crate::gurps::House;
use crate::gurps::rapid::fields::{FINAL_SKILL, ROLLS};
use crate::gurps::rapid::{ChartAnswer, ChartRow, Odds, OddsChart};
use crate::present::gurps::house;
use crate::present::gurps::rapid::odds;
use crate::present::units::{count, decimal, whole};
use crate::present::{
    About, Axis, Example, Form, Origin, PresentPlan, Quote, Series, Stroke, Table, Tone, Value,
};

impl PresentPlan for OddsChart {
    const ABOUT: About = About {
        path: "rapid/chart",
        short: "Odds chart",
        name: "Odds chart",
        blurb: "Quirks, botches and costs for any number of rolls, with d100 ranges.",
    };

    fn examples() -> Vec<Example> {
        vec![
            Example::new("Ten rolls", Self::default()),
            Example::new("Past the printed chart", Self { rolls: 60, ..Self::default() }),
        ]
    }

    fn title(&self) -> String {
        format!("{} at skill {}", count(self.rolls, "roll"), self.skill)
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        form.whole(ROLLS, "Rolls", &mut self.rolls)
            .hint("One for each period of work, or each point of a Powerstone.");
        form.whole(FINAL_SKILL, "Final skill", &mut self.skill)
            .hint("Under 15 needs the GM's waiver. More than 15 does not help.");
    }

    fn house_form(&self, rules: &mut House, form: &mut Form) {
        house::critical(&mut rules.rapid, form);
        house::botch(&mut rules.rapid, form);
    }

    fn quote(&self, answer: &ChartAnswer, house: &House) -> Quote {
        let (mut quote, odds) = (Quote::default(), &answer.odds);
        odds::figures(odds, &mut quote);
        quote.figure("improved", "Improved", Value::chance(odds.improved()), "a 3 on any roll");
        quote.figure("cost1", "Cost1", cost(odds, true), "of one attempt, if flawed items sell");
        quote.figure("cost2", "Cost2", cost(odds, false), "if they do not");
        if answer.unskilled {
            quote.notice(Tone::Warning, "Skill under 15 breaks a rule. These are its true odds.");
        }
        odds::bar(odds, &format!("After {}", count(self.rolls, "roll")), &house.rapid, &mut quote);
        quote.table(odds::d100_table(odds));
        let (x, y) = (Axis::linear("Rolls"), Axis::linear("Chance (%)"));
        quote.chart("Odds by rolls", x, y, lines(&answer.page));
        quote.table(page_table(&answer.page, self.rolls));

        let text = "1 ÷ the mean resale, at 60%, 40% and 20% for one, two and three quirks";
        quote.line(Origin::Source, "Cost1", text.into());
        quote.line(Origin::Source, "Cost2", "1 ÷ the chance of no flaw".into());
        let text = "Exact for 3d6, so up to a point from the source's printed chart";
        quote.line(Origin::Ruling, "Chances", text.into());
        quote
    }
}

/// A cost multiplier in percent, as the source gives it.
fn cost(odds: &Odds, flawed_sell: bool) -> Value {
    match odds.multiplier(flawed_sell) * 100.0 {
        percent @ ..1e8 => Value::number(percent, decimal(percent, 0) + "%"),
        _ => Value::words("Impractical"),
    }
}

fn lines(page: &[ChartRow]) -> Vec<Series> {
    let line = |name, tone, chance: fn(&Odds) -> f64| {
        let points = page.iter().map(|row| (row.rolls.into(), chance(&row.odds) * 100.0));
        Series { tone, ..Series::new(name, Stroke::Line, points.collect()) }
    };
    vec![
        line("Flawless", Tone::Good, Odds::flawless),
        line("Flawed", Tone::Warning, Odds::flawed),
        line("Botch", Tone::Bad, Odds::botch),
        line("Disaster", Tone::Dire, Odds::disaster),
    ]
}

fn page_table(page: &[ChartRow], current: i32) -> Table {
    let head = ["Rolls", "0", "1", "2", "3", "4+", "Botch", "Disaster", "Cost1", "Cost2"];
    let mut table = Table::new("Quirks by rolls: the chance, then the highest d100", &head);
    for ChartRow { rolls, odds } in page {
        let mut cells = vec![whole(*rolls)];
        for column in odds.columns() {
            let highest =
                if column.highest == 0 { "none".into() } else { odds::face(column.highest) };
            cells.push(format!("{}% ({highest})", decimal(column.chance * 100.0, 0)));
        }
        cells.extend([true, false].map(|flawed_sell| cost(odds, flawed_sell).brief()));
        table.row(cells).current = *rolls == current;
    }
    table
}
