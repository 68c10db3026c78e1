//! A finished item's card, form and moves.

use crate::base::{Holding, Pick, Stock};
use crate::present::rhand::enchantment::form::{Around, enchantment_form};
use crate::present::rhand::enchantment::words::{description, effect};
use crate::present::units::{capitalised, count};
use crate::present::{Action, Card, Detail, Emblem, Form, Inscription, ItemCard, Prompts, Tone};
use crate::rhand::fields::{
    BEING, BEINGS, FORGOTTEN, MAKER, MAKER_NAME, RETIRED, SHIELD_LEVEL, USES_SPENT,
};
use crate::rhand::{Asset, AugmentationJob, CardMove, Enchanter, Enchantment, Item, Mage};

const RETIRED_TEXT: &str = "A newer device has taken its place, so it does nothing.";

pub fn form(form: &mut Form, item: &mut Item) {
    enchantment_form(form, &mut item.enchantment, Around::default());
    form.pick(MAKER, "Maker", &mut item.maker, Holding::<Asset>::is::<Mage>);
    form.locked(item.maker.is_some(), |form| {
        form.text(MAKER_NAME, "Maker's name", &mut item.maker_name);
    });
    if item.uses_left().is_some() {
        form.whole(USES_SPENT, "Uses spent today", &mut item.used);
    } else if item.is_sentry() {
        form.list(BEINGS, "Known being", &mut item.names, |form, name| {
            form.text(BEING, "", name);
        });
    } else if item.is_shield() {
        form.whole(SHIELD_LEVEL, "Shield level", &mut item.level)
            .hint("The maker's MGSL when it was finished.");
    } else if item.enchantment.augments().is_some() {
        form.tick(RETIRED, "Retired", &mut item.retired);
    }
    item.provenance.form_without_maker(form);
}

pub fn card(item: &Item, stock: Stock<Asset>) -> Card {
    let maker = (!item.maker_name.is_empty()).then(|| format!("made by {}", item.maker_name));
    let parts = [Some(description(&item.enchantment)), state(item), maker];
    let summary = parts.into_iter().flatten().collect::<Vec<_>>().join("; ");
    let mut card = Card { summary, ..Card::default() };

    if item.is_retired() {
        card.details.push(Detail { tone: Tone::Warning, ..Detail::new("Retired", RETIRED_TEXT) });
        return card;
    }
    let effect = effect(&item.enchantment, item.level, &item.maker_name);
    card.details.push(Detail::new(item.enchantment.category().to_string(), effect));
    card.details.extend(memory(item));
    if let Enchantment::Augmentation(device) = &item.enchantment {
        let maker = stock.holding(Pick::id(&item.maker));
        let enchanter = maker.map_or(Enchanter::new(item.level.max(1), false), Enchanter::of);
        let plan = AugmentationJob { enchanter, work: device.clone() };
        card.actions.push(Action::open("Spell costs", plan));
    }
    card
}

pub fn item_card(name: &str, item: &Item) -> ItemCard {
    let (enchantment, object) = (&item.enchantment, &item.enchantment.object().name);
    let noun = if object.is_empty() { enchantment.category().to_string() } else { object.clone() };
    let mut card = ItemCard::new(name, Emblem::named(object), noun, &item.provenance);
    card.provenance.maker.clone_from(&item.maker_name);
    if item.is_retired() {
        card.warn("Retired", RETIRED_TEXT);
        return card;
    }
    let effect = effect(enchantment, item.level, &item.maker_name);
    card.enchantments.push(Inscription::new(enchantment.power(), effect));
    card.traits.extend(state(item).map(|state| Detail::new(capitalised(&state), "")));
    card.traits.extend(memory(item));
    card
}

fn memory(item: &Item) -> Option<Detail> {
    let knows_anyone = item.is_sentry() && !item.names.is_empty();
    knows_anyone.then(|| Detail::new("Memory", format!("It knows {}.", item.names.join(", "))))
}

/// How it stands today.
fn state(item: &Item) -> Option<String> {
    if let Some(left) = item.uses_left() {
        Some(format!("{} left today", count(left, "use")))
    } else if item.is_sentry() {
        Some(format!("knows {} of {}", item.names.len(), BEINGS.bounds.0))
    } else if item.is_shield() {
        Some(format!("level {}", item.level))
    } else {
        item.is_retired().then(|| "retired".into())
    }
}

pub fn ask(item: &Item, prompts: &mut Prompts<CardMove>) {
    prompts.ask("uses", "Daily uses", "A new day restores every item's uses.", |asking| {
        asking.offer("Use it", CardMove::Use);
        asking.offer("New day", CardMove::NewDay);
    });

    prompts.ask("remember", "Introduce someone", "", |asking| {
        let mut name = String::new();
        asking.form.text(BEING, "Being to remember", &mut name);
        asking.offer("Remember", CardMove::Remember { name });
    });

    let full = item.is_memory_full();
    let text = if full { "Its memory is full. Forget one to make room." } else { "" };
    prompts.ask("forget", "Forget someone", text, |asking| {
        let mut index = 0;
        asking.folded = !full;
        asking.form.select(FORGOTTEN, "Being to forget", &mut index, item.names.clone());
        asking.offer("Forget", CardMove::Forget { index });
    });
}
