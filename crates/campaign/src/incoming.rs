//! Telling what a file is by its text, wherever it was dropped or picked.

use enchantry_gcs::{Document, ImportError};

use crate::file::{self, Contents, Unreadable};
use crate::listings;

/// In bytes. A list is opened in a text box.
const LARGEST_LIST: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Incoming {
    /// Campaigns, or something shared.
    Enchantry(Contents),
    /// A sheet, a template or an equipment library.
    Gcs(Document),
    /// Rows of enchantments, for [`listings::read`].
    List(String),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unrecognised {
    #[error(transparent)]
    Enchantry(Unreadable),
    #[error(transparent)]
    Gcs(ImportError),
    #[error(
        "It is not an Enchantry file, and not a GURPS Character Sheet file (.gcs, .gct or .eqp). \
        Nor has it rows of enchantments."
    )]
    Foreign,
    #[error(
        "It is not an Enchantry or GURPS Character Sheet file, and a list of enchantments takes at \
        most {} MB.",
        LARGEST_LIST / 1_000_000
    )]
    LargeList,
}

pub fn recognise(file_name: &str, text: &str) -> Result<Incoming, Unrecognised> {
    let ours = match file::import(text) {
        Ok(contents) => return Ok(Incoming::Enchantry(contents)),
        Err(cause) => cause,
    };
    match (Document::parse(file_name, text), ours) {
        (Ok(document), _) => Ok(Incoming::Gcs(document)),
        (Err(ImportError::Foreign), Unreadable::Foreign) if text.len() > LARGEST_LIST => {
            Err(Unrecognised::LargeList)
        }
        (Err(ImportError::Foreign), Unreadable::Foreign) if listings::is_list(file_name, text) => {
            Ok(Incoming::List(text.into()))
        }
        (Err(ImportError::Foreign), Unreadable::Foreign) => Err(Unrecognised::Foreign),
        (Err(cause), Unreadable::Foreign) => Err(Unrecognised::Gcs(cause)),
        (Err(_), cause) => Err(Unrecognised::Enchantry(cause)),
    }
}
