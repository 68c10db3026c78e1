//! The forms and cards of a GURPS campaign's people and things.

pub mod beast;
pub mod enchanter;
pub mod focus;
pub mod item;
mod item_card;
pub mod listing;
pub mod marks;

use crate::base::{Holding, Pick, Stock};
use crate::gurps::{Asset, CardMove, House};
use crate::present::{Card, Form, ItemCard, PresentAsset, PresentCard, Prompts};

impl PresentCard for Asset {
    fn noun(&self) -> &'static str {
        match self {
            Self::Enchanter(_) => "Enchanter",
            Self::Listing(_) => "Custom enchantment",
            Self::Focus(_) => "Focus",
            Self::Material(_) => "Material",
            Self::Beast(_) => "Creature",
            Self::Item(it) if it.sheet_row.is_some() && it.enchantments.is_empty() => "Gear",
            Self::Item(_) => "Enchanted item",
        }
    }

    fn card(holding: &Holding<Self>, house: &House, stock: Stock<Self>) -> Card {
        match &holding.asset {
            Self::Enchanter(mage) => enchanter::card(Pick::of(holding), mage, &house.rapid),
            Self::Listing(entry) => listing::card(&holding.name, entry),
            Self::Focus(it) => focus::card(holding, it, &house.focus),
            Self::Material(material) => focus::material_card(holding, material, &house.focus),
            Self::Beast(it) => beast::card(holding, it),
            Self::Item(it) => item::card(Pick::of(holding), it, stock.reserved(holding.id) > 0),
        }
    }

    fn item_card(holding: &Holding<Self>, house: &House, stock: Stock<Self>) -> Option<ItemCard> {
        Some(item_card::item_card(&holding.name, holding.get()?, house.rapid.prices(), stock))
    }
}

impl PresentAsset for Asset {
    fn form(&mut self, form: &mut Form) {
        match self {
            Self::Enchanter(mage) => enchanter::form(mage, form),
            Self::Listing(entry) => listing::form(entry, form),
            Self::Focus(it) => focus::form(it, form),
            Self::Material(material) => focus::material_form(material, form),
            Self::Beast(it) => beast::form(it, form),
            Self::Item(it) => item::form(it, form),
        }
    }

    fn prompts(
        holding: &Holding<Self>,
        _: &House,
        _: Stock<Self>,
        prompts: &mut Prompts<CardMove>,
    ) {
        match &holding.asset {
            Self::Enchanter(_) => enchanter::prompts(prompts),
            Self::Focus(_) | Self::Material(_) => focus::prompts(prompts),
            Self::Item(it) => item::prompts(it, &holding.name, prompts),
            Self::Listing(_) | Self::Beast(_) => {}
        }
    }
}
