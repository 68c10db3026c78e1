//! Plots. Each series is one path, however many points it has.

use std::rc::Rc;

use enchantry_rules::kit::{Chart, Series, Stroke, Tone};
use leptos::prelude::event_target;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::actions::OnAction;
use super::basics::{Markup, div, element, list, nothing, span, tone_class};
use super::scale::{self, Scale};

/// The view box is ten times the design size, so that whole coordinates are smooth enough.
const WIDTH: i32 = 3600;
const LEFT: i32 = 520;
const RIGHT: i32 = 3440;
const TOP: i32 = 260;
const BOTTOM: i32 = 1900;
/// How near a tap must be to a point to choose it.
const REACH: i32 = 300;

/// Each has a colour and a dash of its own.
const SERIES: [&str; 8] = ["s0", "s1", "s2", "s3", "s4", "s5", "s6", "s7"];

pub fn chart(chart: &Chart, on_action: &OnAction) -> [Markup; 2] {
    let points = || chart.series.iter().flat_map(|series| &series.points);
    let bars = chart.series.iter().any(|series| series.stroke == Stroke::Bars);
    // Bars need room on both sides of their value.
    let margin = if bars { 0.5 } else { 0.0 };
    let across = Scale::covering(
        &mut points().flat_map(|point| [point.0 - margin, point.0 + margin]),
        chart.x.logarithmic,
        false,
    );
    let up = Scale::covering(&mut points().map(|point| point.1), chart.y.logarithmic, bars);
    let x = |value| LEFT + (across.share(value) * f64::from(RIGHT - LEFT)) as i32;
    let y = |value| BOTTOM - (up.share(value) * f64::from(BOTTOM - TOP)) as i32;

    let mut grid = String::new();
    let mut labels = vec![
        text("start", 0, 120, chart.y.label),
        text("middle", (LEFT + RIGHT) / 2, 2260, chart.x.label),
    ];
    for &tick in &up.ticks {
        grid += &format!("M{LEFT} {}H{RIGHT}", y(tick));
        labels.push(text("end", LEFT - 60, y(tick) + 40, &scale::label(tick)));
    }
    for &tick in across.ticks.iter().filter(|tick| !bars || (tick.fract() == 0.0 && **tick >= 0.0))
    {
        grid += &format!("M{} {BOTTOM}v50", x(tick));
        labels.push(text("middle", x(tick), BOTTOM + 180, &scale::label(tick)));
    }

    let half_bar = ((x(1.0) - x(0.0)) * 2 / 5).clamp(5, 160);
    let (mut shapes, mut legend, mut targets) =
        (vec![shape("grid", &grid)], Vec::new(), Vec::new());
    for (series, class) in chart.series.iter().zip(SERIES.into_iter().cycle()) {
        let placed: Vec<_> = series.points.iter().map(|point| (x(point.0), y(point.1))).collect();
        shapes.push(element("g", class).child(trace(series, &placed, half_bar, BOTTOM)));
        let sample: &[_] =
            if series.stroke == Stroke::Line { &[(0, 80), (300, 80)] } else { &[(150, 80)] };
        let sample = element("g", class).child(trace(series, sample, 60, 160));
        let key = picture("key", "0 0 300 160", None).child(sample);
        legend.push(div("", [key, span("name", &series.name)]));
        targets.extend(placed.into_iter().zip(series.actions.iter().cloned()));
    }
    shapes.push(element("g", "labels").children(labels));

    let class = if targets.is_empty() || on_action.is_none() { "chart" } else { "chart choosable" };
    let on_action = on_action.clone();
    let choose = move |event: Event| {
        let event: MouseEvent = event.unchecked_into();
        let frame = event_target::<Element>(&event).get_bounding_client_rect();
        let scaled = |client: i32, start: f64| {
            ((f64::from(client) - start) * f64::from(WIDTH) / frame.width()) as i32
        };
        let (x, y) =
            (scaled(event.client_x(), frame.left()), scaled(event.client_y(), frame.top()));
        let distance = |&(px, py): &(i32, i32)| (px - x).pow(2) + (py - y).pow(2);
        let nearest = targets
            .iter()
            .filter(|target| distance(&target.0) < REACH.pow(2))
            .min_by_key(|target| distance(&target.0));
        if let (Some((_, action)), Some(on_action)) = (nearest, &on_action) {
            on_action(action);
        }
    };
    let name = format!("{}: {} against {}", chart.title, chart.y.label, chart.x.label);
    let plot = picture(class, "0 0 3600 2320", Some(&name)).on("click", Rc::new(choose));
    [plot.children(shapes), if legend.len() > 1 { list("legend", legend) } else { nothing() }]
}

fn trace(series: &Series, points: &[(i32, i32)], half_bar: i32, floor: i32) -> Markup {
    let mut path = String::new();
    for (x, y) in points {
        path += &match series.stroke {
            Stroke::Line => format!("{}{x} {y}", if path.is_empty() { "M" } else { "L" }),
            Stroke::Bars => format!("M{} {floor}V{y}H{}V{floor}z", x - half_bar, x + half_bar),
            Stroke::Dots => format!("M{x} {y}h0"),
            Stroke::Rings => format!("M{} {y}a60 60 0 1 0 120 0a60 60 0 1 0-120 0", x - 60),
        };
    }
    let class = match series.stroke {
        Stroke::Line => "trace",
        Stroke::Bars => "bars",
        Stroke::Dots => "dots",
        Stroke::Rings => "rings",
    };
    shape(class, &path)
        .optional("data-tone", (series.tone != Tone::Plain).then(|| tone_class(series.tone)))
}

/// An SVG. One with no name only repeats the text beside it, so screen readers skip it.
pub fn picture(class: &'static str, view_box: &str, name: Option<&str>) -> Markup {
    element("svg", class)
        .attr("viewBox", view_box)
        .optional("role", name.and(Some("img")))
        .optional("aria-label", name)
        .flag("aria-hidden", name.is_none())
}

pub fn shape(class: &'static str, path: &str) -> Markup {
    element("path", class).attr("d", path)
}

fn text(anchor: &str, x: i32, y: i32, text: &str) -> Markup {
    element("text", "")
        .attr("text-anchor", anchor)
        .attr("x", &x.to_string())
        .attr("y", &y.to_string())
        .text(text)
}
