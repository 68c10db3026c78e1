//! The words first proposed for what is made. They become the user's own text, to edit at will.

use super::chart::{Outcome, Ruling};
use super::effect::{Effect, Kind, Uses, Vessel};

/// The reader of a text, where the work names no magus.
pub(super) const UNNAMED_MAGUS: &str = "The magus";
pub(super) const UNNAMED_RECIPIENT: &str = "Another magus";

pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

impl Uses {
    pub fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
            Self::Three => "3",
            Self::Six => "6",
            Self::Twelve => "12",
            Self::TwentyFour => "24",
            Self::Fifty => "50",
            Self::Unlimited => "Unlimited",
        }
    }
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Disaster => "Disaster",
            Self::Fatal => "Fatal problem",
            Self::Serious => "Serious problem",
            Self::Moderate => "Moderate problem",
            Self::Minor => "Minor problem",
            Self::Quirk => "Insignificant quirk",
            Self::MinorBenefit => "Minor benefit",
            Self::ModerateBenefit => "Moderate benefit",
            Self::SignificantBenefit => "Significant benefit",
            Self::Discovery => "Storyguide's discretion",
        }
    }

    /// "Moderate problem (+5 levels): It smokes".
    pub(crate) fn quirk(self, ruling: Option<Ruling>, note: &str) -> String {
        let mut quirk = String::from(self.name());
        if let Some(ruling) = ruling {
            quirk += &format!(" ({})", ruling.name());
        }
        if note.is_empty() { quirk } else { format!("{quirk}: {note}") }
    }
}

impl Ruling {
    pub fn name(self) -> &'static str {
        match self {
            Self::MuchHarder => "+20 levels",
            Self::Wasted => "Wasted season",
            Self::Harder => "+5 levels",
            Self::Doubled => "Double season",
            Self::Easier => "5 levels easier",
            Self::ExtraDie => "Another quality die",
            Self::ExtraPoint => "Another EP",
        }
    }
}

impl Effect {
    /// Its name, or else "Creo Ignem 25 spell".
    pub(crate) fn title(&self, kind: Kind) -> String {
        let noun = match kind {
            Kind::Longevity => return "Longevity potion".into(),
            _ if !self.name.is_empty() => return self.name.clone(),
            Kind::Spell => "spell",
            Kind::Power => "power",
            Kind::Potion => "potion",
        };
        format!("{} {noun}", self.arts_and_level(kind))
    }

    /// "Creo Ignem 25, uses a day: 3".
    pub(crate) fn summary(&self, kind: Kind) -> String {
        if kind == Kind::Longevity {
            return format!("Longevity bonus {}", self.level);
        }
        let mut parts = vec![self.arts_and_level(kind)];
        parts.extend(self.requisite.map(|art| format!("{} requisite", art.name())));
        if kind == Kind::Power {
            parts.push(format!("uses a day: {}", self.uses.name()));
        }
        if !self.options.is_empty() {
            parts.push(self.options.clone());
        }
        parts.join(", ")
    }

    fn arts_and_level(&self, kind: Kind) -> String {
        format!("{} {} {}", self.technique.name(), self.form.name(), self.adjusted_level(kind))
    }

    /// As an item lists it.
    pub(super) fn power_name(&self) -> String {
        format!("{} ({})", self.name, self.summary(Kind::Power))
    }

    pub(super) fn text_name(&self) -> String {
        format!("{}, lab text", self.name)
    }
}

impl Vessel {
    /// "oak wand".
    pub(crate) fn name(&self) -> String {
        let shape = if self.shape.is_empty() { "item" } else { &self.shape };
        format!("{} {shape}", self.material).trim().into()
    }
}

/// Each quirk once, with its repeats counted.
pub(super) fn merged(quirks: &[String]) -> Vec<String> {
    let mut counted: Vec<(&String, usize)> = Vec::new();
    for quirk in quirks {
        match counted.iter_mut().find(|(known, _)| *known == quirk) {
            Some((_, times)) => *times += 1,
            None => counted.push((quirk, 1)),
        }
    }
    let line = |(quirk, times): (&String, usize)| match times {
        1 => quirk.clone(),
        _ => format!("{quirk} × {times}"),
    };
    counted.into_iter().map(line).collect()
}
