//! Inventing a spell or instilling a new power.

use super::Worked;
use crate::kit::{Form, Inputs};
use crate::lab::job::Mode;
use crate::lab::setup::PAWNS;
use crate::lab::total::TOTAL;
use crate::lab::{Job, Kind, Setup};
use crate::record;

pub(in crate::lab) const RITUAL: &str = "Needless Ritual";

/// ```
/// use enchantry_rules::lab::{Art, Effect, House, Invention, Setup};
/// let setup = Setup::new(32, Effect::new("Dart of flame", Art::Creo, Art::Ignem, 25));
/// let spell = Invention { setup, ..Invention::default() };
/// assert!(spell.job().forced());
/// let odds = spell.job().forecast(&House::default());
/// assert!((odds.without_restart - 0.788243).abs() < 1e-6);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Invention {
    /// A power in an item, and not a spell.
    pub power: bool,
    /// A spell made as a Ritual that it need not be.
    pub ritual: bool,
    pub setup: Setup,
}

record!(Invention: power, ritual, setup);

impl Default for Invention {
    fn default() -> Self {
        Self { power: false, ritual: false, setup: Setup::blank() }
    }
}

impl Invention {
    pub fn job(&self) -> Job<'_> {
        let (kind, mode) = match (self.power, self.ritual) {
            (true, _) => (Kind::Power, Mode::Invent),
            (false, true) => (Kind::Spell, Mode::Ritual),
            (false, false) => (Kind::Spell, Mode::Invent),
        };
        Job { kind, mode, setup: &self.setup }
    }

    pub(super) const EXAMPLES: &[Worked] = &[
        ("A wand of flame", &[&[("Activity", "Instil a power"), (TOTAL, "32")], super::WAND]),
        ("A spell beyond reach", &[&[(TOTAL, "22"), ("Level", "25"), (PAWNS, "1")]]),
        ("A safe, slow Ritual", &[&[(TOTAL, "40"), ("Level", "30"), (RITUAL, "true")]]),
    ];
}

impl Inputs for Invention {
    fn inputs(&mut self, form: &mut Form) {
        let mut activity = usize::from(self.power);
        let changed =
            form.select("Activity", &mut activity, &["Invent a spell", "Instil a power"]).edited;
        self.power = activity == 1;
        if !self.power {
            form.tick(RITUAL, &mut self.ritual)
                .hint("Making a Ritual of a spell that need not be one avoids the experiment.");
        }
        let Job { mut kind, mode, .. } = self.job();
        self.setup.inputs(form, &mut kind, mode, changed);
    }
}
