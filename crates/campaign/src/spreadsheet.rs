//! CSV for spreadsheets.

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];
/// Without it, Excel does not take a file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Anything that a user may have typed. It stays text, whatever it starts with.
    Text(String),
    /// One that we have formatted, which may be negative.
    Number(String),
}

impl Cell {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn number(number: impl ToString) -> Self {
        Self::Number(number.to_string())
    }

    fn written(self) -> String {
        match self {
            Self::Text(text) if looks_like_formula(&text) => format!("'{text}"),
            Self::Text(text) | Self::Number(text) => text,
        }
    }
}

/// Apostrophes are passed over, so that [`unguarded`] can tell ours from the user's.
fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(FORMULA_STARTS)
}

/// A cell as it was before [`write`] kept it from being a formula.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
}

/// ```
/// use enchantry_campaign::spreadsheet::{Cell, write};
///
/// assert_eq!(write([vec![Cell::text("=1+1"), Cell::number(-2)]]), "\u{feff}'=1+1,-2\r\n");
/// ```
pub fn write(rows: impl IntoIterator<Item = Vec<Cell>>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row.into_iter().map(Cell::written)).expect("memory takes any row");
    }
    let bytes = writer.into_inner().expect("memory takes any row");
    String::from_utf8_lossy(&bytes).into_owned()
}
