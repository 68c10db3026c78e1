//! Money, gold and vis: the totals, every line, and entries by hand.

use enchantry_campaign::calendar::{CalendarCommand, EntrySummary, Group, Grouping, Line, Total};
use enchantry_campaign::{Campaign, Command};
use enchantry_rules::base::{Id, Key};
use enchantry_rules::present::downtime::capitalised;
use enchantry_rules::present::{Figure, Value};
use enchantry_rules::systems::Game;
use leptos::prelude::*;

use super::games::ForGame;
use crate::form::{EditForm, Editor};
use crate::pages::campaign::Frame;
use crate::platform::{files, page};
use crate::sheet::Figures;
use crate::state::Campaigns;
use crate::ui::{Button, Card, Fold, ForGm, KeyedList, List, Maybe, Title, paged, part};

const GROUPINGS: [(Grouping, &str); 3] =
    [(Grouping::Date, "Date"), (Grouping::Project, "Project"), (Grouping::Person, "Person")];

#[component]
pub fn LedgerPage() -> impl IntoView {
    let games = expect_context::<Campaigns>().memo(Campaign::games_with_ledger);
    view! {
        <Frame>
            <ForGame games screen=ledger />
        </Frame>
    }
}

fn ledger(game: Game) -> AnyView {
    let campaigns = expect_context::<Campaigns>();
    let ledger = campaigns.memo(move |campaign| campaign.ledger(game));
    let deleted = campaigns.memo(move |campaign| campaign.deleted_projects(game));
    let grouping = RwSignal::new(if game.has_time() { Grouping::Date } else { Grouping::Project });
    let groups = Memo::new(move |_| ledger.read().groups(grouping.get()));
    let export = move || {
        let name = campaigns.with(|campaign| format!("{} ledger.csv", campaign.name));
        files::download_as(&name, "text/csv", &ledger.read().csv());
    };
    let option = move |(option, label)| {
        view! {
            <label>
                <span>{label}</span>
                <input
                    type="radio"
                    name="grouping"
                    prop:checked=move || grouping.get() == option
                    on:input=move |_| grouping.set(option)
                />
            </label>
        }
    };
    let (shown, more) = paged(groups);
    let empty = || {
        view! { <p class="muted">"Nothing yet. Projects enter what they spend by themselves."</p> }
    };
    view! {
        <div class="heading-row">
            <Title eyebrow=game.to_string() text="Ledger" />
            <Button label="Export CSV" look="small no-print" on_press=export />
        </div>
        <div class="columns">
            <div class="stack">
                <Show when=move || !groups.read().is_empty()>
                    <div class="card">
                        <Figures figures=part(ledger, |ledger| figures(&ledger.totals())) />
                    </div>
                </Show>
                <ByHand game />
                <Summaries title="Deleted projects" button="Remove" entries=deleted />
            </div>
            <Card title="Entries">
                <Show when=move || !groups.read().is_empty() fallback=empty>
                    <div class="segments no-print" role="radiogroup" aria-label="Group by">
                        {GROUPINGS.map(option)}
                    </div>
                    <KeyedList each=shown key=|group| group.heading.clone() let:group>
                        <GroupView game group />
                    </KeyedList>
                    {more}
                </Show>
            </Card>
        </div>
    }
    .into_any()
}

fn figures(totals: &[Total]) -> Vec<Figure> {
    let mut figures = Vec::new();
    for total in totals {
        let currency = total.currency;
        let mut add = |key: &'static str, amount| {
            let key_of_figure = Key::from(key).row(currency as usize);
            let value = Value::words(currency.brief(amount));
            figures.push(Figure::new(key_of_figure, &format!("{currency} {key}"), value, ""));
        };
        add("spent", total.spent);
        if total.income > 0 {
            add("received", total.income);
            add("balance", total.balance());
        }
    }
    figures
}

#[component]
fn GroupView(game: Game, group: Memo<Group>) -> impl IntoView {
    let title = part(group, |group| {
        let balance = |total: &Total| total.currency.brief(total.balance());
        let totals: Vec<_> = group.totals.iter().map(balance).collect();
        format!("{}: {}", group.heading, totals.join(", "))
    });
    let (lines, more) = paged(part(group, |group| group.lines.clone()));
    view! {
        <Fold title>
            <ul class="ledger">
                <List each=lines let:line>
                    <LineView game line />
                </List>
            </ul>
            {more}
        </Fold>
    }
}

#[component]
fn LineView(game: Game, line: Memo<Line>) -> impl IntoView {
    let about = move || {
        let Line { date, project, person, .. } = line.get();
        let date = date.map(|date| capitalised(&game.date(date))).unwrap_or_default();
        let parts: Vec<_> =
            [date, project, person].into_iter().filter(|it| !it.is_empty()).collect();
        parts.join(" · ")
    };
    let what = part(line, |line| line.what.clone());
    view! {
        <li>
            <div>
                <span class="name" prop:textContent=what></span>
                <span class="muted" prop:textContent=about></span>
            </div>
            <span
                class:income=move || { line.read().amount > 0 }
                prop:textContent=part(line, |line| line.currency.exact(line.amount))
            ></span>
            <Maybe value=part(line, Line::entry) let:id>
                <CancelButton label="Remove" id what />
            </Maybe>
        </li>
    }
}

#[component]
fn CancelButton(label: &'static str, id: Memo<Id>, what: Memo<String>) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let cancel = move || {
        let cancel = Command::Calendar(CalendarCommand::CancelEntry(id.get()));
        _ = campaigns.command_with_toast(cancel, "Done. Undo takes it back.");
        page::catch_focus("h1");
    };
    let name = Memo::new(move |_| format!("{label} {}", what.read()));
    view! {
        <ForGm>
            <Button label name look="small quiet" guarded=true on_press=cancel />
        </ForGm>
    }
}

#[component]
fn Summaries(
    title: &'static str,
    button: &'static str,
    entries: Memo<Vec<EntrySummary>>,
) -> impl IntoView {
    let (shown, more) = paged(entries);
    view! {
        <Show when=move || !entries.read().is_empty()>
            <Card title>
                <ul class="ledger">
                    <KeyedList each=shown key=|entry: &EntrySummary| entry.id let:entry>
                        <li>
                            <div>
                                <span class="name" prop:textContent=move || entry.get().name></span>
                                <span
                                    class="muted"
                                    prop:textContent=move || entry.get().terms
                                ></span>
                            </div>
                            <CancelButton
                                label=button
                                id=part(entry, |entry| entry.id)
                                what=part(entry, |entry| entry.name.clone())
                            />
                        </li>
                    </KeyedList>
                </ul>
                {more}
            </Card>
        </Show>
    }
}

#[component]
fn ByHand(game: Game) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let regular = campaigns.memo(move |campaign| campaign.regular_entries(game));
    let editor = Editor::new(&format!("entry-{game:?}"));
    let describe =
        Callback::new(move |edits: Vec<_>| campaigns.with(|it| it.entry_form(game, &edits)));
    let enter = move || {
        if editor.submit(|edits| Command::Calendar(CalendarCommand::AddEntry(game, edits))) {
            campaigns.confirm("Entered.");
        }
    };
    view! {
        <Summaries title="Regular entries" button="End" entries=regular />
        <ForGm>
            <div class="card by-hand no-print">
                <Fold title="Add an entry">
                    <EditForm editor describe>
                        <Button label="Enter it" submit=true guarded=true on_press=enter />
                    </EditForm>
                </Fold>
            </div>
        </ForGm>
    }
}
