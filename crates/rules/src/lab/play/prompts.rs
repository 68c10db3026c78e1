//! What the table is asked: how to spend a season, and what each result means.

use super::state::{Season, State};
use super::{Deed, PAWNS_NOW, TOTAL_NOW, note_label};
use crate::kit::units::{count, whole};
use crate::kit::{Prompt, Run};
use crate::lab::job::Mode;
use crate::lab::setup::Purpose;
use crate::lab::{Job, Kind, MOST_LEVEL, MOST_TOTAL, Ruling};

impl Job<'_> {
    pub(in crate::lab) fn prompts(self, run: &Run) -> Vec<Prompt> {
        let state = State::of(self, run.log);
        match &state.season {
            _ if state.finished.is_some() => Vec::new(),
            Some(season) => {
                let mut prompts = self.cards(&state, season);
                prompts.push(self.ending(run, &state, season));
                prompts
            }
            None => self.openings(run, &state),
        }
    }

    /// A season with dice and one without. The likelier comes first, and the other is folded.
    fn openings(self, run: &Run, state: &State) -> Vec<Prompt> {
        let opening = |suffix: &str, text: &str| {
            let mut prompt = Prompt::new(format!("Season {}{suffix}", state.seasons + 1), text);
            prompt.ask_whole(TOTAL_NOW, "", state.total, -MOST_TOTAL..=MOST_TOTAL);
            prompt
        };
        let studying = self.mode == Mode::Learn;
        let mut plain = opening(if studying { "" } else { " without experiment" }, "No dice.");
        self.ask_payment(&mut plain, run, state);
        plain.offer(Deed::Work);
        if studying {
            return vec![plain];
        }
        let mut bold = opening(": experiment", "Roll the results chart, then the quality dice.");
        bold.ask_whole(PAWNS_NOW, "", state.experiment.unwrap_or(0), 0..=self.most_pawns());
        self.ask_source(&mut bold, run, Purpose::Experiment);
        self.ask_payment(&mut bold, run, state);
        bold.offer_roll(Deed::Experiment);

        let mut prompts = vec![plain, bold];
        if state.experiment.is_some() || self.forces(state.total, state.level) {
            prompts.swap(0, 1);
        }
        prompts[1].folded = true;
        prompts
    }

    fn ask_payment(self, prompt: &mut Prompt, run: &Run, state: &State) {
        if self.owed(state) > 0 {
            let pawns = count(self.owed(state), if state.paid > 0 { "more pawn" } else { "pawn" });
            prompt.text += &format!(" The power takes {pawns}.");
            self.ask_source(prompt, run, Purpose::Power);
        }
    }

    /// One card for each result that awaits the storyguide. In a ruined season only ruin matters.
    fn cards(self, state: &State, season: &Season) -> Vec<Prompt> {
        let (mut cards, ruined) = (Vec::new(), state.ruined());
        for (index, drawn) in state.results.iter().enumerate().skip(season.first) {
            let (outcome, number) = (drawn.outcome, index - season.first + 1);
            if drawn.ruling.is_some() || ruined && !outcome.ruins() {
                continue;
            }
            let mut card = Prompt::new(format!("Roll {number}: {outcome}"), outcome.severity());
            card.ask_note(&note_label(number), "", "");
            for &ruling in [Ruling::Noted].iter().chain(outcome.rulings()) {
                if self.allows(ruling, state.level) {
                    card.offer(ruling).index = index;
                }
            }
            cards.push(card);
        }
        cards
    }

    fn allows(self, ruling: Ruling, level: i32) -> bool {
        match ruling.levels() {
            0 => ruling != Ruling::Doubled || self.accumulates() || self.kind == Kind::Potion,
            change => self.kind != Kind::Longevity && level + change <= MOST_LEVEL,
        }
    }

    fn ending(self, run: &Run, state: &State, season: &Season) -> Prompt {
        if season.dice_owed > 0 {
            let mut prompt = Prompt::new("Another quality die", "It adds to this season's total.");
            prompt.offer_roll(Deed::RollExtra);
            return prompt;
        }
        let mut prompt = Prompt::new(format!("End of season {}", state.seasons), "");
        if state.ruined() {
            prompt.text = "The attempt is lost. The EP stays.".into();
        } else {
            let (gain, done) = self.gain(state, season);
            let result = match (self.accumulates(), done) {
                (true, true) => format!("{}, which finishes the work", count(gain, "point")),
                (true, false) => count(gain, "point"),
                (false, true) => "enough".into(),
                (false, false) => "nothing comes of it".into(),
            };
            let (total, dice) = (whole(state.total), whole(season.dice));
            prompt.text = format!(
                "Lab Total {total} + dice {dice} against {}: {result}. Results with no ruling stay \
                 with the effect as they are.",
                state.level
            );
            self.ask_payment(&mut prompt, run, state);
        }
        prompt.offer(Deed::End);
        prompt
    }
}
