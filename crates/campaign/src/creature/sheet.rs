//! From a file's text to its JSON, within bounds.

use enchantry_rules::kit::form::LONGEST_NAME;

use super::{ImportError, LARGEST_FILE};
use crate::json::Json;

/// Parsed JSON can take twenty times the room of its text. This keeps it to about a hundred
/// megabytes at worst, and is far above any real sheet.
const HEAVIEST: usize = 3_000_000;

pub fn parse(contents: &str) -> Result<Json, ImportError> {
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
        Some(b'{') => Json::parse(body, usize::MAX).map_err(|error| {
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

/// One line that fits a name field.
pub fn name(text: &str) -> String {
    let letters = text.trim().chars().take(LONGEST_NAME);
    letters.map(|it| if it.is_control() { ' ' } else { it }).collect::<String>().trim().into()
}
