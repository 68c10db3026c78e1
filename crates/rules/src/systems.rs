//! The five systems, gathered. Each lists its own procedures, assets and house rules.

use crate::gurps::{focus, rapid};
use crate::kit::{AssetKind, Held, Inputs, Procedure, ProcedureKind, choice, stored};
use crate::{lab, pattern, rhand};

choice! {
    /// A set of rules for making magic items.
    pub enum System {
        Rapid = "GURPS rapid enchantment",
        Focus = "GURPS focus enchantment",
        Pattern = "Pattern crafting (d30)",
        Lab = "Ars Magica laboratory",
        Rhand = "Rhand cost points",
    }
}

impl System {
    /// The two GURPS systems share their people and their items.
    pub fn is_gurps(self) -> bool {
        matches!(self, Self::Rapid | Self::Focus)
    }
}

macro_rules! gather {
    ($($System:ident $module:ident),*) => {
        /// The inputs of any one procedure.
        #[derive(Debug)]
        pub enum Plan { $($System($module::Plan)),* }

        /// Any person or thing that a campaign keeps.
        #[derive(Debug)]
        pub enum Asset { $($System($module::Asset)),* }

        /// The settings of every system. The default is each source as we read it.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct House {
            $(pub $module: $module::House),*
        }

        crate::variants!(Plan: $($System),*);
        crate::variants!(Asset: $($System),*);
        crate::record!(House: $($module),*);

        impl System {
            /// The system's calculators, its main one first.
            pub fn procedures(self) -> &'static [ProcedureKind] {
                match self { $(Self::$System => $module::Plan::KINDS),* }
            }

            /// What a campaign can keep for this system.
            pub fn assets(self) -> &'static [AssetKind] {
                match self { $(Self::$System => $module::Asset::KINDS),* }
            }
        }

        impl Plan {
            pub fn kind(&self) -> &'static ProcedureKind {
                match self { $(Self::$System(plan) => plan.kind()),* }
            }

            pub fn procedure(&self) -> &dyn Procedure {
                match self { $(Self::$System(plan) => plan.procedure()),* }
            }

            pub fn procedure_mut(&mut self) -> &mut dyn Procedure {
                match self { $(Self::$System(plan) => plan.procedure_mut()),* }
            }
        }

        impl Asset {
            pub fn kind(&self) -> &'static AssetKind {
                match self { $(Self::$System(asset) => asset.kind()),* }
            }

            pub fn held(&self) -> &dyn Held {
                match self { $(Self::$System(asset) => asset.held()),* }
            }

            pub fn held_mut(&mut self) -> &mut dyn Held {
                match self { $(Self::$System(asset) => asset.held_mut()),* }
            }
        }

        impl House {
            /// Takes one system's settings from another house.
            pub fn adopt(&mut self, system: System, from: &Self) {
                match system { $(System::$System => self.$module.clone_from(&from.$module)),* }
            }

            /// Whether one system's settings differ from another house's.
            pub fn departs_from(&self, other: &Self, system: System) -> bool {
                match system { $(System::$System => !stored::same(&self.$module, &other.$module)),* }
            }

            /// One system's settings, to show or edit.
            pub fn of(&mut self, system: System) -> &mut dyn Inputs {
                match system { $(System::$System => &mut self.$module),* }
            }
        }
    };
}

/// Derives would compile a copy and a comparison of every plan and asset, in each crate.
macro_rules! copy_and_compare_by_parts {
    ($($Name:ty),*) => {$(
        impl Clone for $Name {
            fn clone(&self) -> Self {
                let mut twin = Self::default();
                stored::copy(self, &mut twin);
                twin
            }
        }

        impl PartialEq for $Name {
            fn eq(&self, other: &Self) -> bool {
                stored::same(self, other)
            }
        }
    )*};
}

copy_and_compare_by_parts!(Plan, Asset);
gather!(Rapid rapid, Focus focus, Pattern pattern, Lab lab, Rhand rhand);
