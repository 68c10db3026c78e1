//! Whether the work must experiment, whether it has any hope, and whether vis would help.

use super::{Prospect, mean};
use crate::kit::units::{count, percent, whole};
use crate::kit::{Action, Quote, Tone};
use crate::lab::activity::RITUAL;
use crate::lab::job::Mode;
use crate::lab::setup::{EXPERIMENT, PAWNS};
use crate::lab::{Job, Kind};

/// Work is called hopeless when it is expected to take longer than this, which is 25 years.
const HOPELESS: f64 = 100.0;
/// The least that vis must save, in seasons, to be worth a mention.
const WORTHWHILE: f64 = 0.1;

impl Job<'_> {
    pub(super) fn advise(self, quote: &mut Quote, plan: &Prospect, all: &[Prospect]) {
        self.warn_if_hopeless(quote, plan);
        self.say_why(quote, plan);
        self.weigh_vis(quote, plan, all);
        if self.mode == Mode::FromText && !self.setup.effect.quirks.is_empty() {
            let quirks = self.setup.effect.quirks.join("; ");
            quote.notice(Tone::Plain, format!("Carried over from the text: {quirks}"));
        }
    }

    fn warn_if_hopeless(self, quote: &mut Quote, plan: &Prospect) {
        let enough = self.total() - self.margin(self.total(), self.level()) + 1;
        if plan.forecast.seasons.is_infinite() {
            let text = format!("Hopeless without dice: this needs a Lab Total of {enough}.");
            let mut actions = vec![Action::set("Experiment", EXPERIMENT, &true)];
            actions.extend(self.try_total(enough));
            quote.offer(Tone::Bad, text, actions);
        } else if plan.forecast.seasons > HOPELESS {
            let text = format!(
                "All but hopeless: expect more than 25 years. The chance of finishing within six \
                 is {}. Raise the total or lower the level.",
                percent(plan.forecast.with_restarts.iter().sum())
            );
            quote.notice(Tone::Bad, text);
        }
    }

    fn say_why(self, quote: &mut Quote, plan: &Prospect) {
        let (total, safe) = (self.total(), 2 * self.level());
        if self.forced() {
            let mut text = format!(
                "The magus must experiment, because {} is under twice the level. A Lab Total of \
                 {safe} would avoid it",
                whole(total)
            );
            if total >= 2 {
                text += &format!(", and so would level {}", total / 2);
            }
            let mut actions: Vec<_> = self.try_total(safe).into_iter().collect();
            if self.kind == Kind::Spell && total > self.level() {
                actions.push(Action::set("Make it a needless Ritual", RITUAL, &true));
            }
            return quote.offer(Tone::Plain, text + ".", actions);
        }
        let reason = match self.mode {
            Mode::Ritual => "a needless Ritual is exempt",
            Mode::FromText => "following a text is not invention",
            _ if self.kind == Kind::Longevity => "the whole Order knows this secret",
            _ => "the total is at least twice the level",
        };
        if plan.experiments {
            quote.notice(Tone::Plain, format!("This experiment is a choice: {reason}."));
        } else if plan.forecast.seasons.is_finite() {
            quote.notice(Tone::Good, format!("No experiment, so no dice and no risk: {reason}."));
        }
    }

    fn weigh_vis(self, quote: &mut Quote, plan: &Prospect, all: &[Prospect]) {
        let mut best = &all[0];
        for other in &all[1..=self.most_pawns() as usize] {
            if other.forecast.seasons < best.forecast.seasons - WORTHWHILE {
                best = other;
            }
        }
        let (then, now) = (&best.forecast, &plan.forecast);
        if then.seasons < now.seasons - WORTHWHILE && then.seasons <= HOPELESS {
            let pawns = count(best.pawns, "pawn");
            let text = format!(
                "Quicker with {pawns} a season. Expected seasons: {}, against {} now. Expected \
                 vis: {}, against {}. Chance of a disaster on the way: {}, against {}.",
                mean(then.seasons),
                mean(now.seasons),
                mean(best.vis),
                mean(plan.vis),
                percent(then.results[0]),
                percent(now.results[0]),
            );
            let action = Action::set(format!("Use {pawns}"), PAWNS, &best.pawns);
            quote.offer(Tone::Plain, text, vec![action]);
        }
    }
}
