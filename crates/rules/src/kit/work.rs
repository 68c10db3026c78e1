//! A project of any system.

use std::fmt::Display;

use super::proposal::Proposal;
use crate::base::{Claim, Dice, Holding, Id, Played, Run, Standing, Step, Turn};
use crate::downtime::Timed;
use crate::gurps::{focus, rapid};
use crate::present::form::Context;
use crate::present::{
    Complaints, Entry, Halt, PresentFault, PresentProject, Prompt, Prompts, Quote, Replies, Report,
};
use crate::systems::{Asset, GameAsset, Log, Move, Plan, Stocks};
use crate::{base, lab, pattern, rhand};

/// All that a move did.
#[derive(Clone, Debug, PartialEq)]
pub struct Changes {
    /// `None` for a move on a card.
    pub steps: Option<Log>,
    /// Holdings that were added or changed.
    pub kept: Vec<Holding<Asset>>,
    pub removed: Vec<Id>,
}

impl Changes {
    pub(super) fn to_stock<A: GameAsset, Event>(played: &Played<A, Event>) -> Self {
        let kept = played.kept.iter().map(|holding| holding.with(holding.asset.clone().into()));
        Self { steps: None, kept: kept.collect(), removed: played.removed.clone() }
    }
}

/// Where a project stands, and what can be done with it. [`Proposal::work`] gives one.
pub trait Work {
    fn standing(&self) -> Standing;
    /// What comes next, or how it ended: "Week 3 of 5". Players may see this.
    fn status(&self) -> String;
    /// What it still needs from the campaign, while it is open.
    fn claims(&self) -> Vec<Claim>;
    /// The holdings that it made or is working on.
    fn made(&self) -> Vec<Id>;
    /// Whether it can go on as the campaign stands.
    fn ready(&self) -> Result<(), Complaints>;
    /// The GM's view: progress, time, money and the odds from here on.
    fn sheet(&self) -> Quote;
    /// What players may know.
    fn report(&self) -> Report;
    fn prompts(&self, replies: &Replies) -> Vec<Prompt>;
    /// The GM's view of the log, one entry for each step from `first` on.
    fn timeline(&self, first: usize) -> Vec<Entry>;
    /// Its time and money.
    fn timed(&self) -> &dyn Timed;
    /// What a move does. New holdings are numbered from `next_id`.
    fn play(self: Box<Self>, chosen: Move, dice: Dice, next_id: Id) -> Result<Changes, Halt>;
    /// What deleting the project does to the things that it was working on.
    fn abandon(&self, next_id: Id) -> Changes;
}

/// Runs the same code on a plan and a log of any one system, whose project is `$Project`.
macro_rules! with_project {
    ($pair:expr, $plan:ident, $steps:ident, $Project:ident => $then:expr, else $other:expr) => {
        with_project!(@arms $pair, $plan, $steps, $Project, $then, $other,
            Rapid rapid, Focus focus, Pattern pattern, Lab lab, Rhand rhand)
    };
    (@arms $pair:expr, $plan:ident, $steps:ident, $Project:ident, $then:expr, $other:expr,
        $($System:ident $system:ident),*) => {
        match $pair {
            $((Plan::$System($plan), Log::$System($steps)) => {
                use $system::Project as $Project;
                $then
            })*
            _ => $other,
        }
    };
}

impl Proposal {
    /// The project that this plan and a log make. `None` if there is no work to track, or the log
    /// is another system's.
    pub fn work<'a>(
        &'a self,
        title: &'a str,
        log: &'a Log,
        stocks: Stocks<'a>,
    ) -> Option<Box<dyn Work + 'a>> {
        let context = Context { house: &self.house, stocks };
        with_project!((self.plan.clone(), log), plan, steps, Project => {
            let project = <Project as base::Project>::open(plan, run(title, steps, context))?;
            Some(Box::new(Opened { project, context }))
        }, else None)
    }

    /// A project's plan, with whatever the work ahead depends on read as it is now.
    pub fn current_plan(&self, title: &str, log: &Log, stocks: Stocks) -> Plan {
        let (mut current, context) = (self.plan.clone(), Context { house: &self.house, stocks });
        with_project!((&mut current, log), plan, steps, Project => {
            <Project as base::Project>::read(plan, &run(title, steps, context));
        }, else ());
        current
    }

    /// Whether it can be started as a project.
    pub fn has_work(&self) -> bool {
        self.work("", &Log::new(self.plan.system()), Stocks::default()).is_some()
    }
}

fn run<'a, A: GameAsset, Event>(
    title: &'a str,
    log: &'a [Step<Event>],
    context: Context<'a>,
) -> Run<'a, A::House, A, Event> {
    Run { title, house: A::house(context.house), log, stock: context.stocks.of() }
}

struct Opened<'a, P> {
    project: P,
    context: Context<'a>,
}

impl<'a, P> Work for Opened<'a, P>
where
    P: PresentProject<'a, Asset: GameAsset, Fault: PresentFault, Roll: Display> + Timed,
    P::Move: Into<Move> + TryFrom<Move>,
    Log: From<Vec<Step<P::Event>>>,
{
    fn standing(&self) -> Standing {
        self.project.standing()
    }

    fn status(&self) -> String {
        self.project.status()
    }

    fn claims(&self) -> Vec<Claim> {
        if self.standing().open { self.project.claims() } else { Vec::new() }
    }

    fn made(&self) -> Vec<Id> {
        self.project.made()
    }

    fn ready(&self) -> Result<(), Complaints> {
        self.project.ready().map_err(Complaints::of)
    }

    fn sheet(&self) -> Quote {
        self.project.sheet()
    }

    fn report(&self) -> Report {
        self.project.report()
    }

    fn prompts(&self, replies: &Replies) -> Vec<Prompt> {
        let allows = |chosen: &P::Move| self.project.allows(chosen);
        let mut prompts = Prompts::new(self.context, replies, &allows);
        self.project.prompts(&mut prompts);
        prompts.finish()
    }

    fn timeline(&self, first: usize) -> Vec<Entry> {
        self.project.timeline(first)
    }

    fn timed(&self) -> &dyn Timed {
        &self.project
    }

    fn play(self: Box<Self>, chosen: Move, dice: Dice, next_id: Id) -> Result<Changes, Halt> {
        let chosen = chosen.try_into().map_err(|_| Halt::not_open())?;
        let turn = Turn::new(self.context.stocks.of(), dice, next_id);
        let played = self.project.play(chosen, turn).map_err(Halt::of)?;
        let changes = Changes::to_stock(&played);
        Ok(Changes { steps: Some(played.steps.into()), ..changes })
    }

    fn abandon(&self, next_id: Id) -> Changes {
        let mut turn = Turn::new(self.context.stocks.of(), Dice::new(&[], None), next_id);
        self.project.abandon(&mut turn);
        Changes::to_stock(&turn.finish().expect("no dice were given"))
    }
}
