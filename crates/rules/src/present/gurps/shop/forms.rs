//! The fields of a shop, of one of its lines, and of a ladder.

use crate::base::Money;
use crate::gurps::RapidRules;
use crate::gurps::rapid::Object;
use crate::gurps::shop::fields::{
    HAND_PRICE, LADDER, LADDER_OBJECT, LINE_NAME, LINES_TO_STOCK, MARKUP, QUANTITY, ROUNDING,
    SELLS_FLAWED, SHOP_NAME, SIZE, SUPPLY,
};
use crate::gurps::shop::{Line, Terms};
use crate::present::Form;
use crate::present::gurps::rapid::workshop;
use crate::present::units::capitalised;

pub fn opening_form(name: &mut String, terms: &mut Terms, form: &mut Form) {
    form.text(SHOP_NAME, "Shop name", name);
    size_field(terms, form, "Kind of shop");
}

pub fn settings_form(name: &mut String, terms: &mut Terms, form: &mut Form, rules: &RapidRules) {
    form.text(SHOP_NAME, "Name", name);
    size_field(terms, form, "Size");
    form.whole(MARKUP, "Markup", &mut terms.markup).hint("Percent, on the guaranteed price.");
    form.whole(LINES_TO_STOCK, "Lines to stock", &mut terms.lines_to_stock);
    form.choice(ROUNDING, "Round up to", &mut terms.rounding);
    form.tick(SELLS_FLAWED, "Sells flawed work", &mut terms.sells_flawed)
        .hint("With its quirks declared, at 60%, 40% or 20%. Throwing it out raises other prices.");
    workshop::fields(&mut terms.workshop, form, rules);
    terms.read(form.stock());
}

fn size_field(terms: &mut Terms, form: &mut Form, label: &str) {
    let mut size = terms.size;
    form.choice(SIZE, label, &mut size).hint("Sets its skill, its methods and what it stocks.");
    if size != terms.size {
        terms.resize(size);
    }
}

/// What the GM says of a line.
#[derive(Clone, Debug, PartialEq)]
pub struct LineChoice {
    pub name: String,
    pub price: Option<Money>,
    pub on_shelf: bool,
    pub quantity: i32,
    is_bargain: bool,
}

impl LineChoice {
    pub fn of(line: &Line) -> Self {
        Self {
            name: line.name.clone(),
            price: line.price,
            on_shelf: line.shelf.is_some(),
            quantity: line.shelf.as_ref().map_or(1, |pieces| pieces.len() as i32),
            is_bargain: line.is_bargain(),
        }
    }

    pub fn form(&mut self, form: &mut Form) {
        form.optional_money(HAND_PRICE, "Price", &mut self.price).hint("Blank is the shop's own.");
        if !self.is_bargain {
            let mut chosen = usize::from(!self.on_shelf);
            form.select(
                SUPPLY,
                "Sold",
                &mut chosen,
                vec!["On the shelf".into(), "To order".into()],
            );
            self.on_shelf = chosen == 0;
            if self.on_shelf {
                form.whole(QUANTITY, "Quantity", &mut self.quantity)
                    .hint("Each new piece is rolled in secret.");
            }
        }
        form.text(LINE_NAME, "Listed as", &mut self.name).hint("Blank is the object's name.");
    }
}

/// A ladder as it is typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LadderChoice {
    pub text: String,
    /// Counts the usual objects from 1.
    object: usize,
}

impl LadderChoice {
    pub fn form(&mut self, form: &mut Form) {
        form.text(LADDER, "Ladder", &mut self.text)
            .hint("Such as “Accuracy 1 to 3”, “Powerstone 1 to 5” or just “Fireball”.");
        let usual = Object::usual().map(|it| format!("{}, {}", capitalised(&it.name), it.price));
        let options = ["Whatever suits it".into()].into_iter().chain(usual).collect();
        form.select(LADDER_OBJECT, "Object", &mut self.object, options);
    }

    pub fn object(&self) -> Option<Object> {
        Object::usual().get(self.object.checked_sub(1)?).cloned()
    }
}
