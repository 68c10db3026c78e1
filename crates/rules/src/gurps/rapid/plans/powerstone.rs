//! Powerstones, which use the rapid chart as it stands.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::base::{self, Bounded, Check, Given, Money, Problems};
use crate::gurps::rapid::crew::Crew;
use crate::gurps::rapid::fault::{Fault, Goal};
use crate::gurps::rapid::fields::{CAPACITY, STONE_PRICE};
use crate::gurps::rapid::object::Object;
use crate::gurps::rapid::order::{Estimate, Order, Task};
use crate::gurps::rapid::pace::{Pace, tenths};
use crate::gurps::{Asset, House};

/// The energy of one casting.
const CASTING: i32 = 20;
const USUAL_CAPACITIES: [i32; 8] = [1, 2, 5, 10, 15, 20, 30, 50];

/// A Powerstone, grown one casting at a time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Powerstone {
    pub capacity: i32,
    /// `None` is the usual price for the capacity.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stone: Option<Money>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub flawed_sell: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PowerstoneAnswer {
    /// The price of the bare stone.
    pub stone: Money,
    pub estimate: Estimate,
    /// Other sizes, at the usual price of a stone.
    pub usual: Vec<UsualStone>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UsualStone {
    pub capacity: i32,
    pub stone: Money,
    /// The guaranteed price, in dollars.
    pub price: f64,
    pub price_per_point: f64,
}

impl Default for Powerstone {
    fn default() -> Self {
        Self { capacity: 10, stone: None, flawed_sell: true }
    }
}

impl Powerstone {
    pub(in crate::gurps::rapid) fn order(&self, house: &House) -> Order {
        let price = self.stone.unwrap_or(Object::stone_price(self.capacity.into()));
        let mut order = Order::new(&Object { price, ..Object::default() }, self.flawed_sell);
        let goal = Goal { spell: format!("Powerstone {}", self.capacity), level: None };
        order.tasks.push(Task::new(
            goal,
            0,
            self.capacity * CASTING,
            Crew::default(),
            Pace::casting(CASTING, house),
        ));
        order
    }
}

impl Bounded for Powerstone {
    fn check(&self, check: &mut Check) {
        check.whole(CAPACITY, self.capacity);
        check.money(STONE_PRICE, self.stone);
    }
}

impl base::Plan for Powerstone {
    type House = House;
    type Asset = Asset;
    type Answer = PowerstoneAnswer;
    type Fault = Fault;

    fn work_out(&self, given: Given<House, Asset>) -> Result<PowerstoneAnswer, Problems<Fault>> {
        let (order, pace) = (self.order(given.house), Pace::casting(CASTING, given.house));
        let usual = USUAL_CAPACITIES.map(|capacity| {
            let stone = Object::stone_price(capacity.into());
            let price =
                pace.price(stone.as_dollars(), tenths(capacity * CASTING), self.flawed_sell);
            UsualStone { capacity, stone, price, price_per_point: price / f64::from(capacity) }
        });
        let (stone, estimate) = (order.object.price, order.estimate());
        Ok(PowerstoneAnswer { stone, estimate, usual: usual.into() })
    }
}
