//! An answer in words. One sheet draws it for the screen, print and chat.

use super::action::Action;
use super::chart::{Axis, Chart, Series};
use super::form::Answer;
use super::strip::Strip;
use super::table::Table;
use super::tone::Tone;
use super::value::{Figure, Value};
use crate::base::Key;
use crate::systems::Plan;

/// Figures, then pictures, advice and working in reading order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quote {
    /// The first is the headline.
    pub figures: Vec<Figure>,
    /// A line or two that the figures need wherever they travel, such as which method won.
    pub summary: Vec<String>,
    /// The settings that apply here and differ from the defaults.
    pub house_rules: Vec<Answer>,
    pub blocks: Vec<Block>,
    /// The plan to save, share or start, where quoting made a choice that must not drift.
    pub pinned: Option<Plan>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Notice(Notice),
    /// Outcomes that exclude each other and sum to 1, drawn as one bar.
    Odds(String, Vec<Outcome>),
    Strip(Strip),
    Chart(Chart),
    Table(Table),
    Calendar(Calendar),
    Working(Vec<Line>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub label: String,
    pub chance: f64,
    pub tone: Tone,
}

/// One line of working.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub label: &'static str,
    pub text: String,
    pub origin: Origin,
}

/// Whose rule a line of working follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Source,
    ParentGame,
    Ruling,
    HouseRule,
}

/// The months in which work is done.
#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    pub title: String,
    pub years: Vec<CalendarYear>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CalendarYear {
    /// "Year 2", or a run of years that are alike.
    pub label: String,
    pub working: [bool; 12],
}

impl Quote {
    /// The summary, less its first line where that is a strip put into words.
    pub fn summary_on_screen(&self) -> Vec<String> {
        let has_strip = self.blocks.iter().any(|block| matches!(block, Block::Strip(_)));
        self.summary.iter().skip(has_strip.into()).cloned().collect()
    }

    pub fn figure(&mut self, key: impl Into<Key>, label: &str, value: Value, note: &str) {
        self.figures.push(Figure::new(key, label, value, note));
    }

    /// The figure with this key.
    pub fn get(&self, key: impl Into<Key>) -> Option<&Value> {
        let key = key.into();
        self.figures.iter().find(|figure| figure.key == key).map(|figure| &figure.value)
    }

    /// Reads the quote as a person would: what stands, in full, beside a label.
    pub fn value(&self, label: &str) -> Option<&str> {
        self.figures.iter().find(|figure| figure.label == label).map(|figure| figure.value.exact())
    }

    /// Its changed house rules in one sentence, if it has any.
    pub fn house_rules_line(&self) -> Option<String> {
        let rules: Vec<_> = self.house_rules.iter().map(Answer::to_string).collect();
        (!rules.is_empty()).then(|| format!("House rules: {}.", rules.join("; ")))
    }

    pub fn notice(&mut self, tone: Tone, text: impl Into<String>) {
        self.offer(tone, text.into(), Vec::new());
    }

    /// A notice with buttons.
    pub fn offer(&mut self, tone: Tone, text: String, actions: Vec<Action>) {
        self.blocks.push(Block::Notice(Notice { tone, text, actions }));
    }

    pub fn odds(&mut self, title: &str, outcomes: &[(&str, f64, Tone)]) {
        let outcome = |&(label, chance, tone): &(&str, f64, Tone)| Outcome {
            label: label.into(),
            chance,
            tone,
        };
        self.blocks.push(Block::Odds(title.into(), outcomes.iter().map(outcome).collect()));
    }

    pub fn chart(&mut self, title: &str, x: Axis, y: Axis, series: Vec<Series>) {
        self.blocks.push(Block::Chart(Chart { title: title.into(), x, y, series }));
    }

    pub fn table(&mut self, table: Table) {
        self.blocks.push(Block::Table(table));
    }

    /// Adds a line to the working, which stands where its first line was added.
    pub fn line(&mut self, origin: Origin, label: &'static str, text: String) {
        let line = Line { label, text, origin };
        for block in &mut self.blocks {
            if let Block::Working(lines) = block {
                return lines.push(line);
            }
        }
        self.blocks.push(Block::Working(vec![line]));
    }
}
