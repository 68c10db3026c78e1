//! What will be finished by a date, with what chance, and what it will take.
//!
//! Dice that lengthen one project delay all that wait behind it. So the chances are followed down
//! the queue, jointly for people who have come to depend on each other and apart for the rest.

use std::collections::BTreeMap;

use enchantry_rules::base::Id;
use enchantry_rules::downtime::{Duration, Spend, Stage};

use super::diary::Diary;
use super::schedule::{Planned, Schedule};
use crate::model::Campaign;

/// The most cases that are followed for one group of people. The least likely are then dropped.
const MOST_CASES: usize = 2000;
/// Far below anything that is shown.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub date: i64,
    /// Every open project and order from a shop, in the order that they are likely to end.
    pub projects: Vec<Prospect>,
    /// If each takes as long as the calendar shows.
    pub spend: Spend,
    pub depends_on_dice: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub project: Id,
    pub title: String,
    /// As the calendar shows it.
    pub end: i64,
    /// Of being over by the date, if no disaster ends any work early.
    pub chance: Chance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    Exactly(f64),
    /// Where the date is further off than the odds are followed.
    AtLeast(f64),
}

impl Chance {
    pub fn is_certain(self) -> bool {
        matches!(self, Self::Exactly(chance) if chance > 1.0 - ROUNDING)
    }
}

/// The chance of each set of dates on which some people and projects come free.
#[derive(Default)]
struct Joint {
    members: Vec<Id>,
    cases: BTreeMap<Vec<i64>, f64>,
}

impl Campaign {
    pub fn forecast(&self, schedule: &Schedule, date: i64) -> Forecast {
        let depends_on_dice = schedule.projects.iter().any(Planned::depends_on_dice);
        let (mut projects, mut spend, mut groups) = (Vec::new(), Spend::default(), Vec::new());
        for planned in &schedule.projects {
            let Some(project) = self.project(planned.id) else { continue };
            let more = project.work(self.stocks(&[])).timed().spend_within(planned.worked_by(date));
            spend.money += more.money;
            spend.pawns = spend.pawns.saturating_add(more.pawns);
            let chance = match depends_on_dice {
                true => follow(planned, &schedule.diary, date, &mut groups),
                false => Chance::Exactly(f64::from(planned.end() <= date)),
            };
            let title = project.title.clone();
            projects.push(Prospect { project: planned.id, title, end: planned.end(), chance });
        }
        projects.extend(self.commissions(schedule.game).map(|it| Prospect {
            project: it.id,
            title: it.name.clone(),
            end: it.span.to,
            chance: Chance::Exactly(f64::from(it.span.to <= date)),
        }));
        projects.sort_by_key(|prospect| prospect.end);
        Forecast { date, projects, spend, depends_on_dice }
    }
}

/// Takes the next project in the queue into the groups, and gives its chance.
fn follow(planned: &Planned, diary: &Diary, date: i64, groups: &mut Vec<Joint>) -> Chance {
    // The project is a member too, which keeps its stages in order.
    let cases = [(vec![planned.ready], 1.0)].into();
    let mut joint = Joint { members: vec![planned.id], cases };
    for (index, stage) in planned.stages.iter().map(|it| &it.stage).enumerate() {
        for &person in &stage.people {
            if !joint.members.contains(&person) {
                let group = groups.iter().position(|group| group.members.contains(&person));
                let idle = || Joint { members: vec![person], cases: [(vec![0], 1.0)].into() };
                joint.merge(&group.map_or_else(idle, |at| groups.swap_remove(at)));
            }
        }
        let banked = if index == 0 { planned.banked } else { 0 };
        joint.work(stage, date, |from, length| {
            diary.fit(&stage.people, from, length - banked, None).end
        });
    }
    let in_time = joint.cases.iter().filter(|(dates, _)| dates[0] <= date);
    let chance = in_time.fold(0.0, |sum, (_, chance)| sum + chance);
    let is_whole = joint.cases.values().sum::<f64>() > 1.0 - ROUNDING;
    groups.push(joint.without_project());
    if is_whole { Chance::Exactly(chance) } else { Chance::AtLeast(chance) }
}

impl Joint {
    fn merge(&mut self, other: &Self) {
        self.members.extend(&other.members);
        let mut cases = BTreeMap::new();
        for (ours, chance) in &self.cases {
            let both =
                |(theirs, other): (&Vec<i64>, &f64)| ([&ours[..], theirs].concat(), chance * other);
            cases.extend(other.cases.iter().map(both));
            keep_likeliest(&mut cases);
        }
        self.cases = cases;
    }

    /// Works a stage of the first member. All dates past `date` count as one.
    fn work(&mut self, stage: &Stage, date: i64, end: impl Fn(i64, i64) -> i64) {
        let certain = [Duration { length: stage.length, chance: 1.0 }];
        let durations = if stage.durations.is_empty() { &certain[..] } else { &stage.durations };
        let longer = Duration {
            length: durations.last().map_or(0, |longest| longest.length + 1),
            chance: (1.0 - durations.iter().map(|it| it.chance).sum::<f64>()).max(0.0),
        };
        let takes_part = |&at: &usize| at == 0 || stage.people.contains(&self.members[at]);
        let workers: Vec<_> = (0..self.members.len()).filter(takes_part).collect();
        let mut cases = BTreeMap::new();
        for (dates, chance) in &self.cases {
            let from = workers.iter().map(|&at| dates[at]).max().unwrap_or(0);
            // Work that takes longer than any duration listed is known only if it is surely late.
            let is_late = longer.chance > 0.0 && end(from, longer.length) > date;
            for duration in durations.iter().chain(is_late.then_some(&longer)) {
                let (mut dates, end) = (dates.clone(), end(from, duration.length).min(date + 1));
                workers.iter().for_each(|&at| dates[at] = end);
                *cases.entry(dates).or_default() += chance * duration.chance;
            }
        }
        keep_likeliest(&mut cases);
        self.cases = cases;
    }

    fn without_project(self) -> Self {
        let mut cases = BTreeMap::new();
        for (dates, chance) in self.cases {
            *cases.entry(dates[1..].to_vec()).or_default() += chance;
        }
        Self { members: self.members[1..].to_vec(), cases }
    }
}

fn keep_likeliest(cases: &mut BTreeMap<Vec<i64>, f64>) {
    if cases.len() > 2 * MOST_CASES {
        let mut chances: Vec<_> = cases.values().copied().collect();
        let (_, &mut least, _) = chances.select_nth_unstable_by(MOST_CASES, |a, b| b.total_cmp(a));
        cases.retain(|_, chance| *chance > least);
    }
}
