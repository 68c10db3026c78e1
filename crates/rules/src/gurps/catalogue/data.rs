//! Reads `data/enchantments.csv`.

use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::{IntoDeserializer, value};

use super::entry::{Entry, Scaling, Trust};
use crate::base::Money;
use crate::gurps::stock::{Listing, Per};
use crate::gurps::subject::{ObjectKind, Pounds};

/// In the order of their names.
pub(super) static BUILT_IN: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut reader =
        csv::Reader::from_reader(&include_bytes!("../../../data/enchantments.csv")[..]);
    reader.deserialize().map(|row| Row::into_entry(row.expect("the file is ours"))).collect()
});

/// Lists have semicolons between their parts.
#[derive(Deserialize)]
struct Row {
    name: String,
    page: String,
    colleges: String,
    per: Per,
    energies: String,
    least_pounds: Option<i32>,
    /// In dollars.
    materials: Option<i32>,
    objects: String,
    scaling: Option<Scaling>,
    mage_only: Option<bool>,
    /// How many sources give these energies.
    agreement: i32,
    note: String,
}

impl Row {
    fn into_entry(self) -> Entry {
        let energies =
            parts(&self.energies).map(|it| it.parse().expect("it is a number")).collect();
        let materials = Money::dollars(self.materials.unwrap_or(0).into());
        let kind = |name: &str| {
            let name: value::StrDeserializer<value::Error> = name.into_deserializer();
            ObjectKind::deserialize(name).expect("it is a kind of object")
        };
        Entry {
            name: self.name,
            page: self.page,
            colleges: parts(&self.colleges).map(String::from).collect(),
            objects: parts(&self.objects).map(kind).collect(),
            mage_only: self.mage_only.unwrap_or(false),
            listing: Listing { energies, materials, per: self.per },
            least_weight: Pounds(100 * i64::from(self.least_pounds.unwrap_or(0))),
            scaling: self.scaling.unwrap_or_default(),
            trust: if self.agreement > 1 { Trust::Confirmed } else { Trust::Unconfirmed },
            note: self.note,
        }
    }
}

fn parts(list: &str) -> impl Iterator<Item = &str> {
    list.split(';').filter(|part| !part.is_empty())
}
