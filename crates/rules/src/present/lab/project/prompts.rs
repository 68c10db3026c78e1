//! What the table is asked: how to spend a season, and what each result means.

use crate::base::{Id, Key, Pick};
use crate::lab::fields::{NOTE, PAWNS, SEASON_TOTAL};
use crate::lab::{ChartResult, Mode, Move, Note, Purpose, Season, Transcription, Work};
use crate::present::lab::inputs;
use crate::present::lab::labels::severity;
use crate::present::units::{count, whole};
use crate::present::{Form, Prompts};

pub(super) fn transcription(it: &Transcription, title: String, prompts: &mut Prompts<Move>) {
    let names: Vec<_> = it.due().into_iter().map(|person| person.name).collect();
    prompts.ask("copy", title, format!("For {}.", names.join(", ")), |asking| {
        asking.offer("Copy for a season", Move::Copy);
    });
}

pub(super) fn work(work: &Work, prompts: &mut Prompts<Move>) {
    match work.state.season {
        Some(season) => {
            for (index, result) in work.state.results.iter().enumerate().skip(season.first_result) {
                ruling(result, index, index - season.first_result + 1, prompts);
            }
            prompts.ask(
                "extra_die",
                "Another quality die",
                "It adds to this season's total.",
                |asking| {
                    asking.offer_roll("Roll the extra die", Move::RollExtra);
                },
            );
            ending(work, season, prompts);
        }
        // The likelier way to spend the season comes first, and the other is folded.
        None if work.next_experiment().is_some() => {
            experiment(work, prompts);
            without_dice(work, prompts);
        }
        None => {
            without_dice(work, prompts);
            experiment(work, prompts);
        }
    }
}

fn without_dice(work: &Work, prompts: &mut Prompts<Move>) {
    let suffix = if work.mode == Mode::Learn { "" } else { " without experiment" };
    let title = format!("Season {}{suffix}", work.state.seasons + 1);
    prompts.ask("work", title, with_payment(work, "No dice."), |asking| {
        asking.folded = work.next_experiment().is_some();
        let total = ask_total(work, &mut asking.form);
        let power_pile = ask_payment(work, &mut asking.form);
        asking.offer("Work the season", Move::Work { total, power_pile });
    });
}

fn experiment(work: &Work, prompts: &mut Prompts<Move>) {
    let title = format!("Season {}: experiment", work.state.seasons + 1);
    let text = with_payment(work, "Roll the results chart, then the quality dice.");
    prompts.ask("experiment", title, text, |asking| {
        asking.folded = work.next_experiment().is_none();
        let form = &mut asking.form;
        let total = ask_total(work, form);
        let mut pawns = work.next_experiment().unwrap_or(0);
        form.whole(PAWNS.up_to(work.job().most_pawns()), "Pawns this season", &mut pawns);
        let (pile, power_pile) =
            (ask_pile(work, Purpose::Experiment, form), ask_payment(work, form));
        asking.offer_roll("Experiment", Move::Experiment { total, pawns, pile, power_pile });
    });
}

/// `index` counts the results of the attempt, and `number` those of the season.
fn ruling(result: &ChartResult, index: usize, number: usize, prompts: &mut Prompts<Move>) {
    let (key, outcome) = (Key::from("result").row(index), result.outcome);
    let kept = if result.note.is_empty() { "" } else { " The note is kept." };
    let text = format!("{}{kept}", severity(outcome));
    prompts.ask(key, format!("Roll {number}: {outcome}"), text, |asking| {
        let mut note = Note { result: index, text: result.note.clone() };
        asking.form.text(NOTE, &format!("Note on roll {number}"), &mut note.text);
        asking.offer_note("Keep the note", Move::Rule { ruling: None, note: note.clone() });
        for &ruling in outcome.rulings() {
            asking.offer(ruling.name(), Move::Rule { ruling: Some(ruling), note: note.clone() });
        }
    });
}

fn ending(work: &Work, season: Season, prompts: &mut Prompts<Move>) {
    let is_ruined = work.state.is_ruined();
    let text = if is_ruined {
        "The attempt is lost. The EP stays.".into()
    } else {
        with_payment(work, &reckoning(work, season))
    };
    prompts.ask("end", format!("End of season {}", work.state.seasons), text, |asking| {
        let power_pile = if is_ruined { None } else { ask_payment(work, &mut asking.form) };
        asking.offer("End the season", Move::End { power_pile });
    });
}

fn reckoning(work: &Work, season: Season) -> String {
    let gain = work.gain(season);
    let result = match (work.job().accumulates(), gain.finishes) {
        (true, true) => format!("{}, which finishes the work", count(gain.amount, "point")),
        (true, false) => count(gain.amount, "point"),
        (false, true) => "enough".into(),
        (false, false) => "nothing comes of it".into(),
    };
    format!(
        "Lab Total {} + dice {} against {}: {result}. Results with no ruling stay with the effect \
         as they are.",
        whole(season.total),
        whole(season.dice),
        work.state.level
    )
}

fn with_payment(work: &Work, text: &str) -> String {
    match work.owed() {
        0 => text.into(),
        owed => {
            let pawns = count(owed, if work.state.paid > 0 { "more pawn" } else { "pawn" });
            format!("{text} The power takes {pawns}.")
        }
    }
}

fn ask_total(work: &Work, form: &mut Form) -> i32 {
    let mut total = work.state.next_total;
    form.whole(SEASON_TOTAL, "Lab Total this season", &mut total);
    total
}

fn ask_payment(work: &Work, form: &mut Form) -> Option<Id> {
    if work.owed() > 0 { ask_pile(work, Purpose::Power, form) } else { None }
}

fn ask_pile(work: &Work, purpose: Purpose, form: &mut Form) -> Option<Id> {
    Pick::id(&inputs::pile(form, work.job(), purpose, work.pile(purpose)))
}
