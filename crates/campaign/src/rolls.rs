//! Dice as people type them.

use enchantry_rules::base::Rolled;
use enchantry_rules::present::{DiceRequest, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Type a whole number from {min} to {max}, or each die's face.")]
pub struct NotARoll {
    min: i32,
    max: i32,
}

/// Reads a total, the faces that make it up ("3 4 5", "3+4+5" or "345"), or several single dice in
/// a row. Whether a total can come from the dice is for the move to say.
pub fn read(text: &str, ask: &DiceRequest) -> Result<Vec<Rolled>, NotARoll> {
    let (count, sides) = (ask.count, ask.sides);
    let error = NotARoll { min: count, max: count * sides };
    let text = number::plain(text);
    let parts = text.split([' ', ',', '+', ';', '、']).filter(|part| !part.is_empty());
    let numbers: Vec<i32> = parts.map(str::parse).collect::<Result<_, _>>().map_err(|_| error)?;
    let faces = |faces: Vec<i32>| {
        let fit = faces.len() == count as usize && faces.iter().all(|it| (1..=sides).contains(it));
        fit.then(|| vec![Rolled::Faces(faces)])
    };
    match numbers[..] {
        [] => Err(error),
        _ if count == 1 => Ok(numbers.into_iter().map(Rolled::Total).collect()),
        // A phone's keypad has no space. Only what is too large for a total is taken as faces.
        [total] => {
            let digits = total
                .to_string()
                .chars()
                .filter_map(|it| it.to_digit(10))
                .map(|it| it as i32)
                .collect();
            let run_together = faces(digits).filter(|_| total > error.max);
            Ok(run_together.unwrap_or(vec![Rolled::Total(total)]))
        }
        _ => faces(numbers).ok_or(error),
    }
}
