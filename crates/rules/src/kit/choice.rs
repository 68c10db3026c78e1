//! Closed lists of named options.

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

        impl $crate::kit::stored::Stored for $Name {
            fn shape(&self) -> $crate::kit::stored::Shape<'_> {
                $crate::kit::stored::Shape::Text($crate::kit::Choice::key(*self))
            }

            fn set(&mut self, shape: $crate::kit::stored::Shape) -> bool {
                let $crate::kit::stored::Shape::Text(key) = shape else { return false };
                $crate::kit::Choice::from_key(key).map(|choice| *self = choice).is_some()
            }
        }

        impl std::fmt::Display for $Name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str($crate::kit::Choice::label(*self))
            }
        }
    };
}
pub(crate) use choice;
