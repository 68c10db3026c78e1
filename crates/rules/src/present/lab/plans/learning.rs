//! Learning a lab text.

use super::examples::wand_of_flame;
use super::job;
use crate::lab::fields::KIND;
use crate::lab::{House, Kind, Learning, Mode, Study};
use crate::present::lab::inputs::among;
use crate::present::{About, Example, Form, Origin, PresentPlan, Quote, Value};

impl PresentPlan for Learning {
    const ABOUT: About = About {
        path: "lab/learn",
        short: "Learn",
        name: "Learn a lab text",
        blurb: "Whether a magus can learn what another wrote down.",
    };

    fn examples() -> Vec<Example> {
        vec![Example::new("The wand's text", Self { kind: Kind::Power, setup: wand_of_flame(26) })]
    }

    fn title(&self) -> String {
        let subject = self.setup.effect.title(self.kind);
        match &self.setup.magus {
            Some(magus) => format!("{} learns {subject}", magus.name),
            None => format!("Learning {subject}"),
        }
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        form.locked(self.setup.text.is_some(), |form| {
            among(form, KIND, "Kind of text", &mut self.kind, Kind::LEARNED);
        });
        job::form(form, &mut self.setup, self.kind, Mode::Learn);
    }

    fn house_form(&self, _: &mut House, _: &mut Form) {}

    fn quote(&self, study: &Study, _: &House) -> Quote {
        let mut quote = Quote::default();
        quote.figure("seasons", "Seasons", Value::whole(study.seasons), "no dice, no vis");
        quote.figure("needed", "Lab Total needed", Value::whole(study.level), "the effect's level");
        quote.figure("spare", "To spare", Value::whole(study.spare), "of the Lab Total");
        job::waivers(&mut quote, &self.setup, &study.waived);
        job::sums(&mut quote, self.job());
        quote.line(
            Origin::Source,
            "Learning",
            job::one_season(self.setup.total.value(), study.level),
        );
        quote
    }
}
