//! Rapid enchantment, after Anthony Jackson (1998).

mod enchanter;
mod house;

pub use enchanter::{Enchanter, Spell};
pub use house::{Botch, Critical, Edition, House, LowSkill, Prices, Study};

use crate::kit::{assets, procedures};

procedures! { Rapid: }

assets! { Rapid:
    Enchanter = "Enchanter", Roster, counted: false;
}
