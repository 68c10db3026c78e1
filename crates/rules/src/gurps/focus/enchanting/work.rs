//! An enchantment at the table: sitting after sitting, then one secret roll.

use super::Enchanting;
use crate::gurps::focus::{Item, MarkKind, State};
use crate::kit::units::{count, whole};
use crate::kit::work::MOST_STEPS;
use crate::kit::{
    Choice, Claim, Entry, Events, Id, Money, Problem, Problems, Prompt, Quote, Report, Run,
    Standing, Step, Stop, Tone, Turn, Work, choice,
};

choice! {
    enum Event {
        Sitting = "",
        Success = "The enchantment took",
        Perverted = "The spell is perverted",
        Destroyed = "Item and focus are destroyed",
        Abandoned = "Abandoned",
    }
}

choice! {
    enum Deed {
        Sit = "Log sitting",
        Finish = "Put in all the rest",
        Roll = "Roll",
        Abandon = "Abandon the work",
    }
}

const ENERGY: &str = "Energy this sitting";
const DAYS: &str = "Days taken";

#[derive(Default)]
struct Progress {
    done: i64,
    left: i64,
    days: i64,
    spent: Money,
    item: Option<Id>,
    end: Option<Event>,
}

impl Enchanting {
    fn progress(&self, run: &Run) -> Progress {
        let mut progress = Progress { item: self.item, ..Progress::default() };
        for step in run.log {
            progress.done += step.work;
            progress.days += step.time;
            progress.spent = progress.spent + step.cost;
            progress.item = step.made.or(progress.item);
            progress.end = step.event().filter(|&event| event != Event::Sitting);
        }
        let energy = self.energy.into();
        progress.done = progress.done.clamp(0, energy);
        Progress { left: energy - progress.done, ..progress }
    }

    /// The figures that hold no secret.
    fn public_sheet(&self, progress: &Progress) -> Quote {
        let mut quote = Quote::default();
        quote.figure("Energy done", whole(progress.done), &format!("of {}", whole(self.energy)));
        let left = format!("{} to go", whole(self.days_for(progress.left)));
        let note = if progress.end.is_none() { &left } else { "" };
        quote.figure("Days worked", whole(progress.days), note);
        quote.figure("Money spent", progress.spent.to_string(), "");
        quote
    }

    fn spell_name<'a>(&'a self, run: &Run<'a>) -> &'a str {
        if self.spell.is_empty() { run.title } else { &self.spell }
    }

    /// Writes the energy so far on the item, which goes into stock if it is not there. Gives its id.
    fn charge(&self, run: &Run, turn: &mut Turn, link: Option<Id>, done: i64) -> Result<Id, Stop> {
        let id = match link.filter(|_| run.stock.get::<Item>(link).is_some()) {
            Some(id) => id,
            None => turn.add(run.title, 1, Item::begun(self.price)),
        };
        let Some(item) = turn.asset::<Item>(Some(id)).filter(|it| !it.is_lost()) else {
            return Err(Stop::Refused("The item is ruined. Abandon the work.".into()));
        };
        item.state = State::Unfinished;
        let focus = self.owned().map_or("a bought focus", |owned| owned.title());
        item.enchant(self.spell_name(run), done as i32, self.skill).focus = focus.into();
        Ok(id)
    }

    fn sit(&self, run: &Run, turn: &mut Turn, energy: i64, days: i64) -> Result<Step, Stop> {
        let (progress, house) = (self.progress(run), &run.house.focus);
        let mut cost = house.labour_for(energy);
        if run.log.is_empty() {
            self.ready(run).map_err(|mut problems| Stop::Refused(problems.remove(0).message))?;
            if let Some(id) = self.owned().and_then(|owned| owned.link) {
                turn.spend(id, 1)?;
            }
            cost = cost + self.estimate(house).focus.unwrap_or_default() + self.price;
        }
        let id = self.charge(run, turn, progress.item, progress.done + energy)?;
        let made = (run.log.is_empty() || progress.item != Some(id)).then_some(id);
        Ok(Step { work: energy, time: days, cost, made, ..Step::new(Event::Sitting) })
    }

    fn roll(&self, run: &Run, turn: &mut Turn, link: Option<Id>) -> Result<Step, Stop> {
        let id = self.charge(run, turn, link, self.energy.into())?;
        let mark = MarkKind::of_single_roll(turn.dice.roll(3, 6, "the secret roll")?, self.skill);
        let event = match mark {
            None => Event::Success,
            Some(MarkKind::Perverted) => Event::Perverted,
            Some(_) => Event::Destroyed,
        };
        if let Some(item) = turn.asset::<Item>(Some(id)) {
            item.finish();
            mark.into_iter().for_each(|kind| item.mark(kind, ""));
        }
        Ok(Step { made: (link != Some(id)).then_some(id), ..Step::new(event) })
    }

    fn abandon(&self, run: &Run, turn: &mut Turn, link: Option<Id>) -> Step {
        if !run.log.is_empty()
            && let Some(item) = turn.asset::<Item>(link)
        {
            item.enchantments.retain(|it| it.name != self.spell_name(run));
            if !item.enchantments.is_empty() {
                item.finish();
            }
        }
        Step::new(Event::Abandoned)
    }
}

impl Work for Enchanting {
    fn events(&self) -> Events {
        &[Event::KEYS]
    }

    fn claims(&self, run: &Run) -> Vec<Claim> {
        let focus = self.owned().and_then(|owned| owned.link).filter(|_| run.log.is_empty());
        // An item that is deleted in the middle comes back at the next step.
        let item = self.progress(run).item;
        let item = item.filter(|&id| run.log.is_empty() || run.stock.holding(id).is_some());
        let mut claims = Vec::new();
        for (link, count) in [(focus, 1), (item, 1), (self.enchanter, 0)] {
            if let Some(id) = link {
                claims.push(Claim { id, count });
            }
        }
        claims
    }

    fn ready(&self, run: &Run) -> Result<(), Problems> {
        if !run.log.is_empty() {
            return Ok(());
        }
        let (name, item) = (self.spell_name(run), run.stock.get::<Item>(self.item));
        if item.is_some_and(|it| it.enchantments.iter().any(|old| old.name == name)) {
            let text = format!("The item already has {name}. Plan this under another name.");
            return Err(Problem::new(&["Enchantment", "Item from stock"], text).into());
        }
        let real = self.owned().and_then(|owned| owned.in_stock(run)).filter(|_| !self.waived);
        let short = real.and_then(|focus| self.shortfall(&focus, &run.house.focus));
        short.map_or(Ok(()), |problem| Err(problem.into()))
    }

    fn standing(&self, run: &Run) -> Standing {
        let Progress { done, left, end, item, .. } = self.progress(run);
        let text = match end {
            Some(Event::Abandoned) => "Abandoned".into(),
            Some(_) if run.stock.get(item).is_some_and(Item::seems_destroyed) => "Destroyed".into(),
            Some(_) => "Finished".into(),
            None if left == 0 => "Ready for the roll".into(),
            None => format!("{} of {} energy", whole(done), whole(self.energy)),
        };
        Standing { open: end.is_none(), progress: done as f64 / f64::from(self.energy), text }
    }

    fn sheet(&self, run: &Run) -> Quote {
        let (progress, house) = (self.progress(run), &run.house.focus);
        let mut quote = self.public_sheet(&progress);
        match progress.end {
            None => {
                let estimate = self.estimate(house);
                let to_pay = Money(estimate.attempt.0 - progress.spent.0);
                quote.figure("Still to pay", to_pay.to_string(), "");
                estimate.show_odds(&mut quote);
            }
            Some(end @ (Event::Perverted | Event::Destroyed)) => {
                let text = format!("{end}. Players learn of it when you reveal it on the item.");
                quote.notice(Tone::Bad, text);
            }
            Some(_) => {}
        }
        quote
    }

    fn report(&self, run: &Run) -> Report {
        let (progress, mut report) = (self.progress(run), Report::new(run.title));
        for figure in self.public_sheet(&progress).figures {
            report.figure(&figure.label, figure.value);
        }
        report.lines.push(self.standing(run).text);
        report.lines.extend(run.stock.get(progress.item).map(Item::revealed).unwrap_or_default());
        report
    }

    fn prompts(&self, run: &Run) -> Vec<Prompt> {
        let Progress { left, end, .. } = self.progress(run);
        if end.is_some() {
            return Vec::new();
        }
        let fresh = run.log.is_empty();
        let mut next;
        if left == 0 {
            next =
                Prompt::new("The secret roll", "All the energy is in. The GM rolls 3d in secret.");
            next.offer_roll(Deed::Roll);
        } else {
            let binds = if fresh { " The first binds the focus for good." } else { "" };
            let text =
                format!("{} energy to go. Any break between sittings is safe.{binds}", whole(left));
            next = Prompt::new(format!("Sitting {}", run.log.len() + 1), text);
            // The log keeps room for the rest of the energy and the roll.
            if run.log.len() + 2 < MOST_STEPS {
                next.ask_whole(ENERGY, "", self.pace.min(left as i32), 1..=left as i32);
                next.ask_whole(DAYS, "", 1, 0..=100_000);
                next.offer(Deed::Sit);
            }
            next.offer(Deed::Finish);
        }
        let mut stop = Prompt::new("Give up", "The object is left as it was.");
        stop.folded = true;
        let loss = if fresh {
            "The work will end."
        } else {
            "The focus and the work so far will be lost."
        };
        stop.offer(Deed::Abandon).warning = loss.into();
        vec![next, stop]
    }

    fn apply(&self, run: &Run, turn: &mut Turn) -> Result<(), Stop> {
        let Progress { left, item, .. } = self.progress(run);
        let (energy, days) = (turn.whole(ENERGY).into(), turn.whole(DAYS).into());
        let step = match turn.chosen() {
            Some(Deed::Sit) => self.sit(run, turn, energy, days)?,
            Some(Deed::Finish) => self.sit(run, turn, left, self.days_for(left))?,
            Some(Deed::Roll) => self.roll(run, turn, item)?,
            _ => self.abandon(run, turn, item),
        };
        turn.log(step);
        Ok(())
    }

    fn tell(&self, run: &Run) -> Vec<Entry> {
        let entry = |(number, step): (i32, &Step)| {
            let event = step.event().unwrap_or(Event::Sitting);
            let (when, tone) = match event {
                Event::Sitting => {
                    let (energy, days) = (whole(step.work), count(step.time, "day"));
                    let bound = if number == 1 { ". The focus is bound" } else { "" };
                    let text = format!("{energy} energy in {days}, for {}{bound}", step.cost);
                    return Entry { when: format!("Sitting {number}"), text, tone: Tone::Plain };
                }
                Event::Success => ("The roll", Tone::Good),
                Event::Perverted => ("The roll", Tone::Bad),
                Event::Destroyed => ("The roll", Tone::Dire),
                Event::Abandoned => ("The end", Tone::Warning),
            };
            Entry { when: when.into(), text: event.to_string(), tone }
        };
        (1..).zip(run.log).map(entry).collect()
    }
}
