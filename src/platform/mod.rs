//! The browser, behind small functions.

pub mod files;
pub mod game;
pub mod history;
pub mod page;
pub mod sharing;
pub mod storage;

use leptos::prelude::window;
use web_sys::{CustomEvent, CustomEventInit};

/// Has a panic's message logged, and sent to `boot.js` for the rescue screen.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        send_to_scripts("panic", &panic.to_string());
    }));
}

/// Raises an event on the window, for the scripts in `public/`.
fn send_to_scripts(name: &str, detail: &str) {
    let message = CustomEventInit::new();
    message.set_detail(&detail.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &message) {
        _ = window().dispatch_event(&event);
    }
}

/// Bits from the system's secure generator, for dice and ids.
pub fn entropy() -> u32 {
    getrandom::u32().expect("the browser gives random numbers")
}

/// Seconds since 1970.
pub fn now() -> i64 {
    (js_sys::Date::now() / 1000.0) as i64
}

/// A time as a date such as "Sat Jan 02 2027", in the device's zone.
pub fn date(seconds: i64) -> String {
    js_sys::Date::new(&(seconds as f64 * 1000.0).into()).to_date_string().into()
}

/// Milliseconds on a clock that never jumps.
pub fn clock() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Whether the navigator has a feature. Several need a secure context, which a LAN is not.
fn supports(feature: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|it| it.is_truthy())
}
