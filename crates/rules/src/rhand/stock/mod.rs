//! The people and things that a campaign keeps.

pub mod item;
pub mod mage;
pub mod moves;

use derive_more::{From, TryInto};
use serde::{Deserialize, Serialize};

use self::item::Item;
use self::mage::Mage;
use self::moves::CardMove;
use super::enchantment::spell::Subject;
use super::fault::{Fault, Roll};
use super::fields::MAKER;
use super::house::House;
use crate::base::{self, Bounded, Check, Holding, Id, Kept, Pick, Picks, Shelf, Stock, Stop, Turn};

#[derive(Clone, Debug, PartialEq, From, TryInto, Serialize, Deserialize)]
#[try_into(ref, ref_mut)]
pub enum Asset {
    Mage(Mage),
    Item(Item),
}

impl<'a> Stock<'a, Asset> {
    /// A mage's working devices in a subject, which a new one retires.
    pub fn devices(self, maker: Option<Id>, subject: Subject) -> Vec<&'a Holding<Asset>> {
        let is_rival = |item: &Item| {
            let same_maker = maker.is_some() && Pick::id(&item.maker) == maker;
            same_maker && item.augments() == Some(subject)
        };
        self.all().filter(|(_, item)| is_rival(item)).map(|(holding, _)| holding).collect()
    }
}

impl Bounded for Asset {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Mage(mage) => mage.check(check),
            Self::Item(item) => item.check(check),
        }
    }
}

impl Kept for Asset {
    fn shelf(&self) -> Shelf {
        match self {
            Self::Mage(_) => Shelf::Roster,
            Self::Item(_) => Shelf::Stock,
        }
    }

    fn is_counted(&self) -> bool {
        false
    }
}

impl base::Asset for Asset {
    type House = House;
    type Move = CardMove;
    type Roll = Roll;
    type Fault = Fault;

    fn read(&mut self, picks: &mut Picks<Self>) {
        if let Self::Item(item) = self
            && let Some((maker, mage)) = picks.get::<Mage>(MAKER, &mut item.maker)
        {
            item.maker_name.clone_from(&maker.name);
            // A level that has been given stays, however its maker grows.
            if item.level == 0 {
                item.level = mage.mgsl;
            }
        }
    }

    fn allows(holding: &Holding<Self>, chosen: &CardMove, _: &House) -> bool {
        match &holding.asset {
            Self::Mage(_) => matches!(chosen, CardMove::Pause { .. }),
            Self::Item(item) => chosen.is_open_on(item),
        }
    }

    fn apply(
        holding: &Holding<Self>,
        chosen: CardMove,
        house: &House,
        turn: &mut Turn<Self>,
    ) -> Result<(), Stop<Fault, Roll>> {
        if chosen == CardMove::NewDay {
            for (holding, _) in turn.stock.all::<Item>().filter(|(_, item)| item.used > 0) {
                if let Some(item) = turn.asset::<Item>(holding.id) {
                    item.used = 0;
                }
            }
            return Ok(());
        }
        match (turn.holding(holding.id).map(|holding| &mut holding.asset), chosen) {
            (Some(Self::Mage(mage)), CardMove::Pause { months }) => mage.pause(months, house)?,
            (Some(Self::Item(item)), CardMove::Use) => item.used += 1,
            (Some(Self::Item(item)), CardMove::Remember { name }) => item.remember(name)?,
            (Some(Self::Item(item)), CardMove::Forget { index }) => drop(item.names.remove(index)),
            _ => return Err(Stop::NotOpen),
        }
        Ok(())
    }
}
