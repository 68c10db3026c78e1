//! A Lab Total, typed or summed.

use super::MOST_TOTAL;
use crate::kit::Form;
use crate::kit::units::{signed, whole};
use crate::record;

pub(super) const TOTAL: &str = "Lab Total";
const SUM: &str = "Sum the total from its parts";

/// Each part's name, bounds and hint. The upper bounds add up to [`MOST_TOTAL`].
pub(super) const PARTS: [(&str, i32, i32, &str); 10] = [
    ("Technique score", 0, 100, ""),
    ("Form score", 0, 100, ""),
    ("Intelligence", -10, 10, ""),
    ("Magic Theory", 0, 30, ""),
    ("Aura", -30, 30, "The modifier for the lab's aura."),
    ("Affinity", 0, 30, ""),
    ("Verditius Magic", 0, 30, ""),
    ("Form and Effect bonus", 0, 30, "For an item whose shape and material suit the power."),
    ("Assistants' bonus", -20, 40, "All that they add. They earn no EP."),
    ("Other bonus", -100, 100, ""),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Total {
    pub typed: i32,
    /// Whether the parts count, and not the typed number.
    pub summed: bool,
    /// Technique, Form, Intelligence, Magic Theory, aura, Affinity, Verditius Magic, Form and
    /// Effect bonus, assistants and other.
    pub parts: [i32; 10],
}

record!(Total: typed, summed, parts);

impl Total {
    pub fn typed(typed: i32) -> Self {
        Self { typed, ..Self::default() }
    }

    pub fn value(&self) -> i32 {
        if self.summed { self.sum() } else { self.typed }
    }

    fn sum(&self) -> i32 {
        self.parts.iter().fold(0, |sum, &part| sum.saturating_add(part))
    }

    /// The field to mark when the total breaks a rule.
    pub(super) fn field(&self) -> &'static str {
        if self.summed { SUM } else { TOTAL }
    }

    pub(super) fn working(&self) -> String {
        let mut terms = Vec::new();
        for (part, &score) in PARTS.iter().zip(&self.parts).filter(|term| *term.1 != 0) {
            terms.push(format!("{} {}", part.0, signed(score)));
        }
        terms.push(format!("{} in all", whole(self.sum())));
        terms.join(", ")
    }

    pub(super) fn number_input(&mut self, form: &mut Form) {
        if !self.summed {
            form.whole(TOTAL, &mut self.typed, 0..=MOST_TOTAL).hint("Before dice.");
        }
    }

    /// Parts that were filled from a magus are seldom edited, so they can be `folded`.
    pub(super) fn part_inputs(&mut self, form: &mut Form, folded: bool) {
        if form.tick(SUM, &mut self.summed).edited && !self.summed && self.parts != [0; 10] {
            self.typed = self.sum().clamp(0, MOST_TOTAL);
        }
        let parts = &mut |form: &mut Form| {
            for (&(label, min, max, hint), score) in PARTS.iter().zip(&mut self.parts) {
                form.whole(label, score, min..=max).hint(hint);
            }
        };
        if self.summed {
            if folded {
                form.fold("Parts of the total", parts)
            } else {
                parts(form)
            }
            form.remark(&format!("Lab Total: {}", whole(self.sum())));
        }
    }
}
