//! Puts back what format 1 left out.
//!
//! That format omits a field that equals its *parent's* default, so a gem's size can be missing for
//! "Tiny" in one place and for "Average" in another. `defaults.json` is frozen, and has them all:
//!
//! | In the table | Stands for |
//! |---|---|
//! | A flag, a number or a text | A value of that type, and its default |
//! | `[a, b]` | A list of just that length |
//! | `{"*": a}` | A list of any length. It is empty by default, or else as under `"="` |
//! | `{"?": a}` | A value that is null by default |
//! | `{"\|": {"Kind": a}}` | One of some kinds, which must be given |
//! | `{"@": "plan"}` | That entry of the table. A `pick` is null or a holding's id |
//! | Any other object | A record with those fields, and no others |

use serde_json::{Map, Value, json};

const DEFAULTS: &str = include_str!("defaults.json");
/// The most items that the format took in any list.
const LONGEST_LIST: usize = 20_000;
/// Completing can make a record of `{}`, so this bounds the memory that a small text can claim.
const MOST_VALUES: usize = 2_000_000;

/// Where a text departs from the format, and how.
#[derive(Debug, thiserror::Error)]
#[error("“{field}” {fault}.")]
pub struct Misfit {
    field: String,
    fault: &'static str,
}

pub struct Defaults(Value);

impl Defaults {
    pub fn new() -> Self {
        Self(serde_json::from_str(DEFAULTS).expect("the table is JSON"))
    }

    pub fn file(&self, given: Value) -> Result<Value, Misfit> {
        Completion { table: &self.0, values: 0 }.value("file", Some(given), &self.0["file"])
    }

    pub fn campaign(&self, given: Value) -> Result<Value, Misfit> {
        let shape = &self.0["file"]["campaigns"]["*"];
        Completion { table: &self.0, values: 0 }.value("campaigns", Some(given), shape)
    }
}

struct Completion<'a> {
    table: &'a Value,
    values: usize,
}

impl Completion<'_> {
    fn value(&mut self, field: &str, given: Option<Value>, shape: &Value) -> Result<Value, Misfit> {
        let misfit = |fault| Misfit { field: field.into(), fault };
        self.values += 1;
        if self.values > MOST_VALUES {
            return Err(misfit("has too many entries before it"));
        }
        if let Some(name) = shape["@"].as_str() {
            return match (name, given) {
                ("pick", None | Some(Value::Null)) => Ok(Value::Null),
                ("pick", id) => Ok(json!({ "id": self.value(field, id, &json!(0))?, "name": "" })),
                (_, given) => self.value(field, given, &self.table[name]),
            };
        }
        if let Some(inner) = shape.get("?") {
            let given = given.filter(|value| !value.is_null());
            return given.map_or(Ok(Value::Null), |value| self.value(field, Some(value), inner));
        }
        if let Some(item) = shape.get("*") {
            return match given {
                None => Ok(shape.get("=").cloned().unwrap_or(json!([]))),
                Some(Value::Array(items)) if items.len() <= LONGEST_LIST => {
                    items.into_iter().map(|it| self.value(field, Some(it), item)).collect()
                }
                Some(_) => Err(misfit("is not a list, or is too long")),
            };
        }
        if let Some(kinds) = shape.get("|") {
            let only = given.and_then(only_entry).ok_or_else(|| misfit("is missing its kind"))?;
            let (kind, content) = only;
            let shape = kinds.get(&kind).ok_or_else(|| unknown(&kind))?;
            return Ok(json!({ &kind: self.value(&kind, Some(content), shape)? }));
        }
        match (shape, given) {
            (Value::Object(fields), None) => self.record(Map::new(), fields),
            (Value::Object(fields), Some(Value::Object(given))) => self.record(given, fields),
            (Value::Array(shapes), None) => {
                shapes.iter().map(|it| self.value(field, None, it)).collect()
            }
            (Value::Array(shapes), Some(Value::Array(items))) if items.len() == shapes.len() => {
                let pairs = items.into_iter().zip(shapes);
                pairs.map(|(item, shape)| self.value(field, Some(item), shape)).collect()
            }
            (default, None) => Ok(default.clone()),
            // Some editors write 250 back as 250.0.
            (Value::Number(_), Some(Value::Number(number))) => {
                let whole = number.as_f64().filter(|it| it.fract() == 0.0 && it.abs() < 9e15);
                whole
                    .map(|it| json!(it as i64))
                    .ok_or_else(|| misfit("is not whole, or is too large"))
            }
            (Value::Bool(_), Some(given @ Value::Bool(_)))
            | (Value::String(_), Some(given @ Value::String(_))) => Ok(given),
            _ => Err(misfit("holds a value that does not fit")),
        }
    }

    fn record(
        &mut self,
        mut given: Map<String, Value>,
        fields: &Map<String, Value>,
    ) -> Result<Value, Misfit> {
        let mut record = Map::new();
        for (name, shape) in fields {
            record.insert(name.clone(), self.value(name, given.remove(name), shape)?);
        }
        given.keys().next().map_or(Ok(record.into()), |name| Err(unknown(name)))
    }
}

fn only_entry(value: Value) -> Option<(String, Value)> {
    match value {
        Value::Object(entries) if entries.len() == 1 => entries.into_iter().next(),
        _ => None,
    }
}

fn unknown(name: &str) -> Misfit {
    Misfit { field: name.into(), fault: "is unknown" }
}
