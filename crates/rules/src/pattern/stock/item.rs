//! A finished item, with its gems and enchantments.

use super::{Craft, Enchantment, Gem, Nature, Pattern, Piece};
use crate::House;
use crate::kit::form::ListChange;
use crate::kit::{Action, Card, Form, Held, Holding, Inputs};
use crate::pattern::{GemTask, Points, Setting, Subject};
use crate::record;

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub craft: Craft,
    /// The pattern and materials, without gems.
    pub bcr: Points,
    /// The materials, without gems.
    pub brm: Points,
    pub limit: Option<i32>,
    pub gems: Vec<Piece>,
    pub enchantments: Vec<Enchantment>,
}

record!(Item: craft, bcr, brm, limit, gems, enchantments);

impl Default for Item {
    fn default() -> Self {
        Self {
            craft: Craft::default(),
            bcr: Points::whole(Pattern::PLAIN_BCR),
            brm: Points::ZERO,
            limit: None,
            gems: Vec::new(),
            enchantments: Vec::new(),
        }
    }
}

impl Item {
    /// The most gems that the rules allow.
    pub const GEMS: i32 = 3;
    /// The most gems that a waiver allows.
    pub(in crate::pattern) const MOST_GEMS: i32 = 9;
    /// Above any sum of parts and gems.
    pub(in crate::pattern) const MOST_POINTS: i32 = 1_000_000;

    pub(in crate::pattern) fn set(&mut self, gem: &Piece) {
        self.gems.push(Piece { link: None, ..gem.clone() });
    }

    pub fn gem_brm(&self) -> Points {
        self.gems.iter().fold(Points::ZERO, |sum, gem| sum + gem.stuff.brm)
    }
}

impl Inputs for Item {
    fn inputs(&mut self, form: &mut Form) {
        let range = -Self::MOST_POINTS..=Self::MOST_POINTS;
        form.choice("Craft", &mut self.craft);
        self.bcr.field(form, "BCR", range.clone()).hint("Its pattern and materials, without gems.");
        self.brm.field(form, "BRM", range).hint("Its materials, without gems.");
        Enchantment::limit_field(form, &mut self.limit);
        let change =
            form.list("Gem", &mut self.gems, Self::MOST_GEMS as usize, &mut |form, gem| {
                gem.typed_inputs(form, Gem::NATURES, false);
            });
        if let (Some(ListChange::Added), Some(gem)) = (change, self.gems.last_mut()) {
            gem.stuff.nature = Nature::Gem;
        }
        Enchantment::list(form, &mut self.enchantments, Enchantment::MOST);
    }
}

impl Held for Item {
    fn card(&self, holding: &Holding, _: &House) -> Card {
        let (bcr, brm) = (self.bcr + self.gem_brm(), self.brm + self.gem_brm());
        let mut card = Card::default();
        card.facts.push(format!("{}, BCR {bcr}, BRM {}", self.craft, brm.signed()));
        for gem in &self.gems {
            card.facts.push(format!("Holds {}: {}", gem.title(), gem.stuff.summary()));
        }
        for enchantment in &self.enchantments {
            card.facts.push(format!("Enchanted: {enchantment}"));
        }
        let mut offer = |label, task| {
            let mut setting = Setting { task, ..Setting::default() };
            setting.fill(holding);
            card.actions.push(Action::open(label, setting));
        };
        if (self.gems.len() as i32) < Self::GEMS {
            offer("Set a gem", GemTask::Set);
        }
        if !self.gems.is_empty() {
            offer("Remove a gem", GemTask::Remove);
        }
        Subject::extend_card(holding, &mut card);
        card
    }
}
