//! What players may see. It has no field for a roll or a secret.

use serde::{Deserialize, Serialize};

use super::value::Figure;
use crate::base::{Bounded, Check};

/// A project or a holding in a few words. It travels in links, so it is text and no more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    pub title: String,
    pub figures: Vec<Stated>,
    /// A few sentences, not the whole log.
    pub lines: Vec<String>,
}

/// A figure as it once read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stated {
    pub label: String,
    pub value: String,
}

impl Report {
    /// More than the fullest card has.
    const MOST_LINES: usize = 2000;

    pub fn new(title: &str) -> Self {
        Self { title: title.into(), figures: Vec::new(), lines: Vec::new() }
    }

    pub fn figure(&mut self, label: &str, value: String) {
        self.figures.push(Stated { label: label.into(), value });
    }
}

impl From<&Figure> for Stated {
    fn from(figure: &Figure) -> Self {
        let label = figure.name.as_ref().unwrap_or(&figure.label).clone();
        Self { label, value: figure.value.brief() }
    }
}

impl Bounded for Report {
    fn check(&self, check: &mut Check) {
        check.that("lines", self.figures.len() + self.lines.len() <= Self::MOST_LINES);
    }
}
