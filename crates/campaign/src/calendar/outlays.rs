//! What deleted projects spent. Deleting one gives nothing back, so the ledger goes on counting it.

use std::collections::BTreeMap;

use enchantry_rules::base::{Id, Pick};
use enchantry_rules::systems::Game;

use super::entries::EntrySummary;
use super::ledger::{Line, Total};
use crate::model::{Campaign, Patch, Project};
use crate::timekeeping::{Outlay, Part};
use crate::write::Write;

impl Campaign {
    /// Keeps the lines of a project that is about to be deleted, if it has any.
    pub(crate) fn keep_outlays(&self, project: &Project) -> Option<Patch> {
        let mut sums = BTreeMap::<_, BTreeMap<_, i64>>::new();
        for line in self.project_lines(project, &self.roster_names(project.game())) {
            let payments = sums.entry((line.person_id, line.person, line.what, line.currency));
            let paid = payments.or_default().entry(line.date).or_default();
            *paid = paid.saturating_add(line.amount);
        }
        let mut outlays = (!sums.is_empty()).then(|| self.calendar.outlays.clone())?;
        outlays.extend(sums.into_iter().map(|((id, name, what, currency), payments)| Outlay {
            project: Pick { id: project.id, name: project.title.clone() },
            game: project.game(),
            person: id.map(|id| Pick { id, name }),
            what,
            currency,
            payments: payments.into_iter().collect(),
        }));
        Some(Patch::Calendar(Part::Outlays(outlays)))
    }

    /// The deleted projects that are still in the ledger, the latest first.
    pub fn deleted_projects(&self, game: Game) -> Vec<EntrySummary> {
        let summary = |outlays: &[Outlay]| {
            let lines: Vec<_> =
                outlays.iter().flat_map(|it| Line::of_outlay(it, &BTreeMap::new())).collect();
            let spent: Vec<_> =
                Total::of(&lines).iter().map(|it| it.currency.brief(it.spent)).collect();
            let Pick { id, name } = outlays[0].project.clone();
            EntrySummary { id, name, terms: format!("{} spent", spent.join(" and ")) }
        };
        let projects = self.calendar.outlays.chunk_by(|one, next| one.project == next.project);
        projects.rev().filter(|outlays| outlays[0].game == game).map(summary).collect()
    }

    /// Takes a deleted project out of the ledger, if that is what an id names.
    pub(super) fn strike_out(&self, id: Id) -> Option<Write> {
        let (struck, kept): (Vec<_>, _) =
            self.calendar.outlays.iter().cloned().partition(|outlay| outlay.project.id == id);
        let label = format!("Took {} out of the ledger", struck.first()?.project.name);
        Some(Write::new(None, label, Patch::Calendar(Part::Outlays(kept))))
    }
}
