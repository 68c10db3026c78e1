//! Outcomes that exclude each other, as one bar.

use enchantry_rules::present::Outcome;
use enchantry_rules::present::Tone;
use enchantry_rules::present::units::percent;
use leptos::prelude::*;

use crate::ui::{List, part, tone_name};

const WIDTH: f64 = 1000.0;

#[derive(Clone, PartialEq)]
struct Segment {
    label: String,
    chance: String,
    tone: Tone,
    path: String,
}

fn segments(outcomes: &[Outcome]) -> Vec<Segment> {
    let mut end = 0.0;
    let segment = |outcome: &Outcome| {
        let start = end as i32;
        end += outcome.chance * WIDTH;
        Segment {
            label: outcome.label.clone(),
            chance: percent(outcome.chance),
            tone: outcome.tone,
            path: format!("M{start} 0H{}V1H{start}z", end as i32),
        }
    };
    outcomes.iter().map(segment).collect()
}

#[component]
pub fn Odds(outcomes: Memo<Vec<Outcome>>) -> impl IntoView {
    let segments = part(outcomes, |outcomes| segments(outcomes));
    view! {
        <div class="odds">
            <svg
                class="odds-bar"
                viewBox="0 0 1000 1"
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <List each=segments let:segment>
                    <path
                        data-tone=move || tone_name(segment.read().tone)
                        d=move || segment.get().path
                    />
                </List>
            </svg>
            <ul class="legend">
                <List each=segments let:segment>
                    <li data-tone=move || tone_name(segment.read().tone)>
                        <span class="swatch"></span>
                        <span
                            class="name"
                            prop:textContent=part(segment, |it| it.label.clone())
                        ></span>
                        <span
                            class="chance"
                            prop:textContent=part(segment, |it| it.chance.clone())
                        ></span>
                    </li>
                </List>
            </ul>
        </div>
    }
}
