//! What the examples share.

use crate::lab::{Art, Effect, Setup, Uses, Vessel};

/// The power that the examples invent, learn and reproduce.
pub(super) fn wand_of_flame(total: i32) -> Setup {
    let vessel = Vessel { shape: "wand".into(), material: "oak".into(), powers: Vec::new() };
    let dart = Effect::new("Dart of flame", Art::Creo, Art::Ignem, 25);
    Setup::new(total, Effect { uses: Uses::Three, vessel, ..dart })
}

/// An effect with no name, which takes whatever title it is given.
pub(super) fn unnamed(form: Art, total: i32, level: i32) -> Setup {
    Setup::new(total, Effect::new("", Art::Creo, form, level))
}
