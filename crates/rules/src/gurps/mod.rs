//! SKELETON: replace whole.
#![allow(unused)]
use crate::base::{
    self, Bounded, Check, Claim, Given, Holding, Id, Kept, Problems, Run, Shelf, Standing, Stock,
    Stop, Turn,
};
use serde::{Deserialize, Serialize};
pub mod focus;
pub mod rapid;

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
