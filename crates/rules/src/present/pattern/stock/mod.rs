//! People and things: their cards, and their forms.

mod cards;
pub(super) mod forms;
mod item_card;

use crate::base::{Holding, Stock};
use crate::pattern::{Asset, Gem, House, Material};
use crate::present::{Card, Form, ItemCard, PresentAsset, PresentCard};

impl PresentCard for Asset {
    fn noun(&self) -> &'static str {
        match self {
            Self::Crafter(_) => "Crafter",
            Self::Pattern(_) => "Pattern",
            Self::Material(_) => "Crafting material",
            Self::Gem(_) => "Gem",
            Self::Kit(_) => "Crafting kit",
            Self::Item(_) => "Crafted item",
        }
    }

    fn card(holding: &Holding<Self>, house: &House, _: Stock<Self>) -> Card {
        match &holding.asset {
            Self::Crafter(crafter) => cards::crafter(holding, crafter, house),
            Self::Pattern(pattern) => cards::pattern(holding, pattern),
            Self::Material(Material(stuff)) | Self::Gem(Gem(stuff)) => cards::pile(holding, stuff),
            Self::Kit(kit) => cards::kit(holding, kit),
            Self::Item(item) => cards::item(holding, item),
        }
    }

    fn item_card(holding: &Holding<Self>, _: &House, _: Stock<Self>) -> Option<ItemCard> {
        match &holding.asset {
            Self::Item(item) => Some(item_card::item(&holding.name, item)),
            Self::Gem(Gem(gem)) if !gem.added.is_empty() => {
                Some(item_card::gem(&holding.name, gem))
            }
            _ => None,
        }
    }
}

impl PresentAsset for Asset {
    fn form(&mut self, form: &mut Form) {
        match self {
            Self::Crafter(crafter) => forms::crafter(form, crafter),
            Self::Pattern(pattern) => forms::pattern(form, pattern),
            Self::Material(Material(stuff)) => forms::sized_stuff(form, stuff, Material::NATURES),
            Self::Gem(Gem(stuff)) => forms::sized_stuff(form, stuff, Gem::NATURES),
            Self::Kit(kit) => forms::kit(form, kit),
            Self::Item(item) => forms::item(form, item),
        }
    }
}
