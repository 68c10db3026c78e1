//! A plan and its log, folded into where the work stands.

use super::aim::{Aim, Refinement};
use super::event::Event;
use super::job::{Job, Stage, Task, Turn};
use super::jobs::InHand;
use super::kits;
use super::moves::Move;
use super::play::{self, Stop};
use super::state::State;
use crate::base::{
    self, Claim, Gone, Id, MOST_STEPS, Money, Pick, Picks, Problems, Run, Shortage, Standing, Step,
    Stock,
};
use crate::pattern::attempt::{Roll, Who};
use crate::pattern::craft::Craft;
use crate::pattern::fault::Fault;
use crate::pattern::fields::PREPS_DONE;
use crate::pattern::house::House;
use crate::pattern::plans::Plan;
use crate::pattern::plans::enchanting::{Enchanting, Rung};
use crate::pattern::stock::asset::Asset;

/// The most steps that one tap logs. A kit nearly always goes first.
const MOST_STEPS_A_MOVE: usize = 500;

pub struct Project<'a> {
    pub title: &'a str,
    /// With the kits that the crew holds now.
    pub plan: Plan,
    pub log: &'a [Step<Event>],
    pub state: State,
    house: &'a House,
    stock: Stock<'a, Asset>,
}

/// What must happen next.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Preps {
        left: i32,
    },
    /// Whoever is to roll has no kit. A new one has this `price`.
    Kit {
        who: Who,
        craft: Craft,
        price: Money,
        spares: Vec<Pick>,
    },
    Roll(Roll),
    Powder,
}

impl Project<'_> {
    pub fn stage(&self) -> Stage {
        self.plan.job().stage(&self.state, self.house)
    }

    /// What is left to try, if anything. Work that has failed can be tried again.
    pub fn task(&self) -> Option<Task> {
        self.plan.job().task(&self.state, self.house)
    }

    pub fn next(&self) -> Option<Next> {
        let (task, state) = (self.task()?, &self.state);
        if task.preps > state.preps {
            return Some(Next::Preps { left: task.preps - state.preps });
        }
        let Some(attempt) = task.attempt else { return Some(Next::Powder) };
        Some(match self.plan.crew().filter(|crew| kits::is_missing(crew, state, self.stock)) {
            Some(crew) => Next::Kit {
                who: crew.who(state.position),
                craft: crew.craft,
                price: crew.maker(state.position).kit.price,
                spares: kits::spares(crew, state, self.stock),
            },
            None => Next::Roll(attempt.roll_at(state.position).clone()),
        })
    }

    /// For a planner.
    pub fn in_hand(&self) -> Option<InHand> {
        let Plan::Planner(planner) = &self.plan else { return None };
        Some(planner.in_hand(&self.state, self.house))
    }

    /// For a clearing: the enchanting that is meant to follow, on what it has left in stock.
    pub fn follow_up(&self) -> Option<Enchanting> {
        let Plan::Clearing(clearing) = &self.plan else { return None };
        let mut then = clearing.then.clone();
        if let (Some(pick), Some(&cleared)) = (&mut then.subject.pick, self.state.made.last()) {
            pick.id = cleared;
        }
        Some(then)
    }

    /// The odds of each bonus in that enchanting.
    pub fn ladder(&self) -> Vec<Rung> {
        self.follow_up().map(|then| then.ladder()).unwrap_or_default()
    }

    /// A claim that the stock cannot meet.
    fn shortage(&self, claim: Claim) -> Option<Shortage> {
        let holding = self.stock.holding(claim.id)?;
        let (name, held) = (holding.name.clone(), holding.count);
        if held < claim.count {
            return Some(Shortage::TooFew { name, needed: claim.count, held });
        }
        (self.stock.free(claim.id) < claim.count).then_some(Shortage::Reserved { name })
    }

    fn attempt(&mut self, witness: &str, turn: &mut Turn) -> Result<(), Stop> {
        let (task, logged) = (self.task().ok_or(Stop::NotOpen)?, turn.logged().len());
        play::attempt(self.plan.job(), task, &self.state, witness, turn)?;
        turn.logged()[logged..].iter().for_each(|step| self.state.absorb(&step.event));
        Ok(())
    }

    fn roll_on(&mut self, witness: &str, turn: &mut Turn) -> Result<(), Stop> {
        // A roll logs two steps at most.
        let room = MOST_STEPS.saturating_sub(self.log.len() + 2).min(MOST_STEPS_A_MOVE);
        loop {
            self.attempt(witness, turn)?;
            let goes_on = matches!(self.next(), Some(Next::Roll(_) | Next::Powder));
            if !goes_on || turn.logged().len() >= room {
                return Ok(());
            }
        }
    }
}

/// Whether it is open, or has failed and can be tried again.
fn has_work_ahead(job: &dyn Job, state: &State, house: &House) -> bool {
    job.stage(state, house).standing().open || job.task(state, house).is_some()
}

/// Reads what the work ahead depends on, and gives what of that has gone.
fn read_ahead(plan: &mut Plan, state: &State, house: &House, stock: Stock<Asset>) -> Vec<Gone> {
    let (job, mut picks) = (plan.job_mut(), Picks::reading(stock));
    if has_work_ahead(job, state, house) {
        job.read_ahead(state, house, &mut picks);
        if let Some(crew) = job.crew_mut() {
            kits::read_crew(crew, state, house, &mut picks);
        }
    }
    picks.gone
}

impl<'a> base::Project<'a> for Project<'a> {
    type Plan = Plan;
    type House = House;
    type Asset = Asset;
    type Event = Event;
    type Move = Move;
    type Roll = Roll;
    type Fault = Fault;

    fn read(plan: &mut Plan, run: &Run<House, Asset, Event>) {
        read_ahead(plan, &State::of(run.log), run.house, run.stock);
    }

    fn open(mut plan: Plan, run: Run<'a, House, Asset, Event>) -> Option<Self> {
        let Run { title, house, log, stock } = run;
        let mut state = State::of(log);
        let is_open = plan.job().stage(&state, house).standing().open;
        if let (Plan::Planner(planner), true) = (&plan, is_open) {
            state.missing = planner.missing(&state, stock);
        }
        if plan.job().task(&state, house).is_some()
            && let Some(crew) = plan.job_mut().crew_mut()
        {
            kits::hand_out(crew, &state, stock);
        }
        Some(Self { title, plan, log, state, house, stock })
    }

    fn standing(&self) -> Standing {
        self.stage().standing()
    }

    fn claims(&self) -> Vec<Claim> {
        let mut claims = self.plan.job().claims(&self.state, self.stock);
        if let Some(crew) = self.plan.crew() {
            for maker in crew.makers() {
                Claim::add(&mut claims, Pick::id(&maker.pick), 0);
                Claim::add(&mut claims, kits::held(crew, maker, self.stock).map(|kit| kit.id), 0);
            }
        }
        claims
    }

    fn made(&self) -> Vec<Id> {
        let made = &self.state.made;
        let subject = self.plan.job().subject().filter(|subject| !made.contains(subject));
        subject.into_iter().chain(made.iter().copied()).collect()
    }

    fn ready(&self) -> Result<(), Problems<Fault>> {
        let (job, state) = (self.plan.job(), &self.state);
        if !self.log.is_empty() && !has_work_ahead(job, state, self.house) {
            return Ok(());
        }
        let gone = read_ahead(&mut self.plan.clone(), state, self.house, self.stock);
        Problems::from_iter(gone).into_result()?;
        job.check(state, self.house, self.stock)?;
        match job.claims(state, self.stock).into_iter().find_map(|claim| self.shortage(claim)) {
            Some(shortage) => Err(Problems::of([], Fault::Short(shortage))),
            None => Ok(()),
        }
    }

    fn allows(&self, chosen: &Move) -> bool {
        match (chosen, self.next()) {
            (Move::RollOn { .. }, Some(Next::Roll(_))) => self.task().is_some_and(|it| it.series),
            (Move::UseSpareKit(id), Some(Next::Kit { spares, .. })) => {
                spares.iter().any(|spare| spare.id == *id)
            }
            (Move::Roll { .. }, Some(Next::Roll(_)))
            | (Move::Powder { .. }, Some(Next::Powder))
            | (Move::LogPreps { .. }, Some(Next::Preps { .. }))
            | (Move::BuyKit, Some(Next::Kit { .. })) => true,
            _ => false,
        }
    }

    fn apply(&mut self, chosen: Move, turn: &mut Turn) -> Result<(), Stop> {
        match (chosen, self.next()) {
            (Move::Roll { witness } | Move::Powder { witness }, _) => {
                self.attempt(&witness, turn)?
            }
            (Move::RollOn { witness }, _) => self.roll_on(&witness, turn)?,
            (Move::LogPreps { preps, .. }, Some(Next::Preps { left })) if preps > left => {
                return Err(Problems::of([PREPS_DONE.into()], Fault::TooManyPreps { left }).into());
            }
            (Move::LogPreps { preps, note }, _) => turn.log(Event::Prepped { preps, note }),
            (Move::BuyKit, _) => {
                kits::buy(self.plan.crew().ok_or(Stop::NotOpen)?, &self.state, turn)
            }
            (Move::UseSpareKit(id), Some(Next::Kit { who, .. })) => {
                let kit = Pick::of(self.stock.holding(id).ok_or(Shortage::Gone)?);
                turn.log(Event::KitTaken { who, kit });
            }
            (Move::UseSpareKit(_), _) => return Err(Stop::NotOpen),
        }
        Ok(())
    }

    /// Pieces that a failure would keep come back from an attempt under way. Any other stake is lost.
    fn abandon(&self, turn: &mut Turn) {
        if let Some(refinement @ Refinement { keeps: true, .. }) = &self.state.refining {
            let kept = self.plan.job().finish(&Aim::Refine(refinement.clone()), false, turn);
            debug_assert!(kept.is_ok(), "putting pieces back takes nothing");
        }
    }
}
