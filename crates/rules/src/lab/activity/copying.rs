//! Transcribing a lab text for other magi.

use crate::House;
use crate::kit::units::{count, whole};
use crate::kit::{
    Action, Choice, Claim, Entry, Events, Example, Form, Holding, Id, Inputs, Origin, Problem,
    Problems, Procedure, Prompt, Quote, Report, Run, Standing, Step, Stop, Tone, Turn, Work,
    choice,
};
use crate::lab::stock::{MOST_READERS, pick_magus};
use crate::lab::{LabText, Magus};
use crate::record;

#[derive(Clone, Debug, PartialEq)]
pub struct Copying {
    /// One copy each.
    pub recipients: Vec<Recipient>,
    /// Copies a season.
    pub pace: i32,
    pub text: Option<Id>,
    pub scribe: Option<Id>,
}

record!(Copying: recipients, pace, text, scribe);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recipient {
    pub name: String,
    pub magus: Option<Id>,
}

record!(Recipient: name, magus);

choice! {
    enum Event {
        Copied = "Copy for a season",
    }
}

impl Default for Copying {
    fn default() -> Self {
        Self { recipients: vec![Recipient::default()], pace: 1, text: None, scribe: None }
    }
}

impl Copying {
    /// ```
    /// use enchantry_rules::lab::{Copying, Recipient};
    /// let recipients = vec![Recipient::default(); 3];
    /// assert_eq!(Copying { recipients, pace: 2, ..Copying::default() }.seasons(), 2);
    /// ```
    pub fn seasons(&self) -> usize {
        self.recipients.len().div_ceil(self.each_season())
    }

    fn each_season(&self) -> usize {
        self.pace.max(1) as usize
    }

    /// Those who get a copy in the next season.
    fn due(&self, run: &Run) -> &[Recipient] {
        self.recipients.chunks(self.each_season()).nth(run.log.len()).unwrap_or_default()
    }

    fn names(recipients: &[Recipient]) -> String {
        let mut names = Vec::new();
        for recipient in recipients {
            names.push(String::from(recipient.name()));
        }
        names.join(", ")
    }
}

impl Recipient {
    fn name(&self) -> &str {
        if self.name.is_empty() { "Another magus" } else { &self.name }
    }
}

impl Inputs for Copying {
    fn inputs(&mut self, form: &mut Form) {
        form.pick("Lab text", &mut self.text, &Holding::is::<LabText>);
        form.pick("Scribe", &mut self.scribe, &Holding::is::<Magus>);
        form.whole("Copies a season", &mut self.pace, 1..=20).hint("The storyguide sets the pace.");
        form.list("Recipient", &mut self.recipients, MOST_READERS, &mut |form, recipient| {
            pick_magus(form, &mut recipient.magus, &mut recipient.name);
        });
    }
}

impl Procedure for Copying {
    fn quote(&self, _: &House) -> Result<Quote, Problems> {
        if self.recipients.is_empty() {
            let problem = Problem::new(&["Add recipient"], "Say who is to get a copy.");
            return Err(problem.offering(Action::set("Add one", "Add recipient", &"")).into());
        }
        let (copies, seasons) = (whole(self.recipients.len() as i64), whole(self.seasons() as i64));
        let mut quote = Quote::default();
        let working = format!("{copies} ÷ {} a season, rounded up = {seasons}", self.pace);
        quote.figure("Seasons", seasons, "no dice, no vis");
        quote.figure("Copies", copies, "");
        quote.notice(Tone::Plain, "A copy teaches nothing by itself: each reader must learn it.");
        quote.line(Origin::Ruling, "Seasons", working);
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        const BOTH: super::Typing = &[
            ("Add recipient", ""),
            ("Recipient 1 name", "Aelia"),
            ("Recipient 2 name", "Bertrand"),
        ];
        super::examples(&Self::default().into(), &[("Two copies", &[BOTH])])
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}

impl Work for Copying {
    fn events(&self) -> Events {
        &[Event::KEYS]
    }

    fn claims(&self, _: &Run) -> Vec<Claim> {
        self.scribe.map(|id| Claim { id, count: 0 }).into_iter().collect()
    }

    fn standing(&self, run: &Run) -> Standing {
        let (done, seasons) = (run.log.len(), self.seasons());
        let open = done < seasons;
        Standing {
            open,
            progress: if open { done as f64 / seasons as f64 } else { 1.0 },
            text: if open { format!("Season {} of {seasons}", done + 1) } else { "Copied".into() },
        }
    }

    fn sheet(&self, run: &Run) -> Quote {
        let made = (run.log.len() * self.each_season()).min(self.recipients.len());
        let mut sheet = Quote::default();
        sheet.figure("Copies made", whole(made as i64), &format!("of {}", self.recipients.len()));
        sheet.figure("Seasons spent", whole(run.log.len() as i64), "");
        sheet
    }

    fn report(&self, run: &Run) -> Report {
        Report::open_book(self, run)
    }

    fn prompts(&self, run: &Run) -> Vec<Prompt> {
        let due = self.due(run);
        if due.is_empty() {
            return Vec::new();
        }
        let mut prompt = Prompt::new(self.standing(run).text, format!("For {}.", Self::names(due)));
        prompt.offer(Event::Copied);
        vec![prompt]
    }

    fn apply(&self, run: &Run, turn: &mut Turn) -> Result<(), Stop> {
        let due = self.due(run);
        if let Some(text) = turn.asset::<LabText>(self.text) {
            for recipient in due {
                text.reader(recipient.magus, recipient.name())?.copy = true;
            }
        } else if self.text.is_some() {
            return Err(Stop::Refused("The text is no longer in the library.".into()));
        }
        let (work, made) = (due.len() as i64, self.text);
        turn.log(Step { time: 1, work, made, ..Step::new(Event::Copied) });
        Ok(())
    }

    fn tell(&self, run: &Run) -> Vec<Entry> {
        let entry = |(season, step): (i32, &Step)| Entry {
            when: format!("Season {season}"),
            text: format!("Copied the text for {}.", count(step.work, "reader")),
            tone: Tone::Plain,
        };
        (1..).zip(run.log).map(entry).collect()
    }
}
