//! SKELETON: replace whole.
#![allow(unused)]
use crate::base::{
    self, Bounded, Check, Claim, Given, Holding, Id, Kept, Problems, Run, Shelf, Standing, Stock,
    Stop, Turn,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct House {}
impl Bounded for House {
    fn check(&self, _: &mut Check) {}
}
#[derive(Clone, Debug, PartialEq)]
pub enum CardMove {}
impl Bounded for CardMove {
    fn check(&self, _: &mut Check) {}
}
#[derive(Clone, Debug, PartialEq)]
pub enum CardFault {}
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Asset {
    Blank,
}
impl Bounded for Asset {
    fn check(&self, _: &mut Check) {}
}
impl Kept for Asset {
    fn shelf(&self) -> Shelf {
        Shelf::Stock
    }
    fn is_counted(&self) -> bool {
        false
    }
}
impl base::Asset for Asset {
    type House = House;
    type Move = CardMove;
    type Roll = u8;
    type Fault = CardFault;
    fn allows(_: &Holding<Self>, _: &CardMove, _: &House) -> bool {
        false
    }
    fn apply(
        _: &Holding<Self>,
        _: CardMove,
        _: &House,
        _: &mut Turn<Self>,
    ) -> Result<(), Stop<CardFault, u8>> {
        Ok(())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Blank;
impl Bounded for Blank {
    fn check(&self, _: &mut Check) {}
}
impl base::Plan for Blank {
    type House = House;
    type Asset = Asset;
    type Answer = ();
    type Fault = Fault;
    fn work_out(&self, _: Given<House, Asset>) -> Result<(), Problems<Fault>> {
        Ok(())
    }
}
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plan {
    Blank(Blank),
}
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {}
#[derive(Clone, Debug, PartialEq)]
pub enum Move {}
impl Bounded for Move {
    fn check(&self, _: &mut Check) {}
}
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {}
impl Bounded for Event {
    fn check(&self, _: &mut Check) {}
}
pub struct Project<'a>(&'a str);
impl<'a> base::Project<'a> for Project<'a> {
    type Plan = Plan;
    type House = House;
    type Asset = Asset;
    type Event = Event;
    type Move = Move;
    type Roll = u8;
    type Fault = Fault;
    fn read(_: &mut Plan, _: &Run<House, Asset, Event>) {}
    fn open(_: Plan, _: Run<'a, House, Asset, Event>) -> Option<Self> {
        None
    }
    fn standing(&self) -> Standing {
        unreachable!()
    }
    fn claims(&self) -> Vec<Claim> {
        unreachable!()
    }
    fn made(&self) -> Vec<Id> {
        unreachable!()
    }
    fn ready(&self) -> Result<(), Problems<Fault>> {
        unreachable!()
    }
    fn allows(&self, _: &Move) -> bool {
        unreachable!()
    }
    fn apply(&mut self, _: Move, _: &mut Turn<Asset, Event>) -> Result<(), Stop<Fault, u8>> {
        unreachable!()
    }
}
