//! The small parts that screens are built from.
//!
//! Text that can change is set with `prop:textContent`. A browser that translates a page replaces
//! its text nodes, and Leptos would go on updating the ones that are no longer there.

mod button;
mod check_row;
mod dialog;
mod fold;
mod for_gm;
mod layout;
mod list;
mod notice;
mod paged;
mod share;
mod toast;

pub use button::{ActionButtons, Button, ConfirmButton, FileButton, Link};
pub use check_row::CheckRow;
pub use dialog::Dialog;
pub use fold::Fold;
pub use for_gm::ForGm;
pub use layout::{Bullets, Card, Progress, Tabs, Title, name_tab};
pub use list::{KeyedList, List, Maybe, hash, part, variant};
pub use notice::{Alert, Notice, tone_name};
pub use paged::paged;
pub use share::{
    CopyButton, LinkField, SharePanel, ShareReport, ShareSheetButton, ShareWithPlayers,
};
pub use toast::Toast;
