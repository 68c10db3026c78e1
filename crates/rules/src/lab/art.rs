//! The fifteen Hermetic Arts.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::fields::MOST_IN_AN_ART;
use crate::base::{Field, Whole};

/// Five Techniques, then ten Forms.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
pub enum Art {
    Creo,
    Intellego,
    Muto,
    Perdo,
    Rego,
    Animal,
    Aquam,
    Auram,
    Corpus,
    Herbam,
    Ignem,
    Imaginem,
    Mentem,
    Terram,
    #[default]
    Vim,
}

impl Art {
    pub const TECHNIQUES: &[Self] = Self::VARIANTS.split_at(5).0;
    pub const FORMS: &[Self] = Self::VARIANTS.split_at(5).1;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_technique(self) -> bool {
        Self::TECHNIQUES.contains(&self)
    }

    /// A magus's score in it.
    pub fn field(self) -> Whole {
        Field::whole(self.name(), 0, MOST_IN_AN_ART)
    }
}
