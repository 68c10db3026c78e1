//! A plot as data.

use super::action::Action;
use super::tone::Tone;

/// A plot. Give its numbers in a table too.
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
