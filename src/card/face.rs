//! The players' side of a card.

use enchantry_rules::present::{Detail, Inscription, ItemCard, Price, Stated};
use leptos::prelude::*;

use super::emblem::Medallion;
use crate::ui::{name_tab, part, tone_name};

#[component]
pub fn CardFace(
    card: Memo<ItemCard>,
    /// Whether the card is what its screen is about, so that its name is the `h1`.
    #[prop(optional)]
    is_title: bool,
) -> AnyView {
    let name = part(card, |card| card.name.clone());
    let heading = if is_title {
        name_tab(name.into());
        view! { <h1 prop:textContent=name></h1> }.into_any()
    } else {
        view! { <h2 prop:textContent=name></h2> }.into_any()
    };
    view! {
        <article class="item-card" aria-label=name>
            <header>
                {move || view! { <Medallion emblem=card.read().emblem /> }}
                {heading}
                <p class="object" prop:textContent=part(card, |card| card.object.clone())></p>
            </header>
            {move || body(card.get())}
        </article>
    }
    .into_any()
}

fn body(card: ItemCard) -> AnyView {
    let history = card.history();
    let ItemCard { enchantments, traits, provenance, worth, .. } = card;
    view! {
        <p class="description" dir="auto" prop:textContent=provenance.description></p>
        <ul class="inscriptions">{enchantments.into_iter().map(inscription).collect_view()}</ul>
        <ul class="traits">{traits.into_iter().map(known_trait).collect_view()}</ul>
        <footer>
            <dl>{history.into_iter().map(fact).collect_view()}</dl>
            {worth.map(price)}
        </footer>
    }
    .into_any()
}

fn inscription(Inscription { name, text, power, page }: Inscription) -> AnyView {
    let gap = if text.is_empty() || page.is_empty() { "" } else { " · " };
    let seal = |power| view! { <p class="seal"><span>"Power "</span><b>{power}</b></p> };
    view! {
        <li>
            <div>
                <p class="name" prop:textContent=name></p>
                <p class="hint" prop:textContent=format!("{text}{gap}{page}")></p>
            </div>
            {power.map(seal)}
        </li>
    }
    .into_any()
}

fn known_trait(Detail { name, text, tone }: Detail) -> AnyView {
    let text = if text.is_empty() { text } else { format!(": {text}") };
    view! {
        <li data-tone=tone_name(tone)>
            <b prop:textContent=name></b>
            <span prop:textContent=text></span>
        </li>
    }
    .into_any()
}

fn fact(Stated { label, value }: Stated) -> AnyView {
    view! {
        <div>
            <dt prop:textContent=label></dt>
            <dd prop:textContent=value></dd>
        </div>
    }
    .into_any()
}

fn price(worth: Price) -> AnyView {
    view! {
        <p class="worth">
            <span>"Worth"</span>
            <output aria-live="off" aria-label="Worth" prop:textContent=worth.to_string()></output>
        </p>
    }
    .into_any()
}
