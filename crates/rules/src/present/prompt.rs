//! What the table is asked next.

use serde::{Deserialize, Serialize};

use super::complaint::Complaints;
use super::edit::Edit;
use super::form::{Context, Control, Form, Typed};
use crate::base::Key;
use crate::systems::Move;

/// A heading, a few words, some questions, and the moves that their answers make.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    /// Unique among the prompts shown together. It stays with its subject as others come and go.
    pub key: Key,
    pub title: String,
    pub text: String,
    /// Closed until asked for.
    pub folded: bool,
    pub controls: Vec<Control>,
    /// What is wrong with the answers. No offer should be taken while there is any.
    pub complaints: Complaints,
    pub offers: Vec<Offer>,
}

/// A button that changes the campaign.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    pub chosen: Move,
    /// Whether the table can roll its dice. Any other offer gets them from the app.
    pub table_dice: bool,
    /// Whether all it does is keep a note. Another move could take its prompt away, so a note that
    /// has been typed is sent first.
    pub keeps_note: bool,
    /// What cannot be taken back in the game. It is confirmed first.
    pub warning: Option<String>,
}

/// What has been typed into a screen's prompts, each filed under its prompt's key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Replies(Vec<(Key, Edit)>);

impl Replies {
    pub fn set(&mut self, prompt: &Key, edit: Edit) {
        self.0.retain(|(owner, old)| (owner, &old.key) != (prompt, &edit.key));
        self.0.push((prompt.clone(), edit));
    }

    pub fn clear(&mut self, prompt: &Key) {
        self.0.retain(|(owner, _)| owner != prompt);
    }

    pub fn to(&self, prompt: &Key) -> Vec<Edit> {
        self.0.iter().filter(|(owner, _)| owner == prompt).map(|(_, edit)| edit.clone()).collect()
    }
}

/// Collects the prompts of one project or card. `M` is its kind of move.
pub(crate) struct Prompts<'a, M> {
    context: Context<'a>,
    pub replies: &'a Replies,
    allows: &'a dyn Fn(&M) -> bool,
    list: Vec<Prompt>,
}

/// One prompt as it is put together.
pub(crate) struct Asking<'a, M> {
    /// Start each answer at its usual value, and pass it here to take what was typed.
    pub form: Form<'a>,
    pub folded: bool,
    allows: &'a dyn Fn(&M) -> bool,
    offers: Vec<Offer>,
}

impl<'a, M: Into<Move>> Prompts<'a, M> {
    pub fn new(context: Context<'a>, replies: &'a Replies, allows: &'a dyn Fn(&M) -> bool) -> Self {
        Self { context, replies, allows, list: Vec::new() }
    }

    /// Adds a prompt, unless the rules allow none of its moves.
    pub fn ask(
        &mut self,
        key: impl Into<Key>,
        title: impl Into<String>,
        text: impl Into<String>,
        fill: impl FnOnce(&mut Asking<M>),
    ) {
        let key = key.into();
        let (edits, mut typed) = (self.replies.to(&key), Typed::default());
        let form = Form::new(self.context, &mut typed, &edits);
        let mut asking = Asking { form, folded: false, allows: self.allows, offers: Vec::new() };
        fill(&mut asking);
        let Asking { form, folded, offers, .. } = asking;
        if !offers.is_empty() {
            let (title, text, described) = (title.into(), text.into(), form.finish());
            let (controls, complaints) = (described.controls, described.complaints);
            self.list.push(Prompt { key, title, text, folded, controls, complaints, offers });
        }
    }

    pub fn finish(self) -> Vec<Prompt> {
        self.list
    }
}

impl<M: Into<Move>> Asking<'_, M> {
    pub fn offer(&mut self, label: impl Into<String>, chosen: M) {
        self.push(label.into(), chosen);
    }

    /// A move whose dice the table can roll. A prompt has one at most.
    pub fn offer_roll(&mut self, label: impl Into<String>, chosen: M) {
        if let Some(offer) = self.push(label.into(), chosen) {
            offer.table_dice = true;
        }
    }

    /// A move that only keeps the prompt's note.
    pub fn offer_note(&mut self, label: impl Into<String>, chosen: M) {
        if let Some(offer) = self.push(label.into(), chosen) {
            offer.keeps_note = true;
        }
    }

    pub fn offer_with_warning(&mut self, label: impl Into<String>, chosen: M, warning: String) {
        if let Some(offer) = self.push(label.into(), chosen) {
            offer.warning = Some(warning);
        }
    }

    fn push(&mut self, label: String, chosen: M) -> Option<&mut Offer> {
        if !(self.allows)(&chosen) {
            return None;
        }
        let (table_dice, keeps_note, warning) = Default::default();
        self.offers.push(Offer { label, chosen: chosen.into(), table_dice, keeps_note, warning });
        self.offers.last_mut()
    }
}
