//! The item as the campaign's own enchanters would make it, with the foci that they own.

use std::cmp::Reverse;

use super::answer::{Costed, Ourselves, OwnAnswer};
use super::plan::{ItemPlan, OwnPlan};
use super::wanted::Wanted;
use crate::base::{Holding, Id, Money, Pick, Picks, Stock};
use crate::gurps::focus::{Chosen, Enchanting, Suitability};
use crate::gurps::rapid::crew::{Crew, Mage};
use crate::gurps::rapid::fields::ASSISTANTS;
use crate::gurps::rapid::method::Method;
use crate::gurps::rapid::optimiser::{MOST_STEPS, Optimiser};
use crate::gurps::rapid::workshop::{Candidate, Team, Way, Workshop};
use crate::gurps::{Asset, Enchanter, House, NEEDED_SKILL};

/// The search for that plan. It is ranked at the going wage, since time is never free.
pub(super) enum OwnSearch {
    Over(Ourselves),
    Running(Box<Running>),
}

pub(super) struct Running {
    /// With every crew and focus that could be used.
    plan: ItemPlan,
    candidates: Vec<Vec<Candidate>>,
    optimiser: Optimiser,
}

impl OwnSearch {
    pub fn new(plan: &ItemPlan, house: &House, stock: Stock<Asset>) -> Self {
        let pinned = plan.own_plan.as_ref().filter(|own| own.is_in(stock));
        if let Some(answer) = pinned.and_then(|own| OwnAnswer::of(plan, own.clone(), house)) {
            return Self::Over(Ourselves::Planned(Box::new(answer)));
        }
        Running::new(plan, house, stock).map_or_else(Self::Over, |it| Self::Running(Box::new(it)))
    }

    /// Works for a slice, and says whether it is over.
    pub fn advance(&mut self, plan: &ItemPlan, house: &House) -> bool {
        let Self::Running(running) = self else { return true };
        let over = running.optimiser.advance();
        if over || running.optimiser.best().is_some() {
            let answer = running.found().and_then(|own| OwnAnswer::of(plan, own, house));
            *self = Self::Over(answer.map_or(Ourselves::NoWay, |it| Ourselves::Planned(it.into())));
        }
        false
    }

    pub fn answer(&self) -> Ourselves {
        match self {
            Self::Over(answer) => answer.clone(),
            Self::Running(_) => Ourselves::Searching,
        }
    }
}

impl Running {
    fn new(asked: &ItemPlan, house: &House, stock: Stock<Asset>) -> Result<Self, Ourselves> {
        if stock.all::<Enchanter>().next().is_none() {
            return Err(Ourselves::NoEnchanters);
        }
        if asked.steps() > MOST_STEPS {
            return Err(Ourselves::NoWay);
        }
        let workshop = Workshop { allowed: asked.workshop.allowed, ..Workshop::default() };
        let mut plan = ItemPlan { workshop, ..asked.clone() };
        let (mut teams, mut unknown, mut unskilled) = (Vec::new(), Vec::new(), Vec::new());
        for wanted in &asked.wanted {
            let (mages, spell) = (who_knows(wanted, stock), String::from(wanted.spell()));
            let crews = crews(&mages, &spell, Pick::id(&asked.lead));
            if wanted.has < wanted.level && crews.is_empty() {
                let leads = |mage: &Mage| asked.lead.is_none() || mage.enchanter == asked.lead;
                if mages.iter().any(leads) { &mut unskilled } else { &mut unknown }.push(spell);
            }
            teams.push(Vec::from_iter(crews.into_iter().map(|crew| plan.workshop.enlist(crew))));
        }
        if !unknown.is_empty() {
            return Err(Ourselves::Unknown(unknown));
        }
        assign_foci(&mut plan, house, stock);

        // The plan keeps each enchanter's own wage, for the cash.
        let mut ranked = plan.clone();
        for crew in &mut ranked.workshop.crews {
            crew.assistants.iter_mut().chain([&mut crew.master]).for_each(|mage| mage.wage = None);
        }
        let mut candidates = Vec::new();
        for (index, wanted) in asked.wanted.iter().enumerate() {
            let found = own_candidates(&ranked, index, wanted.only_method(), &teams[index], house);
            if asked.low_mana && wanted.has < wanted.level && found.is_empty() {
                unskilled.push(wanted.spell().into());
            }
            candidates.push(found);
        }
        if !unskilled.is_empty() {
            unskilled.sort();
            unskilled.dedup();
            return Err(Ourselves::Unskilled { spells: unskilled, needed: asked.needed_power() });
        }
        let search =
            |deadline| ranked.optimiser(&candidates, deadline, house).ok_or(Ourselves::NoWay);
        // Where they cannot meet the deadline, they come as near as they can.
        let optimiser = match (asked.deadline, search(None)?) {
            (Some(days), free) => search(Some(free.shortest().max(days as u32)))?,
            (None, free) => free,
        };
        Ok(Self { plan, candidates, optimiser })
    }

    /// The best plan, with only the crews and foci that it uses.
    fn found(&self) -> Option<OwnPlan> {
        let mut stages =
            self.plan.stages_of(&self.optimiser, self.optimiser.best()?, &self.candidates);
        let (mut used, mut foci) = (Workshop::default(), vec![None; self.plan.wanted.len()]);
        for stage in &mut stages {
            if let Team::Own(index) = stage.way.team {
                stage.way.team = used.enlist(self.plan.workshop.crews[index].clone());
            }
            if let Some(focus) = self.plan.wanted[stage.wanted].focus_for(stage.way) {
                foci[stage.wanted] = Some(focus.clone());
            }
        }
        Some(OwnPlan { crews: used.crews, stages, foci })
    }
}

/// Those on the roster who know a spell, the most skilled first.
fn who_knows(wanted: &Wanted, stock: Stock<Asset>) -> Vec<Mage> {
    let spell = wanted.spell();
    let mut known: Vec<_> = stock.all::<Enchanter>().filter(|(_, it)| it.knows(spell)).collect();
    known.sort_by_key(|(_, enchanter)| Reverse(enchanter.skill(spell)));
    let mage = |(holding, _): (&Holding<Asset>, _)| {
        let mut mage = Mage { enchanter: Some(Pick::of(holding)), ..Mage::default() };
        mage.read(&[spell], &mut Picks::reading(stock));
        mage
    };
    known.into_iter().map(mage).collect()
}

/// Each enchanter who may lead, alone, and the best of them with as many assistants as they can carry.
/// The least skilled assist first, since they work as fast and cost less.
fn crews(mages: &[Mage], spell: &str, lead: Option<Id>) -> Vec<Crew> {
    let skill = |mage: &Mage| mage.casting(spell).skill;
    let able: Vec<_> = mages.iter().filter(|mage| skill(mage) >= NEEDED_SKILL).collect();
    let leads = |mage: &&&Mage| lead.is_none() || Pick::id(&mage.enchanter) == lead;
    let mut crews: Vec<_> = able.iter().filter(leads).map(|&it| Crew::alone(it.clone())).collect();
    if let Some(mut crew) = crews.first().cloned() {
        let room = ((skill(&crew.master) - NEEDED_SKILL) as usize).min(ASSISTANTS.bounds.0);
        let master = crew.master.clone();
        for &assistant in able.iter().rev().filter(|it| ***it != master).take(room) {
            crew.assistants.push(assistant.clone());
            crews.push(crew.clone());
        }
    }
    crews
}

/// Offers each enchantment the smallest free focus that fits it, from the largest enchantment down.
fn assign_foci(plan: &mut ItemPlan, house: &House, stock: Stock<Asset>) {
    let (subject, allowed) = (plan.object.subject(), plan.workshop.allowed.focus);
    let picked = |it: &Wanted| [it.focus.as_ref().and_then(Chosen::id), Pick::id(&it.piece)];
    let mut taken: Vec<_> = plan.wanted.iter().flat_map(picked).flatten().collect();
    let energy =
        |it: &Wanted| it.totals(subject)[it.level as usize] - it.totals(subject)[it.has as usize];
    let mut open: Vec<_> = plan.wanted.iter_mut().filter(|it| it.only_method().is_none()).collect();
    open.retain(|wanted| allowed && energy(wanted) > 0);
    open.sort_by_key(|wanted| Reverse(energy(wanted)));
    for wanted in open {
        let mut work =
            Enchanting { energy: energy(wanted), energy_typed: true, ..Enchanting::default() };
        work.name_spell(wanted.spell(), stock);
        let is_free = |id| taken.iter().filter(|it| **it == id).count() < stock.free(id) as usize;
        let mut foci = work.candidates(&house.focus, stock).into_iter();
        let fit = foci.find(|it| it.suitability == Suitability::Fits && is_free(it.holding.id));
        wanted.focus = fit.and_then(|it| Chosen::of(it.holding, &house.focus));
        taken.extend(wanted.focus.as_ref().and_then(Chosen::id));
    }
}

/// The ways in which some teams can make an enchantment. No focus is bought.
fn own_candidates(
    plan: &ItemPlan,
    index: usize,
    only: Option<Method>,
    teams: &[Team],
    house: &House,
) -> Vec<Candidate> {
    let (wanted, workshop, mut found) = (&plan.wanted[index], &plan.workshop, Vec::new());
    let singles = [
        (Method::Quick, workshop.allowed.quick),
        (Method::Slow, workshop.allowed.slow),
        (Method::Focus, wanted.focus.is_some()),
    ];
    for &team in teams {
        if only.is_none() && (workshop.allowed.alone || workshop.allowed.circle) {
            let rapid = workshop.rapid_candidates(team, plan.needed_power(), &wanted.name, house);
            found.extend(rapid.unwrap_or_default());
        }
        for (method, allowed) in singles {
            if only.map_or(allowed, |only| only == method) {
                found.push(plan.candidate(wanted, Way { method, team, hurry: 0 }, house));
            }
        }
    }
    found.retain(|it| !plan.is_too_weak(wanted, &it.pace));
    found
}

impl OwnAnswer {
    /// `None` if the plan no longer holds.
    fn of(asked: &ItemPlan, plan: OwnPlan, house: &House) -> Option<Self> {
        let by_hand = asked.made_by(&plan);
        let order = by_hand.order(house).into_result().ok()?;
        let costed = Costed { stages: plan.stages.clone(), estimate: order.estimate(), order };
        let (order, effort) = (&costed.order, costed.estimate.effort);
        let bought =
            order.object.outlay() + order.tasks.iter().map(|task| task.bought).sum::<Money>();
        let odds = costed.estimate.odds;
        let (cash, works) = (bought.as_dollars() + effort.labour, odds.flawless() + odds.flawed());
        (costed.order.tasks.len() == plan.stages.len()).then_some(Self {
            plan,
            costed,
            cash,
            works,
        })
    }
}
