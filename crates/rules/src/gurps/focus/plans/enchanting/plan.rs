//! The inputs, and what choosing one of them fills in.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Bounded, Check, Money, Pick, Picks, Stock};
use crate::gurps::catalogue;
use crate::gurps::fields::{OBJECT_PRICE, SKILL};
use crate::gurps::focus::fields::{ENCHANTER, ENERGY, ITEM, PACE, SPELL, THEME};
use crate::gurps::focus::plans::chosen::{Chosen, follow};
use crate::gurps::house::FocusRules;
use crate::gurps::outcome::NEEDED_SKILL;
use crate::gurps::stock::{Asset, Enchanter, Focus};

/// One enchantment, cast by one enchanter through one focus.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enchanting {
    pub spell: String,
    pub energy: i32,
    /// An energy that someone typed is never replaced by the catalogue's.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub energy_typed: bool,
    /// Energy a day.
    pub pace: i32,
    pub source: Source,
    /// The focus, when it is owned.
    pub owned: Chosen,
    /// The spell's affinities: tags with commas between.
    pub theme: String,
    /// Whether the GM agrees that the focus goes with the spell.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub suitable: bool,
    /// Whether the spell is related to the focus's advantage.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub related: bool,
    /// Of the object. One that is in stock is not bought again.
    pub price: Money,
    /// An item in stock to add the enchantment to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<Pick>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub enchanter: Option<Pick>,
    pub skill: i32,
    /// Whether the roster says that the enchanter does not know the spell.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spell_unknown: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub waived: bool,
}

/// Where the focus comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Source {
    Material,
    Owned,
    /// A bought beast part.
    Part,
}

impl Default for Enchanting {
    fn default() -> Self {
        Self {
            spell: String::new(),
            energy: 100,
            energy_typed: false,
            pace: FocusRules::default().pace,
            source: Source::Material,
            owned: Chosen::default(),
            theme: String::new(),
            suitable: true,
            related: false,
            price: Money::ZERO,
            item: None,
            enchanter: None,
            skill: NEEDED_SKILL,
            spell_unknown: false,
            waived: false,
        }
    }
}

impl Enchanting {
    /// An enchantment that takes all of an owned focus.
    pub fn filling(owned: Chosen) -> Self {
        let energy = owned.focus.holds(true).clamp(1, ENERGY.bounds.max.into()) as i32;
        let related = owned.focus.bonus > 0;
        Self { energy, related, source: Source::Owned, owned, ..Self::default() }
    }

    /// The focus, if it is owned. A bought one is chosen to suit and to fit.
    pub fn owned(&self) -> Option<&Chosen> {
        (self.source == Source::Owned).then_some(&self.owned)
    }

    /// Names the spell, and takes what is known of it. A typed energy or affinity stays.
    pub fn name_spell(&mut self, spell: &str, stock: Stock<Asset>) {
        let [old, new] = [&*self.spell, spell].map(|name| catalogue::affinities(name, stock));
        follow(&mut self.theme, old, new);
        self.spell = spell.into();
        self.related = self.seems_related(&self.owned.focus);
        if !self.energy_typed {
            self.use_listed_energy(stock);
        }
    }

    /// Takes the catalogue's energy for the spell, if it has one.
    pub fn use_listed_energy(&mut self, stock: Stock<Asset>) {
        if let Some(energy) = catalogue::find(&self.spell, stock).and_then(|it| it.energy()) {
            (self.energy, self.energy_typed) = (energy, false);
        }
    }

    /// Takes an owned focus, and starts the GM's two ticks as its affinities suggest.
    pub fn use_focus(&mut self, owned: Chosen) {
        (self.related, self.suitable) = (self.seems_related(&owned.focus), true);
        (self.source, self.owned) = (Source::Owned, owned);
    }

    /// Whether a focus's tags name the spell or one of its affinities.
    pub(super) fn seems_related(&self, focus: &Focus) -> bool {
        focus.matches(&self.theme) || focus.matches(&self.spell)
    }

    /// Whether both sides have affinities, and share none.
    pub(super) fn doubts(&self, focus: &Focus) -> bool {
        !self.theme.is_empty() && !focus.affinities.is_empty() && !self.seems_related(focus)
    }

    pub(super) fn read_picks(&mut self, rules: &FocusRules, picks: &mut Picks<Asset>) {
        if self.source != Source::Owned {
            self.owned.pick = None;
        }
        self.owned.read(rules, picks);
        if picks.holding(ITEM, &mut self.item).is_some() {
            self.price = Money::ZERO;
        }
        self.read_enchanter(picks);
    }

    pub(crate) fn read_enchanter(&mut self, picks: &mut Picks<Asset>) {
        self.spell_unknown = false;
        if let Some((_, enchanter)) = picks.get::<Enchanter>(ENCHANTER, &mut self.enchanter) {
            self.skill = enchanter.skill(&self.spell);
            self.spell_unknown = !enchanter.knows(&self.spell);
        }
    }
}

impl Bounded for Enchanting {
    fn check(&self, check: &mut Check) {
        check.text(SPELL, &self.spell);
        check.whole(ENERGY, self.energy);
        check.whole(PACE, self.pace);
        self.owned.check(check);
        check.text(THEME, &self.theme);
        check.money(OBJECT_PRICE, self.price);
        check.whole(SKILL, self.skill);
    }
}
