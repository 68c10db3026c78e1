//! The one writer.

use std::cell::RefCell;

use serde::ser::{Error, Serialize, SerializeMap, SerializeSeq, Serializer};

use super::{Shape, Stored, goes_without_saying};

/// Writes what sets `value` apart from `base`, which is where a reader will start.
pub fn write<S: Serializer>(
    value: &dyn Stored,
    base: &mut dyn Stored,
    to: S,
) -> Result<S::Ok, S::Error> {
    let shape = value.shape();
    // `base` takes each step that the reader will, so the two agree on every nested default.
    if let Shape::Variant(_) | Shape::Record(_) | Shape::List(_) = shape {
        base.set(shape);
    }
    match shape {
        Shape::Null => to.serialize_none(),
        Shape::Flag(flag) => to.serialize_bool(flag),
        Shape::Number(number) => to.serialize_i64(number),
        Shape::Text(text) => to.serialize_str(text),
        Shape::List(length) => {
            let mut list = to.serialize_seq(Some(length))?;
            for index in 0..length {
                list.serialize_element(&Part::of::<S>(value, base, index)?)?;
            }
            list.end()
        }
        Shape::Record(names) | Shape::Variant(names) => {
            let mut map = to.serialize_map(None)?;
            for (index, name) in names.split_ascii_whitespace().enumerate() {
                let part = Part::of::<S>(value, base, index)?;
                if matches!(shape, Shape::Variant(_))
                    || !goes_without_saying(part.value, *part.base.borrow())
                {
                    map.serialize_entry(name, &part)?;
                }
            }
            map.end()
        }
    }
}

struct Part<'a> {
    value: &'a dyn Stored,
    base: RefCell<&'a mut dyn Stored>,
}

impl<'a> Part<'a> {
    fn of<S: Serializer>(
        value: &'a dyn Stored,
        base: &'a mut dyn Stored,
        index: usize,
    ) -> Result<Self, S::Error> {
        let (value, base) = value
            .part(index)
            .zip(base.part_mut(index))
            .ok_or_else(|| S::Error::custom("a part is missing"))?;
        Ok(Self { value, base: RefCell::new(base) })
    }
}

impl Serialize for Part<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        write(self.value, *self.base.borrow_mut(), to)
    }
}
