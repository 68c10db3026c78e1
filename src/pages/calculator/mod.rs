//! One screen for every procedure: the form beside its quote.

mod answer;
mod importer;
mod keeping;
mod quoting;
mod starting;

use std::rc::Rc;

use enchantry_campaign::{Draft, Route};
use enchantry_rules::kit::form::Described;
use enchantry_rules::kit::{
    Action, Choice, Edit, Effect as Does, Id, Problem, ProcedureKind, Tone,
};
use leptos::prelude::{RenderEffect, on_cleanup, untrack};
pub use quoting::Quoting;

use crate::app::app;
use crate::components::actions::{self, OnAction};
use crate::components::basics::*;
use crate::components::form::Form;
use crate::editor::Editor;
use crate::platform::{storage, visits};
use crate::signal::{Signal, unsubscribe_on_cleanup};

const TITLE: &str = "Title";

#[derive(Clone, Copy)]
struct Calculator {
    kind: &'static ProcedureKind,
    /// The saved quote that is being edited.
    saved: Option<Id>,
    draft: Signal<Draft>,
    form: Signal<Described>,
    /// Has the form redrawn. After a keystroke, that waits for the figures.
    form_due: Signal<()>,
    /// The same for the rest of the answer, which is not drawn at all until this is set.
    answered: Signal<bool>,
    /// The stock that projects hold, worked out when the campaign changes and not at each key.
    reserved: Signal<Vec<(Id, i32)>>,
    /// The draft's example, kept apart so that the examples are not redrawn at each key.
    origin: Signal<String>,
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
            form_due: Signal::default(),
            reserved: Signal::default(),
            origin: Signal::default(),
            // Coming back needs the whole page at once, to scroll to where it was left.
            answered: Signal::new(visits::left_at().is_some()),
            quoting: Quoting::new(),
            title: Editor::new(TITLE),
            news: Signal::default(),
        };
        // The campaign's stock and house rules feed the form, and may change in another tab.
        let watcher = RenderEffect::new(move |_| {
            unsubscribe_on_cleanup();
            this.reserved.set(app().campaign().reserved(None));
            untrack(|| this.requote());
            this.form_due.notify();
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
            div(
                "page flow",
                [
                    live(Box::new(move || this.header())),
                    div("columns", [div("card flow inputs-card", inputs), this.answer()]),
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
    fn revise(self, change: &mut dyn FnMut(&mut Draft)) {
        change(&mut self.draft.write());
        self.requote();
        storage::remember(&app().screen(), &*self.draft.read());
        if *self.news.read() != keeping::News::None {
            self.news.set(keeping::News::None);
        }
    }

    fn change(self, change: &mut dyn FnMut(&mut Draft)) {
        self.revise(change);
        self.draw_all();
    }

    fn type_in(self, edit: &Edit) {
        self.revise(&mut |draft| {
            let campaign = &*app().campaign();
            draft.edit(campaign, campaign.stock(&self.reserved.read()), edit)
        });
    }

    fn edit(self, edit: &Edit) {
        self.type_in(edit);
        self.draw_all();
    }

    /// A tap can remove what was tapped, and focus must find its new place in a finished page.
    fn draw_all(self) {
        self.form_due.notify();
        self.answered.set(true);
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
        Some(app().campaign().quote(self.saved?)?.title.clone())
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

    fn problems(self) -> Vec<Problem> {
        [&self.form.read().problems[..], &self.quoting.state.read().problems].concat()
    }

    fn form(self) -> Markup {
        self.form_due.get();
        let form = Form {
            scope: "plan",
            problems: &untrack(|| self.problems()),
            on_edit: Rc::new(move |edit| self.edit(&edit)),
            on_typing: Rc::new(move |edit| self.type_in(&edit)),
            on_action: self.on_action(),
        };
        let departs = app().current().is_some()
            && self.draft.read_untracked().departs_from(&app().campaign());
        let follow = button("Use the campaign's")
            .class("button small")
            .on(move || self.change(&mut |draft| draft.own_rules = false));
        let rules = notice(
            Tone::Plain,
            if departs { "This quote has house rules of its own." } else { "" },
            [follow],
        );
        div("stack", [form.view(&self.form.read_untracked().controls, Vec::new()), rules])
    }
}
