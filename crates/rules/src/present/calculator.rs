//! What a plan needs to have a screen, and the same for a plan of any type.

use super::complaint::{Complaints, PresentFault};
use super::form::{Answer, Form};
use super::quote::Quote;
use crate::base::{self, Bounded, Id, Picks, Search, Searching};
use crate::systems::{GameAsset, House, Plan, Stocks, System};

/// Implemented by each plan.
pub(crate) trait PresentPlan:
    base::Plan<House: Clone, Asset: GameAsset<House = Self::House>, Fault: PresentFault>
    + Default
    + Into<Plan>
    + 'static
{
    const ABOUT: About;

    /// One-tap examples. The screen opens on the first.
    fn examples() -> Vec<Example>;

    /// Names the thing, for a quote or a project that nobody named: "Accuracy +1 sword".
    fn title(&self) -> String;

    fn form(&mut self, form: &mut Form, house: &Self::House);

    /// The house rules that apply to it: all of those, and no others.
    fn house_form(&self, house: &mut Self::House, form: &mut Form);

    /// Its picks have been read, as they were for the answer.
    fn quote(&self, answer: &Self::Answer, house: &Self::House) -> Quote;
}

/// A calculator's name and address.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// The route, after `#/`.
    pub path: &'static str,
    /// A word or two, for menus.
    pub short: &'static str,
    pub name: &'static str,
    /// One sentence on what it answers.
    pub blurb: &'static str,
}

/// One of the calculators.
#[derive(Debug, derive_more::Deref)]
pub struct Kind {
    pub system: System,
    #[deref]
    pub about: About,
    pub blank: fn() -> Plan,
    pub examples: fn() -> Vec<Example>,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub title: &'static str,
    pub plan: Plan,
}

impl Example {
    pub fn new(title: &'static str, plan: impl Into<Plan>) -> Self {
        Self { title, plan: plan.into() }
    }
}

/// A quote, or the search that will give it.
pub enum Begun {
    Quoted(Box<Quote>),
    Searching(Quoting),
}

/// A [`Search`] whose answer is in words.
pub type Quoting = Box<dyn Search<Quote>>;

/// A plan whose type is not known.
pub(crate) trait Calculator: Bounded {
    fn title(&self) -> String;
    fn form(&mut self, form: &mut Form, house: &House);
    fn house_form(&self, house: &mut House, form: &mut Form);
    /// Gives the ids that it refers to.
    fn read(&mut self, house: &House, stocks: Stocks) -> Vec<Id>;
    fn drop_picks(&mut self, house: &House, drops: &dyn Fn(Id) -> bool);
    /// Each quote lists `changed` as its house rules.
    fn begin(
        &self,
        house: &House,
        stocks: Stocks,
        changed: Vec<Answer>,
    ) -> Result<Begun, Complaints>;
}

impl<P: PresentPlan> Calculator for P {
    fn title(&self) -> String {
        PresentPlan::title(self)
    }

    fn form(&mut self, form: &mut Form, house: &House) {
        PresentPlan::form(self, form, P::Asset::house(house));
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        PresentPlan::house_form(self, P::Asset::house_mut(house), form);
    }

    fn read(&mut self, house: &House, stocks: Stocks) -> Vec<Id> {
        let mut picks = Picks::reading(stocks.of());
        base::Plan::read(self, P::Asset::house(house), &mut picks);
        picks.ids
    }

    fn drop_picks(&mut self, house: &House, drops: &dyn Fn(Id) -> bool) {
        base::Plan::read(self, P::Asset::house(house), &mut Picks::dropping(drops));
    }

    fn begin(
        &self,
        house: &House,
        stocks: Stocks,
        changed: Vec<Answer>,
    ) -> Result<Begun, Complaints> {
        let own = P::Asset::house(house);
        let begun = base::Plan::begin(self, own, stocks.of()).map_err(Complaints::of)?;
        let mut wording = Wording { plan: self.clone(), house: own.clone(), changed };
        Calculator::read(&mut wording.plan, house, stocks);
        Ok(match begun {
            Searching::Done(answer) => Begun::Quoted(Box::new(wording.quote(&answer))),
            Searching::Begun(search) => Begun::Searching(Box::new(Worded { wording, search })),
        })
    }
}

struct Wording<P: PresentPlan> {
    plan: P,
    house: P::House,
    changed: Vec<Answer>,
}

impl<P: PresentPlan> Wording<P> {
    fn quote(&self, answer: &P::Answer) -> Quote {
        Quote {
            house_rules: self.changed.clone(),
            pinned: self.plan.pinned(answer).map(Into::into),
            ..self.plan.quote(answer, &self.house)
        }
    }
}

struct Worded<P: PresentPlan> {
    wording: Wording<P>,
    search: Box<dyn Search<P::Answer>>,
}

impl<P: PresentPlan> Search<Quote> for Worded<P> {
    fn advance(&mut self) -> bool {
        self.search.advance()
    }

    fn progress(&self) -> f64 {
        self.search.progress()
    }

    fn answer(&self) -> Quote {
        self.wording.quote(&self.search.answer())
    }
}

/// Lists a system's calculators, its main one first. Each is a variant of the system's `Plan`,
/// named after the type that it holds.
macro_rules! calculators {
    ($System:ident, $Plan:ty: $($Type:ident),+ $(,)?) => {
        pub(crate) const KINDS: &[$crate::present::Kind] = &[$(kind::<$Type>()),+];

        const fn kind<P: $crate::present::PresentPlan>() -> $crate::present::Kind {
            $crate::present::Kind {
                system: $crate::System::$System,
                about: P::ABOUT,
                blank: || P::default().into(),
                examples: P::examples,
            }
        }

        impl $Plan {
            pub(crate) fn kind(&self) -> &'static $crate::present::Kind {
                match self { $(Self::$Type(_) => const { &kind::<$Type>() }),+ }
            }

            pub(crate) fn calculator(&self) -> &dyn $crate::present::Calculator {
                match self { $(Self::$Type(plan) => plan),+ }
            }

            pub(crate) fn calculator_mut(&mut self) -> &mut dyn $crate::present::Calculator {
                match self { $(Self::$Type(plan) => plan),+ }
            }
        }

        $(impl From<$Type> for $crate::Plan {
            fn from(plan: $Type) -> Self {
                Self::$System(<$Plan>::$Type(plan))
            }
        })+
    };
}
pub(crate) use calculators;
