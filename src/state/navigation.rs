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
    /// Takes a hand-over link's code out of the address, and so out of the tab's history.
    fn here(number: u32, hand_over: StoredValue<String>) -> Self {
        let (mut route, scroll) = (history::route(), history::saved_scroll());
        if let Route::HandOver(code) = &mut route
            && (scroll.is_none() || !code.is_empty())
        {
            hand_over.set_value(std::mem::take(code));
            history::replace(&route);
        }
        Self { number, route, scroll }
    }
}

#[derive(Clone, Copy)]
pub struct Navigation {
    pub visit: RwSignal<Visit>,
    /// The shared file that [`Route::Open`] shows on a return. It is never stored.
    pub file: StoredValue<Option<Shared>>,
    /// The code that [`Route::HandOver`] shows. It is never stored either.
    pub hand_over: StoredValue<String>,
}

impl Navigation {
    pub(super) fn new() -> Self {
        let hand_over = StoredValue::default();
        let visit = RwSignal::new(Visit::here(0, hand_over));
        let this = Self { visit, file: StoredValue::new(None), hand_over };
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
        self.visit.update(|visit| *visit = Visit::here(visit.number + 1, self.hand_over));
    }

    pub fn is_at(self, route: &Route) -> bool {
        match &self.visit.read_untracked().route {
            Route::Shops(_) => *route == Route::Shops(None),
            here => here == route,
        }
    }

    pub fn show_hand_over(self, code: String) {
        self.hand_over.set_value(code);
        history::enter(&Route::HandOver(String::new()));
        self.follow_address();
    }

    pub fn show_file(self, shared: Shared) {
        self.file.set_value(Some(shared));
        history::enter(&Route::Open);
        self.follow_address();
    }
}
