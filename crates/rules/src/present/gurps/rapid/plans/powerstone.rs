//! A Powerstone's form and quote.

use crate::gurps::House;
use crate::gurps::rapid::fields::{CAPACITY, STONE_PRICE};
use crate::gurps::rapid::{Powerstone, PowerstoneAnswer};
use crate::present::gurps::house;
use crate::present::gurps::rapid::estimate::{self, brief};
use crate::present::gurps::rapid::{object, odds, working};
use crate::present::units::{price, rounded, whole};
use crate::present::{About, Example, Form, Origin, PresentPlan, Quote, Table};

impl PresentPlan for Powerstone {
    const ABOUT: About = About {
        path: "rapid/powerstone",
        short: "Powerstone",
        name: "Powerstone",
        blurb: "The price and the quirks of a stone of any capacity.",
    };

    fn examples() -> Vec<Example> {
        let flawless = Self { capacity: 25, stone: None, flawed_sell: false };
        vec![
            Example::new("A 10-point stone", Self::default()),
            Example::new("A flawless 25-point stone", flawless),
        ]
    }

    fn title(&self) -> String {
        format!("{}-point Powerstone", whole(self.capacity))
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        form.whole(CAPACITY, "Capacity", &mut self.capacity)
            .hint("Each point is one casting of 20 energy, and one roll.");
        form.optional_money(STONE_PRICE, "Stone price", &mut self.stone)
            .hint("Blank is $10 × capacity² + $40 × capacity.");
        object::resale_field(&mut self.flawed_sell, form);
    }

    fn house_form(&self, rules: &mut House, form: &mut Form) {
        house::critical(&mut rules.rapid, form);
        house::botch(&mut rules.rapid, form);
        house::quick_price(&mut rules.rapid, form);
    }

    fn quote(&self, answer: &PowerstoneAnswer, house: &House) -> Quote {
        let sum = &answer.estimate;
        let mut quote = estimate::lead(sum);
        estimate::rolls_figure(sum, &mut quote);
        estimate::draw_odds(sum, &house.rapid, &mut quote);

        let mut table = Table::new("Usual stones", &["Capacity", "Stone", "Price", "A point"]);
        for usual in &answer.usual {
            let prices = [rounded(usual.stone), brief(usual.price), brief(usual.price_per_point)];
            table.row([whole(usual.capacity)].into_iter().chain(prices).collect()).current =
                (usual.capacity, usual.stone) == (self.capacity, answer.stone);
        }
        quote.table(table);
        quote.table(odds::d100_table(&sum.odds).folded());

        let labour = price(sum.effort.labour);
        let text = format!("One casting a day, at Quick and Dirty prices = {labour}");
        quote.line(Origin::Ruling, "Labour", text);
        let text = format!("stone {} + labour {labour} = {}", answer.stone, price(sum.attempt));
        quote.line(Origin::ParentGame, "Attempt cost", text);
        working::price_lines(sum, self.flawed_sell, &mut quote);
        quote
    }
}
