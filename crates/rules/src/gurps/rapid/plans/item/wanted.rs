//! One enchantment that an item is to have.

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Money, Pick, Picks, Stock, div_up};
use crate::gurps::catalogue::{self, Entry, Reckoning};
use crate::gurps::focus::Chosen;
use crate::gurps::rapid::fault::Goal;
use crate::gurps::rapid::fields::{
    AMOUNT, ENERGIES, ENERGY, HAS_LEVEL, LEVEL, MATERIALS, MOST_ENERGY, SPELL, SPELL_ENERGY,
};
use crate::gurps::rapid::object::{Object, read_material};
use crate::gurps::spell::split_level;
use crate::gurps::{Asset, Focus, House, Item, Listing, Per, Subject};

/// An enchantment and the level to reach. It stores only what differs from our catalogue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wanted {
    pub name: String,
    pub level: i32,
    /// The level that the item has already. An item in stock gives it.
    pub has: i32,
    /// The pounds held, points or dollars, in hundredths, where energy goes by those. `None` is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub amount: Option<i64>,
    /// The energy of a smaller amount, which an item in stock has already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begun: Option<i32>,
    /// What its energies are for, if it has nothing to do with our entry of the same name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own: Option<Per>,
    /// The total for each level, or the rate, as a catalogue would list it. Ours stands in for `None`, and past the end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub energies: Vec<Option<i32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub materials: Option<Money>,
    /// A piece of material in stock, which gives the price of the materials.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<Pick>,
    /// An owned focus to cast it through.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub focus: Option<Chosen>,
}

impl Default for Wanted {
    fn default() -> Self {
        Self::new("", 1)
    }
}

impl Wanted {
    pub fn new(name: &str, level: i32) -> Self {
        let (amount, begun, own, energies, materials, piece, focus) = Default::default();
        Self {
            name: name.into(),
            level,
            has: 0,
            amount,
            begun,
            own,
            energies,
            materials,
            piece,
            focus,
        }
    }

    /// The first level of an entry, which may be a campaign's own.
    pub fn listed_as(name: &str, entry: &Listing) -> Self {
        let mut wanted = Self::new(name, 1);
        wanted.own = Some(entry.per).filter(|&per| per != wanted.per());
        if entry.energies != wanted.listed_energies() {
            wanted.energies = entry.energies.iter().copied().map(Some).collect();
        }
        let listed = wanted.entry().map_or(Money::ZERO, |ours| ours.listing.materials);
        wanted.materials = Some(entry.materials).filter(|&price| price != listed);
        wanted
    }

    /// Names the spell, and takes the level or the amount in its name. The energies and the materials follow the
    /// catalogue, unless they are the user's own.
    pub fn set_name(&mut self, name: &str, stock: Stock<Asset>) {
        let from_catalogue = |name: &str| match catalogue::find(name, stock) {
            Some(found) => Self::listed_as(name, &found.listing),
            None => Self::new(name, 1),
        };
        let (old, new) = (from_catalogue(&self.name), from_catalogue(name));
        if self.energies == old.energies {
            (self.energies, self.own) = (new.energies, new.own);
        }
        if self.materials == old.materials {
            self.materials = new.materials;
        }
        (self.name, self.begun) = (new.name, None);
        if let Some(found) = catalogue::find(name, stock) {
            let mut named = found.level;
            if let Some(amount) = named.take_if(|_| self.per().needs_amount()) {
                self.amount = Some(AMOUNT.bounds.clamp(i64::from(amount) * 100));
            }
            let level = named.unwrap_or(self.level.min(self.levels()));
            self.level = LEVEL.bounds.clamp(level);
        }
    }

    /// Sets the level, and takes another one out of the name.
    pub fn set_level(&mut self, level: i32) {
        if split_level(&self.name).1.is_some_and(|named| named != level) {
            self.name = self.spell().into();
        }
        self.level = level;
    }

    /// Sets the amount, in hundredths, and takes another one out of the name.
    pub fn set_amount(&mut self, amount: i64) {
        if self.entry().is_some() && split_level(&self.name).1.is_some() {
            self.name = self.spell().into();
        }
        self.amount = Some(amount);
    }

    pub fn set_energy(&mut self, level: i32, total: Option<i32>) {
        self.energies.resize(self.energies.len().max(level as usize), None);
        self.energies[level as usize - 1] = total;
        while self.energies.last() == Some(&None) {
            self.energies.pop();
        }
    }

    /// Aims above the level that an item in stock has, unless the name gives a level.
    pub fn aim_above(&mut self, item: &Item) {
        self.has = self.level_on(item);
        if split_level(&self.name).1.is_none() {
            self.level = self.level.max((self.has + 1).min(self.levels()));
        }
    }

    /// Our catalogue's entry, unless it stands apart from that.
    pub fn entry(&self) -> Option<&'static Entry> {
        self.own.is_none().then(|| catalogue::built_in(&self.name)).flatten()
    }

    pub(super) fn listed_energies(&self) -> &'static [i32] {
        self.entry().map_or(&[], |entry| &entry.listing.energies)
    }

    /// What its energies are for.
    pub fn per(&self) -> Per {
        self.own.or_else(|| Some(self.entry()?.listing.per)).unwrap_or_default()
    }

    /// In hundredths.
    pub fn amount(&self) -> i64 {
        self.amount.unwrap_or(100)
    }

    /// How its listed energies become the object's. `None` if that needs a weight that is not given.
    pub fn reckoning(&self, subject: Subject) -> Option<Reckoning> {
        let listing = Listing { per: self.per(), ..Listing::default() };
        let unlisted = Entry { listing, ..Entry::default() };
        self.entry().unwrap_or(&unlisted).reckoning(subject, Some(self.amount()))
    }

    /// The energy of one pound, point or casting.
    pub(super) fn rate(&self) -> i32 {
        self.all_energies().first().copied().flatten().unwrap_or(1)
    }

    /// The most energy that a focus takes of this spell.
    pub(super) fn held_by(&self, focus: &Focus) -> i32 {
        let related = focus.matches(&catalogue::affinities(self.spell(), Stock::default()))
            || focus.matches(self.spell());
        focus.holds(related).min(MOST_ENERGY.into()) as i32
    }

    /// Whether the level wanted lies beyond our catalogue, so that its energy must be given.
    pub fn is_unlisted(&self) -> bool {
        self.level > self.listed_energies().len() as i32
    }

    /// The total energy of each level that has one, or that comes before one that has.
    fn all_energies(&self) -> Vec<Option<i32>> {
        let listed = self.listed_energies();
        let total =
            |index| self.energies.get(index).copied().flatten().or(listed.get(index).copied());
        (0..listed.len().max(self.energies.len())).map(total).collect()
    }

    pub fn levels(&self) -> i32 {
        self.all_energies().len() as i32
    }

    /// The total energy of each level up to the one wanted, where it is known.
    pub fn energies(&self) -> Vec<Option<i32>> {
        let mut energies = self.all_energies();
        energies.resize(LEVEL.bounds.clamp(self.level) as usize, None);
        energies
    }

    /// For a stone, they are the bare stone.
    pub fn materials(&self) -> Money {
        self.materials.unwrap_or_else(|| match self.per() {
            Per::Casting => Object::stone_price(div_up(AMOUNT.bounds.clamp(self.amount()), 100)),
            _ => self.entry().map_or(Money::ZERO, |entry| entry.listing.materials),
        })
    }

    /// What goes into the item as it rises from a level.
    pub(super) fn materials_from(&self, level: i32) -> Money {
        if level == 0 { self.materials() } else { Money::ZERO }
    }

    /// The entry that its own energies would make, if it has any.
    pub(super) fn own_entry(&self) -> Option<Listing> {
        let mut below = 0;
        let rising = |total: Option<i32>| {
            total.filter(|&total| std::mem::replace(&mut below, total) < total)
        };
        let energies = self.all_energies().into_iter().map_while(rising).collect();
        // A stone's usual price goes by its size, and is no part of an entry.
        let materials = if self.per() == Per::Casting { Money::ZERO } else { self.materials() };
        (!self.energies.is_empty()).then(|| Listing { energies, materials, per: self.per() })
    }

    /// The name as our catalogue spells it, with no level.
    pub fn spell(&self) -> &str {
        match (self.entry(), split_level(&self.name)) {
            (Some(found), _) => &found.name,
            (None, (name, Some(level))) if level == self.level && self.levels() > 1 => name,
            (None, _) => &self.name,
        }
    }

    pub fn goal(&self, level: i32) -> Goal {
        Goal { spell: self.spell().into(), level: (self.levels() > 1).then_some(level) }
    }

    fn level_on(&self, item: &Item) -> i32 {
        let energy = item.enchantment(self.spell()).or_else(|| item.enchantment(&self.name));
        let reckoning = self.reckoning(item.subject());
        let Some((held, reckoning)) = energy.zip(reckoning) else { return 0 };
        let reached =
            |listed: &Option<i32>| listed.is_some_and(|it| reckoning.energy(it) <= held.energy);
        self.all_energies().into_iter().take_while(reached).count() as i32
    }

    pub(super) fn read(&mut self, item: Option<&Item>, house: &House, picks: &mut Picks<Asset>) {
        if let Some(focus) = &mut self.focus {
            focus.read(&house.focus, picks);
        }
        if let Some(item) = item {
            self.has = self.level_on(item);
            let grows = self.has == 0 && self.per().needs_amount();
            self.begun = item.enchantment(self.spell()).filter(|_| grows).map(|old| old.energy);
        }
        if let Some(price) =
            read_material(&mut self.piece, picks).filter(|&it| it != self.materials())
        {
            self.materials = Some(price);
        }
    }
}

impl Bounded for Wanted {
    fn check(&self, check: &mut Check) {
        check.text(SPELL, &self.name);
        check.whole(LEVEL, self.level);
        check.whole(HAS_LEVEL, self.has);
        check.rows(ENERGIES, &self.energies, |check, &total| check.whole(ENERGY, total));
        check.money(MATERIALS, self.materials);
        check.hundredths(AMOUNT, self.amount);
        check.whole(SPELL_ENERGY, self.begun);
        self.focus.iter().for_each(|focus| focus.check(check));
    }
}
