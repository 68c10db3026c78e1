//! The choice among the campaign's foci.

use super::plan::Enchanting;
use crate::base::{Holding, Stock};
use crate::gurps::focus::plans::chosen::Chosen;
use crate::gurps::house::FocusRules;
use crate::gurps::stock::Asset;

/// A holding that could serve as the focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate<'a> {
    pub holding: &'a Holding<Asset>,
    pub suitability: Suitability,
    /// The energy that it holds for this spell.
    pub holds: i64,
}

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suitability {
    Fits,
    /// It is large enough, but its affinities point elsewhere.
    Doubtful,
    Short,
    /// Another project has it.
    Reserved,
}

impl Enchanting {
    /// The campaign's foci, with the smallest that fits first.
    pub fn candidates<'a>(
        &self,
        rules: &FocusRules,
        stock: Stock<'a, Asset>,
    ) -> Vec<Candidate<'a>> {
        let candidate = |holding: &'a Holding<Asset>| {
            let focus = holding.asset.as_focus(rules)?;
            let related =
                if self.uses(holding) { self.related } else { self.seems_related(&focus) };
            let holds = focus.holds(related);
            let suitability = match holds >= self.energy.into() {
                _ if stock.free(holding.id) == 0 => Suitability::Reserved,
                true if self.doubts(&focus) => Suitability::Doubtful,
                true => Suitability::Fits,
                false => Suitability::Short,
            };
            Some(Candidate { holding, suitability, holds })
        };
        let mut candidates: Vec<_> =
            stock.holdings.iter().filter(|it| Chosen::fits(it)).filter_map(candidate).collect();
        candidates.sort_by_key(|it| (it.suitability, it.holds));
        candidates
    }

    /// The smallest focus in stock that fits, unless the plan has it already.
    pub fn smallest_fit<'a>(
        &self,
        rules: &FocusRules,
        stock: Stock<'a, Asset>,
    ) -> Option<Candidate<'a>> {
        let best = self.candidates(rules, stock).into_iter().next();
        best.filter(|it| it.suitability == Suitability::Fits && !self.uses(it.holding))
    }

    fn uses(&self, holding: &Holding<Asset>) -> bool {
        self.owned().and_then(Chosen::id) == Some(holding.id)
    }
}
