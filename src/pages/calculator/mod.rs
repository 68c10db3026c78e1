//! One screen for every procedure: the form beside its quote.

mod importer;
mod keeping;
mod quoting;
mod starting;

use std::rc::Rc;

use enchantry_campaign::{Draft, Route};
use enchantry_rules::kit::form::{self as inputs, Described};
use enchantry_rules::kit::{
    Action, Choice, Edit, Effect as Does, Id, Problem, ProcedureKind, Tone,
};
use leptos::prelude::{RenderEffect, on_cleanup, untrack};
pub use quoting::Quoting;

use crate::app::app;
use crate::components::actions::{self, OnAction};
use crate::components::basics::*;
use crate::components::form::Form;
use crate::components::sheet;
use crate::editor::Editor;
use crate::platform::{page, storage};
use crate::signal::{Signal, unsubscribe_on_cleanup};

const TITLE: &str = "Title";

#[derive(Clone, Copy)]
struct Calculator {
    kind: &'static ProcedureKind,
    /// The saved quote that is being edited.
    saved: Option<Id>,
    draft: Signal<Draft>,
    form: Signal<Described>,
    /// The stock that projects hold, worked out when the campaign changes and not at each key.
    reserved: Signal<Vec<(Id, i32)>>,
    /// The draft's example, kept apart so that the examples are not redrawn at each key.
    origin: Signal<String>,
    /// Follows each new answer once that has been drawn.
    answered: Signal<()>,
    quoting: Quoting,
    title: Editor,
    /// What the last button did. Any edit clears it.
    news: Signal<keeping::News>,
}

pub fn page(kind: &'static ProcedureKind) -> Draw {
    let recalled = recall().filter(|draft| draft.proposal.plan.kind() == kind);
    Calculator::open(recalled.unwrap_or_else(|| Draft::opening(kind)), None)
}

pub fn saved_page(id: Id) -> Draw {
    match app().campaign().quote(id).map(Draft::of_saved) {
        Some(draft) => Calculator::open(recall().unwrap_or(draft), Some(id)),
        None => Box::new(|| {
            super::missing("That quote is not in the current campaign. It may have been deleted.")
        }),
    }
}

fn recall() -> Option<Draft> {
    storage::recall(&app().screen())
}

impl Calculator {
    fn open(draft: Draft, saved: Option<Id>) -> Draw {
        let this = Self {
            kind: draft.proposal.plan.kind(),
            saved,
            draft: Signal::new(draft),
            form: Signal::default(),
            reserved: Signal::default(),
            origin: Signal::default(),
            answered: Signal::default(),
            quoting: Quoting::new(),
            title: Editor::new(TITLE),
            news: Signal::default(),
        };
        // The campaign's stock and house rules feed the form, and may change in another tab.
        let watcher = RenderEffect::new(move |_| {
            unsubscribe_on_cleanup();
            this.reserved.set(app().campaign().reserved(None));
            untrack(|| this.requote());
        });
        on_cleanup(move || drop(watcher));
        let import_news = Signal::default();
        importer::accept_drops(this, import_news);
        Box::new(move || {
            let inputs = [
                live(Box::new(move || this.headline())),
                live(Box::new(move || starting::view(this))),
                live(Box::new(move || importer::view(this, import_news))),
                live(Box::new(move || this.form())),
            ];
            let quote = [Self::quote, keeping::view, Self::details]
                .map(|draw| live(Box::new(move || draw(this))));
            let quote = div("stack quote", quote);
            div(
                "page",
                [
                    live(Box::new(move || this.header())),
                    div("columns", [div("card inputs-card", inputs), quote]),
                ],
            )
        })
    }

    fn requote(self) {
        let mut draft = self.draft.write();
        let described = {
            let campaign = &*app().campaign();
            draft.describe(campaign, campaign.stock(&self.reserved.read()))
        };
        if described.problems.is_empty() {
            self.quoting.start(&draft.proposal)
        } else {
            self.quoting.clear()
        }
        self.form.set(described);
        if *self.origin.read() != draft.example {
            self.origin.set(draft.example.clone());
        }
    }

    /// The one way that the draft changes.
    fn change(self, change: &mut dyn FnMut(&mut Draft)) {
        change(&mut self.draft.write());
        self.requote();
        storage::remember(&app().screen(), &*self.draft.read());
        if *self.news.read() != keeping::News::None {
            self.news.set(keeping::News::None);
        }
    }

    fn edit(self, edit: &Edit) {
        self.change(&mut |draft| {
            let campaign = &*app().campaign();
            draft.edit(campaign, campaign.stock(&self.reserved.read()), edit)
        });
    }

    fn replace(self, new: &Draft) {
        self.change(&mut |draft| draft.replace(new.clone()));
    }

    fn act(self, action: &Action) {
        match &action.effect {
            Does::Edit(edits) => edits.iter().for_each(|edit| self.edit(edit)),
            Does::Open(plan) => {
                let draft = self.draft.read().with_plan(plan.clone());
                if plan.kind() == self.kind {
                    self.replace(&draft)
                } else {
                    actions::open(&draft, "")
                }
            }
            Does::Keep(..) => actions::perform(action),
        }
    }

    fn on_action(self) -> OnAction {
        Some(Rc::new(move |action| self.act(action)))
    }

    fn saved_title(self) -> Option<String> {
        {
            let campaign = &*app().campaign();
            Some(campaign.quote(self.saved?)?.title.clone())
        }
    }

    /// The title as typed, or else the best that there is.
    fn title(self) -> String {
        let typed = self.title.text(TITLE).or_else(|| self.saved_title()).unwrap_or_default();
        let example = self.draft.read().example.clone();
        [typed.trim(), &example]
            .into_iter()
            .find(|title| !title.is_empty())
            .unwrap_or(self.kind.name)
            .into()
    }

    fn header(self) -> Markup {
        let system = self.kind.system;
        if let Some(saved) = self.saved_title() {
            let back = link("", "Back to the campaign", &Route::Campaign);
            return div("header", [tabs("Campaign", [back]), title(self.kind.name, &saved, "")]);
        }
        let mut links: Vec<_> = system
            .procedures()
            .iter()
            .map(|kind| link("", kind.short, &Route::Calculator(kind)))
            .collect();
        links.push(link("", "Rules", &Route::Help(Some(system))));
        div(
            "header",
            [tabs(system.label(), links), title(system.label(), self.kind.name, self.kind.blurb)],
        )
    }

    /// Stays in view on a phone, and is all that a screen reader hears of each new quote.
    fn headline(self) -> Markup {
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

    fn problems(self) -> Vec<Problem> {
        [&self.form.read().problems[..], &self.quoting.state.read().problems].concat()
    }

    fn form(self) -> Markup {
        let form = Form {
            scope: "plan",
            problems: &self.problems(),
            on_edit: Rc::new(move |edit| self.edit(&edit)),
            on_action: self.on_action(),
        };
        let departs =
            app().current().is_some() && self.draft.read().departs_from(&app().campaign());
        let follow = button("Use the campaign's")
            .class("button small")
            .on(move || self.change(&mut |draft| draft.own_rules = false));
        let rules = notice(
            Tone::Plain,
            if departs { "This quote has house rules of its own." } else { "" },
            [follow],
        );
        div("stack", [form.view(&self.form.read().controls, Vec::new()), rules])
    }

    fn quote(self) -> Markup {
        page::later(0, Box::new(move || self.answered.notify()));
        let problems = self.problems();
        if !problems.is_empty() {
            let told = |problem: &Problem| {
                let named = if problem.fields.is_empty() {
                    String::new()
                } else {
                    problem.fields.join(", ") + ": "
                };
                // A problem with a field has its fixes beside that field.
                let fixes =
                    if self.form.read().controls.iter().any(|control| control.holds(problem)) {
                        &[][..]
                    } else {
                        &problem.actions
                    };
                notice(
                    Tone::Bad,
                    &(named + &problem.message),
                    actions::buttons(fixes, &self.on_action()),
                )
            };
            return card("No quote yet", [div("stack", problems.iter().map(told))]);
        }
        card(&self.title(), [self.quoting.state.read().answer(&self.on_action())])
    }

    /// These are usually out of sight, so they are drawn just after the answer and do not delay it.
    fn details(self) -> Markup {
        self.answered.get();
        let state = self.quoting.state.read_untracked();
        let Some(quote) = &state.quote else { return nothing() };
        let mut answers = Vec::new();
        // The last group is the house rules, which the quote itself lists where they differ.
        let form = self.form.read_untracked();
        inputs::collect_answers(
            form.controls.split_last().map_or(&[], |(_, own)| own),
            &mut answers,
        );
        let answers: Vec<_> = answers.iter().map(ToString::to_string).collect();
        let on_paper =
            div("print-only", [heading(3, "What it assumes"), paragraph("", &answers.join(" · "))]);
        div("card", [sheet::details(quote, &self.on_action()), on_paper])
    }
}
