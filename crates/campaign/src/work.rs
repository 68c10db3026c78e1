//! Projects, and how they share a campaign's people and stock.

use enchantry_rules::base::{Claim, Id, Kept, Shelf, Standing};
use enchantry_rules::kit::Work;
use enchantry_rules::present::Report;
use enchantry_rules::present::form::Context;
use enchantry_rules::systems::Stocks;

use crate::model::{Campaign, Project};
use crate::refusal::Refusal;

impl Project {
    pub fn work<'a>(&'a self, stocks: Stocks<'a>) -> Box<dyn Work + 'a> {
        self.proposal.work(&self.title, &self.log, stocks).expect("checked when started or read")
    }
}

impl Campaign {
    /// The holdings, with these reserved.
    pub fn stocks<'a>(&'a self, reserved: &'a [Claim]) -> Stocks<'a> {
        Stocks { holdings: &self.holdings, reserved }
    }

    /// The same with the house rules, for a holding's card, form and moves.
    pub fn context<'a>(&'a self, reserved: &'a [Claim]) -> Context<'a> {
        Context { house: &self.house, stocks: self.stocks(reserved) }
    }

    /// Where a project stands, whether or not it has been stopped.
    pub fn standing(&self, project: &Project) -> Standing {
        project.work(self.stocks(&[])).standing()
    }

    /// The same in words, which players may see.
    pub fn status(&self, project: &Project) -> String {
        if let Some(seen) = &project.last_seen {
            return seen.status.clone();
        }
        let status = project.work(self.stocks(&[])).status();
        if project.stopped { format!("Stopped at: {status}") } else { status }
    }

    /// What players may see of a project.
    pub fn report(&self, project: &Project) -> Report {
        if let Some(seen) = &project.last_seen {
            return seen.report.clone();
        }
        let mut report = project.work(self.stocks(&[])).report();
        report.lines.extend(project.stopped.then(|| "The work has been stopped.".into()));
        report
    }

    /// What an unfinished project still needs, or would if it were resumed.
    pub fn needs(&self, project: &Project) -> Vec<Claim> {
        project.work(self.stocks(&[])).claims()
    }

    /// What each running project has claimed. Where any of several piles will do, earlier projects
    /// have the first choice.
    pub(crate) fn claims(&self) -> impl Iterator<Item = (&Project, Claim)> {
        let (mut owners, mut claims) = (Vec::new(), Vec::new());
        for project in self.projects.iter().filter(|project| !project.stopped) {
            let own = project.work(self.stocks(&claims)).claims();
            claims.extend(own);
            owners.resize(claims.len(), project);
        }
        owners.into_iter().zip(claims)
    }

    /// The people and stock promised to running projects, but for one.
    pub fn reserved(&self, except: Option<Id>) -> Vec<Claim> {
        let others = self.claims().filter(|(project, _)| Some(project.id) != except);
        others.map(|(_, claim)| claim).collect()
    }

    /// The running projects that need a holding.
    pub fn claimants(&self, id: Id) -> Vec<&Project> {
        self.claims().filter(|(_, claim)| claim.id == id).map(|(project, _)| project).collect()
    }

    /// Whether the campaign has all that a project needs to start or resume.
    pub(crate) fn check_ready(&self, project: &Project) -> Result<(), Refusal> {
        let reserved = self.reserved(Some(project.id));
        let work = project.work(self.stocks(&reserved));
        let claims = work.claims();
        for claim in &claims {
            self.check_free(project, *claim, &reserved)?;
        }
        work.ready()?;
        let there = claims.iter().all(|claim| self.holding(claim.id).is_some());
        if there { Ok(()) } else { Err(Refusal::Missing) }
    }

    fn check_free(
        &self,
        project: &Project,
        claim: Claim,
        reserved: &[Claim],
    ) -> Result<(), Refusal> {
        let Some(thing) = self.holding(claim.id).filter(|it| it.asset.shelf() == Shelf::Stock)
        else {
            return Ok(());
        };
        let promised = reserved.iter().filter(|other| other.id == claim.id);
        let free =
            promised.fold(thing.count, |free, other| free.saturating_sub(other.count)).max(0);
        if free >= claim.count {
            return Ok(());
        }
        let rival = self.claimants(claim.id).into_iter().find(|other| other.id != project.id);
        Err(match rival.filter(|_| thing.count >= claim.count) {
            Some(rival) => Refusal::Reserved { thing: thing.name, project: rival.title.clone() },
            None => Refusal::Short { thing: thing.name, needed: claim.count, free },
        })
    }
}
