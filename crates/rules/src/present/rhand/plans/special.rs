//! The specials' screen.

use super::estimate::priced;
use super::job::{Screen, job_form, job_quote};
use crate::present::rhand::enchantment::form::special_form;
use crate::present::rhand::enchantment::words::{title, with_size};
use crate::present::rhand::house::{costs_form, orca_form};
use crate::present::{About, Action, Edit, Example, Form, PresentPlan, Quote, Table, Value};
use crate::rhand::fields::ABILITY;
use crate::rhand::{
    Ability, Enchanter, House, Material, Object, PricedSpecial, Special, SpecialAnswer, SpecialJob,
};

impl PresentPlan for SpecialJob {
    const ABOUT: About = About {
        path: "rhand/special",
        short: "Special",
        name: "Rhand special enchantment",
        blurb: "A Sentry, Shielding or Toughening, by weight or area.",
    };

    fn examples() -> Vec<Example> {
        let on = |name, material, ability| Special {
            object: Object::new(name, material),
            ..Special::new(ability)
        };
        let sword = Special { weight: 350, ..on("Sword", Material::Metal, Ability::Toughening) };
        let hall = Special { area: 1250, ..on("Hall", Material::Stone, Ability::AreaShielding) };
        let stone = on("Stone", Material::Stone, Ability::Sentry10);
        let job = |work| Self { enchanter: Enchanter::default(), work };
        vec![
            Example::new("A toughened sword", job(sword)),
            Example::new("A shielded hall", job(hall)),
            Example::new("A sentry stone", job(stone)),
        ]
    }

    fn title(&self) -> String {
        title(&self.work.clone().into())
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        job_form(form, &mut self.enchanter, "Enchantment", |form, around| {
            special_form(form, &mut self.work, around);
        });
    }

    /// Its table prices all six.
    fn house_form(&self, house: &mut House, form: &mut Form) {
        orca_form(house, form, self.enchanter.orca);
        costs_form(house, form, |_| true);
    }

    fn quote(&self, answer: &SpecialAnswer, house: &House) -> Quote {
        job_quote(self.order(), Screen::Single, &answer.estimate, house, |quote| {
            if let Some(level) = answer.shield_level {
                let note = "the maker's MGSL at the end";
                quote.figure("shield_level", "Shield level", Value::whole(level), note);
            }
            let mut table = Table::new("The six specials", &["Ability", "Points", "Months"]);
            for PricedSpecial { special, price } in &answer.specials {
                let ability = special.ability;
                let row = table.row(priced(with_size(ability.to_string(), special), *price));
                row.current = ability == self.work.ability;
                row.action = Some(Action::edit("Pick", [Edit::choose(ABILITY, ability)]));
            }
            quote.table(table);
        })
    }
}
