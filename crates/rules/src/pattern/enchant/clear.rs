//! Clearing one enchantment, with a look at what could follow.

use super::quote::present;
use super::{Enchanting, PREPS_A_PLUS, Subject};
use crate::House;
use crate::kit::units::percent;
use crate::kit::{Example, Form, Inputs, Origin, Problems, Procedure, Quote, Tone, Work};
use crate::pattern::{Attempt, Enchantment, Points, waiver};
use crate::record;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clearing {
    /// The enchantment that goes.
    pub old: Enchantment,
    /// What is meant to follow. It holds the enchanters, and the item as it will be once cleared.
    pub then: Enchanting,
}

record!(Clearing: old, then);

impl Clearing {
    /// Clears the way for an enchanting: what would not stack with it, or else the first.
    pub fn before(mut then: Enchanting) -> Self {
        let (has, new) = (then.subject.enchantments(), then.enchantment());
        let old =
            has.iter().find(|it| it.same_type(&new)).or(has.first()).cloned().unwrap_or_default();
        then.subject.shed(&old);
        Self { old, then }
    }

    /// The one roll and its odds.
    ///
    /// ```
    /// use enchantry_rules::pattern::*;
    ///
    /// let mut ruby = Clearing::default();
    /// ruby.then.subject.brm = Points::whole(5);
    /// assert_eq!(ruby.attempt().rolls[0].bcr, Points::whole(25));
    /// ```
    pub fn attempt(&self) -> Attempt {
        Attempt { rolls: vec![self.then.roll(self.bcr())] }
    }

    pub fn bcr(&self) -> Points {
        Points::whole(20) + self.then.subject.brm
    }

    pub fn preps(&self) -> i32 {
        PREPS_A_PLUS * self.old.pluses().rounded_up().max(1)
    }
}

impl Inputs for Clearing {
    fn inputs(&mut self, form: &mut Form) {
        let stock = form.stock();
        form.section("The gem or item", &mut |form| {
            if self.then.subject.identity_fields(form) {
                *self = Self::before(self.then.clone());
            }
            if let Ok(Some(live @ Subject { enchanted: true, .. })) = self.then.subject.live(stock)
            {
                let names: Vec<_> = live.has.iter().map(Enchantment::to_string).collect();
                let names: Vec<_> = names.iter().map(String::as_str).collect();
                let mut chosen = live.has.iter().position(|it| *it == self.old).unwrap_or(0);
                if form.select("Enchantment to clear", &mut chosen, &names).edited {
                    (self.old, self.then.subject) = (live.has[chosen].clone(), live);
                    self.then.subject.shed(&self.old);
                }
            }
            form.row("Old enchantment", &mut |form| self.old.inputs(form));
            self.then.subject.state_fields(form, "Other enchantments stay");
        });
        form.section("What will follow", &mut |form| self.then.goal_fields(form));
        self.then.caster_fields(form);
    }
}

impl Procedure for Clearing {
    fn quote(&self, _: &House) -> Result<Quote, Problems> {
        let then = &self.then;
        let mut quote = waiver::begin(then.doubled(), then.unschooled(), then.waived)?;
        let (new, bcr, chance) = (then.enchantment(), then.bcr(), then.attempt().chance());
        let (tone, outlook) = match then.broken().first().filter(|_| !then.waived) {
            Some(problem) => (Tone::Bad, format!("is not allowed. {}", problem.message)),
            None if chance > 0.0 => {
                (Tone::Plain, format!("is BCR {bcr}: {} an attempt.", percent(chance)))
            }
            None => (
                Tone::Bad,
                format!("is BCR {bcr}, which is impossible. Think again before you clear."),
            ),
        };
        quote.notice(tone, format!("Afterwards, {new} {outlook}"));
        present(&mut quote, &self.attempt(), self.preps());
        then.ladder(&mut quote, &format!("{}, once it is cleared", then.goal), false);

        let sum = format!("20 {} (BRM) = {}", then.subject.brm.term(), self.bcr());
        quote.line(Origin::Source, "BCR", sum);
        let preps = format!("{PREPS_A_PLUS} for each plus of {} = {}", self.old, self.preps());
        quote.line(Origin::Ruling, "Preps", preps);
        then.explain_roll(&mut quote);
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        let ruby = Self { then: Enchanting::ruby(), ..Self::default() };
        let mut beyond = ruby.clone();
        (beyond.then.lead.modifier, beyond.then.lead.focus) = (5, 4);
        vec![Example::new("A found ruby", ruby), Example::new("When +5 is out of reach", beyond)]
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}
