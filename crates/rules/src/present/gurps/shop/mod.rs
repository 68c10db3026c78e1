//! A shop in words: its forms, its lines as the GM sees them, and the players' price list.

mod forms;
mod labels;
mod price_list;
mod row;

pub use forms::{LadderChoice, LineChoice, opening_form, settings_form};
pub use price_list::{Article, PriceList, Section, Supply};
pub use row::{Row, item_name, summary};
