//! How the numbers come about, and whose rule each follows.

use crate::lab::{BotchDice, Estimate, House, Job, Kind, Mode, Prospect};
use crate::present::Origin::{HouseRule, ParentGame, Ruling, Source};
use crate::present::Quote;
use crate::present::units::{count, decimal, percent, signed, whole};

pub(super) fn explain(quote: &mut Quote, job: Job, estimate: &Estimate, house: &House) {
    sums(quote, job);
    explain_goal(quote, job, estimate);
    if estimate.power_vis > 0 {
        let (level, pawns) = (estimate.level, count(estimate.power_vis, "pawn"));
        let text = format!("Level {level} ÷ 10, rounded up = {pawns} for each attempt");
        quote.line(ParentGame, "Vis for the power", text);
    }
    if estimate.planned().experiments() {
        explain_dice(quote, estimate.planned(), house);
    }
}

/// The Lab Total and the level, where they come from parts.
pub fn sums(quote: &mut Quote, job: Job) {
    let (total, effect) = (&job.setup.total, &job.setup.effect);
    if total.summed {
        let terms = total.parts.iter().map(|(part, score)| format!("{part} {}, ", signed(score)));
        let text = format!("{}{} in all", terms.collect::<String>(), whole(total.value()));
        quote.line(ParentGame, "Lab Total", text);
    }
    if effect.summed && job.kind != Kind::Longevity {
        let mut text = format!("Effect {}", effect.level);
        if job.kind == Kind::Power {
            text += &format!(", uses a day {}", signed(effect.uses.levels()));
        }
        text += &format!(", modifiers {}, {} in all", signed(effect.modifiers), job.level());
        quote.line(ParentGame, "Level", text);
    }
}

pub fn one_season(total: i32, level: i32) -> String {
    format!("One season, if Lab Total {} reaches level {level}", whole(total))
}

fn explain_goal(quote: &mut Quote, job: Job, estimate: &Estimate) {
    let (total, level) = (whole(estimate.total), estimate.level);
    let reaches = one_season(estimate.total, level);
    match (estimate.points_a_season, estimate.doses) {
        (Some(points), _) => {
            let text = format!(
                "Lab Total {total} − level {level} = {} a season, plus any dice and never under 0, \
                 until the points reach {level}",
                whole(points)
            );
            quote.line(ParentGame, "Points", text);
        }
        (None, Some(bonus)) if job.kind == Kind::Longevity => {
            let text = format!("Lab Total {total} ÷ 5, rounded down = {bonus}, in one season");
            quote.line(Ruling, "Bonus", text);
        }
        (None, Some(doses)) if job.mode == Mode::FromText => {
            let text = format!("{reaches}. A dose for each full 5 of the total = {doses}");
            quote.line(Source, "Doses", text);
        }
        (None, Some(doses)) => {
            let text = format!("{reaches}. One dose, and one for each full 5 over = {doses}");
            quote.line(Ruling, "Doses", text);
        }
        (None, None) => quote.line(Source, "With a text", reaches),
    }
}

fn explain_dice(quote: &mut Quote, planned: &Prospect, house: &House) {
    let text = format!(
        "1 + {} = {} a season, adding {} on average, with as many chart rolls",
        count(planned.pawns, "pawn"),
        planned.dice,
        decimal(planned.mean_of_dice, 2)
    );
    quote.line(Source, "Quality dice", text);
    let text = "1 EP a season for the magus alone, on an Ability or Affinity in the total";
    quote.line(Source, "Experience", text.into());
    let text = format!(
        "The chart takes a stress die, and a 0 on any roll loses the points and vis: 10% a roll, so \
         {} a season",
        percent(planned.forecast.restart_each_season)
    );
    quote.line(Ruling, "Restart", text);
    let origin = if house.botch == BotchDice::default() { Ruling } else { HouseRule };
    let (rule, dice) = (house.botch, planned.botch_dice);
    let text = format!("{rule} = {dice} for each 0; another 0 among them is a disaster");
    quote.line(origin, "Botch dice", text);
    let text = "Exact, if the storyguide changes no numbers. Expected values and the chance of \
                being done in a year count restarts too";
    quote.line(Ruling, "Forecast", text.into());
}
