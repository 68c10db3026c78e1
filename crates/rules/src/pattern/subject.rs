//! The gem or item that is enchanted or cleared.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::craft::Craft;
use super::fields::{BONUS_LIMIT, BRM, ITEM, ITEM_BRM, ITEM_NAME, KNOWN_ENCHANTMENTS};
use super::points::Points;
use super::stock::asset::Asset;
use super::stock::enchantment::Enchantment;
use super::stock::item::Item;
use super::stock::piece::Piece;
use super::stock::stuff::{Gem, Nature, Size, Stuff};
use crate::base::{Bounded, Check, Decimal, Holding, Id, Pick, Picks, Shortage, Stock, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum SubjectKind {
    #[default]
    Item,
    Gem,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Subject {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<Pick>,
    pub name: String,
    pub kind: SubjectKind,
    /// For an item.
    pub craft: Craft,
    /// For a gem.
    pub size: Size,
    /// Its own BRM, which never includes the 9 for being enchanted.
    pub brm: Points,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub enchanted: bool,
    /// The enchantments that it has, as far as they are known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub has: Vec<Enchantment>,
    /// The most pluses that it holds in all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<i32>,
}

impl Subject {
    /// A gem with no enchantment.
    pub fn gem(name: &str, size: Size, brm: Points) -> Self {
        Self { name: name.into(), kind: SubjectKind::Gem, size, brm, ..Self::default() }
    }

    /// An item, or one gem of a pile. Powder is neither.
    pub fn of(holding: &Holding<Asset>) -> Option<Self> {
        let name = &holding.name;
        let (bare, has, limit) = match &holding.asset {
            Asset::Item(item) => {
                let (name, craft, brm) = (name.clone(), item.craft, item.brm_with_gems());
                (
                    Self { name, craft, brm, ..Self::default() },
                    item.enchantments.clone(),
                    item.limit,
                )
            }
            Asset::Gem(Gem(gem)) if gem.nature == Nature::Gem => {
                (Self::gem(name, gem.size, gem.brm), gem.enchantments(), gem.limit)
            }
            _ => return None,
        };
        Some(Self { pick: Some(Pick::of(holding)), enchanted: !has.is_empty(), has, limit, ..bare })
    }

    /// Whether a holding is there to be enchanted.
    pub fn fits(holding: &Holding<Asset>) -> bool {
        holding.count > 0 && Self::of(holding).is_some()
    }

    /// It as the stock has it, if it is from there.
    pub fn in_stock(&self, stock: Stock<Asset>) -> Option<Self> {
        stock.holding(Pick::id(&self.pick)).and_then(Self::of)
    }

    pub fn enchantments(&self) -> &[Enchantment] {
        if self.enchanted { &self.has } else { &[] }
    }

    pub fn brm_field(&self) -> Decimal {
        match self.kind {
            SubjectKind::Item => ITEM_BRM,
            SubjectKind::Gem => Decimal { bounds: self.size.bound(BRM).bounds, ..ITEM_BRM },
        }
    }

    /// The pluses that it still has room for, if it has a limit.
    pub(super) fn room(&self) -> Option<i32> {
        let held: Points = self.enchantments().iter().map(Enchantment::pluses).sum();
        self.limit.map(|limit| (limit - held.rounded_up()).max(0))
    }

    /// Becomes what is picked, and says whether anything is.
    pub(super) fn read(&mut self, picks: &mut Picks<Asset>) -> bool {
        picks.holding(ITEM, &mut self.pick).and_then(Self::of).map(|live| *self = live).is_some()
    }

    /// Takes an enchantment off the list, if it is there.
    pub(super) fn shed(&mut self, old: &Enchantment) {
        if old.remove_from(&mut self.has) {
            self.enchanted = !self.has.is_empty();
        }
    }

    /// Adds an enchantment to the thing in stock. One that was only typed goes into stock with it.
    pub(super) fn enchant<E>(
        &self,
        new: Enchantment,
        turn: &mut Turn<Asset, E>,
    ) -> Result<Id, Shortage> {
        let Some(pick) = &self.pick else { return Ok(self.store_with(new, turn)) };
        rework(pick.id, turn, |asset| match asset {
            Asset::Item(item) => item.enchantments.push(new),
            Asset::Gem(Gem(gem)) => gem.added.push(new),
            _ => {}
        })
    }

    /// Takes an enchantment off the thing in stock, if it is from there.
    pub(super) fn clear<E>(
        &self,
        old: &Enchantment,
        turn: &mut Turn<Asset, E>,
    ) -> Result<Option<Id>, Shortage> {
        let Some(pick) = &self.pick else { return Ok(None) };
        let cleared = rework(pick.id, turn, |asset| match asset {
            Asset::Item(item) => _ = old.remove_from(&mut item.enchantments),
            Asset::Gem(Gem(gem)) if gem.added.contains(old) => _ = old.remove_from(&mut gem.added),
            Asset::Gem(Gem(gem)) => gem.natural = Points::ZERO,
            _ => {}
        });
        cleared.map(Some)
    }

    fn store_with<E>(&self, new: Enchantment, turn: &mut Turn<Asset, E>) -> Id {
        let Self { craft, size, brm, limit, .. } = *self;
        let all = [self.enchantments(), &[new]].concat();
        let (unnamed, asset): (_, Asset) = match self.kind {
            SubjectKind::Item => {
                let item = Item { craft, brm, limit, enchantments: all, ..Item::default() };
                ("Enchanted item", item.into())
            }
            SubjectKind::Gem => {
                let gem = Stuff { size, brm, limit, added: all, ..Gem::default().0 };
                ("Enchanted gem", gem.into())
            }
        };
        turn.add(if self.name.is_empty() { unnamed } else { &self.name }, 1, asset)
    }
}

/// Changes one thing in stock. A gem leaves its pile for that, unless it is the only one there.
fn rework<E>(
    id: Id,
    turn: &mut Turn<Asset, E>,
    change: impl FnOnce(&mut Asset),
) -> Result<Id, Shortage> {
    let holding = turn.holding(id).ok_or(Shortage::Gone)?;
    let Some(gem) = Piece::of(holding).filter(|_| holding.count != 1) else {
        change(&mut holding.asset);
        return Ok(id);
    };
    let mut asset = holding.asset.clone();
    change(&mut asset);
    turn.spend(id, 1)?;
    Ok(turn.add(&gem.reworked_name(), 1, asset))
}

impl Bounded for Subject {
    fn check(&self, check: &mut Check) {
        check.text(ITEM_NAME, &self.name);
        check.hundredths(self.brm_field(), self.brm.hundredths());
        check.list(KNOWN_ENCHANTMENTS, &self.has);
        check.whole(BONUS_LIMIT, self.limit);
    }
}
