//! The one sheet that shows every quote, on screen and on paper.

use enchantry_rules::kit::form::Answer;
use enchantry_rules::kit::quote::{Line, Outcome, Row};
use enchantry_rules::kit::units::percent;
use enchantry_rules::kit::{Block, Origin, Quote, Report, Table};

use super::actions::{self, OnAction};
use super::basics::{
    Markup, bullets, div, element, fold, heading, list, nothing, notice, paragraph, span,
    tone_class,
};
use super::chart;

/// A whole quote.
pub fn whole(quote: &Quote, on_action: &OnAction) -> Markup {
    div("sheet", [figures(quote), blocks(&quote.blocks, on_action)])
}

pub fn figures(quote: &Quote) -> Markup {
    div("figures", quote.figures.iter().map(|it| figure(&it.label, &it.value, &it.note)))
}

/// The advice and the pictures that go with the figures, and then the details. The first table is
/// often the heart of the answer, so the details start after it.
pub fn parts(quote: &Quote) -> (&[Block], &[Block]) {
    let leading = quote
        .blocks
        .iter()
        .take_while(|block| !matches!(block, Block::Table(_) | Block::Working(_)))
        .count();
    let table = matches!(quote.blocks.get(leading), Some(Block::Table(_)));
    quote.blocks.split_at(leading + usize::from(table))
}

pub fn blocks(blocks: &[Block], on_action: &OnAction) -> Markup {
    if blocks.is_empty() {
        return nothing();
    }
    let (mut sheet, mut notices) = (div("sheet", []), div("stack", []));
    for block in blocks {
        let markup = match block {
            Block::Notice(it) => {
                notices = notices.child(notice(
                    it.tone,
                    &it.text,
                    actions::buttons(&it.actions, on_action),
                ));
                continue;
            }
            Block::Odds(title, outcomes) => titled(title).child(odds(outcomes)),
            Block::Chart(it) => titled(&it.title).children(chart::chart(it, on_action)),
            Block::Table(it) if it.folded => fold(&it.title, &it.title, &|| table(it, on_action)),
            Block::Table(it) => titled(&it.title).child(table(it, on_action)),
            Block::Working(lines) => {
                titled("The working").child(list("working", lines.iter().map(working)))
            }
        };
        // Notices come and go with each key. In a box of their own, they move no other block.
        sheet = sheet.children([notices, markup]);
        notices = div("stack", []);
    }
    sheet.child(notices)
}

/// What players may see.
pub fn report(report: &Report) -> Markup {
    let figures = report.figures.iter().map(|[label, value]| figure(label, value, ""));
    div("sheet", [div("figures", figures), bullets(&report.lines)])
}

/// A plan's inputs, for someone who cannot see its form.
pub fn inputs(answers: &[Answer]) -> Markup {
    let pair =
        |answer: &Answer| div("pair", [span("muted", &answer.field), span("", &answer.value)]);
    list("inputs", answers.iter().map(pair))
}

fn titled(title: &str) -> Markup {
    div("block", [heading(3, title)])
}

/// An `output` would read itself out at each keystroke, so that is turned off.
fn figure(label: &str, value: &str, note: &str) -> Markup {
    let output =
        element("output", "").attr("aria-live", "off").attr("aria-label", label).text(value);
    div("figure", [span("label", label), output, span("note", note)])
}

fn odds(outcomes: &[Outcome]) -> Markup {
    let mut end = 0.0;
    let segment = |outcome: &Outcome| {
        let start = end as i32;
        end += outcome.chance * 1000.0;
        chart::shape(tone_class(outcome.tone), &format!("M{start} 0H{}V1H{start}z", end as i32))
    };
    let entry = |Outcome { label, chance, tone }: &Outcome| {
        div(
            tone_class(*tone),
            [span("swatch", ""), span("name", label), span("share", &percent(*chance))],
        )
    };
    let bar = chart::picture("odds-bar", "0 0 1000 1", None).attr("preserveAspectRatio", "none");
    div(
        "odds",
        [bar.children(outcomes.iter().map(segment)), list("legend", outcomes.iter().map(entry))],
    )
}

fn table(table: &Table, on_action: &OnAction) -> Markup {
    let choosable = on_action.is_some() && table.rows.iter().any(|row| row.action.is_some());
    let head = element("tr", "").children(table.head.iter().map(|text| cell(Some("col"), text)));
    let head = head.children(choosable.then(|| cell(None, "")));
    let row = |Row { cells, current, action }: &Row| {
        let cells =
            cells.iter().enumerate().map(|(at, text)| cell((at == 0).then_some("row"), text));
        let choose =
            || cell(None, "").child(div("buttons", actions::buttons(action.as_slice(), on_action)));
        element("tr", "")
            .flag("aria-current", *current)
            .children(cells)
            .children(choosable.then(choose))
    };
    let body = element("tbody", "").children(table.rows.iter().map(row));
    div("table", [element("table", "").children([element("thead", "").child(head), body])])
        .attr("role", "region")
        .attr("tabindex", "0")
        .attr("aria-label", &table.title)
}

/// A cell, which may be the heading of its column or its row.
fn cell(heads: Option<&str>, text: &str) -> Markup {
    let scope = heads.filter(|_| !text.is_empty());
    element(if scope.is_some() { "th" } else { "td" }, "").optional("scope", scope).text(text)
}

fn working(Line { label, text, origin }: &Line) -> Markup {
    let origin = match origin {
        Origin::Source => "Source",
        Origin::ParentGame => "Parent game",
        Origin::Ruling => "Our ruling",
        Origin::HouseRule => "House rule",
    };
    div("line", [span("label", label), span("origin", origin), paragraph("", text)])
}
