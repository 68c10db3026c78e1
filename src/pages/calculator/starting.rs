//! Ways to start again: a blank form, an example, or what was there before.

use enchantry_campaign::Draft;
use enchantry_rules::kit::{Example, Tone};

use super::{Calculator, TITLE};
use crate::app::app;
use crate::components::actions;
use crate::components::basics::{Markup, button, div, nothing, notice};
use crate::platform::storage;

pub fn view(calculator: Calculator) -> Markup {
    if calculator.saved.is_some() {
        return unsaved_changes(calculator);
    }
    let blank = (calculator.kind.blank)();
    let origin = calculator.origin.get();
    let chip = |label: &str, draft: Draft| {
        let class = if label == origin { "button chip chosen" } else { "button chip" };
        button(label).class(class).on(move || start_from(calculator, &draft))
    };
    let examples = blank.procedure().examples();
    let mut chips = vec![chip("Start blank", Draft::new(blank))];
    chips.extend(
        examples
            .into_iter()
            .map(|example: Example| chip(example.title, Draft::of_example(example))),
    );
    let before = storage::recall(&actions::set_aside_name(&app().screen()));
    let put_back = before.map_or_else(nothing, |before| chip("Put back my plan", before));
    div("examples", [put_back, div("chips", chips)])
}

fn start_from(calculator: Calculator, draft: &Draft) {
    actions::set_aside(&app().screen());
    calculator.title.clear();
    calculator.replace(draft);
    calculator.origin.notify();
}

fn unsaved_changes(calculator: Calculator) -> Markup {
    calculator.draft.read();
    if storage::noted(&app().screen()).is_none() && calculator.title.text(TITLE).is_none() {
        return nothing();
    }
    let discard = button("Discard them").class("button small").on(move || {
        storage::forget(&app().screen());
        calculator.title.clear();
        app().revisit(app().route.get());
    });
    notice(Tone::Plain, "This has changes that are not saved yet.", [discard])
}
