//! Someone on the roster, who may craft, enchant or both.

use std::ops::RangeInclusive;

use crate::House;
use crate::kit::units::{signed, whole};
use crate::kit::{Action, Card, Choice, Form, Held, Holding, Inputs, choice};
use crate::pattern::{Caster, Crafting, Enchanting};
use crate::record;

choice! {
    #[derive(Default)]
    pub enum Craft {
        Tailoring = "Tailoring",
        #[default]
        Smithing = "Smithing",
        Jewelry = "Jewelry",
        Alchemy = "Alchemy",
        Fletching = "Fletching",
    }
}

choice! {
    #[derive(Default)]
    pub enum Ability {
        #[default]
        Strength = "Strength",
        Dexterity = "Dexterity",
        Constitution = "Constitution",
        Intelligence = "Intelligence",
        Wisdom = "Wisdom",
        Charisma = "Charisma",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crafter {
    /// In the order of [`Ability`].
    pub modifiers: [i32; 6],
    /// In the order of [`Craft`].
    pub levels: [i32; 5],
    /// In the order of [`Craft`].
    pub successes: [i32; 5],
    /// A Mage, Cleric or Druid with the Enchantment school.
    pub school: bool,
    pub level: i32,
    /// Casts by Wisdom, not Intelligence.
    pub wise: bool,
    pub focus: i32,
}

record!(Crafter: modifiers, levels, successes, school, level, wise, focus);

impl Default for Crafter {
    fn default() -> Self {
        let (modifiers, levels, successes) = ([0; 6], [1; 5], [0; 5]);
        Self { modifiers, levels, successes, school: false, level: 1, wise: false, focus: 0 }
    }
}

impl Crafter {
    pub(in crate::pattern) const MODIFIERS: RangeInclusive<i32> = -50..=100;
    pub(in crate::pattern) const CRAFT_LEVELS: RangeInclusive<i32> = 0..=100;
    pub(in crate::pattern) const LEVELS: RangeInclusive<i32> = 1..=200;
    pub(in crate::pattern) const MOST_SUCCESSES: i32 = 1_000_000;

    pub fn casting_modifier(&self) -> i32 {
        self.modifiers[if self.wise { Ability::Wisdom } else { Ability::Intelligence }.index()]
    }
}

impl Inputs for Crafter {
    fn inputs(&mut self, form: &mut Form) {
        form.section("Ability modifiers", &mut |form| {
            for (ability, modifier) in Ability::LABELS.iter().zip(&mut self.modifiers) {
                form.whole(ability, modifier, Self::MODIFIERS);
            }
        });
        form.section("Craft levels", &mut |form| {
            for (craft, level) in Craft::LABELS.iter().zip(&mut self.levels) {
                form.whole(&format!("{craft} level"), level, Self::CRAFT_LEVELS);
            }
        });
        form.section("Enchanting", &mut |form| {
            Caster::school_field(form, &mut self.school);
            form.whole("Enchanter level", &mut self.level, Self::LEVELS);
            form.whole("Caster Focus", &mut self.focus, Self::MODIFIERS);
            let mut wise = usize::from(self.wise);
            form.select("Casts by", &mut wise, &["Intelligence", "Wisdom"]);
            self.wise = wise == 1;
        });
        form.fold("Successes so far", &mut |form| {
            for (craft, successes) in Craft::LABELS.iter().zip(&mut self.successes) {
                form.whole(&format!("{craft} successes"), successes, 0..=Self::MOST_SUCCESSES);
            }
        });
    }
}

impl Held for Crafter {
    fn card(&self, holding: &Holding, house: &House) -> Card {
        let mut card = Card::default();
        let mut crafting = Crafting::default();
        let mut levels = Vec::new();
        for &craft in Craft::ALL {
            let (level, successes) = (self.levels[craft.index()], self.successes[craft.index()]);
            levels.push(format!("{craft} {level}"));
            if level > self.levels[crafting.crew.craft.index()] {
                crafting.crew.craft = craft;
            }
            if successes > 0 {
                let mut fact = format!("{craft} successes: {}", whole(successes));
                if let Some(earned) = house.pattern.level_earned(successes).filter(|&it| it > level)
                {
                    fact += &format!(", enough for level {earned}. Edit the crafter to raise it.");
                }
                card.facts.push(fact);
            }
        }
        card.facts.insert(0, levels.join(", "));
        crafting.crew.lead.fill(holding, crafting.crew.craft, &house.pattern);
        card.actions.push(Action::open("Craft", crafting));
        if self.school {
            let lead = Caster::of(holding);
            let (cap, bonus) = (lead.cap(), signed(lead.modifier + lead.focus));
            card.facts.push(format!("Enchants up to +{cap}, rolling d30 {bonus}"));
            card.actions
                .push(Action::open("Enchant", Enchanting { lead, ..Enchanting::default() }));
        }
        card
    }
}
