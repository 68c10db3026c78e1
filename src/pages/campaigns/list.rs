//! The list of campaigns, to open or delete.

use enchantry_campaign::{Campaign, Copied, Route, Slot};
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
        let copies = match (campaign.sent(), campaign.backed_up()) {
            (None, None) => " Never sent or backed up.".into(),
            (sent, None) => copied("Last sent", sent) + " Never backed up.",
            (sent, backup) => copied("Last sent", sent) + &copied("Last backup", backup),
        };
        let about = format!("{}. {}{copies}", describe(campaign), last_played(campaign));
        Self { key: key.into(), name: campaign.name.clone(), about }
    }
}

pub fn last_played(campaign: &Campaign) -> String {
    format!("Last played: {}.", campaign.last_played().map_or("not known".into(), platform::date))
}

fn copied(how: &str, copied: Option<Copied>) -> String {
    copied.map_or(String::new(), |Copied { time, changed_since }| {
        let since = if changed_since { "changed since" } else { "no change since" };
        format!(" {how}: {}, {since}.", platform::date(time))
    })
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
