//! Setting and removing gems.

use super::crew::{self, Work};
use super::{odds, parts};
use crate::base::{Holding, Pick};
use crate::pattern::fields::{
    GEM, GEM_TO_REMOVE, GEMS_IN_IT, ITEM, ITEM_BCR, ITEM_COST, ITEM_NAME, TASK,
};
use crate::pattern::{
    Asset, Craft, Crew, Gem, GemTask, House, Item, Piece, Points, Setting, SettingAnswer, Size,
};
use crate::present::pattern::faults::quote_under_waiver;
use crate::present::pattern::house;
use crate::present::pattern::labels::{GEM_STAKE, named};
use crate::present::pattern::numbers::{gold_field, points_field, term};
use crate::present::pattern::stock::forms;
use crate::present::{About, Example, Form, Origin, PresentPlan, Quote};

impl PresentPlan for Setting {
    const ABOUT: About = About {
        path: "pattern/gem",
        short: "Gems",
        name: "Set or remove a gem",
        blurb: "The odds for a gem, and whether to craft with it instead.",
    };

    fn examples() -> Vec<Example> {
        let set = Self {
            name: "Plain ring".into(),
            gem: Piece::agate(Size::Small),
            crew: Crew::solo(Craft::Jewelry, 4, 4),
            ..Self::default()
        };
        let remove = Self { task: GemTask::Remove, bcr: Points::whole(29), gems: 1, ..set.clone() };
        vec![Example::new("An agate in a ring", set), Example::new("Taking it out again", remove)]
    }

    fn title(&self) -> String {
        let place = if self.sets() { "in" } else { "out of" };
        format!("{} {place} {}", self.gem.title(), named(&self.name, "an item"))
    }

    fn form(&mut self, form: &mut Form, house: &House) {
        let mut task = self.task;
        form.choice(TASK, "Task", &mut task);
        if task != self.task {
            self.choose_task(task, form.stock());
        }
        form.section("item", "The item", |form| item(form, self));
        if !self.sets() {
            gem_to_remove(form, self);
        }
        form.row(GEM, "Gem", |form| {
            if self.sets() {
                parts::pile(form, &mut self.gem_pick, Gem::NATURES);
            }
            let source = if self.sets() { &self.gem_pick } else { &self.pick };
            form.locked(source.is_some(), |form| forms::gem(form, &mut self.gem));
        });
        let work = Work { house, bcr: self.roll_bcr(), fixed_craft: self.pick.is_some() };
        crew::form(form, &mut self.crew, work);
        parts::waiver(form, &mut self.waived);
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        house::for_crew(&self.crew, house, form);
    }

    fn quote(&self, answer: &SettingAnswer, house: &House) -> Quote {
        let mut quote = quote_under_waiver(&answer.waived);
        let (verb, origin) =
            if self.sets() { ("goes in", Origin::Source) } else { ("comes out", Origin::Ruling) };
        quote.summary.push(format!("{} ({}) {verb}.", self.gem.title(), self.gem.stuff));
        odds::craft_roll(&mut quote, &answer.odds, GEM_STAKE, self.sets());
        parts::compare(&mut quote, answer.comparison.as_ref());
        let change = term(answer.change);
        quote.line(
            origin,
            "BCR",
            format!("Item {} {change} (the gem's BRM) = {}", self.bcr, answer.bcr),
        );
        odds::explain_bonuses(&mut quote, &answer.odds.bonuses, house);
        odds::expected_gold(&mut quote, answer.expected_gold);
        quote
    }
}

fn item(form: &mut Form, plan: &mut Setting) {
    let is_item = Holding::<Asset>::is::<Item>;
    if let Some(item) = parts::pick(form, ITEM, "Item from stock", &mut plan.pick, is_item) {
        plan.choose_item(item);
    }
    form.locked(plan.pick.is_some(), |form| {
        form.text(ITEM_NAME, "Item name", &mut plan.name);
        points_field(form, ITEM_BCR, "Item BCR", &mut plan.bcr)
            .hint("Its pattern, its parts and every gem that is in it now.");
        if plan.sets() {
            form.whole(GEMS_IN_IT, "Gems already in it", &mut plan.gems);
        }
    });
    if plan.sets() {
        gold_field(form, ITEM_COST, "Cost of its pattern and parts", &mut plan.cost);
    }
}

fn gem_to_remove(form: &mut Form, plan: &mut Setting) {
    let Some(item) = form.stock::<Asset>().get::<Item>(Pick::id(&plan.pick)) else { return };
    let gems = item.gems.iter().map(|gem| format!("{} ({})", gem.title(), gem.stuff)).collect();
    let (place, absent) = (item.place_of(&plan.gem), plan.gem.title());
    let chosen = parts::one_of_its_own(form, GEM_TO_REMOVE, "Gem to remove", gems, place, absent);
    if let Some(place) = chosen {
        plan.gem = item.gems[place].clone();
    }
}
