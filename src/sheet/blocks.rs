//! What follows a quote's figures: advice, pictures, tables and the working.

use std::mem::discriminant;

use enchantry_rules::present::{Action, Block, Line, Origin};
use leptos::prelude::*;

use super::calendar::Years;
use super::chart::ChartView;
use super::odds::Odds;
use super::strip::StripView;
use super::table::TableView;
use crate::ui::{ActionButtons, Fold, KeyedList, List, Notice, part, variant};

#[component]
pub fn Blocks(
    blocks: Memo<Vec<Block>>,
    on_action: Option<Callback<Action>>,
    /// Whether the last are only hidden while there are none. The key that mends a problem is then
    /// quick, and folds stay open.
    #[prop(optional)]
    keeps_last: bool,
) -> impl IntoView {
    let latest = Memo::new(move |last: Option<&Vec<_>>| match blocks.get() {
        blocks if keeps_last && blocks.is_empty() => last.cloned().unwrap_or_default(),
        blocks => placed(blocks),
    });
    view! {
        <div class="sheet" hidden=part(blocks, Vec::is_empty)>
            <KeyedList each=latest key=|(at, block)| (*at, discriminant(block)) let:block>
                {any_block(block, on_action)}
            </KeyedList>
        </div>
    }
}

/// Gives each notice the number of other blocks before it. Counted through the whole sheet, a new
/// notice would take a later one's key, and the blocks between them would be moved.
fn placed(blocks: Vec<Block>) -> Vec<(usize, Block)> {
    let mut others = 0;
    let place = |block| match block {
        Block::Notice(_) => (others, block),
        _ => {
            others += 1;
            (0, block)
        }
    };
    blocks.into_iter().map(place).collect()
}

/// A memo of what one kind of block holds.
macro_rules! inside {
    ($block:expr, $kind:pat => $content:ident) => {
        variant($block, |(_, block)| if let $kind = block { Some($content.clone()) } else { None })
    };
}

/// A block never changes its kind: that is its key in the list.
fn any_block(block: Memo<(usize, Block)>, on_action: Option<Callback<Action>>) -> AnyView {
    match block.get_untracked().1 {
        Block::Notice(_) => inside!(block, Block::Notice(notice) => notice)
            .map(|notice| {
                view! {
                    <Notice
                        tone=part(notice, |notice| notice.tone)
                        text=part(notice, |notice| notice.text.clone())
                    >
                        <ActionButtons
                            actions=part(notice, |notice| notice.actions.clone())
                            on_action
                        />
                    </Notice>
                }
            })
            .into_any(),
        Block::Odds(..) => inside!(block, Block::Odds(title, _) => title)
            .zip(inside!(block, Block::Odds(_, odds) => odds))
            .map(|(title, outcomes)| {
                view! {
                    <Titled title>
                        <Odds outcomes />
                    </Titled>
                }
            })
            .into_any(),
        Block::Strip(_) => inside!(block, Block::Strip(strip) => strip)
            .map(|strip| view! { <StripView strip on_action /> })
            .into_any(),
        Block::Chart(_) => inside!(block, Block::Chart(chart) => chart)
            .map(|chart| {
                view! {
                    <Titled title=part(chart, |chart| chart.title.clone())>
                        <ChartView chart on_action />
                    </Titled>
                }
            })
            .into_any(),
        Block::Table(_) => inside!(block, Block::Table(table) => table)
            .map(|table| {
                let title = part(table, |table| table.title.clone());
                view! {
                    <Show
                        when=move || table.read().folded
                        fallback=move || {
                            view! {
                                <Titled title>
                                    <TableView table on_action />
                                </Titled>
                            }
                        }
                    >
                        <Fold title>
                            <TableView table on_action />
                        </Fold>
                    </Show>
                }
            })
            .into_any(),
        Block::Calendar(_) => inside!(block, Block::Calendar(calendar) => calendar)
            .map(|calendar| {
                view! {
                    <Titled title=part(calendar, |it| it.title.clone())>
                        <Years years=part(calendar, |it| it.years.clone()) />
                    </Titled>
                }
            })
            .into_any(),
        Block::Working(_) => inside!(block, Block::Working(lines) => lines)
            .map(|lines| {
                view! {
                    <Fold title="The working" phone_only=true>
                        <Working lines />
                    </Fold>
                }
            })
            .into_any(),
    }
}

#[component]
fn Titled(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="block">
            <h3 prop:textContent=title></h3>
            {children()}
        </div>
    }
}

#[component]
fn Working(lines: Memo<Vec<Line>>) -> impl IntoView {
    let origin = |line: &Line| {
        String::from(match line.origin {
            Origin::Source => "Source",
            Origin::ParentGame => "Parent game",
            Origin::Ruling => "Our ruling",
            Origin::HouseRule => "House rule",
        })
    };
    view! {
        <ul class="working">
            <List each=lines let:line>
                <li class="line">
                    <span
                        class="label"
                        prop:textContent=part(line, |line| line.label.to_owned())
                    ></span>
                    <span class="origin" prop:textContent=part(line, origin)></span>
                    <p prop:textContent=part(line, |line| line.text.clone())></p>
                </li>
            </List>
        </ul>
    }
}
