//! How the numbers come about, and whose rule each follows.

use crate::kit::Origin::{HouseRule, ParentGame, Ruling, Source};
use crate::kit::Quote;
use crate::kit::units::{count, decimal, percent, whole};
use crate::lab::dice::QUALITY_MEAN;
use crate::lab::job::Mode;
use crate::lab::{BotchDice, House, Job, Kind};

impl Job<'_> {
    pub(super) fn explain(self, quote: &mut Quote, house: &House) {
        let (setup, level) = (self.setup, self.level());
        if setup.total.summed {
            quote.line(ParentGame, "Lab Total", setup.total.working());
        }
        if setup.effect.summed && self.kind != Kind::Longevity {
            quote.line(ParentGame, "Level", setup.effect.working(self.kind));
        }
        self.explain_goal(quote);
        if self.cost(level) > 0 {
            let pawns = count(self.cost(level), "pawn");
            let text = format!("Level {level} ÷ 10, rounded up = {pawns} for each attempt");
            quote.line(ParentGame, "Vis for the power", text);
        }
        if let Some(pawns) = self.experiment(self.pawns()) {
            explain_dice(quote, pawns, house);
        }
    }

    fn explain_goal(self, quote: &mut Quote) {
        let (total, level) = (whole(self.total()), self.level());
        let doses = self.doses().unwrap_or(0) as i32;
        let (origin, label, doses_rule) = match (self.mode, self.kind) {
            (Mode::Learn, _) => (Source, "Learning", ""),
            (_, Kind::Longevity) => {
                let text = format!("Lab Total {total} ÷ 5, rounded down = {doses}, in one season");
                return quote.line(Ruling, "Bonus", text);
            }
            (Mode::FromText, Kind::Potion) => {
                (Source, "Doses", "A dose for each full 5 of the total")
            }
            (Mode::FromText, _) => (Source, "With a text", ""),
            (_, Kind::Potion) => (ParentGame, "Doses", "One dose, and one for each full 5 over"),
            _ => {
                let margin = whole(self.total() - level);
                let text = format!(
                    "Lab Total {total} − level {level} = {margin} a season, plus any dice and never \
                     under 0, until the points reach {level}"
                );
                return quote.line(ParentGame, "Points", text);
            }
        };
        let mut text = format!("One season, if Lab Total {total} reaches level {level}");
        if !doses_rule.is_empty() {
            text += &format!(". {doses_rule} = {doses}");
        }
        quote.line(origin, label, text);
    }
}

fn explain_dice(quote: &mut Quote, pawns: i32, house: &House) {
    let rolls = 1 + pawns;
    let text = format!(
        "1 + {} = {rolls} a season, adding {} on average, with as many chart rolls",
        count(pawns, "pawn"),
        decimal(QUALITY_MEAN * f64::from(rolls), 2)
    );
    quote.line(Source, "Quality dice", text);
    let text = "1 EP a season for the magus alone, on an Ability or Affinity in the total";
    quote.line(Source, "Experience", text.into());
    let text = format!(
        "The chart takes a stress die, and a 0 on any roll loses the points and vis: 10% a roll, so \
         {} a season",
        percent(1.0 - 0.9_f64.powi(rolls))
    );
    quote.line(Ruling, "Restart", text);
    let origin = if house.botch == BotchDice::default() { Ruling } else { HouseRule };
    let dice = house.botch_dice(pawns);
    let text = format!("{} = {dice} for each 0; another 0 among them is a disaster", house.botch);
    quote.line(origin, "Botch dice", text);
    let text = "Exact, if the storyguide changes no numbers. Done means with no restart; expected \
                values count the restarts too";
    quote.line(Ruling, "Forecast", text.into());
}
