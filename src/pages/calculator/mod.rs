//! One screen for every calculator: its answer first, then the form beside the details.
//!
//! A calculator that needs more than the generic form and sheet gets a component of its own beside
//! them, as the creature's does with [`CreatureImport`].

mod answer;
mod bar;
mod creature;
mod dates;
mod keep;
mod model;
mod planner;
mod start;
mod to_shop;

use answer::Details;
use bar::{AnswerBar, KEY_FIGURES, KeyFigures};
use creature::CreatureImport;
use enchantry_campaign::{Draft, Route};
use enchantry_rules::Plan;
use enchantry_rules::base::Id;
use enchantry_rules::gurps::focus::Creature;
use enchantry_rules::gurps::rapid::ItemPlan;
use enchantry_rules::present::Kind;
use keep::{Sharing, TitleField};
use leptos::prelude::*;
use model::Calculator;
use planner::ThreeAnswers;
use start::{Examples, OldFigures, UnsavedChanges};
use to_shop::shop_buttons;

use super::Missing;
use super::campaign::Frame;
use super::ideas::IdeasForPlan;
use super::reader::ReadOnlyQuote;
use crate::form::Form;
use crate::state::{Campaigns, Inventory, Worksheet, use_answer};
use crate::ui::{Button, ForGm, Link, Maybe, Notice, Tabs, Title, part};

#[component]
pub fn CalculatorPage(kind: &'static Kind) -> impl IntoView {
    let calculator = Calculator::new(Worksheet::untitled(Draft::opening(kind)), None);
    let system = kind.system;
    let tab = |kind: &'static Kind| view! { <Link label=kind.short to=Route::Calculator(kind) /> };
    view! {
        <div class="page flow calculator" class:planner=is_planner(calculator)>
            <div class="header">
                <Tabs label=system
                    .to_string()>
                    {system.calculators().iter().map(tab).collect_view()}
                    <Link label="Rules" to=Route::Help(Some(system)) />
                </Tabs>
                <Title eyebrow=system.to_string() text=kind.name lead=kind.blurb />
            </div>
            <Columns calculator>
                <Examples calculator />
            </Columns>
        </div>
    }
}

#[component]
pub fn SavedQuotePage(id: Id) -> impl IntoView {
    let saved =
        expect_context::<Campaigns>().memo(move |campaign| Worksheet::of_saved(campaign, id));
    let why = "That quote is not in the current campaign. It may have been deleted.";
    let missing = move || view! { <Missing why /> };
    view! {
        <Maybe value=saved fallback=missing let:saved>
            <ForGm fallback=move || view! { <SavedForPlayers saved /> }>
                <SavedForGm id saved />
            </ForGm>
        </Maybe>
    }
}

#[component]
fn SavedForGm(id: Id, saved: Memo<Worksheet>) -> impl IntoView {
    let calculator = Calculator::new(saved.get_untracked(), Some(id));
    view! {
        <div class="page flow calculator" class:planner=is_planner(calculator)>
            <div class="header">
                <Tabs label="Campaign">
                    <Link label="Back to the campaign" to=Route::Campaign />
                </Tabs>
                <Title eyebrow=calculator.kind.name text=part(saved, |saved| saved.title.clone()) />
            </div>
            <Columns calculator>
                <UnsavedChanges calculator saved />
            </Columns>
        </div>
    }
}

#[component]
fn SavedForPlayers(saved: Memo<Worksheet>) -> impl IntoView {
    let inventory = expect_context::<Campaigns>().memo(Inventory::of);
    let proposal = part(saved, |saved| Some(saved.draft.proposal.clone()));
    view! {
        <Frame>
            <div class="stack narrow">
                <Title eyebrow="Saved quote" text=part(saved, |saved| saved.title.clone()) />
                <ReadOnlyQuote proposal answer=use_answer(proposal, inventory.into()) />
            </div>
        </Frame>
    }
}

fn is_planner(calculator: Calculator) -> bool {
    calculator.kind == Plan::from(ItemPlan::default()).kind()
}

/// Its children stand above the form.
#[component]
fn Columns(calculator: Calculator, children: Children) -> impl IntoView {
    let on_action = Callback::new(move |action| calculator.act(action));
    let is_creature = calculator.kind == Plan::from(Creature::default()).kind();
    let stages_open = RwSignal::new(false);
    let (beside, skip): (_, fn(&[_]) -> _) = if is_planner(calculator) {
        (view! { <ThreeAnswers calculator stages_open /> }.into_any(), planner::figures_shown)
    } else {
        (view! { <KeyFigures calculator /> }.into_any(), |_| KEY_FIGURES)
    };
    view! {
        <AnswerBar calculator>{beside}</AnswerBar>
        <div class="columns" class:stages-open=move || stages_open.get()>
            <div class="card flow inputs-card">
                {children()}
                <OldFigures calculator />
                {is_creature.then(|| view! { <CreatureImport calculator /> })}
                <Form
                    described=calculator.form
                    on_edit=Callback::new(move |edit| calculator.edit(edit))
                    on_action
                />
                <OwnRules calculator />
                <TitleField calculator />
                {shop_buttons(calculator)}
            </div>
            <div class="flow">
                <Sharing calculator />
                <Show when=move || calculator.form.read().complaints.is_empty()>
                    <IdeasForPlan draft=calculator.draft />
                </Show>
                <Details calculator on_action skip />
            </div>
        </div>
    }
}

#[component]
fn OwnRules(calculator: Calculator) -> impl IntoView {
    let campaigns = calculator.campaigns;
    let departs = campaigns.memo(move |campaign| calculator.draft.read().departs_from(campaign));
    view! {
        <Show when=move || campaigns.exists() && departs.get()>
            <Notice text="This quote has house rules of its own.">
                <Button
                    label="Use the campaign's"
                    look="small"
                    on_press=move || calculator.revise(|draft| draft.own_rules = false)
                />
            </Notice>
        </Show>
    }
}
