//! The one way from a plan to its answer, in all five systems.

use super::check::Bounded;
use super::picks::Picks;
use super::problem::Problems;
use super::stock::Stock;

/// The inputs of one calculator.
pub trait Plan: Bounded + Clone {
    /// Its game's settings.
    type House: Bounded;
    /// Its game's people and things.
    type Asset;
    type Answer;
    /// The rules that its system can refuse it for.
    type Fault;

    /// The answer, or every problem that prevents it. Picks are read as the stock has them now,
    /// and a plan with none can be given `Stock::default()`.
    fn answer(
        &self,
        house: &Self::House,
        stock: Stock<Self::Asset>,
    ) -> Result<Self::Answer, Problems<Self::Fault>> {
        checked(self, house, stock)?.work_out(Given { house, stock })
    }

    /// As [`answer`](Self::answer), in short slices, where it can outlast a frame.
    fn begin(
        &self,
        house: &Self::House,
        stock: Stock<Self::Asset>,
    ) -> Result<Searching<Self::Answer>, Problems<Self::Fault>> {
        checked(self, house, stock)?.search(Given { house, stock })
    }

    /// Takes each value that comes from a pick. Reading twice is the same as reading once.
    fn read(&mut self, _house: &Self::House, _picks: &mut Picks<Self::Asset>) {}

    /// The rules themselves. Only a plan that has been read and checked is [`Given`] anything.
    fn work_out(
        &self,
        given: Given<Self::House, Self::Asset>,
    ) -> Result<Self::Answer, Problems<Self::Fault>>;

    /// The same, for a plan that has a [`Search`].
    fn search(
        &self,
        given: Given<Self::House, Self::Asset>,
    ) -> Result<Searching<Self::Answer>, Problems<Self::Fault>> {
        self.work_out(given).map(Searching::Done)
    }

    /// The plan to save, share or start, where answering made a choice that must not drift.
    fn pinned(&self, _answer: &Self::Answer) -> Option<Self> {
        None
    }
}

/// What a plan is worked out under. Other crates cannot make one, and so cannot skip the checks.
#[non_exhaustive]
pub struct Given<'a, House, Asset> {
    pub house: &'a House,
    pub stock: Stock<'a, Asset>,
}

/// An answer, or the search that will give it.
pub enum Searching<Answer> {
    Done(Answer),
    Begun(Box<dyn Search<Answer>>),
}

/// An answer that is still being worked out.
pub trait Search<Answer> {
    /// Works for about a millisecond at most, and says whether the answer is whole.
    fn advance(&mut self) -> bool;

    /// From 0 to 1.
    fn progress(&self) -> f64;

    /// What is certain so far.
    fn answer(&self) -> Answer;
}

/// The plan with its picks read, once it and its house rules are known to be in bounds.
fn checked<P: Plan>(
    plan: &P,
    house: &P::House,
    stock: Stock<P::Asset>,
) -> Result<P, Problems<P::Fault>> {
    Problems::from_iter(house.out_of_bounds()).into_result()?;
    let (mut plan, mut picks) = (plan.clone(), Picks::reading(stock));
    plan.read(house, &mut picks);
    Problems::from_iter(picks.gone).into_result()?;
    Problems::from_iter(plan.out_of_bounds()).into_result()?;
    Ok(plan)
}
