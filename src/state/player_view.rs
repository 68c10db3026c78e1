//! Whether this device is in the players' hands. It then shows no secret and changes nothing.

use enchantry_campaign::Store;
use leptos::ev;
use leptos::prelude::*;

use super::{Session, Toasts};
use crate::platform::page;
use crate::platform::storage::Local;

const KEY: &str = "enchantry:player-view";

#[derive(Clone, Copy)]
pub struct PlayerView {
    on: RwSignal<bool>,
    store: Local,
    toasts: Toasts,
}

impl PlayerView {
    pub(super) fn new(store: Local) -> Self {
        let stored = move || store.read(KEY).is_some();
        let this = Self { on: RwSignal::new(stored()), store, toasts: expect_context() };
        page::listen(ev::storage, move |event| {
            if event.key().as_deref() == Some(KEY) {
                this.follow(stored());
            }
        });
        // A tab that was frozen has missed that event.
        page::listen(ev::visibilitychange, move |_| {
            if stored() {
                this.follow(true);
            }
        });
        // Release 0.1.0 kept it in the tab, and a player may be the one who takes the update.
        if expect_context::<Session>().take("player-view").is_some() {
            this.set(true);
        }
        this
    }

    pub fn is_on(self) -> bool {
        self.on.get()
    }

    pub fn is_off(self) -> bool {
        !self.is_on()
    }

    pub fn set(self, on: bool) {
        self.follow(on);
        if !on {
            self.store.remove(KEY);
        } else if !self.store.write(KEY, "on") {
            self.toasts.show("Storage would not take this, so player view ends on a reload.");
        }
    }

    fn follow(self, on: bool) {
        self.on.set(on);
        // A toast can name a secret.
        self.toasts.clear();
    }
}
