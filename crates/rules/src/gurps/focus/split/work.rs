//! Making the cut, from a focus's card or as a project.

use super::{HINT, SHARES, Split};
use crate::gurps::focus::{Chosen, clipped};
use crate::kit::form::LONGEST_NAME;
use crate::kit::{
    Choice, Claim, Entry, Events, Holding, Procedure, Prompt, Quote, Report, Run, Standing, Step,
    Stop, Tone, Turn, Work, choice,
};

choice! {
    enum Event { Split = "Split" }
}

fn prompt() -> Prompt {
    let mut prompt = Prompt::new("Split the focus", "The pieces take its place in stock.");
    prompt.offer(Event::Split).warning = "The pieces can never be rejoined.".into();
    prompt
}

pub fn card_prompt() -> Prompt {
    let mut prompt = prompt();
    prompt.folded = true;
    prompt.ask_name(SHARES, HINT, "1/2");
    prompt
}

pub fn from_card(holding: &Holding, turn: &mut Turn) -> Result<(), Stop> {
    let mut whole = Chosen::default();
    whole.take(holding, &turn.house.focus);
    cut(&whole, &turn.text(SHARES), turn, false)
}

/// Retires the whole and stocks its pieces. A project logs a step for each.
fn cut(whole: &Chosen, shares: &str, turn: &mut Turn, logged: bool) -> Result<(), Stop> {
    let pieces = whole.focus.split(shares).map_err(|why| Stop::Refused(why.into()))?;
    if let Some(id) = whole.link {
        turn.spend(id, 1)?;
    }
    let title = clipped(whole.title(), LONGEST_NAME - 12);
    for (number, piece) in (1..).zip(&pieces) {
        let mut step = Step::new(Event::Split);
        step.note = piece.focus.summary();
        step.made = Some(turn.add(&format!("{title}, piece {number}"), 1, piece.focus.clone()));
        if logged {
            turn.log(step);
        }
    }
    Ok(())
}

impl Work for Split {
    fn events(&self) -> Events {
        &[Event::KEYS]
    }

    fn claims(&self, _: &Run) -> Vec<Claim> {
        self.whole.link.map(|id| Claim { id, count: 1 }).into_iter().collect()
    }

    fn standing(&self, run: &Run) -> Standing {
        let open = run.log.is_empty();
        let text =
            if open { "Ready to split".into() } else { format!("Split in {}", run.log.len()) };
        Standing { open, progress: if open { 0.0 } else { 1.0 }, text }
    }

    fn sheet(&self, run: &Run) -> Quote {
        Quote { figures: self.quote(run.house).unwrap_or_default().figures, ..Quote::default() }
    }

    fn report(&self, run: &Run) -> Report {
        Report::open_book(self, run)
    }

    fn prompts(&self, run: &Run) -> Vec<Prompt> {
        if run.log.is_empty() { vec![prompt()] } else { Vec::new() }
    }

    fn apply(&self, run: &Run, turn: &mut Turn) -> Result<(), Stop> {
        // Pieces of a larger focus than the one in stock would be energy from nowhere.
        if let Some(real) = self.whole.in_stock(run)
            && (real.capacity, real.bonus) != (self.whole.focus.capacity, self.whole.focus.bonus)
        {
            let holds = real.summary();
            return Err(Stop::Refused(format!(
                "The one in stock holds {holds}. Split it from its card."
            )));
        }
        cut(&self.whole, &self.shares, turn, true)
    }

    fn tell(&self, run: &Run) -> Vec<Entry> {
        let entry = |(number, step): (i32, &Step)| Entry {
            when: format!("Piece {number}"),
            text: step.note.clone(),
            tone: Tone::Plain,
        };
        (1..).zip(run.log).map(entry).collect()
    }
}
