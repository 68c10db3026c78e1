//! One enchantment of the catalogue, and the energy that it takes on an object.

use serde::Deserialize;

use crate::gurps::affinity;
use crate::gurps::stock::{Listing, Per};
use crate::gurps::subject::{ObjectKind, Pounds, Subject};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub name: String,
    /// Such as "M65". Blank where it is not known, as are the lists.
    pub page: String,
    pub colleges: Vec<String>,
    /// What it is known to go on. This sorts suggestions, and never refuses.
    pub objects: Vec<ObjectKind>,
    pub mage_only: bool,
    pub listing: Listing,
    /// Where it goes by weight, a lighter object counts as this.
    pub least_weight: Pounds,
    pub scaling: Scaling,
    pub trust: Trust,
    pub note: String,
}

/// How far an entry's figures can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trust {
    /// They are the campaign's own.
    #[default]
    Own,
    /// Two or more sources agree.
    Confirmed,
    /// There is one source.
    Unconfirmed,
}

/// How the kind of object changes an entry's energy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Scaling {
    #[default]
    None,
    /// Part of a suit of armour takes its share.
    Suit,
    /// A missile takes a tenth.
    Missile,
    /// A missile takes a tenth, and a missile weapon double.
    MissileAndLauncher,
}

impl Scaling {
    /// The percentage of the listed energy that an object takes, in hundredths.
    pub fn share(self, subject: Subject) -> i64 {
        match (self, subject.kind) {
            (Self::Suit, _) => subject.counted_share(),
            (Self::Missile | Self::MissileAndLauncher, ObjectKind::Missile) => 1_000,
            (Self::MissileAndLauncher, ObjectKind::MissileWeapon) => 20_000,
            _ => 10_000,
        }
    }
}

/// How a listed figure becomes the energy for one object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reckoning {
    /// The pounds, points or dollars that a rate is multiplied by, in hundredths.
    pub units: i64,
    /// A percentage, in hundredths.
    pub share: i64,
}

impl Reckoning {
    /// Whether the object takes more or less than the listed energy.
    pub fn is_shared(self) -> bool {
        self.share != Subject::WHOLE_SUIT
    }

    /// Rounded up, and at least 1.
    pub fn energy(self, listed: i32) -> i32 {
        let millionths = i128::from(listed) * i128::from(self.units) * i128::from(self.share);
        let energy = (millionths + 999_999) / 1_000_000;
        energy.clamp(1, i32::MAX.into()) as i32
    }
}

impl Entry {
    /// The tags that its name and its colleges suggest.
    pub fn affinities(&self) -> String {
        affinity::suggested_by(&format!("{} {}", self.name, self.colleges.join(" ")))
    }

    pub fn is_unconfirmed(&self) -> bool {
        self.trust == Trust::Unconfirmed
    }

    /// `None` if it needs a weight or an amount that is not given. `amount` is in hundredths.
    pub fn reckoning(&self, subject: Subject, amount: Option<i64>) -> Option<Reckoning> {
        let units = match self.listing.per {
            Per::Level => 100,
            Per::Pound => subject.weight?.max(self.least_weight).0,
            Per::PoundHeld | Per::Dollar => amount?,
            Per::Point | Per::Casting => amount?.saturating_add(99) / 100 * 100,
        };
        Some(Reckoning { units, share: self.scaling.share(subject) })
    }

    /// The total energy of each level on an object, unless that needs a weight or an amount.
    pub fn energies_for(&self, subject: Subject, amount: Option<i64>) -> Option<Vec<i32>> {
        let reckoning = self.reckoning(subject, amount)?;
        Some(self.listing.energies.iter().map(|&listed| reckoning.energy(listed)).collect())
    }

    /// For a Powerstone, the energy that each point of its capacity gives.
    pub fn energy_a_point(&self) -> i32 {
        match &*self.name {
            "Dedicated Powerstone" => 2,
            "Exclusive Powerstone" => 3,
            _ => 1,
        }
    }

    /// The same enchantment with a campaign's own figures.
    pub(super) fn corrected(&self, listing: &Listing) -> Self {
        Self { listing: listing.clone(), trust: Trust::Own, ..self.clone() }
    }
}
