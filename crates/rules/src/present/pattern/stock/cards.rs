//! The card of each kind of person and thing.

use crate::base::{Holding, Money, Pick};
use crate::pattern::{
    Asset, Caster, Clearing, Craft, Crafter, Crafting, Enchanting, GemTask, House, Item, Kit,
    Nature, Operation, Pattern, Piece, Planner, Refining, Setting, Stuff, Subject,
};
use crate::present::pattern::labels::joined;
use crate::present::pattern::numbers::{gold, signed};
use crate::present::units::{self, count, whole};
use crate::present::{Action, Card, Detail};

pub fn crafter(holding: &Holding<Asset>, crafter: &Crafter, house: &House) -> Card {
    let levels = crafter.levels.iter().map(|(craft, level)| format!("{craft} {level}"));
    let mut card = Card { summary: joined(levels, ", "), ..Card::default() };
    for (craft, &successes) in crafter.successes.iter().filter(|(_, successes)| **successes > 0) {
        let mut text = whole(successes);
        if let Some(level) = crafter.level_due(craft, house) {
            text += &format!(", enough for level {level}. Edit the crafter to raise it.");
        }
        card.details.push(Detail::new(format!("{craft} successes"), text));
    }
    let mut crafting = Crafting::default();
    crafting.crew.choose_craft(crafter.best_craft());
    crafting.crew.lead.choose(Some(Pick::of(holding)));
    card.actions.push(Action::open("Craft", crafting));
    if let Some(caster) = Caster::of(holding).filter(|caster| caster.school) {
        let (cap, bonus) = (caster.cap(), units::signed(caster.bonus()));
        card.details.push(Detail::new(format!("Enchants up to +{cap}, rolling d30 {bonus}"), ""));
        let enchanting = Enchanting { casters: caster.into(), ..Enchanting::default() };
        card.actions.push(Action::open("Enchant", enchanting));
    }
    card
}

pub fn pattern(holding: &Holding<Asset>, Pattern { craft, terms }: &Pattern) -> Card {
    let noun = if *craft == Craft::Alchemy { "scroll" } else { "pattern" };
    let mut card =
        Card { summary: format!("{craft} {noun}, BCR {}", terms.bcr), ..Card::default() };
    if !terms.needs.is_empty() {
        card.details.push(Detail::new("Calls for", &terms.needs));
    }
    if terms.price > Money::ZERO {
        card.details.push(Detail::new(gold(terms.price), ""));
    }
    let mut crafting = Crafting::default();
    crafting.choose_pattern(Some(Pick::of(holding)));
    card.actions.push(Action::open("Craft it", crafting));
    card
}

pub fn pile(holding: &Holding<Asset>, stuff: &Stuff) -> Card {
    let summary = format!("{}, {stuff}", stuff.nature.size_name(stuff.size));
    let mut card = Card { summary, ..Card::default() };
    if stuff.nature == Nature::Wood {
        card.details.push(Detail::new("Wood", "it only splits"));
    }
    if stuff.price > Money::ZERO {
        card.details.push(Detail::new(format!("{} each", gold(stuff.price)), ""));
    }
    if !Piece::fits(holding, Operation::NATURES) {
        return card;
    }
    let (mut refining, mut planner) = (Refining::default(), Planner::default());
    refining.choose_pile(holding);
    planner.choose_pile(holding);
    card.actions = vec![Action::open("Refine", refining), Action::open("Plan refining", planner)];
    if stuff.is_gem() {
        let mut setting = Setting { gem_pick: Some(Pick::of(holding)), ..Setting::default() };
        setting.crew.choose_craft(Craft::Jewelry);
        card.actions.push(Action::open("Set in an item", setting));
    }
    add_enchanting(holding, &mut card);
    card
}

pub fn kit(holding: &Holding<Asset>, kit: &Kit) -> Card {
    let mut summary = match kit.terms.lowers {
        0 => format!("Basic {} kit", kit.craft),
        lowers => format!("Advanced {} kit, BCR −{lowers}", kit.craft),
    };
    if let Some(left) = kit.uses_left() {
        summary += &format!(", {} left", count(left, "use"));
    }
    summary += &match &kit.owner {
        Some(owner) => format!(", owned by {}", owner.name),
        None => ", with no owner".into(),
    };
    let mut crafting = Crafting::default();
    crafting.crew.choose_craft(kit.craft);
    crafting.crew.lead.choose(kit.owner.clone());
    crafting.crew.lead.kit_pick = Some(Pick::of(holding));
    Card { summary, actions: vec![Action::open("Craft with it", crafting)], ..Card::default() }
}

pub fn item(holding: &Holding<Asset>, item: &Item) -> Card {
    let (bcr, brm) = (item.bcr_with_gems(), signed(item.brm_with_gems()));
    let mut card = Card::default();
    let mut summary = vec![format!("{}, BCR {bcr}, BRM {brm}", item.craft)];
    for enchantment in &item.enchantments {
        summary.push(enchantment.to_string());
        card.details.push(Detail::new("Enchanted", enchantment.to_string()));
    }
    for gem in &item.gems {
        let bonuses = joined(gem.stuff.enchantments(), " and ");
        let of = if bonuses.is_empty() { "" } else { " of " };
        summary.push(format!("with {}{of}{bonuses}", gem.title()));
        card.details.push(Detail::new(format!("Holds {}", gem.title()), gem.stuff.to_string()));
    }
    card.summary = summary.join(", ");
    let mut offer = |label, task| {
        let mut setting = Setting { task, ..Setting::default() };
        setting.choose_item(holding);
        card.actions.push(Action::open(label, setting));
    };
    if item.has_room_for_a_gem() {
        offer("Set a gem", GemTask::Set);
    }
    if !item.gems.is_empty() {
        offer("Remove a gem", GemTask::Remove);
    }
    add_enchanting(holding, &mut card);
    card
}

fn add_enchanting(holding: &Holding<Asset>, card: &mut Card) {
    let Some(subject) = Subject::of(holding) else { return };
    card.details.extend(subject.limit.map(super::item_card::limit));
    let enchanting = Enchanting { subject, ..Enchanting::default() };
    card.actions.push(Action::open("Enchant", enchanting.clone()));
    if enchanting.subject.enchanted {
        card.actions.push(Action::open("Clear", Clearing::before(enchanting)));
    }
}
