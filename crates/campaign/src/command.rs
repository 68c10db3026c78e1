//! Every way that a campaign changes. A refused command changes nothing.

use enchantry_rules::kit::form;
use enchantry_rules::kit::{Edit, Holding, Id, Inputs, Proposal, Shelf, Stop};
use enchantry_rules::{Asset, System};

use crate::history::{Patch, Record};
use crate::model::check_count;
use crate::{Campaign, Play, Project, SavedQuote};

/// A source of random bits, for dice and for new ids.
pub type Entropy<'a> = &'a mut dyn FnMut() -> u32;

/// Edits name fields, not whole records, so that two tabs can each change their own.
#[derive(Clone, Debug)]
pub enum Command {
    Rename(String),
    EditHouse(System, Vec<Edit>),
    /// `over` is the id and revision of the quote being edited. If that has moved on, both stay.
    SaveQuote {
        over: Option<(Id, u32)>,
        title: String,
        headline: [String; 2],
        proposal: Proposal,
    },
    Start {
        title: String,
        proposal: Proposal,
    },
    SetStopped(Id, bool),
    Keep {
        name: String,
        asset: Asset,
        edits: Vec<Edit>,
    },
    EditHolding(Id, Vec<Edit>),
    Play(Play),
    Delete(Id),
    Undo {
        revision: u32,
    },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// A repeat of a tap that has been dealt with, or a tap on an old screen.
    #[error("The campaign has just changed. Look again, then repeat that if you still want it.")]
    Stale,
    #[error("{0}")]
    Broken(String),
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self::Broken(message)
    }
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        Self::Broken(match stop {
            Stop::Ask(ask) => format!("Roll {}", ask.why),
            Stop::BadRoll(message) | Stop::Refused(message) => message,
            Stop::Problems(problems) => {
                let told = problems
                    .iter()
                    .map(|problem| format!("{}: {}", problem.fields.join(", "), problem.message));
                told.collect::<Vec<_>>().join(" ")
            }
        })
    }
}

impl Campaign {
    /// Carries out a command, and gives the id of the record that it is about.
    pub fn apply(&mut self, command: Command, entropy: Entropy) -> Result<Option<Id>, Refusal> {
        let fresh = self.unused_id(entropy);
        let (id, label, patch) = match command {
            Command::Undo { revision } => {
                self.expect(revision)?;
                self.undo();
                return Ok(None);
            }
            Command::Play(play) => {
                return self.play(&play, fresh, entropy).map(|()| Some(play.target));
            }
            Command::Rename(name) => (None, "Renamed the campaign".into(), Patch::Name(name)),
            Command::EditHouse(system, edits) => {
                let mut house = Box::new(self.house.clone());
                self.replay(house.of(system), &edits)?;
                (None, "Changed the house rules".into(), Patch::House(house))
            }
            Command::SaveQuote { over, title, headline, proposal } => {
                let over = over.filter(|&(id, revision)| {
                    self.quote(id).is_some_and(|old| old.revision == revision)
                });
                let twin =
                    self.quotes.iter().find(|old| old.title == title && old.proposal == proposal);
                if let Some(twin) = twin.filter(|twin| over.is_none_or(|over| over.0 == twin.id)) {
                    return Ok(Some(twin.id));
                }
                check_count(self.quotes.len() + usize::from(over.is_none()))?;
                let (id, revision) =
                    over.map_or((fresh, 0), |(id, revision)| (id, revision.wrapping_add(1)));
                let label = format!("Saved {title}");
                (
                    Some(id),
                    label,
                    Record::Quote(Box::new(SavedQuote { id, revision, title, headline, proposal }))
                        .into(),
                )
            }
            Command::Start { title, proposal } => {
                let mut project = Box::new(Project {
                    id: fresh,
                    title,
                    proposal,
                    log: Vec::new(),
                    stopped: false,
                });
                check_count(self.projects.len() + 1)?;
                project.check()?;
                project.check_rules()?;
                self.check_ready(&project)?;
                (Some(fresh), format!("Started {}", project.title), Record::Project(project).into())
            }
            Command::SetStopped(id, stopped) => {
                let project = self.project(id).ok_or(Refusal::Stale)?;
                self.check_claims(&Project { stopped, ..project.clone() })?;
                let label =
                    format!("{} {}", if stopped { "Stopped" } else { "Resumed" }, project.title);
                (Some(id), label, project.rewind(stopped))
            }
            Command::Keep { name, asset, edits } => {
                check_count(self.holdings.len() + 1)?;
                let mut holding = Holding { id: fresh, name, count: 1, asset };
                self.replay(&mut holding, &edits)?;
                (Some(fresh), format!("Added {}", holding.name), Record::Holding(holding).into())
            }
            Command::EditHolding(id, edits) => {
                let mut holding = self.holding(id).ok_or(Refusal::Stale)?.clone();
                self.replay(&mut holding, &edits)?;
                (Some(id), format!("Edited {}", holding.name), Record::Holding(holding).into())
            }
            Command::Delete(id) => {
                self.check_unreserved(id)?;
                (
                    None,
                    format!("Deleted {}", self.title_of(id).ok_or(Refusal::Stale)?),
                    Patch::Remove(id),
                )
            }
        };
        self.commit_checked(label, vec![patch])?;
        Ok(id)
    }

    /// Nothing is written that could not be read back.
    pub(crate) fn commit_checked(
        &mut self,
        label: String,
        mut patches: Vec<Patch>,
    ) -> Result<(), String> {
        patches.iter_mut().try_for_each(Patch::check)?;
        self.commit(label, patches);
        Ok(())
    }

    pub(crate) fn expect(&self, revision: u32) -> Result<(), Refusal> {
        if revision == self.revision() { Ok(()) } else { Err(Refusal::Stale) }
    }

    /// Random, so that a plan filled from one campaign matches nothing in another. The ids after
    /// it are free too, for moves that make several things.
    fn unused_id(&self, entropy: Entropy) -> Id {
        const RUN: u32 = 1000;
        let mut first = entropy();
        while self.ids().any(|id| id.0.wrapping_sub(first) < RUN) {
            first = first.wrapping_add(RUN);
        }
        Id(first)
    }

    pub(crate) fn title_of(&self, id: Id) -> Option<&String> {
        let quote = self.quote(id).map(|quote| &quote.title);
        quote
            .or(self.project(id).map(|project| &project.title))
            .or(self.holding(id).map(|holding| &holding.name))
    }

    fn replay(&self, subject: &mut dyn Inputs, edits: &[Edit]) -> Result<(), Stop> {
        let problems = form::replay(subject, self.stock(&[]), edits).problems;
        if problems.is_empty() { Ok(()) } else { Err(Stop::Problems(problems)) }
    }

    fn check_ready(&self, project: &Project) -> Result<(), Refusal> {
        self.check_claims(project)?;
        let reserved = self.reserved(None);
        let (work, run) = project.work(self.stock(&reserved));
        Ok(work.ready(&run).map_err(Stop::Problems)?)
    }

    fn check_unreserved(&self, id: Id) -> Result<(), String> {
        let thing = self.holding(id).filter(|holding| holding.asset.kind().shelf == Shelf::Stock);
        match thing.and_then(|thing| Some((thing, *self.claimants(id).first()?))) {
            Some((thing, project)) => Err(format!(
                "{} is reserved for {}. Finish or stop that first.",
                thing.name, project.title
            )),
            None => Ok(()),
        }
    }
}
