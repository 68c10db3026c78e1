//! Forms for what a campaign holds, kept as the list of edits made to them.

use enchantry_campaign::Command;
use enchantry_rules::present::form::{Control, Described, Layout, Widget};
use enchantry_rules::present::{Edit, Input};
use leptos::prelude::*;

use super::Form;
use crate::platform::page;
use crate::state::{Campaigns, Drafts, TabValue};
use crate::ui::{Alert, Button};

/// Edits that are not saved yet. They apply to whatever the campaign holds by then.
#[derive(Clone, Copy)]
pub struct Editor {
    drafts: TabValue<Drafts<Vec<Edit>>>,
    /// Why the edits were last refused, until the next one.
    refusal: RwSignal<String>,
    campaigns: Campaigns,
}

impl Editor {
    pub fn new(name: &str) -> Self {
        Self {
            drafts: TabValue::new(name),
            refusal: RwSignal::default(),
            campaigns: expect_context(),
        }
    }

    pub fn edits(self) -> Vec<Edit> {
        self.drafts.with(|drafts| drafts.current().clone())
    }

    pub fn is_empty(self) -> bool {
        self.drafts.with(|drafts| drafts.current().is_empty())
    }

    /// Drops the edits. They can be put back.
    pub fn discard(self) {
        self.drafts.update(|drafts| drafts.replace(Vec::new()));
        self.refusal.write().clear();
    }

    fn clear(self) {
        self.drafts.reset(Drafts::default());
        self.refusal.write().clear();
    }

    /// Sends a command made from the edits. They are cleared if it goes through, and kept if not.
    pub fn submit(self, command: impl FnOnce(Vec<Edit>) -> Command) -> bool {
        let outcome = self.campaigns.command(command(self.edits()));
        match &outcome {
            Ok(_) => self.clear(),
            Err(refusal) => self.refusal.set(refusal.to_string()),
        }
        outcome.is_ok()
    }
}

/// Adds an edit to a list. Each keystroke in a field replaces the last.
fn append(edits: &mut Vec<Edit>, edit: Edit) {
    edits.pop_if(|last| last.key == edit.key && matches!(edit.input, Input::Text(_)));
    edits.push(edit);
}

/// How many list rows a form has. An edit that lowers this drops what was typed in them.
pub fn count_rows(form: &Described) -> usize {
    let all = form.controls.iter().flat_map(Control::flattened);
    all.filter(|control| matches!(control.widget, Widget::Group(Layout::Row, _))).count()
}

#[component]
pub fn EditForm(
    editor: Editor,
    /// The form as some edits leave it.
    describe: Callback<Vec<Edit>, Described>,
    children: Children,
) -> impl IntoView {
    let described = Memo::new(move |_| describe.run(editor.edits()));
    let on_edit = Callback::new(move |edit| {
        let (mut edits, rows) = (editor.edits(), described.with(count_rows));
        append(&mut edits, edit);
        let old = editor.drafts.update(|drafts| drafts.type_over(edits));
        if described.with(count_rows) < rows {
            editor.drafts.update(|drafts| drafts.set_aside(old));
        }
        editor.refusal.write().clear();
    });
    view! {
        <Form described on_edit>
            {children()}
            <PutBack
                when=move || editor.drafts.with(Drafts::can_put_back)
                on_press=move || editor.drafts.update(Drafts::put_back)
            />
        </Form>
        <Alert text=editor.refusal />
    }
}

#[component]
pub fn PutBack(
    #[prop(into)] when: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let press = move || {
        on_press.run(());
        page::catch_focus(".lead-figure, form");
    };
    view! {
        <Show when=move || when.get()>
            <Button label="Put back" look="small" guarded=true on_press=press />
        </Show>
    }
}
