//! Stocking a shop, adding to it, changing its terms and handing out its list.

use enchantry_campaign::shops::{ShopCommand, price_list};
use enchantry_campaign::{Campaign, Command, Route, Shared, chat};
use enchantry_gcs::export;
use enchantry_rules::Plan;
use enchantry_rules::gurps::rapid::ItemPlan;
use enchantry_rules::gurps::shop::{Line, printed_list};
use enchantry_rules::present::shop::summary;
use leptos::prelude::*;

use super::counter::Counter;
use super::sheet::export_csv;
use crate::card::save_for_gcs;
use crate::form::{EditForm, Editor};
use crate::pages::campaign::DeleteButton;
use crate::platform::page;
use crate::ui::{Button, Fold, Link, List, Progress, ShareWithPlayers, part};

#[component]
pub fn Tools(counter: Counter) -> impl IntoView {
    let about = move || counter.with(|_, shop| summary(shop)).unwrap_or_default();
    view! {
        <div class="card">
            <div class="buttons">
                <Button label="Stock it for me" look="primary" on_press=move || counter.stock() />
                <p class="hint" prop:textContent=about></p>
            </div>
            <Fold title="Add lines">
                <AddLines counter />
            </Fold>
            <Fold title="Shop settings">
                <Settings counter />
            </Fold>
        </div>
    }
}

/// A list that is still being priced cannot be sent.
#[component]
pub fn HandOut(counter: Counter) -> impl IntoView {
    let list = Memo::new(move |_| price_list(&counter.name.read(), &counter.rows.read()));
    let export_equipment = move || {
        let wares =
            counter.with(|it, shop| it.exported_wares(shop, &mut counter.pricer.write_value()));
        save_for_gcs(&counter.name.read(), "eqp", &export::equipment(&wares.unwrap_or_default()));
    };
    let working = move || {
        view! {
            <div class="searching">
                <p class="hint">"Working on the list…"</p>
                <Progress label="Pricing" share=move || counter.progress().unwrap_or(1.0) />
            </div>
        }
    };
    view! {
        <div class="hand-out">
            <Show when=move || counter.progress().is_none() fallback=working>
                <ShareWithPlayers
                    shared=part(list, |list| Shared::Prices(list.clone()))
                    chat=Callback::new(move |link: String| chat::price_list(&list.read(), &link))
                >
                    <Button label="Print" on_press=page::print />
                    <Button label="Export CSV" on_press=move || export_csv(&list.read()) />
                    <Button label="Export to GCS" on_press=export_equipment />
                </ShareWithPlayers>
            </Show>
        </div>
    }
}

#[component]
fn AddLines(counter: Counter) -> impl IntoView {
    let Counter { id, campaigns, .. } = counter;
    let editor = Editor::new("ladder");
    let describe =
        Callback::new(move |edits: Vec<_>| campaigns.with(|it| it.ladder_form(&edits).1));
    let add_ladder = move || {
        if editor.submit(|edits| Command::Shop(id, ShopCommand::AddLadder(edits))) {
            campaigns.confirm("Added, to order. Edit a line to put it on the shelf.");
        }
    };
    let quotes = campaigns.memo(move |campaign| {
        let is_new = |new: &Line| campaign.shop(id).is_some_and(|shop| !shop.has(new));
        saved_quotes(campaign).filter(|(_, line)| is_new(line)).collect::<Vec<_>>()
    });
    view! {
        <EditForm editor describe>
            <Button label="Add ladder" submit=true on_press=add_ladder />
        </EditForm>
        <Show when=move || !quotes.read().is_empty()>
            <p class="label">"From saved quotes"</p>
        </Show>
        <div class="buttons">
            <List each=quotes let:quote>
                <Button
                    label=part(quote, |(title, _)| format!("Add {title}"))
                    look="small"
                    guarded=true
                    on_press=move || counter.send(ShopCommand::Add(quote.get().1), "Added, to order.")
                />
            </List>
        </div>
        <div class="buttons">
            <Link
                class="button small"
                label="Plan an item for it"
                to=Route::Calculator(Plan::from(ItemPlan::default()).kind())
            />
            <Button
                label="Use the source's price list"
                look="small"
                on_press=move || counter.restock(printed_list(), campaigns.shown_revision())
            />
            <p class="hint">
                "The source's swords and staffs, at their printed prices, replace all but the kept lines."
            </p>
        </div>
    }
}

fn saved_quotes(campaign: &Campaign) -> impl Iterator<Item = (String, Line)> {
    campaign
        .quotes
        .iter()
        .rev()
        .filter_map(|saved| Some((saved.title.clone(), saved.proposal.shop_line(&saved.title)?)))
}

#[component]
fn Settings(counter: Counter) -> impl IntoView {
    let Counter { id, campaigns, name, .. } = counter;
    let editor = Editor::new(&format!("settings-{}", id.0));
    let describe = Callback::new(move |edits: Vec<_>| {
        counter.with(|campaign, shop| campaign.settings_form(shop, &edits).1).unwrap_or_default()
    });
    let save = move || {
        if editor.submit(|edits| Command::Shop(id, ShopCommand::Edit(edits))) {
            campaigns.confirm("Saved.");
        }
    };
    view! {
        <EditForm editor describe>
            <Button label="Save settings" look="primary" submit=true on_press=save />
        </EditForm>
        <div class="buttons">
            <Show when=move || counter.rows.read().iter().any(|row| row.is_priced_by_hand)>
                <Button
                    label="Drop the prices set by hand"
                    look="small quiet"
                    on_press=move || counter.send(ShopCommand::UseOwnPrices, "Priced afresh.")
                />
            </Show>
            <DeleteButton id name then=Route::Shops(None) />
        </div>
    }
}
