//! What a GURPS focus or enchanter can make. It leads to plans of both GURPS systems.

use std::cmp::Reverse;

use crate::base::{Holding, Pick, Stock};
use crate::gurps::catalogue::{self, Entry};
use crate::gurps::focus::{self, Chosen, Enchanting};
use crate::gurps::rapid::{ItemPlan, Wanted};
use crate::gurps::spell::is_cast_with;
use crate::gurps::{Asset, Beast, Enchanter, Focus, FocusRules, NEEDED_SKILL, affinity};

/// An unrelated enchantment is a near miss if it takes at most this percentage of what a focus holds.
const NEAR: i64 = 125;

/// What an item can start from.
#[derive(Clone, Debug, PartialEq)]
pub enum Maker {
    Focus(Chosen),
    Enchanter(Pick, Enchanter),
}

/// One enchantment, at the highest level that a focus holds, or else at the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Idea {
    pub entry: Entry,
    /// `None` if it has only one.
    pub level: Option<i32>,
    /// The total, or a rate if the entry is one.
    pub energy: i32,
    /// To the focus, or listed among the enchanter's spells.
    pub related: bool,
    pub lack: Option<Lack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lack {
    Energy(i64),
    Skill(i32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ideas {
    /// For a focus, those that waste least come first, as they do among `others`.
    pub related: Vec<Idea>,
    pub others: Vec<Idea>,
    /// Related ones first, and then the nearest.
    pub near_misses: Vec<Idea>,
}

impl Maker {
    /// A holding as a maker, or for a creature each of its parts.
    pub fn of_holding(holding: &Holding<Asset>, rules: &FocusRules) -> Vec<Self> {
        match &holding.asset {
            Asset::Enchanter(mage) => vec![Self::Enchanter(Pick::of(holding), mage.clone())],
            Asset::Beast(beast) => Self::parts(&holding.name, beast),
            _ => Chosen::of(holding, rules).map(Self::Focus).into_iter().collect(),
        }
    }

    /// The foci that a plan rates, if it is of that kind.
    pub fn of_plan(plan: &focus::Plan, rules: &FocusRules) -> Vec<Self> {
        match plan {
            focus::Plan::Creature(creature) => Self::parts(&creature.name, &creature.beast),
            focus::Plan::Appraisal(gem) => {
                vec![Self::Focus(Chosen::new(&gem.name, gem.material.as_focus(rules)))]
            }
            _ => Vec::new(),
        }
    }

    /// Those that carry an advantage come first, since they hold the most.
    fn parts(name: &str, beast: &Beast) -> Vec<Self> {
        let mut organs = beast.organs();
        organs.rotate_left(1);
        organs.into_iter().map(|organ| Self::Focus(Chosen::new(name, organ))).collect()
    }

    pub fn ideas(&self, stock: Stock<Asset>) -> Ideas {
        let entries = catalogue::entries(stock);
        let mut all: Vec<_> = match self {
            Self::Focus(chosen) => {
                let suits = chosen.suits();
                entries.iter().filter_map(|entry| in_focus(entry, &chosen.focus, &suits)).collect()
            }
            Self::Enchanter(_, mage) => entries.iter().filter_map(|it| by_mage(it, mage)).collect(),
        };
        if matches!(self, Self::Focus(_)) {
            all.sort_by_key(|idea| Reverse(idea.energy));
        }
        let (fits, mut near_misses): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|idea| idea.lack.is_none());
        near_misses.sort_by_key(|idea| (!idea.related, idea.lack));
        let (related, others) = fits.into_iter().partition(|idea| idea.related);
        Ideas { related, others, near_misses }
    }
}

impl Idea {
    /// With its level, as the catalogue reads it.
    pub fn name(&self) -> String {
        let name = &self.entry.name;
        self.level.map_or_else(|| name.clone(), |level| format!("{name} +{level}"))
    }

    /// The plan that makes it through a focus.
    pub fn through(&self, focus: Chosen, stock: Stock<Asset>) -> Enchanting {
        let mut plan = Enchanting::default();
        plan.name_spell(&self.name(), stock);
        plan.use_focus(focus);
        plan
    }

    /// The plan in which an enchanter makes it.
    pub fn by(&self, enchanter: Pick) -> ItemPlan {
        ItemPlan::of(vec![Wanted::listed_as(&self.entry.name, &self.entry.listing)]).by(enchanter)
    }

    fn new(entry: &Entry, level: i32, related: bool, lack: Option<Lack>) -> Option<Self> {
        let energy = entry.listing.energy(level)?;
        let level = (entry.listing.energies.len() > 1).then_some(level);
        Some(Self { entry: entry.clone(), level, energy, related, lack })
    }
}

/// An entry that goes by weight or amount has no energy until there is an object.
fn in_focus(entry: &Entry, focus: &Focus, suits: &str) -> Option<Idea> {
    let first = entry.listing.energy(1).filter(|_| entry.listing.per.is_level())?;
    let theme = entry.affinities();
    let carried = focus.matches(&format!("{theme}, {}", entry.name));
    let (holds, related) = (focus.holds(carried), carried || affinity::share(suits, &theme));
    match entry.listing.energies.iter().filter(|&&energy| i64::from(energy) <= holds).count() {
        0 if related || i64::from(first) * 100 <= holds * NEAR => {
            Idea::new(entry, 1, related, Some(Lack::Energy(i64::from(first) - holds)))
        }
        levels => Idea::new(entry, levels as i32, related, None),
    }
}

fn by_mage(entry: &Entry, mage: &Enchanter) -> Option<Idea> {
    let listed = mage.spells.iter().any(|spell| is_cast_with(&spell.name, &entry.name));
    let short = NEEDED_SKILL - mage.skill(&entry.name);
    let lack = (short > 0).then_some(Lack::Skill(short));
    let is_idea = listed || (lack.is_none() && mage.knows(&entry.name));
    is_idea.then(|| Idea::new(entry, 1, listed, lack))?
}
