//! Brewing a potion.

use super::examples::unnamed;
use super::job;
use crate::lab::{Art, Estimate, House, Job, Potion, Setup};
use crate::present::lab::house::house_form;
use crate::present::{About, Example, Form, PresentPlan, Quote};

impl PresentPlan for Potion {
    const ABOUT: About = About {
        path: "lab/potion",
        short: "Potion",
        name: "Brew a potion",
        blurb: "The doses from a season, with a lab text or without.",
    };

    fn examples() -> Vec<Example> {
        let salve = |learned| Self(Setup { learned, ..unnamed(Art::Corpus, 27, 25) });
        vec![
            Example::new("A salve from its text", salve(true)),
            Example::new("Inventing the salve", salve(false)),
        ]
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
