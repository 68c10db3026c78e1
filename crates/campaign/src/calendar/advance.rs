//! Letting time pass, and stopping for the table on the way.

use enchantry_rules::base::{Dice, Entropy, Field, Id, Whole};
use enchantry_rules::downtime::Unit;
use enchantry_rules::present::downtime::capitalised;
use enchantry_rules::present::form::Described;
use enchantry_rules::present::{Complaint, Edit, Form, Halt};
use enchantry_rules::systems::Game;

use super::runner::{Runner, Waiting, next_id};
use crate::model::{Campaign, Change, Patch, Project};
use crate::play::Play;
use crate::refusal::Refusal;
use crate::timekeeping::{Advance, LAST_DATE, Part, Span, Study};

/// In years.
pub const LONGEST_ADVANCE: i64 = 100;

const NUMBER: Whole = Field::whole("number", 1, 1_000_000_000);

/// How much time the GM means to pass, and with whose dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wish {
    pub length: i64,
    pub table_dice: bool,
}

/// Why an advance has stopped short.
#[derive(Clone, Debug, PartialEq)]
pub struct Holdup {
    pub project: Id,
    pub title: String,
    /// What stands in the way, unless the project's own prompts are the way on.
    pub obstacle: Option<String>,
    pub table_dice: bool,
    /// The date that it is heading for, if it has one.
    pub until: Option<i64>,
}

/// A number of some unit, as two fields.
#[derive(Clone, Copy)]
pub(super) struct Length {
    game: Game,
    number: i32,
    unit: usize,
}

impl Length {
    /// A week, a season or a month.
    pub fn usual(game: Game) -> Self {
        Self { game, number: 1, unit: usize::from(game == Game::Gurps) }
    }

    pub fn form(&mut self, form: &mut Form, label: &str, unit_label: &str) {
        let plural = |unit: &Unit| capitalised(&format!("{unit}s"));
        form.whole(NUMBER, label, &mut self.number);
        let units = self.game.units().iter().map(plural).collect();
        form.select("unit", unit_label, &mut self.unit, units);
    }

    pub fn unit(self) -> i64 {
        self.game.units().get(self.unit).map_or(1, |&unit| self.game.length(unit))
    }

    pub fn get(self) -> i64 {
        i64::from(self.number) * self.unit()
    }

    pub fn complaint(self) -> Option<Complaint> {
        let too_long = check_length(self.game, self.get()).err();
        too_long.map(|refusal| Complaint::new([NUMBER.into()], refusal.to_string()))
    }
}

fn longest(game: Game) -> i64 {
    LONGEST_ADVANCE * game.length(Unit::Year)
}

fn check_length(game: Game, length: i64) -> Result<(), Refusal> {
    if (1..=longest(game)).contains(&length) { Ok(()) } else { Err(Refusal::TooLong) }
}

impl Campaign {
    /// The form that says how much time is to pass, as some edits leave it.
    pub fn advance_form(&self, game: Game, edits: &[Edit]) -> (Wish, Described) {
        let (mut length, mut table_dice) = (Length::usual(game), false);
        let mut described = Form::replay(self.context(&[]), edits, |form| {
            length.form(form, "Advance by", "Unit");
            if game != Game::Rhand {
                form.tick("table_dice", "Use the table's dice", &mut table_dice);
            }
        });
        described.complaints.0.extend(length.complaint());
        (Wish { length: length.get(), table_dice }, described)
    }

    pub(super) fn last_advance(&self, game: Game) -> Option<&Advance> {
        self.calendar.clocks.get(game)?.advance.as_ref()
    }

    /// The project that an advance has stopped for.
    pub fn waiting_for(&self, game: Game) -> Option<Id> {
        self.last_advance(game)?.waiting
    }

    pub fn holdup(&self, game: Game) -> Option<Holdup> {
        let (id, advance) = (self.waiting_for(game)?, self.last_advance(game)?);
        Some(Holdup {
            project: id,
            title: self.title_of(id).unwrap_or_else(|| "A deleted project".into()),
            obstacle: self.obstacle(id, advance.table_dice),
            table_dice: advance.table_dice,
            until: (!advance.to_finish).then_some(advance.span.to),
        })
    }

    fn obstacle(&self, id: Id, table_dice: bool) -> Option<String> {
        let Some(project) = self.project(id).filter(|it| !it.stopped) else {
            return Some("It is no longer in the way.".into());
        };
        if let Some(copy) = self.old_copy(id) {
            return Some(copy.describe());
        }
        let reserved = self.reserved(Some(id));
        let work = project.work(self.stocks(&reserved));
        let chosen = work.timed().next_step()?.chosen?;
        match work.play(chosen, Dice::new(&[], None), Id::default()) {
            Err(Halt::Refused(complaints)) => Some(complaints.to_string()),
            Err(Halt::Ask(_)) if table_dice => None,
            _ => Some("Nothing is in its way now.".into()),
        }
    }

    /// Passes some time, or with no length runs to the next finish or delivery.
    pub(super) fn advance(
        &mut self,
        game: Game,
        length: Option<i64>,
        table_dice: bool,
        entropy: Entropy,
    ) -> Result<(), Refusal> {
        if !game.has_time() || self.waiting_for(game).is_some() {
            return Err(Refusal::Stale);
        }
        let from = self.today(game);
        let delivery =
            self.commissions(game).map(|it| it.span.to - from).filter(|&it| it > 0).min();
        let to_finish = length.is_none() && !self.schedule(game).projects.is_empty();
        let next_finish =
            delivery.or(to_finish.then_some(i64::MAX)).map(|it| it.min(longest(game)));
        let label = match length {
            Some(length) => format!("Advanced by {}", game.time(length)),
            None => "Advanced to the next finish".into(),
        };
        let length = length.or(next_finish).ok_or(Refusal::NothingUnderWay)?;
        check_length(game, length)?;
        let span = Span { from, to: (from + length).min(LAST_DATE) };
        let (study, due) = (Vec::new(), self.due(game));
        let advance = Advance { span, to_finish, table_dice, waiting: None, study, due };
        let patches = self.run(game, advance, entropy);
        let unfinished = self.waiting_for(game).map(|_| game);
        self.remember(Change { unfinished, ..Change::new(label, patches) });
        Ok(())
    }

    fn due(&self, game: Game) -> Vec<(Id, usize)> {
        let due = |project: &Project| {
            let next = project.work(self.stocks(&[])).timed().next_step()?;
            (next.length <= project.booking.banked).then(|| (project.id, project.log.len()))
        };
        self.projects_of(game).filter_map(due).collect()
    }

    /// Carries on with an advance that has stopped.
    pub(super) fn go_on(
        &mut self,
        game: Game,
        table_dice: bool,
        entropy: Entropy,
    ) -> Result<(), Refusal> {
        let advance = Advance { table_dice, ..self.stopped_advance(game)? };
        let patches = self.run(game, advance, entropy);
        self.remember_with_advance(game, patches);
        Ok(())
    }

    /// Ends an advance on the date at which it has stopped.
    pub(super) fn stop_advance(&mut self, game: Game) -> Result<(), Refusal> {
        let mut advance = self.stopped_advance(game)?;
        (advance.span.to, advance.waiting) = (self.today(game).max(advance.span.from), None);
        let patches = self.store_advance(game, advance);
        self.remember_with_advance(game, patches);
        Ok(())
    }

    /// The game whose advance is waiting for a move.
    pub(crate) fn awaits(&self, play: &Play) -> Option<Game> {
        let game = self.project(play.target)?.game();
        (self.waiting_for(game) == Some(play.target)).then_some(game)
    }

    /// Makes the move that an advance was waiting for, and carries on.
    pub(crate) fn answer(
        &mut self,
        game: Game,
        play: &Play,
        entropy: Entropy,
    ) -> Result<(), Refusal> {
        let (mut advance, study) = (self.stopped_advance(game)?, self.holdings.study().collect());
        let project = self.project(play.target).ok_or(Refusal::Stale)?;
        let write = self.play(play, next_id(project, &self.ids().collect()), entropy)?;
        let mut patches = self.carry_out(write)?;
        self.count_study(study, &mut advance);
        let finished = self.project(play.target).is_some_and(|it| !self.standing(it).open);
        if advance.to_finish && finished {
            advance.span.to = self.today(game).max(advance.span.from);
        }
        patches.extend(self.run(game, advance, entropy));
        self.remember_with_advance(game, patches);
        Ok(())
    }

    fn stopped_advance(&self, game: Game) -> Result<Advance, Refusal> {
        self.last_advance(game).filter(|it| it.waiting.is_some()).cloned().ok_or(Refusal::Stale)
    }

    /// Runs as much of an advance as needs nobody, and gives what takes that back.
    fn run(&mut self, game: Game, mut advance: Advance, entropy: Entropy) -> Vec<Patch> {
        let (study, today) = (self.holdings.study().collect(), self.today(game));
        let mut inverses = self.store_advance(game, advance.clone());
        inverses.extend(self.move_date(game, today));
        // A file can name any date.
        advance.span.to = advance.span.to.min(today + longest(game));
        let mut runner = Runner::new(self, game, (!advance.table_dice).then_some(entropy));
        let outcome = runner.run(&mut advance.span.to, advance.to_finish);
        inverses.extend(runner.finish());
        advance.span.from = advance.span.from.min(advance.span.to);
        advance.waiting = outcome.err().map(|Waiting(project)| project);
        self.count_study(study, &mut advance);
        self.store_advance(game, advance);
        inverses.extend(self.follow());
        inverses
    }

    fn store_advance(&mut self, game: Game, advance: Advance) -> Vec<Patch> {
        let mut clocks = self.calendar.clocks.clone();
        if let Some(clock) = clocks.get_mut(game) {
            clock.advance = Some(advance);
        }
        self.write_all(vec![Patch::Calendar(Part::Clocks(Box::new(clocks)))])
    }

    /// Adds what people have earned since they had the tallies `before`.
    fn count_study(&self, before: Vec<(Id, i64)>, advance: &mut Advance) {
        for ((person, then), (_, now)) in before.into_iter().zip(self.holdings.study()) {
            let earned = (now - then).max(0);
            match advance.study.iter_mut().find(|study| study.person == person) {
                Some(study) => study.earned += earned,
                None => advance.study.extend((earned > 0).then_some(Study { person, earned })),
            }
        }
    }

    /// One Undo takes back an advance and its stops, unless something else was done in between.
    fn remember_with_advance(&mut self, game: Game, patches: Vec<Patch>) {
        let earlier = self.local.history.pop_if(|change| change.unfinished == Some(game));
        let mut change =
            earlier.unwrap_or_else(|| Change::new("Went on with the advance".into(), Vec::new()));
        change.patches.extend(patches);
        change.unfinished = self.waiting_for(game).map(|_| game);
        self.remember(change);
    }
}
