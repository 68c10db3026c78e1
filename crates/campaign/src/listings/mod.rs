//! A campaign's own list of enchantments, to and from a spreadsheet.
//!
//! ```text
//! text -> table (cells and columns) -> rows (a name and its energies) -> listings -> changes
//! ```

mod cells;
mod fault;
mod merge;
mod row;
mod table;

use enchantry_rules::base::Stock;
use enchantry_rules::gurps::catalogue::{self, Listed};
use enchantry_rules::gurps::{Asset, Listing};
pub use fault::{BadRow, RowFault};
use table::Table;

use crate::model::MOST_ENTRIES;
use crate::spreadsheet::{self, Cell};

/// What could be read of a text, and what could not.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub listed: Vec<Listed>,
    pub bad_rows: Vec<BadRow>,
    /// The headings of the columns that hold nothing that a listing keeps.
    pub unused_columns: Vec<String>,
}

/// Reads pasted rows or a CSV file. What a row leaves out stays as the catalogue has it.
///
/// ```
/// use enchantry_campaign::listings::read;
///
/// let reading = read("Spell;Energy\nFlight;2.000\nLuck;lots", Default::default());
/// assert_eq!(reading.listed[0].listing.energies, [2000]);
/// assert_eq!(reading.bad_rows[0].line, 3);
/// ```
pub fn read(text: &str, stock: Stock<Asset>) -> Reading {
    let Table { mut rows, mut bad_rows, unused_columns, .. } = Table::read(text);
    let surplus = rows.drain(MOST_ENTRIES.min(rows.len())..);
    bad_rows.extend(surplus.map(|row| BadRow {
        line: row.line,
        name: row.name,
        fault: RowFault::Surplus,
    }));
    let listed = merge::merge(rows, stock, &mut bad_rows);
    bad_rows.sort_by_key(|row| row.line);
    Reading { listed, bad_rows, unused_columns }
}

/// Whether a file is a list of enchantments. A CSV counts even if its rows are bad, so that they
/// can be named.
pub fn is_list(file_name: &str, text: &str) -> bool {
    let Table { rows, bad_rows, .. } = Table::read(text);
    let is_csv = [".csv", ".tsv"].iter().any(|ending| file_name.to_lowercase().ends_with(ending));
    rows.len() > bad_rows.len() || (is_csv && rows.len() + bad_rows.len() > 0)
}

/// The CSV that [`read`] takes back unchanged.
pub fn write(listed: &[Listed]) -> String {
    let header = ["Name", "Energy", "Kind", "Materials"].map(Cell::text).into();
    let row = |Listed { name, listing }: &Listed| {
        let energies: Vec<_> = listing.energies.iter().map(i32::to_string).collect();
        let kind = cells::kind_word(listing);
        let materials = Cell::number(listing.materials.as_dollars());
        vec![Cell::text(name), Cell::Number(energies.join("; ")), Cell::text(kind), materials]
    };
    spreadsheet::write([header].into_iter().chain(listed.iter().map(row)))
}

/// An entry that would be new, or would replace another.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub new: Listed,
    pub old: Option<Listing>,
}

/// What keeping these would change. The rest say what the catalogue says already.
pub fn changes(listed: &[Listed], stock: Stock<Asset>) -> Vec<Change> {
    let change = |new: &Listed| {
        let found = catalogue::find(&new.name, stock).filter(|found| found.level.is_none());
        let old = found.map(|found| found.listing.clone());
        (old.as_ref() != Some(&new.listing)).then(|| Change { new: new.clone(), old })
    };
    listed.iter().filter_map(change).collect()
}
