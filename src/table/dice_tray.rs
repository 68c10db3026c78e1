//! The faces of the dice on the table, entered by tapping. A phone's keypad has no space for them.

use enchantry_rules::present::DiceRequest;
use leptos::prelude::*;

use super::die::{Die, numeral};
use crate::ui::Button;

/// Past this many dice, only those that have been tapped are drawn.
const MOST_PLACES: usize = 12;

/// The dice that a roll takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    count: i32,
    sides: i32,
}

impl Hand {
    pub fn of(ask: &DiceRequest) -> Self {
        Self { count: ask.count, sides: ask.sides }
    }

    fn is_percentile(self) -> bool {
        self == Self { count: 1, sides: 100 }
    }

    /// What is really thrown: a d100 is a d10 for the tens and another for the units.
    fn thrown(self) -> Self {
        if self.is_percentile() { Self { count: 2, sides: 10 } } else { self }
    }

    /// How many faces are still to be tapped.
    fn missing(self, tapped: &[i32]) -> usize {
        (self.thrown().count as usize).saturating_sub(tapped.len())
    }

    /// The roll's faces, once they have all been tapped.
    pub fn faces(self, tapped: &[i32]) -> Option<Vec<i32>> {
        (self.missing(tapped) == 0).then(|| match *tapped {
            [10, 10] if self.is_percentile() => vec![100],
            [tens, units] if self.is_percentile() => vec![tens % 10 * 10 + units % 10],
            _ => tapped.to_vec(),
        })
    }

    pub fn total(self, tapped: &[i32]) -> Option<i32> {
        self.faces(tapped).map(|faces| faces.iter().sum())
    }

    fn guidance(self, tapped: &[i32]) -> String {
        match (self.total(tapped), self.missing(tapped)) {
            (Some(total), _) => format!("That makes {total}."),
            (_, 2) if self.is_percentile() => "Tap the tens die.".into(),
            (_, _) if self.is_percentile() => "Now tap the units die.".into(),
            (_, 1) if tapped.is_empty() => "Tap the face that came up.".into(),
            (_, _) if tapped.is_empty() => "Tap each face that came up.".into(),
            (_, missing) => format!("{missing} more to tap."),
        }
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentile_dice_read_as_tens_and_units() {
        let d100 = Hand { count: 1, sides: 100 };
        let totals = [[8, 5], [10, 7], [3, 10], [10, 10]].map(|faces| d100.total(&faces));
        assert_eq!(totals, [85, 7, 30, 100].map(Some));
        assert_eq!(d100.total(&[8]), None);
    }
}
