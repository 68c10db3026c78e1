//! What the table can do next, and what comes of it.

use super::event::Event;
use super::state::Project;
use crate::base::{Bounded, Check, LONGEST_NAME, MOST_STEPS, Pick, Problems, Turn, Whole, clipped};
use crate::rhand::enchantment::Enchantment;
use crate::rhand::fault::Fault;
use crate::rhand::fields::{ENCHANTMENTS, MONTHS_AWAY, MONTHS_OF_WORK, NEW_MGSL};
use crate::rhand::plans::review::Review;
use crate::rhand::stock::Asset;
use crate::rhand::stock::item::Item;
use crate::rhand::stock::mage::Mage;

/// Room in the log to finish the longest order in one move.
const LAST_STEPS: usize = 10 * ENCHANTMENTS.bounds.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Works this month, if there is leave for it.
    WorkMonth,
    /// Works for so many months, or to the end, and waits for leave where it must.
    Work {
        months: i32,
    },
    Finish,
    WaitForLeave,
    /// Spends months on something other than enchanting.
    Pause {
        months: i32,
    },
    /// For a mage who is not on the roster.
    SetMgsl {
        mgsl: i32,
    },
}

impl Bounded for Move {
    fn check(&self, check: &mut Check) {
        match *self {
            Self::Work { months } => check.whole(MONTHS_OF_WORK, months),
            Self::Pause { months } => check.whole(MONTHS_AWAY, months),
            Self::SetMgsl { mgsl } => check.whole(NEW_MGSL, mgsl),
            Self::WorkMonth | Self::Finish | Self::WaitForLeave => {}
        }
    }
}

impl Project<'_> {
    /// What [`Move::Work`] can usefully take now.
    pub fn months_of_work(&self) -> Whole {
        let to_go = self.ahead().map_or(1, |ahead| ahead.work_months.max(1));
        MONTHS_OF_WORK.up_to(to_go.try_into().unwrap_or(i32::MAX))
    }

    /// A year's work, or what is left.
    pub fn usual_months_of_work(&self) -> i32 {
        self.months_of_work().bounds.clamp(self.clock.open_a_year() as i32)
    }

    pub(super) fn is_open_to(&self, chosen: Move) -> bool {
        let has_room = self.run.log.len() + LAST_STEPS < MOST_STEPS;
        self.is_open()
            && match chosen {
                Move::Finish => true,
                Move::WorkMonth => has_room && !self.clock.is_waiting(),
                Move::WaitForLeave => has_room && self.clock.is_waiting(),
                Move::Work { .. } | Move::Pause { .. } => has_room,
                Move::SetMgsl { .. } => has_room && self.mage.is_none(),
            }
    }

    pub(super) fn make(
        &mut self,
        chosen: Move,
        turn: &mut Turn<Asset, Event>,
    ) -> Result<(), Problems<Fault>> {
        let (today, away) = (self.clock, self.months_away());
        match self.progress.clock {
            None => {
                self.log(turn, Event::Begun { date: today.now(), leave_used: today.leave_used() })
            }
            Some(then) if away > 0 => {
                self.log(turn, Event::Waited { date: then.now(), months: away })
            }
            Some(_) => {}
        }
        match chosen {
            Move::WorkMonth => self.work(turn, 1)?,
            Move::Work { months } => self.work(turn, months.into())?,
            Move::Finish => self.work(turn, i64::MAX)?,
            Move::WaitForLeave => self.wait(turn, today.rest_of_year()),
            Move::Pause { months } => self.wait(turn, months.into()),
            Move::SetMgsl { mgsl } => {
                self.log(turn, Event::SkillChanged { date: today.now(), mgsl });
            }
        }
        let mage = turn.asset::<Mage>(self.mage.map(|mage| mage.id));
        mage.map_or(Ok(()), |mage| mage.set_clock(self.clock))
    }

    fn log(&mut self, turn: &mut Turn<Asset, Event>, event: Event) {
        self.record(&event);
        turn.log(event);
    }

    fn wait(&mut self, turn: &mut Turn<Asset, Event>, months: i64) {
        self.log(turn, Event::Waited { date: self.clock.now(), months });
    }

    /// Works for at most so many months, in one stretch for each enchantment.
    fn work(
        &mut self,
        turn: &mut Turn<Asset, Event>,
        mut months: i64,
    ) -> Result<(), Problems<Fault>> {
        Review::new(&self.order.enchanter, self.run.house).finish()?;
        while self.is_open() {
            let stages = self.stages().take(self.progress.made.len() + 1);
            let due = stages.map(|stage| stage.cost - stage.done).sum();
            let needed = self.order.enchanter.work_months(due);
            self.work_stretch(turn, needed.min(months));
            if months < needed {
                break;
            }
            months -= needed;
            self.deliver(turn);
        }
        Ok(())
    }

    fn work_stretch(&mut self, turn: &mut Turn<Asset, Event>, months: i64) {
        if months == 0 {
            return;
        }
        if self.clock.is_waiting() {
            self.wait(turn, self.clock.rest_of_year());
        }
        let (date, leave_used) = (self.clock.now(), self.clock.leave_used());
        let (duty, mgsl) = (self.clock.elapsed(months) - months, self.order.enchanter.mgsl);
        self.log(turn, Event::Worked { date, leave_used, months, mgsl });
        if duty > 0 {
            self.log(turn, Event::Duty { months: duty });
        }
    }

    /// Puts the next enchantment into stock.
    fn deliver(&mut self, turn: &mut Turn<Asset, Event>) {
        let mut enchantment = self.unmade()[0].clone();
        let name = match self.order.work.len() {
            1 if !self.run.title.trim().is_empty() => self.run.title.into(),
            _ => enchantment.name(),
        };
        let (name, date) = (clipped(&name, LONGEST_NAME), self.clock.now().previous());
        let maker = self.mage.map(|mage| mage.id);
        if let Enchantment::Spellform(spellform) = &mut enchantment {
            spellform.known = false;
            if let Some(mage) = turn.asset::<Mage>(maker) {
                mage.learn(&spellform.spell);
            }
        }
        let rivals = enchantment.augments().map(|subject| turn.stock.devices(maker, subject));
        let item = Item {
            enchantment,
            maker: self.mage.map(Pick::of),
            maker_name: self.mage.map(|mage| mage.name.clone()).unwrap_or_default(),
            level: self.order.enchanter.mgsl,
            ..Item::default()
        };
        let item = turn.add(&name, 1, item);
        self.log(turn, Event::Made { date, item, name });
        for old in rivals.unwrap_or_default() {
            if let Some(device) = turn.asset::<Item>(old.id) {
                device.retired = true;
            }
            self.log(turn, Event::Retired { date, name: old.name.clone() });
        }
    }
}
