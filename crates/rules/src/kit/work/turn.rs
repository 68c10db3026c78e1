//! One move in progress. Its changes are kept aside until it is whole.

use super::prompt::Reply;
use super::{Ask, Dice, Move, Prompt, Step};
use crate::kit::form::LONGEST_NAME;
use crate::kit::{Choice, Edit, Held, Holding, Id, Problems, Stock, problem};
use crate::{Asset, House};

/// Why a move did not go through. Nothing was spent.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// It needs another roll.
    Ask(Ask),
    /// A typed roll cannot come from those dice.
    BadRoll(String),
    /// An answer is malformed.
    Problems(Problems),
    /// It breaks a rule: the rule, then the nearest fix.
    Refused(String),
}

/// A move, its answers, its dice and a working copy of the stock.
pub struct Turn<'a> {
    pub dice: Dice<'a>,
    /// The campaign's rules. A project goes by its own, in [`Run`](super::Run).
    pub house: &'a House,
    /// The stock before this turn.
    pub stock: Stock<'a>,
    prompt: Prompt,
    chosen: Move,
    played: Played,
}

/// All that a move did.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub steps: Vec<Step>,
    /// Holdings that were added or changed.
    pub kept: Vec<Holding>,
    pub removed: Vec<Id>,
    /// The first id that is still unused.
    pub next_id: Id,
}

impl<'a> Turn<'a> {
    /// Begins the move with this label, if one of the prompts offers it and its answers are sound.
    pub fn begin(
        prompts: Vec<Prompt>,
        [title, label]: [&str; 2],
        answers: &[Edit],
        dice: Dice<'a>,
        house: &'a House,
        stock: Stock<'a>,
        next_id: Id,
    ) -> Result<Self, Stop> {
        let gone = || Stop::Refused("That move is no longer open.".into());
        let mut prompt =
            prompts.into_iter().find(|prompt| prompt.title == title).ok_or_else(gone)?;
        let chosen =
            prompt.moves.iter().find(|offered| offered.label == label).ok_or_else(gone)?.clone();
        problem::none(prompt.answer(answers).problems).map_err(Stop::Problems)?;
        let played = Played { steps: Vec::new(), kept: Vec::new(), removed: Vec::new(), next_id };
        Ok(Self { dice, house, stock, prompt, chosen, played })
    }

    pub fn finish(self) -> Result<Played, Stop> {
        if self.dice.unused() {
            return Err(Stop::BadRoll("That is more dice than this roll takes.".into()));
        }
        Ok(self.played)
    }

    /// Which move was chosen.
    pub fn chosen<M: Choice>(&self) -> Option<M> {
        M::from_key(self.chosen.key)
    }

    /// The chosen move's [`index`](Move::index).
    pub fn index(&self) -> usize {
        self.chosen.index
    }

    fn reply(&self, label: &str) -> Option<&Reply> {
        let mut questions = self.prompt.questions.iter();
        questions.find(|question| question.label == label).map(|question| &question.reply)
    }

    /// The answer to `ask_whole`, or the position chosen in `ask_select`. 0 if it was not asked.
    pub fn whole(&self, label: &str) -> i32 {
        match self.reply(label) {
            Some(Reply::Whole(value, _)) => *value,
            Some(Reply::Select(chosen, _)) => *chosen as i32,
            _ => 0,
        }
    }

    /// The answer to `ask_name` or `ask_note`. Blank if it was not asked.
    pub fn text(&self, label: &str) -> String {
        match self.reply(label) {
            Some(Reply::Name(text) | Reply::Note(text)) => text.clone(),
            _ => String::new(),
        }
    }

    /// Logs a step, with the dice rolled since the last one.
    pub fn log(&mut self, step: Step) {
        self.played.steps.push(Step { dice: std::mem::take(&mut self.dice.faces), ..step });
    }

    /// The steps that this turn has logged so far.
    pub fn logged(&self) -> &[Step] {
        &self.played.steps
    }

    /// A holding to change, if it is still there.
    pub fn holding(&mut self, id: Id) -> Option<&mut Holding> {
        let kept = &mut self.played.kept;
        if !self.played.removed.contains(&id) && !kept.iter().any(|holding| holding.id == id) {
            kept.push(self.stock.holding(id)?.clone());
        }
        kept.iter_mut().find(|holding| holding.id == id)
    }

    /// The asset that a plan was filled from, to change, if it is still there.
    pub fn asset<T: Held>(&mut self, link: Option<Id>) -> Option<&mut T> {
        self.holding(link?)?.get_mut()
    }

    /// Puts something into stock. A counted kind joins a pile of the very same thing.
    pub fn add(&mut self, name: &str, count: i32, asset: impl Into<Asset>) -> Id {
        self.add_asset(name, count, asset.into())
    }

    fn add_asset(&mut self, name: &str, count: i32, asset: Asset) -> Id {
        let name: String = name.chars().take(LONGEST_NAME).collect();
        let mut all = self.played.kept.iter().chain(self.stock.holdings);
        let pile =
            all.find(|pile| asset.kind().counted && pile.name == name && pile.asset == asset);
        if let Some(pile) = pile.map(|pile| pile.id).and_then(|id| self.holding(id))
            && pile.asset == asset
        {
            pile.count = pile.count.saturating_add(count);
            return pile.id;
        }
        let id = self.played.next_id;
        self.played.next_id = Id(id.0.wrapping_add(1));
        self.played.kept.push(Holding { id, name, count, asset });
        id
    }

    /// Uses up some of a holding, unless it is short or promised to another project. An empty pile
    /// stays on the shelf; a single thing goes.
    pub fn spend(&mut self, id: Id, count: i32) -> Result<(), Stop> {
        let reserved = self.stock.reserved(id);
        let Some(holding) = self.holding(id) else {
            return Err(Stop::Refused("Something that this needs is no longer in stock.".into()));
        };
        if holding.count - reserved < count {
            let (name, have) = (&holding.name, holding.count);
            return Err(Stop::Refused(if have < count {
                format!("This takes {count} of {name}, and the stock has {have}. Add more first.")
            } else {
                format!("{name} is reserved for a project. Finish or stop that one first.")
            }));
        }
        holding.count -= count;
        if holding.count == 0 && !holding.asset.kind().counted {
            self.played.kept.retain(|holding| holding.id != id);
            self.played.removed.push(id);
        }
        Ok(())
    }
}
