//! Saying what date it is. No time passes: all that has a date moves by as much.

use enchantry_rules::base::{Field, Whole};
use enchantry_rules::downtime::Unit;
use enchantry_rules::present::downtime::{SEASONS, capitalised};
use enchantry_rules::present::form::Described;
use enchantry_rules::present::{Complaint, Edit, Form};
use enchantry_rules::systems::Game;

use crate::model::{Campaign, Patch, Project, Record};
use crate::refusal::Refusal;
use crate::timekeeping::{Calendar, Part, Span};
use crate::write::Write;

/// GURPS has no years, and Rhand's date follows the calendars of its mages.
const GAME: Game = Game::Lab;
const YEAR: Whole = Field::whole("year", 1, 100_000);

impl Campaign {
    /// The form that sets the saga's date, as some edits leave it.
    pub fn date_form(&self, edits: &[Edit]) -> Described {
        self.new_date(edits).1
    }

    fn new_date(&self, edits: &[Edit]) -> (i64, Described) {
        let (today, seasons) = (self.today(GAME), GAME.length(Unit::Year));
        let mut year = (today / seasons + 1).min(YEAR.bounds.max.into()) as i32;
        let mut season = (today % seasons) as usize;
        let described = Form::replay(self.context(&[]), edits, |form| {
            form.whole(YEAR, "Year", &mut year);
            form.select("season", "Season", &mut season, SEASONS.map(capitalised).into());
        });
        (i64::from(year - 1) * seasons + season as i64, described)
    }

    pub(super) fn set_date(&self, edits: &[Edit]) -> Result<Write, Refusal> {
        let (date, mut described) = self.new_date(edits);
        let (by, mut earliest) = (date - self.today(GAME), date);
        let mut shift = |date: &mut i64| {
            *date += by;
            earliest = earliest.min(*date);
        };
        let Calendar { mut clocks, mut activities, mut entries, mut outlays, .. } =
            self.calendar.clone();
        if let Some(clock) = clocks.get_mut(GAME) {
            shift(&mut clock.today);
            clock.advance.iter_mut().flat_map(|it| ends(&mut it.span)).for_each(&mut shift);
        }
        let magi = self.people(GAME);
        for activity in &mut activities {
            if magi.iter().any(|magus| activity.people.contains(&magus.id)) {
                ends(&mut activity.span).into_iter().for_each(&mut shift);
            }
        }
        for entry in entries.iter_mut().filter(|entry| entry.game == GAME) {
            shift(&mut entry.date);
            entry.repeat.iter_mut().flat_map(|it| &mut it.until).for_each(&mut shift);
        }
        for outlay in outlays.iter_mut().filter(|outlay| outlay.game == GAME) {
            outlay.payments.iter_mut().flat_map(|(date, _)| date).for_each(&mut shift);
        }
        let parts = [
            Part::Clocks(Box::new(clocks)),
            Part::Activities(activities),
            Part::Entries(entries),
            Part::Outlays(outlays),
        ];
        let mut patches = Vec::from(parts.map(Patch::Calendar));
        for mut project in self.projects_of(GAME).cloned() {
            let Project { booking, dates, .. } = &mut project;
            booking.shifts.iter_mut().flat_map(|it| ends(&mut it.span)).for_each(&mut shift);
            dates.iter_mut().for_each(|stamp| shift(&mut stamp.date));
            patches.push(Record::Project(project).into());
        }
        if earliest < 0 {
            let why = format!("The saga's records need {} or later.", GAME.date(date - earliest));
            described.complaints.0.push(Complaint::new([YEAR.into()], why));
        }
        described.complaints.into_result()?;
        let label = format!("Set the date to {}", GAME.date(date));
        Ok(Write { id: None, label, patches, steps: None })
    }
}

fn ends(span: &mut Span) -> [&mut i64; 2] {
    [&mut span.from, &mut span.to]
}
