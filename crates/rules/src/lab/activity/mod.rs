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

use super::{Art, Effect, Item, Uses};
use crate::House;
use crate::kit::{
    Claim, Entry, Example, Problems, Procedure, Prompt, Quote, Report, Run, Standing, Stop, Turn,
    Work,
};

/// Quotes and runs each activity through its [`Job`](super::Job).
macro_rules! jobs {
    ($($Activity:ident),*) => {$(
        impl Procedure for $Activity {
            fn quote(&self, house: &House) -> Result<Quote, Problems> {
                self.job().quote(&house.lab)
            }

            fn examples(&self) -> Vec<Example> {
                Self::worked_examples()
            }

            fn work(&self) -> Option<&dyn Work> {
                Some(self)
            }
        }

        impl Work for $Activity {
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

/// The power that the examples invent, learn and reproduce.
fn wand() -> Effect {
    Effect {
        uses: Uses::Three,
        item: Item { shape: "wand".into(), material: "oak".into(), ..Item::default() },
        ..Effect::new("Dart of flame", Art::Creo, Art::Ignem, 25)
    }
}
