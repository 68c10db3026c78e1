//! The item planner's three answers, side by side.

use enchantry_campaign::Route;
use enchantry_rules::base::{Field, Key, Shelf};
use enchantry_rules::gurps::Enchanter;
use enchantry_rules::gurps::rapid::fields::{BEST_PRICE, BOOK_PRICE, OURSELVES};
use enchantry_rules::present::{Amount, Block, Edit, Figure};
use leptos::prelude::*;

use super::Calculator;
use crate::sheet::Blocks;
use crate::ui::{Button, ForGm, Link, List, part};

const ANSWERS: [Field; 3] = [BOOK_PRICE, BEST_PRICE, OURSELVES];

/// How many of a quote's first figures the bar and [`ThreeAnswers`] show between them.
pub fn figures_shown(figures: &[Figure]) -> usize {
    let is_an_answer = |figure: &&Figure| ANSWERS.map(Key::from).contains(&figure.key);
    1 + figures.iter().skip(1).take_while(is_an_answer).count()
}

/// One answer as its card shows it. The default is no answer yet.
#[derive(Clone, Default, PartialEq)]
struct Shown {
    /// What a screen reader calls its figure, unless the bar has that already.
    name: Option<String>,
    value: String,
    note: String,
    is_a_price: bool,
    is_followed: bool,
}

#[component]
pub fn ThreeAnswers(calculator: Calculator, stages_open: RwSignal<bool>) -> impl IntoView {
    let figures = part(calculator.answer, |answer| {
        answer.finished().map(|quote| quote.figures.clone()).unwrap_or_default()
    });
    let [book, commissioned, ourselves] = ANSWERS.map(|field| {
        Memo::new(move |_| {
            let figures = figures.read();
            let place = figures.iter().position(|figure| figure.key == field.into());
            let shown = |place: usize| Shown {
                name: (place > 0).then(|| figures[place].label.clone()),
                value: figures[place].value.brief(),
                note: figures[place].note.clone(),
                is_a_price: matches!(figures[place].value.amount, Amount::Dollars(_)),
                is_followed: place == 0,
            };
            place.map(shown).unwrap_or_default()
        })
    });
    let has_choice = part(ourselves, |it| it.is_a_price);
    let follow =
        move |ours: bool| Callback::new(move |()| calculator.edit(Edit::tick(OURSELVES, ours)));
    let enchanters = calculator
        .campaigns
        .memo(|campaign| campaign.holdings.gurps.iter().any(|holding| holding.is::<Enchanter>()));
    view! {
        <div class="three-answers">
            <Answer title="Book price" shown=book />
            <Answer title="Commissioned" shown=commissioned has_choice on_choose=follow(false) />
            <Answer title="Made ourselves" shown=ourselves has_choice on_choose=follow(true)>
                <Show when=move || !enchanters.get() && ourselves.read().value.is_empty()>
                    <ForGm>
                        <Link
                            class="note no-print"
                            label="Add an enchanter"
                            to=Route::Shelf(Shelf::Roster)
                        />
                    </ForGm>
                </Show>
            </Answer>
        </div>
        <StagesAtHand calculator open=stages_open />
    }
    .into_any()
}

/// On a phone the details come after the whole form, so the strip is drawn here too. Its height is
/// fixed until it is opened, so that the form does not move under a finger.
#[component]
fn StagesAtHand(calculator: Calculator, open: RwSignal<bool>) -> impl IntoView {
    let strip = part(calculator.answer, |answer| {
        let blocks = &answer.finished()?.blocks;
        blocks.iter().find(|block| matches!(block, Block::Strip(_))).cloned()
    });
    let stages = part(strip, |block| match block {
        Some(Block::Strip(strip)) => strip.stages.clone(),
        _ => Vec::new(),
    });
    // The last one stays while the next is worked out, so that the slider keeps the focus.
    let blocks = Memo::new(move |last: Option<&Vec<Block>>| match strip.get() {
        _ if !open.get() => Vec::new(),
        None if calculator.answer.read().progress.is_some() => last.cloned().unwrap_or_default(),
        strip => Vec::from_iter(strip),
    });
    view! {
        <div class="stages-at-hand no-print">
            <button
                type="button"
                class="fold-toggle"
                aria-expanded=move || open.get().to_string()
                on:click=move |_| open.update(|open| *open = !*open)
            >
                "Stages"
                <span class="strip-bar" aria-hidden="true">
                    <List each=stages let:stage>
                        <span
                            style:flex-grow=part(stage, |it| it.days.to_string())
                            prop:textContent=part(stage, |it| it.goal.clone())
                        ></span>
                    </List>
                </span>
            </button>
            <Blocks blocks on_action=Some(Callback::new(move |action| calculator.act(action))) />
        </div>
    }
}

#[component]
fn Answer(
    title: &'static str,
    shown: Memo<Shown>,
    /// Whether it can be chosen as the plan to save, share and start.
    #[prop(optional, into)]
    has_choice: Signal<bool>,
    #[prop(optional)] on_choose: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (name, value) = (part(shown, |it| it.name.clone()), part(shown, |it| it.value.clone()));
    let followed = part(shown, |it| it.is_followed);
    let heading = move || match on_choose.filter(|_| has_choice.get()) {
        Some(on_press) => view! {
            <Button
                label=title
                look="label"
                on_press
                attr:aria-pressed=move || followed.get().to_string()
            />
        }
        .into_any(),
        None => view! { <span class="label">{title}</span> }.into_any(),
    };
    let unnamed = move || view! { <span class="price" prop:textContent=value></span> };
    view! {
        <div class="one-answer" class:followed=followed>
            {heading}
            <Show when=move || name.read().is_some() fallback=unnamed>
                <output
                    class="price"
                    aria-live="off"
                    aria-label=name
                    prop:textContent=value
                ></output>
            </Show>
            <span class="note" prop:textContent=part(shown, |it| it.note.clone())></span>
            {children.map(|children| children())}
        </div>
    }
}
