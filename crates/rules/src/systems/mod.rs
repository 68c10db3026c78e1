//! The five systems, gathered into the types that a campaign stores.

mod house;
mod plan;
mod play;
mod stock;
mod system;

pub use house::House;
pub use plan::Plan;
pub use play::{Log, Move};
pub(crate) use stock::with_asset;
pub use stock::{Asset, GameAsset, Holdings, Stocks};
pub use system::{Game, System};
