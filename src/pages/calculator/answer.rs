//! A calculator's answer. Its figures are drawn within the keystroke, and all the rest just after.

use enchantry_rules::kit::{Problem, Tone, form};

use super::{Calculator, keeping};
use crate::components::basics::*;
use crate::components::{actions, sheet};
use crate::platform::page;

impl Calculator {
    pub(super) fn answer(self) -> Markup {
        let figures = live(Box::new(move || self.figures()));
        // Laying out charts and tables would hold up the frame that shows the figures.
        let after = |draw: fn(Self) -> Markup| {
            live(Box::new(move || if self.answered.get() { draw(self) } else { nothing() }))
        };
        div(
            "flow quote",
            [
                div("card flow", [figures, after(Self::pictures)]),
                after(keeping::view),
                after(Self::details),
            ],
        )
    }

    /// Stays in view on a phone, and is all that a screen reader hears of each new quote.
    pub(super) fn headline(self) -> Markup {
        let state = self.quoting.state.read();
        let problems = self.form.read().problems.len() + state.problems.len();
        let (label, value) = match state.quote.as_ref().and_then(|quote| quote.figures.first()) {
            _ if problems > 0 => ("No quote yet", format!("{problems} to fix")),
            Some(figure) if state.progress.is_none() => (&*figure.label, figure.value.clone()),
            _ => ("Working", "…".into()),
        };
        let target = if problems > 0 { "[aria-invalid=true]" } else { ".quote" };
        let jump = button(if problems > 0 { "Show me" } else { "See quote" })
            .class("button small")
            .on(move || page::focus(&[target, ".quote"]));
        let figure = div("", [span("label", label), span("value", &value)]);
        div("headline", [announced("", figure), jump])
    }

    fn figures(self) -> Markup {
        page::later(0, Box::new(move || self.follow_up()));
        let problems = self.problems();
        if !problems.is_empty() {
            let told = problems.iter().map(|problem| self.problem(problem));
            return div("flow", [heading(2, "No quote yet")]).children(told);
        }
        let state = self.quoting.state.read();
        let figures = state.quote.as_ref().map_or_else(nothing, sheet::figures);
        div("flow", [heading(2, &self.title()), state.searching(), figures])
    }

    /// The form, and then the rest of the answer, each in a task of its own so that none is long.
    fn follow_up(self) {
        self.form_due.set(());
        page::later(0, Box::new(move || self.answered.set(true)));
    }

    fn problem(self, problem: &Problem) -> Markup {
        let named = if problem.fields.is_empty() {
            String::new()
        } else {
            problem.fields.join(", ") + ": "
        };
        // A problem with a field has its fixes beside that field.
        let beside = self.form.read().controls.iter().any(|control| control.holds(problem));
        let fixes = if beside { &[][..] } else { &problem.actions };
        notice(Tone::Bad, &(named + &problem.message), actions::buttons(fixes, &self.on_action()))
    }

    fn pictures(self) -> Markup {
        let state = self.quoting.state.read_untracked();
        let Some(quote) = &state.quote else { return nothing() };
        sheet::blocks(sheet::parts(quote).0, &self.on_action())
    }

    fn details(self) -> Markup {
        let state = self.quoting.state.read_untracked();
        let Some(quote) = &state.quote else { return nothing() };
        let mut answers = Vec::new();
        // The last group is the house rules, which the quote itself lists where they differ.
        let described = self.form.read_untracked();
        form::collect_answers(
            described.controls.split_last().map_or(&[], |(_, own)| own),
            &mut answers,
        );
        let answers: Vec<_> = answers.iter().map(ToString::to_string).collect();
        let on_paper =
            div("print-only", [heading(3, "What it assumes"), paragraph("", &answers.join(" · "))]);
        div("card", [sheet::blocks(sheet::parts(quote).1, &self.on_action()), on_paper])
    }
}
