//! One combining, splitting or powdering.

use serde::{Deserialize, Serialize};

use super::checks;
use crate::base::{self, Bounded, Check, Given, Holding, Key, Money, Pick, Picks, Problems};
use crate::pattern::craft::Craft;
use crate::pattern::crew::Crew;
use crate::pattern::fault::Fault;
use crate::pattern::fields::{
    ALIKE, BRM, HELD, NATURAL_BONUS, NATURE, PIECE, PIECE_NAME, SECOND_PIECE, SIZE, TASK,
};
use crate::pattern::house::House;
use crate::pattern::odds::{CrewOdds, ExpectedGold};
use crate::pattern::points::Points;
use crate::pattern::refine::{self, Change, Operation};
use crate::pattern::stock::asset::Asset;
use crate::pattern::stock::piece::Piece;
use crate::pattern::stock::stuff::{Nature, Size};

/// The other piece to combine, where it is described apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecondPiece {
    /// A pair comes from stock together, or not at all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<Pick>,
    pub piece: Piece,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refining {
    pub operation: Operation,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<Pick>,
    pub piece: Piece,
    /// How many like it there are to combine.
    pub held: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second: Option<SecondPiece>,
    pub crew: Crew,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RefiningAnswer {
    pub change: Change,
    /// `None` for powdering, which cannot fail.
    pub roll: Option<RefiningRoll>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RefiningRoll {
    /// Before any kit.
    pub bcr: Points,
    pub odds: CrewOdds,
    /// The mean pieces used up for one success, if there can be one.
    pub expected_inputs: Option<f64>,
    pub expected_gold: Option<ExpectedGold>,
}

impl Default for Refining {
    fn default() -> Self {
        let (operation, pick, piece, second, crew) = Default::default();
        Self { operation, pick, piece, held: 2, second, crew }
    }
}

impl Refining {
    /// Works on a pile in stock, with a task and a craft that suit it.
    pub fn choose_pile(&mut self, pile: &Holding<Asset>) {
        let Some(piece) = Piece::of(pile) else { return };
        let combines = piece.stuff.nature != Nature::Wood && piece.stuff.size != Size::Large;
        if self.operation == Operation::Combine && !combines {
            self.operation = Operation::Split;
        }
        if piece.stuff.is_gem() {
            self.crew.choose_craft(Craft::Jewelry);
        }
        (self.pick, self.piece) = (Some(Pick::of(pile)), piece);
    }

    /// Whether it takes a roll, and so a crew.
    pub fn is_rolled(&self) -> bool {
        self.operation != Operation::Powder
    }

    /// `None` where there is no such size.
    pub fn change(&self) -> Option<Change> {
        Change::new(self.operation, self.piece.clone())
    }

    pub(crate) fn bcr(&self) -> Points {
        refine::bcr(&self.piece, self.piece.stuff.size)
    }

    /// Reads what goes in.
    pub(in crate::pattern) fn read_pieces(&mut self, picks: &mut Picks<Asset>) {
        picks.within(PIECE, |picks| {
            if self.piece.read(&mut self.pick, picks) {
                self.held = HELD.bounds.clamp(self.piece.in_stock(picks.stock()));
            }
        });
        if let Some(second) = &mut self.second {
            second.pick.take_if(|_| self.pick.is_none() || self.operation != Operation::Combine);
            picks.within(SECOND_PIECE, |picks| _ = second.piece.read(&mut second.pick, picks));
        }
    }

    pub(in crate::pattern) fn check_rules(&self) -> Result<Change, Problems<Fault>> {
        let mut problems =
            if self.is_rolled() { checks::crew(&self.crew) } else { Problems::default() };
        let stuff = &self.piece.stuff;
        let [size, nature] = [SIZE, NATURE].map(|it| [Key::from(PIECE).join(it), TASK.into()]);
        match self.operation {
            _ if stuff.nature == Nature::Powder => problems.add(nature, Fault::AlreadyPowder),
            Operation::Combine => {
                if stuff.size == Size::Large {
                    problems.add(size, Fault::NoLargerSize);
                }
                if stuff.nature == Nature::Wood {
                    let could_split = stuff.size != Size::Tiny;
                    problems.add(nature, Fault::WoodCombined { could_split });
                }
                self.check_pair(&mut problems);
            }
            Operation::Split if stuff.size == Size::Tiny => {
                problems.add(size, Fault::NoSmallerSize)
            }
            Operation::Powder if !stuff.is_gem() => problems.add(nature, Fault::PowderingNoGem),
            Operation::Powder if stuff.size == Size::Tiny => {
                problems.add(size, Fault::PowderingShard { planned: false });
            }
            Operation::Split | Operation::Powder => {}
        }
        self.change().filter(|_| problems.is_empty()).ok_or(problems)
    }

    fn check_pair(&self, problems: &mut Problems<Fault>) {
        let second = self.second.as_ref();
        if let Some(second) = second.filter(|second| !second.piece.alike(&self.piece)) {
            problems.add(differences(&self.piece, &second.piece), Fault::UnlikePieces);
        }
        let apart = second.is_some_and(|it| it.pick.is_none() || it.pick != self.pick);
        if self.held < 2 && !apart {
            problems.add([HELD.into()], Fault::OnlyOnePiece);
        }
    }

    fn roll(&self, change: &Change, house: &House) -> Option<RefiningRoll> {
        let bcr = change.bcr()?;
        let odds = self.crew.odds(bcr, house);
        // Where a failure keeps the pieces, only the one attempt that works pays for them.
        let paying = if house.keeps_pieces() { odds.attempt.chance() } else { 1.0 };
        let inputs = |attempts| f64::from(change.takes) * paying * attempts;
        let stake = Money::nearest(change.stake().as_dollars() * paying);
        Some(RefiningRoll {
            expected_inputs: odds.attempt.expected_attempts().map(inputs),
            expected_gold: self.crew.expected_gold(&odds.attempt, stake),
            bcr,
            odds,
        })
    }
}

/// The fields in which two pieces differ.
fn differences(first: &Piece, second: &Piece) -> Vec<Key> {
    let (ours, theirs) = (&first.stuff, &second.stuff);
    let gems = ours.is_gem() && theirs.is_gem();
    let compared: [(Key, bool); 5] = [
        (PIECE_NAME.into(), !first.same_kind(second)),
        (NATURE.into(), ours.nature != theirs.nature),
        (SIZE.into(), ours.size != theirs.size),
        (BRM.into(), ours.brm != theirs.brm),
        (NATURAL_BONUS.into(), gems && ours.natural != theirs.natural),
    ];
    let mut fields = vec![ALIKE.into()];
    for (field, _) in compared.into_iter().filter(|(_, differs)| *differs) {
        fields.extend([PIECE, SECOND_PIECE].map(|piece| Key::from(piece).join(field.clone())));
    }
    fields
}

impl Bounded for Refining {
    fn check(&self, check: &mut Check) {
        check.within(PIECE, &self.piece);
        check.whole(HELD, self.held);
        if let Some(second) = &self.second {
            check.within(SECOND_PIECE, &second.piece);
        }
        self.crew.check(check);
    }
}

impl base::Plan for Refining {
    type House = House;
    type Asset = Asset;
    type Answer = RefiningAnswer;
    type Fault = Fault;

    fn read(&mut self, house: &House, picks: &mut Picks<Asset>) {
        self.read_pieces(picks);
        let gone = picks.gone.len();
        self.crew.read(house, picks);
        if !self.is_rolled() {
            // Powdering needs no crew, so it does not matter who has left.
            picks.gone.truncate(gone);
        }
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<RefiningAnswer, Problems<Fault>> {
        let change = self.check_rules()?;
        Ok(RefiningAnswer { roll: self.roll(&change, given.house), change })
    }
}
