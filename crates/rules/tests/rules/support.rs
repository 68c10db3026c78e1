//! Ways to fill in forms and play projects without a campaign or a browser.

use std::cell::Cell;

use enchantry_rules::base::{
    self, Claim, Dice, Holding, Id, Played, Rolled, Run, Step, Stock, Stop, Turn,
};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::form::Typed;
use enchantry_rules::present::{Complaints, Edit};
use enchantry_rules::systems::Stocks;
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1998), failure_persistence: None, ..Config::default() }
}

/// Repeatable random bits (SplitMix64).
pub fn entropy(seed: u64) -> impl Fn() -> u32 {
    let state = Cell::new(seed);
    move || {
        state.set(state.get().wrapping_add(0x9e37_79b9_7f4a_7c15));
        let mixed = (state.get() ^ (state.get() >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) as u32
    }
}

/// Types into a plan's form as the screen would, and gives where that leads.
pub fn typed(
    mut proposal: Proposal,
    stocks: Stocks,
    edits: &[Edit],
) -> Result<Proposal, Complaints> {
    let mut typed = Typed::default();
    for edit in edits {
        let controls = proposal.describe(stocks, &typed).controls;
        let shown = controls.iter().flat_map(|it| it.flattened()).any(|it| it.key == edit.key);
        assert!(shown, "the form has no {}", edit.key);
        proposal.edit(stocks, &mut typed, edit);
    }
    proposal.describe(stocks, &typed).complaints.into_result().map(|()| proposal)
}

pub fn totals(rolls: &[i32]) -> Vec<Rolled> {
    rolls.iter().copied().map(Rolled::Total).collect()
}

/// One game's stock, and the log of one project.
#[derive(Clone, Debug, PartialEq)]
pub struct Bench<House, Asset, Event> {
    pub house: House,
    pub holdings: Vec<Holding<Asset>>,
    pub reserved: Vec<Claim>,
    pub log: Vec<Step<Event>>,
    next_id: u32,
}

impl<House: Default, Asset, Event> Default for Bench<House, Asset, Event> {
    fn default() -> Self {
        let (house, holdings, reserved, log) = Default::default();
        Self { house, holdings, reserved, log, next_id: 1 }
    }
}

impl<House, Asset: base::Asset<House = House>, Event> Bench<House, Asset, Event> {
    pub fn add(&mut self, name: &str, count: i32, asset: impl Into<Asset>) -> Id {
        let id = Id(self.next_id);
        self.next_id += 1;
        self.holdings.push(Holding { id, name: name.into(), count, asset: asset.into() });
        id
    }

    pub fn holding(&mut self, id: Id) -> &mut Holding<Asset> {
        self.holdings.iter_mut().find(|holding| holding.id == id).expect("it is in stock")
    }

    pub fn pick(&self, id: Id) -> Option<base::Pick> {
        self.stock().holding(id).map(base::Pick::of)
    }

    pub fn stock(&self) -> Stock<'_, Asset> {
        Stock { holdings: &self.holdings, reserved: &self.reserved }
    }

    pub fn run(&self) -> Run<'_, House, Asset, Event> {
        Run { title: "The work", house: &self.house, log: &self.log, stock: self.stock() }
    }

    pub fn turn<'a, E>(&'a self, dice: Dice<'a>) -> Turn<'a, Asset, E> {
        Turn::new(self.stock(), dice, Id(self.next_id))
    }

    /// Makes a move on a holding's card, with the table's dice.
    pub fn play_card(
        &mut self,
        id: Id,
        chosen: Asset::Move,
        rolls: &[i32],
    ) -> Result<(), Stop<Asset::Fault, Asset::Roll>> {
        let (holding, rolls) = (self.stock().holding(id).expect("it is in stock"), totals(rolls));
        let played = Asset::play(holding, chosen, &self.house, self.turn(Dice::new(&rolls, None)))?;
        self.keep(played);
        Ok(())
    }

    /// Changes the stock as a move did, and gives its steps.
    pub fn keep<E>(&mut self, played: Played<Asset, E>) -> Vec<Step<E>> {
        self.holdings.retain(|holding| !played.removed.contains(&holding.id));
        for holding in played.kept {
            assert_eq!(
                base::Bounded::out_of_bounds(&holding),
                [],
                "{} cannot be saved",
                holding.name
            );
            self.next_id = self.next_id.max(holding.id.0 + 1);
            match self.holdings.iter_mut().find(|old| old.id == holding.id) {
                Some(old) => *old = holding,
                None => self.holdings.push(holding),
            }
        }
        played.steps
    }
}

/// Declares `Bench` for the system whose `House`, `Asset`, `Plan`, `Project`, `Event`, `Move`,
/// `Fault` and `Roll` are in scope.
macro_rules! bench {
    () => {
        type Bench = $crate::support::Bench<House, Asset, Event>;
        type Stop = ::enchantry_rules::base::Stop<Fault, Roll>;

        impl Bench {
            /// The project as it stands, with its picks read as they are now.
            fn project(&self, plan: &Plan) -> Project<'_> {
                use ::enchantry_rules::base::Project as _;
                let mut plan = plan.clone();
                Project::read(&mut plan, &self.run());
                Project::open(plan, self.run()).expect("the plan has work")
            }

            /// Makes a move with the table's dice.
            fn play(&mut self, plan: &Plan, chosen: Move, rolls: &[i32]) -> Result<(), Stop> {
                let rolls = $crate::support::totals(rolls);
                self.play_with(plan, chosen, ::enchantry_rules::base::Dice::new(&rolls, None))
            }

            fn play_with(
                &mut self,
                plan: &Plan,
                chosen: Move,
                dice: ::enchantry_rules::base::Dice,
            ) -> Result<(), Stop> {
                use ::enchantry_rules::base::{Bounded as _, Project as _};
                let played = self.project(plan).play(chosen, self.turn(dice))?;
                for step in self.keep(played) {
                    assert_eq!(step.out_of_bounds(), [], "{step:?} cannot be saved");
                    self.log.push(step);
                }
                Ok(())
            }
        }
    };
}
pub(crate) use bench;
