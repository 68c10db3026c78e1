//! What a ware costs a shop to make, by its best plan.

use std::collections::BTreeMap;

use super::line::Line;
use super::terms::Terms;
use super::ware::Ware;
use crate::base::{Bounded, Given, Money, Picks, Plan, Problems, Search, Searching, Stock};
use crate::gurps::rapid::{Fault, ItemAnswer, ItemPlan, Order};
use crate::gurps::{Asset, House};

#[derive(Clone, Debug, PartialEq)]
pub struct Priced {
    /// The guaranteed price, before any markup.
    pub cost: Money,
    /// Work days, however the dice fall.
    pub days: i64,
    pub order: Order,
}

/// Why a shop cannot make something.
#[derive(Clone, Debug, PartialEq)]
pub enum Unpriced {
    Rules(Problems<Fault>),
    NoEnchantment,
    TooDear,
}

type Outcome = Result<Priced, Unpriced>;

/// Prices a shop's lines in short slices, and each of them again only if its plan has changed.
#[derive(Default)]
pub struct Pricer {
    house: House,
    /// By the line's number.
    plans: BTreeMap<i32, (ItemPlan, Pricing)>,
}

enum Pricing {
    Searching(Box<dyn Search<ItemAnswer>>),
    Done(Outcome),
}

impl Terms {
    pub fn price(&self, ware: &Ware, house: &House, stock: Stock<Asset>) -> Outcome {
        let mut pricing = Pricing::begin(&self.plan(ware, house, stock), house);
        loop {
            if let Some(outcome) = pricing.advance() {
                return outcome.clone();
            }
        }
    }

    /// With its people read, so that it holds all that the price rests on but the house rules.
    fn plan(&self, ware: &Ware, house: &House, stock: Stock<Asset>) -> ItemPlan {
        let (workshop, flawed_sell) = (self.workshop.clone(), self.sells_flawed);
        let mut plan = ItemPlan { workshop, flawed_sell, ..ware.plan() };
        plan.read(house, &mut Picks::reading(stock));
        plan
    }
}

impl Pricer {
    /// Works for about a millisecond at most. `None` means that it must be asked again.
    pub fn price(
        &mut self,
        terms: &Terms,
        line: &Line,
        house: &House,
        stock: Stock<Asset>,
    ) -> Option<&Outcome> {
        if self.house != *house {
            *self = Self { house: house.clone(), ..Self::default() };
        }
        let plan = terms.plan(&line.ware, house, stock);
        if self.plans.get(&line.number).is_none_or(|(known, _)| *known != plan) {
            let pricing = Pricing::begin(&plan, house);
            self.plans.insert(line.number, (plan, pricing));
        }
        self.plans.get_mut(&line.number)?.1.advance()
    }
}

impl Pricing {
    /// It is given no stock, since what the party could make is no matter to a shop.
    fn begin(plan: &ItemPlan, house: &House) -> Self {
        let checked = Problems::from_iter(plan.out_of_bounds()).into_result();
        match checked.and_then(|()| plan.search(Given { house, stock: Stock::default() })) {
            Ok(Searching::Begun(search)) => Self::Searching(search),
            Ok(Searching::Done(answer)) => Self::Done(Priced::of(&answer)),
            Err(problems) => Self::Done(Err(Unpriced::Rules(problems))),
        }
    }

    fn advance(&mut self) -> Option<&Outcome> {
        if let Self::Searching(search) = self
            && search.advance()
        {
            *self = Self::Done(Priced::of(&search.answer()));
        }
        if let Self::Done(outcome) = self { Some(outcome) } else { None }
    }
}

impl Priced {
    fn of(answer: &ItemAnswer) -> Outcome {
        let best = answer.followed();
        let (cost, days) = (Money::nearest(best.estimate.price), best.estimate.effort.most_days);
        match best.order.tasks.len() {
            0 => Err(Unpriced::NoEnchantment),
            _ if cost > Money::MAX => Err(Unpriced::TooDear),
            _ => Ok(Self { cost, days, order: best.order.clone() }),
        }
    }
}
