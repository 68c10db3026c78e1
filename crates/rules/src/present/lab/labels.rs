//! Names for options, results and rolls.

use std::fmt::{self, Display};

use crate::lab::{Activity, Art, BotchDice, Kind, Outcome, Part, Purpose, Roll, Ruling, Uses};
use crate::present::{Tone, labels};

labels!(Activity { Spell => "Invent a spell", Power => "Instil a power" });
labels!(BotchDice { Linear => "1 + pawns", Squared => "1 + pawns²" });
labels!(Purpose { Experiment => "Vis for experiments", Power => "Vis for the power" });
labels!(Kind {
    Spell => "Spell",
    Power => "Item power",
    Potion => "Potion",
    Longevity => "Longevity potion",
});
labels!(Part {
    Technique => "Technique score",
    Form => "Form score",
    Intelligence => "Intelligence",
    Theory => "Magic Theory",
    Aura => "Aura",
    Affinity => "Affinity",
    Verditius => "Verditius Magic",
    FormAndEffect => "Form and Effect bonus",
    Assistants => "Assistants' bonus",
    Other => "Other bonus",
});

/// These are shown by the names that the rules write on what is made.
macro_rules! shown_by_name {
    ($($Enum:ty),+) => {$(
        impl Display for $Enum {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str(self.name())
            }
        }
    )+};
}
shown_by_name!(Art, Outcome, Ruling, Uses);

impl Display for Roll {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chart { number, of } => write!(out, "chart roll {number} of {of}"),
            Self::Botch { number, of } => {
                write!(out, "botch die {number} of {of}; a 0 is a disaster")
            }
            Self::Quality { number, of } => {
                write!(out, "quality die {number} of {of}; 0 counts 10")
            }
            Self::ExtraQuality => out.write_str("the extra quality die; 0 counts 10"),
            Self::Doubling => out.write_str("a 1 rolls again and doubles; 0 now counts 10"),
        }
    }
}

pub(super) fn requisite(art: Option<Art>) -> &'static str {
    art.map_or("None", Art::name)
}

/// What a brew is measured in.
pub(super) fn measure(kind: Kind) -> &'static str {
    if kind == Kind::Longevity { "Bonus" } else { "Doses" }
}

pub(super) fn tone(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Disaster => Tone::Dire,
        Outcome::Fatal => Tone::Bad,
        Outcome::Serious | Outcome::Moderate => Tone::Warning,
        Outcome::Minor | Outcome::Quirk => Tone::Plain,
        _ => Tone::Good,
    }
}

/// How much a result should matter.
pub(super) fn severity(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Disaster => {
            "The work is lost and the harm spreads: a wrecked lab, an unwelcome visitor, a \
             delusion, Twilight. Choose, or use the rulebook's disaster table."
        }
        Outcome::Fatal => "This approach cannot work. Its points and vis are lost; start again.",
        Outcome::Serious => {
            "Usable, at a heavy price: it works only in rare conditions, hurts its user, eats \
             a rare focus or turns out as another effect. Minor problems may come with it."
        }
        Outcome::Moderate => {
            "A success with a nuisance: less range or force, a poor aim, an added focus or \
             requisite. Minor problems may come with it."
        }
        Outcome::Minor => {
            "The kind of limit that most spells have: a few targets are immune, or may resist \
             with luck, or it fades with distance."
        }
        Outcome::Quirk => "An oddity that will hardly ever come up in play.",
        Outcome::MinorBenefit => {
            "A small edge: truer aim, a harder roll to resist, a handy focus or a pleasant \
             touch of the magus's sigil."
        }
        Outcome::ModerateBenefit => {
            "A real gain, worth about 5 levels: stronger, easier, or free of gestures."
        }
        Outcome::SignificantBenefit => {
            "Well beyond the plan: it reaches a second Form, sheds a requisite, comes already \
             mastered or has a valuable side effect."
        }
        Outcome::Discovery => {
            "A finding to make the magus's name. It may bend a Hermetic limit; only a story \
             can break one."
        }
    }
}
