//! Sending the current campaign to the GM's other device.

use enchantry_campaign::{Route, link};
use enchantry_rules::present::Tone;
use enchantry_rules::present::units::whole;
use leptos::prelude::*;

use crate::platform::{files, history};
use crate::state::Campaigns;
use crate::ui::{Button, CopyButton, Dialog, LinkField, Notice, ShareSheetButton};

/// All that a QR code holds. A camera reads that much from a large screen, if not from a phone's.
const LONGEST_IN_QR: usize = 2953;
const SECRETS: &str = "This holds the whole campaign, the GM's secrets included. It is for your \
    own device, not for the players.";

#[derive(Clone, Default)]
struct Parcel {
    key: String,
    name: String,
    export: String,
    /// `None` for a campaign that is too large for a link.
    address: Option<String>,
}

#[component]
pub fn SendButton() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let (open, parcel) = (RwSignal::new(false), StoredValue::new(Parcel::default()));
    let send = move || {
        let key = campaigns.current.get().unwrap_or_default();
        let Ok(export) = campaigns.backup(std::slice::from_ref(&key)) else { return };
        let code = link::encode_campaign(&export);
        let address = code.map(|code| history::address(&Route::HandOver(code)));
        if address.is_some() {
            campaigns.note_sent(&key);
        }
        let name = campaigns.with(|campaign| campaign.name.clone());
        parcel.set_value(Parcel { key, name, export, address });
        open.set(true);
    };
    view! {
        <Button label="Send to another device" look="primary" on_press=send />
        <Dialog title="For your other device" open>
            <Panel parcel=parcel.get_value() />
        </Dialog>
    }
}

#[component]
fn Panel(parcel: Parcel) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let Parcel { key, name, export, address } = parcel;
    let title = format!("{name}, with the GM's secrets");
    let advice = match &address {
        Some(address) if address.len() <= link::LONGEST_IN_CHAT => {
            "Open the link on the other device. In the installed app, use Paste a link.".into()
        }
        Some(_) => "Open the link on the other device. In the installed app, use Paste a link. It \
            is too long for most chats, so mail it or send the file."
            .into(),
        None => format!(
            "{name} is too large for a link, which takes {} characters. Send the file, and choose \
             Import campaign on the other device.",
            whole(link::LONGEST_HAND_OVER as i64)
        ),
    };
    let look = if address.is_some() { "" } else { "primary" };
    let download = move || {
        files::download(&name, &export);
        campaigns.note_sent(&key);
    };
    let address = address.map(|address| Memo::new(move |_| address.clone()));
    let field =
        |address| view! { <LinkField label="Hand-over link" address qr_up_to=LONGEST_IN_QR /> };
    let buttons = |address| {
        view! {
            <CopyButton label="Copy link" text=address />
            <ShareSheetButton title address />
        }
    };
    view! {
        <div class="share hand-over">
            <Notice tone=Tone::Warning text=SECRETS />
            {address.map(field)}
            <p>{advice}</p>
            <div class="buttons">
                {address.map(buttons)} <Button label="Download as a file" look on_press=download />
            </div>
        </div>
    }
}
