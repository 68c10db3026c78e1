//! One rapid enchantment.

mod advice;
mod working;

use super::catalogue;
use super::crew::Fields;
use super::object::{material_inputs, resale_input};
use super::pace::energy_text;
use super::project::Ordered;
use super::{Crew, Interval, MOST_ENERGY, Mage, Object, Order, Pace};
use crate::House;
use crate::kit::units::price;
use crate::kit::{Example, Form, Id, Inputs, Money, Problems, Procedure, Quote, Work};
use crate::record;

/// One enchantment, by one crew at one interval.
///
/// ```
/// use enchantry_rules::House;
/// use enchantry_rules::gurps::rapid::{Job, Object, Ordered};
///
/// let sword = Job { energy: 250, object: Object::priced(2_000), ..Job::default() };
/// let estimate = sword.order(&House::default()).unwrap().estimate();
/// assert_eq!((estimate.rolls, estimate.days, estimate.labour), (5, 25, 750.0));
/// assert_eq!(estimate.price.round(), 3_195.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    /// May be blank.
    pub spell: String,
    pub energy: i32,
    pub object: Object,
    pub materials: Money,
    /// A piece of material in stock.
    pub piece: Option<Id>,
    pub interval: Interval,
    pub crew: Crew,
    pub flawed_sell: bool,
    pub waived: bool,
}

record!(Job: spell, energy, object, materials, piece, interval, crew, flawed_sell, waived);

impl Default for Job {
    fn default() -> Self {
        Self {
            spell: String::new(),
            energy: 100,
            object: Object::default(),
            materials: Money(0),
            piece: None,
            interval: Interval::Weekly,
            crew: Crew::default(),
            flawed_sell: true,
            waived: false,
        }
    }
}

impl Inputs for Job {
    fn inputs(&mut self, form: &mut Form) {
        form.section("The item", &mut |form| {
            if catalogue::name_input(
                form,
                "Spell",
                &mut self.spell,
                "Optional. A listed one fills in its energy.",
            ) && let Some((_, entry)) = catalogue::find(&self.spell, form.holdings())
            {
                self.energy = entry.energies.first().copied().unwrap_or(self.energy);
                (self.materials, self.piece) = (entry.materials, None);
            }
            form.whole("Energy", &mut self.energy, 1..=MOST_ENERGY)
                .hint("The enchantment's energy cost.");
            self.object.price_inputs(form);
            material_inputs(form, &mut self.materials, &mut self.piece);
            resale_input(form, &mut self.flawed_sell);
        });
        let (crew, spells) = (&mut self.crew, [&*self.spell]);
        form.section("The work", &mut |form| {
            form.choice("Interval", &mut self.interval)
                .hint("How often the GM rolls. More often is faster, and riskier.");
            crew.master.skill_inputs(form, &spells, Crew::SKILL_HINT);
            let hint = "Each point is +20% rate and −1 skill.";
            Mage::hurry_input(form, &mut crew.master.hurry, hint);
            crew.size_inputs(form);
        });
        form.fold("Names, wages and each assistant", &mut |form| crew.member_inputs(form, &spells));
        form.fold("Old enchantments and waivers", &mut |form| {
            self.object.energy_input(form);
            Crew::waiver_input(form, &mut self.waived);
        });
    }
}

impl Ordered for Job {
    fn order(&self, house: &House) -> Result<Order, Problems> {
        let crew = self.crew.casting(&self.spell);
        let waived = crew.check(&house.rapid, self.waived, Fields::ALONE)?;
        let pace = Pace::rapid(&crew, self.interval, &house.rapid);
        let mut order = Order::new(&self.object, self.flawed_sell);
        order.waived = waived;
        let task = order.add(&self.spell, self.energy, crew, &pace);
        task.materials = self.materials;
        task.pieces.extend(self.piece);
        Ok(order)
    }
}

impl Procedure for Job {
    fn quote(&self, house: &House) -> Result<Quote, Problems> {
        let order = self.order(house)?;
        let (task, estimate) = (&order.tasks[0], order.estimate());
        let mut quote = estimate.lead();
        quote.figure("Labour", price(estimate.labour), "wages for one try");
        estimate.rolls_figure(&mut quote);
        quote.figure(
            "Rate",
            energy_text(task.pace.rate),
            &format!("energy a {}", task.pace.period),
        );

        order.note_waivers(&mut quote);
        self.advise(&mut quote, &task.crew, &estimate, &house.rapid);
        estimate.draw_odds(&mut quote, &house.rapid);
        self.compare_intervals(&mut quote, &task.crew, &house.rapid);
        self.list_crew(&mut quote, task, estimate.days, &house.rapid);
        quote.table(super::chart::outcomes(&estimate.odds).folded());
        self.explain(&mut quote, task, &estimate, &house.rapid);
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        let job = |title, spell: &str, [energy, object, materials]: [i32; 3], crew| {
            let (spell, object) = (spell.into(), Object::priced(object.into()));
            let materials = Money::dollars(materials.into());
            Example::new(title, Self { spell, energy, object, materials, crew, ..Self::default() })
        };
        vec![
            job("Accuracy +1 on a fine sword", "Accuracy", [250, 2_000, 0], Crew::default()),
            job("Fireball staff", "Fireball", [800, 63, 500], Crew::default()),
            job("Flight, by a circle of six", "Flight", [2_500, 500, 0], Crew::circle()),
        ]
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}
