//! Every way to send a quote or a report: link, QR code, share sheet, chat text, file and paper.

use enchantry_campaign::{Route, Shared, file, link};
use enchantry_rules::kit::Tone;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::basics::{Markup, all, button, div, fold, nothing, notice, paragraph, span};
use super::chart::shape;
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
            vec![download],
        )
    } else {
        nothing()
    };
    div(
        "share",
        vec![
            read_only(label, &address),
            too_long,
            div("buttons", buttons),
            qr_code(&address),
            paragraph("hint", "Everything is inside the link. Nothing is sent to a server."),
            fold("Text for chat", "chat", &|| vec![paragraph("verbatim", &message)]),
        ],
    )
}

fn read_only(label: &'static str, text: &str) -> Markup {
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let input = Markup::of(
        view! { <input type="text" readonly aria-label=label prop:value=text.to_owned() on:focus=select /> },
    );
    div("field", vec![span("label", label), input])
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
    Markup::of(
        view! { <svg class="qr" viewBox=frame role="img" aria-label="QR code of the link">{all(vec![shape("", path)])}</svg> },
    )
}
