//! The campaigns on this device, and the one door through which they change.

use enchantry_campaign::{
    Arrival, Campaign, Choice, Command, Imported, Library, Refusal, Relation, Route, Slot,
};
use enchantry_rules::base::Id;
use leptos::ev;
use leptos::prelude::*;

use super::{Navigation, PlayerView, Session, Toasts};
use crate::platform::storage::{self, Local};
use crate::platform::{files, game, history, page};

const CHOSEN: &str = "current";

#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error("Player view can only look. Leave it first.")]
    PlayerView,
    #[error(transparent)]
    Refused(Refusal),
}

impl<E: Into<Refusal>> From<E> for CommandError {
    fn from(refusal: E) -> Self {
        Self::Refused(refusal.into())
    }
}

#[derive(Clone, Copy)]
pub struct Campaigns {
    pub store: Local,
    /// The key of the current campaign: the one chosen in this tab, while it lasts.
    pub current: Memo<Option<String>>,
    library: RwSignal<Library>,
    chosen: RwSignal<Option<String>>,
    shown_revision: StoredValue<u32>,
    player_view: PlayerView,
    session: Session,
    toasts: Toasts,
}

impl Campaigns {
    pub(super) fn new(store: Local) -> Self {
        let session = expect_context::<Session>();
        let mut library = Library::default();
        library.refresh(&store);
        let chosen = RwSignal::new(session.get(CHOSEN).or(library.latest().map(String::from)));
        let library = RwSignal::new(library);
        let current = Memo::new(move |_| {
            let library = library.read();
            let chosen = chosen.get().filter(|key| library.campaign(key).is_some());
            chosen.or_else(|| library.latest().map(String::from))
        });
        let this = Self {
            store,
            current,
            library,
            chosen,
            shown_revision: StoredValue::new(0),
            player_view: expect_context(),
            session,
            toasts: expect_context(),
        };
        Effect::new(move || this.shown_revision.set_value(this.with(Campaign::revision)));

        let navigation = expect_context::<Navigation>();
        page::listen(ev::storage, move |_| this.follow_other_tabs(navigation));
        page::listen(ev::visibilitychange, move |_| this.follow_other_tabs(navigation));
        page::listen(ev::beforeunload, move |event| {
            if this.has_unsaved() {
                event.prevent_default();
            }
        });
        this
    }

    fn follow_other_tabs(self, navigation: Navigation) {
        let before = self.current.get();
        self.library.maybe_update(|library| library.refresh(&self.store));
        let gone = before.is_some() && before != self.current.get();
        if gone && navigation.visit.read().route.is_in_campaign() {
            self.toasts.show("That campaign was removed in another tab.");
            history::go(&Route::Campaigns);
        }
    }

    /// Reads the current campaign, which is an empty one until there is any.
    pub fn with<T>(self, read: impl FnOnce(&Campaign) -> T) -> T {
        let key = self.current.get();
        let library = self.library.read();
        match key.and_then(|key| library.campaign(&key)) {
            Some(campaign) => read(campaign),
            None => read(&Campaign::default()),
        }
    }

    /// Something about the current campaign, kept up to date.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Campaign) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.boxed_memo(Box::new(read))
    }

    /// Compiled once for each type, and not for each closure.
    fn boxed_memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: Box<dyn Fn(&Campaign) -> T + Send + Sync>,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&read))
    }

    pub fn with_library<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        self.library.with(read)
    }

    pub fn exists(self) -> bool {
        self.current.read().is_some()
    }

    /// The revision that the user was looking at. A move expects it, so that a repeat is refused.
    pub fn shown_revision(self) -> u32 {
        self.shown_revision.get_value()
    }

    /// Whether any change is only in this tab's memory.
    pub fn has_unsaved(self) -> bool {
        self.library.read().slots.iter().any(|slot| slot.unsaved)
    }

    /// Every change and every export of secrets comes through here.
    fn change<T>(self, change: impl FnOnce(&mut Library, &Local) -> T) -> Result<T, CommandError> {
        if self.player_view.is_on() {
            return Err(CommandError::PlayerView);
        }
        let outcome = change(&mut self.library.write(), &self.store);
        if self.has_unsaved() {
            // The alert may be scrolled out of sight.
            self.toasts.show("Not saved in this browser. See the top of the page.");
        }
        Ok(outcome)
    }

    /// Changes the current campaign and saves it. The first change makes a campaign to hold it.
    pub fn command(self, command: Command) -> Result<Option<Id>, CommandError> {
        if !self.exists() {
            let mut campaign = Campaign::new("My campaign");
            campaign.game = game::chosen();
            self.create(campaign)?;
        }
        let key = self.current.get().unwrap_or_default();
        Ok(self.change(|library, store| library.apply(store, &key, command))??)
    }

    /// A command with no field to be refused beside.
    pub fn command_with_toast(
        self,
        command: Command,
        done: &str,
    ) -> Result<Option<Id>, CommandError> {
        let outcome = self.command(command);
        match &outcome {
            Ok(_) => self.confirm(done),
            Err(refusal) => self.toasts.show(refusal.to_string()),
        }
        outcome
    }

    /// Says that a change was made, unless it would then pass for saved when it is not.
    pub fn confirm(self, done: &str) {
        if !self.has_unsaved() {
            self.toasts.show(done);
        }
    }

    pub fn choose(self, key: String) {
        if self.change(|library, store| library.choose(store, &key)).is_ok() {
            self.session.set(CHOSEN, &key);
            self.chosen.set(Some(key));
            self.with(|campaign| campaign.game).into_iter().for_each(game::choose);
            storage::ask_to_persist();
        }
    }

    /// Adds a campaign and makes it the current one.
    pub fn create(self, campaign: Campaign) -> Result<(), CommandError> {
        let key = self.change(|library, store| library.create(store, campaign))??;
        self.choose(key);
        Ok(())
    }

    /// Takes what is new or newer in a file. If anything is, its last campaign becomes current.
    pub fn import(self, copies: Vec<Campaign>) -> Result<Vec<Imported>, CommandError> {
        let all = self.change(|library, store| library.import(store, copies))??;
        let taken = all.iter().any(|it| it.waiting.is_none() && it.relation != Relation::Same);
        if let Some(last) = all.last().filter(|_| taken) {
            self.choose(last.key.clone());
        }
        Ok(all)
    }

    /// Does what the user chose about a copy, and makes the outcome the current campaign.
    pub fn take(
        self,
        copy: &Campaign,
        shown: &Arrival,
        choice: Choice,
    ) -> Result<(), CommandError> {
        let key = self.change(|library, store| library.take(store, copy, shown, choice))??;
        self.choose(key);
        Ok(())
    }

    /// Takes back the last change of each campaign, given by its key and revision.
    pub fn undo_in(self, campaigns: Vec<(String, u32)>) -> Result<(), CommandError> {
        for (key, revision) in campaigns.into_iter().rev() {
            self.change(|library, store| library.apply(store, &key, Command::Undo { revision }))??;
        }
        Ok(())
    }

    pub fn dismiss_overtaken(self) {
        self.library.write().overtaken.clear();
    }

    /// Gives what [`put_back`](Self::put_back) takes.
    pub fn delete(self, key: &str) -> Option<Slot> {
        self.change(|library, store| library.delete(store, key)).ok()?
    }

    pub fn put_back(self, slot: Slot) {
        if let Ok(key) = self.change(|library, store| library.put_back(store, slot)) {
            self.choose(key);
        }
    }

    pub fn save_again(self) {
        _ = self.change(|library, store| library.save_unsaved(store));
    }

    /// The text of a file of campaigns, secrets and all.
    pub fn backup(self, keys: &[String]) -> Result<String, CommandError> {
        self.change(|library, store| library.backup(store, keys))
    }

    pub fn export(self, title: &str, keys: &[String]) {
        if let Ok(text) = self.backup(keys) {
            files::download(title, &text);
        }
    }

    pub fn note_backup(self, keys: &[String]) {
        _ = self.change(|library, store| library.note_backup(store, keys));
    }

    pub fn note_sent(self, key: &str) {
        _ = self.change(|library, store| library.note_sent(store, key));
    }
}
