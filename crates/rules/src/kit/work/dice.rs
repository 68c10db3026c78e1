//! Dice as an argument, so that typed and generated faces take one path.

use super::Stop;

/// A roll that a move is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub struct Ask {
    /// "Dice total", or "d100".
    pub label: &'static str,
    /// What to roll and what for.
    pub why: String,
    pub min: i32,
    pub max: i32,
}

/// Typed rolls, used first and in order, and then a source of random bits if there is one.
pub struct Dice<'a> {
    typed: &'a [i32],
    entropy: Option<&'a mut dyn FnMut() -> u32>,
    /// The faces since the last logged step.
    pub(super) faces: Vec<i32>,
}

impl<'a> Dice<'a> {
    pub fn new(typed: &'a [i32], entropy: Option<&'a mut dyn FnMut() -> u32>) -> Self {
        Self { typed, entropy, faces: Vec::new() }
    }

    /// The total of `count` dice. A typed 0 on a d10, or 00 on a d100, is the highest face.
    pub fn roll(&mut self, count: i32, sides: i32, why: &str) -> Result<i32, Stop> {
        let (min, max) = (count, count * sides);
        if let Some((&typed, rest)) = self.typed.split_first() {
            self.typed = rest;
            let total =
                if typed == 0 && count == 1 && matches!(sides, 10 | 100) { sides } else { typed };
            if !(min..=max).contains(&total) {
                return Err(Stop::BadRoll(format!(
                    "{count}d{sides} gives {min} to {max}, not {typed}."
                )));
            }
            self.faces.push(total);
            return Ok(total);
        }
        let Some(entropy) = &mut self.entropy else {
            let label = if sides == 100 { "d100" } else { "Dice total" };
            return Err(Stop::Ask(Ask { label, why: format!("{count}d{sides}: {why}"), min, max }));
        };
        let start = self.faces.len();
        self.faces.extend((0..count).map(|_| face(sides as u32, *entropy)));
        Ok(self.faces[start..].iter().sum())
    }

    pub(super) fn unused(&self) -> bool {
        !self.typed.is_empty()
    }
}

/// Draws again past the last whole multiple of `sides`, so that no face is favoured.
fn face(sides: u32, entropy: &mut dyn FnMut() -> u32) -> i32 {
    let fair = u32::MAX - u32::MAX % sides;
    loop {
        let bits = entropy();
        if bits < fair {
            return (bits % sides) as i32 + 1;
        }
    }
}
