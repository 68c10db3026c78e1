//! How plans and assets meet serde.
//!
//! A derive compiles a parser for each of a hundred types, which came to a fifth of the download.
//! Here a type only lists its fields, and one reader and one writer serve them all. A field that
//! has its default value is left out, so defaults are part of the format.

mod basics;
mod read;
mod write;

pub use read::read;
pub use write::write;

/// A value whose parts can be walked. Implement it with [`record!`](crate::record),
/// [`variants!`](crate::variants) or [`wrapper!`](crate::wrapper), which give it serde's traits too.
pub trait Stored {
    fn shape(&self) -> Shape<'_>;

    /// Takes a plain value, empties a list or turns to a variant. False if that does not fit.
    fn set(&mut self, shape: Shape) -> bool;

    /// A field, an item or a variant's content.
    fn part(&self, _index: usize) -> Option<&dyn Stored> {
        None
    }

    /// The same, to change. A list grows by one default item when asked for the one past its end.
    fn part_mut(&mut self, _index: usize) -> Option<&mut dyn Stored> {
        None
    }

    /// Itself. As a method, it sees through a `Box`.
    fn stored(&self) -> &dyn Stored
    where
        Self: Sized,
    {
        self
    }

    fn stored_mut(&mut self) -> &mut dyn Stored
    where
        Self: Sized,
    {
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape<'a> {
    Null,
    Flag(bool),
    Number(i64),
    Text(&'a str),
    List(usize),
    /// The names of the fields, each followed by a space.
    Record(&'static str),
    Variant(&'a str),
}

/// Whether a reader that starts from `base` gets `value` without being told. A variant is always
/// told, so that a plan can never turn into another kind.
fn goes_without_saying(value: &dyn Stored, base: &dyn Stored) -> bool {
    let shape = value.shape();
    let mut parts = (0..).map_while(|index| value.part(index).zip(base.part(index)));
    shape == base.shape()
        && !matches!(shape, Shape::Variant(_))
        && parts.all(|(value, base)| goes_without_saying(value, base))
}

/// The parts of a value that has this shape.
fn parts(shape: Shape) -> std::ops::Range<usize> {
    0..if let Shape::Variant(_) = shape { 1 } else { usize::MAX }
}

pub(crate) fn copy(from: &dyn Stored, to: &mut dyn Stored) {
    let shape = from.shape();
    to.set(shape);
    for index in parts(shape) {
        let Some(part) = from.part(index) else { break };
        to.part_mut(index).into_iter().for_each(|twin| copy(part, twin));
    }
}

pub(crate) fn same(one: &dyn Stored, other: &dyn Stored) -> bool {
    let shape = one.shape();
    let mut pairs = parts(shape).map_while(|index| one.part(index).zip(other.part(index)));
    shape == other.shape() && pairs.all(|(one, other)| same(one, other))
}

#[doc(hidden)]
#[macro_export]
macro_rules! serde_by_parts {
    ($Name:ty) => {
        impl serde::Serialize for $Name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                $crate::kit::stored::write(self, &mut Self::default(), to)
            }
        }

        impl<'de> serde::Deserialize<'de> for $Name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let mut value = Self::default();
                $crate::kit::stored::read(&mut value, from).map(|()| value)
            }
        }
    };
}

/// Makes a struct with a `Default` storable. Leaving a field off the list does not compile.
#[macro_export]
macro_rules! record {
    ($Name:ty: $($field:ident),+ $(,)?) => {
        impl $crate::kit::stored::Stored for $Name {
            fn shape(&self) -> $crate::kit::stored::Shape<'_> {
                $crate::kit::stored::Shape::Record(concat!($(stringify!($field), " "),+))
            }

            fn set(&mut self, shape: $crate::kit::stored::Shape) -> bool {
                matches!(shape, $crate::kit::stored::Shape::Record(_))
            }

            fn part(&self, index: usize) -> Option<&dyn $crate::kit::stored::Stored> {
                let Self { $($field),+ } = self;
                let mut skip = 0..index;
                $(if skip.next().is_none() { return Some($field); })+
                None
            }

            fn part_mut(&mut self, index: usize) -> Option<&mut dyn $crate::kit::stored::Stored> {
                let mut skip = 0..index;
                $(if skip.next().is_none() { return Some(&mut self.$field); })+
                None
            }
        }

        $crate::serde_by_parts!($Name);
    };
}

/// Makes an enum storable, where each variant holds one value. The first is its default.
#[macro_export]
macro_rules! variants {
    ($Name:ty: $First:ident $(, $Rest:ident)* $(,)?) => {
        impl Default for $Name {
            fn default() -> Self {
                Self::$First(Default::default())
            }
        }

        $crate::variants!(@all $Name: $First $(, $Rest)*);
    };
    (@all $Name:ty: $($Variant:ident),+) => {
        impl $crate::kit::stored::Stored for $Name {
            fn shape(&self) -> $crate::kit::stored::Shape<'_> {
                $crate::kit::stored::Shape::Variant(match self { $(Self::$Variant(_) => stringify!($Variant)),+ })
            }

            fn set(&mut self, shape: $crate::kit::stored::Shape) -> bool {
                use $crate::kit::stored::Shape;
                *self = match shape {
                    $(Shape::Variant(stringify!($Variant)) => Self::$Variant(Default::default()),)+
                    other => return matches!(other, Shape::Record(_)),
                };
                true
            }

            fn part(&self, _: usize) -> Option<&dyn $crate::kit::stored::Stored> {
                Some(match self { $(Self::$Variant(content) => content.stored()),+ })
            }

            fn part_mut(&mut self, _: usize) -> Option<&mut dyn $crate::kit::stored::Stored> {
                Some(match self { $(Self::$Variant(content) => content.stored_mut()),+ })
            }
        }

        $crate::serde_by_parts!($Name);
    };
}

/// Stores a one-field tuple struct as that field.
#[macro_export]
macro_rules! wrapper {
    ($Name:ty) => {
        impl $crate::kit::stored::Stored for $Name {
            fn shape(&self) -> $crate::kit::stored::Shape<'_> {
                self.0.shape()
            }

            fn set(&mut self, shape: $crate::kit::stored::Shape) -> bool {
                self.0.set(shape)
            }

            fn part(&self, index: usize) -> Option<&dyn $crate::kit::stored::Stored> {
                self.0.part(index)
            }

            fn part_mut(&mut self, index: usize) -> Option<&mut dyn $crate::kit::stored::Stored> {
                self.0.part_mut(index)
            }
        }

        $crate::serde_by_parts!($Name);
    };
}
