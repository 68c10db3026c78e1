//! A person or a thing of any game.

use std::fmt::Display;

use super::work::Changes;
use crate::base::{self, Bounded, Dice, Holding, Id, Kept, Picks, Turn};
use crate::present::form::{Context, Described};
use crate::present::{
    Card, Edit, Form, Halt, ItemCard, PresentAsset, PresentCard, PresentFault, Prompt, Prompts,
    Replies,
};
use crate::systems::{Asset, Move, Stocks, with_asset};

impl Asset {
    /// What kind of thing it is: "Lab text".
    pub fn noun(&self) -> &'static str {
        with_asset!(self, asset => asset.noun())
    }

    /// Reads its picks as they are now, and gives their ids.
    pub fn read(&mut self, stocks: Stocks) -> Vec<Id> {
        with_asset!(self, asset => {
            let mut picks = Picks::reading(stocks.of());
            base::Asset::read(asset, &mut picks);
            picks.ids
        })
    }

    /// Stops referring to some holdings, and keeps what was last read from them.
    pub fn drop_picks(&mut self, drops: impl Fn(Id) -> bool) {
        with_asset!(self, asset => base::Asset::read(asset, &mut Picks::dropping(&drops)));
    }
}

impl Holding<Asset> {
    pub fn card(&self, context: Context) -> Card {
        fn card<A: PresentCard>(holding: &Holding<A>, context: Context) -> Card {
            A::card(holding, A::house(context.house), context.stocks.of())
        }
        with_asset!(&self.asset, asset => card(&self.with(asset.clone()), context))
    }

    /// The card that its owner is handed, if it is a finished thing.
    pub fn item_card(&self, context: Context) -> Option<ItemCard> {
        fn card<A: PresentCard>(holding: &Holding<A>, context: Context) -> Option<ItemCard> {
            A::item_card(holding, A::house(context.house), context.stocks.of())
        }
        with_asset!(&self.asset, asset => card(&self.with(asset.clone()), context))
    }

    /// Applies edits in order, and describes the GM's form as they leave it.
    pub fn edit(&mut self, context: Context, edits: &[Edit]) -> Described {
        let mut described = Form::replay(context, edits, |form| {
            form.text(Self::NAME, "Name", &mut self.name);
            if self.asset.is_counted() {
                form.whole(Self::COUNT, "Count", &mut self.count);
            }
            self.asset.read(context.stocks);
            with_asset!(&mut self.asset, asset => asset.form(form));
        });
        described.complaints.0.extend(self.out_of_bounds().into_iter().map(Into::into));
        described
    }

    /// What can be done with it outside a project.
    pub fn prompts(&self, context: Context, replies: &Replies) -> Vec<Prompt> {
        with_asset!(&self.asset, asset => prompts(&self.with(asset.clone()), context, replies))
    }

    /// What one of those moves does. New holdings are numbered from `next_id`.
    pub fn play(
        &self,
        context: Context,
        chosen: Move,
        dice: Dice,
        next_id: Id,
    ) -> Result<Changes, Halt> {
        with_asset!(&self.asset, asset => {
            play(&self.with(asset.clone()), context, chosen, dice, next_id)
        })
    }
}

fn prompts<A>(holding: &Holding<A>, context: Context, replies: &Replies) -> Vec<Prompt>
where
    A: PresentAsset<Move: Into<Move>>,
{
    let house = A::house(context.house);
    let allows = |chosen: &A::Move| A::allows(holding, chosen, house);
    let mut prompts = Prompts::new(context, replies, &allows);
    A::prompts(holding, house, context.stocks.of(), &mut prompts);
    prompts.finish()
}

fn play<A>(
    holding: &Holding<A>,
    context: Context,
    chosen: Move,
    dice: Dice,
    next_id: Id,
) -> Result<Changes, Halt>
where
    A: PresentAsset<Move: TryFrom<Move>, Fault: PresentFault, Roll: Display>,
{
    let chosen = chosen.try_into().map_err(|_| Halt::not_open())?;
    let turn = Turn::new(context.stocks.of(), dice, next_id);
    let played = A::play(holding, chosen, A::house(context.house), turn).map_err(Halt::of)?;
    Ok(Changes::to_stock(&played))
}
