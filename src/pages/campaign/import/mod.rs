//! What a sheet or an equipment library would add, shown before it is added.

mod gear;
mod spells;

use std::sync::Arc;

use enchantry_campaign::{Command, Likeness, Person, SheetImport};
use enchantry_gcs::{Character, Document};
use enchantry_rules::base::number;
use enchantry_rules::gurps::fields::ENCHANT_SKILL;
use enchantry_rules::present::Tone;
use enchantry_rules::present::units::count;
use gear::GearList;
use leptos::prelude::*;
use spells::SpellList;

use crate::form::TextForm;
use crate::pages::inbox::Inbox;
use crate::platform::page;
use crate::state::Campaigns;
use crate::ui::{Alert, Button, CheckRow, Maybe, Notice, Title, part};

/// What the GM has chosen so far.
#[derive(Clone, Copy)]
struct Choices {
    character: StoredValue<Character>,
    likeness: Memo<Option<Likeness>>,
    takes_person: RwSignal<bool>,
    updates: RwSignal<bool>,
    only_listed: RwSignal<bool>,
    enchant: RwSignal<String>,
    enchant_refusal: RwSignal<String>,
    left_out: RwSignal<Vec<usize>>,
}

impl Choices {
    fn new(character: Character) -> Self {
        let (is_person, enchant) = (character.sheet.is_some(), character.enchant);
        let is_wanted = character.is_mage() || character.gear.is_empty();
        let character = StoredValue::new(character);
        let likeness = expect_context::<Campaigns>()
            .memo(move |campaign| campaign.likeness(&character.read_value()));
        let old = likeness.get_untracked().filter(|it| it.is_sure).map(|it| it.enchanter);
        let enchant = enchant.or(old.as_ref().map(|old| old.enchant));
        let was_waived = old.as_ref().is_some_and(|old| old.sheet.is_some() && !old.only_listed);
        Self {
            character,
            likeness,
            takes_person: RwSignal::new(is_person && (is_wanted || old.is_some())),
            updates: RwSignal::new(old.is_some()),
            only_listed: RwSignal::new(!was_waived),
            enchant: RwSignal::new(enchant.map(|skill| skill.to_string()).unwrap_or_default()),
            enchant_refusal: RwSignal::default(),
            left_out: RwSignal::default(),
        }
    }

    /// Whoever on the roster is to be brought up to date.
    fn updated(self) -> Option<Likeness> {
        self.likeness.get().filter(|_| self.takes_person.get() && self.updates.get())
    }

    fn objects(self) -> usize {
        self.character.read_value().gear.len() - self.left_out.read().len()
    }

    /// `None` while the Enchant skill is missing, which is then marked.
    fn import(self) -> Option<SheetImport> {
        let person = if self.takes_person.get() { Some(self.person()?) } else { None };
        Some(SheetImport {
            character: self.character.get_value(),
            person,
            left_out: self.left_out.get(),
        })
    }

    fn person(self) -> Option<Person> {
        let bounds = ENCHANT_SKILL.bounds;
        let typed = number::plain(self.enchant.read().trim()).parse::<i32>().ok();
        let Some(enchant) = typed.filter(|&skill| bounds.contains(skill)) else {
            let refusal =
                format!("Give their skill with Enchant, from {} to {}.", bounds.min, bounds.max);
            self.enchant_refusal.set(refusal);
            page::focus(&[".import input[type=text]"]);
            return None;
        };
        let updates = self.updated().map(|it| it.id);
        Some(Person { updates, enchant, only_listed: self.only_listed.get() })
    }

    /// "Rodique and 13 objects".
    fn contents(self) -> String {
        let (name, objects) = (self.character.read_value().name.clone(), self.objects() as i64);
        match (self.takes_person.get(), objects) {
            (true, 0) => name,
            (true, _) => format!("{name} and {}", count(objects, "object")),
            (false, _) => count(objects, "object"),
        }
    }
}

#[component]
pub fn ImportPreview(document: Arc<Document>) -> AnyView {
    let character = Character::read(&document);
    let (name, remarks) = (character.name.clone(), character.remarks.join(" "));
    let (is_person, lead) = (character.sheet.is_some(), summary(&character));
    let choices = Choices::new(character);
    let inbox = expect_context::<Inbox>();
    let rate_creature = move || {
        inbox.rate_creature(document.clone());
        inbox.sheet.set(None);
    };
    page::after_render(|| page::focus(&["h1"]));
    view! {
        <Title
            eyebrow=if is_person { "From a character sheet" } else { "From an equipment library" }
            text=name
            lead
        />
        <div class="columns import">
            <div class="card">
                <Notice tone=Tone::Warning text=remarks />
                <Decision choices />
            </div>
            <div class="stack">
                <SpellList choices />
                <GearList choices />
                {is_person
                    .then(|| {
                        view! {
                            <Button label="Rate it as a creature" look="quiet" on_press=rate_creature />
                        }
                    })}
            </div>
        </div>
    }
    .into_any()
}

fn summary(character: &Character) -> String {
    let mut parts = Vec::from_iter(character.magery.map(|level| format!("Magery {level}")));
    parts.extend(character.sheet.as_ref().map(|_| count(character.spells.len() as i64, "spell")));
    parts.push(count(character.gear.len() as i64, "object"));
    format!("{}. Nothing has been added yet.", parts.join(", "))
}

fn setter(signal: RwSignal<bool>) -> Callback<bool> {
    Callback::new(move |value| signal.set(value))
}

#[component]
fn Decision(choices: Choices) -> impl IntoView {
    let Choices { takes_person, updates, only_listed, enchant, enchant_refusal, .. } = choices;
    let (is_person, has_enchant) =
        choices.character.with_value(|it| (it.sheet.is_some(), it.enchant.is_some()));
    let hint = if has_enchant { "As on the sheet." } else { "The sheet has no Enchant spell." };
    let on_input = Callback::new(move |text| {
        enchant.set(text);
        enchant_refusal.write().clear();
    });
    view! {
        <Show when=move || is_person>
            <CheckRow
                label="Take them as an enchanter"
                note="Untick it to take only their gear."
                checked=takes_person
                on_change=setter(takes_person)
            />
        </Show>
        <Show when=move || takes_person.get() fallback=move || view! { <Buttons choices /> }>
            <Maybe value=choices.likeness let:likeness>
                <CheckRow
                    label=part(likeness, |it| format!("Update {}", it.name))
                    note="They keep their study and their work. Untick it to add someone new."
                    checked=updates
                    on_change=setter(updates)
                />
            </Maybe>
            <CheckRow
                label="Knows only the listed spells"
                note="Untick it, and any other spell is known as well as Enchant."
                checked=only_listed
                on_change=setter(only_listed)
            />
            <TextForm
                label="Enchant skill"
                text=enchant
                on_input
                refusal=enchant_refusal
                hint
                mode="numeric"
            >
                <Buttons choices />
            </TextForm>
        </Show>
    }
}

#[component]
fn Buttons(choices: Choices) -> impl IntoView {
    let (campaigns, inbox) = (expect_context::<Campaigns>(), expect_context::<Inbox>());
    let refusal = RwSignal::new(String::new());
    let close = move || {
        inbox.sheet.set(None);
        page::catch_focus("h1");
    };
    let add = move || {
        let Some(import) = choices.import() else { return };
        let done = format!("Imported {}.", choices.contents());
        match campaigns.command(Command::ImportSheet(import)) {
            Ok(_) => {
                campaigns.confirm(&done);
                close();
            }
            Err(cause) => refusal.set(cause.to_string()),
        }
    };
    view! {
        <div class="buttons">
            <Button
                label="Add to campaign"
                look="primary"
                submit=true
                guarded=true
                disabled=move || !choices.takes_person.get() && choices.objects() == 0
                on_press=add
            />
            <Button label="Cancel" look="quiet" on_press=close />
            <Alert text=refusal />
        </div>
    }
}
