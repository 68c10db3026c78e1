//! Every way that a campaign changes. A refused command changes nothing.

use std::collections::{BTreeMap, BTreeSet};

use enchantry_rules::base::{Entropy, Holding, Id, MOST_STEPS};
use enchantry_rules::gurps::catalogue::Listed;
use enchantry_rules::gurps::{self, Listing};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{Edit, Form, Stated};
use enchantry_rules::systems::{Game, Log};
use enchantry_rules::{Asset, System};

use crate::calendar::CalendarCommand;
use crate::model::{Campaign, Change, Patch, Project, Record, SavedQuote, check_bounds};
use crate::play::{Play, stock_patches};
use crate::refusal::Refusal;
use crate::sheet_import::SheetImport;
use crate::shops::ShopCommand;
use crate::write::{ID_RUN, Write};

/// Edits name fields, not whole records, so that two tabs can each change their own.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Rename(String),
    SetGame(Option<Game>),
    EditHouse(System, Vec<Edit>),
    /// `over` is the id and revision of the quote being edited. If that has moved on, both stay.
    SaveQuote {
        over: Option<(Id, u32)>,
        title: String,
        headline: Stated,
        proposal: Proposal,
    },
    Start {
        title: String,
        proposal: Proposal,
    },
    SetStopped(Id, bool),
    /// Has a project that kept an old copy of its picks read them as they are now.
    UseCurrentFigures(Id),
    Keep {
        name: String,
        asset: Asset,
        edits: Vec<Edit>,
    },
    EditHolding(Id, Vec<Edit>),
    ImportSheet(SheetImport),
    /// Adds to the campaign's own enchantments, in place of any of the same name.
    KeepListings(Vec<Listed>),
    Play(Play),
    Calendar(CalendarCommand),
    OpenShop(Vec<Edit>),
    Shop(Id, ShopCommand),
    /// Show [`Campaign::consequences`] first.
    Delete(Id),
    Undo {
        revision: u32,
    },
}

impl Campaign {
    /// Carries out a command, and gives the id of the record that it is about.
    pub fn apply(&mut self, command: Command, entropy: Entropy) -> Result<Option<Id>, Refusal> {
        let fresh = || self.unused_id(entropy);
        let write = match command {
            Command::Calendar(command) => {
                return self.apply_to_calendar(command, entropy).map(|()| None);
            }
            Command::Undo { revision } => {
                self.expect(revision)?;
                self.undo();
                // History from format 1 does not hold what followed from each change.
                self.follow();
                return Ok(None);
            }
            Command::Rename(name) => {
                Write::new(None, "Renamed the campaign".into(), Patch::Name(name))
            }
            Command::SetGame(game) => {
                Write::new(None, "Changed the game".into(), Patch::Game(game))
            }
            Command::EditHouse(system, edits) => self.edit_house(system, &edits)?,
            Command::SaveQuote { over, title, headline, proposal } => {
                let over = over
                    .and_then(|(id, revision)| self.quote(id).filter(|it| it.revision == revision));
                let twin =
                    self.quotes.iter().find(|it| it.title == title && it.proposal == proposal);
                if let Some(twin) = twin.filter(|twin| over.is_none_or(|over| over.id == twin.id)) {
                    return Ok(Some(twin.id));
                }
                let (id, revision) =
                    over.map_or_else(|| (fresh(), 0), |it| (it.id, it.revision.wrapping_add(1)));
                let (label, headline) = (format!("Saved {title}"), Some(headline));
                let saved =
                    SavedQuote { id, revision, title, headline, proposal, keeps_copy: false };
                Write::new(id, label, Record::Quote(saved))
            }
            Command::Start { title, proposal } => self.start(fresh(), title, proposal)?,
            Command::SetStopped(id, stopped) => self.set_stopped(id, stopped)?,
            Command::UseCurrentFigures(id) => {
                let project = self.project(id).ok_or(Refusal::Stale)?;
                let patch = Patch::Plan {
                    project: id,
                    plan: project.proposal.plan.clone(),
                    keeps_copy: false,
                };
                Write::new(id, format!("Brought {} up to date", project.title), patch)
            }
            Command::Keep { name, asset, edits } => {
                self.edit_holding("Added", Holding { id: fresh(), name, count: 1, asset }, &edits)?
            }
            Command::EditHolding(id, edits) => {
                self.edit_holding("Edited", self.holding(id).ok_or(Refusal::Stale)?, &edits)?
            }
            Command::Play(play) => match self.awaits(&play) {
                Some(game) => return self.answer(game, &play, entropy).map(|()| Some(play.target)),
                None => self.play(&play, fresh(), entropy)?,
            },
            Command::ImportSheet(import) => {
                let label = format!("Imported {}", import.character.name);
                Write {
                    id: None,
                    label,
                    patches: self.sheet_patches(&import, fresh())?,
                    steps: None,
                }
            }
            Command::KeepListings(listed) => self.keep_listings(listed, fresh()),
            Command::OpenShop(edits) => self.open_shop(fresh(), &edits)?,
            Command::Shop(id, command) => self.change_shop(id, command, fresh(), entropy)?,
            Command::Delete(id) => {
                let label = format!("Deleted {}", self.title_of(id).ok_or(Refusal::Stale)?);
                Write { id: None, label, patches: self.deletion(id, fresh())?, steps: None }
            }
        };
        self.commit(write)
    }

    pub(crate) fn commit(&mut self, write: Write) -> Result<Option<Id>, Refusal> {
        let (id, label) = (write.id, write.label.clone());
        let mut inverses = self.carry_out(write)?;
        inverses.extend(self.follow());
        self.remember(Change::new(label, inverses));
        Ok(id)
    }

    /// Gives what takes it back. Nothing is written that could not be read back.
    pub(crate) fn carry_out(&mut self, write: Write) -> Result<Vec<Patch>, Refusal> {
        write.patches.iter().try_for_each(Patch::check)?;
        let mut inverses = self.write_all(write.patches);
        let logged = self.check_room().and_then(|()| match write.id.zip(write.steps) {
            Some((id, steps)) => self.log_steps(id, steps),
            None => Ok(Vec::new()),
        });
        match logged {
            Ok(more) => inverses.extend(more),
            Err(refusal) => {
                self.take_back(inverses);
                return Err(refusal);
            }
        }
        Ok(inverses)
    }

    fn edit_house(&self, system: System, edits: &[Edit]) -> Result<Write, Refusal> {
        let mut house = self.house.clone();
        let described =
            Form::replay(self.context(&[]), edits, |form| system.house_form(&mut house, form));
        described.complaints.into_result()?;
        Ok(Write::new(None, "Changed the house rules".into(), Patch::House(house)))
    }

    fn edit_holding(
        &self,
        verb: &str,
        mut holding: Holding<Asset>,
        edits: &[Edit],
    ) -> Result<Write, Refusal> {
        holding.edit(self.context(&[]), edits).complaints.into_result()?;
        Ok(Write::new(holding.id, format!("{verb} {}", holding.name), Record::Holding(holding)))
    }

    fn keep_listings(&self, listed: Vec<Listed>, fresh: Id) -> Write {
        let label = match &listed[..] {
            [only] => format!("Kept {}", only.name),
            all => format!("Kept {} enchantments", all.len()),
        };
        let own = self.stocks(&[]).of::<gurps::Asset>().all::<Listing>();
        let mut ids: BTreeMap<_, _> = own.map(|(it, _)| (it.name.to_lowercase(), it.id)).collect();
        let taken: BTreeSet<_> = self.ids().collect();
        let mut unused =
            (0..).map(|step| Id(fresh.0.wrapping_add(step))).filter(|id| !taken.contains(id));
        let mut write = Write { id: None, label, patches: Vec::new(), steps: None };
        for Listed { name, listing } in listed {
            let id =
                *ids.entry(name.to_lowercase()).or_insert_with(|| unused.next().unwrap_or(fresh));
            let asset = gurps::Asset::from(listing).into();
            write.patches.push(Record::Holding(Holding { id, name, count: 1, asset }).into());
            write.id = Some(id);
        }
        write
    }

    fn start(&self, id: Id, title: String, mut proposal: Proposal) -> Result<Write, Refusal> {
        let reserved = self.reserved(None);
        proposal.read(self.stocks(&reserved));
        let log = Log::new(proposal.plan.system());
        let (stopped, keeps_copy, booking, dates, last_seen) = Default::default();
        let project =
            Project { id, title, proposal, log, stopped, keeps_copy, booking, dates, last_seen };
        project.check()?;
        // A thing that another project holds is better named by that project than by a rule.
        self.check_ready(&project)?;
        project.proposal.begin(self.stocks(&reserved))?;
        Ok(Write::new(id, format!("Started {}", project.title), Record::Project(project)))
    }

    fn set_stopped(&self, id: Id, stopped: bool) -> Result<Write, Refusal> {
        let changes = |it: &&Project| it.stopped != stopped && (!stopped || self.standing(it).open);
        let project = self.project(id).filter(changes).ok_or(Refusal::Stale)?;
        if !stopped {
            self.check_ready(project)?;
        }
        let label = format!("{} {}", if stopped { "Stopped" } else { "Resumed" }, project.title);
        Ok(Write::new(id, label, project.rewind(stopped)))
    }

    pub(crate) fn play(
        &self,
        play: &Play,
        next_id: Id,
        entropy: Entropy,
    ) -> Result<Write, Refusal> {
        self.expect(play.revision)?;
        let title = self.title_of(play.target).ok_or(Refusal::Stale)?;
        let reserved = self.reserved(Some(play.target));
        let changes = self.changes(play, &reserved, next_id, play.app_rolls.then_some(entropy))?;
        let mut patches = stock_patches(&changes);
        if let Some((project, steps)) = self.project(play.target).zip(changes.steps.as_ref()) {
            check_bounds(&title, steps)?;
            if project.log.len() + steps.len() > MOST_STEPS {
                return Err(Refusal::LogFull);
            }
            patches.push(project.rewind(false));
            if project.keeps_copy {
                let plan = project.proposal.plan.clone();
                patches.push(Patch::Plan { project: project.id, plan, keeps_copy: false });
            }
        }
        let label = match changes.steps {
            Some(_) => format!("A step of {title}"),
            None => format!("Changed {title}"),
        };
        Ok(Write { id: Some(play.target), label, patches, steps: changes.steps })
    }

    pub(crate) fn expect(&self, revision: u32) -> Result<(), Refusal> {
        if revision == self.revision() { Ok(()) } else { Err(Refusal::Stale) }
    }

    /// Random, so that a plan's picks match nothing in another campaign. The ids after it are free
    /// too, for moves that make several things.
    fn unused_id(&self, entropy: Entropy) -> Id {
        let mut first = entropy();
        while self.ids().any(|id| id.0.wrapping_sub(first) < ID_RUN) {
            first = first.wrapping_add(ID_RUN);
        }
        Id(first)
    }
}
