//! Focus enchantment, after the blog Hard Maths (2016).

mod house;
mod item;
mod material;

pub use house::House;
pub use item::{Enchantment, Item, Mark, MarkKind, State};
pub use material::Material;

use crate::kit::{assets, procedures};

/// The largest capacity of a focus, and the most energy in one enchantment of an item.
pub const MOST_ENERGY: i32 = 1_000_000_000;

procedures! { Focus: }

assets! { Focus:
    Material = "Material", Stock, counted: true;
    Item = "Enchanted item", Stock, counted: false;
}
