//! Dice as people type them.

use enchantry_rules::kit::number::hundredths;
use enchantry_rules::kit::work::Ask;

/// Reads a total, the faces that make it up ("3 + 4 + 5"), or several single dice in a row.
pub fn read(text: &str, ask: &Ask) -> Result<Vec<i32>, String> {
    let parts = text.split([' ', ',', '+', ';']).filter(|part| !part.is_empty());
    let number = |part| {
        hundredths(part).ok().filter(|it| it % 100 == 0).and_then(|it| i32::try_from(it / 100).ok())
    };
    let rolls = parts.map(number).collect::<Option<Vec<_>>>().filter(|rolls| !rolls.is_empty());
    let (count, sides) = (ask.min, ask.max / ask.min.max(1));
    match rolls {
        Some(rolls) if count == 1 || rolls.len() == 1 => Ok(rolls),
        Some(faces)
            if faces.len() == count as usize
                && faces.iter().all(|face| (1..=sides).contains(face)) =>
        {
            Ok(vec![faces.iter().sum()])
        }
        _ => Err(format!("Type a whole number from {} to {}.", ask.min, ask.max)),
    }
}
