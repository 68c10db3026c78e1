//! Lab texts and experimentation for Ars Magica, fourth edition.
//!
//! ```
//! use enchantry_rules::base::{Plan, Stock};
//! use enchantry_rules::lab::{Art, Effect, House, Invention, Setup};
//!
//! let dart = Effect::new("Dart of flame", Art::Creo, Art::Ignem, 25);
//! let plan = Invention { setup: Setup::new(32, dart), ..Invention::default() };
//! let estimate = plan.answer(&House::default(), Stock::default()).unwrap();
//! assert!((estimate.planned().forecast.without_restart - 0.788243).abs() < 1e-6);
//! ```

mod art;
mod chart;
pub mod dice;
mod difference;
mod doses;
mod effect;
mod fault;
pub mod fields;
mod forecast;
mod house;
mod names;
mod plans;
mod project;
mod scores;
mod stock;
mod total;

pub use art::Art;
pub use chart::{Outcome, Ruling};
pub use difference::{Both, Difference};
pub use doses::{DoseChance, Spread};
pub use effect::{Effect, Kind, Uses, Vessel};
pub use fault::{Fault, Lesson};
pub use forecast::{Forecast, HORIZON};
pub use house::{BotchDice, House};
pub use plans::Plan;
pub use plans::copying::{Copies, Copying};
pub use plans::invention::{Activity, Invention};
pub use plans::job::advice::{Advice, Hopeless, Reason};
pub use plans::job::estimate::{Estimate, Prospect};
pub(crate) use plans::job::rules::Job;
pub use plans::job::setup::{Mode, Purpose, Setup};
pub use plans::learning::{Learning, Study};
pub use plans::longevity::Longevity;
pub use plans::potion::Potion;
pub use plans::reproduction::Reproduction;
pub use project::Project;
pub use project::ahead::SeasonsAhead;
pub use project::event::{Event, Note};
pub use project::moves::Move;
pub use project::rolls::{ChartRoll, Roll, chart_roll, quality_die};
pub use project::state::{ChartResult, Season, State};
pub use project::transcription::Transcription;
pub use project::work::{Gain, Outlook, Work};
pub use scores::Scores;
pub use stock::Asset;
pub use stock::doses::Doses;
pub use stock::item::Item;
pub use stock::magus::Magus;
pub use stock::moves::CardMove;
pub use stock::person::Person;
pub use stock::text::{Knowledge, LabText, Reader};
pub use stock::vis::Vis;
pub use total::{Part, Total};
