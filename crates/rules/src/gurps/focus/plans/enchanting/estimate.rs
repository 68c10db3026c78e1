//! What one attempt takes, and how it may end.

use super::plan::{Enchanting, Source};
use super::rules::Waivable;
use crate::base::{self, Given, Money, Pick, Picks, Problems, div_up};
use crate::gurps::catalogue::{self, Entry};
use crate::gurps::focus::fault::Fault;
use crate::gurps::focus::plans::chosen::Chosen;
use crate::gurps::focus::plans::split::Split;
use crate::gurps::house::{FocusRules, House};
use crate::gurps::outcome::{NEEDED_SKILL, Outcome};
use crate::gurps::stock::Asset;

#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    pub cost: Cost,
    pub days: i64,
    pub ways: Ways,
    /// In dollars: the cost of an attempt, with enough more to cover failures.
    pub guaranteed: f64,
    /// `None` for a bought focus, which fits exactly.
    pub fit: Option<Fit>,
    /// The rules that it breaks with the GM's leave.
    pub waived: Vec<Waivable>,
    /// Our entry, where the energy is its and rests on one source.
    pub unconfirmed: Option<&'static Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub labour: Money,
    /// `None` if the focus is owned.
    pub focus: Option<Money>,
    /// Labour, a bought focus and the object.
    pub attempt: Money,
}

/// The ways out of 216 that the one roll can fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ways {
    pub success: i32,
    pub perverted: i32,
    pub destroyed: i32,
    /// The highest roll that succeeds.
    pub target: i32,
}

/// How an owned focus goes with the spell.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// The energy that is wasted. It is negative where the GM has waived a shortfall.
    pub spare: i64,
    /// The GM has it as suitable, but its affinities point elsewhere.
    pub doubtful: bool,
    /// Its bonus is left out, though the spell seems related.
    pub bonus_missed: bool,
    /// The cut that would save the spare energy.
    pub split: Option<Split>,
}

impl Ways {
    pub const ALL: i32 = 216;

    pub(crate) fn at(skill: i32) -> Self {
        let [.., perverted, botch, disaster] = Outcome::ways(skill);
        let destroyed = botch + disaster;
        let target = skill.clamp(4, NEEDED_SKILL);
        Self { success: Self::ALL - perverted - destroyed, perverted, destroyed, target }
    }

    pub fn chance(ways: i32) -> f64 {
        f64::from(ways) / f64::from(Self::ALL)
    }
}

impl Enchanting {
    pub(crate) fn cost(&self, rules: &FocusRules) -> Cost {
        let energy = self.energy.into();
        let labour = rules.labour_for(energy);
        let focus = match self.source {
            Source::Material => rules.material_for(energy),
            Source::Part => rules.beast_part_for(energy),
            Source::Owned => None,
        };
        Cost { labour, focus, attempt: labour + focus.unwrap_or_default() + self.price }
    }

    pub(crate) fn days_for(&self, energy: i64) -> i64 {
        div_up(energy, self.pace.max(1).into())
    }

    fn fit(&self, owned: &Chosen) -> Fit {
        let (focus, energy) = (&owned.focus, i64::from(self.energy));
        Fit {
            spare: focus.holds(self.related) - energy,
            doubtful: self.suitable && self.doubts(focus),
            bonus_missed: focus.bonus > 0 && !self.related && self.seems_related(focus),
            split: Split::to_fit(owned, energy, self.related),
        }
    }
}

impl base::Plan for Enchanting {
    type House = House;
    type Asset = Asset;
    type Answer = Estimate;
    type Fault = Fault;

    fn read(&mut self, house: &House, picks: &mut Picks<Asset>) {
        self.read_picks(&house.focus, picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<Estimate, Problems<Fault>> {
        let rules = &given.house.focus;
        let waived = self.judge(rules, given.stock.get(Pick::id(&self.item)))?;
        let (cost, ways) = (self.cost(rules), Ways::at(self.skill));
        let found = catalogue::find(&self.spell, given.stock);
        let unconfirmed = found.is_some_and(|found| found.is_unconfirmed_at(self.energy));
        Ok(Estimate {
            unconfirmed: catalogue::built_in(&self.spell).filter(|_| unconfirmed),
            cost,
            days: self.days_for(self.energy.into()),
            ways,
            guaranteed: cost.attempt.as_dollars() / Ways::chance(ways.success),
            fit: self.owned().map(|owned| self.fit(owned)),
            waived,
        })
    }
}
