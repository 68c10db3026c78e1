//! An item's quirks and other marks: their fields, their lines on its card, and the GM's prompts.

use strum::VariantArray;

use crate::base::Key;
use crate::gurps::suggestions::Table;
use crate::gurps::{CardMove, Enchantment, Item, Mark, MarkKind, Noted, Target, fields};
use crate::present::form::ListChange;
use crate::present::units::{in_sentence, whole};
use crate::present::{Detail, Form, Input, Prompts, Replies, Tone};

pub fn form(item: &mut Item, form: &mut Form) {
    let (number, enchantments) = (item.next_mark_number(), &item.enchantments);
    let change = form.list(fields::MARKS, "Mark", &mut item.marks, |form, mark| {
        form.choice(fields::MARK_KIND, "Kind", &mut mark.kind);
        if mark.kind == MarkKind::Power {
            target_field(&mut mark.target, enchantments, form);
        }
        form.whole(fields::MARK_COUNT, "Count", &mut mark.count);
        form.text(fields::NOTE, "Note", &mut mark.note);
        form.tick(fields::REVEALED, "Revealed", &mut mark.revealed);
    });
    if let (Some(ListChange::Added), Some(added)) = (change, item.marks.last_mut()) {
        added.number = number;
    }
}

/// The first option stands for no finished enchantment.
fn target_field(target: &mut Option<Target>, enchantments: &[Enchantment], form: &mut Form) {
    let (mut chosen, first) = match target {
        Some(Target::Finished(index)) if *index < enchantments.len() => (*index + 1, "None".into()),
        Some(Target::Pending(spell)) => (0, format!("{spell}, once it is finished")),
        _ => (0, "None".into()),
    };
    let names = [first].into_iter().chain(enchantments.iter().map(|it| it.name.clone()));
    let before = chosen;
    form.select(fields::MARK_TARGET, "Enchantment", &mut chosen, names.collect())
        .hint("The one that gains the Power.");
    if chosen != before {
        *target = chosen.checked_sub(1).map(Target::Finished);
    }
}

/// The revealed marks, or the hidden ones.
pub fn details(item: &Item, revealed: bool) -> impl Iterator<Item = Detail> {
    item.marks.iter().filter(move |mark| mark.revealed == revealed).map(|mark| detail(item, mark))
}

fn detail(item: &Item, mark: &Mark) -> Detail {
    let mut name = mark.kind.to_string();
    if mark.count > 1 {
        name += &format!(" × {}", whole(mark.count));
    }
    if let Some(enchantment) = item.target_of(mark) {
        name += &format!(" for {}", enchantment.name);
    }
    let tone = match mark.kind {
        MarkKind::Improvement | MarkKind::Power => Tone::Good,
        MarkKind::Quirk => Tone::Warning,
        MarkKind::Flaw | MarkKind::Curse | MarkKind::Perverted => Tone::Bad,
        MarkKind::Destroyed => Tone::Dire,
    };
    Detail { name, text: mark.note.clone(), tone }
}

pub fn prompts(item: &Item, prompts: &mut Prompts<CardMove>) {
    let replies = prompts.replies;
    suggestions(item, prompts);
    for mark in &item.marks {
        let known = if mark.revealed { "Players know of this." } else { "Hidden from players." };
        let name = in_sentence(&title(item, mark));
        prompts.ask(key(mark), title(item, mark), known, |asking| {
            asking.folded = true;
            let mut noted = Noted { mark: mark.number, note: mark.note.clone() };
            asking
                .form
                .text(fields::NOTE, "Note", &mut noted.note)
                .hint("What it does. Players read this once it is revealed.");
            asking.offer_note(format!("Save note on {name}"), CardMove::Note(noted.clone()));
            asking.offer(format!("Reveal {name}"), CardMove::Reveal(noted.clone()));

            let others: Vec<_> = item.marks.iter().filter(|it| mark.merges_with(it)).collect();
            if !others.is_empty() {
                let (mut chosen, titles) = (0, others.iter().map(|it| title(item, it)).collect());
                asking
                    .form
                    .select(fields::MERGE_WITH, "Merge with", &mut chosen, titles)
                    .hint("Two small ones can become a greater one.");
                let other = as_typed(others[chosen], replies);
                asking.offer(format!("Merge {name}"), CardMove::Merge(noted, other));
            }
        });
    }
}

/// One button for the first blank mark of each table, and one to replace each that was drawn.
fn suggestions(item: &Item, prompts: &mut Prompts<CardMove>) {
    let text = "Draw one that suits the object, or write your own below.";
    prompts.ask("suggest", "What does it do?", text, |asking| {
        for &table in Table::VARIANTS {
            let is_blank = |mark: &&Mark| mark.kind.table() == Some(table) && mark.note.is_empty();
            if let Some(mark) = item.marks.iter().find(is_blank) {
                asking.offer(format!("Suggest {}", one_of(table)), CardMove::Suggest(mark.number));
            }
        }
        for mark in item.marks.iter().filter(|mark| !mark.note.is_empty()) {
            let label = format!("Draw {} again", in_sentence(&title(item, mark)));
            asking.offer(label, CardMove::Suggest(mark.number));
        }
    });
}

pub fn ask_for_another(prompts: &mut Prompts<CardMove>) {
    let text =
        "One that no roll left. It comes with a suggestion, and stays hidden until revealed.";
    prompts.ask("add_mark", "Add a secret", text, |asking| {
        asking.folded = true;
        for kind in [MarkKind::Quirk, MarkKind::Improvement, MarkKind::Curse] {
            let label = kind.table().map(one_of).unwrap_or_default();
            asking.offer(format!("Add {label}"), CardMove::AddMark(kind));
        }
    });
}

fn one_of(table: Table) -> &'static str {
    match table {
        Table::Quirks => "a quirk",
        Table::Improvements => "an improvement",
        Table::Curses => "a curse",
    }
}

fn key(mark: &Mark) -> Key {
    fields::MARKS.row(mark.number as usize)
}

/// "Quirk 2": on screen, marks are counted within their kind.
fn title(item: &Item, mark: &Mark) -> String {
    let earlier = item.marks.iter().take_while(|other| other.number != mark.number);
    format!("{} {}", mark.kind, earlier.filter(|other| other.kind == mark.kind).count() + 1)
}

/// A mark with the note in its own prompt, saved or not.
fn as_typed(mark: &Mark, replies: &Replies) -> Noted {
    let typed = replies.to(&key(mark)).into_iter().find_map(|edit| match edit.input {
        Input::Text(note) if edit.key == fields::NOTE.into() => Some(note.trim().into()),
        _ => None,
    });
    Noted { mark: mark.number, note: typed.unwrap_or_else(|| mark.note.clone()) }
}
