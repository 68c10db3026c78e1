//! Names for options, rolls and results.

use crate::gurps::focus::{Ending, Roll, Source, Waivable};
use crate::present::units::whole;
use crate::present::{Origin, labels};

labels!(Source {
    Material => "Bought material",
    Owned => "Owned focus",
    Part => "Bought beast part",
});

labels!(Waivable {
    Fit => "the focus is too small",
    Suitability => "the focus does not suit the spell",
    Skill => "skill is under 15",
    Spell => "the enchanter does not know the spell",
});

labels!(Roll { Yield => "the yield", Enchantment => "the secret roll" });

labels!(Ending {
    Success => "The enchantment took",
    Perverted => "The spell is perverted",
    Destroyed => "Item and focus are destroyed",
    Abandoned => "Abandoned",
});

/// "1 focus", "2 foci".
pub fn foci(number: i32) -> String {
    format!("{} {}", whole(number), if number == 1 { "focus" } else { "foci" })
}

/// A name that may have been left blank.
pub fn name_or<'a>(name: &'a str, blank: &'a str) -> &'a str {
    if name.is_empty() { blank } else { name }
}

/// A rate is the source's until a campaign changes it.
pub fn rate_origin(usual: bool) -> Origin {
    if usual { Origin::Source } else { Origin::HouseRule }
}
