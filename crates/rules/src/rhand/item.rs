//! A finished item: its daily uses, a Sentry's names, a shield's level, a device's maker.

use super::enchanter::{Context, HIGHEST_MGSL};
use super::{Ability, Enchanter, Enchantment, Mage, Subject};
use crate::House;
use crate::kit::units::count;
use crate::kit::{Card, Form, Held, Holding, Id, Inputs, Prompt, Stock, Stop, Turn, choice};
use crate::record;

/// The beings that a Sentry can remember.
pub(super) const MOST_NAMES: usize = 20;
const NEW_NAME: &str = "Being to remember";
const OLD_NAME: &str = "Being to forget";

choice! {
    enum Deed { Use = "Use it", NewDay = "New day", Remember = "Remember", Forget = "Forget" }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub enchantment: Enchantment,
    pub maker: Option<Id>,
    pub maker_name: String,
    /// The maker's MGSL when it was finished, which a shield keeps.
    pub level: i32,
    /// Uses spent today.
    pub used: i32,
    /// The beings that a Sentry knows.
    pub names: Vec<String>,
    /// Whether a newer device has taken this one's place.
    pub retired: bool,
}

record!(Item: enchantment, maker, maker_name, level, used, names, retired);

impl Item {
    /// A mage's working devices in a subject, which a new one retires.
    pub(super) fn devices(
        holdings: &[Holding],
        maker: Option<Id>,
        subject: Subject,
    ) -> Vec<&Holding> {
        let rival = |item: &Self| {
            let same_maker = maker.is_some() && item.maker == maker;
            same_maker && !item.retired && item.enchantment.augments() == Some(subject)
        };
        holdings.iter().filter(|holding| holding.get().is_some_and(rival)).collect()
    }

    pub(super) fn retirement(old: &Holding) -> String {
        format!("A mage has one device a subject, so finishing this retires {}.", old.name)
    }

    /// `None` unless it is a spellform with daily uses.
    pub fn uses_left(&self) -> Option<i32> {
        Some((self.daily_uses()? - self.used).max(0))
    }

    fn daily_uses(&self) -> Option<i32> {
        match &self.enchantment {
            Enchantment::Spellform(it) => it.daily_uses(),
            _ => None,
        }
    }

    fn is(&self, test: fn(Ability) -> bool) -> bool {
        matches!(&self.enchantment, Enchantment::Special(it) if test(it.ability))
    }

    /// What follows its title on its card.
    fn state(&self) -> String {
        if let Some(left) = self.uses_left() {
            format!(", {} left today", count(left, "use"))
        } else if self.is(Ability::is_sentry) {
            format!(", knows {} of {MOST_NAMES}", self.names.len())
        } else if self.is(Ability::is_shielding) {
            format!(", level {}", self.level)
        } else if self.retired && self.enchantment.augments().is_some() {
            ", retired".into()
        } else {
            String::new()
        }
    }

    fn remember(&mut self, name: &str) -> Result<(), Stop> {
        if self.names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            return Err(Stop::Refused(format!("The Sentry already knows {name}.")));
        }
        self.names.push(name.into());
        Ok(())
    }
}

impl Inputs for Item {
    fn inputs(&mut self, form: &mut Form) {
        self.enchantment.inputs(form, Context::default());
        if let Some(maker) = form.pick("Maker", &mut self.maker, &Holding::is::<Mage>) {
            self.maker_name.clone_from(&maker.name);
            self.level = maker.get::<Mage>().map_or(self.level, |mage| mage.mgsl);
        }
        form.name("Maker's name", &mut self.maker_name);
        if self.daily_uses().is_some() {
            form.whole("Uses spent today", &mut self.used, 0..=3);
        } else if self.is(Ability::is_sentry) {
            form.list("Known being", &mut self.names, MOST_NAMES, &mut |form, name| {
                form.name("", name);
                form.require("", name);
            });
        } else if self.is(Ability::is_shielding) {
            form.whole("Shield level", &mut self.level, 0..=HIGHEST_MGSL)
                .hint("The maker's MGSL when it was finished.");
        } else if self.enchantment.augments().is_some() {
            form.tick("Retired", &mut self.retired);
        }
    }
}

impl Held for Item {
    fn card(&self, _: &Holding, _: &House) -> Card {
        let mut card = Card::default();
        card.facts.push(self.enchantment.title() + &self.state());
        card.facts.push(self.enchantment.effect(self.level, &self.maker_name));
        if self.is(Ability::is_sentry) && !self.names.is_empty() {
            card.facts.push(format!("It knows {}.", self.names.join(", ")));
        }
        if self.enchantment.augments().is_some() {
            if self.retired {
                card.facts[1] = "A newer device has taken its place, so it does nothing.".into();
            } else {
                let enchanter = Enchanter::new(self.level.clamp(1, HIGHEST_MGSL), false);
                card.actions.push(self.enchantment.clone().open("Spell costs", &enchanter));
            }
        }
        card
    }

    fn prompts(&self, _: &Holding, _: Stock) -> Vec<Prompt> {
        let mut prompts = Vec::new();
        if let Some(left) = self.uses_left() {
            let mut prompt = Prompt::new("Daily uses", "A new day restores every item's uses.");
            if left > 0 {
                prompt.offer(Deed::Use);
            }
            prompt.offer(Deed::NewDay);
            prompts.push(prompt);
        } else if self.is(Ability::is_sentry) {
            let full = self.names.len() >= MOST_NAMES;
            if !full {
                let mut prompt = Prompt::new("Introduce someone", "");
                prompt.ask_name(NEW_NAME, "", "");
                prompt.offer(Deed::Remember);
                prompts.push(prompt);
            }
            if !self.names.is_empty() {
                let text = if full { "Its memory is full. Forget one to make room." } else { "" };
                let mut prompt = Prompt::new("Forget someone", text);
                prompt.folded = !full;
                prompt.ask_select(OLD_NAME, "", self.names.clone());
                prompt.offer(Deed::Forget);
                prompts.push(prompt);
            }
        }
        prompts
    }

    fn apply(&self, holding: &Holding, turn: &mut Turn) -> Result<(), Stop> {
        let (deed, name, index) = (turn.chosen(), turn.text(NEW_NAME), turn.whole(OLD_NAME));
        for other in turn.stock.holdings {
            let concerned = match deed {
                Some(Deed::NewDay) => other.get::<Self>().is_some_and(|other| other.used != 0),
                _ => other.id == holding.id,
            };
            if concerned && let Some(item) = turn.asset::<Self>(Some(other.id)) {
                match deed {
                    Some(Deed::Use) => item.used += 1,
                    Some(Deed::Remember) => item.remember(&name)?,
                    Some(Deed::Forget) => drop(item.names.remove(index as usize)),
                    Some(Deed::NewDay) | None => item.used = 0,
                }
            }
        }
        Ok(())
    }
}
