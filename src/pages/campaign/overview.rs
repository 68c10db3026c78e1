//! What is under way, and what is next.

use enchantry_campaign::{Campaign, Route, SavedQuote};
use enchantry_rules::present::Tone;
use leptos::prelude::*;

use super::Frame;
use super::calendar::Today;
use super::entries::{Entries, Entry, Search, SearchBox};
use crate::pages::campaigns::{ExportButton, SampleButton};
use crate::platform;
use crate::state::Campaigns;
use crate::ui::{Card, ForGm, Link, Notice, Title, part};

#[component]
pub fn Overview() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    view! {
        <Frame>
            <Show when=move || campaigns.exists() fallback=Welcome>
                <Lists />
            </Show>
        </Frame>
    }
}

#[component]
fn Welcome() -> impl IntoView {
    let lead = "A campaign keeps your quotes, people and stock, and runs the work roll by roll. \
        Saving a quote starts one too.";
    view! {
        <Title text="No campaign yet" lead />
        <div class="buttons">
            <Link class="button primary" label="Create or import one" to=Route::Campaigns />
            <SampleButton />
        </div>
    }
}

#[component]
fn Lists() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let search = Search::new();
    let projects = campaigns.memo(Projects::of);
    let quotes = campaigns.memo(|campaign| campaign.quotes.iter().rev().map(quote).collect());
    view! {
        <div class="heading-row">
            <Title eyebrow="Campaign" text=campaigns.memo(|campaign| campaign.name.clone()) />
            <Link class="button small no-print" label="Switch or back up" to=Route::Campaigns />
        </div>
        <ForGm>
            <Notice tone=Tone::Warning text=campaigns.memo(backup_reminder)>
                <ExportButton label="Back up now" />
            </Notice>
        </ForGm>
        <Today />
        <SearchBox search entries=campaigns.memo(|it| it.projects.len() + it.quotes.len()) />
        <div class="columns even">
            <div class="stack">
                <Entries
                    title="Under way"
                    entries=part(projects, |it| it.open.clone())
                    search
                    empty="Nothing is under way. Press Start on any quote."
                />
                <Entries title="Stopped" entries=part(projects, |it| it.stopped.clone()) search />
                <Entries title="Finished" entries=part(projects, |it| it.finished.clone()) search />
            </div>
            <div class="stack">
                <Entries
                    title="Saved quotes"
                    entries=quotes
                    search
                    empty="No quotes here. Press Save on any quote."
                />
                <NewQuote />
            </div>
        </div>
    }
}

#[derive(Clone, Default, PartialEq)]
struct Projects {
    open: Vec<Entry>,
    stopped: Vec<Entry>,
    finished: Vec<Entry>,
}

impl Projects {
    fn of(campaign: &Campaign) -> Self {
        let mut projects = Self::default();
        for project in campaign.projects.iter().rev() {
            let standing = campaign.standing(project);
            let list = match (project.stopped, standing.open) {
                (true, _) => &mut projects.stopped,
                (false, true) => &mut projects.open,
                (false, false) => &mut projects.finished,
            };
            list.push(Entry {
                id: project.id,
                route: Route::Project(project.id),
                name: project.title.clone(),
                about: campaign.status(project),
                kind: project.proposal.plan.kind().name,
                chips: Vec::new(),
                progress: (standing.open || project.stopped).then_some(standing.progress),
            });
        }
        projects
    }
}

fn quote(saved: &SavedQuote) -> Entry {
    let headline = saved.headline.as_ref().map(|it| format!("{}: {}", it.label, it.value));
    Entry {
        id: saved.id,
        route: Route::SavedQuote(saved.id),
        name: saved.title.clone(),
        about: headline.unwrap_or_else(|| "Needs another look".into()),
        kind: saved.proposal.plan.kind().name,
        chips: Vec::new(),
        progress: None,
    }
}

fn backup_reminder(campaign: &Campaign) -> String {
    if !campaign.backup_due(platform::now()) {
        return String::new();
    }
    let last = campaign.backed_up().map_or("There has been none yet".into(), |backup| {
        format!("The last was on {}", platform::date(backup.time))
    });
    format!("A backup is due. {last}, and a browser can clear its storage without asking.")
}

/// Only the systems that the campaign uses.
#[component]
fn NewQuote() -> impl IntoView {
    let systems = expect_context::<Campaigns>().memo(Campaign::systems);
    let kinds = move || systems.get().into_iter().flat_map(|system| system.calculators());
    view! {
        <Card class="no-print" title="Plan something new">
            <div class="buttons">
                <For each=kinds key=|kind| kind.path let:kind>
                    <Link class="button small" label=kind.name to=Route::Calculator(kind) />
                </For>
                <Link class="button small quiet" label="All calculators" to=Route::Calculators />
            </div>
        </Card>
    }
}
