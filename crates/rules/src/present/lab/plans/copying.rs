//! Copying a lab text.

use crate::base::Holding;
use crate::lab::fields::{PACE, RECIPIENTS, SCRIBE, TEXT};
use crate::lab::{Asset, Copies, Copying, House, LabText, Magus, Person};
use crate::present::lab::inputs::person;
use crate::present::{About, Example, Form, Origin, PresentPlan, Quote, Tone, Value};

impl PresentPlan for Copying {
    const ABOUT: About = About {
        path: "lab/copy",
        short: "Copy",
        name: "Copy a lab text",
        blurb: "The seasons that it takes to put a text in other hands.",
    };

    fn examples() -> Vec<Example> {
        let recipients = vec![Person::named("Aelia"), Person::named("Bertrand")];
        vec![Example::new("Two copies", Self { recipients, ..Self::default() })]
    }

    fn title(&self) -> String {
        let text = self.text.as_ref().map_or("a lab text", |text| &text.name);
        match &self.recipients[..] {
            [only] if !only.name.is_empty() => format!("A copy of {text} for {}", only.name),
            [] | [_] => format!("A copy of {text}"),
            several => format!("{} copies of {text}", several.len()),
        }
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        form.pick(TEXT, "Lab text", &mut self.text, Holding::<Asset>::is::<LabText>);
        form.pick(SCRIBE, "Scribe", &mut self.scribe, Holding::<Asset>::is::<Magus>);
        form.whole(PACE, "Copies a season", &mut self.pace).hint("The storyguide sets the pace.");
        form.list(RECIPIENTS, "Recipient", &mut self.recipients, person);
    }

    fn house_form(&self, _: &mut House, _: &mut Form) {}

    fn quote(&self, Copies { copies, seasons, already_held_by }: &Copies, _: &House) -> Quote {
        let mut quote = Quote::default();
        quote.figure("seasons", "Seasons", Value::whole(*seasons as i64), "no dice, no vis");
        quote.figure("copies", "Copies", Value::whole(*copies as i64), "");
        for name in already_held_by {
            quote.notice(Tone::Warning, format!("{name} already holds a copy."));
        }
        quote.notice(Tone::Plain, "A copy teaches nothing by itself: each reader must learn it.");
        let working = format!("{copies} ÷ {} a season, rounded up = {seasons}", self.pace);
        quote.line(Origin::Ruling, "Seasons", working);
        quote
    }
}
