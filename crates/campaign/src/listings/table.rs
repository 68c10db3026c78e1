//! From text to rows, whichever way a spreadsheet wrote it.

use std::cmp::Reverse;

use super::cells;
use super::fault::BadRow;
use super::row::{Column, Row};
use crate::model::MOST_ENTRIES;
use crate::spreadsheet::unguarded;

/// The likeliest first.
const SEPARATORS: [u8; 4] = *b"\t,;|";
/// Far more than a list takes. What lies beyond is not read, which bounds the work.
const MOST_RECORDS: usize = 5 * MOST_ENTRIES;
const MOST_COLUMNS: usize = 100;
const MOST_ABOVE_A_HEADER: usize = 500;
const TOTALS: [&str; 4] = ["total", "totals", "subtotal", "grand total"];

#[derive(Default)]
pub(super) struct Table {
    pub has_header: bool,
    pub rows: Vec<Row>,
    pub bad_rows: Vec<BadRow>,
    pub unused_columns: Vec<String>,
}

/// One row's cells, trimmed.
struct Record {
    line: usize,
    cells: Vec<String>,
}

impl Table {
    /// Takes the separator that finds a header, or else reads most rows, or else splits most.
    pub fn read(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let ranked = SEPARATORS.map(|separator| {
            let records = records(&text, separator);
            let (table, split) =
                (Self::of(&records), records.iter().filter(|it| it.cells.len() > 1));
            (Reverse((table.has_header, table.rows.len(), split.count())), table)
        });
        ranked.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, table)| table).unwrap_or_default()
    }

    fn of(records: &[Record]) -> Self {
        let mut table = Self::default();
        let mut columns = None;
        for Record { line, cells } in records {
            let mut filled = cells.iter().filter(|cell| !cell.is_empty());
            let Some(first) = filled.next() else { continue };
            let row = match &columns {
                Some(columns) => Row::under(Vec::as_slice(columns), *line, cells),
                None => Row::bare(*line, cells),
            };
            let may_be_header = row.is_err() && table.bad_rows.len() < MOST_ABOVE_A_HEADER;
            let header = may_be_header.then(|| Column::of_header(cells)).flatten();
            match (row, header) {
                (Err(_), Some(header)) => {
                    table.start_at_header(&header, cells);
                    columns = Some(header);
                }
                (row, _) if is_total(first) && !row.as_ref().is_ok_and(|it| it.kind.is_some()) => {}
                (Ok(row), _) => table.rows.push(row),
                (Err(fault), None) => {
                    let place = columns.iter().flatten().position(|it| *it == Column::Name);
                    let name = place.and_then(|place| cells.get(place)).filter(|it| !it.is_empty());
                    let name = cells::quoted(name.unwrap_or(first));
                    table.bad_rows.push(BadRow { line: *line, name, fault });
                }
            }
        }
        table
    }

    fn start_at_header(&mut self, columns: &[Column], headings: &[String]) {
        // What stands above the first header is the sheet's title and notes.
        if !self.has_header {
            *self = Self { has_header: true, ..Self::default() };
        }
        for (column, heading) in columns.iter().zip(headings) {
            let heading = cells::quoted(heading);
            let is_new = !heading.is_empty() && !self.unused_columns.contains(&heading);
            if *column == Column::Unused && is_new && self.unused_columns.len() < MOST_COLUMNS {
                self.unused_columns.push(heading);
            }
        }
    }
}

fn is_total(first_cell: &str) -> bool {
    TOTALS.contains(&&*cells::words(first_cell))
}

fn records(text: &str, separator: u8) -> Vec<Record> {
    // A quotation mark that is never closed would swallow every row after it.
    let closed = text.matches('"').count().is_multiple_of(2);
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).quoting(closed);
    let record = |record: csv::StringRecord| {
        let start = record.position()?;
        // The position is from before any blank lines that were skipped.
        let blank = text
            .as_bytes()
            .get(start.byte() as usize..)?
            .iter()
            .take_while(|&&it| it == b'\n')
            .count();
        let cells = record.iter().take(MOST_COLUMNS).map(|cell| unguarded(unquoted(cell.trim())));
        let is_filled = cells.clone().any(|cell| !cell.is_empty());
        let line = start.line() as usize + blank;
        is_filled.then(|| Record { line, cells: cells.map(String::from).collect() })
    };
    let records = builder.from_reader(text.as_bytes()).into_records();
    records.flatten().filter_map(record).take(MOST_RECORDS).collect()
}

/// The reader leaves the quotation marks on a cell that has a space before them.
fn unquoted(cell: &str) -> &str {
    let inner = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(cell)
}
