//! What outlives a screen. Components get each part with `expect_context`.

mod campaigns;
mod ids;
mod job;
mod navigation;
mod pasted_list;
mod player_view;
mod quoting;
mod session;
mod tap_guard;
mod toasts;
mod upgrade;
mod worksheet;

pub use campaigns::{Campaigns, CommandError};
pub use enchantry_campaign::Drafts;
pub use ids::unique_id;
pub use job::{Job, Slice};
use leptos::prelude::provide_context;
pub use navigation::{Navigation, Visit};
pub use pasted_list::PastedList;
pub use player_view::PlayerView;
pub use quoting::{Answer, Inventory, use_answer};
pub use session::{Screen, Session, TabValue};
pub use tap_guard::TapGuard;
pub use toasts::Toasts;
pub use worksheet::{Actions, Worksheet};

use crate::platform::storage::Local;

pub fn provide() {
    let store = Local::probe();
    provide_context(ids::Ids::default());
    provide_context(Session::new());
    provide_context(PastedList::new());
    provide_context(Toasts::new());
    provide_context(TapGuard::new());
    provide_context(Navigation::new());
    provide_context(PlayerView::new(store));
    provide_context(Campaigns::new(store));
}
