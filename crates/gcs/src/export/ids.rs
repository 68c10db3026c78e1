//! Rows' ids: a letter for the kind, and 16 characters of URL-safe base64.
//!
//! Foundry matches on them, so each is the same at every export.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use enchantry_rules::base::Id;
use enchantry_rules::gurps::Item;

/// The id of an item's row. Gear from a sheet keeps its own, and so takes its old self's place.
pub fn row_id(holding: Id, item: &Item) -> String {
    let own = item.sheet_row.as_ref().map(|row| &row.id).filter(|id| is_valid(id, 'e'));
    own.cloned().unwrap_or_else(|| derived('e', holding, 0))
}

/// The id of one of a holding's rows, by that row's number.
pub fn derived(kind: char, holding: Id, number: u32) -> String {
    let bytes = [*b"Ench", holding.0.to_be_bytes(), number.to_be_bytes()];
    format!("{kind}{}", URL_SAFE_NO_PAD.encode(bytes.as_flattened()))
}

/// A container has its kind's capital.
pub fn is_valid(id: &str, kind: char) -> bool {
    let rest = id.strip_prefix([kind, kind.to_ascii_uppercase()]);
    rest.is_some_and(|rest| rest.len() == 16 && URL_SAFE_NO_PAD.decode(rest).is_ok())
}

/// The ids in one file so far. Two sheets that began as copies share theirs.
#[derive(Default)]
pub struct Taken(BTreeSet<String>);

impl Taken {
    /// The id that a row has, if that is sound and free, or else one of the holding's own.
    pub fn claim(&mut self, id: &str, kind: char, holding: Id, number: u32) -> String {
        if is_valid(id, kind.to_ascii_lowercase()) && self.0.insert(id.into()) {
            id.into()
        } else {
            derived(kind, holding, number)
        }
    }
}
