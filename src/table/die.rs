//! A die, drawn as one.

use leptos::prelude::*;

const CUBE: &str = "M6 1h12a5 5 0 0 1 5 5v12a5 5 0 0 1-5 5H6a5 5 0 0 1-5-5V6a5 5 0 0 1 5-5z";
const KITE: &str = "M12 .5 23.5 11v3L12 23.5 .5 14v-3z";
const HEXAGON: &str = "M12 .5l10.5 5.75v11.5L12 23.5 1.5 17.75V6.25z";

/// With no `face`, it is an empty place for one. It repeats the text beside it, so it has no name.
#[component]
pub fn Die(sides: i32, face: Option<i32>) -> impl IntoView {
    let outline = match sides {
        6 => CUBE,
        10 => KITE,
        _ => HEXAGON,
    };
    let pips = face.filter(|_| sides == 6).map(pips);
    let numeral = face.filter(|_| sides != 6).map(|face| numeral(sides, face));
    view! {
        <svg class="die" class:blank=face.is_none() viewBox="0 0 24 24" aria-hidden="true">
            <path class="outline" d=outline />
            <path class="pips" d=pips />
            <text x="12" y="12">
                {numeral}
            </text>
        </svg>
    }
}

/// What the face has printed on it.
pub fn numeral(sides: i32, face: i32) -> String {
    match (sides, face) {
        (10, 10) => "0".into(),
        (100, 100) => "00".into(),
        _ => face.to_string(),
    }
}

/// Each pip is a line of no length, with round ends.
fn pips(face: i32) -> String {
    let groups = [
        (face % 2 == 1, "M12 12h0"),
        (face >= 2, "M17 7h0M7 17h0"),
        (face >= 4, "M7 7h0M17 17h0"),
        (face == 6, "M7 12h0M17 12h0"),
    ];
    groups.into_iter().filter_map(|(shown, pips)| shown.then_some(pips)).collect()
}
