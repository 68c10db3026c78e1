//! What can be done with a holding outside a project.

use std::convert::Infallible;

use super::Asset;
use super::doses::Doses;
use crate::base::{self, Bounded, Check, Holding, Picks, Stop, Turn};
use crate::lab::fault::Fault;
use crate::lab::fields::READERS;
use crate::lab::house::House;

#[derive(Clone, Debug, PartialEq)]
pub enum CardMove {
    UseDose,
}

impl Bounded for CardMove {
    fn check(&self, _: &mut Check) {}
}

impl base::Asset for Asset {
    type House = House;
    type Move = CardMove;
    type Roll = Infallible;
    type Fault = Fault;

    fn read(&mut self, picks: &mut Picks<Self>) {
        if let Self::LabText(text) = self {
            picks.rows(READERS, &mut text.readers, |picks, reader| reader.person.read(picks));
        }
    }

    fn allows(holding: &Holding<Self>, CardMove::UseDose: &CardMove, _: &House) -> bool {
        holding.is::<Doses>() && holding.count > 0
    }

    fn apply(
        holding: &Holding<Self>,
        CardMove::UseDose: CardMove,
        _: &House,
        turn: &mut Turn<Self>,
    ) -> Result<(), Stop<Fault, Infallible>> {
        Ok(turn.spend(holding.id, 1)?)
    }
}
