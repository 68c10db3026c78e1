//! What a job comes to, and better ways to do it.

use strum::VariantArray;

use super::plan::Job;
use crate::base::{self, Given, Money, Picks, Problems, Stock};
use crate::gurps::rapid::crew::{Crew, Damage};
use crate::gurps::rapid::fault::{Fault, Member, gather};
use crate::gurps::rapid::method::Interval;
use crate::gurps::rapid::order::{Estimate, Task};
use crate::gurps::rapid::pace::{Outlook, Pace};
use crate::gurps::{Asset, House, NEEDED_SKILL, Outcome, Per, RapidRules, catalogue};

#[derive(Clone, Debug, PartialEq)]
pub struct JobAnswer {
    pub task: Task,
    pub estimate: Estimate,
    /// The rules that the GM lets pass.
    pub waived: Problems<Fault>,
    /// A lone mage's energy in one period.
    pub base_rate: i64,
    /// The crew's rate, in percent of that.
    pub speed: i32,
    /// Whether teaching costs the master 1 skill.
    pub teaches: bool,
    /// The highest roll that is a critical success.
    pub critical_on: i32,
    /// The master first.
    pub members: Vec<MemberWork>,
    /// The same crew at each interval.
    pub intervals: Vec<IntervalOutlook>,
    pub cheapest: Interval,
    pub hurry: Option<HurryAdvice>,
    pub catalogue: Option<CatalogueAdvice>,
    /// A disaster on the last roll.
    pub blast: Blast,
}

/// One member's part in a job.
#[derive(Clone, Debug, PartialEq)]
pub struct MemberWork {
    pub who: Member,
    pub final_skill: i32,
    /// Tenths of energy in one period.
    pub rate: i64,
    /// For a work day.
    pub wage: Money,
    pub study_hours: i64,
    pub taught: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IntervalOutlook {
    pub interval: Interval,
    pub outlook: Outlook,
}

/// Skill above 15 does nothing for the roll, so it may as well buy speed.
#[derive(Clone, Debug, PartialEq)]
pub struct HurryAdvice {
    pub master: i32,
    /// For each assistant, a higher hurry if they have skill to spare.
    pub assistants: Vec<Option<i32>>,
    pub outlook: Outlook,
    /// In work days.
    pub sooner: i64,
    pub safer: bool,
    pub power: i32,
}

/// Where the catalogue does not bear out a job's energy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CatalogueAdvice {
    /// It gives this energy.
    Differs(i32),
    /// It has only so many levels.
    StopsAt(i32),
    /// It gives a rate, and the job does not say for how much.
    Rate { energy: i32, per: Per },
    /// It agrees, on the word of one source.
    Unconfirmed { page: &'static str },
}

/// The energy that a disaster releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    pub dice: i32,
    pub bonus: i64,
    pub mean: i64,
    /// Of the mean.
    pub damage: Damage,
}

impl base::Plan for Job {
    type House = House;
    type Asset = Asset;
    type Answer = JobAnswer;
    type Fault = Fault;

    fn read(&mut self, house: &House, picks: &mut Picks<Asset>) {
        self.read_things(house, picks);
        self.read_people(picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<JobAnswer, Problems<Fault>> {
        let mut order = self.order(given.house);
        if let Err(lost) = self.object.check_item(given.stock) {
            gather(&mut order.broken, lost);
        }
        let mut order = order.into_result()?;
        let (estimate, rules) = (order.estimate(), &given.house.rapid);
        let task = order.tasks.remove(0);
        let at = |&interval| IntervalOutlook {
            interval,
            outlook: self.outlook(&task, &Pace::rapid(&task.crew, interval, rules)),
        };
        let intervals: Vec<_> = Interval::VARIANTS.iter().map(at).collect();
        let cheapest = intervals.iter().min_by(|a, b| a.outlook.price.total_cmp(&b.outlook.price));
        let (dice, bonus) = (task.crew.disaster_dice(), order.disaster_bonus(task.work()));
        let mean = i64::from(dice * 7 / 2) + bonus;
        let critical = |roll: &i32| Outcome::of(*roll, task.pace.skill).is_critical();
        Ok(JobAnswer {
            waived: order.waived,
            base_rate: self.interval.base(rules),
            speed: task.crew.speed() * 10,
            teaches: task.crew.pays_to_teach(rules),
            critical_on: (3..=18).rfind(critical).unwrap_or(3),
            members: self.members(&task.crew, estimate.effort.days, rules),
            cheapest: cheapest.map_or(self.interval, |it| it.interval),
            intervals,
            hurry: self.hurry_advice(&task, &estimate, rules),
            catalogue: self.catalogue_advice(given.stock),
            blast: Blast { dice, bonus, mean, damage: task.crew.damage(mean) },
            task,
            estimate,
        })
    }
}

impl Job {
    fn outlook(&self, task: &Task, pace: &Pace) -> Outlook {
        let at_risk = self.object.at_risk() + task.materials;
        pace.outlook(at_risk.as_dollars(), task.work(), self.flawed_sell)
    }

    fn members(&self, crew: &Crew, days: i64, rules: &RapidRules) -> Vec<MemberWork> {
        let members = crew.members().enumerate();
        members
            .map(|(number, mage)| MemberWork {
                who: crew.member(number),
                final_skill: crew.final_skill(number, rules),
                rate: self.interval.base(rules) * i64::from(crew.share(number)),
                wage: mage.daily_wage(self.interval),
                study_hours: rules.study_hours(mage.base_skill(), days),
                taught: crew.is_taught(number, rules),
            })
            .collect()
    }

    fn hurry_advice(&self, task: &Task, now: &Estimate, rules: &RapidRules) -> Option<HurryAdvice> {
        let spare = |number| (task.crew.final_skill(number, rules) - NEEDED_SKILL).max(0);
        let mut faster = task.crew.clone();
        faster.master.hurry += spare(0);
        let cap = if rules.capped_hurry { faster.master.hurry.max(0) } else { i32::MAX };
        let mut assistants = Vec::new();
        for (number, mage) in (1..).zip(&mut faster.assistants) {
            let most = (mage.hurry + spare(number)).min(cap);
            assistants.push((most > mage.hurry).then_some(most));
            mage.hurry = mage.hurry.max(most);
        }
        let pace = Pace::rapid(&faster, self.interval, rules);
        let outlook = self.outlook(task, &pace);
        let sooner = now.effort.days - outlook.days;
        let safer = outlook.odds.flawless() > now.odds.flawless();
        let (master, power) = (faster.master.hurry, pace.skill);
        (sooner > 0).then_some(HurryAdvice { master, assistants, outlook, sooner, safer, power })
    }

    fn catalogue_advice(&self, stock: Stock<Asset>) -> Option<CatalogueAdvice> {
        let found = catalogue::find(&self.spell, stock)?;
        let subject = self.object.subject();
        let Some(energies) = found.energies_for(subject, None) else {
            return Some(CatalogueAdvice::Rate {
                energy: found.listing.energy(1)?,
                per: found.listing.per,
            });
        };
        let is_a_level = found.level.is_none() && energies.contains(&self.energy);
        match found.energy_on(subject) {
            None => Some(CatalogueAdvice::StopsAt(energies.len() as i32)),
            Some(energy) if energy == self.energy || is_a_level => {
                let ours = catalogue::built_in(&self.spell).filter(|_| found.is_unconfirmed())?;
                Some(CatalogueAdvice::Unconfirmed { page: &ours.page })
            }
            Some(energy) => Some(CatalogueAdvice::Differs(energy)),
        }
    }
}
