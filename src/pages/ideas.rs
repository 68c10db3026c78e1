//! "What can we make?": the enchantments that suit a focus or an enchanter, each a tap from its plan.

use enchantry_campaign::Draft;
use enchantry_rules::Plan;
use enchantry_rules::base::Id;
use enchantry_rules::gurps::ideas::{Idea, Maker};
use leptos::prelude::*;

use crate::state::{Actions, Campaigns, Inventory, Worksheet};
use crate::ui::{Button, Card, Fold, KeyedList, List, Maybe, part};

#[component]
pub fn IdeasForHolding(id: Id) -> impl IntoView {
    let makers = expect_context::<Campaigns>().memo(move |campaign| {
        let holding = campaign.stocks(&[]).of().holding(id);
        holding.map(|it| Maker::of_holding(it, &campaign.house.gurps.focus)).unwrap_or_default()
    });
    view! { <WhatCanWeMake makers /> }
}

#[component]
pub fn IdeasForPlan(draft: Memo<Draft>) -> impl IntoView {
    let makers = part(draft, |draft| match &draft.proposal.plan {
        Plan::Focus(plan) => Maker::of_plan(plan, &draft.proposal.house.gurps.focus),
        _ => Vec::new(),
    });
    view! { <WhatCanWeMake makers /> }
}

/// It is not there while it has no maker. With several, such as a creature's parts, one is chosen.
#[component]
fn WhatCanWeMake(makers: Memo<Vec<Maker>>) -> impl IntoView {
    let wanted = RwSignal::new(0);
    let chosen = Memo::new(move |_| wanted.get().min(makers.read().len().saturating_sub(1)));
    let parts = part(makers, |makers| match makers.len() {
        1 => Vec::new(),
        _ => makers.iter().map(Maker::part_name).enumerate().collect(),
    });
    view! {
        <Maybe value=Memo::new(move |_| makers.read().get(chosen.get()).cloned()) let:maker>
            <Card class="ideas no-print" title="What can we make?">
                <div class="buttons">
                    <List each=parts let:option>
                        <Button
                            label=part(option, |(_, name)| name.clone())
                            look=move || {
                                if option.read().0 == chosen.get() { "chip chosen" } else { "chip" }
                            }
                            on_press=move || wanted.set(option.read().0)
                        />
                    </List>
                </div>
                <Groups maker />
            </Card>
        </Maybe>
    }
}

#[component]
fn Groups(maker: Memo<Maker>) -> impl IntoView {
    let inventory = expect_context::<Campaigns>().memo(Inventory::of);
    let ideas = Memo::new(move |_| maker.read().ideas(inventory.read().stocks().of()));
    let actions = Actions::from_context();
    let open = Callback::new(move |idea: Idea| {
        let plan = maker.read().plan(&idea, inventory.read().stocks().of());
        actions.open(Worksheet::untitled(Draft::new(plan)));
    });
    let (related, others) = maker.read_untracked().headings();
    view! {
        <p
            class="muted"
            aria-live="polite"
            prop:textContent=move || maker.read().introduce(&ideas.read())
        ></p>
        <Group title=related ideas=part(ideas, |it| it.related.clone()) shown=6 open />
        <Group title=others ideas=part(ideas, |it| it.others.clone()) shown=3 open />
        <Group title="Near misses" ideas=part(ideas, |it| it.near_misses.clone()) shown=3 open />
    }
}

#[component]
fn Group(
    title: &'static str,
    ideas: Memo<Vec<Idea>>,
    /// How many show before the rest are asked for.
    shown: usize,
    open: Callback<Idea>,
) -> impl IntoView {
    let first = Memo::new(move |_| ideas.read().iter().take(shown).cloned().collect());
    let rest = Memo::new(move |_| ideas.read().iter().skip(shown).cloned().collect::<Vec<_>>());
    view! {
        <Show when=move || !ideas.read().is_empty()>
            <div>
                <h3>{title}</h3>
                <Rows ideas=first open />
                <Show when=move || !rest.read().is_empty()>
                    <Fold title=part(rest, |rest| format!("{} more", rest.len()))>
                        <Rows ideas=rest open />
                    </Fold>
                </Show>
            </div>
        </Show>
    }
}

#[component]
fn Rows(ideas: Memo<Vec<Idea>>, open: Callback<Idea>) -> impl IntoView {
    view! {
        <ul class="entries">
            <KeyedList each=ideas key=|idea| idea.entry.name.clone() let:idea>
                <li class="entry">
                    <button
                        type="button"
                        class="name"
                        prop:textContent=part(idea, Idea::name)
                        on:click=move |_| open.run(idea.get())
                    ></button>
                    <span class="energy" prop:textContent=part(idea, Idea::cost)></span>
                    <span class="note" prop:textContent=part(idea, Idea::note)></span>
                </li>
            </KeyedList>
        </ul>
    }
}
