//! The crews and methods that are on offer, when there is a choice to make.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::crew::{Crew, CrewFields, Mage};
use super::fault::{Fault, gather};
use super::fields::{ALONE, CREWS, HURRY, SLOW_MAGES};
use super::method::Method;
use super::pace::Pace;
use crate::base::{Bounded, Check, Key, Money, Picks, Problems, is_zero};
use crate::gurps::{Asset, Critical, House, LowSkill, NEEDED_SKILL};

/// Who does some rapid work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Team {
    #[default]
    Alone,
    /// The source's circle for hire.
    Circle,
    /// A position in [`Workshop::crews`].
    Own(usize),
}

impl Team {
    /// The wage that takes the place of a list price, for a crew of one's own.
    pub(super) fn own_wage(self, crew: &Crew) -> Option<Money> {
        crew.master.wage.filter(|_| matches!(self, Self::Own(_)))
    }
}

/// A way of working: the method, the team, and for rapid work its master's hurry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Way {
    pub method: Method,
    pub team: Team,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub hurry: i32,
}

/// A way of working on one spell, with its numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Candidate {
    pub way: Way,
    pub pace: Pace,
}

/// Which methods may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Methods {
    #[serde(default, skip_serializing_if = "Not::not")]
    pub alone: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub circle: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub quick: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub slow: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub focus: bool,
}

impl Methods {
    pub const ALL: Self = Self { alone: true, circle: true, quick: true, slow: true, focus: true };
    pub const NONE: Self =
        Self { alone: false, circle: false, quick: false, slow: false, focus: false };
    pub const ALONE: Self = Self { alone: true, ..Self::NONE };
}

/// Who can be had, and which methods may be used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Workshop {
    /// Works alone.
    pub mage: Mage,
    pub allowed: Methods,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub crews: Vec<Crew>,
    /// Who share Slow and Sure work. `None` is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slow_mages: Option<i32>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub waived: bool,
}

impl Default for Workshop {
    fn default() -> Self {
        let (mage, crews) = Default::default();
        Self { mage, allowed: Methods::ALL, crews, slow_mages: None, waived: false }
    }
}

impl Workshop {
    /// Every team, allowed or not.
    pub fn teams(&self) -> Vec<Team> {
        [Team::Alone, Team::Circle]
            .into_iter()
            .chain((0..self.crews.len()).map(Team::Own))
            .collect()
    }

    /// Whether this way falls to a hired mage of skill 15, since the workshop's own is below that or does not know the spell,
    /// and a method with a single roll is sold at its list price.
    pub fn hires_for(&self, way: Way, spell: &str) -> bool {
        let unable = |mage: Mage| mage.skill < NEEDED_SKILL || !mage.unknown.is_empty();
        way.method.interval().is_none() && unable(self.caster(way.team).casting(spell))
    }

    /// Who does a team's work by a method with a single roll.
    fn caster(&self, team: Team) -> &Mage {
        if let Team::Own(index) = team { &self.crews[index].master } else { &self.mage }
    }

    /// The team that a crew is, once it is among the workshop's.
    pub(super) fn enlist(&mut self, crew: Crew) -> Team {
        Team::Own(self.crews.iter().position(|known| *known == crew).unwrap_or_else(|| {
            self.crews.push(crew);
            self.crews.len() - 1
        }))
    }

    pub(in crate::gurps) fn read(&mut self, spells: &[&str], picks: &mut Picks<Asset>) {
        self.mage.read(spells, picks);
        picks.rows(CREWS, &mut self.crews, |picks, crew| crew.read(spells, picks));
    }

    /// The people who work in this way, with their skills in one spell.
    pub(super) fn crew(&self, way: Way, spell: &str) -> Crew {
        if self.hires_for(way, spell) {
            return Crew::default();
        }
        let is_rapid = way.method.interval().is_some();
        let mut crew = match way.team {
            team if !is_rapid => Crew::alone(self.caster(team).clone()).casting(spell),
            Team::Alone => Crew::alone(self.mage.clone()).casting(spell),
            Team::Circle => Crew::circle(),
            Team::Own(index) => self.crews[index].casting(spell),
        };
        crew.master.hurry = if is_rapid { way.hurry } else { 0 };
        crew
    }

    pub(super) fn pace(&self, way: Way, crew: &Crew, house: &House) -> Pace {
        let mages = self.slow_mages.unwrap_or(1);
        let pace = Pace::of(way.method, crew, mages, house);
        // A bought focus is in its list price, and so is the work of further mages.
        let is_own_work = way.method == Method::Quick || way.method == Method::Slow && mages == 1;
        pace.paying(way.team.own_wage(crew).filter(|_| is_own_work))
    }

    /// The broken rules that are waived, or all that stands in the way. `hurry` is the field that
    /// holds the master's.
    pub(super) fn check_rules(
        &self,
        way: Way,
        crew: &Crew,
        hurry: Option<Key>,
        house: &House,
    ) -> Result<Problems<Fault>, Problems<Fault>> {
        if way.method.interval().is_none() {
            return Ok(Problems::default());
        }
        let scope = match way.team {
            Team::Alone => Some(Key::default()),
            Team::Circle => None,
            Team::Own(index) => Some(CREWS.row(index)),
        };
        crew.check_rules(&house.rapid, self.waived, &CrewFields { scope, hurry })
    }

    /// The allowed ways to cast a spell that can be the best, or what is wrong with a team that has
    /// none.
    pub(super) fn candidates(
        &self,
        spell: &str,
        house: &House,
    ) -> Result<Vec<Candidate>, Problems<Fault>> {
        self.candidates_reaching(NEEDED_SKILL, spell, house)
    }

    /// The same, where nobody may hurry to a Power below this one.
    pub(super) fn candidates_reaching(
        &self,
        power: i32,
        spell: &str,
        house: &House,
    ) -> Result<Vec<Candidate>, Problems<Fault>> {
        let Methods { alone, circle, quick, slow, focus } = self.allowed;
        let (mut all, mut problems) = (Vec::new(), Problems::default());
        for team in self.teams() {
            if team == Team::Alone && !alone || team == Team::Circle && !circle {
                continue;
            }
            match self.rapid_candidates(team, power, spell, house) {
                Ok(found) => all.extend(found),
                Err(broken) => gather(&mut problems, broken),
            }
        }
        for (method, allowed) in
            [(Method::Quick, quick), (Method::Slow, slow), (Method::Focus, focus)]
        {
            if allowed {
                let way = Way { method, ..Way::default() };
                all.push(Candidate { way, pace: self.pace(way, &self.crew(way, spell), house) });
            }
        }
        problems.into_result().map(|()| all)
    }

    /// More hurry is always quicker, cheaper and safer down to the Power needed, but for double
    /// work, where 16 has twice the criticals.
    pub(super) fn rapid_candidates(
        &self,
        team: Team,
        power: i32,
        spell: &str,
        house: &House,
    ) -> Result<Vec<Candidate>, Problems<Fault>> {
        let mut crew = self.crew(Way { team, ..Way::default() }, spell);
        let spare = crew.power(&house.rapid) - power;
        let slowest = match spare {
            1.. => spare - i32::from(house.rapid.critical == Critical::DoubleWork),
            _ if house.rapid.low_skill == LowSkill::Off => 0,
            _ => spare.max(HURRY.bounds.min),
        };
        let (mut found, mut broken) = (Vec::new(), Problems::default());
        for method in Method::RAPID {
            for hurry in slowest..=spare.max(0) {
                crew.master.hurry = hurry;
                let way = Way { method, team, hurry };
                match self.check_rules(way, &crew, None, house) {
                    Ok(_) => found.push(Candidate { way, pace: self.pace(way, &crew, house) }),
                    Err(problems) => broken = problems,
                }
            }
        }
        if !found.is_empty() {
            return Ok(found);
        }
        let mut broken = Vec::from_iter(broken);
        if team == Team::Alone {
            broken.iter_mut().for_each(|problem| problem.fields.push(ALONE.into()));
        }
        Err(broken.into_iter().collect())
    }
}

impl Bounded for Workshop {
    fn check(&self, check: &mut Check) {
        self.mage.check(check);
        check.list(CREWS, &self.crews);
        check.whole(SLOW_MAGES, self.slow_mages);
    }
}
