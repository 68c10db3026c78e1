//! Plots. Each series is one path, however many points it has.

use enchantry_rules::present::scale::{self, Scale};
use enchantry_rules::present::{Action, Chart, Series, Stroke, Tone};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::svg;

use crate::ui::{List, part, tone_name};

/// The plot's own units, which are fine enough for whole coordinates.
const WIDTH: i32 = 3000;
const HEIGHT: i32 = 1700;
/// How near a tap must be to a point to choose it.
const REACH: i32 = 300;
/// How many colours and dashes `sheet.css` has for series.
const STYLES: usize = 8;

#[component]
pub fn ChartView(chart: Memo<Chart>, on_action: Option<Callback<Action>>) -> impl IntoView {
    let plot = part(chart, Plot::of);
    let area = NodeRef::<svg::Svg>::new();
    let choose = move |click: MouseEvent| {
        let (Some(area), Some(on_action)) = (area.get(), on_action) else { return };
        let frame = area.get_bounding_client_rect();
        let scaled = |pixels: f64| (pixels * f64::from(WIDTH) / frame.width()) as i32;
        let tap = Point {
            x: scaled(f64::from(click.client_x()) - frame.left()),
            y: scaled(f64::from(click.client_y()) - frame.top()),
        };
        let action = plot.read().action_near(tap);
        if let Some(action) = action {
            on_action.run(action);
        }
    };
    let name = part(chart, |it| format!("{}: {} against {}", it.title, it.y.label, it.x.label));
    let traces = part(plot, |plot| plot.traces.clone());
    // The labels lie outside the scaled picture, so that they follow the reader's text size.
    view! {
        <div
            class="chart"
            class:choosable=move || on_action.is_some() && !plot.read().targets.is_empty()
        >
            <p class="axis" prop:textContent=part(chart, |chart| chart.y.label.to_owned())></p>
            <div class="plot" on:click=choose>
                <svg role="img" aria-label=name node_ref=area>
                    <svg viewBox=format!("0 0 {WIDTH} {HEIGHT}")>
                        <path class="grid" d=part(plot, Plot::grid) />
                        <List each=traces let:trace>
                            <TracePath trace path=part(trace, |trace| trace.path.clone()) />
                        </List>
                    </svg>
                    <g class="ticks up">
                        <List each=part(plot, |plot| plot.up.clone()) let:tick>
                            <text dx="-0.5em" y=move || percent(tick.read().at, HEIGHT)>
                                {move || tick.read().label.clone()}
                            </text>
                        </List>
                    </g>
                    <g class="ticks across">
                        <List each=part(plot, |plot| plot.across.clone()) let:tick>
                            <text x=move || percent(tick.read().at, WIDTH) y="100%" dy="1.4em">
                                {move || tick.read().label.clone()}
                            </text>
                        </List>
                    </g>
                </svg>
            </div>
            <p
                class="axis across"
                prop:textContent=part(chart, |chart| chart.x.label.to_owned())
            ></p>
        </div>
        <Show when=move || { traces.read().len() > 1 }>
            <ul class="legend">
                <List each=traces let:trace>
                    <li>
                        <svg class="key" viewBox="0 0 300 160" aria-hidden="true">
                            <TracePath trace path=part(trace, Trace::sample) />
                        </svg>
                        <span
                            class="name"
                            prop:textContent=part(trace, |trace| trace.name.clone())
                        ></span>
                    </li>
                </List>
            </ul>
        </Show>
    }
}

#[component]
fn TracePath(trace: Memo<Trace>, path: Memo<String>) -> impl IntoView {
    let class = part(trace, |trace| {
        let stroke = match trace.stroke {
            Stroke::Line => "trace",
            Stroke::Bars => "bars",
            Stroke::Dots => "dots",
            Stroke::Rings => "rings",
        };
        format!("{stroke} s{}", trace.style)
    });
    let tone = move || Some(trace.read().tone).filter(|tone| *tone != Tone::Plain).map(tone_name);
    view! { <path class=class data-tone=tone d=path /> }
}

fn percent(at: i32, of: i32) -> String {
    let tenths = at * 1000 / of;
    format!("{}.{}%", tenths / 10, (tenths % 10).abs())
}

#[derive(Clone, Copy, PartialEq)]
struct Point {
    x: i32,
    y: i32,
}

#[derive(Clone, PartialEq)]
struct Tick {
    at: i32,
    label: String,
}

#[derive(Clone, PartialEq)]
struct Trace {
    name: String,
    stroke: Stroke,
    tone: Tone,
    style: usize,
    path: String,
}

/// A chart, laid out.
#[derive(Clone, PartialEq)]
struct Plot {
    across: Vec<Tick>,
    up: Vec<Tick>,
    traces: Vec<Trace>,
    targets: Vec<(Point, Action)>,
}

impl Plot {
    fn of(chart: &Chart) -> Self {
        let points = || chart.series.iter().flat_map(|series| &series.points);
        let bars = chart.series.iter().any(|series| series.stroke == Stroke::Bars);
        // Bars need room on both sides of their value.
        let margin = if bars { 0.5 } else { 0.0 };
        let sides = points().flat_map(|(x, _)| [x - margin, x + margin]);
        let across = Scale::covering(sides, chart.x.logarithmic, false);
        let up = Scale::covering(points().map(|(_, y)| *y), chart.y.logarithmic, bars);
        let x = |value| (across.share(value) * f64::from(WIDTH)) as i32;
        let y = |value| HEIGHT - (up.share(value) * f64::from(HEIGHT)) as i32;
        let half_bar = (x(1.0).saturating_sub(x(0.0)) / 5 * 2).clamp(5, 160);

        let tick = |at, value| Tick { at, label: scale::label(value) };
        let has_a_bar = |value: &&f64| !bars || (value.fract() == 0.0 && **value >= 0.0);
        let mut plot = Self {
            across: across.ticks.iter().filter(has_a_bar).map(|&it| tick(x(it), it)).collect(),
            up: up.ticks.iter().map(|&it| tick(y(it), it)).collect(),
            traces: Vec::new(),
            targets: Vec::new(),
        };
        for (index, Series { name, stroke, tone, points, actions }) in
            chart.series.iter().enumerate()
        {
            let placed: Vec<_> = points.iter().map(|it| Point { x: x(it.0), y: y(it.1) }).collect();
            plot.traces.push(Trace {
                name: name.clone(),
                stroke: *stroke,
                tone: *tone,
                style: index % STYLES,
                path: path(*stroke, &placed, half_bar, HEIGHT),
            });
            plot.targets.extend(placed.into_iter().zip(actions.iter().cloned()));
        }
        plot
    }

    fn grid(&self) -> String {
        let rules = self.up.iter().map(|tick| format!("M0 {}H{WIDTH}", tick.at));
        rules.chain(self.across.iter().map(|tick| format!("M{} {HEIGHT}v50", tick.at))).collect()
    }

    fn action_near(&self, tap: Point) -> Option<Action> {
        let distance = |point: &Point| (point.x - tap.x).pow(2) + (point.y - tap.y).pow(2);
        let (point, action) = self.targets.iter().min_by_key(|(point, _)| distance(point))?;
        (distance(point) < REACH.pow(2)).then(|| action.clone())
    }
}

impl Trace {
    /// Its mark in the legend.
    fn sample(&self) -> String {
        let across: &[_] = if self.stroke == Stroke::Line { &[0, 300] } else { &[150] };
        let points: Vec<_> = across.iter().map(|&x| Point { x, y: 80 }).collect();
        path(self.stroke, &points, 60, 160)
    }
}

fn path(stroke: Stroke, points: &[Point], half_bar: i32, floor: i32) -> String {
    let mut path = String::new();
    for Point { x, y } in points {
        path += &match stroke {
            Stroke::Line => format!("{}{x} {y}", if path.is_empty() { "M" } else { "L" }),
            Stroke::Bars => format!("M{} {floor}V{y}H{}V{floor}z", x - half_bar, x + half_bar),
            Stroke::Dots => format!("M{x} {y}h0"),
            Stroke::Rings => format!("M{} {y}a60 60 0 1 0 120 0a60 60 0 1 0-120 0", x - 60),
        };
    }
    path
}
