//! A magic shop: what it sells, for how much and how soon.
//!
//! A shop stores what it sells and the pieces on its shelf. Prices follow from its [`Terms`] and the
//! house rules, and are never stored unless the GM sets them.
//!
//! ```
//! use enchantry_rules::base::{Money, Stock};
//! use enchantry_rules::gurps::House;
//! use enchantry_rules::gurps::rapid::{Object, Wanted};
//! use enchantry_rules::gurps::shop::{Line, Size, Terms, Ware};
//!
//! let ware = Ware::new(Object::named("sword", 2_000), vec![Wanted::new("Accuracy", 1)]);
//! let terms = Terms { markup: 10, ..Terms::of(Size::HedgeWizard) };
//! let priced = terms.price(&ware, &House::default(), Stock::default()).unwrap();
//! assert_eq!((priced.cost, priced.days), (Money(319_530), 25));
//! assert_eq!(Line::to_order(ware).own_price(&terms, &priced), Money::dollars(3_515));
//! ```

pub mod fields;
mod ladder;
mod line;
mod making;
mod pricing;
mod printed;
mod stocking;
mod terms;
mod ware;

pub use ladder::{BadLadder, ladder};
pub use line::{Line, Shop};
pub use making::Batch;
pub use pricing::{Priced, Pricer, Unpriced};
pub use printed::printed_list;
pub use stocking::Stocking;
pub use terms::{Rounding, Size, Terms};
pub use ware::Ware;
