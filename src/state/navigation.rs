//! Which screen is showing. Routes follow the `#`, so that any static host can serve them.

use std::cell::RefCell;
use std::time::Duration;

use enchantry_campaign::{Route, Shared};
use leptos::ev;
use leptos::prelude::*;

use crate::platform::{history, page};

/// Safari limits how often the history may be written.
const SCROLL_PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    /// Counts from 0 since the page loaded.
    pub number: u32,
    pub route: Route,
    /// Where it was left, if this is a return.
    pub scroll: Option<f64>,
}

impl Visit {
    fn here(number: u32) -> Self {
        Self { number, route: history::route(), scroll: history::saved_scroll() }
    }
}

#[derive(Clone, Copy)]
pub struct Navigation {
    pub visit: RwSignal<Visit>,
    /// The shared file that [`Route::Open`] shows on a return. It is never stored.
    pub file: StoredValue<Option<Shared>>,
}

impl Navigation {
    pub(super) fn new() -> Self {
        let this = Self { visit: RwSignal::new(Visit::here(0)), file: StoredValue::new(None) };
        page::listen(ev::hashchange, move |_| this.follow_address());
        let save_scroll = RefCell::new(debounce(SCROLL_PAUSE, |()| {
            // With nothing saved yet, a link has just been followed and the scroll is the old screen's.
            if history::saved_scroll().is_some() {
                history::save_scroll();
            }
        }));
        page::listen(ev::scroll, move |_| save_scroll.borrow_mut()(()));
        this
    }

    fn follow_address(self) {
        self.visit.update(|visit| *visit = Visit::here(visit.number + 1));
    }

    pub fn is_at(self, route: &Route) -> bool {
        self.visit.read_untracked().route == *route
    }

    pub fn show_file(self, shared: Shared) {
        self.file.set_value(Some(shared));
        history::enter(&Route::Open);
        self.follow_address();
    }
}
