//! Making an item from a pattern, parts and gems.

use std::iter::repeat_n;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::checks;
use super::comparison::Comparison;
use crate::base::{self, Bounded, Check, Given, Money, Pick, Picks, Problems};
use crate::pattern::craft::Craft;
use crate::pattern::crew::Crew;
use crate::pattern::fault::Fault;
use crate::pattern::fields::{
    CRAFT, ENCHANTMENTS, GEMS, ITEM_NAME, ITEM_PRICE, NATURE, PART_COUNT, PARTS, PATTERN,
    PATTERN_BCR,
};
use crate::pattern::house::House;
use crate::pattern::odds::{CrewOdds, ExpectedGold};
use crate::pattern::points::Points;
use crate::pattern::stock::asset::Asset;
use crate::pattern::stock::enchantment::Enchantment;
use crate::pattern::stock::item::Item;
use crate::pattern::stock::pattern::{PLAIN_BCR, Pattern, PatternTerms, PlainPattern};
use crate::pattern::stock::piece::{Piece, without_words};
use crate::pattern::stock::stuff::Nature;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<Pick>,
    pub piece: Piece,
    pub count: i32,
}

impl Default for Part {
    fn default() -> Self {
        Piece::default().into()
    }
}

impl From<Piece> for Part {
    fn from(piece: Piece) -> Self {
        Self { pick: None, piece, count: 1 }
    }
}

impl Part {
    /// Of all of them.
    fn price(&self) -> Money {
        Money(self.piece.stuff.price.0 * i64::from(self.count))
    }

    /// What all of them add to the BCR.
    pub fn brm(&self) -> Points {
        self.piece.stuff.brm * self.count
    }
}

/// What a plain pattern's name took the place of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replaced {
    pub bcr: i32,
    pub craft: Craft,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crafting {
    /// The pattern in stock, which decides the craft too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<Pick>,
    /// What the item will be called.
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaced: Option<Replaced>,
    pub pattern: PatternTerms,
    pub parts: Vec<Part>,
    pub crew: Crew,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub waived: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CraftingAnswer {
    /// The pattern's BCR and every part's BRM, before any kit.
    pub bcr: Points,
    pub odds: CrewOdds,
    /// What a success makes.
    pub item: Item,
    pub keeps_scroll: bool,
    /// The gold that each attempt uses up, apart from kits.
    pub stake: Money,
    pub expected_gold: Option<ExpectedGold>,
    /// For an item with gems.
    pub comparison: Option<Comparison>,
    /// The rules that the DM set aside.
    pub waived: Vec<Fault>,
}

impl Crafting {
    /// Uses a pattern from stock. It names the item, unless someone else has.
    pub fn choose_pattern(&mut self, pattern: Option<Pick>) {
        let item = |it: &Pick| without_words(&it.name, &["pattern", "scroll", "for", "of"]).into();
        let unnamed =
            self.name.is_empty() || self.pick.as_ref().map(item) == Some(self.name.clone());
        if let Some(pattern) = pattern.as_ref().filter(|_| unnamed) {
            self.name = item(pattern);
        }
        self.pick = pattern;
    }

    /// Names the item. A plain pattern's name selects that pattern, but typing on past such a name
    /// brings back what it replaced.
    pub fn rename(&mut self, name: String) {
        if name == self.name {
            return;
        }
        let now = Replaced { bcr: self.pattern.bcr, craft: self.crew.craft };
        let terms = |plain: PlainPattern| Replaced { bcr: PLAIN_BCR, craft: plain.craft };
        let typed_on =
            name.starts_with(&self.name) && PlainPattern::named(&self.name).map(terms) == Some(now);
        let earlier = self.replaced.take().filter(|_| typed_on);
        let plain = PlainPattern::named(&name).map(terms);
        if let Some(chosen) = plain.or(earlier).filter(|_| self.pick.is_none()) {
            self.replaced = plain.map(|_| now);
            self.pattern.bcr = chosen.bcr;
            self.crew.choose_craft(chosen.craft);
        }
        self.name = name;
    }

    /// What the item is called in stock.
    pub fn item_name(&self) -> &str {
        match (&*self.name, self.crew.craft) {
            ("", Craft::Alchemy) => "Potion",
            ("", _) => "Item",
            (name, _) => name,
        }
    }

    pub(crate) fn bcr(&self) -> Points {
        Points::whole(self.pattern.bcr) + self.parts.iter().map(Part::brm).sum()
    }

    /// Whether a caster with the Enchantment school saves a potion's scroll.
    pub fn keeps_scroll(&self) -> bool {
        self.crew.craft == Craft::Alchemy && self.crew.makers().any(|maker| maker.school)
    }

    pub(in crate::pattern) fn stake(&self) -> Money {
        let parts = self.parts.iter().map(Part::price);
        parts.sum::<Money>() + if self.keeps_scroll() { Money::ZERO } else { self.pattern.price }
    }

    /// Gems keep their own bonuses. A material's become the item's, and the best of a type counts.
    pub(in crate::pattern) fn item(&self) -> Item {
        let mut item =
            Item { craft: self.crew.craft, limit: self.pattern.limit, ..Item::default() };
        for part in &self.parts {
            if part.piece.stuff.is_gem() {
                item.gems.extend(repeat_n(part.piece.clone(), part.count as usize));
            } else {
                item.brm = item.brm + part.brm();
                part.piece.stuff.added.iter().for_each(|it| keep_best(&mut item.enchantments, it));
            }
        }
        let materials = self.parts.iter().filter(|part| !part.piece.stuff.is_gem());
        let price = Money(ITEM_PRICE.bounds.clamp(materials.map(Part::price).sum::<Money>().0));
        let price = (price > Money::ZERO).then_some(price);
        Item { bcr: Points::whole(self.pattern.bcr) + item.brm, price, ..item }
    }

    /// Reads what an attempt uses up.
    pub(in crate::pattern) fn read_supplies(&mut self, picks: &mut Picks<Asset>) {
        if let Some((_, pattern)) = picks.get::<Pattern>(PATTERN, &mut self.pick) {
            self.pattern = pattern.terms.clone();
            self.crew.choose_craft(pattern.craft);
        }
        picks
            .rows(PARTS, &mut self.parts, |picks, part| _ = part.piece.read(&mut part.pick, picks));
    }

    /// The rules that the DM set aside, unless one stands broken.
    pub(in crate::pattern) fn check_rules(&self) -> Result<Vec<Fault>, Problems<Fault>> {
        let (mut problems, item) = (checks::crew(&self.crew), self.item());
        let parts = || self.parts.iter().enumerate();
        for (row, Part { pick, piece, .. }) in parts() {
            if piece.stuff.nature == Nature::Gem && self.crew.craft == Craft::Alchemy {
                let fault = Fault::WholeGem { pick: pick.clone(), gem: piece.clone() };
                problems.add([PARTS.row(row).join(NATURE), CRAFT.into()], fault);
            }
        }
        if item.gems.len() > Item::GEMS {
            let rows = parts().filter(|(_, it)| it.piece.stuff.is_gem()).map(|(row, _)| row);
            let last_part = rows.clone().next_back();
            let fault = if item.gems.len() > GEMS.bounds.0 {
                Fault::NoRoomForGems { last_part }
            } else {
                Fault::TooManyGems { last_part }
            };
            let fields = |row| [PARTS.row(row).join(NATURE), PARTS.row(row).join(PART_COUNT)];
            problems.add(rows.flat_map(fields), fault);
        }
        if item.enchantments.len() > ENCHANTMENTS.bounds.0 {
            let rows = parts().filter(|(_, part)| !part.piece.stuff.added.is_empty());
            let fields = rows.map(|(row, _)| PARTS.row(row).join(NATURE));
            problems.add(fields, Fault::TooManyEnchantments);
        }
        checks::waive(problems, self.waived)
    }
}

fn keep_best(kept: &mut Vec<Enchantment>, new: &Enchantment) {
    match kept.iter_mut().find(|old| old.same_type(new)) {
        Some(old) => old.bonus = old.bonus.max(new.bonus),
        None => kept.push(new.clone()),
    }
}

impl Bounded for Crafting {
    fn check(&self, check: &mut Check) {
        check.text(ITEM_NAME, &self.name);
        check.whole(PATTERN_BCR, self.replaced.map(|replaced| replaced.bcr));
        self.pattern.check(check);
        check.rows(PARTS, &self.parts, |check, part| {
            part.piece.check(check);
            check.whole(PART_COUNT, part.count);
        });
        self.crew.check(check);
    }
}

impl base::Plan for Crafting {
    type House = House;
    type Asset = Asset;
    type Answer = CraftingAnswer;
    type Fault = Fault;

    fn read(&mut self, house: &House, picks: &mut Picks<Asset>) {
        self.read_supplies(picks);
        self.crew.read(house, picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<CraftingAnswer, Problems<Fault>> {
        let waived = self.check_rules()?;
        let (bcr, stake, item) = (self.bcr(), self.stake(), self.item());
        let odds = self.crew.odds(bcr, given.house);
        let in_gems: Money = item.gems.iter().map(|gem| gem.stuff.price).sum();
        let bare_cost = Money(stake.0 - in_gems.0);
        let comparison = Comparison::new(&self.crew, item.bcr, bare_cost, &item.gems, given.house);
        Ok(CraftingAnswer {
            expected_gold: self.crew.expected_gold(&odds.attempt, stake),
            comparison: comparison.filter(|_| !item.gems.is_empty()),
            keeps_scroll: self.keeps_scroll(),
            bcr,
            odds,
            item,
            stake,
            waived,
        })
    }
}
