//! What the table can do next, and what each move changes.

use super::Project;
use super::progress::{Event, Phase};
use crate::gurps::focus::{Item, Mark, MarkKind, State};
use crate::gurps::rapid::pace::{energy_text, tenths};
use crate::gurps::rapid::{Botch, Critical, Enchanter, Odds, Outcome, Task};
use crate::kit::units::whole;
use crate::kit::work::MOST_STEPS;
use crate::kit::{Id, Money, Prompt, Step, Stop, Turn, choice};

choice! {
    enum Deed {
        Next = "Roll the next period",
        Until = "Roll until something happens",
        ToEnd = "Roll to the end",
        Settle = "Settle with one d100",
        Release = "Roll the energy",
        Lose = "The item is lost",
        Survive = "The item survives",
    }
}

const ENERGY_BECOMES: &str = "The energy becomes";
const STORY: &str = "What happens";

impl Project<'_> {
    /// One for each full 100 energy in the item, old enchantments included.
    fn disaster_bonus(&self) -> i64 {
        (tenths(self.order.object.energy) + self.at.total_work) / 1000
    }

    pub fn prompts(&self) -> Vec<Prompt> {
        let Some(task) = self.order.tasks.get(self.at.task) else { return Vec::new() };
        let mut prompt;
        match self.at.phase {
            Phase::Working => return self.working_prompts(task),
            Phase::Struck => {
                let (dice, bonus) = (task.crew.disaster_dice(), whole(self.disaster_bonus()));
                let text = format!("The work stops, and releases {dice}d + {bonus} energy.");
                prompt = Prompt::new("Disaster", text);
                let options =
                    vec!["Damage to the crew".into(), "A spell of the GM's choice".into()];
                prompt.ask_select(ENERGY_BECOMES, "", options);
                prompt.offer_roll(Deed::Release);
            }
            Phase::Released => {
                let released = self.run.log.last().map_or("", |step| &step.note);
                let text = format!(
                    "{released} The item is usually lost. If it survives, it is fatally flawed."
                );
                prompt = Prompt::new("The item's fate", text);
                prompt.ask_note(STORY, "Optional. Players can read this.", "");
                prompt.offer(Deed::Lose);
                prompt.offer(Deed::Survive);
            }
            Phase::Wrecked | Phase::Finished => return Vec::new(),
        }
        vec![prompt]
    }

    fn working_prompts(&self, task: &Task) -> Vec<Prompt> {
        let (energy, skill) = (energy_text(self.next_work(task)), task.pace.skill);
        let text = format!("{energy} energy, at skill {skill}.");
        let mut main = Prompt::new(self.next_period(), text);
        main.offer_roll(Deed::Next);
        if task.pace.rolls(self.at.left(&self.order)) > 1
            || self.at.task + 1 < self.order.tasks.len()
        {
            main.offer(Deed::Until);
            main.offer(Deed::ToEnd);
        }
        let text =
            "One roll on the odds chart stands for all that are left. It gives no improvements.";
        let mut settle = Prompt::new("Settle it quickly", text);
        settle.folded = true;
        settle.offer_roll(Deed::Settle);
        vec![main, settle]
    }

    /// The work before the next roll, unless that doubles it.
    fn next_work(&self, task: &Task) -> i64 {
        let left = self.at.left(&self.order);
        if task.pace.single_roll { left } else { left.min(task.pace.rate) }
    }

    pub fn apply(&mut self, turn: &mut Turn) -> Result<(), Stop> {
        let Some(deed) = turn.chosen() else { return Ok(()) };
        match deed {
            Deed::Next | Deed::Until | Deed::ToEnd => loop {
                let task = self.at.task;
                let outcome = self.roll_period(turn)?;
                let plain = outcome == Outcome::Success
                    || outcome == Outcome::Critical
                        && self.run.house.rapid.critical == Critical::Nothing;
                let goes_on =
                    deed == Deed::ToEnd || deed == Deed::Until && plain && task == self.at.task;
                let room = self.run.log.len() + turn.logged().len() < MOST_STEPS;
                if !(goes_on && room && self.at.phase == Phase::Working) {
                    return Ok(());
                }
            },
            Deed::Settle => self.settle(turn),
            Deed::Release => self.release(turn),
            Deed::Lose | Deed::Survive => {
                let lost = deed == Deed::Lose;
                match turn.asset::<Item>(self.at.item) {
                    Some(item) if lost => item.ruin(),
                    Some(item) => {
                        item.finish();
                        item.marks.truncate(Item::MOST_MARKS - 1);
                        item.marks.push(Mark {
                            kind: MarkKind::Flaw,
                            revealed: true,
                            ..Mark::default()
                        });
                    }
                    None => {}
                }
                let event = if lost { Event::Lost } else { Event::Survived };
                turn.log(Step { note: turn.text(STORY), ..Step::new(event) });
                Ok(())
            }
        }
    }

    /// Puts the item on the bench. It is there whatever is rolled, so that it tells nothing.
    fn begin(&self, turn: &mut Turn) -> Id {
        let object = &self.order.object;
        if let (Some(id), Some(item)) = (object.link, turn.asset::<Item>(object.link))
            && !item.is_lost()
        {
            item.state = State::Unfinished;
            return id;
        }
        let (mut item, mut unnamed) = (Item::begun(object.price), object.energy);
        for (name, energy) in &self.order.earlier {
            item.enchant(name, *energy, 15);
            unnamed -= energy;
        }
        if unnamed > 0 {
            item.enchant("Earlier enchantments", unnamed, 15);
        }
        turn.add(self.run.title, 1, item)
    }

    /// Takes a task's materials from stock as it begins, and gives what they cost.
    fn buy(&self, turn: &mut Turn, task: &Task) -> Result<Money, Stop> {
        if self.at.work > 0 {
            return Ok(Money(0));
        }
        for &piece in &task.pieces {
            if turn.stock.holding(piece).is_some() {
                turn.spend(piece, 1)?;
            }
        }
        Ok(task.materials + if self.at.task == 0 { self.order.object.price } else { Money(0) })
    }

    fn roll_period(&mut self, turn: &mut Turn) -> Result<Outcome, Stop> {
        let task = &self.order.tasks[self.at.task];
        let (pace, house) = (task.pace, &self.run.house.rapid);
        let bought = self.buy(turn, task)?;
        let roll = turn.dice.roll(3, 6, "the GM's secret roll")?;
        let outcome =
            if pace.single_roll { Outcome::of_single(roll) } else { Outcome::of(roll, pace.skill) };
        let usual = self.next_work(task);
        let doubled = outcome.is_critical() && house.critical == Critical::DoubleWork;
        let step = Step {
            work: if doubled { self.at.left(&self.order).min(2 * usual) } else { usual },
            time: pace.days_for(usual),
            cost: bought + Money::nearest(pace.effort(usual).labour),
            ..Step::new(outcome)
        };
        let spell = task.spell.clone();
        self.record(turn, step);
        let kind = if pace.single_roll {
            MarkKind::of_single_roll(roll, pace.skill)
        } else {
            self.mark_of(outcome)
        };
        let power = outcome.is_critical() && house.critical == Critical::Power;
        self.mark(turn, kind, "");
        self.mark(turn, power.then_some(MarkKind::Power), &spell);
        Ok(outcome)
    }

    fn mark_of(&self, outcome: Outcome) -> Option<MarkKind> {
        match outcome {
            Outcome::Improvement => Some(MarkKind::Improvement),
            Outcome::Quirk => Some(MarkKind::Quirk),
            Outcome::Botch if self.run.house.rapid.botch == Botch::Cursed => Some(MarkKind::Curse),
            Outcome::Botch => Some(MarkKind::Destroyed),
            _ => None,
        }
    }

    fn mark(&self, turn: &mut Turn, kind: Option<MarkKind>, note: &str) {
        if let (Some(kind), Some(item)) = (kind, turn.asset::<Item>(self.at.item)) {
            item.mark(kind, note);
        }
    }

    /// Logs a step of work, with the study that it earns and the enchantment that it completes.
    fn record(&mut self, turn: &mut Turn, mut step: Step) {
        if self.at.item.is_none() {
            step.made = Some(self.begin(turn));
        }
        let (before, house) = (self.at, &self.run.house.rapid);
        let Task { crew, pace, spell, energy, .. } = &self.order.tasks[before.task];
        for (index, mage) in crew.members().enumerate().filter(|_| pace.study) {
            let hours = |days| house.study_hours(mage.base_skill(), days);
            if let Some(enchanter) = turn.asset::<Enchanter>(mage.link) {
                let earned = hours(before.days + step.time) - hours(before.days);
                enchanter.study(earned, crew.is_taught(index, house));
            }
        }
        self.at.take(&step, &self.order);
        turn.log(step);
        if self.at.task > before.task
            && let Some(item) = turn.asset::<Item>(self.at.item)
        {
            let old = item.enchantments.iter().find(|old| old.name.eq_ignore_ascii_case(spell));
            let (name, had) = old.map_or((spell.clone(), 0), |old| (old.name.clone(), old.energy));
            let made = item.enchant(&name, had + energy, pace.skill);
            if pace.binds {
                made.focus = "a bought focus".into();
            }
            if self.at.phase == Phase::Finished {
                item.finish();
            }
        }
    }

    /// A disaster on the chart strikes at the end of the last rapid stage.
    fn settle(&mut self, turn: &mut Turn) -> Result<(), Stop> {
        let roll = turn.dice.roll(1, 100, "the odds chart")?;
        let column = self.ahead().d100().iter().position(|&highest| roll <= highest).unwrap_or(0);
        self.record(turn, Step { note: Odds::COLUMNS[column].into(), ..Step::new(Event::Settled) });
        let (flaw, count) = match column {
            5 => (Outcome::Botch, 1),
            6 => (Outcome::Disaster, 0),
            quirks => (Outcome::Quirk, quirks),
        };
        for _ in 0..count {
            self.record(turn, Step::new(flaw));
            self.mark(turn, self.mark_of(flaw), "");
        }
        let last_rapid = self.order.tasks.iter().rposition(|task| !task.pace.single_roll);
        while self.at.phase == Phase::Working {
            let (task, work) = (&self.order.tasks[self.at.task], self.at.left(&self.order));
            let effort = task.pace.effort(work);
            let cost = self.buy(turn, task)? + Money::nearest(effort.labour);
            let struck = column == 6 && last_rapid == Some(self.at.task);
            let step = if struck { Step::new(Outcome::Disaster) } else { Step::new(Event::Worked) };
            self.record(turn, Step { work, time: effort.days, cost, ..step });
        }
        Ok(())
    }

    fn release(&self, turn: &mut Turn) -> Result<(), Stop> {
        let crew = &self.order.tasks[self.at.task].crew;
        let roll = turn.dice.roll(crew.disaster_dice(), 6, "the energy released")?;
        let (bonus, total) = (self.disaster_bonus(), i64::from(roll) + self.disaster_bonus());
        let effect = match turn.whole(ENERGY_BECOMES) {
            0 => crew.damage_text(total),
            _ => "It powers a spell of the GM's choice.".into(),
        };
        let note = format!("{roll} + {} = {} energy. {effect}", whole(bonus), whole(total));
        turn.log(Step { note, ..Step::new(Event::Released) });
        Ok(())
    }
}
