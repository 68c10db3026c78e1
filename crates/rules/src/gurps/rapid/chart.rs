//! The odds chart, for any number of rolls.

use super::order::odds_figures;
use super::{Chances, Enchanter, NEEDED_SKILL, Odds};
use crate::House;
use crate::kit::units::{count, decimal, percent, whole};
use crate::kit::{
    Axis, Example, Form, Inputs, Origin, Problems, Procedure, Quote, Series, Stroke, Table, Tone,
};
use crate::record;

/// The rows of one page of the chart.
const PAGE: i32 = 50;

/// The odds of some rolls, and the page of the chart that holds them.
#[derive(Clone, Debug, PartialEq)]
pub struct OddsChart {
    pub rolls: i32,
    pub skill: i32,
}

record!(OddsChart: rolls, skill);

impl Default for OddsChart {
    fn default() -> Self {
        Self { rolls: 10, skill: NEEDED_SKILL }
    }
}

impl Inputs for OddsChart {
    fn inputs(&mut self, form: &mut Form) {
        form.whole("Rolls", &mut self.rolls, 1..=super::MOST_ENERGY)
            .hint("One for each period of work, or each point of a Powerstone.");
        form.whole("Final skill", &mut self.skill, 3..=Enchanter::HIGHEST_SKILL)
            .hint("Under 15 needs the GM's waiver. More than 15 does not help.");
    }
}

/// A cost multiplier in percent, as the source gives it.
fn cost(odds: &Odds, flawed_sell: bool) -> String {
    let multiplier = odds.multiplier(flawed_sell);
    if multiplier < 1e6 { decimal(multiplier * 100.0, 0) + "%" } else { "Impractical".into() }
}

/// A d100 face, on which 100 reads 00.
fn face(roll: i32) -> String {
    format!("{:02}", roll % 100)
}

/// Each result with its chance and its d100 range.
pub(super) fn outcomes(odds: &Odds) -> Table {
    let mut table = Table::new("Results on one d100", &["Result", "Chance", "d100"]);
    let mut low = 1;
    for ((name, chance), high) in Odds::COLUMNS.into_iter().zip(odds.columns()).zip(odds.d100()) {
        let range = match high - low {
            ..0 => "none".into(),
            0 => face(high),
            _ => format!("{}–{}", face(low), face(high)),
        };
        table.row(vec![name.into(), percent(chance), range]);
        low = high + 1;
    }
    table
}

impl Procedure for OddsChart {
    fn quote(&self, house: &House) -> Result<Quote, Problems> {
        let chances = Chances::rapid(self.skill, &house.rapid);
        let odds = chances.odds(self.rolls.into());
        let mut quote = Quote::default();
        odds_figures(&odds, &mut quote);
        quote.figure("Improved", percent(odds.improved()), "a 3 on any roll");
        quote.figure("Cost1", cost(&odds, true), "of one attempt, if flawed items sell");
        quote.figure("Cost2", cost(&odds, false), "if they do not");
        if self.skill < NEEDED_SKILL {
            quote.notice(Tone::Warning, "Skill under 15 breaks a rule. These are its true odds.");
        }
        odds.draw(&mut quote, &format!("After {}", count(self.rolls, "roll")), &house.rapid);
        quote.table(outcomes(&odds));

        let head = ["Rolls", "0", "1", "2", "3", "4+", "Botch", "Disaster", "Cost1", "Cost2"];
        let mut table = Table::new("Quirks by rolls: the chance, then the highest d100", &head);
        let mut series = [
            ("Flawless", Tone::Good),
            ("Flawed", Tone::Warning),
            ("Botch", Tone::Bad),
            ("Disaster", Tone::Dire),
        ]
        .map(|(name, tone)| Series { tone, ..Series::new(name, Stroke::Line, Vec::new()) });
        let first = (self.rolls - 1) / PAGE * PAGE + 1;
        for rolls in first..first + PAGE {
            let odds = chances.odds(rolls.into());
            let mut cells = vec![whole(rolls)];
            for (chance, high) in odds.columns().into_iter().zip(odds.d100()) {
                let high = if high == 0 { "none".into() } else { face(high) };
                cells.push(format!("{}% ({high})", decimal(chance * 100.0, 0)));
            }
            cells.extend([cost(&odds, true), cost(&odds, false)]);
            table.row(cells).current = rolls == self.rolls;
            let heights = [odds.flawless(), odds.flawed(), odds.botch(), odds.disaster()];
            for (line, chance) in series.iter_mut().zip(heights) {
                line.points.push((rolls.into(), chance * 100.0));
            }
        }
        quote.chart(
            "Odds by rolls",
            Axis::linear("Rolls"),
            Axis::linear("Chance (%)"),
            series.into(),
        );
        quote.table(table);
        let text = "1 ÷ the mean resale, at 60%, 40% and 20% for one, two and three quirks";
        quote.line(Origin::Source, "Cost1", text.into());
        quote.line(Origin::Source, "Cost2", "1 ÷ the chance of no flaw".into());
        let text = "Exact for 3d6, so up to a point from the source's printed chart";
        quote.line(Origin::Ruling, "Chances", text.into());
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        vec![
            Example::new("Ten rolls", Self::default()),
            Example::new("Past the printed chart", Self { rolls: 60, ..Self::default() }),
        ]
    }
}
