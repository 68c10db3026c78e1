//! The people and things that a campaign keeps.

use serde::{Deserialize, Serialize};

use super::check::{Bounded, Check};
use super::field::{Field, Text, Whole};

pub const MOST_IN_A_PILE: i32 = 1_000_000;

/// Names one record of a campaign.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Id(pub u32);

/// Where and how an asset is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// People, who are booked and never spent.
    Roster,
    Stock,
}

/// What storing an asset has to know of it.
pub trait Kept: Bounded + Clone + PartialEq {
    fn shelf(&self) -> Shelf;

    /// Whether it comes in piles.
    fn is_counted(&self) -> bool;
}

/// An asset in a campaign, with its name and how many there are. `A` is a game's enum of assets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Holding<A> {
    pub id: Id,
    pub name: String,
    /// Always 1 for kinds that are not counted.
    pub count: i32,
    pub asset: A,
}

impl<A> Holding<A> {
    pub const NAME: Text = Field::name("holding_name");
    pub const COUNT: Whole = Field::whole("holding_count", 0, MOST_IN_A_PILE);

    /// The asset, if it is a `T`.
    pub fn get<'a, T>(&'a self) -> Option<&'a T>
    where
        &'a T: TryFrom<&'a A>,
    {
        (&self.asset).try_into().ok()
    }

    pub fn get_mut<'a, T>(&'a mut self) -> Option<&'a mut T>
    where
        &'a mut T: TryFrom<&'a mut A>,
    {
        (&mut self.asset).try_into().ok()
    }

    pub fn is<T>(&self) -> bool
    where
        for<'a> &'a T: TryFrom<&'a A>,
    {
        self.get::<T>().is_some()
    }

    /// The same record around another asset.
    pub fn with<B>(&self, asset: B) -> Holding<B> {
        Holding { id: self.id, name: self.name.clone(), count: self.count, asset }
    }
}

impl<A: Kept> Bounded for Holding<A> {
    fn check(&self, check: &mut Check) {
        check.required(Self::NAME, &self.name);
        check.whole(Self::COUNT, self.count);
        check.that(Self::COUNT, self.asset.is_counted() || self.count == 1);
        self.asset.check(check);
    }
}

/// A holding that a project needs. Stock is reserved; people are booked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub id: Id,
    /// 0 for something that is used but not used up.
    pub count: i32,
}

impl Claim {
    /// Adds to a list of claims, if there is something to claim. Claims on one holding are summed.
    pub fn add(claims: &mut Vec<Self>, id: impl Into<Option<Id>>, count: i32) {
        let Some(id) = id.into() else { return };
        match claims.iter_mut().find(|claim| claim.id == id) {
            Some(claim) => claim.count = claim.count.saturating_add(count),
            None => claims.push(Self { id, count }),
        }
    }
}

/// One game's holdings, and how much of each is promised to other projects. The default is empty.
#[derive(Debug)]
pub struct Stock<'a, A> {
    pub holdings: &'a [Holding<A>],
    pub reserved: &'a [Claim],
}

impl<'a, A> Stock<'a, A> {
    pub fn holding(self, id: impl Into<Option<Id>>) -> Option<&'a Holding<A>> {
        let id = id.into()?;
        self.holdings.iter().find(|holding| holding.id == id)
    }

    /// The asset with this id, if it is there and is a `T`.
    pub fn get<T>(self, id: impl Into<Option<Id>>) -> Option<&'a T>
    where
        &'a T: TryFrom<&'a A>,
    {
        self.holding(id)?.get()
    }

    /// Every `T`, with its holding.
    pub fn all<T: 'a>(self) -> impl Iterator<Item = (&'a Holding<A>, &'a T)>
    where
        &'a T: TryFrom<&'a A>,
    {
        self.holdings.iter().filter_map(|holding| Some((holding, holding.get()?)))
    }

    pub fn reserved(self, id: Id) -> i32 {
        let claims = self.reserved.iter().filter(|claim| claim.id == id);
        claims.fold(0, |sum, claim| sum.saturating_add(claim.count))
    }

    /// How many are there and not promised.
    pub fn free(self, id: Id) -> i32 {
        self.holding(id).map_or(0, |holding| (holding.count - self.reserved(id)).max(0))
    }
}

// Derives would ask the same of `A`.
impl<A> Copy for Stock<'_, A> {}

impl<A> Clone for Stock<'_, A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Default for Stock<'_, A> {
    fn default() -> Self {
        Self { holdings: &[], reserved: &[] }
    }
}
