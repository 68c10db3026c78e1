//! The one sheet that shows every quote, on screen and on paper.
//!
//! A screen takes the whole [`Sheet`], or sets its [`Summary`] and [`Blocks`] out in its own way.

mod blocks;
mod calendar;
mod chart;
mod odds;
mod strip;
mod table;

pub use blocks::Blocks;
use enchantry_rules::present::form::Answer;
use enchantry_rules::present::{Action, Figure, Quote, Report};
use leptos::prelude::*;

use crate::ui::{Bullets, KeyedList, List, Maybe, Notice, Progress, part};

#[component]
pub fn Sheet(
    quote: Memo<Quote>,
    #[prop(optional)] on_action: Option<Callback<Action>>,
) -> impl IntoView {
    view! {
        <Summary quote />
        <Blocks blocks=part(quote, |quote| quote.blocks.clone()) on_action />
    }
}

/// The figures, and the few lines that they need wherever they go.
#[component]
pub fn Summary(quote: Memo<Quote>) -> impl IntoView {
    view! {
        <Figures figures=part(quote, |quote| quote.figures.clone()) />
        <Bullets lines=part(quote, |quote| quote.summary_on_screen()) />
        <Notice text=part(quote, |quote| quote.house_rules_line().unwrap_or_default()) />
    }
}

#[component]
pub fn Figures(figures: Memo<Vec<Figure>>) -> impl IntoView {
    view! {
        <div class="figures">
            <KeyedList each=figures key=|figure| figure.key.clone() let:figure>
                <FigureView
                    label=part(figure, |figure| figure.label.clone())
                    value=part(figure, |figure| figure.value.brief())
                    note=part(figure, |figure| figure.note.clone())
                />
            </KeyedList>
        </div>
    }
}

#[component]
fn FigureView(
    label: Memo<String>,
    value: Memo<String>,
    #[prop(optional, into)] note: Signal<String>,
) -> impl IntoView {
    // An `output` would read itself out at each keystroke.
    view! {
        <div class="figure">
            <span class="label" prop:textContent=label></span>
            <output aria-live="off" aria-label=label prop:textContent=value></output>
            <span class="note" prop:textContent=note></span>
        </div>
    }
}

/// How far a search has come, while there is one.
#[component]
pub fn SearchProgress(share: Memo<Option<f64>>) -> impl IntoView {
    view! {
        <Maybe value=share let:share>
            <div class="searching">
                <p class="hint">"Searching every plan. You can keep typing."</p>
                <Progress label="Search" share />
            </div>
        </Maybe>
    }
}

/// What players may see.
#[component]
pub fn ReportSheet(report: Memo<Report>) -> impl IntoView {
    view! {
        <div class="figures">
            <List each=part(report, |report| report.figures.clone()) let:figure>
                <FigureView
                    label=part(figure, |it| it.label.clone())
                    value=part(figure, |it| it.value.clone())
                />
            </List>
        </div>
        <Bullets lines=part(report, |report| report.lines.clone()) />
    }
}

/// A plan's inputs, for someone who cannot see its form.
#[component]
pub fn Inputs(answers: Memo<Vec<Answer>>) -> impl IntoView {
    view! {
        <ul class="inputs">
            <List each=answers let:answer>
                <li class="pair">
                    <span
                        class="muted"
                        prop:textContent=part(answer, |answer| answer.name.clone())
                    ></span>
                    <span prop:textContent=part(answer, |answer| answer.value.clone())></span>
                </li>
            </List>
        </ul>
    }
}
