//! Powerstones, which use the rapid chart as it stands.

use super::object::resale_input;
use super::pace::tenths;
use super::{Crew, Interval, NEEDED_SKILL, Object, Order, Ordered, Pace, chart};
use crate::House;
use crate::kit::units::{price, whole};
use crate::kit::{Example, Form, Inputs, Money, Origin, Problems, Procedure, Quote, Table, Work};
use crate::record;

/// The energy of one casting.
const CASTING: i32 = 20;

/// A Powerstone, grown one casting at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Powerstone {
    pub capacity: i32,
    /// `None` is the usual price for the capacity.
    pub stone: Option<Money>,
    pub flawed_sell: bool,
}

record!(Powerstone: capacity, stone, flawed_sell);

impl Default for Powerstone {
    fn default() -> Self {
        Self { capacity: 10, stone: None, flawed_sell: true }
    }
}

impl Powerstone {
    pub fn stone_price(&self) -> Money {
        let capacity = i64::from(self.capacity);
        self.stone.unwrap_or(Money::dollars(10 * capacity * capacity + 40 * capacity))
    }
}

impl Inputs for Powerstone {
    fn inputs(&mut self, form: &mut Form) {
        form.whole("Capacity", &mut self.capacity, 1..=1000)
            .hint("Each point is one casting of 20 energy, and one roll.");
        form.optional_money("Stone price", &mut self.stone)
            .hint("Blank is $10 × capacity² + $40 × capacity.");
        resale_input(form, &mut self.flawed_sell);
    }
}

impl Ordered for Powerstone {
    fn order(&self, house: &House) -> Result<Order, Problems> {
        let crew = Crew::new(NEEDED_SKILL, 0);
        let pace = Pace {
            rate: tenths(CASTING),
            wages: Money(house.rapid.prices().quick.0 * i64::from(CASTING)),
            study: false,
            period: "casting",
            ..Pace::rapid(&crew, Interval::Daily, &house.rapid)
        };
        let object = Object { price: self.stone_price(), ..Object::default() };
        let mut order = Order::new(&object, self.flawed_sell);
        order.add(&format!("Powerstone {}", self.capacity), self.capacity * CASTING, crew, &pace);
        Ok(order)
    }
}

impl Procedure for Powerstone {
    fn quote(&self, house: &House) -> Result<Quote, Problems> {
        let order = self.order(house)?;
        let (pace, sum) = (&order.tasks[0].pace, order.estimate());
        let mut quote = sum.lead();
        sum.rolls_figure(&mut quote);
        sum.draw_odds(&mut quote, &house.rapid);

        let mut table = Table::new("Usual stones", &["Capacity", "Stone", "Price", "A point"]);
        for capacity in [1, 2, 5, 10, 15, 20, 30, 50] {
            let usual = Self { capacity, stone: None, ..*self };
            let stone = usual.stone_price();
            let total =
                pace.price(stone.as_dollars(), tenths(capacity * CASTING), self.flawed_sell);
            let row = table.row(vec![
                whole(capacity),
                stone.to_string(),
                price(total.round()),
                price((total / f64::from(capacity)).round()),
            ]);
            row.current = usual == *self;
        }
        quote.table(table);
        quote.table(chart::outcomes(&sum.odds).folded());

        let (stone, labour) = (self.stone_price(), price(sum.labour));
        let text = format!("One casting a day, at Quick and Dirty prices = {labour}");
        quote.line(Origin::Ruling, "Labour", text);
        let text = format!("stone {stone} + labour = {}", price(sum.attempt));
        quote.line(Origin::ParentGame, "Attempt cost", text);
        sum.price_line(&mut quote, self.flawed_sell);
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        vec![
            Example::new("A 10-point stone", Self::default()),
            Example::new(
                "A flawless 25-point stone",
                Self { capacity: 25, stone: None, flawed_sell: false },
            ),
        ]
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}
