//! A plan with the house rules that it is quoted under.

use super::form::{self, Answer};
use super::quote::HOUSE_RULES;
use super::{Form, Inputs, Problems, Quote, Search, Tone, problem};
use crate::record;
use crate::{House, Plan, System};

/// All that a quote depends on. Saved quotes, projects and links each carry one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Proposal {
    pub plan: Plan,
    pub house: House,
}

record!(Proposal: plan, house);

/// A quote, or the search that will give it.
pub enum Begun {
    Quoted(Quote),
    Searching(Box<dyn Search>),
}

impl Proposal {
    /// A plan under the default rules.
    pub fn new(plan: impl Into<Plan>) -> Self {
        Self { plan: plan.into(), house: House::default() }
    }

    /// The quote, or every problem that prevents it.
    pub fn quote(&self) -> Result<Quote, Problems> {
        self.checked()?.quote_unchecked()
    }

    fn quote_unchecked(&self) -> Result<Quote, Problems> {
        self.plan.procedure().quote(&self.house).map(|quote| self.with_house_rules(quote))
    }

    /// As [`quote`](Self::quote), but a plan that can outlast a frame gives a search to run in
    /// slices. Pass what that gives through [`with_house_rules`](Self::with_house_rules).
    pub fn begin(&self) -> Result<Begun, Problems> {
        let checked = self.checked()?;
        match checked.plan.procedure().search(&checked.house) {
            Some(search) => Ok(Begun::Searching(search)),
            None => checked.quote_unchecked().map(Begun::Quoted),
        }
    }

    fn checked(&self) -> Result<Self, Problems> {
        let mut checked = self.clone();
        problem::none(form::check(&mut checked))?;
        Ok(checked)
    }

    /// The systems whose house rules apply.
    pub fn systems(&self) -> impl Iterator<Item = System> + use<> {
        [Some(self.plan.kind().system), self.plan.procedure().borrows_rules()].into_iter().flatten()
    }

    /// The same, without the house rules of other systems.
    #[must_use]
    pub fn trimmed(mut self) -> Self {
        let mut house = House::default();
        self.systems().for_each(|system| house.adopt(system, &self.house));
        self.house = house;
        self
    }

    /// Heads a quote with the house rules that differ from the defaults.
    pub fn with_house_rules(&self, mut quote: Quote) -> Quote {
        let changed = self.changed_rules();
        if !changed.is_empty() {
            let rules: Vec<_> = changed.iter().map(Answer::to_string).collect();
            quote.notice(Tone::Plain, format!("{HOUSE_RULES}{}.", rules.join("; ")));
            quote.blocks.rotate_right(1);
        }
        quote
    }

    fn changed_rules(&self) -> Vec<Answer> {
        let mut changed = Vec::new();
        if self.house != House::default() {
            for system in self.systems() {
                let usual = form::answers(House::default().of(system));
                let ours = form::answers(self.house.clone().of(system));
                changed.extend(ours.into_iter().filter(|answer| !usual.contains(answer)));
            }
        }
        changed
    }
}

impl Inputs for Proposal {
    fn inputs(&mut self, form: &mut Form) {
        form.under(self.house.clone());
        self.plan.procedure_mut().inputs(form);
        form.fold("House rules", &mut |form| {
            for system in self.systems() {
                self.house.of(system).inputs(form);
            }
        });
    }
}
