//! One move in progress. Its changes are kept aside until it is whole.

use derive_more::From;
use serde::{Deserialize, Serialize, Serializer};

use super::check::{Bounded, Check};
use super::dice::{Ask, BadRoll, Dice, NoRoll};
use super::field::{LONGEST_NAME, clipped};
use super::problem::Problems;
use super::stock::{Holding, Id, Kept, MOST_IN_A_PILE, Stock};

/// The most steps that one project's log takes.
pub const MOST_STEPS: usize = 20_000;

/// Something that happened: the dice and what came of them, so that no later rule can change it.
#[derive(Clone, Debug, PartialEq, From, Deserialize)]
// Logs are most of a large campaign, so a step is stored as a pair.
#[serde(from = "(Event, Vec<i32>)")]
pub struct Step<Event> {
    pub event: Event,
    /// The faces rolled. A typed total stands alone.
    pub dice: Vec<i32>,
}

impl<Event> Step<Event> {
    /// The sum of its dice, if it has any.
    pub fn roll(&self) -> Option<i32> {
        (!self.dice.is_empty()).then(|| self.dice.iter().sum())
    }
}

// Serde's `into` would copy every step at every save.
impl<Event: Serialize> Serialize for Step<Event> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.event, &self.dice).serialize(serializer)
    }
}

impl<Event: Bounded> Bounded for Step<Event> {
    fn check(&self, check: &mut Check) {
        let faces = self.dice.iter().all(|face| (0..=10_000).contains(face));
        check.that("dice", faces && self.dice.len() <= 1000);
        self.event.check(check);
    }
}

/// Why a move did not go through. Nothing was spent.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop<Fault, Roll> {
    /// It needs another roll.
    Ask(Ask<Roll>),
    BadRoll(BadRoll),
    Short(Shortage),
    /// It is not one of the moves that are open now.
    NotOpen,
    Refused(Problems<Fault>),
}

/// Why something could not be taken from stock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortage {
    Gone,
    TooFew { name: String, needed: i32, held: i32 },
    Reserved { name: String },
}

/// All that a move did.
#[derive(Clone, Debug, PartialEq)]
pub struct Played<Asset, Event> {
    pub steps: Vec<Step<Event>>,
    /// Holdings that were added or changed.
    pub kept: Vec<Holding<Asset>>,
    pub removed: Vec<Id>,
}

/// A move's dice, and a working copy of the stock. A move on a card has `()` for its events.
pub struct Turn<'a, Asset, Event = ()> {
    /// The stock before this turn.
    pub stock: Stock<'a, Asset>,
    dice: Dice<'a>,
    /// The faces since the last logged step.
    faces: Vec<i32>,
    next_id: Id,
    played: Played<Asset, Event>,
}

impl<'a, Asset: Kept, Event> Turn<'a, Asset, Event> {
    /// New holdings are numbered from `next_id`.
    pub fn new(stock: Stock<'a, Asset>, dice: Dice<'a>, next_id: Id) -> Self {
        let played = Played { steps: Vec::new(), kept: Vec::new(), removed: Vec::new() };
        Self { stock, dice, faces: Vec::new(), next_id, played }
    }

    pub fn finish(self) -> Result<Played<Asset, Event>, BadRoll> {
        if self.dice.has_unused() { Err(BadRoll::TooMany) } else { Ok(self.played) }
    }

    /// The total of `count` dice.
    pub fn roll<R>(&mut self, count: i32, sides: i32, purpose: R) -> Result<i32, NoRoll<R>> {
        let faces = self.dice.roll(Ask { count, sides, purpose })?;
        self.faces.extend(&faces);
        Ok(faces.iter().sum())
    }

    /// Logs an event, with the dice rolled since the last one.
    pub fn log(&mut self, event: Event) {
        self.played.steps.push(Step { event, dice: std::mem::take(&mut self.faces) });
    }

    /// The steps that this turn has logged so far.
    pub fn logged(&self) -> &[Step<Event>] {
        &self.played.steps
    }

    /// A holding to change, if it is still there.
    pub fn holding(&mut self, id: impl Into<Option<Id>>) -> Option<&mut Holding<Asset>> {
        let (id, kept) = (id.into()?, &mut self.played.kept);
        if !self.played.removed.contains(&id) && !kept.iter().any(|holding| holding.id == id) {
            kept.push(self.stock.holding(id)?.clone());
        }
        kept.iter_mut().find(|holding| holding.id == id)
    }

    /// An asset to change, if it is still there and is a `T`.
    pub fn asset<'t, T>(&'t mut self, id: impl Into<Option<Id>>) -> Option<&'t mut T>
    where
        &'t mut T: TryFrom<&'t mut Asset>,
    {
        self.holding(id)?.get_mut()
    }

    /// Puts something into stock. A counted kind joins a pile of the very same thing, if one has
    /// room.
    pub fn add(&mut self, name: &str, count: i32, asset: impl Into<Asset>) -> Id {
        let (name, asset) = (clipped(name, LONGEST_NAME), asset.into());
        let takes_it = |pile: &&Holding<Asset>| {
            let has_room = pile.count.saturating_add(count) <= MOST_IN_A_PILE;
            asset.is_counted() && has_room && pile.name == name && pile.asset == asset
        };
        let kept = &self.played.kept;
        let untouched =
            self.stock.holdings.iter().filter(|old| kept.iter().all(|new| new.id != old.id));
        let pile = kept.iter().chain(untouched).find(takes_it).map(|pile| pile.id);
        if let Some(pile) = self.holding(pile) {
            pile.count += count;
            return pile.id;
        }
        let id = self.next_id;
        self.next_id = Id(id.0.wrapping_add(1));
        self.played.kept.push(Holding { id, name, count, asset });
        id
    }

    /// Uses up some of a holding, unless it is short or promised to another project. An empty pile
    /// stays on the shelf; a single thing goes, so another project must not even be using it.
    pub fn spend(&mut self, id: Id, count: i32) -> Result<(), Shortage> {
        let in_use = self.stock.reserved.iter().any(|claim| claim.id == id);
        let reserved = self.stock.reserved(id);
        let holding = self.holding(id).ok_or(Shortage::Gone)?;
        let (name, held) = (holding.name.clone(), holding.count);
        if held < count {
            return Err(Shortage::TooFew { name, needed: count, held });
        }
        let is_single = !holding.asset.is_counted();
        let free = if is_single && in_use { 0 } else { (held - reserved).max(0) };
        if free < count {
            return Err(Shortage::Reserved { name });
        }
        holding.count -= count;
        if holding.count == 0 && is_single {
            self.destroy(id);
        }
        Ok(())
    }

    /// Takes a holding out of stock, whoever else is using it: a broken kit is broken for all.
    pub fn destroy(&mut self, id: Id) {
        self.played.kept.retain(|holding| holding.id != id);
        self.played.removed.extend(self.stock.holding(id).map(|old| old.id));
    }
}

impl<Fault, Roll> From<NoRoll<Roll>> for Stop<Fault, Roll> {
    fn from(why: NoRoll<Roll>) -> Self {
        match why {
            NoRoll::Ask(ask) => Self::Ask(ask),
            NoRoll::Bad(bad) => Self::BadRoll(bad),
        }
    }
}

impl<Fault, Roll> From<Shortage> for Stop<Fault, Roll> {
    fn from(shortage: Shortage) -> Self {
        Self::Short(shortage)
    }
}

impl<Fault, Roll> From<Problems<Fault>> for Stop<Fault, Roll> {
    fn from(problems: Problems<Fault>) -> Self {
        Self::Refused(problems)
    }
}
