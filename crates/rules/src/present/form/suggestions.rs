//! What a text field offers while it is typed into.

use crate::gurps::Subject;
use crate::gurps::catalogue::{self, Found, Trust};
use crate::present::energy::energy_range;
use crate::present::units::whole;
use crate::systems::Stocks;

/// A longer list is narrowed by typing, and not scrolled.
const MOST_SHOWN: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Suggestions {
    #[default]
    None,
    Names(Vec<String>),
    /// The GURPS catalogue, for this object.
    Enchantments(Subject),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Suggestion {
    /// What choosing it types.
    pub text: String,
    /// Its energy and page. May be blank.
    pub detail: String,
    pub unconfirmed: bool,
}

impl Suggestion {
    /// Whether a text is this one, whatever its case.
    pub fn is_named(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text.trim())
    }
}

impl Suggestions {
    /// Whether what is typed is a search, and seldom a name of the user's own.
    pub fn is_searched(&self) -> bool {
        matches!(self, Self::Enchantments(_))
    }

    /// Those that a text could mean, best first.
    pub fn matching(&self, text: &str, stocks: Stocks) -> Vec<Suggestion> {
        match self {
            Self::None => Vec::new(),
            Self::Names(names) => {
                let typed = text.trim().to_lowercase();
                let fitting = names.iter().filter(|name| name.to_lowercase().contains(&typed));
                fitting
                    .map(|name| Suggestion { text: name.clone(), ..Suggestion::default() })
                    .collect()
            }
            Self::Enchantments(subject) => {
                let found = catalogue::search(text, subject.kind, stocks.of());
                found.iter().take(MOST_SHOWN).map(|found| enchantment(found, *subject)).collect()
            }
        }
    }
}

fn enchantment(found: &Found, subject: Subject) -> Suggestion {
    let mut listing = found.listing.clone();
    if let Some(energies) = found.energies_for(subject, None).filter(|_| listing.per.is_level()) {
        listing.energies = energies;
    }
    let (text, energy) = match found.level.zip(found.energy_on(subject)) {
        Some((level, energy)) => {
            (format!("{} +{level}", found.name), format!("{} energy", whole(energy)))
        }
        None => (found.name.clone(), energy_range(&listing)),
    };
    let own = if found.trust == Trust::Own { "your own" } else { "" };
    let mage_only = if found.mage_only { "mages only" } else { "" };
    let mut parts = vec![&*energy, own, mage_only, &found.page];
    parts.retain(|part| !part.is_empty());
    Suggestion { text, detail: parts.join(" · "), unconfirmed: found.is_unconfirmed() }
}
