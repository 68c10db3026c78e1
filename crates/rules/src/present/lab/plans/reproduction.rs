//! Reproducing a power from its text.

use super::examples::wand_of_flame;
use super::job;
use crate::lab::{Estimate, House, Job, Reproduction, Setup};
use crate::present::lab::house::house_form;
use crate::present::{About, Example, Form, PresentPlan, Quote};

impl PresentPlan for Reproduction {
    const ABOUT: About = About {
        path: "lab/reproduce",
        short: "Reproduce",
        name: "Reproduce a power",
        blurb: "One season's work from a lab text, if the text fits.",
    };

    fn examples() -> Vec<Example> {
        vec![
            Example::new("A second wand", Self(wand_of_flame(26))),
            Example::new(
                "Five points short",
                Self(Setup { experiment: true, ..wand_of_flame(20) }),
            ),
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
