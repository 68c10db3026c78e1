//! What can be done on a card. All of this game's work needs a witness, and so a project.

use std::convert::Infallible;

use super::asset::Asset;
use crate::base::{self, Bounded, Check, Holding, Picks, Stop, Turn};
use crate::pattern::fields::OWNER;
use crate::pattern::house::House;

#[derive(Clone, Debug, PartialEq)]
pub enum CardMove {}

#[derive(Clone, Debug, PartialEq)]
pub enum CardFault {}

impl Bounded for CardMove {
    fn check(&self, _: &mut Check) {
        match *self {}
    }
}

impl base::Asset for Asset {
    type House = House;
    type Move = CardMove;
    type Roll = Infallible;
    type Fault = CardFault;

    fn read(&mut self, picks: &mut Picks<Self>) {
        if let Self::Kit(kit) = self {
            picks.holding(OWNER, &mut kit.owner);
        }
    }

    fn allows(_: &Holding<Self>, chosen: &CardMove, _: &House) -> bool {
        match *chosen {}
    }

    fn apply(
        _: &Holding<Self>,
        chosen: CardMove,
        _: &House,
        _: &mut Turn<Self>,
    ) -> Result<(), Stop<CardFault, Infallible>> {
        match chosen {}
    }
}
