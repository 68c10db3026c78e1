//! A person or a thing, shown as what it is.

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::item_card::ItemCard;
use super::report::Report;
use super::tone::Tone;
use super::value::Figure;
use crate::base::{Holding, Stock};
use crate::systems::GameAsset;

/// Players may see all of it but `secrets`, and nothing else may hint at those.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// One line, which tells it from its like in a list or a picker: what it holds, whose it is.
    pub summary: String,
    pub figures: Vec<Figure>,
    pub details: Vec<Detail>,
    pub secrets: Vec<Detail>,
    /// Calculators to open with it picked.
    pub actions: Vec<Action>,
}

/// An enchantment, a spell, a quirk or the like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Detail {
    pub name: String,
    /// May be blank.
    pub text: String,
    pub tone: Tone,
}

/// Implemented by each game's enum of assets.
pub(crate) trait PresentCard: GameAsset {
    /// What kind of thing it is: "Lab text".
    fn noun(&self) -> &'static str;

    fn card(holding: &Holding<Self>, house: &Self::House, stock: Stock<Self>) -> Card;

    /// The card that its owner is handed, if it is a finished thing.
    fn item_card(
        holding: &Holding<Self>,
        house: &Self::House,
        stock: Stock<Self>,
    ) -> Option<ItemCard>;
}

impl Card {
    /// Its public side.
    pub fn report(&self, title: &str) -> Report {
        let details = self.details.iter().map(Detail::line);
        Report {
            title: title.into(),
            figures: self.figures.iter().map(Into::into).collect(),
            lines: [self.summary.clone()].into_iter().chain(details).collect(),
        }
    }
}

impl Detail {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), tone: Tone::Plain }
    }

    pub fn line(&self) -> String {
        if self.text.is_empty() {
            self.name.clone()
        } else {
            format!("{}: {}", self.name, self.text)
        }
    }
}
