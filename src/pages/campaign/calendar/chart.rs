//! People down the side, time across, and each use of their time as a bar.

use enchantry_campaign::Route;
use enchantry_campaign::calendar::{Bar, BarKind, Lane, Schedule, Window};
use enchantry_rules::base::Shelf;
use enchantry_rules::systems::Game;
use leptos::prelude::*;

use crate::ui::{Button, KeyedList, Link, List, part};

/// More bars than this would be too thin to see.
const MOST_BARS: usize = 60;

#[component]
pub fn Chart(
    schedule: Memo<Schedule>,
    lanes: Memo<Vec<Lane>>,
    /// Where the next advance would end.
    target: Memo<Option<i64>>,
) -> impl IntoView {
    let game = schedule.read_untracked().game;
    let today = part(schedule, Schedule::today);
    // What the user has moved to lasts until the date changes.
    let moved = RwSignal::new(None::<(i64, Window)>);
    let window = Memo::new(move |_| match moved.get() {
        Some((date, window)) if date == today.get() => window,
        _ => Window::around(game, today.get(), &lanes.read()),
    });
    let control = move |label: &'static str, name: &'static str, change: fn(Window) -> Window| {
        view! {
            <Button
                label
                name=name.to_owned()
                look="small quiet"
                disabled=move || change(window.get()) == window.get()
                on_press=move || moved.set(Some((today.get(), change(window.get()))))
            />
        }
    };
    let percent = move |date: i64| format!("{}%", 100.0 * window.read().position(date));
    view! {
        <Show when=move || !lanes.read().is_empty() fallback=Nobody>
            <section
                class="card gantt"
                aria-label="Who does what"
                style=("--today", move || percent(today.get()))
                style=("--until", move || percent(target.get().unwrap_or(today.get())))
            >
                <div class="lane axis" aria-hidden="true">
                    <span></span>
                    <div class="track">
                        <List each=part(window, |window| window.headings()) let:heading>
                            <span prop:textContent=heading></span>
                        </List>
                    </div>
                </div>
                <KeyedList each=lanes key=|lane| lane.id let:lane>
                    <LaneView game lane window />
                </KeyedList>
                <div class="buttons no-print">
                    {control("‹ Earlier", "Earlier", |window| window.moved(-2))}
                    {control("−", "Show more time", Window::wider)}
                    {control("+", "Show less time", Window::narrower)}
                    {control("Later ›", "Later", |window| window.moved(2))}
                </div>
            </section>
        </Show>
    }
}

#[component]
fn Nobody() -> impl IntoView {
    view! {
        <div class="card">
            <p class="muted">
                "Nobody is on the calendar yet. Add people to the roster, pick them in a quote and \
                press Start."
            </p>
            <div class="buttons">
                <Link class="button small" label="Open the roster" to=Route::Shelf(Shelf::Roster) />
            </div>
        </div>
    }
}

#[component]
fn LaneView(game: Game, lane: Memo<Lane>, window: Memo<Window>) -> impl IntoView {
    let bars = Memo::new(move |_| {
        let (lane, shown) = (lane.read(), window.read().span());
        let in_view = lane.bars.iter().filter(|bar| bar.span.overlaps(shown));
        in_view.take(MOST_BARS).cloned().collect::<Vec<_>>()
    });
    let description = move || {
        let words = |bar: &Bar| format!("{}, {}", bar.name, game.dates(bar.span.from, bar.span.to));
        let bars: Vec<_> = bars.read().iter().map(words).collect();
        let doing = if bars.is_empty() { "free".into() } else { bars.join("; ") };
        format!("{}: {doing}", lane.read().name)
    };
    let draw = move |Bar { kind, name, span, .. }: Bar| {
        let [from, to] = [span.from, span.to].map(|date| 100.0 * window.read().position(date));
        view! {
            <span
                class="booked"
                data-kind=kind_name(kind)
                title=name.clone()
                style:left=format!("{from}%")
                style:width=format!("{}%", to - from)
                prop:textContent=name
            ></span>
        }
    };
    view! {
        <div class="lane" role="img" aria-label=description>
            <span class="name" prop:textContent=part(lane, |lane| lane.name.clone())></span>
            <div class="track">{move || bars.get().into_iter().map(draw).collect_view()}</div>
        </div>
    }
}

fn kind_name(kind: BarKind) -> &'static str {
    match kind {
        BarKind::Worked => "worked",
        BarKind::Planned => "planned",
        BarKind::Likely => "likely",
        BarKind::Activity => "activity",
        BarKind::Duty => "duty",
    }
}
