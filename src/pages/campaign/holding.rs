//! One person or thing: its card, what can be done with it, and the form that edits it.

use enchantry_campaign::{Cards, Command, Route};
use enchantry_rules::base::{Holding, Id, Kept};
use enchantry_rules::present::units::whole;
use enchantry_rules::present::{self, Detail, Edit, ItemCard};
use enchantry_rules::{Asset, System};
use leptos::prelude::*;

use super::{DeleteButton, Frame, HiddenFromPlayers, NotInCampaign};
use crate::card::{CardFace, HandOver};
use crate::form::{EditForm, Editor, count_rows};
use crate::pages::ideas::IdeasForHolding;
use crate::platform::{history, page};
use crate::sheet::Figures;
use crate::state::{Actions, Campaigns};
use crate::table::Prompts;
use crate::ui::{ActionButtons, Button, Card, ForGm, Link, List, Maybe, Title, part, tone_name};

#[component]
pub fn HoldingPage(id: Id) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    view! {
        <Frame>
            <Maybe
                value=campaigns.memo(move |campaign| campaign.holding(id))
                fallback=NotInCampaign
                let:holding
            >
                <Maybe
                    value=campaigns.memo(move |campaign| campaign.item_card(&holding.read()))
                    fallback=move || view! { <Plain holding /> }
                    let:card
                >
                    <Finished holding card />
                </Maybe>
            </Maybe>
        </Frame>
    }
}

/// A person, or supplies.
#[component]
fn Plain(holding: Memo<Holding<Asset>>) -> impl IntoView {
    let count = part(holding, |it| match it.asset.is_counted() {
        true => format!("{} in stock", whole(it.count)),
        false => String::new(),
    });
    view! {
        <div class="stack narrow">
            <Title
                eyebrow=holding.read_untracked().asset.noun()
                text=part(holding, |it| it.name.clone())
                lead=count
            />
            <Card title="At a glance">
                <Facts holding />
                <GmSide holding />
                <NeededBy id=holding.read_untracked().id />
            </Card>
            <ForGm fallback=HiddenFromPlayers>
                <Details holding />
            </ForGm>
            <IdeasForHolding id=holding.read_untracked().id />
        </div>
    }
}

/// A thing with a card to hand over.
#[component]
fn Finished(holding: Memo<Holding<Asset>>, card: Memo<ItemCard>) -> impl IntoView {
    view! {
        <div class="columns">
            <div class="handed">
                <CardFace card is_title=true />
                <HandOver
                    cards=part(card, |card| Cards::from(card.clone()))
                    holdings=part(holding, |it| vec![it.id])
                />
            </div>
            <div class="stack no-print">
                <NeededBy id=holding.read_untracked().id />
                <ForGm fallback=HiddenFromPlayers>
                    <Card title="The GM's side">
                        <GmSide holding />
                    </Card>
                    <Details holding />
                </ForGm>
            </div>
        </div>
    }
}

/// Something that a project made. It gets its card once no work is left to do on it.
#[component]
pub fn MadeThing(holding: Memo<Holding<Asset>>) -> impl IntoView {
    let id = holding.read_untracked().id;
    let card = expect_context::<Campaigns>().memo(move |campaign| {
        campaign.claimants(id).is_empty().then(|| campaign.item_card(&holding.read())).flatten()
    });
    let facts = move || {
        view! {
            <h2 prop:textContent=part(holding, |it| it.name.clone())></h2>
            <Facts holding />
        }
    };
    view! {
        <div class="card">
            <Maybe value=card fallback=facts let:card>
                <CardFace card />
            </Maybe>
            <div class="buttons">
                <Link class="button small" label="See it in the stock" to=Route::Holding(id) />
            </div>
            <GmSide holding />
        </div>
    }
}

fn use_card(holding: Memo<Holding<Asset>>) -> Memo<present::Card> {
    expect_context::<Campaigns>().memo(move |campaign| holding.read().card(campaign.context(&[])))
}

#[component]
fn Facts(holding: Memo<Holding<Asset>>) -> impl IntoView {
    let card = use_card(holding);
    view! {
        <p class="muted" prop:textContent=part(card, |card| card.summary.clone())></p>
        <Figures figures=part(card, |card| card.figures.clone()) />
        <DetailList details=part(card, |card| card.details.clone()) />
    }
}

/// A holding's secrets and moves.
#[component]
fn GmSide(holding: Memo<Holding<Asset>>) -> impl IntoView {
    let (card, actions) = (use_card(holding), Actions::from_context());
    let on_action = Some(Callback::new(move |action| actions.perform(action)));
    view! {
        <ForGm>
            <div class="stack secret">
                <Show when=move || !card.read().secrets.is_empty()>
                    <p class="label">"For the GM alone"</p>
                    <DetailList details=part(card, |card| card.secrets.clone()) />
                </Show>
                <Prompts target=holding.read_untracked().id />
                <div class="buttons">
                    <ActionButtons actions=part(card, |card| card.actions.clone()) on_action />
                </div>
            </div>
        </ForGm>
    }
}

#[component]
fn DetailList(details: Memo<Vec<Detail>>) -> impl IntoView {
    view! {
        <ul class="detail-list">
            <List each=details let:detail>
                <li data-tone=move || tone_name(detail.read().tone)>
                    <b prop:textContent=part(detail, |it| it.name.clone())></b>
                    <span prop:textContent=part(
                        detail,
                        |it| {
                            if it.text.is_empty() {
                                String::new()
                            } else {
                                format!(": {}", it.text)
                            }
                        },
                    )></span>
                </li>
            </List>
        </ul>
    }
}

#[component]
fn NeededBy(id: Id) -> impl IntoView {
    let projects = expect_context::<Campaigns>().memo(move |campaign| {
        campaign.claimants(id).into_iter().map(|it| (it.id, it.title.clone())).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !projects.read().is_empty()>
            <p class="label no-print">"Needed by"</p>
            <div class="buttons">
                <For each=move || projects.get() key=|(id, _)| *id let((id, title))>
                    <Link class="button small" label=title to=Route::Project(id) />
                </For>
            </div>
        </Show>
    }
}

#[component]
fn Details(holding: Memo<Holding<Asset>>) -> impl IntoView {
    // Edits name rows by their place, so they keep only while the number of rows does.
    let rows = expect_context::<Campaigns>()
        .memo(move |campaign| count_rows(&holding.get().edit(campaign.context(&[]), &[])));
    view! {
        <For each=move || [rows.get()] key=|rows| *rows let:rows>
            <DetailsForm holding rows />
        </For>
    }
}

#[component]
fn DetailsForm(holding: Memo<Holding<Asset>>, rows: usize) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let (id, shelf) = holding.with_untracked(|it| (it.id, it.asset.shelf()));
    let editor = Editor::new(&format!("edit-{rows}"));
    let editing = RwSignal::new(untrack(|| !editor.is_empty()));
    let set_editing = move |open| {
        editing.set(open);
        page::catch_focus(".details :is(input, button)");
    };
    let describe = Callback::new(move |edits: Vec<Edit>| {
        campaigns.with(|campaign| holding.get().edit(campaign.context(&[]), &edits))
    });
    let save = move || {
        if editor.submit(|edits| Command::EditHolding(id, edits)) {
            campaigns.confirm("Saved.");
            set_editing(false);
        }
    };
    let cancel = move || {
        editor.discard();
        set_editing(false);
    };
    let closed = move || {
        view! {
            <div class="buttons details">
                <Button label="Edit" on_press=move || set_editing(true) />
                <DeleteButton
                    id
                    name=part(holding, |it| it.name.clone())
                    then=Route::Shelf(shelf)
                />
            </div>
        }
    };
    view! {
        <Show when=move || editing.get() fallback=closed>
            <Card class="details secret" title="Details">
                <EditForm editor describe>
                    <Button
                        label="Save changes"
                        look="primary"
                        submit=true
                        disabled=move || editor.is_empty()
                        on_press=save
                    />
                    <Button label="Cancel" look="quiet" on_press=cancel />
                </EditForm>
            </Card>
        </Show>
    }
}

#[component]
pub fn NewHoldingPage(system: System, kind: usize) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let asset = system.assets().swap_remove(kind);
    let (noun, shelf) = (asset.noun(), asset.shelf());
    let blank = StoredValue::new(Holding { id: Id::default(), name: noun.into(), count: 1, asset });
    let editor = Editor::new("new");
    let describe = Callback::new(move |edits: Vec<Edit>| {
        campaigns.with(|campaign| blank.get_value().edit(campaign.context(&[]), &edits))
    });
    let add = move || {
        let Holding { name, asset, .. } = blank.get_value();
        if editor.submit(|edits| Command::Keep { name, asset, edits }) {
            history::go(&Route::Shelf(shelf));
        }
    };
    view! {
        <Frame>
            <Title eyebrow="New" text=noun />
            <ForGm fallback=HiddenFromPlayers>
                <div class="card narrow">
                    <EditForm editor describe>
                        <Button
                            label="Add to campaign"
                            look="primary"
                            submit=true
                            guarded=true
                            on_press=add
                        />
                        <Link class="button quiet" label="Cancel" to=Route::Shelf(shelf) />
                    </EditForm>
                </div>
            </ForGm>
        </Frame>
    }
}
