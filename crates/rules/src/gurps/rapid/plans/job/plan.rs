//! A job's inputs, and the order that they make.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Key, Money, Pick, Picks, Stock, is_zero};
use crate::gurps::rapid::crew::{Crew, CrewFields, Mage};
use crate::gurps::rapid::fault::{Fault, Goal, NextLevel};
use crate::gurps::rapid::fields::{ENERGY, HURRY, ITEM, MATERIALS, SPELL, SPELL_ENERGY};
use crate::gurps::rapid::method::Interval;
use crate::gurps::rapid::object::{Object, read_material};
use crate::gurps::rapid::order::{Earlier, Order, Task};
use crate::gurps::rapid::pace::Pace;
use crate::gurps::{Asset, House, catalogue};

/// One enchantment, by one crew at one interval.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    /// May be blank.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub spell: String,
    /// The enchantment's total, with what the item `has`.
    pub energy: i32,
    /// The energy that the item has in this spell already, which makes the job an upgrade.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub has: Option<i32>,
    pub object: Object,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub materials: Money,
    /// A piece of material in stock, which gives the price of the materials.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<Pick>,
    pub interval: Interval,
    pub crew: Crew,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub flawed_sell: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub waived: bool,
    /// The energy is the user's own, and no spell's name replaces it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub keeps_energy: bool,
    /// The same for the materials.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub keeps_materials: bool,
}

impl Default for Job {
    fn default() -> Self {
        Self {
            spell: String::new(),
            energy: Self::USUAL_ENERGY,
            has: None,
            object: Object::default(),
            materials: Money::ZERO,
            piece: None,
            interval: Interval::Weekly,
            crew: Crew::default(),
            flawed_sell: true,
            waived: false,
            keeps_energy: false,
            keeps_materials: false,
        }
    }
}

impl Job {
    const USUAL_ENERGY: i32 = 100;

    /// A job for someone on the roster.
    pub fn by(enchanter: Pick) -> Self {
        let master = Mage { enchanter: Some(enchanter), ..Mage::default() };
        Self { crew: Crew::alone(master), ..Self::default() }
    }

    /// Names the spell. The energy and the materials follow the catalogue, unless they are the
    /// user's own.
    pub fn set_spell(&mut self, spell: &str, stock: Stock<Asset>) {
        let (energy, materials) = self.listed(&self.spell, stock);
        self.keeps_energy |= self.energy != energy;
        self.keeps_materials |= self.materials != materials;
        let (energy, materials) = self.listed(spell, stock);
        if !self.keeps_energy {
            self.energy = energy;
        }
        if !self.keeps_materials {
            self.materials = materials;
        }
        self.spell = spell.into();
    }

    /// The energy and the materials that a name fills in.
    fn listed(&self, spell: &str, stock: Stock<Asset>) -> (i32, Money) {
        let found = catalogue::find(spell, stock);
        let energy = found.as_ref().and_then(|found| found.energy_on(self.object.subject()));
        let materials = found.map_or(Money::ZERO, |found| found.listing.materials);
        (energy.unwrap_or(Self::USUAL_ENERGY), materials)
    }

    /// The spell as our catalogue has it, with the level that its name or its energy gives.
    pub fn goal(&self) -> Goal {
        let Some(found) = catalogue::find(&self.spell, Stock::default()) else {
            return Goal { spell: self.spell.clone(), level: None };
        };
        let energies = &found.energies_for(self.object.subject(), None).unwrap_or_default();
        let by_energy = (1..).zip(energies).find(|(_, energy)| **energy == self.energy);
        let by_energy = by_energy.filter(|_| energies.len() > 1).map(|(level, _)| level);
        Goal { spell: found.name.clone(), level: found.level.or(by_energy) }
    }

    pub(in crate::gurps::rapid) fn read_things(&mut self, house: &House, picks: &mut Picks<Asset>) {
        if let Some(item) = self.object.read(house, picks) {
            let old = item.enchantment(&self.spell).filter(|_| !self.spell.is_empty());
            self.has = old.map(|old| old.energy);
        }
        self.materials = read_material(&mut self.piece, picks).unwrap_or(self.materials);
    }

    pub(in crate::gurps::rapid) fn read_people(&mut self, picks: &mut Picks<Asset>) {
        self.crew.read(&[&self.spell], picks);
    }

    pub(in crate::gurps::rapid) fn order(&self, house: &House) -> Order {
        let mut order = Order::new(&self.object, self.flawed_sell);
        let crew = self.crew.casting(&self.spell);
        let fields = CrewFields { scope: Some(Key::default()), hurry: Some(HURRY.into()) };
        order.note(crew.check_rules(&house.rapid, self.waived, &fields));

        let mut had = self.has.unwrap_or(0);
        if had >= self.energy {
            let marked = [SPELL.into(), ENERGY.into(), SPELL_ENERGY.into()];
            let item = self.object.item.as_ref().map(|_| ITEM.into());
            order.broken.add(marked.into_iter().chain(item), self.already_enchanted(had));
            had = 0;
        } else if had > 0 {
            order.earlier.push(Earlier { spell: self.spell.clone(), energy: had });
            order.object.energy = order.object.energy.max(had);
        }
        let pace = Pace::rapid(&crew, self.interval, &house.rapid);
        let goal = Goal { spell: self.spell.clone(), level: None };
        let mut task = Task::new(goal, had, self.energy - had, crew, pace);
        task.add_materials(self.materials, self.piece.as_ref());
        order.tasks.push(task);
        order
    }

    fn already_enchanted(&self, energy: i32) -> Fault {
        let energies = catalogue::find(&self.spell, Stock::default())
            .and_then(|it| it.energies_for(self.object.subject(), None));
        let mut levels = (1..).zip(energies.unwrap_or_default());
        let next = levels.find(|(_, total)| *total > energy);
        let next = next.map(|(level, energy)| NextLevel { level, energy });
        Fault::AlreadyEnchanted { spell: self.goal().spell, energy, next }
    }
}

impl Bounded for Job {
    fn check(&self, check: &mut Check) {
        check.text(SPELL, &self.spell);
        check.whole(ENERGY, self.energy);
        check.whole(SPELL_ENERGY, self.has);
        check.money(MATERIALS, self.materials);
        self.object.check(check);
        self.crew.check(check);
    }
}
