//! Brewing a longevity potion.

use super::job;
use crate::lab::{Effect, Estimate, House, Job, Longevity, Setup};
use crate::present::lab::house::house_form;
use crate::present::{About, Example, Form, PresentPlan, Quote};

impl PresentPlan for Longevity {
    const ABOUT: About = About {
        path: "lab/longevity",
        short: "Longevity",
        name: "Brew a longevity potion",
        blurb: "The bonus that a Lab Total gives against ageing.",
    };

    fn examples() -> Vec<Example> {
        vec![Example::new("A first potion", Self(Setup::new(37, Effect::default())))]
    }

    fn title(&self) -> String {
        job::title(self.job())
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        let Job { kind, mode, .. } = self.job();
        job::form(form, &mut self.0, kind, mode);
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        house_form(house, form);
    }

    fn quote(&self, estimate: &Estimate, house: &House) -> Quote {
        job::quote(self.job(), estimate, house)
    }
}
