//! Closed lists of named options.

use serde::de::{Deserializer, Error, Visitor};

/// An enum whose variants have a stored key and a label for people. Made by `choice!`.
pub trait Choice: Copy + 'static {
    const ALL: &[Self];
    const KEYS: &[&str];
    const LABELS: &[&str];

    fn index(self) -> usize;

    /// The name in files and links, which never changes.
    fn key(self) -> &'static str {
        Self::KEYS[self.index()]
    }

    fn label(self) -> &'static str {
        Self::LABELS[self.index()]
    }

    fn from_key(key: &str) -> Option<Self> {
        position(Self::KEYS, key).map(|index| Self::ALL[index])
    }
}

fn position(keys: &[&str], key: &str) -> Option<usize> {
    keys.iter().position(|known| *known == key)
}

/// One reader for every choice, where a derive would compile one each.
pub(crate) fn read_key<'de, D: Deserializer<'de>>(
    from: D,
    keys: &'static [&'static str],
) -> Result<usize, D::Error> {
    struct Key(&'static [&'static str]);

    impl Visitor<'_> for Key {
        type Value = usize;

        fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
            out.write_str("the name of an option")
        }

        fn visit_str<E: Error>(self, key: &str) -> Result<usize, E> {
            position(self.0, key).ok_or_else(|| E::unknown_variant(key, self.0))
        }
    }

    from.deserialize_str(Key(keys))
}

/// Declares an enum of `Variant = "Label"` options that displays as its label.
macro_rules! choice {
    ($(#[$meta:meta])* $vis:vis enum $Name:ident {
        $($(#[$note:meta])* $Variant:ident = $label:literal),+ $(,)?
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        $(#[$meta])*
        $vis enum $Name { $($(#[$note])* $Variant),+ }

        impl $crate::kit::Choice for $Name {
            const ALL: &[Self] = &[$(Self::$Variant),+];
            const KEYS: &[&str] = &[$(stringify!($Variant)),+];
            const LABELS: &[&str] = &[$($label),+];

            fn index(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for $Name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str($crate::kit::Choice::label(*self))
            }
        }

        impl serde::Serialize for $Name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str($crate::kit::Choice::key(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $Name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                use $crate::kit::Choice;
                $crate::kit::choice::read_key(from, Self::KEYS).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(crate) use choice;
