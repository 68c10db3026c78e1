//! The faces of the dice on the table, entered by tapping. A phone's keypad has no space for them.

use enchantry_campaign::Hand;
use leptos::prelude::*;

use super::die::{Die, numeral};
use crate::ui::Button;

/// Past this many dice, only those that have been tapped are drawn.
const MOST_PLACES: usize = 12;

#[component]
pub fn DiceTray(
    hand: Hand,
    tapped: Memo<Vec<i32>>,
    on_change: Callback<Vec<i32>>,
) -> impl IntoView {
    let Hand { count, sides } = hand.thrown();
    let many = count > 4;
    let tap = move |face| {
        let mut faces = tapped.get();
        // A full tray starts again, which is how a single die is corrected.
        if hand.missing(&faces) == 0 {
            faces.clear();
        }
        faces.push(face);
        on_change.run(faces);
    };
    let take_back = move || {
        let mut faces = tapped.get();
        faces.pop();
        on_change.run(faces);
    };
    let places = move || {
        let mut places: Vec<_> = tapped.get().into_iter().map(Some).collect();
        places.resize(places.len().max(MOST_PLACES.min(count as usize)), None);
        places.into_iter().enumerate().collect::<Vec<_>>()
    };
    let key = move |face| {
        view! {
            <button
                type="button"
                aria-label=format!("Face {}", numeral(sides, face))
                on:click=move |_| tap(face)
            >
                <Die sides face=Some(face) />
            </button>
        }
    };
    view! {
        <div class="tray" role="group" aria-label="Dice tray">
            <div class="felt" class:many=many>
                <div class="thrown">
                    <For
                        each=places
                        key=|place| *place
                        children=move |(_, face)| view! { <Die sides face /> }
                    />
                </div>
                <Button
                    label="Take back"
                    look="small quiet"
                    disabled=move || tapped.read().is_empty()
                    on_press=take_back
                />
                <p
                    class="hint"
                    aria-live="polite"
                    prop:textContent=move || hand.guidance(&tapped.read())
                ></p>
            </div>
            <div class="faces" data-sides=sides>
                {(1..=sides).map(key).collect_view()}
            </div>
        </div>
    }
}
