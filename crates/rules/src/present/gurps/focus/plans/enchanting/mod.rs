//! An enchantment's screen.

mod form;
pub mod quote;

use crate::base::Stock;
use crate::gurps::House;
use crate::gurps::focus::{Chosen, Enchanting, Estimate, Source};
use crate::present::gurps::house;
use crate::present::units::whole;
use crate::present::{About, Example, Form, PresentPlan, Quote};

impl PresentPlan for Enchanting {
    const ABOUT: About = About {
        path: "focus/enchant",
        short: "Enchant",
        name: "Enchant through a focus",
        blurb: "Whether an enchantment fits its focus, and its cost, time and odds.",
    };

    fn examples() -> Vec<Example> {
        let example = |title, spell, focus| {
            let mut plan = Self::default();
            plan.name_spell(spell, Stock::default());
            if let Some(focus) = Chosen::ready_made(focus) {
                plan.use_focus(focus);
            }
            Example::new(title, plan)
        };
        vec![
            example("Slow Fall in a feather", "Slow Fall", "Gryphon crest feather"),
            example("Wand of Fireball", "Fireball", ""),
            example("Slow Fall from a cloaker", "Slow Fall", "Cloaker flying organ"),
        ]
    }

    fn title(&self) -> String {
        let spell = match &*self.spell {
            "" => format!("{}-energy enchantment", whole(self.energy)),
            spell => spell.into(),
        };
        self.item.as_ref().map(|item| format!("{spell} on {}", item.name)).unwrap_or(spell)
    }

    fn form(&mut self, form: &mut Form, house: &House) {
        form::form(self, &house.focus, form);
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        let precious = self.owned().map_or(self.source == Source::Material, |it| it.focus.precious);
        house::labour_rate(&mut house.focus, form);
        house::priceless(&mut house.focus, form);
        if precious {
            house::material_rate(&mut house.focus, form);
        } else {
            house::beast_rate(&mut house.focus, form);
        }
    }

    fn quote(&self, estimate: &Estimate, house: &House) -> Quote {
        quote::quote(self, estimate, &house.focus)
    }
}
