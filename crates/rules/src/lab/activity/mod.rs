//! What a magus can do with a season.

mod copying;
mod invention;
mod learning;
mod longevity;
mod potion;
mod reproduction;

pub use copying::{Copying, Recipient};
pub use invention::Invention;
pub(super) use invention::RITUAL;
pub use learning::Learning;
pub use longevity::Longevity;
pub use potion::Potion;
pub use reproduction::Reproduction;

use crate::kit::{
    Claim, Edit, Entry, Events, Example, Problems, Procedure, Prompt, Quote, Report, Run, Standing,
    Stock, Stop, Turn, Work, form,
};
use crate::{House, Plan};

/// Quotes and runs each activity through its [`Job`](super::Job).
macro_rules! jobs {
    ($($Activity:ident),*) => {$(
        impl Procedure for $Activity {
            fn quote(&self, house: &House) -> Result<Quote, Problems> {
                self.job().quote(&house.lab)
            }

            fn examples(&self) -> Vec<Example> {
                examples(&Self::default().into(), Self::EXAMPLES)
            }

            fn work(&self) -> Option<&dyn Work> {
                Some(self)
            }
        }

        impl Work for $Activity {
            fn events(&self) -> Events {
                super::play::EVENTS
            }

            fn claims(&self, run: &Run) -> Vec<Claim> {
                self.job().claims(run)
            }

            fn ready(&self, run: &Run) -> Result<(), Problems> {
                self.job().ready(run)
            }

            fn standing(&self, run: &Run) -> Standing {
                self.job().standing(run)
            }

            fn sheet(&self, run: &Run) -> Quote {
                self.job().sheet(run)
            }

            fn report(&self, run: &Run) -> Report {
                self.job().report(run)
            }

            fn prompts(&self, run: &Run) -> Vec<Prompt> {
                self.job().prompts(run)
            }

            fn apply(&self, run: &Run, turn: &mut Turn) -> Result<(), Stop> {
                self.job().apply(run, turn)
            }

            fn tell(&self, run: &Run) -> Vec<Entry> {
                self.job().tell(run)
            }
        }
    )*};
}

jobs!(Invention, Potion, Learning, Reproduction, Longevity);

/// Fields, and what is typed into each.
type Typing = &'static [(&'static str, &'static str)];
/// An example's title, and what turns a blank plan into it.
type Worked = (&'static str, &'static [Typing]);

/// The power that the examples invent, learn and reproduce.
const WAND: Typing = &[
    ("Effect name", "Dart of flame"),
    ("Level", "25"),
    ("Uses a day", "3"),
    ("Item shape", "wand"),
    ("Item material", "oak"),
];

fn examples(blank: &Plan, worked: &[Worked]) -> Vec<Example> {
    let mut examples = Vec::new();
    for &(title, typings) in worked {
        let mut plan = blank.clone();
        for typing in typings {
            for (field, text) in *typing {
                form::replay(plan.procedure_mut(), Stock::default(), &[Edit::new(field, text)]);
            }
        }
        examples.push(Example { title, plan });
    }
    examples
}
