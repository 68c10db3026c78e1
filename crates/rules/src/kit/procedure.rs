//! What a calculator must provide.

use super::{Inputs, Problems, Quote, Work};
use crate::{House, Plan, System};

/// A plan that can be quoted. Go through [`Proposal`](super::Proposal), which checks the bounds
/// of the inputs first: these methods trust them.
pub trait Procedure: Inputs {
    fn quote(&self, house: &House) -> Result<Quote, Problems>;

    /// One-tap examples. The screen opens on the first.
    fn examples(&self) -> Vec<Example>;

    /// The work to track at the table, if there is any.
    fn work(&self) -> Option<&dyn Work> {
        None
    }

    /// The same answer as `quote` in short slices, where it can outlast a frame.
    fn search(&self, _house: &House) -> Option<Box<dyn Search>> {
        None
    }

    /// Another system whose house rules this procedure follows too.
    fn borrows_rules(&self) -> Option<System> {
        None
    }
}

/// A quote that is still being worked out.
pub trait Search {
    /// Works for about a millisecond at most. Gives the answer once, when it is whole.
    fn advance(&mut self) -> Option<Result<Quote, Problems>>;

    /// From 0 to 1.
    fn progress(&self) -> f64;

    /// What is already certain.
    fn so_far(&self) -> Quote;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub title: &'static str,
    pub plan: Plan,
}

impl Example {
    pub fn new(title: &'static str, plan: impl Into<Plan>) -> Self {
        Self { title, plan: plan.into() }
    }
}

/// A calculator's place in the app.
#[derive(Debug)]
pub struct ProcedureKind {
    pub system: System,
    /// The route, after `#/`.
    pub path: &'static str,
    /// A word or two, for menus.
    pub short: &'static str,
    pub name: &'static str,
    /// One sentence on what it answers.
    pub blurb: &'static str,
    pub blank: fn() -> Plan,
}

impl PartialEq for ProcedureKind {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

/// Declares a system's `Plan` enum: `System: Type = "path", "Short", "Name", "Blurb";` for each.
macro_rules! procedures {
    ($System:ident: $($Type:ident = $path:literal, $short:literal, $name:literal, $blurb:literal;)*) => {
        /// The inputs of one of this system's procedures.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Plan { $($Type(Box<$Type>)),* }

        $crate::variants!(Plan: $($Type),*);

        impl Plan {
            pub(crate) const KINDS: &[$crate::kit::ProcedureKind] = &[$($crate::kit::ProcedureKind {
                system: $crate::System::$System,
                path: $path,
                short: $short,
                name: $name,
                blurb: $blurb,
                blank: || $Type::default().into(),
            }),*];

            pub(crate) fn kind(&self) -> &'static $crate::kit::ProcedureKind {
                #[allow(dead_code)]
                enum Index { $($Type),* }
                match *self { $(Self::$Type(_) => &Self::KINDS[Index::$Type as usize]),* }
            }

            pub(crate) fn procedure(&self) -> &dyn $crate::kit::Procedure {
                match *self { $(Self::$Type(ref plan) => &**plan),* }
            }

            pub(crate) fn procedure_mut(&mut self) -> &mut dyn $crate::kit::Procedure {
                match *self { $(Self::$Type(ref mut plan) => &mut **plan),* }
            }
        }

        $(impl From<$Type> for $crate::Plan {
            fn from(plan: $Type) -> Self {
                Self::$System(Plan::$Type(Box::new(plan)))
            }
        })*
    };
}
pub(crate) use procedures;
