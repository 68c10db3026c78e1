//! A catalogue entry's energy in words, for its picker and its lists.

use super::units::whole;
use crate::gurps::{Listing, Per};

/// "750 energy", "250 to 5,000 energy", "50 energy a pound held".
pub fn energy_range(listing: &Listing) -> String {
    let range = match listing.energies[..] {
        [first, .., last] => format!("{} to {}", whole(first), whole(last)),
        [only] => whole(only),
        [] => "No".into(),
    };
    match listing.per {
        Per::Level => format!("{range} energy"),
        per => format!("{range} energy {per}"),
    }
}
