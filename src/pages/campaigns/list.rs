//! The list of campaigns, to open or delete.

use enchantry_campaign::{Campaign, Route, Slot};
use leptos::prelude::*;

use crate::pages::importer::describe;
use crate::platform::{self, history};
use crate::state::Campaigns;
use crate::ui::{Button, Card, ConfirmButton, KeyedList, Notice, part};

#[derive(Clone, PartialEq)]
struct Listed {
    key: String,
    name: String,
    about: String,
}

impl Listed {
    fn new((key, campaign): (&str, &Campaign)) -> Self {
        let backup = campaign.backed_up().map_or("Never backed up".into(), |time| {
            format!("Last backup: {}", platform::date(time))
        });
        let about = format!("{}. {backup}.", describe(campaign));
        Self { key: key.into(), name: campaign.name.clone(), about }
    }
}

#[component]
pub fn CampaignList() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let all = Memo::new(move |_| {
        campaigns.with_library(|all| all.campaigns().rev().map(Listed::new).collect::<Vec<_>>())
    });
    let deleted = RwSignal::new(Vec::<Slot>::new());
    let last_deleted = move || match deleted.read().last().map(|slot| &slot.content) {
        Some(Ok(campaign)) => {
            format!("Deleted {}. You can undo that until you leave this screen.", campaign.name)
        }
        _ => String::new(),
    };
    let undo = move || {
        if let Some(slot) = deleted.write().pop() {
            campaigns.put_back(slot);
        }
    };
    view! {
        <Notice text=last_deleted>
            <Button label="Undo" guarded=true on_press=undo />
        </Notice>
        <Show when=move || !all.read().is_empty()>
            <Card title="On this device">
                <ul class="entries">
                    <KeyedList each=all key=|listed| listed.key.clone() let:listed>
                        <Entry listed deleted />
                    </KeyedList>
                </ul>
            </Card>
        </Show>
    }
}

#[component]
fn Entry(listed: Memo<Listed>, deleted: RwSignal<Vec<Slot>>) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let open = move || {
        campaigns.choose(listed.get().key);
        history::go(&Route::Campaign);
    };
    view! {
        <li class="entry">
            <div>
                <span class="name" prop:textContent=part(listed, |it| it.name.clone())></span>
                <Show when=move || campaigns.current.get() == Some(listed.get().key)>
                    <span class="chip">"Current"</span>
                </Show>
            </div>
            <span class="muted" prop:textContent=part(listed, |it| it.about.clone())></span>
            <div class="buttons">
                <Button
                    label="Open"
                    name=part(listed, |it| format!("Open {}", it.name))
                    on_press=open
                />
                <ConfirmButton
                    label="Delete"
                    look="quiet"
                    name=part(listed, |it| format!("Delete {}", it.name))
                    warning=part(
                        listed,
                        |it| format!("This deletes {} and all that is in it.", it.name),
                    )
                    on_accept=move || deleted.write().extend(campaigns.delete(&listed.get().key))
                />
            </div>
        </li>
    }
}
