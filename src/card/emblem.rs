use enchantry_rules::present::Emblem;
use leptos::prelude::*;

#[component]
pub fn Medallion(emblem: Emblem) -> impl IntoView {
    view! {
        <svg class="medallion" viewBox="-16 -16 80 80" aria-hidden="true">
            <circle class="rays" cx="24" cy="24" r="37" pathLength="96" />
            <circle class="disc" cx="24" cy="24" r="32" />
            <path d=outline(emblem) />
        </svg>
    }
}

/// On a square of 48.
fn outline(emblem: Emblem) -> &'static str {
    match emblem {
        Emblem::Star => {
            "M24 3l4 17 17 4-17 4-4 17-4-17-17-4 17-4zM12 12l4 4M36 12l-4 4M12 36l4-4M36 36l-4-4"
        }
        Emblem::Sword => {
            "M24 1l4 6v25h-8V7zM24 9v18M14 29q0 3 3 3h14q3 0 3-3M22.5 32v9h3v-9\
            M24 41a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5"
        }
        Emblem::Bow => "M18 4c19 6 19 34 0 40zM8 24h36M39 20l5 4-5 4M8 24l-3-3M8 24l-3 3",
        Emblem::Arrow => "M9 39l25-25M41 7l-3 11-8-8zM10 38l-4-3 6-6 4 3 3 4-6 6z",
        Emblem::Armour => {
            "M17 7c2 4 12 4 14 0l10 5-3 9-4-1c0 8-1 12-3 15l2 6H15l2-6c-2-3-3-7-3-15l-4 1-3-9z\
            M24 10v25M17 35h14"
        }
        Emblem::Shield => {
            "M24 5c5 3 10 4 15 4v14c0 10-6 17-15 21-9-4-15-11-15-21V9c5 0 10-1 15-4zM24 5v39M9 21h30"
        }
        Emblem::Wand => {
            "M8 40l19-19M32 6l2 8 8 2-8 2-2 8-2-8-8-2 8-2zM17 8v4M15 10h4M38 29v4M36 31h4"
        }
        Emblem::Ring => {
            "M24 18a13 13 0 1 0 0 26a13 13 0 1 0 0-26M24 22a9 9 0 1 0 0 18a9 9 0 1 0 0-18\
            M19 5h10l4 5-9 8-9-8zM15 10h18"
        }
        Emblem::Cloak => {
            "M24 4c-5 0-8 5-7 11l7 4 7-4c1-6-2-11-7-11zM17 15c-5 5-7 15-9 26 5 1 8 1 12 0l4-22 4 22\
            c4 1 7 1 12 0-2-11-4-21-9-26"
        }
        Emblem::Bag => {
            "M19 15l-3-9 5 2 3-3 3 3 5-2-3 9M17 16h14M27 17l4 8\
            M19 17c-7 5-11 12-10 18 1 6 7 8 15 8s14-2 15-8c1-6-3-13-10-18"
        }
        Emblem::Potion => "M18 4h12M21 4v12a14 14 0 1 0 6 0V4M10 30c9-4 19 4 28 0",
        Emblem::Gem => {
            "M14 10h20l9 11-19 22L5 21zM5 21h38M18 21l6 22 6-22-6-11zM14 10l4 11M34 10l-4 11"
        }
    }
}
