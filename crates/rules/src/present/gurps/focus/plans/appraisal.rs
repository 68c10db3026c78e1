//! A material's form and quote.

use crate::base::Money;
use crate::gurps::focus::fields::MATERIAL;
use crate::gurps::focus::{Appraisal, Appraised, Chosen};
use crate::gurps::{Asset, FocusRules, House};
use crate::present::gurps::focus::labels::{name_or, rate_origin};
use crate::present::gurps::house;
use crate::present::gurps::stock::focus::{enchant_with, material_form};
use crate::present::units::{rounded, whole};
use crate::present::{About, Action, Example, Form, PresentPlan, Quote, Table, Tone, Value};

impl PresentPlan for Appraisal {
    const ABOUT: About = About {
        path: "focus/material",
        short: "Material",
        name: "Foci from materials",
        blurb: "How much energy a gem or a precious metal can hold, and some ready-made foci.",
    };

    fn examples() -> Vec<Example> {
        vec![
            Example::new("Ruby for a Fireball", Self::new("Ruby", Money::dollars(6400))),
            Example::new("Silver charm", Self::new("Silver", Money::dollars(500))),
        ]
    }

    fn title(&self) -> String {
        format!("{} worth {}", name_or(&self.name, "Material"), rounded(self.material.price))
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        let (mut name, names) = (self.name.clone(), Self::NAMED);
        if form.text(MATERIAL, "Material", &mut name).suggest(names).edited {
            self.rename(&name);
        }
        material_form(&mut self.material, form);
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        house::labour_rate(&mut house.focus, form);
        house::material_rate(&mut house.focus, form);
        house::priceless(&mut house.focus, form);
    }

    fn quote(&self, answer: &Appraised, house: &House) -> Quote {
        let (rules, capacity, mut quote) = (&house.focus, answer.focus.capacity, Quote::default());
        quote.figure("capacity", "Capacity", Value::whole(capacity), "energy");
        quote.figure("labour", "Labour", Value::money(answer.labour), "to fill it");
        quote.figure("next_point", "Next point", Value::money(answer.next_point), "holds one more");
        if rules.priceless {
            let text =
                "Foci are priceless here. Money does not buy one, so ask the GM if this serves.";
            quote.notice(Tone::Warning, text);
        }
        let name = name_or(&self.name, "Material");
        let enchant = enchant_with(Chosen::new(name, answer.focus.clone()));
        let keep = Action::keep("Put in stock", name, Asset::from(self.material.clone()), None);
        let text =
            format!("It takes one suitable enchantment of up to {} energy.", whole(capacity));
        quote.offer(Tone::Plain, text, vec![enchant, keep]);
        quote.table(ready_made());

        let (price, rate) = (self.material.price, rules.material);
        let text = format!("{price} ÷ {rate} = {}, rounded down", whole(capacity));
        quote.line(rate_origin(rate == FocusRules::default().material), "Capacity", text);
        quote
    }
}

fn ready_made() -> Table {
    let mut table = Table::new("Ready-made foci", &["Focus", "Energy"]);
    for Chosen { name, focus, .. } in Chosen::all_ready_made() {
        let mut holds = whole(focus.capacity);
        if focus.bonus > 0 {
            holds += &format!(" + {}", whole(focus.bonus));
        }
        let keep = Action::keep("Keep", &name, Asset::from(focus), None);
        table.row(vec![name, holds]).action = Some(keep);
    }
    table
}
