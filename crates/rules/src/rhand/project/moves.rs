//! What the table can do next, and what comes of it.

use super::{Event, Project};
use crate::kit::units::count;
use crate::kit::work::MOST_STEPS;
use crate::kit::{Prompt, Step, Stop, Turn, choice};
use crate::rhand::calendar::date;
use crate::rhand::enchanter::HIGHEST_MGSL;
use crate::rhand::mage::{MONTHS_AWAY, time_away};
use crate::rhand::order::MOST_ENCHANTMENTS;
use crate::rhand::{Enchantment, Item, Mage, Plan};

const MONTHS: &str = "Months of work";
const NEW_MGSL: &str = "New MGSL";
/// Room in the log to finish the longest order in one move.
const LAST_STEPS: usize = 10 * MOST_ENCHANTMENTS;

choice! {
    enum Deed {
        Month = "Work a month",
        NextYear = "Wait for next year",
        Finish = "Work to the end",
        Months = "Work these months",
        Pause = "Let the months pass",
        Skill = "Set MGSL",
    }
}

fn step(event: Event, time: i64, work: i64) -> Step {
    Step { time, work, ..Step::new(event) }
}

impl Project<'_> {
    pub(super) fn prompts(&self) -> Vec<Prompt> {
        if !self.open() {
            return Vec::new();
        }
        let (mgsl, today) = (self.order.enchanter.mgsl, date(self.clock.now));
        let (deed, text) = if self.clock.leave_left() > 0 {
            (Deed::Month, format!("A month's work earns {}.", count(mgsl, "point")))
        } else {
            let wait = count(self.clock.rest_of_year(), "month");
            (Deed::NextYear, format!("This year's leave is spent. More comes in {wait}."))
        };
        let mut next = Prompt::new("Enchanting", format!("It is {today}. {text}"));
        if self.run.log.len() + LAST_STEPS >= MOST_STEPS {
            next.offer(Deed::Finish);
            return vec![next];
        }
        next.offer(deed);
        next.offer(Deed::Finish);

        let mut several = Prompt::new("Several months", "Any wait for leave is added.");
        several.folded = true;
        let most = self.to_go().clamp(1, 1_000_000) as i32;
        several.ask_whole(MONTHS, "", most.min(self.clock.leave as i32), 1..=most);
        several.offer(Deed::Months);

        let mut away = time_away();
        away.offer(Deed::Pause);
        let mut prompts = vec![next, several, away];

        if self.mage.is_none() {
            let mut skill = Prompt::new("A change of skill", "Past months keep their points.");
            skill.folded = true;
            skill.ask_whole(NEW_MGSL, "", mgsl.max(1), 1..=HIGHEST_MGSL);
            skill.offer(Deed::Skill);
            prompts.push(skill);
        }
        prompts
    }

    pub(super) fn apply(&mut self, turn: &mut Turn) -> Result<(), Stop> {
        if self.begun.is_none() {
            self.log(turn, step(Event::Begun, self.clock.now, self.clock.used));
        }
        if self.away() > 0 {
            // The mage's calendar has these months already.
            turn.log(step(Event::Waited, self.away(), 0));
        }
        match turn.chosen() {
            Some(Deed::Month) => self.work(turn, 1)?,
            Some(Deed::Months) => self.work(turn, turn.whole(MONTHS).into())?,
            Some(Deed::Finish) => self.work(turn, i64::MAX)?,
            Some(Deed::NextYear) => self.wait(turn, self.clock.rest_of_year()),
            Some(Deed::Pause) => self.wait(turn, turn.whole(MONTHS_AWAY).into()),
            Some(Deed::Skill) => self.log(turn, step(Event::Skill, 0, turn.whole(NEW_MGSL).into())),
            None => {}
        }
        let mage = turn.asset::<Mage>(self.order.enchanter.link);
        mage.map_or(Ok(()), |mage| mage.set_clock(self.clock))
    }

    fn log(&mut self, turn: &mut Turn, step: Step) {
        self.record(&step);
        turn.log(step);
    }

    fn wait(&mut self, turn: &mut Turn, months: i64) {
        self.log(turn, step(Event::Waited, months, 0));
    }

    /// Works for at most so many months, in one stretch for each enchantment.
    fn work(&mut self, turn: &mut Turn, mut months: i64) -> Result<(), Stop> {
        let house = &self.run.house.rhand;
        if let Some(problem) = self.order.enchanter.check(house).problems.pop() {
            return Err(Stop::Refused(problem.message));
        }
        let mgsl = i64::from(self.order.enchanter.mgsl);
        while self.open() {
            let due: i64 = self.order.work[..=self.made].iter().map(|it| it.points(house)).sum();
            let stretch = self.order.enchanter.work_months(due - self.points).min(months);
            if stretch > 0 {
                if self.clock.leave_left() == 0 {
                    self.wait(turn, self.clock.rest_of_year());
                }
                let duty = self.clock.elapsed(stretch) - stretch;
                self.log(turn, step(Event::Worked, stretch, stretch * mgsl));
                if duty > 0 {
                    self.log(turn, step(Event::Duty, duty, 0));
                }
                months -= stretch;
            }
            if self.points < due {
                break;
            }
            self.deliver(turn);
        }
        Ok(())
    }

    /// Puts the next enchantment into stock.
    fn deliver(&mut self, turn: &mut Turn) {
        let enchantment = self.order.work[self.made].clone();
        // An untitled project goes by its calculator's name, which is no name for an item.
        let titled = Plan::KINDS.iter().all(|kind| kind.name != self.run.title);
        let name = match self.order.work.len() {
            1 if titled => self.run.title.into(),
            _ => enchantment.title(),
        };
        let maker = self.order.enchanter.link;
        if let (Enchantment::Spellform(it), Some(mage)) = (&enchantment, turn.asset::<Mage>(maker))
        {
            mage.learn(&it.spell);
        }
        let old = enchantment.augments().map(|it| Item::devices(turn.stock.holdings, maker, it));
        let item = Item {
            enchantment,
            maker,
            maker_name: self.mage.map(|mage| mage.name.clone()).unwrap_or_default(),
            level: self.order.enchanter.mgsl,
            ..Item::default()
        };
        let made = Some(turn.add(&name, 1, item));
        self.log(turn, Step { made, note: name, ..Step::new(Event::Made) });
        for old in old.unwrap_or_default() {
            if let Some(device) = turn.asset::<Item>(Some(old.id)) {
                device.retired = true;
            }
            self.log(turn, Step { note: old.name.clone(), ..Step::new(Event::Retired) });
        }
    }
}
