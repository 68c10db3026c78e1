//! Forms, wording and layout. It reads typed answers and decides nothing.
//!
//! The shared parts are the data that a screen draws, and one trait for each thing that a system
//! must put into words. Each system has a folder of its own, which implements them.

mod action;
mod asset;
mod calculator;
mod card;
mod chart;
mod complaint;
mod detail;
pub mod downtime;
mod edit;
mod energy;
pub mod form;
mod halt;
mod item_card;
mod label;
pub mod number;
mod project;
mod prompt;
mod provenance;
mod quote;
mod report;
pub mod scale;
mod strip;
mod table;
mod tone;
pub mod units;
mod value;

pub(crate) mod gurps;
pub(crate) mod lab;
pub(crate) mod pattern;
pub(crate) mod rhand;

pub use action::{Action, Effect};
pub(crate) use asset::PresentAsset;
pub use calculator::{About, Begun, Example, Kind, Quoting};
pub(crate) use calculator::{Calculator, PresentPlan, calculators};
pub use card::Card;
pub(crate) use card::PresentCard;
pub use chart::{Axis, Chart, Series, Stroke};
pub(crate) use complaint::PresentFault;
pub use complaint::{Complaint, Complaints};
pub use detail::Detail;
pub use edit::{Edit, Input};
pub use form::Form;
pub use gurps::shop;
pub use halt::{DiceRequest, Halt};
pub use item_card::{Emblem, Inscription, ItemCard, Price};
pub(crate) use label::labels;
pub(crate) use project::PresentProject;
pub use project::{Entry, Throw};
pub(crate) use prompt::{Asking, Prompts};
pub use prompt::{Offer, Prompt, Replies};
pub use quote::{Block, Calendar, CalendarYear, Line, Notice, Origin, Outcome, Quote};
pub use report::{Report, Stated};
pub use strip::{Strip, StripStage};
pub use table::{Row, Table};
pub use tone::Tone;
pub use value::{Amount, Figure, Value};
