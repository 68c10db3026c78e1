//! From a file's text to its JSON, within bounds.

use enchantry_rules::base::LONGEST_NAME;
use serde_json::Value;

use crate::weight::is_too_heavy;

/// In bytes: 20 MB.
pub const LARGEST_FILE: usize = 20_000_000;

/// Why a file gave no creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("This file is too large: the limit is 20 MB. Save it again without its portrait.")]
    TooLarge,
    #[error("This file is too large: it has far more entries than any character sheet.")]
    TooManyEntries,
    #[error("This file is empty. Choose a .gcs or .gct file.")]
    Empty,
    #[error("This sheet's format is too old to read. Type in its IQ, HT and HP.")]
    TooOld,
    #[error("This file is cut off before its end. Save or download it again.")]
    CutOff,
    #[error("This file is damaged at line {0}. Save it again from GCS.")]
    Damaged(usize),
    #[error("This is not a GURPS Character Sheet (GCS) file. Choose a .gcs or .gct file.")]
    NotASheet,
}

/// Lenient ways to read a sheet, where any key may be null, missing or of another type.
pub trait Lenient {
    fn list(&self) -> &[Value];
    fn text(&self) -> &str;
    fn flag(&self) -> bool;
    /// A number may be written as a string. Percentages and multipliers are not numbers.
    fn number(&self) -> Option<f64>;
}

impl Lenient for Value {
    fn list(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn text(&self) -> &str {
        self.as_str().unwrap_or_default().trim()
    }

    fn flag(&self) -> bool {
        *self == true
    }

    fn number(&self) -> Option<f64> {
        self.as_f64().or_else(|| self.text().parse().ok()).filter(|number| number.is_finite())
    }
}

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
        Some(b'{') if is_too_heavy(body) => Err(ImportError::TooManyEntries),
        Some(b'{') => serde_json::from_str(body).map_err(|error| {
            if error.is_eof() { ImportError::CutOff } else { ImportError::Damaged(error.line()) }
        }),
        Some(_) => Err(ImportError::NotASheet),
    }
}

/// One line that fits a name field.
pub fn name(text: &str) -> String {
    let letters = text.trim().chars().take(LONGEST_NAME);
    letters.map(|it| if it.is_control() { ' ' } else { it }).collect::<String>().trim().into()
}
