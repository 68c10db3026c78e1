//! A passing word of confirmation.

use std::time::Duration;

use leptos::prelude::*;

const LIFE: Duration = Duration::from_secs(6);

#[derive(Clone, Copy)]
pub struct Toasts {
    pub message: RwSignal<String>,
}

impl Toasts {
    pub(super) fn new() -> Self {
        let message = RwSignal::new(String::new());
        Effect::new(move || {
            if !message.read().is_empty()
                && let Ok(timer) = set_timeout_with_handle(move || message.write().clear(), LIFE)
            {
                on_cleanup(move || timer.clear());
            }
        });
        Self { message }
    }

    pub fn show(self, message: impl Into<String>) {
        self.message.set(message.into());
    }

    pub fn clear(self) {
        self.message.write().clear();
    }
}
