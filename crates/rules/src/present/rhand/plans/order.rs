//! The order's screen.

use super::job::{Screen, job_form, job_quote};
use crate::present::rhand::enchantment::form::{Around, enchantment_form};
use crate::present::rhand::enchantment::words::{effect, title};
use crate::present::rhand::house::{costs_form, orca_form};
use crate::present::units::whole;
use crate::present::{About, Example, Form, PresentPlan, Quote, Table, Value};
use crate::rhand::fields::ENCHANTMENTS;
use crate::rhand::{
    Ability, Augmentation, Duration, Enchanter, House, Material, Object, Order, OrderAnswer,
    Special, Spell, Spellform, Subject, Target, Usage,
};

impl PresentPlan for Order {
    const ABOUT: About = About {
        path: "rhand/order",
        short: "Order",
        name: "Rhand order",
        blurb: "Several enchantments by one mage, added up.",
    };

    fn examples() -> Vec<Example> {
        let spell = Spell::new("Gust", Subject::Air, 3, Duration::Phases);
        let sword = Object::new("Sword", Material::Metal);
        let work = vec![
            Spellform::new(spell, 15, Target::Others, Usage::Once).into(),
            Augmentation::new(Subject::Air, 15, 3).into(),
            Special { weight: 350, object: sword, ..Special::new(Ability::Toughening) }.into(),
        ];
        vec![Example::new("Kit for a mission", Self { enchanter: Enchanter::new(9, false), work })]
    }

    fn title(&self) -> String {
        match &self.work[..] {
            [] => "An empty order".into(),
            [only] => title(only),
            [first, second] => format!("{} and {}", first.name(), second.name()),
            [first, second, rest @ ..] => {
                format!("{}, {} and {} more", first.name(), second.name(), rest.len())
            }
        }
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        job_form(form, &mut self.enchanter, "Enchantments", |form, around| {
            form.ordered_list(ENCHANTMENTS, "Enchantment", 1, &mut self.work, |form, row| {
                enchantment_form(form, row, Around { in_row: true, ..around });
            });
        });
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        orca_form(house, form, self.enchanter.orca);
        costs_form(house, form, |ability| self.work.iter().any(|it| it.ability() == Some(ability)));
    }

    fn quote(&self, answer: &OrderAnswer, house: &House) -> Quote {
        job_quote(self.clone(), Screen::Order, &answer.estimate, house, |quote| {
            let saved = Value::whole(answer.months_saved);
            quote.figure("months_saved", "Months saved", saved, "by carrying spare points over");
            let mut queue = Table::new("In order", &["Enchantment", "Points", "Ready in"]);
            let mut effects = Table::new("What each does", &["Enchantment", "Once made"]).folded();
            let maker = self.enchanter.mage.as_ref().map_or("", |mage| &mage.name);
            for (work, queued) in self.work.iter().zip(&answer.queue) {
                queue.row(vec![title(work), whole(queued.points), queued.ready_in.to_string()]);
                effects.row(vec![title(work), effect(work, self.enchanter.mgsl, maker)]);
            }
            quote.table(queue);
            quote.table(effects);
        })
    }
}
