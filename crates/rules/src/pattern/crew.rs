//! Who makes a craft roll: one crafter, or a group in its declared order.

use std::cmp::Reverse;
use std::iter::once;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Roll, Who};
use super::craft::Craft;
use super::fields::{CRAFT_LEVEL, CRAFTERS, FROM_ROSTER, KIT, MODIFIER, PERSON_NAME};
use super::house::{GroupReading, House};
use super::points::Points;
use super::stock::asset::Asset;
use super::stock::crafter::Crafter;
use super::stock::kit::{Kit, KitTerms};
use crate::base::{Bounded, Check, Holding, Id, Pick, Picks, Stock, is_zero};

/// What each failure in a group adds.
const GROUP_STEP: i32 = 2;

/// One crafter at the bench, with their kit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Maker {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<Pick>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub modifier: i32,
    pub level: i32,
    /// Has the Enchantment school, and so keeps a potion's scroll.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub school: bool,
    /// Someone from the roster takes up a kit from stock unasked, if one suits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit_pick: Option<Pick>,
    pub kit: KitTerms,
}

impl Default for Maker {
    fn default() -> Self {
        Self::new(0, 1)
    }
}

impl Maker {
    /// A crafter with this ability modifier and craft level, and a basic kit.
    pub fn new(modifier: i32, level: i32) -> Self {
        let (name, kit) = (String::new(), KitTerms::default());
        Self { pick: None, name, modifier, level, school: false, kit_pick: None, kit }
    }

    /// Half the modifier times the level, halved again in a group, before it is rounded down.
    pub(super) fn exact_bonus(&self, in_group: bool) -> f64 {
        f64::from(self.modifier) * f64::from(self.level) / if in_group { 4.0 } else { 2.0 }
    }

    pub(super) fn bonus(&self, in_group: bool) -> i32 {
        self.exact_bonus(in_group).floor() as i32
    }

    /// Has someone else from the roster take this place, without the last one's kit.
    pub fn choose(&mut self, crafter: Option<Pick>) {
        if crafter.is_some() {
            self.modifier = 0;
            self.put_down_kit();
        }
        self.pick = crafter;
    }

    pub fn can_use(&self, kit: &Holding<Asset>, craft: Craft) -> bool {
        kit.get().is_some_and(|kit: &Kit| kit.suits(craft, Pick::id(&self.pick)))
    }

    /// The kits that they could use, the best first: their own, and then by what each takes off.
    pub(super) fn kits<'a>(
        &self,
        craft: Craft,
        taken: &[Id],
        stock: Stock<'a, Asset>,
    ) -> Vec<&'a Holding<Asset>> {
        let mut kits: Vec<_> = stock.all::<Kit>().collect();
        kits.retain(|(holding, _)| self.can_use(holding, craft) && !taken.contains(&holding.id));
        let is_anothers = |kit: &Kit| Pick::id(&kit.owner) != Pick::id(&self.pick);
        kits.sort_by_key(|(_, kit)| (is_anothers(kit), Reverse(kit.terms.lowers)));
        kits.into_iter().map(|(holding, _)| holding).collect()
    }

    fn put_down_kit(&mut self) {
        if self.kit_pick.take().is_some() {
            self.kit = KitTerms::default();
        }
    }

    /// `taken` are the kits that the crew holds.
    fn read(&mut self, craft: Craft, house: &House, taken: &mut Vec<Id>, picks: &mut Picks<Asset>) {
        if let Some((holding, crafter)) = picks.get::<Crafter>(FROM_ROSTER, &mut self.pick) {
            self.name.clone_from(&holding.name);
            (self.level, self.school) = (crafter.levels[craft], crafter.school);
            if let Some(ability) = house.ability(craft) {
                self.modifier = crafter.modifiers[ability];
            }
        }
        let stock = picks.stock();
        if stock.holding(Pick::id(&self.kit_pick)).is_some_and(|kit| !self.can_use(kit, craft)) {
            self.put_down_kit();
        }
        if self.pick.is_some() && self.kit_pick.is_none() {
            self.kit_pick = self.kits(craft, taken, stock).first().map(|kit| Pick::of(kit));
            taken.extend(Pick::id(&self.kit_pick));
        }
        if let Some((_, kit)) = picks.get::<Kit>(KIT, &mut self.kit_pick) {
            self.kit = kit.terms;
        }
    }
}

impl Bounded for Maker {
    fn check(&self, check: &mut Check) {
        check.text(PERSON_NAME, &self.name);
        check.whole(MODIFIER, self.modifier);
        check.whole(CRAFT_LEVEL, self.level);
        self.kit.check(check);
    }
}

/// A craft and the people who try it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crew {
    pub craft: Craft,
    pub lead: Maker,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<Maker>,
}

impl Crew {
    pub fn solo(craft: Craft, modifier: i32, level: i32) -> Self {
        Self { craft, lead: Maker::new(modifier, level), others: Vec::new() }
    }

    pub fn is_group(&self) -> bool {
        !self.others.is_empty()
    }

    pub fn size(&self) -> usize {
        self.others.len() + 1
    }

    /// In their order.
    pub fn makers(&self) -> impl Iterator<Item = &Maker> {
        once(&self.lead).chain(&self.others)
    }

    pub(super) fn makers_mut(&mut self) -> impl Iterator<Item = &mut Maker> {
        once(&mut self.lead).chain(&mut self.others)
    }

    pub(super) fn maker(&self, index: usize) -> &Maker {
        self.makers().nth(index).unwrap_or(&self.lead)
    }

    /// Whoever has this place, counted from 0.
    pub fn who(&self, index: usize) -> Who {
        let maker = self.maker(index);
        let nameless = if self.is_group() { Who::Crafter(index + 1) } else { Who::TheCrafter };
        Who::known(&maker.pick, &maker.name).unwrap_or(nameless)
    }

    /// Changes the craft. A modifier that the roster gave for the last one does not carry over.
    pub fn choose_craft(&mut self, craft: Craft) {
        if std::mem::replace(&mut self.craft, craft) != craft {
            self.makers_mut().filter(|it| it.pick.is_some()).for_each(|maker| maker.modifier = 0);
        }
    }

    /// The kits from stock that they hold.
    pub(super) fn kit_ids(&self) -> Vec<Id> {
        self.makers().filter_map(|maker| Pick::id(&maker.kit_pick)).collect()
    }

    pub(super) fn read(&mut self, house: &House, picks: &mut Picks<Asset>) {
        let (craft, mut taken) = (self.craft, self.kit_ids());
        self.lead.read(craft, house, &mut taken, picks);
        picks.rows(CRAFTERS, &mut self.others, |picks, maker| {
            maker.read(craft, house, &mut taken, picks);
        });
    }

    /// One crafter's roll after so many failures of a group, or alone.
    pub(super) fn roll(
        &self,
        index: usize,
        failures: Option<usize>,
        bcr: Points,
        house: &House,
    ) -> Roll {
        let maker = self.maker(index);
        let rise = GROUP_STEP * failures.unwrap_or(0) as i32;
        let (help, harm) = match house.group {
            GroupReading::Helps => (rise, 0),
            GroupReading::Literal => (rise.min(GROUP_STEP), rise),
        };
        Roll {
            who: self.who(index),
            helpers: Vec::new(),
            bonus: maker.bonus(failures.is_some()) + help,
            bcr: bcr + Points::whole(harm - maker.kit.lowers),
            fumbles: true,
        }
    }

    /// The rolls against a BCR, which is given before kits, in the declared order.
    pub(super) fn attempt(&self, bcr: Points, house: &House) -> Attempt {
        let roll = |index| self.roll(index, self.is_group().then_some(index), bcr, house);
        Attempt { rolls: (0..self.size()).map(roll).collect() }
    }
}

impl Bounded for Crew {
    fn check(&self, check: &mut Check) {
        self.lead.check(check);
        check.list(CRAFTERS, &self.others);
    }
}
