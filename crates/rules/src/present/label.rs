//! Names for the options of an enum.

/// Implements `Display` for an enum, from `Variant => "Label"` for each of its options.
macro_rules! labels {
    ($Enum:ty { $($Variant:ident => $label:expr),+ $(,)? }) => {
        impl std::fmt::Display for $Enum {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str(match self { $(Self::$Variant => $label),+ })
            }
        }
    };
}
pub(crate) use labels;

labels!(crate::systems::System {
    Rapid => "GURPS rapid enchantment",
    Focus => "GURPS focus enchantment",
    Pattern => "Pattern crafting (d30)",
    Lab => "Ars Magica laboratory",
    Rhand => "Rhand cost points",
});

labels!(crate::systems::Game {
    Gurps => "GURPS",
    Pattern => "d30 patterns",
    Lab => "Ars Magica",
    Rhand => "Rhand",
});
