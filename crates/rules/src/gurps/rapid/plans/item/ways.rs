//! The ways in which each of an item's enchantments can be made.

use super::plan::ItemPlan;
use super::wanted::Wanted;
use crate::base::{Key, Money, Problems};
use crate::gurps::focus::Chosen;
use crate::gurps::focus::fields::FOCUS_PICK;
use crate::gurps::rapid::crew::Crew;
use crate::gurps::rapid::fault::Fault;
use crate::gurps::rapid::fields::{ENCHANTER, LOW_MANA, SKILL, WANTED};
use crate::gurps::rapid::method::Method;
use crate::gurps::rapid::optimiser::{self, Jump, Optimiser};
use crate::gurps::rapid::pace::{Pace, tenths};
use crate::gurps::rapid::workshop::{Candidate, Way};
use crate::gurps::{House, NEEDED_SKILL};

/// In low mana an item's Power counts 5 less, and must still reach 15.
pub const LOW_MANA_POWER: i32 = NEEDED_SKILL + 5;

/// How an enchantment can be made, or why it cannot.
pub(super) type Candidates = Result<Vec<Candidate>, Problems<Fault>>;

impl Wanted {
    /// The owned focus that a way of working uses up.
    pub(super) fn focus_for(&self, way: Way) -> Option<&Chosen> {
        self.focus.as_ref().filter(|_| way.method == Method::Focus && !self.is_stone())
    }

    /// What that focus would have fetched.
    pub(super) fn focus_worth(&self, way: Way, house: &House) -> Money {
        self.focus_for(way).and_then(|it| it.focus.price(&house.focus)).unwrap_or_default()
    }

    /// The way that a stage really takes. A stone's castings are each Quick and Dirty.
    pub(super) fn way_taken(&self, way: Way) -> Way {
        if self.is_stone() { Way { method: Method::Quick, hurry: 0, ..way } } else { way }
    }

    /// Its one way, where there is no choice.
    pub(super) fn only_method(&self) -> Option<Method> {
        if self.is_stone() {
            Some(Method::Quick)
        } else {
            self.focus.as_ref().map(|_| Method::Focus)
        }
    }
}

impl ItemPlan {
    pub(super) fn needed_power(&self) -> i32 {
        if self.low_mana { LOW_MANA_POWER } else { NEEDED_SKILL }
    }

    /// Whether work at this pace would not hold in low mana. A stone has no Power to speak of.
    pub(super) fn is_too_weak(&self, wanted: &Wanted, pace: &Pace) -> bool {
        self.low_mana && !wanted.is_stone() && pace.skill < LOW_MANA_POWER
    }

    /// The numbers of one way of working on one enchantment.
    pub(super) fn pace(&self, wanted: &Wanted, way: Way, crew: &Crew, house: &House) -> Pace {
        let pace = match wanted.focus_for(way) {
            Some(owned) => Pace::through_owned_focus(crew, wanted.held_by(&owned.focus), house),
            None if wanted.is_stone() => Pace::casting(wanted.rate(), house),
            None => return self.workshop.pace(way, crew, house),
        };
        pace.paying(way.team.own_wage(crew))
    }

    pub(super) fn candidate(&self, wanted: &Wanted, way: Way, house: &House) -> Candidate {
        let crew = self.workshop.crew(way, &wanted.name);
        Candidate { way, pace: self.pace(wanted, way, &crew, house) }
    }

    /// The allowed ways to make an enchantment that can be the best.
    pub(super) fn candidates(&self, index: usize, house: &House) -> Candidates {
        let wanted = &self.wanted[index];
        let mut found = match wanted.only_method() {
            Some(method) => vec![self.candidate(wanted, Way { method, ..Way::default() }, house)],
            None => self.workshop.candidates_reaching(self.needed_power(), &wanted.name, house)?,
        };
        let strongest = found.iter().map(|it| it.pace.skill).max();
        found.retain(|it| !self.is_too_weak(wanted, &it.pace));
        if let Some(power) = strongest.filter(|_| found.is_empty()) {
            let who = if self.workshop.mage.enchanter.is_some() {
                ENCHANTER.into()
            } else {
                SKILL.into()
            };
            return Err(Problems::of([LOW_MANA.into(), who], Fault::LowMana { power }));
        }
        let totals = wanted.totals(self.object.subject());
        let energy = totals[wanted.level as usize] - totals[wanted.has as usize];
        match found.first().filter(|it| wanted.focus_for(it.way).is_some()) {
            Some(it) if it.pace.limit < energy => {
                let fault = Fault::FocusTooSmall { holds: it.pace.limit, energy };
                Err(Problems::of([focus_key(index)], fault))
            }
            _ => Ok(found),
        }
    }

    /// The rules as arithmetic. `None` where there are too many ways to choose from, or none.
    pub(super) fn optimiser(
        &self,
        candidates: &[Vec<Candidate>],
        deadline: Option<u32>,
        house: &House,
    ) -> Option<Optimiser> {
        let mut price = self.object.at_risk();
        if self.materials_first {
            let to_make = self.wanted.iter().filter(|wanted| wanted.has < wanted.level);
            price += to_make.map(|wanted| wanted.materials_from(wanted.has)).sum();
        }
        let steps: Vec<_> = self.wanted.iter().map(|it| (it.level - it.has) as usize).collect();
        let totals: Vec<_> =
            self.wanted.iter().map(|it| it.totals(self.object.subject())).collect();
        let mut ways = |Jump { chain, from, to }| {
            let wanted = &self.wanted[chain];
            let totals = &totals[chain][wanted.has as usize..];
            let (energy, is_whole) = (totals[to] - totals[from], to - from == steps[chain]);
            let materials = wanted.materials_from(wanted.has + from as i32);
            let materials = if self.materials_first { Money::ZERO } else { materials };
            // One focus serves one stage.
            let able = (0..).zip(&candidates[chain]).filter(|(_, it)| {
                energy <= it.pace.limit && (is_whole || wanted.focus_for(it.way).is_none())
            });
            able.map(|(tag, Candidate { way, pace })| {
                let effort = pace.effort(tenths(energy));
                optimiser::Way {
                    cost: effort.labour
                        + (materials + wanted.focus_worth(*way, house)).as_dollars(),
                    multiplier: pace.multiplier(tenths(energy), self.flawed_sell),
                    days: effort.most_days as u32,
                    rolls: effort.rolls as u32,
                    tag,
                }
            })
            .collect()
        };
        Optimiser::new(price.as_dollars(), &steps, deadline, &mut ways)
    }
}

pub(super) fn focus_key(index: usize) -> Key {
    WANTED.row(index).join(FOCUS_PICK)
}
