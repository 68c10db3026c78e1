//! A calculator's state, and every way that it changes.

use enchantry_campaign::Draft;
use enchantry_rules::base::Id;
use enchantry_rules::present::form::{Context, Described};
use enchantry_rules::present::{Action, Edit, Effect, Input, Kind};
use leptos::prelude::{Get, Memo, Read, RwSignal, Set, With, expect_context};

use crate::form::count_rows;
use crate::state::{
    Actions, Answer, Campaigns, Drafts, Inventory, TabValue, Worksheet, use_answer,
};
use crate::ui::part;

/// What Save, Share or Start did.
#[derive(Clone, PartialEq)]
pub enum Outcome {
    None,
    Saved(String),
    Refused(String),
    Sharing,
}

#[derive(Clone, Copy)]
pub struct Calculator {
    pub kind: &'static Kind,
    /// The saved quote that is being edited.
    pub saved: Option<Id>,
    pub worksheets: TabValue<Drafts<Worksheet>>,
    /// The draft under the campaign as it is now.
    pub draft: Memo<Draft>,
    /// The form, with the answer's complaints marked in it too.
    pub form: Memo<Described>,
    pub answer: Memo<Answer>,
    pub campaigns: Campaigns,
    pub inventory: Memo<Inventory>,
    actions: Actions,
    /// The last outcome, and the worksheet that it was about.
    last: RwSignal<Option<(Worksheet, Outcome)>>,
}

/// A draft with the campaign's house rules, and its picks as they are now.
pub fn followed(mut draft: Draft, campaigns: Campaigns, inventory: Memo<Inventory>) -> Draft {
    let inventory = inventory.read();
    campaigns.with(|campaign| {
        draft.follow(Context { house: &campaign.house, stocks: inventory.stocks() })
    });
    draft
}

impl Calculator {
    pub fn new(opening: Worksheet, saved: Option<Id>) -> Self {
        let campaigns = expect_context::<Campaigns>();
        let kind = opening.draft.proposal.plan.kind();
        let older = opening.take_older();
        let worksheets = TabValue::new_or(Worksheet::NAME, || Drafts::new(opening));
        if let Some(older) = older {
            worksheets.update(|all| all.overwrite(older));
        }
        let inventory = campaigns.memo(Inventory::of);
        let draft = Memo::new(move |_| {
            followed(worksheets.with(|all| all.current().draft.clone()), campaigns, inventory)
        });
        let described = Memo::new(move |_| draft.read().describe(inventory.read().stocks()));
        let proposal = Memo::new(move |_| {
            described.read().complaints.is_empty().then(|| draft.get().proposal)
        });
        let answer = use_answer(proposal, inventory.into());
        let broken = part(answer, |answer| answer.complaints.clone());
        let form = Memo::new(move |_| {
            let mut form = described.get();
            form.complaints.0.extend(broken.get());
            form
        });
        let actions = Actions::from_context();
        let last = RwSignal::new(None);
        Self { kind, saved, worksheets, draft, form, answer, campaigns, inventory, actions, last }
    }

    /// It lasts until the next edit.
    pub fn outcome(self) -> Outcome {
        match &*self.last.read() {
            Some((worksheet, outcome)) if *worksheet == self.worksheet() => outcome.clone(),
            _ => Outcome::None,
        }
    }

    pub fn report(self, outcome: Outcome) {
        self.last.set(Some((self.worksheet(), outcome)));
    }

    pub fn worksheet(self) -> Worksheet {
        self.worksheets.with(|all| all.current().clone())
    }

    pub fn typed_title(self) -> String {
        self.worksheets.with(|all| all.current().title.clone())
    }

    /// The title as typed, or else the best that there is.
    pub fn title(self) -> String {
        match self.typed_title().trim() {
            "" => self.draft.with(Draft::title),
            typed => typed.into(),
        }
    }

    /// Changes the worksheet in a way that loses nothing.
    pub fn update(self, change: impl FnOnce(&mut Worksheet)) {
        self.worksheets.update(|all| change(all.edit()));
    }

    /// Changes the draft, and keeps the old one for "Put back".
    pub fn revise(self, change: impl FnOnce(&mut Draft)) {
        let mut worksheet = Worksheet { draft: self.draft.get(), title: self.typed_title() };
        change(&mut worksheet.draft);
        self.worksheets.update(|all| all.replace(worksheet));
    }

    pub fn start_over(self, worksheet: Worksheet) {
        self.worksheets.update(|all| worksheet.replace_in(all));
    }

    pub fn edit(self, edit: Edit) {
        let (mut draft, rows) = (self.draft.get(), self.form.with(count_rows));
        draft.edit(self.inventory.read().stocks(), &edit);
        let edited = Worksheet { draft, title: self.typed_title() };
        let old = self.worksheets.update(|all| all.type_over(edited));
        // A pick writes over the fields that it fills.
        if matches!(edit.input, Input::Pick(Some(_))) || self.form.with(count_rows) < rows {
            self.worksheets.update(|all| all.set_aside(old));
        }
    }

    pub fn act(self, action: Action) {
        match action.effect {
            Effect::Edit(edits) => self.revise(|draft| {
                edits.iter().for_each(|edit| draft.edit(self.inventory.read().stocks(), edit));
            }),
            Effect::Open(plan) if plan.kind() == self.kind => {
                self.revise(|draft| *draft = draft.with_plan(*plan))
            }
            Effect::Open(plan) => {
                self.actions.open(Worksheet::untitled(self.draft.get().with_plan(*plan)))
            }
            Effect::Keep { name, asset, pick } => {
                if let Some((id, field)) = self.actions.keep(name, *asset).zip(pick) {
                    self.edit(Edit::pick(field, id));
                }
            }
        }
    }
}
