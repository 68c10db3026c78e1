//! The state that every screen shares, and the one door through which campaigns change.

use std::ops::Deref;

use enchantry_campaign::{Campaign, Command, Library, Refusal, Route, Shared};
use enchantry_rules::kit::Id;
use leptos::prelude::untrack;

use crate::platform::storage::{self, Local};
use crate::platform::{self, page, visits};
use crate::signal::{Reading, Signal};

const CURRENT: &str = "current";
const PLAYER_VIEW: &str = "player-view";
const TOAST_MILLISECONDS: i32 = 6000;

pub struct App {
    pub store: Local,
    pub route: Signal<Route>,
    pub library: Signal<Library>,
    /// The key of the campaign that was last chosen.
    chosen: Signal<String>,
    /// Stands in for the current campaign until there is one.
    empty: Campaign,
    /// Whether the screen is shared with players, and so shows no secrets.
    pub player_view: Signal<bool>,
    /// The folds that are open on this screen, by name.
    pub unfolded: Signal<Vec<String>>,
    /// A shared file that is being read.
    pub opened: Signal<Option<Shared>>,
    /// What the last import held, a sentence for each campaign.
    pub imported: Signal<Vec<String>>,
    /// A passing word of confirmation.
    pub toast: Signal<String>,
}

/// The current campaign, on loan.
pub struct Current {
    library: Reading<Library>,
    chosen: Reading<String>,
}

impl Current {
    /// The one chosen in this tab, while it lasts.
    fn key(&self) -> Option<&str> {
        if self.library.campaign(&self.chosen).is_some() {
            Some(&self.chosen)
        } else {
            self.library.latest()
        }
    }
}

impl Deref for Current {
    type Target = Campaign;

    fn deref(&self) -> &Campaign {
        self.key().and_then(|key| self.library.campaign(key)).unwrap_or(&app().empty)
    }
}

thread_local! {
    static APP: &'static App = Box::leak(Box::new(App::start()));
}

/// The app's state. Event handlers and timers need it too, and they have no reactive context.
pub fn app() -> &'static App {
    APP.with(|app| *app)
}

impl App {
    fn start() -> Self {
        let store = Local::probe();
        let mut library = Library::default();
        library.refresh(&store);
        let chosen = storage::noted(CURRENT).or_else(|| library.latest().map(String::from));
        Self {
            store,
            route: Signal::new(page::route()),
            library: Signal::new(library),
            chosen: Signal::new(chosen.unwrap_or_default()),
            empty: Campaign::default(),
            player_view: Signal::new(storage::noted(PLAYER_VIEW).is_some()),
            unfolded: Signal::new(Vec::new()),
            opened: Signal::new(None),
            imported: Signal::new(Vec::new()),
            toast: Signal::new(String::new()),
        }
    }

    /// Follows the address, and what other tabs do.
    pub fn listen(&'static self) {
        page::listen(
            "hashchange",
            Box::new(move |_| {
                self.unfolded.write_untracked().clear();
                self.route.set(page::route());
            }),
        );
        for event in ["storage", "visibilitychange"] {
            page::listen(event, Box::new(move |_| self.catch_up()));
        }
        page::listen("scrollend", Box::new(|_| visits::scrolled()));
        page::listen("pagehide", Box::new(|_| storage::flush()));
        page::listen(
            "beforeunload",
            Box::new(move |event| {
                if self.has_unsaved() {
                    event.prevent_default();
                }
            }),
        );
    }

    fn catch_up(&'static self) {
        let before = self.current();
        if self.library.write_untracked().refresh(&self.store) {
            self.library.notify();
        }
        if before.is_some() && before != self.current() && self.route.read().is_in_campaign() {
            self.tell("That campaign was removed in another tab.".into());
            page::go(&Route::Campaigns);
        }
    }

    /// What this screen's drafts are filed under. Those of a campaign's screens belong to it.
    pub fn screen(&self) -> String {
        untrack(|| {
            let route = self.route.read();
            let campaign = self.current().filter(|_| route.is_in_campaign());
            format!("{}{}", *route, campaign.unwrap_or_default())
        })
    }

    /// Whether any change is only in this tab's memory.
    pub fn has_unsaved(&self) -> bool {
        self.library.read().slots.iter().any(|slot| slot.unsaved)
    }

    /// Goes to a screen, and makes it afresh even if we are on it.
    pub fn revisit(&self, route: Route) {
        if page::route() == route { self.route.set(route) } else { page::go(&route) }
    }

    /// The key of the current campaign.
    pub fn current(&self) -> Option<String> {
        self.campaign().key().map(String::from)
    }

    /// The current campaign, which is an empty one until there is any. Let go of it before any
    /// command.
    pub fn campaign(&self) -> Current {
        Current { library: self.library.read(), chosen: self.chosen.read() }
    }

    pub fn choose(&self, key: String) {
        self.library.write().choose(&self.store, &key);
        storage::note(CURRENT, &key);
        self.chosen.set(key);
        storage::ask_to_persist();
    }

    /// Adds a campaign and makes it the current one.
    pub fn create(&self, campaign: Campaign) -> Result<(), Refusal> {
        let key = self.library.write().create(&self.store, campaign, platform::now())?;
        self.choose(key);
        Ok(())
    }

    /// Changes the current campaign and saves it. The first change makes a campaign to hold it.
    pub fn command(&'static self, command: Command) -> Result<Option<Id>, Refusal> {
        if self.current().is_none() {
            self.create(Campaign::new("My campaign"))?;
        }
        let key = self.current().unwrap_or_default();
        let outcome =
            self.library.write().apply(&self.store, &key, command, &mut platform::entropy);
        if self.has_unsaved() {
            self.tell(String::new());
        }
        outcome
    }

    /// A command with no field to be refused beside.
    pub fn command_and_tell(&'static self, command: Command, done: &str) -> bool {
        let outcome = self.command(command);
        self.tell(outcome.as_ref().map_or_else(Refusal::to_string, |_| done.into()));
        outcome.is_ok()
    }

    /// Downloads campaigns as one file.
    pub fn export(&self, title: &str, keys: &[String]) {
        let text = self.library.write().back_up(&self.store, keys, platform::now());
        platform::files::download(title, &text);
    }

    pub fn set_player_view(&self, on: bool) {
        if on {
            storage::note(PLAYER_VIEW, "on")
        } else {
            storage::forget(PLAYER_VIEW)
        }
        self.player_view.set(on);
        self.toast.set(String::new());
    }

    pub fn tell(&'static self, message: String) {
        // The alert may be scrolled out of sight, and nothing may pass for saved meanwhile.
        let message = if self.has_unsaved() {
            "Not saved in this browser. See the top of the page.".into()
        } else {
            message
        };
        self.toast.set(message.clone());
        page::later(
            TOAST_MILLISECONDS,
            Box::new(move || {
                if *self.toast.read_untracked() == message {
                    self.toast.set(String::new());
                }
            }),
        );
    }

    pub fn is_unfolded(&self, name: &str) -> bool {
        self.unfolded.read().iter().any(|open| open == name)
    }

    pub fn set_unfolded(&self, name: &str, open: bool) {
        let mut unfolded = self.unfolded.write();
        unfolded.retain(|other| other != name);
        unfolded.extend(open.then(|| name.into()));
    }
}
