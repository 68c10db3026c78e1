//! A table of text.

use super::action::Action;

/// Rows of text. The first cell of each row is its heading.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub title: String,
    pub head: Vec<String>,
    pub rows: Vec<Row>,
    /// Closed until asked for.
    pub folded: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub cells: Vec<String>,
    /// The row that the plan is on.
    pub current: bool,
    pub action: Option<Action>,
}

impl Table {
    pub fn new(title: &str, head: &[&str]) -> Self {
        let head = head.iter().map(|&cell| cell.into()).collect();
        Self { title: title.into(), head, ..Self::default() }
    }

    #[must_use]
    pub fn folded(self) -> Self {
        Self { folded: true, ..self }
    }

    pub fn row(&mut self, cells: Vec<String>) -> &mut Row {
        let last = self.rows.len();
        self.rows.push(Row { cells, ..Row::default() });
        &mut self.rows[last]
    }
}
