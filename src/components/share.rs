//! Every way to send a quote or a report: link, QR code, share sheet, chat text, file and paper.

use std::rc::Rc;

use enchantry_campaign::{Route, Shared, file, link};
use enchantry_rules::kit::Tone;
use leptos::prelude::event_target;
use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::{Event, HtmlInputElement};

use super::basics::{Markup, button, div, element, fold, nothing, notice, paragraph, span};
use super::chart::{picture, shape};
use crate::app::app;
use crate::platform::{files, page, sharing};

/// Past this many characters, a phone's camera struggles with the code.
const LONGEST_IN_QR: usize = 800;

/// `label` names the link's field, and `chat` writes the message around the link.
pub fn panel(shared: &Shared, label: &'static str, chat: &dyn Fn(&str) -> String) -> Markup {
    let address = page::address(&Route::Link(link::encode(shared)));
    let (title, message) = (shared.title().to_owned(), chat(&address));

    let mut buttons = vec![
        copy_button("Copy link", address.clone()),
        copy_button("Copy as text", message.clone()),
    ];
    if sharing::has_share_sheet() {
        let (title, address) = (title.clone(), address.clone());
        buttons.push(button("Send…").on(move || sharing::open_share_sheet(&title, &address)));
    }
    buttons.push(button("Print").on(page::print));

    let too_long = if address.len() > link::LONGEST_IN_CHAT {
        let text = file::export_shared(shared);
        let download = button("Download as a file").on(move || files::download(&title, &text));
        notice(
            Tone::Warning,
            "This link is too long for most chats. Send a file instead.",
            [download],
        )
    } else {
        nothing()
    };
    div(
        "share",
        [
            read_only(label, &address),
            too_long,
            div("buttons", buttons),
            qr_code(&address),
            paragraph("hint", "Everything is inside the link. Nothing is sent to a server."),
            fold("Text for chat", "chat", &|| paragraph("verbatim", &message)),
        ],
    )
}

fn read_only(label: &'static str, text: &str) -> Markup {
    let select = |event: Event| event_target::<HtmlInputElement>(&event).select();
    let input =
        element("input", "").attr("type", "text").flag("readonly", true).attr("aria-label", label);
    let input = input.value(text).on("focus", Rc::new(select));
    div("field", [span("label", label), input])
}

pub fn copy_button(label: &str, text: String) -> Markup {
    let told = |copied| {
        app().tell(
            if copied { "Copied." } else { "This page may not copy. Select the text and copy it." }
                .into(),
        )
    };
    button(label).on(move || sharing::copy(&text, Box::new(told)))
}

fn qr_code(address: &str) -> Markup {
    const QUIET_ZONE: i32 = 4;
    let code = (address.len() <= LONGEST_IN_QR)
        .then(|| QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low));
    let Some(Ok(code)) = code else { return nothing() };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let frame = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
    picture("qr", &frame, Some("QR code of the link")).child(shape("", &path))
}
