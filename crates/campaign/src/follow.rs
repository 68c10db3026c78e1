//! Keeping every record true to what it picked.
//!
//! After each command, whatever refers to a holding reads it again, as part of the same change. So
//! no stored figure is ever a stale copy, unless it came so in a file: such a record keeps its copy
//! until someone has been shown the difference.

use enchantry_rules::Plan;
use enchantry_rules::base::{Claim, Id};
use enchantry_rules::kit::{Difference, Proposal};
use enchantry_rules::present::Stated;
use enchantry_rules::systems::Stocks;

use crate::model::{Campaign, Patch, Project, Record, SavedQuote};

/// How a plan's own figures differ from the campaign's.
#[derive(Clone, Debug, PartialEq)]
pub struct OldCopy {
    /// Empty if what it picked has gone, or differs only in what no field shows.
    pub differences: Vec<Difference>,
}

impl OldCopy {
    /// What differs, in a sentence or two.
    pub fn describe(&self) -> String {
        let mut text =
            String::from("This was planned with figures that the campaign no longer has.");
        for Difference { name, was, now } in self.differences.iter().take(12) {
            let [was, now] = [was, now].map(|value| value.as_deref().unwrap_or("blank"));
            text += &format!(" {name} was {was}, and is now {now}.");
        }
        text
    }
}

impl Campaign {
    /// Has holdings, and then quotes and projects, read their picks. Gives what takes that back.
    pub(crate) fn follow(&mut self) -> Vec<Patch> {
        let mut inverses = self.write_all(self.mage_patches());
        inverses.extend(self.write_all(self.deliveries()));
        inverses.extend(self.write_sound(self.holding_patches()));
        let mut patches = self.quote_patches();
        patches.extend(self.project_patches());
        inverses.extend(self.write_sound(patches));
        inverses
    }

    /// A record that reading would put out of bounds stays as it was, and is refused when it is used.
    fn write_sound(&mut self, mut patches: Vec<Patch>) -> Vec<Patch> {
        patches.retain(|patch| patch.check().is_ok());
        self.write_all(patches)
    }

    fn holding_patches(&self) -> Vec<Patch> {
        let followed = self.holdings.iter().filter_map(|mut holding| {
            let old = holding.asset.clone();
            holding.asset.read(self.stocks(&[]));
            holding.asset.drop_picks(|id| !self.holdings.contains(id));
            (holding.asset != old).then(|| Record::Holding(holding).into())
        });
        followed.collect()
    }

    fn quote_patches(&self) -> Vec<Patch> {
        let stocks = self.stocks(&[]);
        let followed = self.quotes.iter().filter(|saved| !saved.keeps_copy).filter_map(|saved| {
            let mut proposal = saved.proposal.clone();
            let whole = self.has_all(&proposal.read(stocks));
            if proposal == saved.proposal && whole == saved.headline.is_some() {
                return None;
            }
            let new =
                SavedQuote { headline: headline(&proposal, stocks), proposal, ..saved.clone() };
            (new != *saved).then(|| Record::Quote(new).into())
        });
        followed.collect()
    }

    fn project_patches(&self) -> Vec<Patch> {
        let claims: Vec<_> = self.claims().collect();
        let followed = self.projects.iter().filter(|it| !it.keeps_copy).filter_map(|project| {
            let plan = self.current_plan(project, &of_others(&claims, project));
            let patch = |plan| Patch::Plan { project: project.id, plan, keeps_copy: false };
            (plan != project.proposal.plan).then(|| patch(plan))
        });
        followed.collect()
    }

    pub(crate) fn current_plan(&self, project: &Project, reserved: &[Claim]) -> Plan {
        project.proposal.current_plan(&project.title, &project.log, self.stocks(reserved))
    }

    fn has_all(&self, ids: &[Id]) -> bool {
        ids.iter().all(|&id| self.holdings.contains(id))
    }

    /// Sets aside each plan from a file that says otherwise than the file's own stock.
    pub(crate) fn keep_old_copies(&mut self) {
        self.write_sound(self.holding_patches());
        let mut patches = Vec::new();
        for saved in &self.quotes {
            if saved.headline.is_some() && self.quote_copy(saved).is_some() {
                patches
                    .push(Record::Quote(SavedQuote { keeps_copy: true, ..saved.clone() }).into());
            }
        }
        let claims: Vec<_> = self.claims().collect();
        for project in &self.projects {
            if self.project_copy(project, &claims).is_some() {
                let plan = project.proposal.plan.clone();
                patches.push(Patch::Plan { project: project.id, plan, keeps_copy: true });
            }
        }
        self.write_all(patches);
    }

    /// What a quote or a project that keeps an old copy must be asked about, if anything.
    pub fn old_copy(&self, id: Id) -> Option<OldCopy> {
        let quote = self.quote(id).filter(|it| it.keeps_copy).and_then(|it| self.quote_copy(it));
        quote.or_else(|| {
            let project = self.project(id).filter(|it| it.keeps_copy)?;
            self.project_copy(project, &self.claims().collect::<Vec<_>>())
        })
    }

    fn quote_copy(&self, saved: &SavedQuote) -> Option<OldCopy> {
        let mut now = saved.proposal.clone();
        let whole = self.has_all(&now.read(self.stocks(&[])));
        (!whole || now != saved.proposal)
            .then(|| OldCopy { differences: saved.proposal.differences(&now) })
    }

    fn project_copy(&self, project: &Project, claims: &[(&Project, Claim)]) -> Option<OldCopy> {
        if project.proposal.picks().is_empty() {
            return None;
        }
        let plan = self.current_plan(project, &of_others(claims, project));
        let now = Proposal { plan, house: project.proposal.house.clone() };
        (now != project.proposal)
            .then(|| OldCopy { differences: project.proposal.differences(&now) })
    }
}

fn of_others(claims: &[(&Project, Claim)], project: &Project) -> Vec<Claim> {
    claims.iter().filter(|(owner, _)| owner.id != project.id).map(|(_, claim)| *claim).collect()
}

/// A proposal's first figure, as a list shows it.
pub(crate) fn headline(proposal: &Proposal, stocks: Stocks) -> Option<Stated> {
    proposal.quote_in(stocks).ok()?.figures.first().map(Stated::from)
}
