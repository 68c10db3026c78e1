//! Runs one game's projects in order of time.
//!
//! Time goes into each project whose people are free, and a step is played once it has had its
//! length. So where the date stops on the way makes no difference to what is rolled. Each step
//! opens only its own project, and reads its log again.

use std::collections::{BTreeMap, BTreeSet};

use enchantry_rules::base::{Bounded, Claim, Dice, Entropy, Id, MOST_STEPS};
use enchantry_rules::downtime::Next;
use enchantry_rules::systems::{Game, Log};

use super::booking::put;
use super::diary::Diary;
use crate::model::{Campaign, MOST_ENTRIES, Patch, Project, Record};
use crate::play::stock_patches;
use crate::timekeeping::Span;
use crate::write::ID_RUN;

pub(super) struct Runner<'a> {
    campaign: &'a mut Campaign,
    game: Game,
    /// `None` if the table rolls.
    entropy: Option<Entropy<'a>>,
    diary: Diary,
    /// In the order of the queue.
    jobs: Vec<Job>,
    /// How much of each holding they have claimed in all.
    claimed: BTreeMap<Id, i64>,
    /// Every id in the campaign.
    ids: BTreeSet<Id>,
    /// What takes it all back.
    inverses: Vec<Patch>,
    /// The projects and holdings whose earlier state is among those.
    saved: BTreeSet<Id>,
}

/// An open project.
struct Job {
    /// Its position in the campaign.
    at: usize,
    /// `None` once it is over.
    next: Option<Next>,
    claims: Vec<Claim>,
    /// Whether it has been read and found ready since its turn came.
    checked: bool,
}

/// The project that needs the table.
pub(super) struct Waiting(pub Id);

impl<'a> Runner<'a> {
    pub fn new(campaign: &'a mut Campaign, game: Game, entropy: Option<Entropy<'a>>) -> Self {
        let mut jobs: Vec<_> =
            campaign.queue(game).into_iter().map(|at| Job::new(campaign, at)).collect();
        jobs.retain(|job| job.next.is_some());
        let (diary, ids) = (campaign.diary(game), campaign.ids().collect());
        let (mut claimed, inverses, saved): (BTreeMap<_, _>, _, _) = Default::default();
        for claim in jobs.iter().flat_map(|job| &job.claims) {
            *claimed.entry(claim.id).or_default() += i64::from(claim.count);
        }
        Self { campaign, game, entropy, diary, jobs, claimed, ids, inverses, saved }
    }

    /// Gives what takes the run back.
    pub fn finish(self) -> Vec<Patch> {
        self.inverses
    }

    /// Runs up to a date. With `to_finish`, the first project to end brings that date forward.
    pub fn run(&mut self, until: &mut i64, to_finish: bool) -> Result<(), Waiting> {
        loop {
            // Everything that is due is played before the table is asked about the first of them.
            let waiting: Vec<_> =
                (0..self.jobs.len()).filter_map(|job| self.play_due(job).err()).collect();
            let open = self.jobs.len();
            self.jobs.retain(|job| job.next.is_some());
            if to_finish && (self.jobs.len() < open || open == 0) {
                *until = self.diary.today;
            }
            waiting.into_iter().next().map_or(Ok(()), Err)?;
            if self.diary.today >= *until {
                return Ok(());
            }
            self.pass_time(*until)?;
        }
    }

    /// Moves on to the next date on which anything begins or ends.
    fn pass_time(&mut self, until: i64) -> Result<(), Waiting> {
        let (today, mut then, mut working) = (self.diary.today, until, Vec::new());
        for job in self.first_in_line() {
            self.check(job)?;
            let Job { at, next: Some(next), .. } = &self.jobs[job] else { continue };
            let (booking, mut clock) = (&self.campaign.projects[*at].booking, next.clock);
            let (from, left) = (booking.worked_until(), next.length - booking.banked);
            let fitted = self.diary.fit(&next.people, from, left, clock.as_mut());
            let change = match fitted.work.first() {
                Some(span) if span.from == today => {
                    working.push(job);
                    span.to
                }
                Some(span) => span.from,
                None => fitted.end,
            };
            then = then.min(change);
        }
        let span = Span { from: today, to: then };
        for job in working.into_iter().filter(|_| then > today) {
            self.save(job);
            let Job { at, next: Some(next), .. } = &self.jobs[job] else { continue };
            let booking = &mut self.campaign.projects[*at].booking;
            booking.banked += span.length();
            booking.add(span, &next.people);
        }
        self.diary.today = then;
        let inverses = self.campaign.move_date(self.game, then);
        self.keep(inverses);
        Ok(())
    }

    /// The jobs whose people have nothing before them in the queue.
    fn first_in_line(&self) -> Vec<usize> {
        let (mut taken, mut first) = (BTreeSet::new(), Vec::new());
        for (index, job) in self.jobs.iter().enumerate() {
            if job.next.iter().flat_map(|next| &next.people).all(|it| !taken.contains(it)) {
                first.push(index);
            }
            taken.extend(job.claims.iter().map(|claim| claim.id));
        }
        first
    }

    /// No time goes into work that could not go on.
    fn check(&mut self, job: usize) -> Result<(), Waiting> {
        if self.jobs[job].checked {
            return Ok(());
        }
        let (at, reserved) = (self.jobs[job].at, self.reserved(job));
        self.read(job, &reserved)?;
        self.reopen(job);
        self.jobs[job].checked = true;
        let project = &self.campaign.projects[at];
        project.work(self.campaign.stocks(&reserved)).ready().map_err(|_| Waiting(project.id))
    }

    fn play_due(&mut self, job: usize) -> Result<(), Waiting> {
        while let Job { at, next: Some(next), .. } = &self.jobs[job] {
            let booking = &self.campaign.projects[*at].booking;
            if booking.banked < next.length || booking.worked_until() > self.diary.today {
                break;
            }
            self.play(job, next.clone())?;
        }
        Ok(())
    }

    fn play(&mut self, job: usize, next: Next) -> Result<(), Waiting> {
        let (at, reserved) = (self.jobs[job].at, self.reserved(job));
        let id = self.campaign.projects[at].id;
        let chosen = next.chosen.ok_or(Waiting(id))?;
        let mage = self.campaign.holdings.rhand.iter().find(|it| next.people.contains(&it.id));
        let began = self.diary.today - next.length;
        let mage = mage.and_then(|mage| mage.brought_up_to(began, &self.campaign.house));
        self.write(Vec::from_iter(mage.map(put)));
        self.read(job, &reserved)?;

        let (campaign, project) = (&*self.campaign, &self.campaign.projects[at]);
        let logged = project.log.len();
        let next_id = next_id(project, &self.ids);
        let (work, dice) = (project.work(campaign.stocks(&reserved)), Dice::new(&[], self.entropy));
        let changes = work.play(chosen, dice, next_id).map_err(|_| Waiting(id))?;
        let added = changes.kept.iter().filter(|holding| !self.ids.contains(&holding.id)).count();
        let patches = stock_patches(&changes);
        let has_room = campaign.holdings.len() + added <= MOST_ENTRIES;
        let fits = |steps: &Log| {
            has_room && logged + steps.len() <= MOST_STEPS && steps.out_of_bounds().is_empty()
        };
        let steps = changes.steps.filter(fits).ok_or(Waiting(id))?;
        patches.iter().try_for_each(Patch::check).map_err(|_| Waiting(id))?;

        self.save(job);
        self.ids.extend(changes.kept.iter().map(|holding| holding.id));
        changes.removed.iter().for_each(|id| _ = self.ids.remove(id));
        self.write(patches);
        let project = &mut self.campaign.projects[at];
        project.log.append(steps);
        project.stamp(logged, self.diary.today);
        project.booking.banked -= next.length;
        self.reopen(job);
        Ok(())
    }

    /// Has one project read its picks, as each does after a command.
    fn read(&mut self, job: usize, reserved: &[Claim]) -> Result<(), Waiting> {
        let at = self.jobs[job].at;
        let project = &self.campaign.projects[at];
        if project.keeps_copy && self.campaign.old_copy(project.id).is_some() {
            return Err(Waiting(project.id));
        }
        let plan = self.campaign.current_plan(project, reserved);
        if plan != project.proposal.plan || project.keeps_copy {
            let patch = Patch::Plan { project: project.id, plan, keeps_copy: false };
            if patch.check().is_ok() {
                self.save(job);
                self.campaign.write_all(vec![patch]);
            }
        }
        Ok(())
    }

    /// The stock that other projects will use up, of the kinds that this one needs.
    fn reserved(&self, job: usize) -> Vec<Claim> {
        let others = |own: &Claim| {
            let count = self.claimed.get(&own.id).map_or(0, |all| all - i64::from(own.count));
            Claim { id: own.id, count: count.try_into().unwrap_or(i32::MAX) }
        };
        self.jobs[job].claims.iter().map(others).filter(|claim| claim.count > 0).collect()
    }

    /// Takes in what a project needs next.
    fn reopen(&mut self, job: usize) {
        let job = &mut self.jobs[job];
        let new = Job { checked: job.checked, ..Job::new(self.campaign, job.at) };
        for (claims, sign) in [(&job.claims, -1), (&new.claims, 1)] {
            for claim in claims {
                *self.claimed.entry(claim.id).or_default() += sign * i64::from(claim.count);
            }
        }
        *job = new;
    }

    /// Keeps what puts a project back, before it first changes.
    fn save(&mut self, job: usize) {
        let project = &self.campaign.projects[self.jobs[job].at];
        if self.saved.insert(project.id) {
            let (plan, keeps_copy) = (project.proposal.plan.clone(), project.keeps_copy);
            self.inverses.extend([
                project.rewind(false),
                Patch::Plan { project: project.id, plan, keeps_copy },
                Patch::Booking { project: project.id, booking: project.booking.clone() },
            ]);
        }
    }

    fn write(&mut self, patches: Vec<Patch>) {
        let inverses = self.campaign.write_all(patches);
        self.keep(inverses);
    }

    /// Undo needs only the first state of each record. The caller has kept that of the clocks.
    fn keep(&mut self, mut inverses: Vec<Patch>) {
        inverses.retain(|inverse| match inverse {
            Patch::Put { record: Record::Holding(old), .. } => {
                self.saved.insert(old.id) || !self.campaign.holdings.contains(old.id)
            }
            Patch::Remove(id) => self.saved.insert(*id),
            Patch::Calendar(_) => false,
            _ => true,
        });
        self.inverses.extend(inverses);
    }
}

/// The first of a run of free ids for what a project makes. An advance's random bits are for the
/// dice alone, or else where it stopped would change them.
pub(super) fn next_id(project: &Project, ids: &BTreeSet<Id>) -> Id {
    let mut first = project.id.0.wrapping_add(1 + project.log.len() as u32);
    while first.checked_add(ID_RUN).is_none_or(|end| ids.range(Id(first)..Id(end)).next().is_some())
    {
        first = first.wrapping_add(ID_RUN);
    }
    Id(first)
}

impl Job {
    fn new(campaign: &Campaign, at: usize) -> Self {
        let work = campaign.projects[at].work(campaign.stocks(&[]));
        Self { at, next: work.timed().next_step(), claims: work.claims(), checked: false }
    }
}
