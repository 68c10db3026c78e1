//! An item's inputs.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::wanted::Wanted;
use crate::base::{Bounded, Check, List, Pick, Picks, Problems, Stock};
use crate::gurps::focus::Chosen;
use crate::gurps::rapid::crew::Crew;
use crate::gurps::rapid::fault::Fault;
use crate::gurps::rapid::fields::{
    DEADLINE, GOAL, HURRY, LEAD, LEVEL, OWN_CREWS, OWN_PLAN, PINNED, SPELL, STAGES, TEAM, WANTED,
};
use crate::gurps::rapid::object::Object;
use crate::gurps::rapid::workshop::{Team, Way, Workshop};
use crate::gurps::spell::same_spell;
use crate::gurps::{Asset, Enchanter, House, catalogue};

/// An object, the enchantments that it is to have, and perhaps the stages that make it.
///
/// ```
/// use enchantry_rules::base::{Plan, Stock};
/// use enchantry_rules::gurps::House;
/// use enchantry_rules::gurps::rapid::{ItemPlan, Methods, Object, Wanted};
///
/// let wanted = vec![Wanted::new("Staff", 1), Wanted::new("Fireball", 1), Wanted::new("Power", 2)];
/// let mut staff = ItemPlan { object: Object::priced(30), wanted, ..ItemPlan::default() };
/// staff.workshop.allowed = Methods { quick: true, ..Methods::ALONE };
/// let best = staff.answer(&House::default(), Stock::default()).unwrap().best.unwrap();
/// assert_eq!(best.estimate.price.round(), 11_908.0);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemPlan {
    pub object: Object,
    pub wanted: Vec<Wanted>,
    pub workshop: Workshop,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub flawed_sell: bool,
    /// In work days. It is met however the dice fall, short of a disaster.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deadline: Option<i32>,
    /// All materials are bought at the start, and not at each enchantment's first stage.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub materials_first: bool,
    /// The plan by hand. While there is none, the best plan is followed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<Stage>,
    /// The best plan as it was found, so that a link or a project never drifts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pinned: Vec<Stage>,
    /// It must work where the mana is low.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub low_mana: bool,
    /// The campaign's own enchanters make it, if they can.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub ourselves: bool,
    /// The one of them who leads every stage. `None` is whoever is best.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lead: Option<Pick>,
    /// Their plan as it was found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_plan: Option<OwnPlan>,
}

/// Who among the campaign's enchanters does each stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnPlan {
    pub crews: Vec<Crew>,
    /// Their teams are positions in `crews`.
    pub stages: Vec<Stage>,
    /// One place for each enchantment.
    pub foci: Vec<Option<Chosen>>,
}

impl OwnPlan {
    /// Whether everything that it picked is still there.
    pub(super) fn is_in(&self, stock: Stock<Asset>) -> bool {
        let mut people =
            self.crews.iter().flat_map(Crew::members).filter_map(|it| Pick::id(&it.enchanter));
        let mut foci = self.foci.iter().flatten().filter_map(Chosen::id);
        people.all(|id| stock.holding(id).is_some()) && foci.all(|id| stock.free(id) > 0)
    }
}

/// One enchantment raised to a level, in one way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// A position in [`ItemPlan::wanted`].
    pub wanted: usize,
    pub level: i32,
    pub way: Way,
}

impl Default for ItemPlan {
    fn default() -> Self {
        Self {
            object: Object::default(),
            wanted: Vec::new(),
            workshop: Workshop::default(),
            flawed_sell: true,
            deadline: None,
            materials_first: false,
            stages: Vec::new(),
            pinned: Vec::new(),
            low_mana: false,
            ourselves: false,
            lead: None,
            own_plan: None,
        }
    }
}

impl ItemPlan {
    /// These enchantments, on an object that is still to be chosen.
    pub fn of(wanted: Vec<Wanted>) -> Self {
        Self { wanted, ..Self::default() }
    }

    /// Made ourselves, with this enchanter leading.
    #[must_use]
    pub fn by(self, enchanter: Pick) -> Self {
        Self { ourselves: true, lead: Some(enchanter), ..self }
    }

    /// With its first enchantment cast through a focus or a gem in stock.
    #[must_use]
    pub fn through(mut self, focus: Pick) -> Self {
        if let Some(wanted) = self.wanted.first_mut() {
            wanted.focus = Some(Chosen { pick: Some(focus), ..Chosen::default() });
        }
        self
    }

    /// The row that has a spell.
    pub fn row_of(&self, spell: &str) -> Option<usize> {
        self.wanted.iter().position(|wanted| same_spell(wanted.spell(), spell))
    }

    /// Adds an entry of the catalogue, in a row that has no name yet if there is one.
    pub fn add(&mut self, entry: &catalogue::Entry, stock: Stock<Asset>) {
        let mut wanted = Wanted::listed_as(&entry.name, &entry.listing);
        stock.get(Pick::id(&self.object.item)).inspect(|item| wanted.aim_above(item));
        match self.wanted.iter().position(|wanted| wanted.name.is_empty()) {
            Some(row) => self.wanted[row] = wanted,
            None if self.wanted.len() < WANTED.bounds.0 => self.wanted.push(wanted),
            None => {}
        }
    }

    /// Forgets the plans that were found, once anything that they rest on changes.
    pub fn unpin(&mut self) {
        (self.pinned, self.own_plan) = (Vec::new(), None);
    }

    /// The same item as a plan by hand, which the campaign's own enchanters follow.
    pub(super) fn made_by(&self, own: &OwnPlan) -> Self {
        let workshop = Workshop { crews: own.crews.clone(), ..Workshop::default() };
        let mut plan = Self { workshop, stages: own.stages.clone(), ..self.clone() };
        plan.unpin();
        plan.wanted.iter_mut().zip(&own.foci).for_each(|(it, focus)| it.focus.clone_from(focus));
        plan
    }

    /// The levels still to be made, over all enchantments.
    pub fn steps(&self) -> usize {
        self.wanted.iter().map(|it| (it.level - it.has).max(0) as usize).sum()
    }

    pub fn is_by_hand(&self) -> bool {
        !self.stages.is_empty()
    }

    pub(in crate::gurps::rapid) fn read_things(&mut self, house: &House, picks: &mut Picks<Asset>) {
        let item = self.object.read(house, picks);
        picks.rows(WANTED, &mut self.wanted, |picks, wanted| wanted.read(item, house, picks));
        if let Some(own) = &mut self.own_plan {
            let missed = picks.gone.len();
            own.foci.iter_mut().flatten().for_each(|focus| focus.read(&house.focus, picks));
            // A quote looks for another plan, and a project says itself what it lacks.
            picks.gone.truncate(missed);
        }
    }

    pub(in crate::gurps::rapid) fn read_people(&mut self, picks: &mut Picks<Asset>) {
        let spells: Vec<_> = self.wanted.iter().map(|wanted| &*wanted.name).collect();
        self.workshop.read(&spells, picks);
        picks.get::<Enchanter>(LEAD, &mut self.lead);
        if let Some(own) = &mut self.own_plan {
            let missed = picks.gone.len();
            own.crews.iter_mut().for_each(|crew| crew.read(&spells, picks));
            picks.gone.truncate(missed);
        }
    }

    /// The rules that the list of enchantments breaks.
    pub(super) fn check_wanted(&self) -> Result<(), Problems<Fault>> {
        let mut problems = Problems::default();
        for (index, wanted) in self.wanted.iter().enumerate() {
            wanted.check_rules(&WANTED.row(index), self.object.subject(), &mut problems);
            let same = |other: &Wanted| {
                !wanted.name.is_empty() && same_spell(other.spell(), wanted.spell())
            };
            if let Some(first) = self.wanted[..index].iter().position(same) {
                let names = [first, index].map(|row| WANTED.row(row).join(SPELL));
                problems.add(names, Fault::ListedTwice);
            }
        }
        problems.into_result()
    }
}

impl Bounded for ItemPlan {
    fn check(&self, check: &mut Check) {
        self.object.check(check);
        check.list(WANTED, &self.wanted);
        self.workshop.check(check);
        check.whole(DEADLINE, self.deadline);
        let teams = self.workshop.teams();
        self.check_stages(STAGES, &self.stages, &teams, check);
        self.check_stages(PINNED, &self.pinned, &teams, check);
        if let Some(own) = &self.own_plan {
            let teams: Vec<_> = (0..own.crews.len()).map(Team::Own).collect();
            self.check_stages(PINNED, &own.stages, &teams, check);
            check.list(OWN_CREWS, &own.crews);
            check.that(OWN_PLAN, own.foci.len() == self.wanted.len() && !own.stages.is_empty());
            own.foci.iter().flatten().for_each(|focus| focus.check(check));
        }
    }
}

impl ItemPlan {
    fn check_stages(&self, list: List, stages: &[Stage], teams: &[Team], check: &mut Check) {
        check.rows(list, stages, |check, stage| {
            check
                .that(GOAL, stage.wanted < self.wanted.len() && LEVEL.bounds.contains(stage.level));
            check.that(TEAM, teams.contains(&stage.way.team));
            check.whole(HURRY, stage.way.hurry);
        });
    }
}
