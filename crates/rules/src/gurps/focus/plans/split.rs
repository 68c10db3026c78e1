//! Dividing a focus. Energy is never gained, and pieces never rejoin.

use serde::{Deserialize, Serialize};

use super::chosen::Chosen;
use crate::base::{self, Bounded, Check, Given, Picks, Problems};
use crate::gurps::fields::SHARES;
use crate::gurps::focus::fault::Fault;
use crate::gurps::house::House;
use crate::gurps::stock::{Asset, Piece};

/// A focus and how to divide it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Split {
    pub whole: Chosen,
    /// As typed: see [`Focus::split`](crate::gurps::Focus::split).
    pub shares: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pieces {
    /// Two at least.
    pub pieces: Vec<Piece>,
    /// The energy that rounding takes.
    pub lost: i64,
}

impl Default for Split {
    fn default() -> Self {
        Self { whole: Chosen::default(), shares: "2".into() }
    }
}

impl Split {
    /// Cuts off the least that holds `energy`, if that leaves anything.
    pub(super) fn to_fit(whole: &Chosen, energy: i64, advantage_applies: bool) -> Option<Self> {
        let holds = whole.focus.holds(advantage_applies);
        // Base and bonus round down apart, which can cost one point.
        let ratios = [energy, energy + 1].map(|part| format!("{part}:{}", holds - part));
        let shares = ratios.into_iter().find(|shares| {
            let pieces = whole.focus.split(shares);
            pieces.is_ok_and(|pieces| pieces[0].focus.holds(advantage_applies) >= energy)
        })?;
        Some(Self { whole: whole.clone(), shares })
    }

    pub(crate) fn pieces(&self) -> Result<Pieces, Problems<Fault>> {
        let refusal = |bad| Problems::of([SHARES.into()], Fault::Shares(bad));
        let pieces = self.whole.focus.split(&self.shares).map_err(refusal)?;
        let kept: i64 = pieces.iter().map(|piece| piece.focus.holds(true)).sum();
        Ok(Pieces { pieces, lost: self.whole.focus.holds(true) - kept })
    }
}

impl Bounded for Split {
    fn check(&self, check: &mut Check) {
        self.whole.check(check);
        check.text(SHARES, &self.shares);
    }
}

impl base::Plan for Split {
    type House = House;
    type Asset = Asset;
    type Answer = Pieces;
    type Fault = Fault;

    fn read(&mut self, house: &House, picks: &mut Picks<Asset>) {
        self.whole.read(&house.focus, picks);
    }

    fn work_out(&self, _: Given<House, Asset>) -> Result<Pieces, Problems<Fault>> {
        self.pieces()
    }
}
