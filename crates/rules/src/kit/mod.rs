//! The shape that every system shares.
//!
//! ```text
//! plan + house rules -> problems, or a Quote
//! plan + log -> prompts -> apply(move, dice) -> steps and changes to stock
//! ```

pub mod choice;
pub mod form;
pub mod holding;
pub mod number;
pub mod problem;
pub mod procedure;
pub mod proposal;
pub mod quote;
pub mod stored;
pub mod units;
pub mod work;

pub use choice::Choice;
pub(crate) use choice::choice;
pub use form::{Edit, Form, Inputs};
pub(crate) use holding::assets;
pub use holding::{AssetKind, Card, Held, Holding, Id, Shelf, Stock};
pub use problem::{Problem, Problems};
pub(crate) use procedure::procedures;
pub use procedure::{Example, Procedure, ProcedureKind, Search};
pub use proposal::{Begun, Proposal};
pub use quote::{Action, Axis, Block, Chart, Effect, Origin, Quote, Series, Stroke, Table, Tone};
pub use units::Money;
pub use work::{Claim, Entry, Events, Move, Prompt, Report, Run, Standing, Step, Stop, Turn, Work};
