//! The stock's finished things, to print or send together.

use enchantry_campaign::Cards;
use enchantry_rules::base::Id;
use enchantry_rules::present::ItemCard;
use leptos::prelude::*;

use super::Frame;
use crate::card::{CardFace, HandOver};
use crate::state::Campaigns;
use crate::ui::{CheckRow, KeyedList, Title, part};

#[component]
pub fn CardsPage() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let all = campaigns.memo(|campaign| campaign.item_cards());
    let left_out = RwSignal::new(Vec::<Id>::new());
    let chosen = Memo::new(move |_| {
        let mut chosen = all.get();
        chosen.retain(|(id, _)| !left_out.read().contains(id));
        chosen
    });
    let cards = campaigns.memo(move |campaign| Cards {
        title: campaign.name.clone(),
        cards: chosen.get().into_iter().map(|(_, card)| card).collect(),
    });
    let holdings = part(chosen, |chosen| chosen.iter().map(|(id, _)| *id).collect::<Vec<_>>());
    let lead = part(all, |all| match all.is_empty() {
        true => String::from("Each finished thing in the stock will have its card here."),
        false => String::from("Tick the ones to hand out. They hold no secrets."),
    });
    view! {
        <Frame>
            <div class="stack no-print">
                <Title eyebrow=part(cards, |cards| cards.title.clone()) text="Item cards" lead />
                <Show when=move || !holdings.read().is_empty()>
                    <HandOver cards holdings />
                </Show>
            </div>
            <div class="item-cards">
                <KeyedList each=all key=|entry| entry.0 let:entry>
                    <Choice entry left_out />
                </KeyedList>
            </div>
        </Frame>
    }
}

#[component]
fn Choice(entry: Memo<(Id, ItemCard)>, left_out: RwSignal<Vec<Id>>) -> impl IntoView {
    let (id, card) = (entry.read_untracked().0, part(entry, |entry| entry.1.clone()));
    let checked = Memo::new(move |_| !left_out.read().contains(&id));
    let on_change = Callback::new(move |checked: bool| {
        left_out.update(|ids| if checked { ids.retain(|it| *it != id) } else { ids.push(id) });
    });
    let label = part(card, |card| format!("Hand out {}", card.name));
    view! {
        <div class:no-print=move || !checked.get()>
            <CheckRow label checked on_change />
            <CardFace card />
        </div>
    }
}
