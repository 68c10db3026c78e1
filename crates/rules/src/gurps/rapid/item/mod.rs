//! Many enchantments on one item, planned by hand or by search.

mod best;
pub(crate) mod catalogue;
mod examples;
mod replay;
mod sheet;
mod stage;
mod wanted;

pub use best::Planner;
pub use catalogue::Listing;
pub use stage::Stage;
pub use wanted::Wanted;

use super::object::resale_input;
use super::{Object, Order, Ordered, Workshop};
use crate::gurps::focus::Item;
use crate::kit::form::ListChange;
use crate::kit::{Example, Form, Inputs, Problems, Procedure, Quote, Search, Work};
use crate::record;
use crate::{House, System};

/// An object, the enchantments that it is to have, and perhaps the stages that make it.
///
/// ```
/// use enchantry_rules::House;
/// use enchantry_rules::gurps::rapid::{ItemPlan, Object, Planner, Wanted};
///
/// let wanted = vec![Wanted::new("Staff", 1), Wanted::new("Fireball", 1), Wanted::new("Power", 2)];
/// let mut staff = ItemPlan { object: Object::priced(30), wanted, ..ItemPlan::default() };
/// staff.workshop.allowed = [true, false, true, false, false];
/// let house = House::default();
/// let stages = Planner::new(&staff, &house).unwrap().solve().unwrap();
/// assert_eq!(staff.replay(&stages, &house).unwrap().estimate().price.round(), 11_908.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ItemPlan {
    pub object: Object,
    pub wanted: Vec<Wanted>,
    pub workshop: Workshop,
    pub flawed_sell: bool,
    /// In work days.
    pub deadline: Option<i32>,
    /// All materials are bought at the start, and not at each enchantment's first stage.
    pub materials_first: bool,
    /// The plan by hand. While there is none, the best plan is followed.
    pub stages: Vec<Stage>,
    /// The best plan as it was found, so that a link or a project never drifts.
    pub pinned: Vec<Stage>,
}

record!(ItemPlan: object, wanted, workshop, flawed_sell, deadline, materials_first, stages, pinned);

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
        }
    }
}

impl ItemPlan {
    const MOST_WANTED: usize = 30;

    /// The levels still to be made, over all enchantments.
    pub fn steps(&self) -> usize {
        self.wanted.iter().map(|it| (it.level - it.has).max(0) as usize).sum()
    }

    fn wanted_inputs(&mut self, form: &mut Form, before: &[Wanted], item: Option<&Item>) {
        let most = Self::MOST_WANTED;
        let change = form.list("Enchantment", &mut self.wanted, most, &mut |form, wanted| {
            wanted.inputs(form, item);
            let same = before.iter().filter(|it| it.name.eq_ignore_ascii_case(&wanted.name));
            if !wanted.name.is_empty() && same.count() > 1 {
                form.refuse("", "This is listed twice. Keep the higher level, or rename one.");
            }
        });
        if let Some(ListChange::Removed(index)) = change {
            self.stages.retain(|stage| stage.wanted != index);
            self.stages.iter_mut().for_each(|it| it.wanted -= usize::from(it.wanted > index));
        }
    }
}

impl Inputs for ItemPlan {
    fn inputs(&mut self, form: &mut Form) {
        if form.editing() {
            self.pinned.clear();
        }
        let (before, by_hand) = (self.wanted.clone(), !self.stages.is_empty());
        form.section("The item", &mut |form| {
            let picked = self.object.price_inputs(form);
            let linked = form.holdings().iter().find(|it| Some(it.id) == self.object.link);
            let item = linked.and_then(|holding| holding.get::<Item>());
            if let Some(item) = item.filter(|_| picked) {
                self.wanted.iter_mut().for_each(|wanted| wanted.start_from(item));
            }
            form.optional("Deadline", &mut self.deadline, 0..=10_000_000)
                .hint("Work days. May be blank.");
            resale_input(form, &mut self.flawed_sell);
            self.wanted_inputs(form, &before, item);
        });
        if by_hand && form.editing() && self.wanted != before {
            self.mend_stages();
        }
        let spells: Vec<_> = self.wanted.iter().map(|wanted| &*wanted.name).collect();
        if let Some(removed) = self.workshop.inputs(form, &spells) {
            for Stage { way, .. } in &mut self.stages {
                way.crew = if way.crew == removed {
                    0
                } else {
                    way.crew - usize::from(way.crew > removed)
                };
            }
        }
        form.section("By hand", &mut |form| self.stage_inputs(form));
        form.fold("Old enchantments and materials", &mut |form| {
            self.object.energy_input(form);
            form.tick("Buy all materials at the start", &mut self.materials_first)
                .hint("As the source's price list does. Buying late risks less.");
        });
    }
}

impl Ordered for ItemPlan {
    /// The plan by hand if there is one, and else the pinned plan.
    fn order(&self, house: &House) -> Result<Order, Problems> {
        let stages = if self.stages.is_empty() { &self.pinned } else { &self.stages };
        self.replay(&self.completed(stages, house)?, house)
    }
}

impl Procedure for ItemPlan {
    fn quote(&self, house: &House) -> Result<Quote, Problems> {
        let mut planner = Planner::new(self, house)?;
        planner.solve();
        Ok(planner.sheet(true))
    }

    fn search(&self, house: &House) -> Option<Box<dyn Search>> {
        if !self.searches() || self.steps() <= best::INSTANT_STEPS {
            return None;
        }
        Some(Planner::new(self, house).ok()?)
    }

    fn examples(&self) -> Vec<Example> {
        examples::all()
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }

    fn borrows_rules(&self) -> Option<System> {
        Some(System::Focus)
    }
}
