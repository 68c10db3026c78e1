//! The people and things that a campaign keeps.

use std::any::Any;

use super::{Action, Form, Inputs, Prompt, Stop, Turn};
use crate::{Asset, House, System};
use crate::{record, wrapper};

/// Names one record of a campaign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub u32);

wrapper!(Id);

/// An asset in a campaign, with its name and how many there are.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Holding {
    pub id: Id,
    pub name: String,
    /// Always 1 for kinds that are not counted.
    pub count: i32,
    pub asset: Asset,
}

record!(Holding: id, name, count, asset);

impl Holding {
    pub const MOST: i32 = 1_000_000;

    /// The asset, if it is a `T`.
    pub fn get<T: Held>(&self) -> Option<&T> {
        (self.asset.held() as &dyn Any).downcast_ref()
    }

    pub fn get_mut<T: Held>(&mut self) -> Option<&mut T> {
        (self.asset.held_mut() as &mut dyn Any).downcast_mut()
    }

    pub fn is<T: Held>(&self) -> bool {
        self.get::<T>().is_some()
    }
}

impl Inputs for Holding {
    fn inputs(&mut self, form: &mut Form) {
        form.name("Name", &mut self.name);
        form.require("Name", &self.name);
        if self.asset.kind().counted {
            form.whole("Count", &mut self.count, 0..=Self::MOST);
        }
        self.asset.held_mut().inputs(form);
    }
}

/// What an asset shows and can do. Its inputs are the GM's form for editing it.
pub trait Held: Inputs + Any {
    fn card(&self, holding: &Holding, house: &House) -> Card;

    /// What can be done with it outside a project.
    fn prompts(&self, _holding: &Holding, _stock: Stock) -> Vec<Prompt> {
        Vec::new()
    }

    /// Carries out a move from `prompts`.
    fn apply(&self, _holding: &Holding, _turn: &mut Turn) -> Result<(), Stop> {
        Ok(())
    }
}

/// An asset in a few words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// What players may see. The first line is the summary.
    pub facts: Vec<String>,
    /// What only the GM sees.
    pub secrets: Vec<String>,
    /// Calculators to open with it.
    pub actions: Vec<Action>,
}

/// A campaign's holdings, and how much of each is promised to other projects.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stock<'a> {
    pub holdings: &'a [Holding],
    pub reserved: &'a [(Id, i32)],
}

impl<'a> Stock<'a> {
    pub fn holding(self, id: Id) -> Option<&'a Holding> {
        self.holdings.iter().find(|holding| holding.id == id)
    }

    /// The asset that a plan was filled from, if it is still there.
    pub fn get<T: Held>(self, link: Option<Id>) -> Option<&'a T> {
        self.holding(link?)?.get()
    }

    pub fn reserved(self, id: Id) -> i32 {
        let claims = self.reserved.iter().filter(|claim| claim.0 == id);
        claims.fold(0, |sum, claim| sum.saturating_add(claim.1))
    }

    /// How many are there and not promised.
    pub fn free(self, id: Id) -> i32 {
        self.holding(id).map_or(0, |holding| (holding.count - self.reserved(id)).max(0))
    }
}

/// Where a campaign lists an asset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// People, who are booked and never spent.
    Roster,
    Stock,
}

#[derive(Debug)]
pub struct AssetKind {
    pub system: System,
    pub name: &'static str,
    pub shelf: Shelf,
    /// Whether it comes in piles.
    pub counted: bool,
    pub blank: fn() -> Asset,
}

/// Declares a system's `Asset` enum: `System: Type = "Name", Shelf, counted: bool;` for each.
macro_rules! assets {
    ($System:ident: $($Type:ident = $name:literal, $shelf:ident, counted: $counted:literal;)*) => {
        /// One of the people or things that a campaign keeps for this system.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Asset { $($Type(Box<$Type>)),* }

        $crate::variants!(Asset: $($Type),*);

        impl Asset {
            pub(crate) const KINDS: &[$crate::kit::AssetKind] = &[$($crate::kit::AssetKind {
                system: $crate::System::$System,
                name: $name,
                shelf: $crate::kit::Shelf::$shelf,
                counted: $counted,
                blank: || $Type::default().into(),
            }),*];

            pub(crate) fn kind(&self) -> &'static $crate::kit::AssetKind {
                #[allow(dead_code)]
                enum Index { $($Type),* }
                match *self { $(Self::$Type(_) => &Self::KINDS[Index::$Type as usize]),* }
            }

            pub(crate) fn held(&self) -> &dyn $crate::kit::Held {
                match *self { $(Self::$Type(ref asset) => &**asset),* }
            }

            pub(crate) fn held_mut(&mut self) -> &mut dyn $crate::kit::Held {
                match *self { $(Self::$Type(ref mut asset) => &mut **asset),* }
            }
        }

        $(impl From<$Type> for $crate::Asset {
            fn from(asset: $Type) -> Self {
                Self::$System(Asset::$Type(Box::new(asset)))
            }
        })*
    };
}
pub(crate) use assets;
