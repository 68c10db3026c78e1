//! What all of this system's tests use.

use std::fmt::Debug;

pub use enchantry_rules::base::{
    self, Cause, Claim, Id, Key, Money, Pick, Problems, Project as _, Shortage,
};
use enchantry_rules::kit::Proposal;
pub use enchantry_rules::pattern::fields::*;
pub use enchantry_rules::pattern::*;
use enchantry_rules::present::form::Context;
pub use enchantry_rules::present::{Edit, Effect};
use enchantry_rules::systems::{Holdings, Log, Stocks};

use crate::support::{bench, typed};

pub type Bench = crate::support::Bench<House, Asset, Event>;
pub type Stop = base::Stop<Fault, Roll>;

mod playing {
    use enchantry_rules::pattern::*;

    super::bench!();

    impl Bench {
        pub fn work(&self, plan: &Plan) -> Project<'_> {
            self.project(plan)
        }

        /// Makes a move, and then has the plan read its picks as a campaign would.
        pub fn make(&mut self, plan: &mut Plan, chosen: Move, rolls: &[i32]) -> Result<(), Stop> {
            self.follow(plan);
            self.play(plan, chosen, rolls)?;
            self.follow(plan);
            Ok(())
        }

        pub fn make_with(&mut self, plan: &Plan, chosen: Move, dice: super::base::Dice) {
            self.play_with(plan, chosen, dice).expect("a move");
        }

        fn follow(&self, plan: &mut Plan) {
            <Project as super::base::Project>::read(plan, &self.run());
        }
    }
}

pub fn witness() -> String {
    "Rakuro".into()
}

/// A plan of any of this system's calculators.
pub trait AnyPlan:
    base::Plan<House = House, Asset = Asset, Fault = Fault, Answer: Debug> + Into<enchantry_rules::Plan>
{
}

impl<P> AnyPlan for P where
    P: base::Plan<House = House, Asset = Asset, Fault = Fault, Answer: Debug>
        + Into<enchantry_rules::Plan>
{
}

pub fn answer<P: AnyPlan>(plan: &P) -> P::Answer {
    Bench::default().answer(plan)
}

pub fn refused(plan: &impl AnyPlan) -> Problems<Fault> {
    Bench::default().refused(plan)
}

/// The one rule that is broken.
pub fn fault(problems: &Problems<Fault>) -> &Fault {
    let [problem] = &problems[..] else { panic!("{problems:?}") };
    let Cause::Rule(fault) = &problem.cause else { panic!("{problem:?}") };
    fault
}

fn own(plan: enchantry_rules::Plan) -> Plan {
    let enchantry_rules::Plan::Pattern(plan) = plan else { panic!("{plan:?}") };
    plan
}

pub fn proposal(plan: Plan) -> Proposal {
    Proposal::new(enchantry_rules::Plan::Pattern(plan))
}

/// What a button opens.
pub fn opened(actions: &[enchantry_rules::present::Action], label: &str) -> Plan {
    match actions.iter().find(|action| action.label == label).map(|action| &action.effect) {
        Some(Effect::Open(plan)) => own((**plan).clone()),
        other => panic!("{label} does {other:?}"),
    }
}

impl Bench {
    pub fn answer<P: AnyPlan>(&self, plan: &P) -> P::Answer {
        plan.answer(&self.house, self.stock()).expect("an answer")
    }

    pub fn refused(&self, plan: &impl AnyPlan) -> Problems<Fault> {
        plan.answer(&self.house, self.stock()).expect_err("a refusal")
    }

    /// Runs something of the kit's on this stock.
    pub fn in_campaign<T>(&self, run: impl FnOnce(Context) -> T) -> T {
        let holdings = Holdings { pattern: self.holdings.clone(), ..Holdings::default() };
        let house = enchantry_rules::House { pattern: self.house.clone(), ..Default::default() };
        run(Context {
            house: &house,
            stocks: Stocks { holdings: &holdings, reserved: &self.reserved },
        })
    }

    /// A plan as the app would save or start it, after these edits in its form.
    pub fn edited(&self, plan: Plan, edits: &[Edit]) -> Plan {
        self.in_campaign(|Context { house, stocks }| {
            let mut proposal = Proposal { house: house.clone(), ..proposal(plan) };
            proposal.read(stocks);
            own(typed(proposal, stocks, edits).expect("sound input").plan)
        })
    }

    pub fn started(&self, plan: &impl AnyPlan) -> Plan {
        self.edited(own(plan.clone().into()), &[])
    }

    pub fn quote(&self, plan: &Plan) -> enchantry_rules::present::Quote {
        self.in_campaign(|it| proposal(plan.clone()).quote_in(it.stocks)).expect("a quote")
    }

    pub fn complaints(&self, plan: &Plan) -> enchantry_rules::present::Complaints {
        self.in_campaign(|it| proposal(plan.clone()).quote_in(it.stocks)).expect_err("a refusal")
    }

    pub fn card(&self, id: Id) -> enchantry_rules::present::Card {
        self.in_campaign(|context| context.stocks.holdings.get(id).unwrap().card(context))
    }

    /// The plan that a card's button opens.
    pub fn open(&self, id: Id, label: &str) -> Plan {
        self.edited(opened(&self.card(id).actions, label), &[])
    }

    /// Reads a project in words.
    pub fn view<T>(
        &self,
        plan: &Plan,
        read: impl FnOnce(&dyn enchantry_rules::kit::Work) -> T,
    ) -> T {
        let (proposal, log) = (proposal(plan.clone()), Log::Pattern(self.log.clone()));
        self.in_campaign(|it| read(&*proposal.work("The work", &log, it.stocks).unwrap()))
    }

    pub fn roll(&mut self, plan: &mut Plan, face: i32) {
        self.make(plan, Move::Roll { witness: witness() }, &[face]).expect("a roll");
    }

    pub fn prep(&mut self, plan: &mut Plan, preps: i32) {
        self.make(plan, Move::LogPreps { preps, note: String::new() }, &[]).expect("preps");
    }

    /// Why there is no roll.
    pub fn stop(&mut self, plan: &mut Plan) -> Stop {
        self.make(plan, Move::Roll { witness: witness() }, &[30]).expect_err("a refusal")
    }

    pub fn refusal(&mut self, plan: &mut Plan) -> Problems<Fault> {
        match self.stop(plan) {
            Stop::Refused(problems) => problems,
            other => panic!("{other:?}"),
        }
    }

    pub fn next_roll(&self, plan: &Plan) -> Roll {
        match self.work(plan).next() {
            Some(Next::Roll(roll)) => roll,
            other => panic!("{other:?}"),
        }
    }

    /// Plays a project of its own to one success, and leaves the log as it was.
    pub fn meanwhile(&mut self, plan: &impl AnyPlan) {
        let (log, mut plan) = (std::mem::take(&mut self.log), self.started(plan));
        if let Some(Next::Preps { left }) = self.work(&plan).next() {
            self.prep(&mut plan, left);
        }
        self.roll(&mut plan, 30);
        assert_eq!(self.work(&plan).stage(), Stage::Succeeded);
        self.log = log;
    }

    pub fn id(&self, name: &str) -> Id {
        self.holdings.iter().find(|holding| holding.name == name).expect(name).id
    }

    pub fn named(&self, name: &str) -> Option<Pick> {
        self.pick(self.id(name))
    }

    pub fn count(&self, name: &str) -> i32 {
        self.holdings.iter().filter(|it| it.name == name).map(|it| it.count).sum()
    }

    pub fn asset<'a, T>(&'a self, name: &str) -> &'a T
    where
        &'a T: TryFrom<&'a Asset>,
    {
        self.stock().get(self.id(name)).expect(name)
    }

    pub fn delete(&mut self, name: &str) {
        self.holdings.retain(|holding| holding.name != name);
    }

    pub fn add_pieces(&mut self, count: i32, piece: Piece) -> Id {
        self.add(&piece.name, count, piece.stuff)
    }
}

/// Bonus 8 alone, and 4 in a group.
pub fn jeweller() -> Crew {
    Crew::solo(Craft::Jewelry, 4, 4)
}

/// +1 AC on something in stock.
pub fn armouring(bench: &Bench, name: &str) -> Enchanting {
    let subject = Subject { pick: bench.named(name), ..Subject::default() };
    Enchanting { subject, casters: Caster::new(20, 12, 12).into(), ..Enchanting::default() }
}

pub fn points(whole: i32) -> Points {
    Points::whole(whole)
}

#[track_caller]
pub fn assert_close(one: f64, other: f64) {
    assert!((one - other).abs() <= 1e-9 * one.abs().max(1.0), "{one} is not {other}");
}
