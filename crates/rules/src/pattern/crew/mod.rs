//! Who makes a craft roll: one crafter, or a group in its declared order.

mod explain;
mod form;

use super::team::CRAFTERS;
use super::{Attempt, Craft, Crafter, GroupReading, House, Kit, Points, Roll};
use crate::kit::{Choice, Holding, Id, Problems};
use crate::record;

/// Five failures end an attempt, so a sixth crafter would never roll.
pub(super) const MOST_CRAFTERS: usize = 5;
const GROUP_STEP: i32 = 2;

/// One crafter at the bench, with their kit.
#[derive(Clone, Debug, PartialEq)]
pub struct Maker {
    pub link: Option<Id>,
    pub name: String,
    pub modifier: i32,
    pub level: i32,
    /// Has the Enchantment school, and so keeps a potion's scroll.
    pub school: bool,
    pub kit_link: Option<Id>,
    pub kit: Kit,
}

record!(Maker: link, name, modifier, level, school, kit_link, kit);

impl Default for Maker {
    fn default() -> Self {
        Self::new(0, 1)
    }
}

impl Maker {
    /// A crafter with this ability modifier and craft level, and a basic kit.
    pub fn new(modifier: i32, level: i32) -> Self {
        let (name, kit) = (String::new(), Kit::default());
        Self { link: None, name, modifier, level, school: false, kit_link: None, kit }
    }

    /// Half the modifier times the level, halved again in a group, and rounded down once.
    pub fn bonus(&self, in_group: bool) -> i32 {
        (self.modifier * self.level).div_euclid(if in_group { 4 } else { 2 })
    }

    pub(super) fn fill(&mut self, holding: &Holding, craft: Craft, house: &House) {
        let Some(crafter) = holding.get::<Crafter>() else { return };
        self.link = Some(holding.id);
        self.name.clone_from(&holding.name);
        self.level = crafter.levels[craft.index()];
        self.school = crafter.school;
        self.modifier =
            house.ability(craft).map_or(0, |ability| crafter.modifiers[ability.index()]);
    }
}

/// A craft and the people who try it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crew {
    pub craft: Craft,
    pub lead: Maker,
    pub others: Vec<Maker>,
}

record!(Crew: craft, lead, others);

impl Crew {
    pub fn solo(craft: Craft, modifier: i32, level: i32) -> Self {
        Self { craft, lead: Maker::new(modifier, level), others: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.others.len() + 1
    }

    pub(super) fn maker(&self, index: usize) -> &Maker {
        self.others.get(index.wrapping_sub(1)).unwrap_or(&self.lead)
    }

    pub(super) fn name(&self, index: usize) -> String {
        match &*self.maker(index).name {
            "" if self.others.is_empty() => "The crafter".into(),
            "" => format!("Crafter {}", index + 1),
            name => name.into(),
        }
    }

    /// One crafter's roll after so many failures of a group, or alone.
    fn roll(&self, index: usize, failures: Option<usize>, bcr: Points, house: &House) -> Roll {
        let maker = self.maker(index);
        let rise = GROUP_STEP * failures.unwrap_or(0) as i32;
        let (help, harm) = match house.group {
            GroupReading::Helps => (rise, 0),
            GroupReading::Literal => (rise.min(GROUP_STEP), rise),
        };
        Roll {
            who: self.name(index),
            bonus: maker.bonus(failures.is_some()) + help,
            bcr: bcr + Points::whole(harm - maker.kit.lowers),
            fumbles: true,
        }
    }

    /// The rolls against a BCR, before kits, in the declared order.
    pub fn attempt(&self, bcr: Points, house: &House) -> Attempt {
        let group = !self.others.is_empty();
        let mut attempt = Attempt::default();
        for index in 0..self.len() {
            attempt.rolls.push(self.roll(index, group.then_some(index), bcr, house));
        }
        attempt
    }

    /// The order of crafters that fails least often. A tie keeps the declared order.
    pub fn best_order(&self, bcr: Points, house: &House) -> Vec<usize> {
        let crafters = self.len().min(MOST_CRAFTERS);
        let mut failing = [[0; MOST_CRAFTERS]; MOST_CRAFTERS];
        for (position, row) in failing.iter_mut().enumerate().take(crafters) {
            for (index, faces) in row.iter_mut().enumerate().take(crafters) {
                *faces = self.roll(index, Some(position), bcr, house).failing_faces();
            }
        }
        // The best way to fill the first places with each set of crafters, a bit to a crafter.
        let mut best: Vec<(i32, Vec<usize>)> = vec![(1, Vec::new())];
        for set in 1_usize..1 << crafters {
            let mut least = (i32::MAX, Vec::new());
            for last in (0..crafters).rev().filter(|last| set >> last & 1 == 1) {
                let (ways, order) = &best[set ^ 1 << last];
                let ways = ways * failing[order.len()][last];
                if ways < least.0 {
                    least = (ways, order.clone());
                    least.1.push(last);
                }
            }
            best.push(least);
        }
        best.pop().unwrap_or_default().1
    }

    pub fn reordered(&self, order: &[usize]) -> Self {
        let mut crew = self.clone();
        for (place, &index) in order.iter().enumerate() {
            *crew.others.get_mut(place.wrapping_sub(1)).unwrap_or(&mut crew.lead) =
                self.maker(index).clone();
        }
        crew
    }

    /// The mean gold that one attempt takes out of the kits.
    pub(super) fn wear(&self, attempt: &Attempt) -> f64 {
        (0..self.len()).map(|index| attempt.reaches(index) * self.maker(index).kit.wear()).sum()
    }

    /// The mean gold for one success, where each attempt uses up `stake` gold.
    pub(super) fn expected_gold(&self, attempt: &Attempt, stake: f64) -> f64 {
        (stake + self.wear(attempt)) / attempt.chance()
    }

    /// Anyone, or any kit, that is picked twice.
    pub(super) fn problems(&self) -> Problems {
        let mut problems = CRAFTERS.doubled(self.len(), &|index| self.maker(index).link);
        let rule = [form::KIT, "Each crafter uses their own kit. Pick another."];
        CRAFTERS.refuse_twice(self.len(), &|index| self.maker(index).kit_link, rule, &mut problems);
        problems
    }
}
