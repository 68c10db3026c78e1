//! Putting the item that is being planned on a shop's list.

use enchantry_campaign::shops::ShopCommand;
use enchantry_campaign::{Command, Route};
use enchantry_rules::base::Id;
use leptos::prelude::*;

use super::Calculator;
use crate::ui::{Button, ForGm, Link, part};

/// `None` for a plan that makes nothing for a shop.
pub fn shop_buttons(calculator: Calculator) -> Option<AnyView> {
    calculator.draft.read_untracked().proposal.plan.ware()?;
    let campaigns = calculator.campaigns;
    let shops = campaigns
        .memo(|it| it.shops.iter().map(|shop| (shop.id, shop.name.clone())).collect::<Vec<_>>());
    let button = move |(id, name): (Id, String)| {
        let done = format!("Added to {name}, at that shop's price.");
        let add = move || {
            if let Some(line) = calculator.draft.get().proposal.shop_line(&calculator.typed_title())
            {
                _ = campaigns.command_with_toast(Command::Shop(id, ShopCommand::Add(line)), &done);
            }
        };
        view! {
            <Button
                label=format!("Add to {name}")
                look="small"
                disabled=move || !calculator.form.read().complaints.is_empty()
                on_press=add
            />
        }
    };
    let label = part(shops, |shops| {
        String::from(if shops.is_empty() { "Open a shop to sell it in" } else { "Go to the shops" })
    });
    let view = view! {
        <ForGm>
            <div class="buttons">
                {move || shops.get().into_iter().map(button).collect_view()}
                <Link class="button small quiet" label to=Route::Shops(None) />
            </div>
        </ForGm>
    };
    Some(view.into_any())
}
