//! The campaign's house rules.

use enchantry_campaign::{Campaign, Command};
use enchantry_rules::System;
use enchantry_rules::present::form::{Described, answers};
use enchantry_rules::present::{Edit, Form};
use leptos::prelude::*;

use super::Frame;
use crate::form::{EditForm, Editor};
use crate::pages::game::CampaignGame;
use crate::sheet::Inputs;
use crate::state::Campaigns;
use crate::ui::{Button, Card, Fold, ForGm, Title};

#[component]
pub fn HouseRules() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let systems = campaigns.memo(Campaign::systems_in_view);
    let first = untrack(|| campaigns.with(|campaign| campaign.systems().first().copied()));
    let lead = "New quotes follow these. Saved quotes and projects keep the rules that they were \
        made under.";
    view! {
        <Frame>
            <Title
                eyebrow=campaigns.memo(|campaign| campaign.name.clone())
                text="House rules"
                lead
            />
            <ForGm fallback=ReadOnly>
                <div class="card narrow no-print">
                    <CampaignGame />
                    <For each=move || systems.get() key=|system| *system let:system>
                        <Fold title=system.to_string() reveal=first == Some(system)>
                            <RulesForm system />
                        </Fold>
                    </For>
                </div>
                <div class="print-only">
                    <ReadOnly />
                </div>
            </ForGm>
        </Frame>
    }
}

#[component]
fn RulesForm(system: System) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let editor = Editor::new(system.into());
    let describe =
        Callback::new(move |edits: Vec<Edit>| campaigns.with(|it| house_form(it, system, &edits)));
    let save = move || {
        if editor.submit(|edits| Command::EditHouse(system, edits)) {
            campaigns.confirm("Saved. New quotes follow these rules.");
        }
    };
    view! {
        <EditForm editor describe>
            <Button
                label="Save house rules"
                look="primary"
                submit=true
                disabled=move || editor.is_empty()
                on_press=save
            />
        </EditForm>
    }
}

#[component]
fn ReadOnly() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let card = move |system: System| {
        let answers =
            campaigns.memo(move |campaign| answers(&house_form(campaign, system, &[]).controls));
        view! {
            <Card title=system.to_string()>
                <Inputs answers />
            </Card>
        }
    };
    let systems = campaigns.memo(Campaign::systems_in_view);
    view! { <For each=move || systems.get() key=|system| *system children=card /> }
}

fn house_form(campaign: &Campaign, system: System, edits: &[Edit]) -> Described {
    let mut house = campaign.house.clone();
    Form::replay(campaign.context(&[]), edits, |form| system.house_form(&mut house, form))
}
