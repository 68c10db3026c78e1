//! Time that is blocked under a name.

use enchantry_rules::base::{Field, Id, Key, Whole};
use enchantry_rules::present::form::Described;
use enchantry_rules::present::{Complaint, Edit, Form};
use enchantry_rules::systems::Game;

use super::advance::Length;
use crate::model::{Campaign, Patch};
use crate::refusal::Refusal;
use crate::timekeeping::{Activity, NAME, Part, Span};
use crate::write::Write;

const DELAY: Whole = Field::whole("delay", 0, 100_000);

/// An activity as it is being typed.
#[derive(Clone, Debug, Default, PartialEq)]
struct NewActivity {
    name: String,
    people: Vec<Id>,
    span: Span,
}

impl Campaign {
    /// The form for a new activity, as some edits leave it.
    pub fn activity_form(&self, game: Game, edits: &[Edit]) -> Described {
        self.new_activity(game, edits).1
    }

    fn new_activity(&self, game: Game, edits: &[Edit]) -> (NewActivity, Described) {
        let (roster, diary) = (self.people(game), self.diary(game));
        let mut away = vec![roster.len() == 1; roster.len()];
        let (mut new, mut length, mut delay) = (NewActivity::default(), Length::usual(game), 0);
        let mut described = Form::replay(self.context(&[]), edits, |form| {
            form.text(NAME, "Activity", &mut new.name).hint("A journey, study or a mission.");
            for (person, away) in roster.iter().zip(&mut away) {
                form.tick(Key::from("person").row(person.id.0 as usize), &person.name, away);
            }
            length.form(form, "Lasts", "Counted in");
            form.whole(DELAY, "Starts after", &mut delay).hint("In the same unit. 0 is at once.");
            new.people = roster.iter().zip(&away).filter(|it| *it.1).map(|it| it.0.id).collect();
            let from =
                (diary.today + i64::from(delay) * length.unit()).max(diary.unplayed(&new.people));
            new.span = Span { from, to: from + length.get() };
            form.remark("dates", &format!("That is {}.", game.dates(from, new.span.to)));
        });
        described.complaints.0.extend(length.complaint());
        (new, described)
    }

    pub(super) fn add_activity(
        &self,
        id: Id,
        game: Game,
        edits: &[Edit],
    ) -> Result<Write, Refusal> {
        let (NewActivity { name, people, span }, mut described) = self.new_activity(game, edits);
        if name.trim().is_empty() {
            described.complaints.0.push(Complaint::new([], "Give the activity a name."));
        }
        if people.is_empty() {
            described.complaints.0.push(Complaint::new([], "Tick whoever takes part."));
        }
        described.complaints.into_result()?;
        self.check_not_away(game, &people, span)?;
        let label = format!("Booked {name}");
        let mut activities = self.calendar.activities.clone();
        activities.push(Activity { id, name, people, span });
        Ok(Write::new(None, label, Patch::Calendar(Part::Activities(activities))))
    }

    pub(super) fn cancel_activity(&self, game: Game, id: Id) -> Result<Write, Refusal> {
        let (mut activities, today) = (self.calendar.activities.clone(), self.today(game));
        let cancels = |activity: &&mut Activity| activity.id == id && activity.span.to > today;
        let activity = activities.iter_mut().find(cancels).ok_or(Refusal::Stale)?;
        activity.span.to = today.max(activity.span.from);
        let label = format!("Cancelled {}", activity.name);
        activities.retain(|activity| activity.span.length() > 0);
        Ok(Write::new(None, label, Patch::Calendar(Part::Activities(activities))))
    }

    /// Takes someone who is leaving the roster off their activities.
    pub(crate) fn activities_without(&self, person: Id) -> Option<Patch> {
        let mut activities = self.calendar.activities.clone();
        activities.iter_mut().for_each(|activity| activity.people.retain(|&it| it != person));
        activities.retain(|activity| !activity.people.is_empty());
        (activities != self.calendar.activities)
            .then_some(Patch::Calendar(Part::Activities(activities)))
    }

    pub(super) fn check_not_away(
        &self,
        game: Game,
        people: &[Id],
        span: Span,
    ) -> Result<(), Refusal> {
        let clash = |activity: &Activity| {
            let mut away = activity.people.iter().filter(|_| activity.span.overlaps(span));
            Some(Refusal::Away {
                person: self.title_of(*away.find(|person| people.contains(person))?)?,
                activity: activity.name.clone(),
                dates: game.dates(activity.span.from, activity.span.to),
            })
        };
        self.calendar.activities.iter().find_map(clash).map_or(Ok(()), Err)
    }
}
