//! Setting a gem in a finished item, or taking one out.

use std::ops::Not;
use std::slice;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::checks;
use super::comparison::Comparison;
use crate::base::{self, Bounded, Check, Given, Holding, Key, Money, Pick, Picks, Problems, Stock};
use crate::pattern::craft::Craft;
use crate::pattern::crew::Crew;
use crate::pattern::fault::Fault;
use crate::pattern::fields::{
    CRAFT, GEM, GEMS_IN_IT, ITEM, ITEM_BCR, ITEM_COST, ITEM_NAME, NATURE, TASK,
};
use crate::pattern::house::House;
use crate::pattern::odds::{CrewOdds, ExpectedGold};
use crate::pattern::points::Points;
use crate::pattern::stock::asset::Asset;
use crate::pattern::stock::item::Item;
use crate::pattern::stock::pattern::PLAIN_BCR;
use crate::pattern::stock::piece::Piece;
use crate::pattern::stock::stuff::Nature;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum GemTask {
    #[default]
    Set,
    Remove,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setting {
    pub task: GemTask,
    /// The item in stock, which decides the craft too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<Pick>,
    pub name: String,
    /// The item's BCR, with the gems that are in it now.
    pub bcr: Points,
    pub gems: i32,
    /// The item's pattern and parts, to compare with crafting it afresh.
    pub cost: Money,
    /// The loose gem in stock that is to be set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gem_pick: Option<Pick>,
    pub gem: Piece,
    pub crew: Crew,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub waived: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SettingAnswer {
    /// What the gem adds to the item's BCR, or takes off it.
    pub change: Points,
    /// Before any kit.
    pub bcr: Points,
    pub odds: CrewOdds,
    /// This and the comparison are for setting alone: a gem that is lost cannot come out again.
    pub expected_gold: Option<ExpectedGold>,
    pub comparison: Option<Comparison>,
    /// The rules that the DM set aside.
    pub waived: Vec<Fault>,
}

impl Default for Setting {
    fn default() -> Self {
        Self {
            task: GemTask::Set,
            pick: None,
            name: String::new(),
            bcr: Points::whole(PLAIN_BCR),
            gems: 0,
            cost: Money::ZERO,
            gem_pick: None,
            gem: Piece::blank_gem(),
            crew: Crew::default(),
            waived: false,
        }
    }
}

impl Setting {
    pub fn sets(&self) -> bool {
        self.task == GemTask::Set
    }

    /// Works on an item in stock. A gem to remove must be one of its own.
    pub fn choose_item(&mut self, holding: &Holding<Asset>) {
        self.pick = Some(Pick::of(holding));
        if let Some(item) = holding.get::<Item>().filter(|_| !self.sets()) {
            let place = item.place_of(&self.gem).unwrap_or(0);
            self.gem = item.gems.get(place).cloned().unwrap_or_else(Piece::blank_gem);
        }
    }

    /// Changes the task. A gem that was to come out of an item can go in only once it is loose.
    pub fn choose_task(&mut self, task: GemTask, stock: Stock<Asset>) {
        let item = stock.holding(Pick::id(&self.pick));
        self.task = task;
        if self.sets() {
            let loose = self.gem.piles(stock).into_iter().find(|pile| pile.count > 0);
            self.gem_pick = loose.map(Pick::of);
            if loose.is_none() && item.is_some() {
                self.gem = Piece::blank_gem();
            }
        } else if let Some(item) = item {
            self.choose_item(item);
        }
    }

    fn change(&self) -> Points {
        self.gem.stuff.brm * if self.sets() { 1 } else { -1 }
    }

    pub(crate) fn roll_bcr(&self) -> Points {
        self.bcr + self.change()
    }

    pub(in crate::pattern) fn read_item(&mut self, picks: &mut Picks<Asset>) {
        let Some((holding, item)) = picks.get::<Item>(ITEM, &mut self.pick) else { return };
        self.name.clone_from(&holding.name);
        (self.bcr, self.gems) = (item.bcr_with_gems(), item.gems.len() as i32);
        self.crew.choose_craft(item.craft);
        if let Some(place) = item.place_of(&self.gem).filter(|_| !self.sets()) {
            self.gem = item.gems[place].clone();
        }
    }

    pub(in crate::pattern) fn read_gem(&mut self, picks: &mut Picks<Asset>) {
        self.gem_pick.take_if(|_| self.task == GemTask::Remove);
        picks.within(GEM, |picks| _ = self.gem.read(&mut self.gem_pick, picks));
    }

    /// The rules that the DM set aside, unless one stands broken.
    pub(in crate::pattern) fn check_rules(
        &self,
        stock: Stock<Asset>,
    ) -> Result<Vec<Fault>, Problems<Fault>> {
        let mut problems = checks::crew(&self.crew);
        if self.sets() {
            let fields = [GEMS_IN_IT.into(), TASK.into()];
            if self.gems >= GEMS_IN_IT.bounds.max {
                problems.add(fields, Fault::NoRoomForGems { last_part: None });
            } else if self.gems >= Item::GEMS as i32 {
                problems.add(fields, Fault::TooManyGems { last_part: None });
            }
            if self.crew.craft == Craft::Alchemy && self.gem.stuff.nature == Nature::Gem {
                let fault = Fault::WholeGem { pick: self.gem_pick.clone(), gem: self.gem.clone() };
                problems.add([Key::from(GEM).join(NATURE), CRAFT.into()], fault);
            }
        } else if let Some(item) = stock.get::<Item>(Pick::id(&self.pick))
            && item.place_of(&self.gem).is_none()
        {
            let (gem, others) = (self.gem.title().into(), item.gems.len());
            let fault = Fault::GemNotInItem { item: self.name.clone(), gem, others };
            problems.add([ITEM.into(), TASK.into()], fault);
        }
        checks::waive(problems, self.waived)
    }
}

impl Bounded for Setting {
    fn check(&self, check: &mut Check) {
        check.text(ITEM_NAME, &self.name);
        check.hundredths(ITEM_BCR, self.bcr.hundredths());
        check.whole(GEMS_IN_IT, self.gems);
        check.money(ITEM_COST, self.cost);
        check.that(Key::from(GEM).join(NATURE), self.gem.stuff.is_gem());
        check.within(GEM, &self.gem);
        self.crew.check(check);
    }
}

impl base::Plan for Setting {
    type House = House;
    type Asset = Asset;
    type Answer = SettingAnswer;
    type Fault = Fault;

    fn read(&mut self, house: &House, picks: &mut Picks<Asset>) {
        self.read_item(picks);
        self.read_gem(picks);
        self.crew.read(house, picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<SettingAnswer, Problems<Fault>> {
        let waived = self.check_rules(given.stock)?;
        let (bcr, gems) = (self.roll_bcr(), slice::from_ref(&self.gem));
        let odds = self.crew.odds(bcr, given.house);
        let expected_gold = self.crew.expected_gold(&odds.attempt, self.gem.stuff.price);
        let comparison = Comparison::new(&self.crew, self.bcr, self.cost, gems, given.house);
        Ok(SettingAnswer {
            change: self.change(),
            bcr,
            odds,
            expected_gold: expected_gold.filter(|_| self.sets()),
            comparison: comparison.filter(|_| self.sets()),
            waived,
        })
    }
}
