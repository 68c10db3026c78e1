//! Changing the size of materials and gems: one step, or a whole route.

mod planner;
mod route;
mod single;

pub use planner::Planner;
pub use route::Expected;
pub use single::{Operation, Refining};

use super::play::{Task, differs};
use super::{Craft, Crew, House, Nature, Piece, Points, Size};
use crate::kit::form::in_sentence;
use crate::kit::{Choice, Claim, Money, Origin, Quote, Step, Stock, Stop, Turn};

const NATURES: &[Nature] = &[Nature::Material, Nature::Wood, Nature::Gem];
const NO_WOOD: &str = "Wood splits, but never combines. Start from a larger piece.";
const NO_SHARDS: &str = "A shard is too small to powder. Combine two into a Rough gem first.";

/// One combining, splitting or powdering.
struct Change {
    operation: Operation,
    input: Piece,
    takes: i32,
    output: Piece,
    gives: i32,
}

impl Change {
    /// `None` where there is no such size. Powder is made `batch` at a time.
    fn new(operation: Operation, input: Piece, batch: i32) -> Option<Self> {
        let size = input.stuff.size.index();
        let resized = |size| Size::ALL.get(size).map(|&size| input.resized(size));
        let (takes, output, gives) = match operation {
            Operation::Combine => (2, resized(size + 1)?, 1),
            Operation::Split => (1, resized(size.wrapping_sub(1))?, 2),
            Operation::Powder => (batch, input.powdered()?, batch),
        };
        Some(Self { operation, input, takes, output, gives })
    }

    fn bcr(&self) -> Points {
        bcr(&self.input, self.input.stuff.size)
    }

    fn result(&self) -> String {
        format!("{} × {} ({})", self.gives, self.output.name, self.output.stuff.summary())
    }

    fn task(&self, crew: &Crew, house: &House) -> Task {
        let verb = in_sentence(self.operation.label());
        let mut task = Task {
            aim: format!("{verb} {} × {}", self.takes, self.input.title()),
            stake: stake(house).into(),
            ..Task::default()
        };
        if self.operation != Operation::Powder {
            task.attempt = crew.attempt(self.bcr(), house);
        }
        task
    }

    fn begin(&self, turn: &mut Turn) -> Result<(), Stop> {
        if self.input.link.is_some() { self.input.take(turn, self.takes) } else { Ok(()) }
    }

    /// Of pieces that never came from stock, only what is `wanted` in the end goes into it.
    fn finish(&self, won: bool, wanted: bool, house: &House, turn: &mut Turn, step: &mut Step) {
        let stocked = self.input.link.is_some();
        step.work = self.input.stuff.size.index() as i64;
        step.cost = Money(self.input.stuff.price.0 * i64::from(self.takes));
        if won {
            step.note = format!("It gives {} × {}.", self.gives, self.output.name);
            let made = (stocked || wanted).then(|| self.output.store(turn, self.gives));
            step.made = made.filter(|_| wanted);
        } else if house.keeps_pieces() {
            (step.note, step.cost) = ("What went in is kept.".into(), Money(0));
            if stocked {
                self.input.store(turn, self.takes);
            }
        } else {
            step.note = "What went in is lost.".into();
        }
    }
}

/// The BCR to combine or split pieces of this size.
fn bcr(piece: &Piece, size: Size) -> Points {
    Points::whole(25) + piece.stuff.resized(size).brm
}

fn stake(house: &House) -> &'static str {
    if house.keeps_pieces() {
        "A failure keeps what went in."
    } else {
        "A failure loses what went in."
    }
}

fn usual_craft(piece: &Piece, otherwise: Craft) -> Craft {
    if piece.stuff.is_gem() { Craft::Jewelry } else { otherwise }
}

/// Claims so many of a piece from the piles that hold it. Any shortfall falls on the first.
fn claim_pieces(claims: &mut Vec<Claim>, piece: &Piece, mut count: i32, stock: Stock) {
    let piles = if piece.link.is_some() { piece.piles(stock.holdings) } else { Vec::new() };
    for (index, pile) in piles.iter().enumerate().rev() {
        let taken = if index == 0 { count } else { count.min(stock.free(pile.id)) };
        Claim::add(claims, Some(pile.id).filter(|_| taken > 0), taken);
        count -= taken;
    }
}

fn check_linked(piece: &Piece, stock: Stock, starting: bool) -> Result<(), String> {
    let stale = starting && piece.link.is_some() && piece.piles(stock.holdings).is_empty();
    if stale { Err(differs(piece.title())) } else { Ok(()) }
}

fn explain_sizes(quote: &mut Quote, piece: &Piece) {
    let rule = if piece.stuff.is_gem() {
        "Two make one of the next size. A gem's BRM and natural bonus double with each size"
    } else {
        "Two make one of the next size. A material's BRM and bonuses stay the same"
    };
    quote.line(Origin::Source, "Sizes", rule.into());
}
