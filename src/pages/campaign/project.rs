//! Work at the table: the next step, how things stand, and the story so far.

use enchantry_campaign::{Campaign, Command, Draft, Project, Route};
use enchantry_rules::base::{Id, Standing};
use enchantry_rules::present::{Report, Tone};
use leptos::prelude::*;

use super::holding::MadeThing;
use super::{DeleteButton, Frame, HiddenFromPlayers, NotInCampaign};
use crate::sheet::{Inputs, ReportSheet, Sheet};
use crate::state::{Actions, Campaigns, Worksheet};
use crate::table::{LatestStep, Prompts, Timeline};
use crate::ui::{
    Button, Card, Fold, ForGm, KeyedList, Maybe, Notice, Progress, ShareReport, Title, part,
};

/// The most cards of things made that are shown here. The rest are in the stock.
const MOST_CARDS: usize = 8;

/// What players may see too.
#[derive(Clone, PartialEq)]
struct Summary {
    title: String,
    kind: &'static str,
    standing: Standing,
    status: String,
    stopped: bool,
    report: Report,
}

/// Something about a project, kept up to date, or the default once the project has gone.
fn about<T: Default + PartialEq + Send + Sync + 'static>(
    id: Id,
    read: fn(&Campaign, &Project) -> T,
) -> Memo<T> {
    expect_context::<Campaigns>()
        .memo(move |campaign| campaign.project(id).map(|it| read(campaign, it)).unwrap_or_default())
}

#[component]
pub fn ProjectPage(id: Id) -> impl IntoView {
    let summary = about(id, |campaign, project| {
        Some(Summary {
            title: project.title.clone(),
            kind: project.proposal.plan.kind().name,
            standing: campaign.standing(project),
            status: campaign.status(project),
            stopped: project.stopped,
            report: campaign.report(project),
        })
    });
    view! {
        <Frame>
            <Maybe value=summary fallback=NotInCampaign let:summary>
                <Work id summary />
            </Maybe>
        </Frame>
    }
}

#[component]
fn Work(id: Id, summary: Memo<Summary>) -> impl IntoView {
    let report = part(summary, |summary| summary.report.clone());
    let for_players = move || {
        view! {
            <div class="stack narrow">
                <Card title="How it stands">
                    <ReportSheet report />
                </Card>
                <Sharing report />
                <HiddenFromPlayers />
            </div>
        }
    };
    view! {
        <div class="block standing">
            <Title
                eyebrow=summary.read_untracked().kind
                text=part(summary, |it| it.title.clone())
                lead=part(summary, |it| it.status.clone())
            />
            <Progress label="Progress" share=part(summary, |it| it.standing.progress) />
        </div>
        <ForGm fallback=for_players>
            <div class="columns secret">
                <div class="stack">
                    <Next id summary />
                    <Made id />
                </div>
                <div class="stack">
                    <Status id />
                    <Story id />
                    <Sharing report />
                    <Plan id summary />
                </div>
            </div>
            // Paper gets passed round the table, so it shows only what players may see.
            <div class="print-only">
                <ReportSheet report />
            </div>
        </ForGm>
    }
}

#[component]
fn Next(id: Id, summary: Memo<Summary>) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let title = part(summary, |summary| match (summary.stopped, summary.standing.open) {
        (true, _) => String::from("The work is stopped"),
        (false, true) => String::from("Next"),
        (false, false) => String::from("The work is over"),
    });
    let timing = about(id, |campaign, project| campaign.timing(project.id).unwrap_or_default());
    let old_copy = about(id, |campaign, it| {
        campaign.old_copy(it.id).map(|copy| copy.describe()).unwrap_or_default()
    });
    let latest = about(id, |campaign, project| {
        project.work(campaign.stocks(&[])).timeline(project.log.len().saturating_sub(1)).pop()
    });
    let update = move || {
        _ = campaigns.command_with_toast(Command::UseCurrentFigures(id), "It has today's figures.")
    };
    view! {
        <Card title>
            <Notice tone=Tone::Warning text=old_copy>
                <Button label="Use today's figures" look="primary" guarded=true on_press=update />
            </Notice>
            <Prompts target=id />
            <LatestStep entry=latest />
            <p class="hint" prop:textContent=timing></p>
        </Card>
    }
}

#[component]
fn Story(id: Id) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let since = Callback::new(move |first| {
        campaigns.with(|campaign| {
            let work = campaign.project(id).map(|project| project.work(campaign.stocks(&[])));
            work.map(|work| work.timeline(first)).unwrap_or_default()
        })
    });
    view! { <Timeline length=about(id, |_, project| project.log.len()) since /> }
}

#[component]
fn Made(id: Id) -> impl IntoView {
    let made = about(id, |campaign, project| {
        let ids = project.work(campaign.stocks(&[])).made();
        let mut made: Vec<_> =
            ids.into_iter().rev().filter_map(|id| campaign.holding(id)).take(MOST_CARDS).collect();
        made.reverse();
        made
    });
    view! {
        <KeyedList each=made key=|thing| thing.id let:holding>
            <MadeThing holding />
        </KeyedList>
    }
}

#[component]
fn Status(id: Id) -> impl IntoView {
    let actions = Actions::from_context();
    let quote = about(id, |campaign, project| {
        let reserved = campaign.reserved(Some(project.id));
        project.work(campaign.stocks(&reserved)).sheet()
    });
    view! {
        <Card title="How it stands">
            <Sheet quote on_action=Callback::new(move |action| actions.perform(action)) />
        </Card>
    }
}

#[component]
fn Sharing(report: Memo<Report>) -> impl IntoView {
    view! {
        <Card class="no-print" title="For the players">
            <p class="muted">"These hold no secret roll, and nor does a printed page."</p>
            <ShareReport report />
        </Card>
    }
}

#[component]
fn Plan(id: Id, summary: Memo<Summary>) -> impl IntoView {
    let (campaigns, actions) = (expect_context::<Campaigns>(), Actions::from_context());
    let title = part(summary, |summary| summary.title.clone());
    let stopped = part(summary, |summary| summary.stopped);
    let quote_again = move || {
        if let Some(proposal) =
            campaigns.with(|campaign| Some(campaign.project(id)?.proposal.clone()))
        {
            actions.open(Worksheet { draft: Draft::copy(proposal), title: title.get() });
        }
    };
    let stop_or_resume = move || {
        let done =
            if stopped.get() { "Resumed." } else { "Stopped. Its people and stock are free." };
        _ = campaigns.command_with_toast(Command::SetStopped(id, !stopped.get()), done);
    };
    let answers = about(id, |_, project| project.proposal.answers());
    view! {
        <Card title="The plan">
            <p class="muted">"Its house rules are those that the work began under."</p>
            <div class="buttons">
                <Button label="Quote it again" look="small" on_press=quote_again />
                <Show when=move || stopped.get() || summary.read().standing.open>
                    <Button
                        label=part(
                            stopped,
                            |&stopped| String::from(
                                if stopped { "Resume work" } else { "Stop work" },
                            ),
                        )
                        look="small"
                        guarded=true
                        on_press=stop_or_resume
                    />
                </Show>
                <DeleteButton id name=title then=Route::Campaign />
            </div>
            <Fold title="Inputs and house rules">
                <Inputs answers />
            </Fold>
        </Card>
    }
}
