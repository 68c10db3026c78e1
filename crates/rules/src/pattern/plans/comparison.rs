//! Whether to craft with the gems or to set them afterwards.

use crate::base::Money;
use crate::pattern::crew::Crew;
use crate::pattern::house::House;
use crate::pattern::points::Points;
use crate::pattern::stock::piece::Piece;

/// What one way to a finished item takes on average. Where it is impossible, that is infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Way {
    pub attempts: f64,
    pub patterns: f64,
    pub gems: f64,
    pub gold: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub at_once: Way,
    pub later: Way,
    /// Whether anything but the kits has a price.
    pub priced: bool,
}

impl Comparison {
    /// For an item whose BCR and cost without these gems are given. `None` if it cannot be made.
    pub(super) fn new(
        crew: &Crew,
        bare: Points,
        cost: Money,
        gems: &[Piece],
        house: &House,
    ) -> Option<Self> {
        // The mean attempts and gold for one success.
        let stage = |bcr, stake| {
            let attempt = crew.attempt(bcr, house);
            let gold = crew.expected_gold(&attempt, stake).map_or(f64::INFINITY, |it| it.gold);
            (1.0 / attempt.chance(), gold)
        };
        let (patterns, gold) = stage(bare, cost);
        let mut later = Way { attempts: patterns, patterns, gems: 0.0, gold };
        let (mut bcr, mut stake) = (bare, cost);
        for gem in gems {
            (bcr, stake) = (bcr + gem.stuff.brm, stake + gem.stuff.price);
            let (attempts, gold) = stage(bcr, gem.stuff.price);
            later.attempts += attempts;
            later.gems += attempts;
            later.gold += gold;
        }
        let (attempts, gold) = stage(bcr, stake);
        let at_once =
            Way { attempts, patterns: attempts, gems: attempts * gems.len() as f64, gold };
        attempts.is_finite().then_some(Self { at_once, later, priced: stake > Money::ZERO })
    }

    /// The gold that setting afterwards saves, which is negative where it costs more.
    pub fn saving(&self) -> Option<f64> {
        (self.priced && self.later.gold.is_finite()).then_some(self.at_once.gold - self.later.gold)
    }
}
