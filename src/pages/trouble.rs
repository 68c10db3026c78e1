//! What has gone wrong with storage, and what to do about it.

use enchantry_campaign::{Route, Slot};
use enchantry_rules::kit::Tone;

use crate::app::app;
use crate::components::basics::{Markup, alert, button, confirm, div, link, notice};
use crate::platform::{files, storage};

pub fn alerts() -> Markup {
    let app = app();
    let library = app.library.read();
    let mut alerts = Vec::new();
    // Someone who only follows a link has no use for this device's troubles.
    if matches!(*app.route.read(), Route::Link(_)) {
        return div("alerts", alerts);
    }
    let unsaved: Vec<_> =
        library.slots.iter().filter(|slot| slot.unsaved).map(|slot| slot.key.clone()).collect();
    let stored: usize =
        library.slots.iter().filter_map(|slot| slot.stored.as_ref()).map(String::len).sum();
    let export = (!unsaved.is_empty())
        .then(|| button("Export now").primary().on(move || app.export("Unsaved", &unsaved)));
    if app.store.blocked {
        let text = "This browser blocks storage, so campaigns last only until the tab closes. The calculators still work. \
            Allow site data for this page, or export before you leave.";
        alerts.push(alert(text, export));
    } else if let Some(export) = export {
        let text = "Not saved: this browser's storage is full. Your last save is safe, but newer changes are only in \
            this tab. Export now, then delete something to make room.";
        let retry =
            button("Try saving again").on(move || app.library.write().save_unsaved(&app.store));
        alerts.push(alert(text, [export, retry]));
    } else if stored > storage::QUOTA / 5 * 4 {
        let text = "Storage is nearly as full as some browsers allow. Back up, then delete a campaign that is over.";
        alerts.push(notice(
            Tone::Warning,
            text,
            [link("button", "Manage campaigns", &Route::Campaigns)],
        ));
    }
    alerts.extend(library.slots.iter().filter_map(unreadable));
    div("alerts", alerts)
}

fn unreadable(slot: &Slot) -> Option<Markup> {
    let cause = slot.content.as_ref().err()?;
    let (key, text) = (slot.key.clone(), slot.stored.clone()?);
    let download = button("Download it").on(move || files::download("Unreadable campaign", &text));
    let warning = "This removes the stored text for good. Download it first.";
    let discard = confirm(button("Discard it").quiet(), &slot.key, warning, move || {
        app().library.write().delete(&app().store, &key);
    });
    let text = format!(
        "A stored campaign cannot be opened. {cause} It has been left as it is, and your other campaigns are safe."
    );
    Some(alert(&text, [download, discard]))
}
