//! Rating a creature as a source of foci.

use serde::{Deserialize, Serialize};

use crate::base::{self, Bounded, Check, Given, Money, Pick, Picks, Problems};
use crate::gurps::focus::fault::Fault;
use crate::gurps::focus::fields::{CARCASSES, CREATURE, SAVED_CREATURE};
use crate::gurps::house::House;
use crate::gurps::stock::{Asset, Beast, Focus};

/// A creature to rate, and to harvest as a project.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<Pick>,
    pub name: String,
    pub beast: Beast,
    /// How many of them are harvested, each with its own roll.
    pub carcasses: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// A focus that carries no advantage.
    pub plain: Organ,
    /// A focus for each special advantage, with that advantage's place in the list.
    pub special: Vec<(usize, Organ)>,
    pub harvest: Yield,
}

/// One kind of focus that a creature gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Organ {
    pub focus: Focus,
    /// If the campaign trades in beast parts.
    pub price: Option<Money>,
}

/// How many foci some carcasses give in all. Each list runs from no foci up.
#[derive(Clone, Debug, PartialEq)]
pub struct Yield {
    pub carcasses: i32,
    pub exactly: Vec<f64>,
    pub at_least: Vec<f64>,
    pub mean: f64,
}

impl Default for Creature {
    fn default() -> Self {
        Self::new("", Beast::default())
    }
}

impl Creature {
    pub fn new(name: &str, beast: Beast) -> Self {
        Self { pick: None, name: name.into(), beast, carcasses: 1 }
    }
}

impl Yield {
    pub(crate) fn of(beast: &Beast, carcasses: i32) -> Self {
        let exactly = beast.yield_odds(carcasses);
        let at_least = (0..exactly.len()).map(|foci| exactly[foci..].iter().sum()).collect();
        let mean = (0..).zip(&exactly).map(|(foci, chance)| f64::from(foci) * chance).sum();
        Self { carcasses, exactly, at_least, mean }
    }
}

impl Bounded for Creature {
    fn check(&self, check: &mut Check) {
        check.text(CREATURE, &self.name);
        self.beast.check(check);
        check.whole(CARCASSES, self.carcasses);
    }
}

impl base::Plan for Creature {
    type House = House;
    type Asset = Asset;
    type Answer = Rating;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        if let Some((holding, beast)) = picks.get::<Beast>(SAVED_CREATURE, &mut self.pick) {
            (self.name, self.beast) = (holding.name.clone(), beast.clone());
        }
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<Rating, Problems<Fault>> {
        let beast = &self.beast;
        let priced = |focus: Focus| Organ { price: focus.price(&given.house.focus), focus };
        let special = |index| Some((index, priced(beast.organ(index)?)));
        Ok(Rating {
            plain: priced(Focus::plain(beast.capacity())),
            special: (0..beast.advantages.len()).filter_map(special).collect(),
            harvest: Yield::of(beast, self.carcasses),
        })
    }
}
