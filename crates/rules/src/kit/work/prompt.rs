//! What the table is asked next.

use std::ops::RangeInclusive;

use crate::kit::form::{self, Described};
use crate::kit::{Choice, Edit, Form, Inputs, Stock};

/// A heading, a few words, some questions, and the moves that use their answers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    /// Unique among the prompts shown together.
    pub title: String,
    pub text: String,
    pub moves: Vec<Move>,
    /// Closed until asked for.
    pub folded: bool,
    pub(super) questions: Vec<Question>,
}

/// A button that changes the campaign.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub key: &'static str,
    /// Which of several like things it is about.
    pub index: usize,
    /// Unique in its prompt.
    pub label: String,
    /// Whether its dice can be typed. The first such move is shown as "Dice total", "Record roll"
    /// and "Roll for me". Any other move gets its dice, if it wants some, from the app.
    pub typed_dice: bool,
    /// What cannot be taken back in the game. It is confirmed first.
    pub warning: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Question {
    pub label: String,
    hint: &'static str,
    pub reply: Reply,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Reply {
    Whole(i32, RangeInclusive<i32>),
    Name(String),
    Note(String),
    Select(usize, Vec<String>),
}

impl Move {
    pub fn new(kind: impl Choice) -> Self {
        Self::keyed(kind.key(), kind.label())
    }

    fn keyed(key: &'static str, label: &str) -> Self {
        Self { key, index: 0, label: label.into(), typed_dice: false, warning: String::new() }
    }
}

impl Prompt {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), ..Self::default() }
    }

    /// Adds a move, and gives it back to be adjusted.
    pub fn offer(&mut self, kind: impl Choice) -> &mut Move {
        self.push(Move::new(kind))
    }

    fn push(&mut self, offered: Move) -> &mut Move {
        let last = self.moves.len();
        self.moves.push(offered);
        &mut self.moves[last]
    }

    /// Adds a move whose dice can be typed.
    pub fn offer_roll(&mut self, kind: impl Choice) {
        self.offer(kind).typed_dice = true;
    }

    pub fn ask_whole(
        &mut self,
        label: &str,
        hint: &'static str,
        usual: i32,
        range: RangeInclusive<i32>,
    ) {
        self.ask(label, hint, Reply::Whole(usual, range));
    }

    /// A short text that must be given.
    pub fn ask_name(&mut self, label: &str, hint: &'static str, usual: &str) {
        self.ask(label, hint, Reply::Name(usual.into()));
    }

    /// A long text that may be blank.
    pub fn ask_note(&mut self, label: &str, hint: &'static str, usual: &str) {
        self.ask(label, hint, Reply::Note(usual.into()));
    }

    pub fn ask_select(&mut self, label: &str, hint: &'static str, options: Vec<String>) {
        self.ask(label, hint, Reply::Select(0, options));
    }

    fn ask(&mut self, label: &str, hint: &'static str, reply: Reply) {
        self.questions.push(Question { label: label.into(), hint, reply });
    }

    /// Whether these answers hold a note that is not the one already kept.
    pub fn awaits_note(&self, answers: &[Edit]) -> bool {
        self.questions.iter().any(|question| {
            let typed = answers.iter().rfind(|answer| answer.field == question.label);
            matches!((&question.reply, typed), (Reply::Note(kept), Some(typed)) if typed.text.trim() != kept)
        })
    }

    /// Fills in the questions, and says what is wrong with the answers.
    pub fn answer(&mut self, answers: &[Edit]) -> Described {
        form::replay(self, Stock::default(), answers)
    }
}

impl Inputs for Prompt {
    fn inputs(&mut self, form: &mut Form) {
        for Question { label, hint, reply } in &mut self.questions {
            match reply {
                Reply::Whole(value, range) => form.whole(label, value, range.clone()),
                Reply::Name(text) => {
                    form.name(label, text).hint(hint);
                    form.require(label, text);
                    continue;
                }
                Reply::Note(text) => form.note(label, text),
                Reply::Select(chosen, options) => form.select(
                    label,
                    chosen,
                    &options.iter().map(String::as_str).collect::<Vec<_>>(),
                ),
            }
            .hint(hint);
        }
    }
}
