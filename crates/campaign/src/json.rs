//! JSON of any shape, and lenient ways to read it.
//!
//! `serde_json::Value` would do, but its maps cost kilobytes of download and far more memory.

use std::fmt;
use std::ops::Index;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

pub enum Json {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(Json, Json)>),
}

impl Json {
    /// Lists and objects nested deeper than `depth` come out empty.
    pub fn parse(text: &str, depth: usize) -> serde_json::Result<Self> {
        let mut reader = serde_json::Deserializer::from_str(text);
        let json = Depth(depth).deserialize(&mut reader)?;
        reader.end().map(|()| json)
    }

    pub fn list(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text.trim() } else { "" }
    }

    pub fn flag(&self) -> bool {
        matches!(self, Self::Flag(true))
    }

    /// A number, which may be written as a string. Percentages and multipliers are not numbers.
    pub fn number(&self) -> Option<f64> {
        let digits = self.text().trim_start_matches('+');
        if digits.starts_with(|first: char| first == '-' || first.is_ascii_digit()) {
            return Self::parse(digits, 0).ok()?.number();
        }
        if let Self::Number(number) = self { Some(*number) } else { None }
    }
}

/// A missing key gives null, and a repeated one its last value.
impl Index<&str> for Json {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        let Self::Object(entries) = self else { return &Self::Null };
        let entry =
            entries.iter().rfind(|entry| matches!(&entry.0, Self::Text(name) if name == key));
        entry.map_or(&Self::Null, |entry| &entry.1)
    }
}

/// Reads a value, and keeps this many levels of it.
#[derive(Clone, Copy)]
struct Depth(usize);

impl<'de> DeserializeSeed<'de> for Depth {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Json, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Depth {
    type Value = Json;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(Json::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(Self(self.0.saturating_sub(1)))? {
            if self.0 > 0 {
                items.push(item);
            }
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        let (mut entries, inner) = (Vec::new(), Self(self.0.saturating_sub(1)));
        while let Some(entry) = map.next_entry_seed(inner, inner)? {
            if self.0 > 0 {
                entries.push(entry);
            }
        }
        Ok(Json::Object(entries))
    }
}
