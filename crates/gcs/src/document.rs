//! From a file's text to its JSON, within bounds, and what kind of file it is.

use serde_json::Value;

use crate::bulk::{HEAVIEST, is_too_heavy};
use crate::error::ImportError;
use crate::json::{Lenient, flattened, name};

/// In bytes: 20 MB.
pub const LARGEST_FILE: usize = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A character or a creature: `.gcs`.
    Sheet,
    /// `.gct`.
    Template,
    /// An equipment library: `.eqp`.
    Equipment,
}

/// A file that GCS wrote. Its kind goes by its shape, since version 5 does not say.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub kind: Kind,
    /// The name on the sheet, or else the file's. It may be blank.
    pub title: String,
    pub(crate) json: Value,
}

impl Document {
    pub fn parse(file_name: &str, contents: &str) -> Result<Self, ImportError> {
        let json = parse(contents)?;
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let names = [json["profile"]["name"].text(), stem].map(name);
        let title = names.into_iter().find(|name| !name.is_empty()).unwrap_or_default();
        Ok(Self { kind: kind(&json)?, title, json })
    }

    pub(crate) fn traits(&self) -> &[Value] {
        traits(&self.json)
    }

    /// Whether a GCS that we do not know wrote it.
    pub(crate) fn is_newer(&self) -> bool {
        self.json["version"].number() > Some(5.0)
    }
}

/// The top of the tree, which version 2 calls `advantages`.
fn traits(json: &Value) -> &[Value] {
    if let Value::Array(traits) = &json["traits"] { traits } else { json["advantages"].list() }
}

fn parse(contents: &str) -> Result<Value, ImportError> {
    let padding = |it: char| it.is_whitespace() || it.is_control() || it == '\u{feff}';
    let body = contents.trim_matches(padding);
    let old_roots = ["<character ", "<template version", "<equipment_list"];
    match body.bytes().next() {
        None => Err(ImportError::Empty),
        Some(b'<') if old_roots.iter().any(|root| body.contains(root)) => Err(ImportError::TooOld),
        Some(b'{') if contents.len() > LARGEST_FILE => Err(ImportError::TooLarge),
        Some(b'{') if is_too_heavy(body, HEAVIEST) => Err(ImportError::TooManyEntries),
        Some(b'{') => serde_json::from_str(body).map_err(|error| {
            if error.is_eof() { ImportError::CutOff } else { ImportError::Damaged(error.line()) }
        }),
        Some(_) => Err(ImportError::Foreign),
    }
}

fn kind(json: &Value) -> Result<Kind, ImportError> {
    let version = json["version"].number();
    let has_attributes = json["attributes"].list().iter().any(|it| it["attr_id"].is_string());
    let lists = [traits(json), json["spells"].list(), json["equipment"].list()];
    let has_rows = lists.into_iter().flatten().any(|it| it["id"].is_string());
    let is_sheet = json["type"] == "character" || json["total_points"].is_number();

    let kind = if has_attributes || version.is_some() && is_sheet {
        Kind::Sheet
    } else if has_rows || version.is_some() && json["type"] == "template" {
        if json["profile"].is_object() { Kind::Sheet } else { Kind::Template }
    } else if version.is_none() || !json["rows"].is_array() {
        return Err(ImportError::Foreign);
    } else if flattened(json["rows"].list()).iter().any(|row| row["description"].is_string()) {
        Kind::Equipment
    } else {
        return Err(ImportError::OtherLibrary);
    };
    // The old layout keeps attributes at the top level, where they would be read as 10.
    let is_old = version.is_some_and(|version| version < 2.0) || json["IQ"].is_number();
    if is_old { Err(ImportError::TooOld) } else { Ok(kind) }
}
