//! The forms and cards of a covenant's people and things.

mod magus;
mod text;
mod things;

use crate::base::{Holding, Stock};
use crate::lab::{Asset, CardMove, House};
use crate::present::{Card, Form, ItemCard, PresentAsset, PresentCard, Prompts};

impl PresentCard for Asset {
    fn noun(&self) -> &'static str {
        match self {
            Self::Magus(_) => "Magus",
            Self::Vis(_) => "Vis",
            Self::LabText(_) => "Lab text",
            Self::Item(_) => "Hermetic item",
            Self::Doses(_) => "Hermetic potion",
        }
    }

    fn card(holding: &Holding<Self>, _: &House, _: Stock<Self>) -> Card {
        match &holding.asset {
            Self::Magus(it) => magus::card(it, holding),
            Self::Vis(it) => things::vis_card(it, holding.count),
            Self::LabText(it) => text::card(it, holding),
            Self::Item(it) => things::item_card(it, holding),
            Self::Doses(it) => things::doses_card(it, holding.count),
        }
    }

    fn item_card(holding: &Holding<Self>, _: &House, _: Stock<Self>) -> Option<ItemCard> {
        match &holding.asset {
            Self::Item(item) => Some(things::handed_item(&holding.name, item)),
            Self::Doses(doses) => Some(things::handed_doses(&holding.name, doses, holding.count)),
            _ => None,
        }
    }
}

impl PresentAsset for Asset {
    fn form(&mut self, form: &mut Form) {
        match self {
            Self::Magus(it) => magus::form(it, form),
            Self::Vis(it) => things::vis_form(it, form),
            Self::LabText(it) => text::form(it, form),
            Self::Item(it) => things::item_form(it, form),
            Self::Doses(it) => things::doses_form(it, form),
        }
    }

    fn prompts(_: &Holding<Self>, _: &House, _: Stock<Self>, prompts: &mut Prompts<CardMove>) {
        prompts
            .ask("use", "At the table", "", |asking| asking.offer("Use a dose", CardMove::UseDose));
    }
}
