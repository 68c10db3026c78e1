//! Where a job stands.

use super::event::Event;
use crate::base::{Holding, Id, Pick, Picks, Run};
use crate::rhand::calendar::{Clock, Date, Years};
use crate::rhand::enchantment::Enchantment;
use crate::rhand::house::House;
use crate::rhand::plans::order::Order;
use crate::rhand::stock::Asset;

/// What a log adds up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub points: i64,
    pub work_months: i64,
    pub elapsed_months: i64,
    /// The items of the enchantments that are finished, which are the order's first.
    pub made: Vec<Id>,
    /// The mage's calendar after the last step, once there is one.
    pub clock: Option<Clock>,
}

/// The rest of the work, at today's MGSL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ahead {
    pub work_months: i64,
    pub elapsed_months: i64,
    pub last_month: Date,
    pub schedule: Vec<Years>,
}

/// One enchantment of the job, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage<'a> {
    pub enchantment: &'a Enchantment,
    pub done: i64,
    pub cost: i64,
}

/// A job under way, month by month.
///
/// A mage on the roster brings their MGSL, calendar and leave as they are now, which is how their
/// jobs share one year. Without one, the job keeps a calendar of its own.
pub struct Project<'a> {
    pub run: Run<'a, House, Asset, Event>,
    /// The plan, with its enchanter as they are now.
    pub order: Order,
    /// Their place on the roster.
    pub mage: Option<&'a Holding<Asset>>,
    pub progress: Progress,
    /// Where the mage stands today.
    pub clock: Clock,
}

impl<'a> Project<'a> {
    pub(super) fn new(order: Order, run: Run<'a, House, Asset, Event>) -> Self {
        let planned = order.enchanter.clock(run.house);
        let mut project =
            Self { run, order, mage: None, progress: Progress::default(), clock: planned };
        run.log.iter().for_each(|step| project.record(&step.event));
        if !project.is_open() {
            return project;
        }
        let enchanter = &mut project.order.enchanter;
        if enchanter.read(&mut Picks::reading(run.stock)).is_some() {
            project.mage = run.stock.holding(Pick::id(&enchanter.mage));
            project.clock = enchanter.clock(run.house);
        } else if planned.now() >= project.clock.now() {
            // A mage who has left the roster stays where they were last seen.
            project.clock = planned;
        }
        project
    }

    pub(super) fn record(&mut self, event: &Event) {
        let (enchanter, progress) = (&mut self.order.enchanter, &mut self.progress);
        let clock = |date, used| Clock::new(date, used, enchanter.orca, self.run.house);
        match *event {
            Event::Begun { date, leave_used } => self.clock = clock(date, leave_used),
            Event::Worked { date, leave_used, months, .. } => {
                self.clock = clock(date, leave_used);
                self.clock.work(months);
                progress.work_months += months;
            }
            Event::Waited { date, months } => self.clock.wait_until(date + months),
            Event::SkillChanged { mgsl, .. } => enchanter.mgsl = mgsl,
            Event::Made { item, .. } => progress.made.push(item),
            Event::Duty { .. } | Event::Retired { .. } => {}
        }
        progress.points += event.points();
        progress.elapsed_months += event.months();
        progress.clock = Some(self.clock);
    }

    /// The enchantments that are still to be finished.
    pub fn unmade(&self) -> &[Enchantment] {
        self.order.work.get(self.progress.made.len()..).unwrap_or_default()
    }

    pub fn is_open(&self) -> bool {
        !self.unmade().is_empty()
    }

    pub fn stages(&self) -> impl Iterator<Item = Stage<'_>> {
        self.order.work.iter().scan(self.progress.points, |left, enchantment| {
            let cost = enchantment.points(self.run.house);
            let done = cost.min(*left);
            *left -= done;
            Some(Stage { enchantment, done, cost })
        })
    }

    pub fn cost(&self) -> i64 {
        self.stages().map(|stage| stage.cost).sum()
    }

    /// The points that count towards the cost.
    pub fn points_done(&self) -> i64 {
        self.progress.points.min(self.cost())
    }

    pub fn spare_points(&self) -> i64 {
        self.progress.points - self.points_done()
    }

    /// Since the job began, whatever else the mage has done meanwhile.
    pub fn elapsed_months(&self) -> i64 {
        self.progress.elapsed_months + self.months_away()
    }

    /// The months that the mage has spent on other things since the last step.
    pub(super) fn months_away(&self) -> i64 {
        self.progress.clock.map_or(0, |then| (self.clock.now().0 - then.now().0).max(0))
    }

    /// `None` at MGSL 0, where the work never ends.
    pub fn ahead(&self) -> Option<Ahead> {
        let enchanter = &self.order.enchanter;
        let work_months = enchanter.work_months(self.cost() - self.points_done());
        let elapsed_months = self.clock.elapsed(work_months);
        (enchanter.mgsl > 0).then(|| Ahead {
            work_months,
            elapsed_months,
            last_month: self.clock.last_of(elapsed_months.max(1)),
            schedule: self.clock.schedule(work_months),
        })
    }

    /// The devices in stock that finishing will retire.
    pub fn retires(&self) -> Vec<&'a Holding<Asset>> {
        let maker = self.mage.map(|mage| mage.id);
        let subjects = self.unmade().iter().filter_map(Enchantment::augments);
        subjects.flat_map(|subject| self.run.stock.devices(maker, subject)).collect()
    }
}
