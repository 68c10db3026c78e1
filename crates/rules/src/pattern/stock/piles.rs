//! The piles in stock that a piece stands for. Like pieces are one supply, however they are piled.

use super::asset::Asset;
use super::piece::Piece;
use super::stuff::Nature;
use crate::base::{Claim, Holding, Id, Pick, Picks, Shortage, Stock, Turn};
use crate::pattern::fields::FROM_STOCK;

impl Piece {
    /// One piece of a pile of materials or gems.
    pub fn of(holding: &Holding<Asset>) -> Option<Self> {
        Some(Self { name: holding.name.clone(), stuff: holding.asset.stuff()?.clone() })
    }

    /// Whether a holding is a pile of one of these natures.
    pub fn fits(holding: &Holding<Asset>, natures: &[Nature]) -> bool {
        holding.asset.stuff().is_some_and(|stuff| natures.contains(&stuff.nature))
    }

    /// Becomes what is picked, and says whether anything is.
    pub(in crate::pattern) fn read(
        &mut self,
        pick: &mut Option<Pick>,
        picks: &mut Picks<Asset>,
    ) -> bool {
        picks.holding(FROM_STOCK, pick).and_then(Self::of).map(|piece| *self = piece).is_some()
    }

    pub(in crate::pattern) fn piles<'a>(&self, stock: Stock<'a, Asset>) -> Vec<&'a Holding<Asset>> {
        let alike = |holding: &&Holding<Asset>| Self::of(holding).is_some_and(|it| it.alike(self));
        stock.holdings.iter().filter(alike).collect()
    }

    /// How many like it there are, promised or not.
    pub(in crate::pattern) fn in_stock(&self, stock: Stock<Asset>) -> i32 {
        self.piles(stock).iter().fold(0, |sum, pile| sum.saturating_add(pile.count))
    }

    /// How many like it are not promised to a project.
    pub(in crate::pattern) fn free(&self, stock: Stock<Asset>) -> i32 {
        self.piles(stock).iter().fold(0, |sum, pile| sum.saturating_add(stock.free(pile.id)))
    }

    /// Claims so many from the piles that hold them. Any shortfall falls on the first.
    pub(in crate::pattern) fn claim(
        &self,
        claims: &mut Vec<Claim>,
        mut count: i32,
        stock: Stock<Asset>,
    ) {
        for (index, pile) in self.piles(stock).iter().enumerate().rev() {
            let taken = if index == 0 { count } else { count.min(stock.free(pile.id)) };
            if taken > 0 {
                Claim::add(claims, pile.id, taken);
                count -= taken;
            }
        }
    }

    /// Puts some into stock, on a pile of the same if there is one.
    pub(in crate::pattern) fn store<E>(&self, turn: &mut Turn<Asset, E>, count: i32) -> Id {
        let first = self.piles(turn.stock).first().map(|pile| pile.id);
        match turn.holding(first) {
            Some(pile) => {
                pile.count = pile.count.saturating_add(count);
                pile.id
            }
            None => turn.add(self.title(), count, self.stuff.clone()),
        }
    }

    /// Takes some out of stock, from any piles of the same.
    pub(in crate::pattern) fn take<E>(
        &self,
        turn: &mut Turn<Asset, E>,
        mut count: i32,
    ) -> Result<(), Shortage> {
        let stock = turn.stock;
        // Storing none finds the first pile, even one that this very turn began.
        let first = self.store(turn, 0);
        for pile in self.piles(stock).iter().skip(1).rev() {
            let left = turn.holding(pile.id).map_or(0, |pile| pile.count);
            let taken = (left - stock.reserved(pile.id)).clamp(0, count);
            if taken > 0 {
                turn.spend(pile.id, taken)?;
                count -= taken;
            }
        }
        if count > 0 { turn.spend(first, count) } else { Ok(()) }
    }
}
