//! A shop's forms, as some edits leave them, and what they come to.

use enchantry_rules::gurps::shop::fields::SHOP_NAME;
use enchantry_rules::gurps::shop::{BadLadder, Line, Shop, Terms, Ware, ladder};
use enchantry_rules::present::form::Described;
use enchantry_rules::present::shop::{LadderChoice, LineChoice, opening_form, settings_form};
use enchantry_rules::present::{Complaint, Edit, Form};

use crate::model::Campaign;

impl Campaign {
    pub fn opening_form(&self, edits: &[Edit]) -> (Shop, Described) {
        let mut shop = Shop::default();
        let walk = |form: &mut Form| opening_form(&mut shop.name, &mut shop.terms, form);
        let described = Form::replay(self.context(&[]), edits, walk);
        (shop, described)
    }

    pub fn settings_form(&self, shop: &Shop, edits: &[Edit]) -> ((String, Terms), Described) {
        let (mut name, mut terms) = (shop.name.clone(), shop.terms.clone());
        terms.read(self.gurps_stock());
        let rules = &self.house.gurps.rapid;
        let walk = |form: &mut Form| settings_form(&mut name, &mut terms, form, rules);
        let mut described = Form::replay(self.context(&[]), edits, walk);
        let blank = Complaint::new([SHOP_NAME.into()], "Give the shop a name.");
        described.complaints.0.extend(name.is_empty().then_some(blank));
        ((name, terms), described)
    }

    pub fn line_form(&self, line: &Line, edits: &[Edit]) -> (LineChoice, Described) {
        let mut choice = LineChoice::of(line);
        let described = Form::replay(self.context(&[]), edits, |form| choice.form(form));
        (choice, described)
    }

    /// What is wrong with the ladder is not among the complaints, since it is still being typed.
    pub fn ladder_form(&self, edits: &[Edit]) -> (Result<Vec<Ware>, BadLadder>, Described) {
        let mut choice = LadderChoice::default();
        let described = Form::replay(self.context(&[]), edits, |form| choice.form(form));
        (ladder(&choice.text, choice.object().as_ref(), self.gurps_stock()), described)
    }
}
