//! Every game's people and things.

use derive_more::From;
use serde::{Deserialize, Serialize};

use super::house::House;
use super::system::Game;
use crate::base::{self, Bounded, Check, Claim, Holding, Id, Kept, Provenance, Shelf, Stock};
use crate::{gurps, lab, pattern, rhand};

/// Any person or thing that a campaign keeps.
#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
pub enum Asset {
    Gurps(gurps::Asset),
    Pattern(pattern::Asset),
    Lab(lab::Asset),
    Rhand(rhand::Asset),
}

/// A campaign's holdings, in one list for each game, since no rule reads another game's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Holdings {
    pub gurps: Vec<Holding<gurps::Asset>>,
    pub pattern: Vec<Holding<pattern::Asset>>,
    pub lab: Vec<Holding<lab::Asset>>,
    pub rhand: Vec<Holding<rhand::Asset>>,
}

/// Every game's [`Stock`]. The default is empty.
#[derive(Clone, Copy, Debug)]
pub struct Stocks<'a> {
    pub holdings: &'a Holdings,
    pub reserved: &'a [Claim],
}

/// One game's assets, which lead to that game's part of a campaign.
pub trait GameAsset: base::Asset + Into<Asset> + 'static {
    fn house(house: &House) -> &Self::House;
    fn house_mut(house: &mut House) -> &mut Self::House;
    fn list(holdings: &Holdings) -> &[Holding<Self>];
    fn list_mut(holdings: &mut Holdings) -> &mut Vec<Holding<Self>>;
}

macro_rules! game_assets {
    ($($game:ident),*) => {$(
        impl GameAsset for $game::Asset {
            fn house(house: &House) -> &Self::House {
                &house.$game
            }

            fn house_mut(house: &mut House) -> &mut Self::House {
                &mut house.$game
            }

            fn list(holdings: &Holdings) -> &[Holding<Self>] {
                &holdings.$game
            }

            fn list_mut(holdings: &mut Holdings) -> &mut Vec<Holding<Self>> {
                &mut holdings.$game
            }
        }
    )*};
}

game_assets!(gurps, pattern, lab, rhand);

/// Runs the same code on an [`Asset`] of any game.
macro_rules! with_asset {
    ($any:expr, $asset:ident => $then:expr) => {
        match $any {
            Asset::Gurps($asset) => $then,
            Asset::Pattern($asset) => $then,
            Asset::Lab($asset) => $then,
            Asset::Rhand($asset) => $then,
        }
    };
}
pub(crate) use with_asset;

impl Asset {
    pub fn game(&self) -> Game {
        match self {
            Self::Gurps(_) => Game::Gurps,
            Self::Pattern(_) => Game::Pattern,
            Self::Lab(_) => Game::Lab,
            Self::Rhand(_) => Game::Rhand,
        }
    }

    /// `None` for a person, or for supplies.
    pub fn provenance_mut(&mut self) -> Option<&mut Provenance> {
        match self {
            Self::Gurps(gurps::Asset::Item(item)) => Some(&mut item.provenance),
            Self::Pattern(pattern::Asset::Item(item)) => Some(&mut item.provenance),
            Self::Lab(lab::Asset::Item(item)) => Some(&mut item.provenance),
            Self::Lab(lab::Asset::Doses(doses)) => Some(&mut doses.provenance),
            Self::Rhand(rhand::Asset::Item(item)) => Some(&mut item.provenance),
            _ => None,
        }
    }
}

impl Bounded for Asset {
    fn check(&self, check: &mut Check) {
        with_asset!(self, asset => asset.check(check));
    }
}

impl Kept for Asset {
    fn shelf(&self) -> Shelf {
        with_asset!(self, asset => asset.shelf())
    }

    fn is_counted(&self) -> bool {
        with_asset!(self, asset => asset.is_counted())
    }
}

impl Holdings {
    pub fn len(&self) -> usize {
        self.gurps.len() + self.pattern.len() + self.lab.len() + self.rhand.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        fn ids<A>(list: &[Holding<A>]) -> impl Iterator<Item = Id> {
            list.iter().map(|holding| holding.id)
        }
        ids(&self.gurps).chain(ids(&self.pattern)).chain(ids(&self.lab)).chain(ids(&self.rhand))
    }

    pub fn contains(&self, id: Id) -> bool {
        self.ids().any(|other| other == id)
    }

    /// A copy of each holding, game by game.
    pub fn iter(&self) -> impl Iterator<Item = Holding<Asset>> {
        self.matching(|_| true)
    }

    /// A copy of one holding.
    pub fn get(&self, id: Id) -> Option<Holding<Asset>> {
        self.matching(move |other| other == id).next()
    }

    fn matching(&self, wanted: impl Fn(Id) -> bool + Copy) -> impl Iterator<Item = Holding<Asset>> {
        fn copies<A: GameAsset>(
            list: &[Holding<A>],
            wanted: impl Fn(Id) -> bool,
        ) -> impl Iterator<Item = Holding<Asset>> {
            let found = list.iter().filter(move |holding| wanted(holding.id));
            found.map(|holding| holding.with(holding.asset.clone().into()))
        }
        copies(&self.gurps, wanted)
            .chain(copies(&self.pattern, wanted))
            .chain(copies(&self.lab, wanted))
            .chain(copies(&self.rhand, wanted))
    }

    /// Adds a holding at a position in its game's list, or else last.
    pub fn insert(&mut self, at: Option<usize>, holding: &Holding<Asset>) {
        with_asset!(&holding.asset, asset => {
            let list = GameAsset::list_mut(self);
            list.insert(at.unwrap_or(usize::MAX).min(list.len()), holding.with(asset.clone()));
        });
    }

    /// Lifts a holding out, with the position that it had in its game's list.
    pub fn remove(&mut self, id: Id) -> Option<(usize, Holding<Asset>)> {
        fn remove<A>(list: &mut Vec<Holding<A>>, id: Id) -> Option<usize> {
            let at = list.iter().position(|holding| holding.id == id)?;
            list.remove(at);
            Some(at)
        }
        let holding = self.get(id)?;
        let at = match holding.asset.game() {
            Game::Gurps => remove(&mut self.gurps, id),
            Game::Pattern => remove(&mut self.pattern, id),
            Game::Lab => remove(&mut self.lab, id),
            Game::Rhand => remove(&mut self.rhand, id),
        };
        Some((at?, holding))
    }
}

impl<'a> Stocks<'a> {
    pub fn of<A: GameAsset>(self) -> Stock<'a, A> {
        Stock { holdings: A::list(self.holdings), reserved: self.reserved }
    }
}

impl Default for Stocks<'_> {
    fn default() -> Self {
        static EMPTY: Holdings =
            Holdings { gurps: Vec::new(), pattern: Vec::new(), lab: Vec::new(), rhand: Vec::new() };
        Self { holdings: &EMPTY, reserved: &[] }
    }
}
