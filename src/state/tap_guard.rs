//! Keeps a double tap from making a change twice.

use std::time::Duration;

use leptos::ev::MouseEvent;
use leptos::prelude::*;

const REST: Duration = Duration::from_millis(400);

/// A change can put another button under the finger, so all guarded buttons rest together.
#[derive(Clone, Copy)]
pub struct TapGuard {
    pub resting: RwSignal<bool>,
}

impl TapGuard {
    pub(super) fn new() -> Self {
        Self { resting: RwSignal::new(false) }
    }

    /// Whether a click should count. One from the keyboard always does.
    pub fn admits(self, click: &MouseEvent) -> bool {
        if click.detail() == 0 {
            return true;
        }
        if self.resting.get_untracked() {
            return false;
        }
        self.resting.set(true);
        set_timeout(move || self.resting.set(false), REST);
        true
    }
}
