//! A job's examples and form.

mod quote;
mod working;

use crate::base::Money;
use crate::gurps::House;
use crate::gurps::rapid::fields::{ENERGY, HURRY, INTERVAL, SPELL, SPELL_ENERGY};
use crate::gurps::rapid::{Crew, Job, JobAnswer, Object};
use crate::present::gurps::house;
use crate::present::gurps::rapid::labels::bonus;
use crate::present::gurps::rapid::{crew, object, workshop};
use crate::present::gurps::stock::listing::{keep_button, spell_field};
use crate::present::units::whole;
use crate::present::{About, Example, Form, PresentPlan, Quote};

impl PresentPlan for Job {
    const ABOUT: About = About {
        path: "rapid",
        short: "Enchant",
        name: "Rapid enchantment",
        blurb: "The price, time and exact odds of one enchantment.",
    };

    fn examples() -> Vec<Example> {
        let job = |spell: &str, energy, object| Self {
            spell: spell.into(),
            energy,
            object,
            ..Self::default()
        };
        let sword = job("Accuracy", 250, Object::named("sword", 2_000));
        let staff = Self {
            materials: Money::dollars(500),
            ..job("Fireball", 800, Object::named("staff", 63))
        };
        let cloak =
            Self { crew: Crew::circle(), ..job("Flight", 2_500, Object::named("cloak", 500)) };
        vec![
            Example::new("Accuracy +1 on a fine sword", sword),
            Example::new("Fireball staff", staff),
            Example::new("Flight, by a circle of six", cloak),
        ]
    }

    fn title(&self) -> String {
        if self.spell.is_empty() {
            let unnamed = if self.object.item.is_some() { " enchantment" } else { "" };
            return object::title(&format!("{}-energy{unnamed}", whole(self.energy)), &self.object);
        }
        object::title(&bonus(&self.goal()), &self.object)
    }

    fn form(&mut self, form: &mut Form, house: &House) {
        form.section("item", "The item", |form| {
            let (mut spell, hint) =
                (self.spell.clone(), "Optional. A listed one fills in its energy.");
            if spell_field(form, SPELL, "Spell", &mut spell, self.object.subject(), hint) {
                self.set_spell(&spell, form.stock());
            }
            self.spell = spell;
            let hint = match self.has {
                None => "The enchantment's energy cost.",
                Some(_) => "The total for the new level. Only the difference is worked.",
            };
            self.keeps_energy |= form.whole(ENERGY, "Energy", &mut self.energy).hint(hint).edited;
            if self.keeps_energy {
                keep_button(form, &self.spell, self.energy, Some(self.materials));
            }
            object::price_fields(&mut self.object, form);
            self.keeps_materials |=
                object::material_fields(&mut self.materials, &mut self.piece, form);
        });
        form.section("work", "The work", |form| {
            form.choice(INTERVAL, "Interval", &mut self.interval)
                .hint("How often the GM rolls. More often is faster, and riskier.");
            crew::skill_fields(&mut self.crew.master, form, crew::SKILL_HINT);
        });
        form.extras("pace", "Hurry, assistants and resale", |form| {
            form.whole(HURRY, "Hurry", &mut self.crew.master.hurry)
                .hint("Each point is +20% rate and −1 skill.");
            crew::size_fields(&mut self.crew, form, &house.rapid);
            object::resale_field(&mut self.flawed_sell, form);
        });
        form.fold("crew", "Names, wages and each assistant", |form| {
            crew::member_fields(&mut self.crew, form);
        });
        form.fold("old", "Old enchantments and waivers", |form| {
            object::energy_field(&mut self.object, form);
            form.locked(self.object.item.is_some(), |form| {
                form.optional(SPELL_ENERGY, "Of which this spell", &mut self.has)
                    .hint("For an upgrade: the energy of the level that it has.");
            });
            crew::waiver_field(&mut self.waived, form);
        });
    }

    fn house_form(&self, rules: &mut House, form: &mut Form) {
        workshop::crew_rules(&mut rules.rapid, form);
        house::study(&mut rules.rapid, form);
        house::critical(&mut rules.rapid, form);
        house::botch(&mut rules.rapid, form);
    }

    fn quote(&self, answer: &JobAnswer, house: &House) -> Quote {
        quote::quote(self, answer, &house.rapid)
    }
}
