//! The one sheet that shows every quote, on screen and on paper.

use enchantry_rules::kit::form::Answer;
use enchantry_rules::kit::quote::{Line, Outcome, Row};
use enchantry_rules::kit::units::percent;
use enchantry_rules::kit::{Block, Origin, Quote, Report, Table};
use leptos::prelude::*;

use super::actions::{self, OnAction};
use super::basics::{
    Markup, all, bullets, div, fold, heading, list, nothing, notice, paragraph, span, tone_class,
};
use super::chart;

/// The figures, with the advice and pictures that lead the quote.
pub fn answer(quote: &Quote, on_action: &OnAction) -> Markup {
    let figures = quote.figures.iter().map(|it| figure(&it.label, &it.value, &it.note));
    sheet(div("figures", figures.collect()), &quote.blocks[..details_start(quote)], on_action)
}

/// The rest.
pub fn details(quote: &Quote, on_action: &OnAction) -> Markup {
    let rest = &quote.blocks[details_start(quote)..];
    if rest.is_empty() { nothing() } else { sheet(nothing(), rest, on_action) }
}

/// The answer runs to its first table, which is often the heart of it.
fn details_start(quote: &Quote) -> usize {
    let leading = quote
        .blocks
        .iter()
        .take_while(|block| !matches!(block, Block::Table(_) | Block::Working(_)))
        .count();
    leading + usize::from(matches!(quote.blocks.get(leading), Some(Block::Table(_))))
}

fn sheet(first: Markup, blocks: &[Block], on_action: &OnAction) -> Markup {
    let (mut parts, mut notices) = (vec![first], Vec::new());
    for block in blocks {
        let markup = match block {
            Block::Notice(it) => {
                notices.push(notice(it.tone, &it.text, actions::buttons(&it.actions, on_action)));
                continue;
            }
            Block::Odds(title, outcomes) => titled(title, vec![odds(outcomes)]),
            Block::Chart(it) => titled(&it.title, chart::chart(it, on_action)),
            Block::Table(it) if it.folded => {
                fold(&it.title, &it.title, &|| vec![table(it, on_action)])
            }
            Block::Table(it) => titled(&it.title, vec![table(it, on_action)]),
            Block::Working(lines) => {
                titled("The working", vec![list("working", lines.iter().map(working).collect())])
            }
        };
        // Notices come and go with each key. In a box of their own, they move no other block.
        parts.extend([div("stack", std::mem::take(&mut notices)), markup]);
    }
    parts.push(div("stack", notices));
    div("sheet", parts)
}

/// What players may see.
pub fn report(report: &Report) -> Markup {
    let figures = report.figures.iter().map(|[label, value]| figure(label, value, ""));
    div("sheet", vec![div("figures", figures.collect()), bullets(&report.lines)])
}

/// A plan's inputs, for someone who cannot see its form.
pub fn inputs(answers: &[Answer]) -> Markup {
    let pair =
        |answer: &Answer| div("pair", vec![span("muted", &answer.field), span("", &answer.value)]);
    list("inputs", answers.iter().map(pair).collect())
}

fn titled(title: &str, mut children: Vec<Markup>) -> Markup {
    children.insert(0, heading(3, title));
    div("block", children)
}

/// An `output` would read itself out at each keystroke, so that is turned off.
fn figure(label: &str, value: &str, note: &str) -> Markup {
    let output = Markup::of(
        view! { <output aria-live="off" aria-label=label.to_owned()>{value.to_owned()}</output> },
    );
    div("figure", vec![span("label", label), output, span("note", note)])
}

fn odds(outcomes: &[Outcome]) -> Markup {
    let (mut start, mut bars, mut legend) = (0.0, Vec::new(), Vec::new());
    for Outcome { label, chance, tone } in outcomes {
        let end = start + chance * 1000.0;
        bars.push(chart::shape(
            tone_class(*tone),
            format!("M{} 0H{}V1H{0}z", start as i32, end as i32),
        ));
        start = end;
        legend.push(div(
            tone_class(*tone),
            vec![span("swatch", ""), span("name", label), span("share", &percent(*chance))],
        ));
    }
    let bar = Markup::of(
        view! { <svg class="odds-bar" viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true">{all(bars)}</svg> },
    );
    div("odds", vec![bar, list("legend", legend)])
}

fn table(table: &Table, on_action: &OnAction) -> Markup {
    let choosable = on_action.is_some() && table.rows.iter().any(|row| row.action.is_some());
    let mut head: Vec<_> = table.head.iter().map(|text| header("col", text)).collect();
    head.extend(choosable.then(|| cell(nothing())));
    let row = |Row { cells, current, action }: &Row| {
        let mut views: Vec<_> = cells.iter().take(1).map(|text| header("row", text)).collect();
        views.extend(cells.iter().skip(1).map(|text| cell(Markup::of(text.clone()))));
        views.extend(
            choosable.then(|| cell(div("buttons", actions::buttons(action.as_slice(), on_action)))),
        );
        table_row(views, *current)
    };
    let rows: Vec<_> = table.rows.iter().map(row).collect();
    Markup::of(view! {
        <div class="table" role="region" tabindex="0" aria-label=table.title.clone()>
            <table>
                <thead>{table_row(head, false).into_view()}</thead>
                <tbody>{all(rows)}</tbody>
            </table>
        </div>
    })
}

fn table_row(cells: Vec<Markup>, current: bool) -> Markup {
    Markup::of(view! { <tr aria-current=current.then_some("true")>{all(cells)}</tr> })
}

fn header(scope: &'static str, text: &str) -> Markup {
    if text.is_empty() {
        return cell(nothing());
    }
    Markup::of(view! { <th scope=scope>{text.to_owned()}</th> })
}

fn cell(content: Markup) -> Markup {
    Markup::of(view! { <td>{content.into_view()}</td> })
}

fn working(Line { label, text, origin }: &Line) -> Markup {
    let origin = match origin {
        Origin::Source => "Source",
        Origin::ParentGame => "Parent game",
        Origin::Ruling => "Our ruling",
        Origin::HouseRule => "House rule",
    };
    div("line", vec![span("label", label), span("origin", origin), paragraph("", text)])
}
