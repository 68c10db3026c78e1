//! Every way to send a quote or a report: link, QR code, share sheet, chat text, file and paper.

use enchantry_campaign::{Route, Shared, chat, file, link};
use enchantry_rules::present::{Report, Tone};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Button, Dialog, Fold, Maybe, Notice, part};
use crate::platform::{files, history, page, sharing};
use crate::state::Toasts;

/// Past this many characters, a phone's camera struggles with the code.
const LONGEST_IN_QR: usize = 800;
const QUIET_ZONE: i32 = 4;

#[component]
pub fn SharePanel(
    shared: Memo<Shared>,
    /// Names the link's field.
    label: &'static str,
    /// Writes the chat message around the link.
    chat: Callback<String, String>,
) -> impl IntoView {
    let address = part(shared, |shared| history::address(&Route::Link(link::encode(shared))));
    let message = Memo::new(move |_| chat.run(address.get()));
    let download =
        move || shared.with(|shared| files::download(shared.title(), &file::export_shared(shared)));
    view! {
        <div class="share">
            <LinkField label address qr_up_to=LONGEST_IN_QR />
            <Show when=move || { address.read().len() > link::LONGEST_IN_CHAT }>
                <Notice
                    tone=Tone::Warning
                    text="This link is too long for most chats. Send a file instead."
                >
                    <Button label="Download as a file" on_press=download />
                </Notice>
            </Show>
            <div class="buttons">
                <CopyButton label="Copy link" text=address />
                <CopyButton label="Copy as text" text=message />
                <ShareSheetButton title=part(shared, |shared| shared.title().to_owned()) address />
                <Button label="Print" on_press=page::print />
            </div>
            <p class="hint">"Everything is inside the link. Nothing is sent to a server."</p>
            <Fold title="Text for chat">
                <p class="verbatim" translate="no" prop:textContent=message></p>
            </Fold>
        </div>
    }
}

/// A link to copy, under its QR code if it is short enough.
#[component]
pub fn LinkField(label: &'static str, address: Memo<String>, qr_up_to: usize) -> impl IntoView {
    let drawing = Memo::new(move |_| address.with(|address| Drawing::of(address, qr_up_to)));
    view! {
        <Maybe value=drawing let:drawing>
            <svg
                class="qr"
                role="img"
                aria-label="QR code of the link"
                viewBox=move || format!("0 0 {0} {0}", drawing.read().side)
            >
                <path d=move || drawing.read().path.clone() />
            </svg>
        </Maybe>
        <div class="field">
            <span class="label">{label}</span>
            <input
                type="text"
                readonly
                aria-label=label
                prop:value=address
                on:focus:target=|event| event.target().select()
            />
        </div>
    }
}

/// It is there only where the system has a share sheet.
#[component]
pub fn ShareSheetButton(
    #[prop(into)] title: Signal<String>,
    address: Memo<String>,
) -> impl IntoView {
    let toasts = expect_context::<Toasts>();
    let send = move || {
        let (title, address) = (title.get(), address.get());
        spawn_local(async move {
            if !sharing::open_share_sheet(&title, &address).await {
                toasts.show("The browser would not send this. Copy the link instead.");
            }
        });
    };
    sharing::has_share_sheet().then(|| view! { <Button label="Send…" on_press=send /> })
}

/// The buttons that send what players may see.
#[component]
pub fn ShareReport(report: Memo<Report>) -> impl IntoView {
    let chat = Callback::new(move |link: String| chat::report(&report.read(), &link));
    let shared = part(report, |report| Shared::Project(report.clone()));
    view! { <ShareWithPlayers shared chat /> }
}

/// Its children are further buttons in the same row.
#[component]
pub fn ShareWithPlayers(
    shared: Memo<Shared>,
    chat: Callback<String, String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <div class="buttons">
            <Button label="Share with players" on_press=move || open.set(true) />
            <CopyButton label="Copy for chat" text=move || chat.run(String::new()) />
            {children.map(|children| children())}
        </div>
        <Dialog title=part(shared, |shared| shared.title().to_owned()) open>
            <SharePanel shared label="Player link" chat />
        </Dialog>
    }
}

#[component]
pub fn CopyButton(label: &'static str, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let toasts = expect_context::<Toasts>();
    // Where the browser will not copy, the text may be nowhere else on the screen.
    let (refused, field) = (RwSignal::new(false), NodeRef::<html::Textarea>::new());
    let copy = move || {
        let text = text.get();
        spawn_local(async move {
            let copied = sharing::copy(&text).await;
            refused.try_set(!copied);
            if copied {
                toasts.show("Copied.");
            } else {
                toasts.clear();
                page::after_render(move || {
                    _ = field.try_get_untracked().flatten().map(|it| it.focus())
                });
            }
        });
    };
    view! {
        <Button label on_press=copy />
        <Show when=move || refused.get()>
            <div class="notice uncopied" data-tone="warning">
                <p role="alert">"The browser would not copy this. Copy it from here."</p>
                <textarea
                    node_ref=field
                    readonly
                    rows="3"
                    aria-label="Text to copy"
                    prop:value=text
                    on:focus:target=|event| event.target().select()
                ></textarea>
            </div>
        </Show>
    }
}

/// A QR code as one SVG path.
#[derive(Clone, PartialEq)]
struct Drawing {
    side: i32,
    path: String,
}

impl Drawing {
    fn of(address: &str, longest: usize) -> Option<Self> {
        if address.len() > longest {
            return None;
        }
        let code = QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
        Some(Self { side: code.size() + 2 * QUIET_ZONE, path })
    }
}
