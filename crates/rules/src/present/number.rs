//! Why a text is not a number, in words.

use super::label::labels;
pub use crate::base::number::{Number, NumberError, plain, read};

labels!(NumberError {
    Blank => "Type a number.",
    NotDigits => "Use digits only, such as 1,250.",
    Separators => "Thousands come in groups of three digits, and decimals stop at two.",
    TooLarge => "That number is too large.",
});

impl std::error::Error for NumberError {}
