//! SKELETON: replace whole.
#![allow(unused)]
use crate::base::{Holding, Stock};
use crate::gurps::{Asset, CardFault, House};
use crate::present::*;
pub(crate) mod focus;
pub(crate) mod rapid;

impl std::fmt::Display for CardFault {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
        Ok(())
    }
}
impl PresentFault for CardFault {}
impl PresentCard for Asset {
    fn noun(&self) -> &'static str {
        ""
    }
    fn card(_: &Holding<Self>, _: &House, _: Stock<Self>) -> Card {
        Card::default()
    }
}
impl PresentAsset for Asset {
    fn form(&mut self, _: &mut Form) {}
}
