//! A quote as data. One sheet renders it for the screen, print and chat.

use super::Edit;
use crate::{Asset, Plan};

/// An answer: its figures, then pictures, advice and working in reading order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quote {
    /// The first is the headline.
    pub figures: Vec<Figure>,
    pub blocks: Vec<Block>,
    /// The plan to save, share or start, where quoting made a choice that must not drift.
    pub pinned: Option<Plan>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub label: String,
    /// The number comes first, written by [`units`](super::units).
    pub value: String,
    /// A unit or a few words of context.
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Notice(Notice),
    /// Outcomes that exclude each other and sum to 1, drawn as one bar.
    Odds(String, Vec<Outcome>),
    Chart(Chart),
    Table(Table),
    Working(Vec<Line>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    pub actions: Vec<Action>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Warning,
    Bad,
    Dire,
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

/// Rows of text. The first cell of each row is its heading.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub title: String,
    pub head: Vec<String>,
    pub rows: Vec<Row>,
    /// Closed until asked for.
    pub folded: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub cells: Vec<String>,
    /// The row that the plan is on.
    pub current: bool,
    pub action: Option<Action>,
}

/// A plot. Give its numbers in a [`Table`] too.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub label: &'static str,
    pub logarithmic: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: String,
    pub stroke: Stroke,
    /// Any but `Plain` gives it the colour that the odds bar has for that tone.
    pub tone: Tone,
    pub points: Vec<(f64, f64)>,
    /// What choosing each point does: none, or one for each.
    pub actions: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Line,
    Bars,
    Dots,
    /// Rings that call out a few points.
    Rings,
}

/// A button on a quote, a problem or a card.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub label: String,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Types into the form.
    Edit(Vec<Edit>),
    /// Opens a plan on its own screen.
    Open(Plan),
    /// Puts something into the campaign, under a name.
    Keep(String, Asset),
}

impl Action {
    /// Sets one field, as if typed. A tick takes `true` or `false`, and a choice its label.
    pub fn set(label: impl Into<String>, field: &str, value: &dyn ToString) -> Self {
        Self { label: label.into(), effect: Effect::Edit(vec![Edit::new(field, value)]) }
    }

    pub fn open(label: impl Into<String>, plan: impl Into<Plan>) -> Self {
        Self { label: label.into(), effect: Effect::Open(plan.into()) }
    }

    pub fn keep(label: &str, name: &str, asset: impl Into<Asset>) -> Self {
        Self { label: label.into(), effect: Effect::Keep(name.into(), asset.into()) }
    }
}

impl Quote {
    pub fn figure(&mut self, label: &str, value: String, note: &str) {
        self.figures.push(Figure { label: label.into(), value, note: note.into() });
    }

    /// The first figure's label and value.
    pub fn headline(&self) -> [String; 2] {
        self.figures
            .first()
            .map(|first| [first.label.clone(), first.value.clone()])
            .unwrap_or_default()
    }

    /// The value of the figure with this label.
    pub fn value(&self, label: &str) -> Option<&str> {
        self.figures.iter().find(|figure| figure.label == label).map(|figure| &*figure.value)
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

/// How the notice of changed house rules begins.
pub(super) const HOUSE_RULES: &str = "House rules: ";

impl Notice {
    pub fn lists_house_rules(&self) -> bool {
        self.text.starts_with(HOUSE_RULES)
    }
}

impl Table {
    pub fn new(title: &str, head: &[&str]) -> Self {
        let head = head.iter().map(|&cell| cell.into()).collect();
        Self { title: title.into(), head, ..Self::default() }
    }

    #[must_use]
    pub fn folded(self) -> Self {
        Self { folded: true, ..self }
    }

    pub fn row(&mut self, cells: Vec<String>) -> &mut Row {
        let last = self.rows.len();
        self.rows.push(Row { cells, ..Row::default() });
        &mut self.rows[last]
    }
}

impl Axis {
    pub const fn linear(label: &'static str) -> Self {
        Self { label, logarithmic: false }
    }

    pub const fn log(label: &'static str) -> Self {
        Self { label, logarithmic: true }
    }
}

impl Series {
    pub fn new(name: &str, stroke: Stroke, points: Vec<(f64, f64)>) -> Self {
        Self { name: name.into(), stroke, tone: Tone::Plain, points, actions: Vec::new() }
    }
}
