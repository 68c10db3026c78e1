//! A sheet's spells, and how they differ from the roster's.

use enchantry_rules::gurps::Spell;
use leptos::prelude::*;

use super::Choices;
use crate::ui::{Card, Notice};

#[component]
pub(super) fn SpellList(choices: Choices) -> impl IntoView {
    let old = Memo::new(move |_| choices.updated().map(|it| it.enchanter.spells));
    let spells = move || {
        let (character, old) = (choices.character.read_value(), old.get());
        character.spells.iter().map(|spell| row(spell, old.as_deref())).collect_view()
    };
    let lost = move || {
        let character = choices.character.read_value();
        let mut lost = old.get().unwrap_or_default();
        lost.retain(|spell| skill_in(&character.spells, spell).is_none());
        let names: Vec<_> = lost.into_iter().map(|spell| spell.name).collect();
        match names.is_empty() {
            true => String::new(),
            false => format!("Not on the sheet, so taken off: {}.", names.join(", ")),
        }
    };
    let has_any = move || !choices.character.read_value().spells.is_empty() || old.read().is_some();
    view! {
        <Show when=move || choices.takes_person.get() && has_any()>
            <Card title="Spells">
                <Notice text=lost />
                <ul class="spells">{spells}</ul>
            </Card>
        </Show>
    }
}

fn skill_in(spells: &[Spell], wanted: &Spell) -> Option<i32> {
    spells.iter().find(|it| it.name.eq_ignore_ascii_case(&wanted.name)).map(|it| it.skill)
}

fn row(spell: &Spell, old: Option<&[Spell]>) -> AnyView {
    let change = match old.map(|old| skill_in(old, spell)) {
        Some(None) => " (new)".into(),
        Some(Some(was)) if was != spell.skill => format!(" (was {was})"),
        _ => String::new(),
    };
    let is_changed = !change.is_empty();
    view! {
        <li class:changed=is_changed>
            <span prop:textContent=spell.name.clone()></span>
            <b prop:textContent=format!(" {}{change}", spell.skill)></b>
        </li>
    }
    .into_any()
}
