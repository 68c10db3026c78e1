//! Things to press.

use enchantry_campaign::Route;
use enchantry_rules::present::{Action, Effect as ActionEffect, Tone};
use leptos::ev::Targeted;
use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

use super::{List, Notice, part};
use crate::platform::page;
use crate::state::{Navigation, PlayerView, TapGuard};

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    /// Classes from `controls.css`, such as "primary" or "small quiet".
    #[prop(optional, into)]
    look: Signal<&'static str>,
    /// What a screen reader hears, where the label alone would repeat.
    #[prop(optional, into)]
    name: MaybeProp<String>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// For a change that a double tap must not make twice.
    #[prop(optional)]
    guarded: bool,
    /// Whether Enter in its form presses it.
    #[prop(optional)]
    submit: bool,
    #[prop(optional, into)] id: Option<String>,
) -> impl IntoView {
    let guard = expect_context::<TapGuard>();
    view! {
        <button
            type=if submit { "submit" } else { "button" }
            id=id
            class=move || format!("button {}", look.get())
            aria-label=move || name.get()
            // It can be disabled by its own press, and must not lose focus then.
            aria-disabled=move || disabled.get().then_some("true")
            data-guarded=guarded
            prop:textContent=label
            on:click=move |click| {
                if !disabled.get() && (!guarded || guard.admits(&click)) {
                    on_press.run(());
                }
            }
        ></button>
    }
}

/// A button for a change. If it has a warning, it acts only when that is accepted.
#[component]
pub fn ConfirmButton(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] warning: Signal<String>,
    #[prop(into)] on_accept: Callback<()>,
    #[prop(optional, into)] look: Signal<&'static str>,
    #[prop(optional, into)] name: MaybeProp<String>,
) -> impl IntoView {
    let asking = RwSignal::new(false);
    let ask = move || {
        if warning.read().is_empty() {
            return on_accept.run(());
        }
        asking.set(true);
        page::catch_focus("[role=alert] .quiet");
    };
    let cancel = move || {
        asking.set(false);
        page::catch_focus("h1");
    };
    let accept = move || {
        on_accept.run(());
        cancel();
    };
    view! {
        <Show
            when=move || asking.get() && !warning.read().is_empty()
            fallback=move || view! { <Button label look name guarded=true on_press=ask /> }
        >
            <Notice tone=Tone::Bad alert=true text=warning>
                <Button label="Yes, go ahead" look="danger" guarded=true on_press=accept />
                <Button label="Cancel" look="quiet" on_press=cancel />
            </Notice>
        </Show>
    }
}

/// The buttons that a quote, a problem or a card offers. With no `on_action`, there are none.
#[component]
pub fn ActionButtons(
    actions: Memo<Vec<Action>>,
    on_action: Option<Callback<Action>>,
) -> impl IntoView {
    let player_view = expect_context::<PlayerView>();
    let changes_campaign = |action: &Action| matches!(action.effect, ActionEffect::Keep { .. });
    let offered = Memo::new(move |_| {
        let mut offered = actions.get();
        offered.retain(|action| player_view.is_off() || !changes_campaign(action));
        offered
    });
    on_action.map(|on_action| {
        view! {
            <List each=offered let:action>
                <Button
                    label=part(action, |action| action.label.clone())
                    look="small"
                    guarded=true
                    on_press=move || {
                        on_action.run(action.get());
                        page::catch_focus(".lead-figure");
                    }
                />
            </List>
        }
    })
}

#[component]
pub fn FileButton(label: &'static str, on_file: Callback<File>) -> impl IntoView {
    let chosen = move |event: Targeted<Event, HtmlInputElement>| {
        let input = event.target();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.run(file);
        }
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    view! { <label class="button file">{label} <input type="file" on:change:target=chosen /></label> }
}

#[component]
pub fn Link(
    to: Route,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let current = expect_context::<Navigation>().is_at(&to).then_some("page");
    view! { <a class=class href=to.to_string() aria-current=current prop:textContent=label></a> }
}
