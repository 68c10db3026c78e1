//! An axis: where values fall on it, and round numbers to label it with.

use super::units::decimal;

#[derive(Clone, PartialEq)]
pub struct Scale {
    low: f64,
    high: f64,
    logarithmic: bool,
    pub ticks: Vec<f64>,
}

/// The largest power of ten that is not above a positive value.
fn magnitude(value: f64) -> f64 {
    10_f64.powi(value.log10().floor() as i32)
}

impl Scale {
    /// A scale that covers the values. A linear one starts at 0 unless that would flatten them.
    pub fn covering(values: impl Iterator<Item = f64>, logarithmic: bool, from_zero: bool) -> Self {
        let values = values.filter(|value| *value > 0.0 || !logarithmic);
        let (low, high) = values
            .fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let (low, high) = if low > high { (1.0, 1.0) } else { (low, high) };
        if logarithmic {
            return Self::logarithmic(low, high);
        }
        // Labels could not tell such close values apart.
        let level = high - low <= high / 200.0;
        let from_zero = from_zero || level || low < high / 3.0;
        Self::linear(if from_zero { low.min(0.0) } else { low }, high)
    }

    fn linear(low: f64, high: f64) -> Self {
        let rough = if high > low { (high - low) / 5.0 } else { 1.0 };
        let steps = [1.0, 2.0, 5.0, 10.0].map(|digit| digit * magnitude(rough));
        let step = steps.into_iter().find(|step| *step >= rough).unwrap_or(rough);
        let first = (low / step).floor();
        let count = ((high / step).ceil() - first).clamp(1.0, 10.0) as i32;
        let ticks = (0..=count).map(|index| (first + f64::from(index)) * step).collect();
        Self {
            low: first * step,
            high: (first + f64::from(count)) * step,
            logarithmic: false,
            ticks,
        }
    }

    fn logarithmic(low: f64, high: f64) -> Self {
        let (low, high) = (low / 1.1, high * 1.1);
        if high < low * 4.0 {
            return Self::linear(low, high);
        }
        let digits: &[f64] = if high < low * 150.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        let mut ticks = Vec::new();
        let mut power = magnitude(low);
        while power <= high {
            ticks.extend(
                digits.iter().map(|digit| digit * power).filter(|tick| (low..=high).contains(tick)),
            );
            power *= 10.0;
        }
        let ticks = ticks.iter().copied().step_by(ticks.len().div_ceil(7).max(1)).collect();
        Self { low, high, logarithmic: true, ticks }
    }

    /// From 0 at the low end to 1 at the high end.
    pub fn share(&self, value: f64) -> f64 {
        let place = |value: f64| if self.logarithmic { value.max(self.low).log10() } else { value };
        (place(value) - place(self.low)) / (place(self.high) - place(self.low))
    }
}

/// A tick's label, kept short: `2e−7`, `0.5`, `250`, `12k`, `3M`.
pub fn label(tick: f64) -> String {
    if tick > 0.0 && tick < 0.001 {
        // A tick of 1e−7 may have been summed to just under that.
        let power = (tick * 1.000_001).log10().floor() as i32;
        return format!("{}e−{}", decimal(tick / 10_f64.powi(power), 3), -power);
    }
    let units = [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    let (unit, suffix) = units.into_iter().find(|unit| tick.abs() >= unit.0).unwrap_or((1.0, ""));
    decimal(tick / unit, 6) + suffix
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(values: &[f64], logarithmic: bool) -> Vec<String> {
        Scale::covering(values.iter().copied(), logarithmic, false)
            .ticks
            .into_iter()
            .map(label)
            .collect()
    }

    #[test]
    fn ticks_are_round_and_cover_the_values() {
        assert_eq!(labels(&[3.0, 87.0], false), ["0", "20", "40", "60", "80", "100"]);
        assert_eq!(labels(&[34_100.0, 35_900.0], false), ["34k", "34.5k", "35k", "35.5k", "36k"]);
        assert_eq!(labels(&[10.0, 20_000.0], true), ["10", "100", "1k", "10k"]);
    }

    #[test]
    fn tiny_or_close_values_get_labels_that_differ() {
        assert_eq!(labels(&[0.0, 1.9e-7], false), ["0", "5e−8", "1e−7", "1.5e−7", "2e−7"]);
        assert_eq!(labels(&[99.9999, 100.0], false), ["0", "20", "40", "60", "80", "100"]);
    }

    #[test]
    fn one_value_or_none_still_has_a_place() {
        for values in [&[][..], &[0.0], &[7.0]] {
            for logarithmic in [false, true] {
                assert!(
                    Scale::covering(values.iter().copied(), logarithmic, false)
                        .share(7.0)
                        .is_finite()
                );
            }
        }
    }
}
