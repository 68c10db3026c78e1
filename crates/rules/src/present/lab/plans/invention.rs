//! Inventing a spell or a power.

use super::examples::{unnamed, wand_of_flame};
use super::job;
use crate::lab::fields::{ACTIVITY, RITUAL};
use crate::lab::{Activity, Art, Estimate, House, Invention, Job, Setup};
use crate::present::lab::house::house_form;
use crate::present::{About, Example, Form, PresentPlan, Quote};

impl PresentPlan for Invention {
    const ABOUT: About = About {
        path: "lab",
        short: "Invent",
        name: "Invent a spell or a power",
        blurb: "Seasons, risks and quirks, and whether to burn vis.",
    };

    fn examples() -> Vec<Example> {
        let spell = |setup| Self { setup, ..Self::default() };
        vec![
            Example::new(
                "A wand of flame",
                Self { activity: Activity::Power, ..spell(wand_of_flame(32)) },
            ),
            Example::new(
                "A spell beyond reach",
                spell(Setup { pawns: 1, ..unnamed(Art::Ignem, 22, 25) }),
            ),
            Example::new(
                "A safe, slow Ritual",
                Self { ritual: true, ..spell(unnamed(Art::Ignem, 40, 30)) },
            ),
        ]
    }

    fn title(&self) -> String {
        job::title(self.job())
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        form.choice(ACTIVITY, "Activity", &mut self.activity);
        if self.activity == Activity::Spell {
            form.tick(RITUAL, "Needless Ritual", &mut self.ritual)
                .hint("Making a Ritual of a spell that need not be one avoids the experiment.");
        }
        let Job { kind, mode, .. } = self.job();
        job::form(form, &mut self.setup, kind, mode);
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        house_form(house, form);
    }

    fn quote(&self, estimate: &Estimate, house: &House) -> Quote {
        job::quote(self.job(), estimate, house)
    }
}
