//! Lab texts and experimentation for Ars Magica, fourth edition.

mod activity;
mod art;
mod chart;
pub mod dice;
mod doses;
mod effect;
mod forecast;
mod job;
mod play;
mod quote;
mod setup;
mod stock;
mod total;

pub use activity::{Copying, Invention, Learning, Longevity, Potion, Recipient, Reproduction};
pub use art::Art;
pub use chart::{Outcome, Ruling};
pub use doses::{Batch, Spread};
pub use effect::{Effect, Kind, MOST_NOTES, Uses};
pub use forecast::{Forecast, HORIZON, forecast};
pub use job::Job;
pub use setup::Setup;
pub use stock::{Doses, Item, LabText, MOST_READERS, Magus, Reader, Vis};
pub use total::Total;

use crate::kit::{Form, Inputs, assets, choice, procedures};
use crate::record;

procedures! { Lab:
    Invention = "lab", "Invent", "Invent a spell or a power",
        "Seasons, risks and quirks, and whether to burn vis.";
    Potion = "lab/potion", "Potion", "Brew a potion",
        "The doses from a season, with a lab text or without.";
    Learning = "lab/learn", "Learn", "Learn a lab text",
        "Whether a magus can learn what another wrote down.";
    Copying = "lab/copy", "Copy", "Copy a lab text",
        "The seasons that it takes to put a text in other hands.";
    Reproduction = "lab/reproduce", "Reproduce", "Reproduce a power",
        "One season's work from a lab text, if the text fits.";
    Longevity = "lab/longevity", "Longevity", "Brew a longevity potion",
        "The bonus that a Lab Total gives against ageing.";
}

assets! { Lab:
    Magus = "Magus", Roster, counted: false;
    Vis = "Vis", Stock, counted: true;
    LabText = "Lab text", Stock, counted: false;
    Item = "Hermetic item", Stock, counted: false;
    Doses = "Hermetic potion", Stock, counted: true;
}

pub const MOST_TOTAL: i32 = 500;
pub const MOST_LEVEL: i32 = 250;
/// In one season's experiment.
pub const MOST_PAWNS: i32 = 3;

choice! {
    /// How many botch dice each chart roll has. The source can be read either way.
    #[derive(Default)]
    pub enum BotchDice {
        #[default]
        Linear = "1 + pawns",
        Squared = "1 + pawns²",
    }
}

/// The settings that a campaign can change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct House {
    pub botch: BotchDice,
}

record!(House: botch);

impl House {
    /// For each chart roll of a season.
    pub fn botch_dice(&self, pawns: i32) -> i32 {
        1 + if self.botch == BotchDice::Squared { pawns * pawns } else { pawns }
    }
}

impl Inputs for House {
    fn inputs(&mut self, form: &mut Form) {
        form.choice("Botch dice", &mut self.botch)
            .hint("Rolled for each 0 on the results chart, by the pawns used that season.");
    }
}
