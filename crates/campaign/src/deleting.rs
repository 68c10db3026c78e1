//! What depends on a record, and what becomes of that when it goes.

use enchantry_rules::Asset;
use enchantry_rules::base::{Holding, Id, Kept, Shelf};

use crate::model::{Campaign, LastSeen, Patch, Project, Record};
use crate::play::stock_patches;
use crate::refusal::Refusal;

impl Campaign {
    /// What else deleting a record would do, a sentence each, to be confirmed first.
    pub fn consequences(&self, id: Id) -> Result<Vec<String>, Refusal> {
        if let Some(project) = self.project(id) {
            return Ok(self.of_abandoning(project));
        }
        let Some(holding) = self.holding(id) else { return Ok(Vec::new()) };
        self.check_unreserved(&holding)?;
        let name = &holding.name;
        let of_project = |Project { title, .. }: &Project| match holding.asset.shelf() {
            Shelf::Roster => format!(
                "{name} is at work on {title}. That work stops, and can be resumed with a hired hand."
            ),
            Shelf::Stock => {
                format!("{title} needs {name}, and may not be able to resume without it.")
            }
        };
        let quotes = self.quotes.iter().filter(|saved| saved.proposal.picks().contains(&id));
        let others = self.holdings.iter().filter_map(|mut other| {
            other.asset.read(self.stocks(&[])).contains(&id).then_some(other.name)
        });
        let mut sentences: Vec<_> = self.needing(id).map(of_project).collect();
        sentences
            .extend(quotes.map(|it| format!("The quote {} will need another pick.", it.title)));
        sentences.extend(others.map(|other| format!("{other} will no longer be tied to {name}.")));
        sentences.extend(self.consequences_for_shops(id, name));
        Ok(sentences)
    }

    fn of_abandoning(&self, project: &Project) -> Vec<String> {
        if project.log.is_empty() || !self.standing(project).open {
            return Vec::new();
        }
        let changes = project.work(self.stocks(&[])).abandon(Id::default());
        let mut sentences =
            vec![format!("{} is not finished. What it has used is not given back.", project.title)];
        for thing in changes.kept.iter().filter(|it| self.holding(it.id).as_ref() != Some(it)) {
            sentences.push(format!(
                "The unfinished work comes off {}, with any hidden flaws that it left. Stop work keeps those.",
                thing.name
            ));
        }
        let lost = changes.removed.into_iter().filter_map(|id| self.holding(id));
        sentences.extend(lost.map(|thing| format!("{} goes with it.", thing.name)));
        sentences
    }

    /// The patches that remove a record, and leave the rest consistent.
    pub(crate) fn deletion(&self, id: Id, next_id: Id) -> Result<Vec<Patch>, Refusal> {
        let mut patches = self.keep_origins(id);
        patches.extend(self.project(id).and_then(|project| self.keep_outlays(project)));
        if let Some(project) = self.project(id).filter(|it| self.standing(it).open) {
            patches.extend(stock_patches(&project.work(self.stocks(&[])).abandon(next_id)));
        }
        if let Some(holding) = self.holding(id) {
            self.check_unreserved(&holding)?;
            for project in self.needing(id).filter(|_| holding.asset.shelf() == Shelf::Roster) {
                let (mut hired, keeps_copy) = (project.proposal.clone(), project.keeps_copy);
                hired.drop_picks(|pick| pick == id);
                patches.push(Patch::Plan { project: project.id, plan: hired.plan, keeps_copy });
                patches.push(project.rewind(true));
            }
            patches.extend(self.projects.iter().filter_map(|project| self.last_sight(project, id)));
        }
        patches.extend(self.activities_without(id));
        patches.extend(self.shops_without(id));
        patches.push(Patch::Remove(id));
        Ok(patches)
    }

    /// Keeps what players know of a finished project, as something that it made goes.
    fn last_sight(&self, project: &Project, thing: Id) -> Option<Patch> {
        let work = project.work(self.stocks(&[]));
        (!work.standing().open && work.made().contains(&thing)).then(|| {
            let seen = LastSeen { status: self.status(project), report: self.report(project) };
            Record::Project(Project { last_seen: Some(seen), ..project.clone() }).into()
        })
    }

    /// The unfinished projects that need a holding, stopped ones too.
    fn needing(&self, id: Id) -> impl Iterator<Item = &Project> {
        self.projects.iter().filter(move |it| self.needs(it).iter().any(|claim| claim.id == id))
    }

    fn check_unreserved(&self, holding: &Holding<Asset>) -> Result<(), Refusal> {
        match self.claimants(holding.id).first().filter(|_| holding.asset.shelf() == Shelf::Stock) {
            Some(project) => Err(Refusal::Reserved {
                thing: holding.name.clone(),
                project: project.title.clone(),
            }),
            None => Ok(()),
        }
    }
}
