//! An item's quirks and other marks: their fields, their lines on its card, and the GM's prompts.

use crate::base::Key;
use crate::gurps::{CardMove, Item, Mark, MarkKind, Noted, fields};
use crate::present::form::ListChange;
use crate::present::units::{in_sentence, whole};
use crate::present::{Detail, Form, Input, Prompts, Replies, Tone};

pub fn form(item: &mut Item, form: &mut Form) {
    let (number, enchantments) = (item.next_mark_number(), &item.enchantments);
    let change = form.list(fields::MARKS, "Mark", &mut item.marks, |form, mark| {
        let chosen = form.choice(fields::MARK_KIND, "Kind", &mut mark.kind).edited;
        if mark.kind == MarkKind::Power {
            if chosen && let Some(first) = enchantments.first().filter(|_| mark.spell.is_empty()) {
                mark.spell.clone_from(&first.name);
            }
            form.text(fields::MARK_SPELL, "Enchantment", &mut mark.spell)
                .suggest(enchantments.iter().map(|enchantment| &enchantment.name))
                .hint("The one that gains the Power.");
        }
        form.whole(fields::MARK_COUNT, "Count", &mut mark.count);
        form.text(fields::NOTE, "Note", &mut mark.note);
        form.tick(fields::REVEALED, "Revealed", &mut mark.revealed);
    });
    if let (Some(ListChange::Added), Some(added)) = (change, item.marks.last_mut()) {
        added.number = number;
    }
}

/// The revealed marks, or the hidden ones.
pub fn details(item: &Item, revealed: bool) -> impl Iterator<Item = Detail> {
    item.marks.iter().filter(move |mark| mark.revealed == revealed).map(detail)
}

fn detail(mark: &Mark) -> Detail {
    let mut name = mark.kind.to_string();
    if mark.count > 1 {
        name += &format!(" × {}", whole(mark.count));
    }
    if mark.kind == MarkKind::Power && !mark.spell.is_empty() {
        name += &format!(" for {}", mark.spell);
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
