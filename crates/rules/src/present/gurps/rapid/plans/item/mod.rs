//! The item planner.

mod answers;
mod examples;
mod form;
mod frontier;
mod quote;
mod wanted;

use crate::gurps::House;
use crate::gurps::rapid::{ItemAnswer, ItemPlan};
use crate::present::gurps::house;
use crate::present::gurps::rapid::labels::bonus;
use crate::present::gurps::rapid::{object, workshop};
use crate::present::{About, Example, Form, PresentPlan, Quote};

impl PresentPlan for ItemPlan {
    const ABOUT: About = About {
        path: "item",
        short: "Item planner",
        name: "Item planner",
        blurb: "Many enchantments on one item, and the best way to make it.",
    };

    fn examples() -> Vec<Example> {
        examples::all()
    }

    fn title(&self) -> String {
        let named = self.wanted.iter().filter(|wanted| !wanted.name.is_empty());
        let names: Vec<_> = named.map(|wanted| bonus(&wanted.goal(wanted.level))).collect();
        let names = match (&names[..], &self.object.item) {
            ([], Some(item)) => return item.name.clone(),
            ([], None) => "Plain".into(),
            _ => names.join(", "),
        };
        object::title(&names, &self.object)
    }

    fn form(&mut self, form: &mut Form, house: &House) {
        form::fields(self, form, house);
    }

    fn house_form(&self, rules: &mut House, form: &mut Form) {
        workshop::crew_rules(&mut rules.rapid, form);
        house::study(&mut rules.rapid, form);
        house::critical(&mut rules.rapid, form);
        house::botch(&mut rules.rapid, form);
        workshop::price_rules(rules, form);
    }

    fn quote(&self, answer: &ItemAnswer, house: &House) -> Quote {
        quote::quote(self, answer, &house.rapid)
    }
}
