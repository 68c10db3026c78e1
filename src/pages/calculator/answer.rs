//! The rest of a calculator's answer: problems, lesser figures, advice, pictures and the working.

use enchantry_rules::present::form::{Control, Described, answers};
use enchantry_rules::present::{Action, Block, Complaint, Figure, Quote, Tone};
use leptos::prelude::*;

use super::Calculator;
use super::dates::Dates;
use crate::form::answers_line;
use crate::sheet::{Blocks, SearchProgress, Summary};
use crate::state::Answer;
use crate::ui::{ActionButtons, List, Notice, part};

#[component]
pub fn Details(
    calculator: Calculator,
    on_action: Callback<Action>,
    /// How many of a finished quote's figures are shown elsewhere.
    skip: fn(&[Figure]) -> usize,
) -> impl IntoView {
    let summary = Memo::new(move |_| {
        let answer = calculator.answer.read();
        let Some(quote) = &answer.quote else { return Quote::default() };
        let elsewhere = answer.finished().map_or(0, |quote| skip(&quote.figures));
        Quote {
            figures: quote.figures.iter().skip(elsewhere).cloned().collect(),
            summary: quote.summary_on_screen(),
            house_rules: quote.house_rules.clone(),
            ..Quote::default()
        }
    });
    let leading = part(calculator.answer, |answer| blocks(answer, true));
    let following = part(calculator.answer, |answer| blocks(answer, false));
    let complaints = part(calculator.form, standalone);
    let assumes = part(calculator.form, |form| answers_line(&answers(&form.controls)));
    view! {
        <div class="card flow quote">
            <h2 prop:textContent=Memo::new(move |_| calculator.title())></h2>
            <List each=complaints let:complaint>
                <Notice tone=Tone::Bad text=part(complaint, |it| it.message.clone())>
                    <ActionButtons
                        actions=part(complaint, |it| it.actions.clone())
                        on_action=Some(on_action)
                    />
                </Notice>
            </List>
            <SearchProgress share=part(calculator.answer, |answer| answer.progress) />
            <Blocks blocks=leading on_action=Some(on_action) keeps_last=true />
            <Dates calculator />
            <Summary quote=summary />
            <Blocks blocks=following on_action=Some(on_action) keeps_last=true />
            <div class="print-only">
                <h3>"What it assumes"</h3>
                <p prop:textContent=assumes></p>
            </div>
        </div>
    }
}

/// Those that come before the lesser figures, or those that come after.
fn blocks(answer: &Answer, leading: bool) -> Vec<Block> {
    let all = answer.quote.iter().flat_map(|quote| &quote.blocks);
    all.filter(|block| matches!(block, Block::Strip(_)) == leading).cloned().collect()
}

/// The form's complaints as they read away from their fields, which already show the fixes.
fn standalone(form: &Described) -> Vec<Complaint> {
    let controls: Vec<_> = form.controls.iter().flat_map(Control::flattened).collect();
    let named = |complaint: &Complaint| {
        let marked = controls.iter().filter(|control| complaint.fields.contains(&control.key));
        match marked.map(|control| &*control.name).collect::<Vec<_>>().join(", ") {
            names if names.is_empty() => complaint.clone(),
            names => Complaint::new([], format!("{names}: {}", complaint.message)),
        }
    };
    form.complaints.iter().map(named).collect()
}
