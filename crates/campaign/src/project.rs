//! Projects, and how they share a campaign's people and stock.

use crate::Campaign;
use crate::model::{check_inputs, check_name};
use enchantry_rules::kit::form::LONGEST_NOTE;
use enchantry_rules::kit::units::whole;
use enchantry_rules::kit::work::MOST_STEPS;
use enchantry_rules::kit::{
    Claim, Holding, Id, Proposal, Report, Run, Shelf, Standing, Step, Stock, Work,
};
use enchantry_rules::record;

/// Work under way or over: a frozen plan, and what has happened to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Project {
    pub id: Id,
    pub title: String,
    pub proposal: Proposal,
    pub log: Vec<Step>,
    /// Set aside by the table, which frees its people and stock.
    pub stopped: bool,
}

record!(Project: id, title, proposal, log, stopped);

impl Project {
    /// Its rules, and itself as they see it.
    pub fn work<'a>(&'a self, stock: Stock<'a>) -> (&'a dyn Work, Run<'a>) {
        let work = self.proposal.plan.procedure().work().expect("checked when started or read");
        (work, Run { title: &self.title, house: &self.proposal.house, log: &self.log, stock })
    }

    pub(crate) fn check(&mut self) -> Result<(), String> {
        check_name(&self.title)?;
        check_inputs(&self.title, &mut self.proposal)?;
        self.check_steps(self.log.len(), &self.log)
    }

    /// Holds the plan to its game's rules too, which takes a quote.
    pub(crate) fn check_rules(&self) -> Result<(), String> {
        let problem = self.proposal.begin().err().and_then(|problems| problems.into_iter().next());
        problem.map_or(Ok(()), |problem| Err(format!("{}: {}", self.title, problem.message)))
    }

    /// Holds some steps, of a log that has `length` in all, to their limits.
    pub(crate) fn check_steps(&self, length: usize, steps: &[Step]) -> Result<(), String> {
        let work = self.proposal.plan.procedure().work();
        let events = work.ok_or_else(|| format!("{} has no work to track.", self.title))?.events();
        let unknown = |step: &&Step| !events.iter().any(|keys| keys.contains(&&*step.event));
        if let Some(step) = steps.iter().find(unknown) {
            let event: String = step.event.chars().take(40).collect();
            return Err(format!("{} logs “{event}”, which is not one of its events.", self.title));
        }
        let sound = |step: &Step| {
            let numbers = [step.work, step.time, step.cost.0];
            numbers.iter().all(|number| (-Step::LARGEST..=Step::LARGEST).contains(number))
                && step.dice.len() <= 1000
                && step.dice.iter().all(|face| (0..=10_000).contains(face))
                && step.note.chars().count() <= 2 * LONGEST_NOTE
        };
        if length > MOST_STEPS {
            Err(format!("A project logs at most {} steps.", whole(MOST_STEPS as i64)))
        } else if steps.iter().all(sound) {
            Ok(())
        } else {
            Err("A logged step is out of bounds.".into())
        }
    }
}

impl Campaign {
    /// The holdings, with these reserved.
    pub fn stock<'a>(&'a self, reserved: &'a [(Id, i32)]) -> Stock<'a> {
        Stock { holdings: &self.holdings, reserved }
    }

    pub fn standing(&self, project: &Project) -> Standing {
        let (work, run) = project.work(self.stock(&[]));
        let standing = work.standing(&run);
        if project.stopped {
            return Standing { open: false, text: "Stopped".into(), ..standing };
        }
        standing
    }

    /// What players may see of a project.
    pub fn report(&self, project: &Project) -> Report {
        let (work, run) = project.work(self.stock(&[]));
        let mut report = work.report(&run);
        report.lines.extend(project.stopped.then(|| "The work has been stopped.".into()));
        report
    }

    /// What a project still needs, each with the holding that it names.
    pub fn claims(&self, project: &Project) -> Vec<(Claim, Option<&Holding>)> {
        let (work, run) = project.work(self.stock(&[]));
        let claims = if self.standing(project).open { work.claims(&run) } else { Vec::new() };
        claims.into_iter().map(|claim| (claim, self.holding(claim.id))).collect()
    }

    /// The stock promised to open projects, but for one.
    pub fn reserved(&self, except: Option<Id>) -> Vec<(Id, i32)> {
        let mut reserved = Vec::new();
        for project in self.projects.iter().filter(|project| Some(project.id) != except) {
            for (claim, holding) in self.claims(project) {
                if holding.is_some_and(|holding| holding.asset.kind().shelf == Shelf::Stock) {
                    reserved.push((claim.id, claim.count));
                }
            }
        }
        reserved
    }

    /// The open projects that need a holding.
    pub fn claimants(&self, id: Id) -> Vec<&Project> {
        let needs =
            |project: &&Project| self.claims(project).iter().any(|(claim, _)| claim.id == id);
        self.projects.iter().filter(needs).collect()
    }

    /// A warning for each of a project's people who is on other work too.
    pub fn double_bookings(&self, project: &Project) -> Vec<String> {
        let mut warnings = Vec::new();
        for person in self.claims(project).into_iter().filter_map(|(_, holding)| holding) {
            if person.asset.kind().shelf == Shelf::Roster
                && let Some(other) =
                    self.claimants(person.id).iter().find(|other| other.id != project.id)
            {
                warnings.push(format!("{} is also booked for {}.", person.name, other.title));
            }
        }
        warnings
    }

    /// Whether the stock can cover a project that is about to start or resume.
    pub(crate) fn check_claims(&self, project: &Project) -> Result<(), String> {
        let mut reserved = self.reserved(Some(project.id));
        for (claim, holding) in self.claims(project) {
            let Some(holding) = holding else {
                // Work under way goes on without someone who has left.
                if self.project(project.id).is_some() {
                    continue;
                }
                return Err(
                    "Something picked for this work is not in the campaign. Pick it again.".into(),
                );
            };
            let free = self.stock(&reserved).free(claim.id);
            if holding.asset.kind().shelf == Shelf::Stock && free < claim.count {
                let rival =
                    self.claimants(claim.id).into_iter().find(|other| other.id != project.id);
                let reason =
                    rival.map(|rival| format!(" The rest is reserved for {}.", rival.title));
                let (name, reason) = (&holding.name, reason.unwrap_or_default());
                return Err(format!(
                    "This takes {} of {name}, and {free} is free.{reason} Add more or pick another.",
                    claim.count
                ));
            }
            reserved.push((claim.id, claim.count));
        }
        Ok(())
    }
}
