//! Setting a gem in a finished item, or taking one out.

mod compare;
mod job;

use super::points::price_field;
use super::stock::named;
use super::{Attempt, Craft, Crew, Gem, House, Item, Nature, Pattern, Piece, Points, Size, waiver};
use crate::kit::{
    Example, Form, Holding, Id, Inputs, Money, Origin, Problem, Problems, Procedure, Quote, Work,
    choice,
};
use crate::record;
pub(super) use compare::compare_with_setting;

pub(super) const FOURTH_GEM: &str = "An item holds three gems at most. Take one out first.";
pub(super) const ONLY_POWDER: &str = "Alchemy takes gems only as powder. Powder the gem first.";
const GEMS: &str = "Gems already in it";
const STAKE: &str = "A failure destroys the gem, but never the item.";

choice! {
    #[derive(Default)]
    pub enum GemTask {
        #[default]
        Set = "Set",
        Remove = "Remove",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub task: GemTask,
    /// The item in stock.
    pub link: Option<Id>,
    pub name: String,
    /// The item's BCR, with the gems that are in it now.
    pub bcr: Points,
    pub gems: i32,
    /// The item's pattern and parts, to compare with crafting it afresh.
    pub cost: Money,
    pub gem: Piece,
    pub crew: Crew,
    pub waived: bool,
}

record!(Setting: task, link, name, bcr, gems, cost, gem, crew, waived);

impl Default for Setting {
    fn default() -> Self {
        Self {
            task: GemTask::Set,
            link: None,
            name: String::new(),
            bcr: Points::whole(Pattern::PLAIN_BCR),
            gems: 0,
            cost: Money(0),
            gem: Piece::new("", Nature::Gem, Size::default(), 0),
            crew: Crew::default(),
            waived: false,
        }
    }
}

impl Setting {
    /// The rolls and their odds.
    ///
    /// ```
    /// use enchantry_rules::pattern::*;
    ///
    /// let setting = Setting { gem: Piece::agate(Size::Small), ..Setting::default() };
    /// assert_eq!(setting.attempt(&House::default()).rolls[0].bcr, Points::whole(29));
    /// ```
    pub fn attempt(&self, house: &House) -> Attempt {
        self.crew.attempt(self.bcr + self.change(), house)
    }

    fn sets(&self) -> bool {
        self.task == GemTask::Set
    }

    fn change(&self) -> Points {
        self.gem.stuff.brm * if self.sets() { 1 } else { -1 }
    }

    fn title(&self) -> &str {
        named(&self.name, "the item")
    }

    pub(super) fn fill(&mut self, holding: &Holding) {
        let Some(item) = holding.get::<Item>() else { return };
        (self.link, self.name) = (Some(holding.id), holding.name.clone());
        (self.bcr, self.gems) = (item.bcr + item.gem_brm(), item.gems.len() as i32);
        self.crew.craft = item.craft;
        if let Some(gem) = item.gems.first().filter(|_| !self.sets()) {
            self.gem = gem.clone();
        }
    }

    fn broken(&self) -> Problems {
        let mut broken = Vec::new();
        if self.sets() && self.gems >= Item::GEMS {
            broken.push(Problem::new(&[GEMS, "Task"], FOURTH_GEM));
        }
        if self.sets() && self.crew.craft == Craft::Alchemy && self.gem.stuff.nature == Nature::Gem
        {
            broken.push(Problem::new(&["Gem kind", "Craft"], ONLY_POWDER));
        }
        broken
    }
}

impl Inputs for Setting {
    fn inputs(&mut self, form: &mut Form) {
        let (was, stock) = (self.crew.craft, form.stock());
        let switched = form.choice("Task", &mut self.task).edited;
        form.section("The item", &mut |form| {
            let picked = form.pick("Item from stock", &mut self.link, &Holding::is::<Item>);
            if let Some(item) =
                picked.or(self.link.filter(|_| switched).and_then(|id| stock.holding(id)))
            {
                self.fill(item);
            }
            form.name("Item name", &mut self.name);
            self.bcr
                .field(form, "Item BCR", -Item::MOST_POINTS..=Item::MOST_POINTS)
                .hint("Its pattern, its parts and every gem that is in it now.");
            if self.sets() {
                form.whole(GEMS, &mut self.gems, 0..=Item::MOST_GEMS - 1);
                price_field(form, "Cost of its pattern and parts", &mut self.cost);
            }
        });
        let held =
            stock.get::<Item>(self.link).filter(|item| !self.sets() && !item.gems.is_empty());
        if let Some(Item { gems, .. }) = held {
            let names: Vec<_> = gems.iter().map(Piece::title).collect();
            let mut chosen = gems.iter().position(|gem| gem.alike(&self.gem)).unwrap_or(0);
            if form.select("Gem to remove", &mut chosen, &names).edited {
                self.gem = gems[chosen].clone();
            }
        }
        form.row("Gem", &mut |form| {
            if self.sets() {
                self.gem.inputs(form, Gem::NATURES, false);
            } else {
                self.gem.typed_inputs(form, Gem::NATURES, false);
            }
        });
        let mut crew = std::mem::take(&mut self.crew);
        crew.inputs(form, was, &|| self.bcr + self.change());
        self.crew = crew;
        waiver::field(form, &mut self.waived);
    }
}

impl Procedure for Setting {
    fn quote(&self, house: &crate::House) -> Result<Quote, Problems> {
        let mut quote = waiver::begin(self.crew.problems(), self.broken(), self.waived)?;
        let (house, bcr) = (&house.pattern, self.bcr + self.change());
        self.crew.present(&mut quote, bcr, STAKE, house);
        if self.sets() {
            compare_with_setting(&mut quote, &self.crew, self.bcr, self.cost, &[&self.gem], house);
        }
        let sum = format!("Item {} {} (the gem's BRM) = {bcr}", self.bcr, self.change().term());
        quote.line(if self.sets() { Origin::Source } else { Origin::Ruling }, "BCR", sum);
        self.crew.explain(&mut quote, house);
        if self.sets() {
            self.crew.price(&mut quote, bcr, self.gem.stuff.price, house);
        } else {
            // A gem that is lost cannot be tried again.
            quote.figures.retain(|figure| figure.label != "Expected attempts");
        }
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        let set = Self {
            name: "Plain ring".into(),
            gem: Piece::agate(Size::Small),
            crew: Crew::solo(Craft::Jewelry, 4, 4),
            ..Self::default()
        };
        let remove = Self { task: GemTask::Remove, bcr: Points::whole(29), gems: 1, ..set.clone() };
        vec![Example::new("An agate in a ring", set), Example::new("Taking it out again", remove)]
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}
