//! Bounded parsing, and lenient ways to read a value.

use enchantry_rules::kit::form::LONGEST_NAME;
use serde_json::Value;

use super::{ImportError, LARGEST_FILE};

/// Parsed JSON can take eighty times the room of its text. This keeps it to a few hundred
/// megabytes at worst, and is far above any real sheet.
const HEAVIEST: usize = 3_000_000;

pub fn parse(contents: &str) -> Result<Value, ImportError> {
    if contents.len() > LARGEST_FILE {
        return Err(ImportError::TooLarge);
    }
    let padding = |it: char| it.is_whitespace() || it.is_control() || it == '\u{feff}';
    let body = contents.trim_matches(padding);
    match body.bytes().next() {
        None => Err(ImportError::Empty),
        Some(b'<') if body.contains("<character ") || body.contains("<template version") => {
            Err(ImportError::TooOld)
        }
        Some(b'{') if weight(body) > HEAVIEST => Err(ImportError::TooManyEntries),
        Some(b'{') => serde_json::from_str(body).map_err(|error| {
            if error.is_eof() { ImportError::CutOff } else { ImportError::Damaged(error.line()) }
        }),
        Some(_) => Err(ImportError::NotASheet),
    }
}

/// Roughly the memory that parsing takes, in entries.
fn weight(json: &str) -> usize {
    let (mut weight, mut quoted, mut bytes) = (0, false, json.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => quoted = !quoted,
            b',' if !quoted => weight += 1,
            b'[' if !quoted => weight += 2,
            b'{' if !quoted => weight += 8,
            _ => {}
        }
    }
    weight
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}

pub fn flag(value: &Value) -> bool {
    value.as_bool() == Some(true)
}

/// A number, which may be written as a string. Percentages and multipliers are not numbers.
pub fn number(value: &Value) -> Option<f64> {
    let digits = text(value).trim_start_matches('+');
    if digits.starts_with(|first: char| first == '-' || first.is_ascii_digit()) {
        return serde_json::from_str::<Value>(digits).ok()?.as_f64();
    }
    value.as_f64()
}

/// One line that fits a name field.
pub fn name(text: &str) -> String {
    let letters = text.trim().chars().take(LONGEST_NAME);
    letters.map(|it| if it.is_control() { ' ' } else { it }).collect::<String>().trim().into()
}
