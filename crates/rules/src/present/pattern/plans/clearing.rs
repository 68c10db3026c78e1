//! Clearing an enchantment.

use super::ladder::ladder;
use super::{enchanting, parts};
use crate::pattern::fields::{ENCHANTMENT_TO_CLEAR, OLD_ENCHANTMENT};
use crate::pattern::{
    Afterwards, CLEARING_BCR, Caster, Clearing, ClearingAnswer, Enchantment, House, PREPS_A_PLUS,
};
use crate::present::pattern::faults::quote_under_waiver;
use crate::present::pattern::labels::named;
use crate::present::pattern::numbers::term;
use crate::present::pattern::stock::forms;
use crate::present::units::percent;
use crate::present::{About, Example, Form, Origin, PresentPlan, Quote, Tone};

impl PresentPlan for Clearing {
    const ABOUT: About = About {
        path: "pattern/clear",
        short: "Clear",
        name: "Clear an enchantment",
        blurb: "What it takes, and what you could put in its place.",
    };

    fn examples() -> Vec<Example> {
        let ruby = Self { then: enchanting::ruby(), ..Self::default() };
        let mut beyond = ruby.clone();
        beyond.then.casters = Caster::new(20, 5, 4).into();
        vec![Example::new("A found ruby", ruby), Example::new("When +5 is out of reach", beyond)]
    }

    fn title(&self) -> String {
        format!("{} cleared of {}", named(&self.then.subject.name, "Item"), self.old)
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        form.section("subject", "The gem or item", |form| {
            if let Some(holding) = enchanting::pick_subject(form, &mut self.then.subject) {
                self.choose_subject(holding);
            }
            enchanting::identity(form, &mut self.then.subject);
            enchantment_to_clear(form, self);
            form.locked(self.then.subject.pick.is_some(), |form| {
                form.row(OLD_ENCHANTMENT, "Old enchantment", |form| {
                    forms::enchantment(form, &mut self.old);
                });
            });
            enchanting::enchantments(form, "Other enchantments stay", &mut self.then.subject);
        });
        form.section("design", "What will follow", |form| {
            enchanting::design(form, &mut self.then.design);
        });
        enchanting::casters(form, &mut self.then);
    }

    fn house_form(&self, _: &mut House, _: &mut Form) {}

    fn quote(&self, answer: &ClearingAnswer, _: &House) -> Quote {
        let (mut quote, then) = (quote_under_waiver(&answer.waived), &self.then);
        let name = named(&then.subject.name, "the item");
        quote.summary.push(format!("It takes {} off {name}.", self.old));
        let (tone, outlook) = match &answer.afterwards {
            Afterwards::Forbidden(fault) => (Tone::Bad, format!("is not allowed. {fault}")),
            Afterwards::Allowed { bcr, chance } if *chance > 0.0 => {
                (Tone::Plain, format!("is BCR {bcr}: {} an attempt.", percent(*chance)))
            }
            Afterwards::Allowed { bcr, .. } => (
                Tone::Bad,
                format!("is BCR {bcr}, which is impossible. Think again before you clear."),
            ),
        };
        quote.notice(tone, format!("Afterwards, {} {outlook}", then.design.enchantment()));
        enchanting::figures(&mut quote, &answer.attempt, answer.preps, answer.expected_preps);
        let title = format!("{}, once it is cleared", then.design.goal);
        ladder(&mut quote, &title, &answer.ladder, then.design.bonus, false);

        let sum = format!("{CLEARING_BCR} {} (BRM) = {}", term(then.subject.brm), answer.bcr);
        quote.line(Origin::Source, "BCR", sum);
        let preps = format!("{PREPS_A_PLUS} for each plus of {} = {}", self.old, answer.preps);
        quote.line(Origin::Ruling, "Preps", preps);
        enchanting::explain_roll(&mut quote, &then.casters);
        quote
    }
}

fn enchantment_to_clear(form: &mut Form, plan: &mut Clearing) {
    let Some(subject) = plan.then.subject.in_stock(form.stock()) else { return };
    let names = subject.has.iter().map(Enchantment::to_string).collect();
    let place = subject.has.iter().position(|held| *held == plan.old);
    let (label, absent) = ("Enchantment to clear", plan.old.to_string());
    if let Some(place) =
        parts::one_of_its_own(form, ENCHANTMENT_TO_CLEAR, label, names, place, &absent)
    {
        plan.old = subject.has[place].clone();
    }
}
