//! One combining, splitting or powdering.

use super::{
    Change, NATURES, NO_SHARDS, NO_WOOD, bcr, check_linked, claim_pieces, explain_sizes, stake,
    usual_craft,
};

use crate::kit::{
    Action, Claim, Example, Form, Holding, Inputs, Money, Origin, Problem, Problems, Procedure,
    Quote, Run, Step, Stock, Stop, Tone, Turn, Work, choice, problem,
};
use crate::pattern::attempt::success_figure;
use crate::pattern::play::{Job, State, Task};
use crate::pattern::points::mean;
use crate::pattern::{Attempt, Craft, Crew, House, Nature, Piece, Size};
use crate::record;

const TASK: &str = "Task";
const HELD: &str = "Pieces in hand";
const ALIKE: &str = "Both pieces are alike";
const KIND: &str = "Piece kind";
const SIZE: &str = "Piece size";

choice! {
    #[derive(Default)]
    pub enum Operation {
        #[default]
        Combine = "Combine",
        Split = "Split",
        Powder = "Powder",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refining {
    pub operation: Operation,
    pub piece: Piece,
    /// How many like it there are to combine.
    pub held: i32,
    /// The other piece to combine, where it is described apart.
    pub second: Option<Piece>,
    pub crew: Crew,
}

record!(Refining: operation, piece, held, second, crew);

impl Default for Refining {
    fn default() -> Self {
        let (piece, crew) = (Piece::default(), Crew::default());
        Self { operation: Operation::Combine, piece, held: 2, second: None, crew }
    }
}

impl Refining {
    /// The rolls and their odds. Powdering has no rolls, and cannot fail.
    ///
    /// ```
    /// use enchantry_rules::pattern::*;
    ///
    /// let shards = Refining { piece: Piece::agate(Size::Tiny), ..Refining::default() };
    /// assert_eq!(shards.attempt(&House::default()).unwrap().rolls[0].bcr, Points::whole(27));
    /// ```
    pub fn attempt(&self, house: &House) -> Option<Attempt> {
        let rolled = self.operation != Operation::Powder;
        rolled.then(|| self.crew.attempt(bcr(&self.piece, self.piece.stuff.size), house))
    }

    pub(in crate::pattern) fn fill(&mut self, piece: Piece, holdings: &[Holding]) {
        self.held = piece.in_stock(holdings).min(Holding::MOST);
        self.crew.craft = usual_craft(&piece, self.crew.craft);
        let combines = piece.stuff.nature != Nature::Wood && piece.stuff.size != Size::Large;
        if !combines && self.piece.link.is_none() {
            self.operation = Operation::Split;
        }
        self.piece = piece;
    }

    fn change(&self) -> Option<Change> {
        Change::new(self.operation, self.piece.clone(), 1)
    }

    fn problems(&self) -> Problems {
        let stuff = &self.piece.stuff;
        let mut problems = Vec::new();
        if self.operation != Operation::Powder {
            problems = self.crew.problems();
        }
        let mut refuse = |broken: bool, fields: &[&str], rule: &str, instead: Option<Operation>| {
            if broken {
                let mut problem = Problem::new(fields, rule);
                if let Some(it) = instead {
                    problem.actions.push(Action::set(format!("{it} instead"), TASK, &it));
                }
                problems.push(problem);
            }
        };
        match self.operation {
            Operation::Combine => {
                let rule = "There is no size above this one. Choose smaller pieces.";
                refuse(stuff.size == Size::Large, &[SIZE, TASK], rule, Some(Operation::Split));
                refuse(
                    stuff.nature == Nature::Wood,
                    &[KIND, TASK],
                    NO_WOOD,
                    Some(Operation::Split),
                );
                if let Some(second) = self.second.as_ref().filter(|it| !it.alike(&self.piece)) {
                    let rule = "Only pieces of one material, size, BRM and bonus combine. Find a \
                                matching pair.";
                    refuse(true, &differences(&self.piece, second), rule, None);
                }
                let rule = "A piece cannot be combined with itself. Find a second one like it.";
                let apart = self
                    .second
                    .as_ref()
                    .is_some_and(|it| it.link.is_none() || it.link != self.piece.link);
                refuse(self.held < 2 && !apart, &[HELD], rule, None);
            }
            Operation::Split => {
                let rule = "There is no size below this one. Choose a larger piece.";
                refuse(stuff.size == Size::Tiny, &[SIZE, TASK], rule, None);
            }
            Operation::Powder => {
                refuse(
                    !stuff.is_gem(),
                    &[KIND, TASK],
                    "Only gems are powdered. Choose a gem.",
                    None,
                );
                let shard = stuff.is_gem() && stuff.size == Size::Tiny;
                refuse(shard, &[SIZE, TASK], NO_SHARDS, Some(Operation::Combine));
            }
        }
        problems
    }
}

/// The fields in which two pieces differ.
fn differences(first: &Piece, second: &Piece) -> Vec<&'static str> {
    let (ours, theirs) = (&first.stuff, &second.stuff);
    let gems = ours.is_gem() && theirs.is_gem();
    let mut fields = vec![ALIKE];
    for (differ, pair) in [
        (!first.kind().eq_ignore_ascii_case(second.kind()), &["Piece name", "Second piece name"]),
        (ours.nature != theirs.nature, &[KIND, "Second piece kind"]),
        (ours.size != theirs.size, &[SIZE, "Second piece size"]),
        (ours.brm != theirs.brm, &["Piece BRM", "Second piece BRM"]),
        (
            gems && ours.natural != theirs.natural,
            &["Piece natural bonus", "Second piece natural bonus"],
        ),
    ] {
        if differ {
            fields.extend_from_slice(pair);
        }
    }
    fields
}

impl Inputs for Refining {
    fn inputs(&mut self, form: &mut Form) {
        let was = self.crew.craft;
        form.choice(TASK, &mut self.operation);
        form.row("Piece", &mut |form| {
            if self.piece.inputs(form, NATURES, true) {
                self.fill(self.piece.clone(), form.holdings());
            }
        });
        if self.operation == Operation::Combine {
            form.whole(HELD, &mut self.held, 0..=Holding::MOST);
            let mut alike = self.second.is_none();
            if form.tick(ALIKE, &mut alike).hint("Untick to check another piece against it.").edited
            {
                self.second = (!alike).then(|| self.piece.clone());
            }
            if let Some(second) = &mut self.second {
                // A pair comes from stock together, or not at all.
                form.row("Second piece", &mut |form| match self.piece.link {
                    Some(_) => _ = second.inputs(form, NATURES, true),
                    None => second.typed_inputs(form, NATURES, true),
                });
            }
        }
        if self.operation != Operation::Powder {
            self.crew.inputs(form, was, &|| bcr(&self.piece, self.piece.stuff.size));
        }
    }
}

impl Procedure for Refining {
    fn quote(&self, house: &crate::House) -> Result<Quote, Problems> {
        problem::none(self.problems())?;
        let (house, mut quote) = (&house.pattern, Quote::default());
        let change = self.change().ok_or_else(Vec::new)?;
        quote.notice(Tone::Good, format!("It gives {}.", change.result()));
        let Some(attempt) = self.attempt(house) else {
            success_figure(&mut quote, 1.0, "no roll is needed");
            quote.figure("Natural bonus", change.output.stuff.natural.signed(), "in the powder");
            quote.figure("BRM", change.output.stuff.brm.signed(), "of the powder");
            let rule = "One size down, which halves the BRM and the natural bonus";
            quote.line(Origin::Ruling, "Powder", rule.into());
            return Ok(quote);
        };
        let (bcr, chance) = (change.bcr(), attempt.chance());
        self.crew.present(&mut quote, bcr, stake(house), house);
        // Where a failure keeps the pieces, only the one attempt that works pays for them.
        let paying = if house.keeps_pieces() { chance } else { 1.0 };
        if chance > 0.0 {
            let pieces = f64::from(change.takes) * paying / chance;
            quote.figure("Expected inputs", mean(pieces), "pieces for one success");
        }
        let sum = format!("25 {} (one piece's BRM) = {bcr}", self.piece.stuff.brm.term());
        quote.line(Origin::Source, "BCR", sum);
        explain_sizes(&mut quote, &self.piece);
        self.crew.explain(&mut quote, house);
        let gold = self.piece.stuff.price.as_dollars() * f64::from(change.takes) * paying;
        self.crew.price(&mut quote, bcr, Money::nearest(gold), house);
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        let example = |title, operation, piece, craft| {
            Example::new(
                title,
                Self { operation, piece, crew: Crew::solo(craft, 4, 4), ..Self::default() },
            )
        };
        let ingot = Piece::new("Small Iron Ingot", Nature::Material, Size::Small, 0);
        vec![
            example(
                "Two agate shards",
                Operation::Combine,
                Piece::agate(Size::Tiny),
                Craft::Jewelry,
            ),
            example("Two small ingots", Operation::Combine, ingot, Craft::Smithing),
            example("Agate powder", Operation::Powder, Piece::agate(Size::Large), Craft::Jewelry),
        ]
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}

impl Job for Refining {
    fn crew(&self) -> Option<&Crew> {
        (self.operation != Operation::Powder).then_some(&self.crew)
    }

    fn task(&self, state: &State, house: &House) -> Option<Task> {
        Some(self.change().filter(|_| !state.succeeded())?.task(&self.crew, house))
    }

    fn needs(&self, state: &State, run: &Run) -> Vec<Claim> {
        let mut claims = Vec::new();
        if let Some(change) = self.change().filter(|_| state.position == 0) {
            claim_pieces(&mut claims, &self.piece, change.takes, run.stock);
        }
        claims
    }

    fn check(&self, stock: Stock, starting: bool) -> Result<(), String> {
        check_linked(&self.piece, stock, starting)
    }

    fn begin(&self, _: &State, _: &House, turn: &mut Turn) -> Result<(), Stop> {
        self.change().map_or(Ok(()), |change| change.begin(turn))
    }

    fn finish(
        &self,
        won: bool,
        _: &State,
        house: &House,
        turn: &mut Turn,
        step: &mut Step,
    ) -> Result<(), Stop> {
        if let Some(change) = self.change() {
            change.finish(won, true, house, turn, step);
        }
        Ok(())
    }
}
