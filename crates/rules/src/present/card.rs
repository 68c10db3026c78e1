//! A person or a thing, shown as what it is.

use super::action::Action;
use super::detail::Detail;
use super::item_card::ItemCard;
use super::report::Report;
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
