//! Cards, forms and moves for mages and items.

mod item;
mod mage;

use super::calendar::ask_time_away;
use crate::base::{Holding, Stock};
use crate::present::{Card, Form, ItemCard, PresentAsset, PresentCard, Prompts};
use crate::rhand::{Asset, CardMove, House};

impl PresentCard for Asset {
    fn noun(&self) -> &'static str {
        match self {
            Self::Mage(_) => "Rhand mage",
            Self::Item(_) => "Rhand item",
        }
    }

    fn card(holding: &Holding<Self>, house: &House, stock: Stock<Self>) -> Card {
        match &holding.asset {
            Self::Mage(it) => mage::card(holding, it, house),
            Self::Item(it) => item::card(it, stock),
        }
    }

    fn item_card(holding: &Holding<Self>, _: &House, _: Stock<Self>) -> Option<ItemCard> {
        Some(item::item_card(&holding.name, holding.get()?))
    }
}

impl PresentAsset for Asset {
    fn form(&mut self, form: &mut Form) {
        match self {
            Self::Mage(it) => mage::form(form, it),
            Self::Item(it) => item::form(form, it),
        }
    }

    fn prompts(
        holding: &Holding<Self>,
        _: &House,
        _: Stock<Self>,
        prompts: &mut Prompts<CardMove>,
    ) {
        match &holding.asset {
            Self::Mage(_) => ask_time_away(prompts, |months| CardMove::Pause { months }),
            Self::Item(it) => item::ask(it, prompts),
        }
    }
}
