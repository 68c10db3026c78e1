//! A job under way, month by month.
//!
//! A mage on the roster brings their MGSL, calendar and leave as they are now, which is how their
//! jobs share one year. Without one, the project runs on from the plan's own start date.

mod moves;
mod views;

use super::enchanter::HIGHEST_MGSL;
use super::job::Enchanting;
use super::{Clock, Enchanter, Job, Mage, Order};
use crate::kit::{
    Choice, Claim, Entry, Events, Holding, Problem, Problems, Prompt, Quote, Report, Run, Standing,
    Step, Stop, Turn, Work, choice,
};

choice! {
    enum Event {
        /// `time` is the date in months, and `work` the leave used by then.
        Begun = "",
        /// `time` months earned `work` points.
        Worked = "",
        /// `time` months of duty fell among the months of the step before.
        Duty = "",
        Waited = "",
        /// `work` is the new MGSL of a mage who is not on the roster.
        Skill = "",
        Made = "",
        Retired = "",
    }
}

/// A step's time and work. Files can hold anything, and no real step comes near the limit.
fn amounts(step: &Step) -> [i64; 2] {
    [step.time, step.work].map(|amount| amount.clamp(0, 1_000_000_000_000))
}

struct Project<'a> {
    /// The plan, with its enchanter as they are now.
    order: Order,
    run: &'a Run<'a>,
    mage: Option<&'a Holding>,
    clock: Clock,
    /// The date of the first move.
    begun: Option<i64>,
    points: i64,
    worked: i64,
    /// The months in the log.
    elapsed: i64,
    /// How many of the enchantments are finished.
    made: usize,
}

impl<'a> Project<'a> {
    fn new(enchanter: &Enchanter, work: &dyn Enchanting, run: &'a Run<'a>) -> Self {
        let (order, clock) = (Order::of(enchanter, work), enchanter.clock(&run.house.rhand));
        let mut project = Self {
            order,
            run,
            mage: None,
            clock,
            begun: None,
            points: 0,
            worked: 0,
            elapsed: 0,
            made: 0,
        };
        run.log.iter().for_each(|step| project.record(step));
        let enchanter = &mut project.order.enchanter;
        if let Some(mage) = run.stock.get::<Mage>(enchanter.link) {
            enchanter.copy(mage);
            project.clock = enchanter.clock(&run.house.rhand);
            project.mage = enchanter.link.and_then(|id| run.stock.holding(id));
        }
        project
    }

    fn record(&mut self, step: &Step) {
        let [time, work] = amounts(step);
        let mut skill =
            |mgsl: i64| self.order.enchanter.mgsl = mgsl.min(HIGHEST_MGSL.into()) as i32;
        match step.event() {
            Some(Event::Begun) => {
                self.begun = Some(time);
                (self.clock.now, self.clock.used) = (time, work);
            }
            Some(Event::Worked) => {
                skill(work / time.max(1));
                self.points += work;
                self.worked += time;
                self.elapsed += time;
                self.clock.work(time);
            }
            Some(Event::Duty) => self.elapsed += time,
            Some(Event::Waited) => {
                self.elapsed += time;
                self.clock.wait(time);
            }
            Some(Event::Skill) => skill(work),
            Some(Event::Made) => self.made += 1,
            Some(Event::Retired) | None => {}
        }
    }

    fn open(&self) -> bool {
        self.made < self.order.work.len()
    }

    fn cost(&self) -> i64 {
        self.order.points(&self.run.house.rhand)
    }

    /// The months of work that are left, at today's MGSL.
    fn to_go(&self) -> i64 {
        self.order.enchanter.work_months((self.cost() - self.points).max(0))
    }

    /// The months that the mage has spent on other things since the last step.
    fn away(&self) -> i64 {
        let since = self.begun.filter(|_| self.open() && self.mage.is_some());
        since.map_or(0, |begun| (self.clock.now - begun - self.elapsed).max(0))
    }

    /// Holds the plan to the roster's numbers, which may not be those that were quoted.
    fn ready(&mut self) -> Result<(), Problems> {
        let Some(holding) = self.mage else { return Ok(()) };
        if let Some(mage) = holding.get() {
            self.order.work.iter_mut().for_each(|enchantment| enchantment.copy(mage));
        }
        let Err(mut problems) = self.order.estimate(&self.run.house.rhand) else { return Ok(()) };
        for problem in &mut problems {
            let message = format!("{}, on the roster: {}", holding.name, problem.message);
            *problem = Problem::new(&["Mage"], message);
        }
        Err(problems)
    }
}

impl<T: Enchanting> Work for Job<T> {
    fn events(&self) -> Events {
        &[Event::KEYS]
    }

    fn claims(&self, run: &Run) -> Vec<Claim> {
        let mage = self.enchanter.link.and_then(|id| run.stock.holding(id));
        mage.map(|mage| Claim { id: mage.id, count: 0 }).into_iter().collect()
    }

    fn ready(&self, run: &Run) -> Result<(), Problems> {
        Project::new(&self.enchanter, &self.work, run).ready()
    }

    fn standing(&self, run: &Run) -> Standing {
        Project::new(&self.enchanter, &self.work, run).standing()
    }

    fn sheet(&self, run: &Run) -> Quote {
        Project::new(&self.enchanter, &self.work, run).sheet()
    }

    fn report(&self, run: &Run) -> Report {
        Project::new(&self.enchanter, &self.work, run).report()
    }

    fn prompts(&self, run: &Run) -> Vec<Prompt> {
        Project::new(&self.enchanter, &self.work, run).prompts()
    }

    fn apply(&self, run: &Run, turn: &mut Turn) -> Result<(), Stop> {
        Project::new(&self.enchanter, &self.work, run).apply(turn)
    }

    fn tell(&self, run: &Run) -> Vec<Entry> {
        views::tell(run.log)
    }
}
