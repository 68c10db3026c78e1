//! The enchantments that are known by name: ours, and a campaign's own.

mod data;
mod entry;
mod lookup;
mod own;
mod search;

pub use entry::{Entry, Reckoning, Scaling, Trust};
pub use lookup::{Found, Identified, affinities, built_in, entries, find, identify};
pub use own::{BadLevel, Listed};
pub use search::{favourites, search};
