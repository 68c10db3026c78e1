//! What each step does to the log, the item, the crew and the stock.

use strum::VariantArray;

use super::event::{Event, Work};
use super::progress::{Phase, marks};
use super::state::Project;
use crate::base::{self, Id, Money, Pick, Problems};
use crate::gurps::rapid::fault::Fault;
use crate::gurps::rapid::fields::ITEM;
use crate::gurps::rapid::method::Method;
use crate::gurps::rapid::odds::Ending;
use crate::gurps::rapid::order::Task;
use crate::gurps::rapid::pace::Period;
use crate::gurps::{Asset, Critical, Enchanter, Enchantment, Item, Mark, MarkKind, Outcome};

pub(super) type Turn<'a> = base::Turn<'a, Asset, Event>;
pub(super) type Stop = base::Stop<Fault, Roll>;

/// What dice are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    Secret,
    Chart,
    Energy,
}

impl Project<'_> {
    fn current(&self) -> &Task {
        &self.order.tasks[self.progress.task]
    }

    pub(super) fn roll_period(&mut self, turn: &mut Turn) -> Result<(), Stop> {
        let bought = self.take_materials(turn)?;
        let (roll, task) = (turn.roll(3, 6, Roll::Secret)?, self.current());
        let outcome = if task.pace.has_single_roll() {
            Outcome::of_single(roll)
        } else {
            Outcome::of(roll, task.pace.skill)
        };
        let mut work = self.work_of(self.next_work(), bought);
        if outcome.is_critical() && self.run.house.rapid.critical == Critical::DoubleWork {
            work.tenths = (2 * work.tenths).min(task.work() - self.progress.work);
        }
        let item = self.begin(turn);
        self.record(Event::Rolled { outcome, work, item }, turn)
    }

    /// A disaster on the chart strikes at the end of the last rapid stage.
    pub(super) fn roll_on_chart(&mut self, turn: &mut Turn) -> Result<(), Stop> {
        let ending = self.odds_ahead().ending_on(turn.roll(1, 100, Roll::Chart)?);
        let item = self.begin(turn);
        self.record(Event::Charted { ending, item }, turn)?;
        let flaws: &[Outcome] = match ending {
            Ending::Flawless | Ending::Disaster => &[],
            Ending::OneQuirk => &[Outcome::Quirk],
            Ending::TwoQuirks => &[Outcome::Quirk; 2],
            Ending::ThreeQuirks => &[Outcome::Quirk; 3],
            Ending::MoreQuirks => &[Outcome::Quirk; 4],
            Ending::Botch => &[Outcome::Botch],
        };
        for &outcome in flaws {
            self.record(Event::Flawed { outcome }, turn)?;
        }
        let last_rapid = self.order.tasks.iter().rposition(|task| !task.pace.has_single_roll());
        while self.progress.phase == Phase::Working {
            let left = self.current().work() - self.progress.work;
            let work = self.work_of(left, self.take_materials(turn)?);
            let disaster = ending == Ending::Disaster && last_rapid == Some(self.progress.task);
            self.record(Event::Worked { work, disaster }, turn)?;
        }
        Ok(())
    }

    pub(super) fn release(&mut self, as_damage: bool, turn: &mut Turn) -> Result<(), Stop> {
        let (crew, bonus) = (&self.current().crew, self.disaster_bonus());
        let energy = i64::from(turn.roll(crew.disaster_dice(), 6, Roll::Energy)?) + bonus;
        let (damage, master) = (as_damage.then(|| crew.damage(energy)), crew.master.name.clone());
        self.record(Event::Released { bonus, damage, master }, turn)
    }

    pub(super) fn lose(&mut self, story: String, turn: &mut Turn) -> Result<(), Stop> {
        if let Some(item) = turn.asset::<Item>(self.progress.item) {
            item.ruin();
        }
        self.record(Event::Lost { story }, turn)
    }

    /// The period's work counts, so an 18 on a task's last roll still leaves its enchantment.
    pub(super) fn survive(&mut self, story: String, turn: &mut Turn) -> Result<(), Stop> {
        if let Some(item) = turn.asset::<Item>(self.progress.item).filter(|item| !item.is_lost()) {
            let task = self.current();
            item.add_mark(Mark { revealed: true, ..Mark::new(MarkKind::Flaw) });
            if self.progress.work == task.work() {
                enchant(item, task)?;
            } else {
                item.abandon(&spell_on(item, task));
            }
        }
        self.record(Event::Survived { story }, turn)
    }

    /// What the unfinished task rolled goes with it, unless players have been told.
    pub(super) fn take_off_unfinished_work(&self, turn: &mut Turn) {
        let Some((item, task)) = turn.asset::<Item>(self.progress.item).zip(self.task()) else {
            return;
        };
        let spell = spell_on(item, task);
        for &kind in MarkKind::VARIANTS {
            // Its own marks are the latest. One that was revealed must not cost an older one.
            let mut own = self.progress.marks.iter().filter(|&&it| it == kind).count() as i32;
            for mark in item.marks.iter_mut().rev().filter(|mark| mark.kind == kind) {
                let here = own.min(mark.count);
                own -= here;
                mark.count -= if mark.revealed { 0 } else { here };
            }
        }
        item.marks.retain(|mark| mark.count > 0);
        item.abandon(&spell);
    }

    fn work_of(&self, tenths: i64, bought: Money) -> Work {
        let effort = self.current().pace.effort(tenths);
        Work { tenths, days: effort.days, cost: bought + Money::nearest(effort.labour) }
    }

    /// As a task begins, takes its materials from stock, and gives the price of what is not there.
    fn take_materials(&self, turn: &mut Turn) -> Result<Money, Stop> {
        if self.progress.work > 0 {
            return Ok(Money::ZERO);
        }
        let task = self.current();
        for piece in &task.pieces {
            turn.spend(piece.id, 1)?;
        }
        Ok(self.purchases(self.progress.task))
    }

    /// On the first step, gives the item. It is in stock whatever is rolled, so that it tells nothing.
    fn begin(&self, turn: &mut Turn) -> Option<Id> {
        let object = &self.order.object;
        self.progress.item.is_none().then(|| {
            Pick::id(&object.item)
                .unwrap_or_else(|| turn.add(self.run.title, 1, self.order.unworked()))
        })
    }

    /// Logs an event, with the study that it earns, the marks that it leaves and the enchantment
    /// that it completes.
    fn record(&mut self, event: Event, turn: &mut Turn) -> Result<(), Stop> {
        let (rules, index) = (&self.run.house.rapid, self.progress.task);
        if let Some(work) = event.work() {
            self.study(work.days, turn);
        }
        turn.log(event);
        let step = turn.logged().last().cloned().expect("it was just logged");
        self.progress.take(&step, &self.order, rules);
        let task = &self.order.tasks[index];
        if let Some(item) = turn.asset::<Item>(self.progress.item) {
            for kind in marks(&step, task, rules) {
                item.add_mark(mark(kind, &spell_on(item, task)));
            }
            if self.progress.task > index {
                enchant(item, task)?;
            }
        }
        Ok(())
    }

    fn study(&self, days: i64, turn: &mut Turn) {
        let (Task { crew, pace, .. }, rules) = (self.current(), &self.run.house.rapid);
        for (number, mage) in crew.members().enumerate().filter(|_| pace.counts_as_study()) {
            if let Some(enchanter) = turn.asset::<Enchanter>(Pick::id(&mage.enchanter)) {
                // Hours come whole, so they are counted from the start of the task.
                let hours = |days| rules.study_hours(mage.base_skill(), days);
                let earned = hours(self.progress.days + days) - hours(self.progress.days);
                enchanter.study(earned, crew.is_taught(number, rules));
            }
        }
    }
}

fn mark(kind: MarkKind, spell: &str) -> Mark {
    if kind == MarkKind::Power { Mark::power(spell) } else { Mark::new(kind) }
}

/// The name of a task's enchantment on an item. One with no name never merges with another.
fn spell_on(item: &Item, task: &Task) -> String {
    let (mut name, mut number) = (task.goal.spell.clone(), 1);
    while name.is_empty() || task.goal.spell.is_empty() && item.enchantment(&name).is_some() {
        name = if number == 1 { "Enchantment".into() } else { format!("Enchantment ({number})") };
        number += 1;
    }
    name
}

pub(super) fn enchant(item: &mut Item, task: &Task) -> Result<(), Problems<Fault>> {
    let mut new = Enchantment::new(&spell_on(item, task), task.had + task.energy, task.pace.skill);
    new.level = task.goal.level;
    if task.pace.period == Period::Whole(Method::Focus) {
        new.focus = task.focus.as_deref().unwrap_or(Enchantment::BOUGHT_FOCUS).into();
    }
    item.upgrade(new).map_err(|refusal| Problems::of([ITEM.into()], Fault::Item(refusal)))
}
