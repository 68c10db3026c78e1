//! Rapid work passes one period at a time. A disaster waits for the table.

use super::timed::{Charge, Duration, Next, Purpose, Spend, Spent, Stage, Timed};
use crate::base::{Id, Money, Pick, Step};
use crate::gurps::rapid::{Event, Moment, Move, Period, Phase, Project, Task};

/// Durations that are less likely than this are left out.
const NEGLIGIBLE: f64 = 1e-15;

impl Timed for Project<'_> {
    fn next_step(&self) -> Option<Next> {
        match self.progress.phase {
            Phase::Working => {
                let task = self.task()?;
                Some(Next::new(people(task), task.pace.effort(self.next_work()).days, Move::Next))
            }
            Phase::Struck | Phase::Released => Some(Next::decision()),
            Phase::Wrecked | Phase::Finished => None,
        }
    }

    fn stages_ahead(&self) -> Vec<Stage> {
        let ahead = self.work_left().filter(|(_, work)| *work > 0);
        let stage = |(index, (task, work)): (usize, (&Task, i64))| {
            // Double work would tell of a roll.
            let known = work + if index == 0 { self.progress.extra_work } else { 0 };
            let length = task.pace.effort(known).most_days;
            Stage { people: people(task), length, durations: durations(task, work) }
        };
        ahead.enumerate().map(stage).collect()
    }

    fn spend_within(&self, mut time: i64) -> Spend {
        let mut money = Money::ZERO;
        for (index, (task, left)) in self.work_left().enumerate() {
            let (pace, days) = (&task.pace, task.pace.effort(left).most_days);
            let work = match time < days {
                true if pace.has_single_roll() => 0,
                true => time / pace.days * pace.rate,
                false => left,
            };
            money += Money::nearest(work as f64 / pace.rate as f64 * pace.wages.as_dollars());
            if work > 0 && left == task.work() {
                money += self.purchases(index);
            }
            time = (time - days).max(0);
        }
        Spend { money, pawns: 0 }
    }

    fn spent(&self) -> Vec<Spent> {
        let spent = |(step, moment): (&Step<Event>, Moment)| {
            let (Some(work), Moment::During { task: index, period }) = (step.event.work(), moment)
            else {
                return None;
            };
            let task = self.order.tasks.get(index)?;
            let bought = if period == 1 { self.purchases(index) } else { Money::ZERO };
            let bought = bought.min(work.cost);
            let mut spent = Spent::working(work.days, people(task));
            let master = Pick::id(&task.crew.master.enchanter);
            spent.charge(Charge::money(Purpose::Materials, bought, master));
            pay_crew(task, Money(work.cost.0 - bought.0), &mut spent);
            Some(spent)
        };
        self.run.log.iter().zip(self.moments()).map(spent).map(Option::unwrap_or_default).collect()
    }
}

fn people(task: &Task) -> Vec<Id> {
    task.crew.members().filter_map(|mage| Pick::id(&mage.enchanter)).collect()
}

/// Shares out wages by each member's daily rate. Work at a list price is the master's.
fn pay_crew(task: &Task, wages: Money, spent: &mut Spent) {
    let mut masters = wages;
    if let Period::Rapid(interval) = task.pace.period {
        let all: Money = task.crew.members().map(|mage| mage.daily_wage(interval)).sum();
        let mut hired = Money::ZERO;
        for mage in &task.crew.assistants {
            let share = i128::from(wages.0) * i128::from(mage.daily_wage(interval).0);
            let share = Money((share / i128::from(all.0.max(1))) as i64);
            masters.0 -= share.0;
            match Pick::id(&mage.enchanter) {
                None => hired += share,
                person => spent.charge(Charge::money(Purpose::Labour, share, person)),
            }
        }
        spent.charge(Charge::money(Purpose::Labour, hired, None));
    }
    spent.charge(Charge::money(Purpose::Labour, masters, Pick::id(&task.crew.master.enchanter)));
}

/// The days that some work may take if criticals double it, and no disaster cuts it short.
fn durations(task: &Task, work: i64) -> Vec<Duration> {
    let (pace, chances) = (&task.pace, task.pace.chances);
    if chances.doubled == 0.0 {
        return Vec::new();
    }
    let doubled = chances.doubled / (1.0 - chances.disaster);
    let (periods, most_days) = (pace.rolls(work), pace.effort(work).most_days);
    // The work ends either with its last period, which may be short, or by doubling the one before.
    let by_the_last = reaching(periods - 1, doubled)
        .map(|(saved, chance)| Duration { length: most_days - saved * pace.days, chance });
    let by_doubling = reaching(periods - 2, doubled).map(|(saved, chance)| Duration {
        length: (periods - 1 - saved) * pace.days,
        chance: chance * doubled,
    });
    let mut durations: Vec<_> = by_the_last.chain(by_doubling).collect();
    durations.sort_by_key(|duration| duration.length);
    durations
}

/// The chance of standing at exactly so many periods' work, with each number of rolls saved.
///
/// With j saved it is C(n − j, j) × p^j × (1 − p)^(n − 2j). Logarithms keep long work in range.
fn reaching(periods: i64, doubled: f64) -> impl Iterator<Item = (i64, f64)> {
    let (n, single) = (periods as f64, 1.0 - doubled);
    let terms = (0..=periods.div_euclid(2)).scan(n * single.ln(), move |logarithm, saved| {
        let (chance, j) = (logarithm.exp(), saved as f64);
        let ways = (n - 2.0 * j) * (n - 2.0 * j - 1.0) / ((j + 1.0) * (n - j));
        *logarithm += (ways * doubled / (single * single)).ln();
        Some((saved, chance))
    });
    terms.filter(|(_, chance)| *chance > NEGLIGIBLE)
}
