//! The one reader. It refuses what it does not know, so that nothing is dropped in silence.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::{Shape, Stored, goes_without_saying};
use crate::kit::work::MOST_STEPS;

/// The most list items in one text. Each can take more memory than its two characters suggest.
const MOST_ITEMS: usize = 500_000;

/// Reads over `target`, whose values stand for whatever the text leaves out.
pub fn read<'de, D: Deserializer<'de>>(target: &mut dyn Stored, from: D) -> Result<(), D::Error> {
    Reader { target, index: None, items: &Cell::new(0) }.deserialize(from)
}

struct Reader<'a> {
    target: &'a mut dyn Stored,
    /// The part of `target` to read. It is looked up late, since that makes a list grow.
    index: Option<usize>,
    items: &'a Cell<usize>,
}

impl Reader<'_> {
    fn part(&mut self, index: usize) -> Reader<'_> {
        Reader { target: self.target, index: Some(index), items: self.items }
    }

    fn set<E: Error>(&mut self, shape: Shape) -> Result<(), E> {
        require(self.target.set(shape), "a value does not fit its field")
    }
}

fn require<E: Error>(holds: bool, fault: &str) -> Result<(), E> {
    if holds { Ok(()) } else { Err(E::custom(fault)) }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(mut self, from: D) -> Result<(), D::Error> {
        if let Some(index) = self.index {
            let part = self.target.part_mut(index).filter(|_| index < MOST_STEPS);
            self.target = part.ok_or_else(|| D::Error::custom("a list is too long"))?;
        }
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a value")
    }

    fn visit_unit<E: Error>(mut self) -> Result<(), E> {
        self.set(Shape::Null)
    }

    fn visit_bool<E: Error>(mut self, flag: bool) -> Result<(), E> {
        self.set(Shape::Flag(flag))
    }

    fn visit_i64<E: Error>(mut self, number: i64) -> Result<(), E> {
        self.set(Shape::Number(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        require(number < i64::MAX as u64, "a number is too large")?;
        self.visit_i64(number as i64)
    }

    /// Some editors write 250 back as 250.0.
    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        require(number.fract() == 0.0 && number.abs() < 9e15, "a number is not whole")?;
        self.visit_i64(number as i64)
    }

    fn visit_str<E: Error>(mut self, text: &str) -> Result<(), E> {
        self.set(Shape::Text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        self.set(Shape::List(0))?;
        let mut length = 0;
        while list.next_element_seed(self.part(length))?.is_some() {
            length += 1;
            require(
                self.items.replace(self.items.get() + 1) < MOST_ITEMS,
                "there are too many entries",
            )?;
        }
        require(self.target.shape() == Shape::List(length), "a list is too short")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        self.set(Shape::Record(""))?;
        let mut seen = 0_u64;
        while let Some(index) = map.next_key_seed(Key(self.target))? {
            require(seen & 1 << index == 0, "a field is given twice")?;
            seen |= 1 << index;
            map.next_value_seed(self.part(index))?;
        }
        let Shape::Record(_) = self.target.shape() else {
            return require(seen == 1, "a kind is missing");
        };
        let mut parts = (0..).map_while(|index| Some((index, self.target.part(index)?)));
        require(
            parts.all(|(index, part)| seen & 1 << index != 0 || goes_without_saying(part, part)),
            "a field is missing",
        )
    }
}

/// Finds a record's field by name, or turns an enum to the variant with that name.
struct Key<'a>(&'a mut dyn Stored);

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<usize, D::Error> {
        from.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_> {
    type Value = usize;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a name")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<usize, E> {
        let index = match self.0.shape() {
            Shape::Record(names) => names.split_ascii_whitespace().position(|name| name == key),
            _ => self.0.set(Shape::Variant(key)).then_some(0),
        };
        index.ok_or_else(|| E::custom(format!("“{key}” is unknown")))
    }
}
