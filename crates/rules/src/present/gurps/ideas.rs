//! "What can we make?" in words.

use crate::base::Stock;
use crate::gurps::ideas::{Idea, Ideas, Lack, Maker};
use crate::gurps::{Asset, Listing, NEEDED_SKILL};
use crate::present::energy::energy_range;
use crate::present::gurps::stock::focus::summary;
use crate::present::units::whole;
use crate::systems::Plan;

impl Maker {
    /// What a tap on an idea opens.
    pub fn plan(&self, idea: &Idea, stock: Stock<Asset>) -> Plan {
        match self {
            Self::Focus(focus) => idea.through(focus.clone(), stock).into(),
            Self::Enchanter(pick, _) => idea.by(pick.clone()).into(),
        }
    }

    /// What tells one of a creature's parts from the others.
    pub fn part_name(&self) -> String {
        match self {
            Self::Focus(part) if !part.focus.advantage.is_empty() => {
                format!("{} organ", part.focus.advantage)
            }
            _ => "Any other part".into(),
        }
    }

    /// Those of the related ideas, and of the others that fit.
    pub fn headings(&self) -> (&'static str, &'static str) {
        match self {
            Self::Focus(_) => ("Related", "If the GM agrees"),
            Self::Enchanter(..) => ("Spells known", "At Enchant skill"),
        }
    }

    pub fn introduce(&self, ideas: &Ideas) -> String {
        let fits = !ideas.related.is_empty() || !ideas.others.is_empty();
        let next = if fits { "Tap one to plan it." } else { "Nothing in the catalogue fits." };
        match self {
            Self::Focus(chosen) => match (summary(&chosen.focus), chosen.suits()) {
                (holds, suits) if suits.is_empty() => format!("It holds {holds}. {next}"),
                (holds, suits) => format!("It holds {holds}, and suits {suits}. {next}"),
            },
            Self::Enchanter(..) => {
                format!("Enchanting takes skill {NEEDED_SKILL} in Enchant and in the spell. {next}")
            }
        }
    }
}

impl Idea {
    pub fn cost(&self) -> String {
        energy_range(&Listing { energies: vec![self.energy], ..self.entry.listing })
    }

    /// What it lacks, its page, and whether its energy is unconfirmed.
    pub fn note(&self) -> String {
        let lack = self.lack.map(|lack| match lack {
            Lack::Energy(short) => format!("{} energy short", whole(short)),
            Lack::Skill(short) => format!("Skill is {short} short"),
        });
        let page = Some(self.entry.page.clone()).filter(|page| !page.is_empty());
        let unconfirmed = self.entry.is_unconfirmed().then(|| "unconfirmed".into());
        [lack, page, unconfirmed].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
