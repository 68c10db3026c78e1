//! "I have these, and I want that."

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::checks;
use crate::base::{self, Bounded, Check, Given, Holding, Key, Pick, Picks, Problems, Whole};
use crate::pattern::attempt::Attempt;
use crate::pattern::craft::Craft;
use crate::pattern::crew::Crew;
use crate::pattern::fault::Fault;
use crate::pattern::fields::{
    AVERAGE_PIECES, LARGE_PIECES, NATURE, NUMBER_WANTED, PIECE, SIZE_WANTED, SMALL_PIECES,
    THEN_POWDER, TINY_PIECES,
};
use crate::pattern::house::House;
use crate::pattern::odds::Bonus;
use crate::pattern::points::Points;
use crate::pattern::refine::{self, Change, Operation};
use crate::pattern::route::{Expected, Heap, Route};
use crate::pattern::stock::asset::Asset;
use crate::pattern::stock::piece::Piece;
use crate::pattern::stock::stuff::{Nature, Size};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Planner {
    /// With a pile picked, the pieces in hand are all that are free in stock, of every size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<Pick>,
    /// Any one piece of the material or gem. The other sizes follow from it.
    pub piece: Piece,
    pub have: Heap,
    pub want: Size,
    pub count: i32,
    /// Whether the wanted gems are then powdered.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub powder: bool,
    pub crew: Crew,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlannerAnswer {
    /// One of the pieces that it ends with.
    pub result: Piece,
    /// That the pieces in hand are enough.
    pub chance: f64,
    /// How many are made if every roll works.
    pub at_best: i32,
    /// Where the aim is in hand already, the least number wanted that would take any work.
    pub least_with_work: Option<i32>,
    /// What the means start from: the biggest heap, or else the far end of the sizes.
    pub source: Piece,
    /// `None` where a step from the source is impossible.
    pub expected: Option<Expected>,
    /// In pieces and kits.
    pub expected_gold: Option<f64>,
    pub steps: Vec<PlannerStep>,
    /// The odds with fewer or more of the source. None where a failure keeps the pieces.
    pub supplies: Vec<Supply>,
    pub bonuses: Vec<Bonus>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlannerStep {
    pub change: Change,
    /// `None` for powdering.
    pub attempt: Option<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Supply {
    pub pieces: i32,
    pub chance: f64,
}

impl Default for Planner {
    fn default() -> Self {
        let (pick, piece, have, crew) = Default::default();
        Self { pick, piece, have, want: Size::Large, count: 1, powder: false, crew }
    }
}

impl Planner {
    pub fn have_field(size: Size) -> Whole {
        match size {
            Size::Tiny => TINY_PIECES,
            Size::Small => SMALL_PIECES,
            Size::Average => AVERAGE_PIECES,
            Size::Large => LARGE_PIECES,
        }
    }

    /// Works on a pile in stock, with an aim and a craft that suit it.
    pub fn choose_pile(&mut self, pile: &Holding<Asset>) {
        let Some(piece) = Piece::of(pile) else { return };
        let size = piece.stuff.size;
        let larger = size.larger().filter(|_| piece.stuff.nature != Nature::Wood);
        self.want = larger.or(size.smaller()).unwrap_or(size);
        if piece.stuff.is_gem() {
            self.crew.choose_craft(Craft::Jewelry);
        }
        (self.pick, self.piece) = (Some(Pick::of(pile)), piece);
    }

    /// One of the pieces that it ends with.
    pub fn result(&self) -> Piece {
        let wanted = self.piece.resized(self.want);
        wanted.powdered().filter(|_| self.powders()).unwrap_or(wanted)
    }

    /// What is done with pieces of this size. Those of the wanted size are powdered all at once.
    pub fn change(&self, size: Size) -> Option<Change> {
        let piece = self.piece.resized(size);
        if size != self.want {
            return Change::new(Operation::towards(size, self.want), piece);
        }
        let one = Change::new(Operation::Powder, piece).filter(|_| self.powders())?;
        Some(Change { takes: self.count, gives: self.count, ..one })
    }

    /// For the first step from the source.
    pub(crate) fn bcr(&self) -> Points {
        refine::bcr(&self.piece, self.source())
    }

    pub(in crate::pattern) fn route(&self, house: &House) -> Route {
        Route::new(&self.piece, self.want, self.count, &self.crew, house)
    }

    pub(in crate::pattern) fn powders(&self) -> bool {
        self.powder && self.piece.stuff.is_gem()
    }

    fn needs_no_work(&self) -> bool {
        self.have[self.want] >= self.count && !self.powders()
    }

    fn is_wood(&self) -> bool {
        self.piece.stuff.nature == Nature::Wood
    }

    fn source(&self) -> Size {
        let far = if self.is_wood() || self.want == Size::Tiny { Size::Large } else { Size::Tiny };
        let usable = |&size: &Size| size > self.want || (size < self.want && !self.is_wood());
        let bigger = |best, size| if self.have[size] > self.have[best] { size } else { best };
        Size::VARIANTS.iter().copied().filter(usable).fold(far, bigger)
    }

    /// Says whether the piece is from stock.
    pub(in crate::pattern) fn read_piece(&mut self, picks: &mut Picks<Asset>) -> bool {
        let mut stocked = false;
        picks.within(PIECE, |picks| stocked = self.piece.read(&mut self.pick, picks));
        stocked
    }

    pub(in crate::pattern) fn check_rules(&self) -> Result<(), Problems<Fault>> {
        let (mut problems, nature) = (checks::crew(&self.crew), Key::from(PIECE).join(NATURE));
        let largest_held = self.have.iter().filter(|(_, held)| **held > 0).map(|it| it.0).max();
        let only_smaller = largest_held.is_some_and(|size| size < self.want);
        if self.piece.stuff.nature == Nature::Powder {
            problems.add([nature], Fault::AlreadyPowder);
        } else if self.is_wood() && (only_smaller || self.want == Size::Large) {
            problems.add([SIZE_WANTED.into(), nature], Fault::WoodCombined { could_split: false });
        } else if self.powders() && self.want == Size::Tiny {
            let fields = [SIZE_WANTED.into(), THEN_POWDER.into()];
            problems.add(fields, Fault::PowderingShard { planned: true });
        }
        problems.into_result()
    }

    fn steps(&self, route: &Route, house: &House) -> Vec<PlannerStep> {
        let sizes = Size::VARIANTS.iter().copied();
        let used = sizes.filter(|&size| self.have[size] > 0 || size == self.source());
        let lowest = used.clone().min().filter(|&size| size < self.want && !self.is_wood());
        let highest = used.max().filter(|&size| size > self.want);
        let sizes = [lowest, highest].into_iter().flatten().flat_map(|from| route.path(from));
        let step = |change: Change| PlannerStep {
            attempt: change.bcr().map(|bcr| self.crew.attempt(bcr, house)),
            change,
        };
        sizes.chain([self.want]).filter_map(|size| self.change(size)).map(step).collect()
    }

    /// Around the mean number of pieces that it takes.
    fn supplies(&self, route: &Route, mean: f64) -> Vec<Supply> {
        let bounds = Self::have_field(self.source()).bounds;
        let mut numbers =
            [0.5, 1.0, 2.0, 3.0].map(|share| bounds.clamp((mean * share).round() as i32)).to_vec();
        numbers.dedup();
        let supply = |pieces| {
            let mut heap = self.have;
            heap[self.source()] = pieces;
            Supply { pieces, chance: route.chance(heap) }
        };
        numbers.into_iter().filter(|&pieces| pieces > 0).map(supply).collect()
    }
}

impl Bounded for Planner {
    fn check(&self, check: &mut Check) {
        check.within(PIECE, &self.piece);
        for (size, held) in self.have {
            check.whole(Self::have_field(size), held);
        }
        check.whole(NUMBER_WANTED, self.count);
        self.crew.check(check);
    }
}

impl base::Plan for Planner {
    type House = House;
    type Asset = Asset;
    type Answer = PlannerAnswer;
    type Fault = Fault;

    fn read(&mut self, house: &House, picks: &mut Picks<Asset>) {
        if self.read_piece(picks) {
            let free = |size| self.piece.resized(size).free(picks.stock());
            self.have = Heap::from_fn(|size| Self::have_field(size).bounds.clamp(free(size)));
        }
        self.crew.read(house, picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<PlannerAnswer, Problems<Fault>> {
        self.check_rules()?;
        let (route, source) = (self.route(given.house), self.piece.resized(self.source()));
        let (expected, price) = (route.expected(self.source()), source.stuff.price.as_dollars());
        let at_risk = expected.filter(|_| !given.house.keeps_pieces());
        Ok(PlannerAnswer {
            result: self.result(),
            chance: route.chance(self.have),
            at_best: route.at_best(self.have),
            least_with_work: self.needs_no_work().then(|| self.have[self.want] + 1),
            source,
            expected,
            expected_gold: expected.map(|mean| mean.pieces * price + mean.wear),
            steps: self.steps(&route, given.house),
            supplies: at_risk.map(|mean| self.supplies(&route, mean.pieces)).unwrap_or_default(),
            bonuses: self.crew.bonuses(),
        })
    }
}
