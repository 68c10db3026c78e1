//! A mage and some enchanting: its points, its months and its quote.

use super::enchanter::Context;
use super::order::ROW;
use super::{Augmentation, Clock, Enchanter, Enchantment, House, Mage, Order, Special, Spellform};
use crate::kit::units::{count, whole};
use crate::kit::{
    Action, Example, Form, Inputs, Origin, Problem, Problems, Procedure, Quote, Tone, Work, problem,
};
use crate::record;

/// The plan of a spellform, an augmentation, a special or an order of several.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Job<T> {
    pub enchanter: Enchanter,
    pub work: T,
}

record!(Job<Spellform>: enchanter, work);
record!(Job<Augmentation>: enchanter, work);
record!(Job<Special>: enchanter, work);
record!(Job<Vec<Enchantment>>: enchanter, work);

/// What differs from one kind of job to another.
pub trait Enchanting {
    /// Whether its fields stand in numbered rows.
    fn listed(&self) -> bool {
        false
    }

    fn inputs(&mut self, form: &mut Form, context: Context);

    /// In the order in which they are made.
    fn enchantments(&self) -> Vec<Enchantment>;

    /// Adds its own figures and tables to a quote.
    fn compare(&self, enchanter: &Enchanter, house: &House, quote: &mut Quote);

    fn examples(&self) -> Vec<Example>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub points: i64,
    pub work_months: i64,
    /// From the start to the end of the last month of work, with any wait for leave.
    pub elapsed_months: i64,
    /// What the last month earns beyond the cost.
    pub spare_points: i64,
    /// The broken rules that the GM has waived.
    pub waived: Vec<String>,
}

impl Estimate {
    /// Begins a quote with the points, the months and any waived rules.
    pub(super) fn lead(&self, quote: &mut Quote, points_note: &str, clock: Clock) {
        quote.figure("Cost points", whole(self.points), points_note);
        quote.figure("Work months", whole(self.work_months), "with no training or missions");
        let end = format!("to {}", clock.end(self.elapsed_months));
        quote.figure("Elapsed months", whole(self.elapsed_months), &end);
        for rule in &self.waived {
            quote.notice(Tone::Warning, format!("Waived by the GM: {rule}"));
        }
    }
}

impl<T: Enchanting> Job<T> {
    /// The points and months, or every broken rule. The numbers must be within the form's bounds.
    ///
    /// ```
    /// use enchantry_rules::rhand::*;
    /// let spell = Spell::new("Flame Dart", Subject::Fire, 6, Duration::Phases);
    /// let wand = Job {
    ///     enchanter: Enchanter::new(8, true),
    ///     work: Spellform::new(spell, 11, Target::Others, Usage::Thrice),
    /// };
    /// let estimate = wand.estimate(&House::default()).unwrap();
    /// assert_eq!((estimate.points, estimate.work_months, estimate.elapsed_months), (60, 8, 16));
    /// ```
    pub fn estimate(&self, house: &House) -> Result<Estimate, Problems> {
        estimate(&Order::of(&self.enchanter, &self.work), self.work.listed(), house)
    }
}

impl<T: Enchanting> Inputs for Job<T> {
    fn inputs(&mut self, form: &mut Form) {
        inputs(&mut self.enchanter, &mut self.work, form);
    }
}

impl<T: Enchanting> Procedure for Job<T> {
    fn quote(&self, house: &crate::House) -> Result<Quote, Problems> {
        quote(&self.enchanter, &self.work, &house.rhand)
    }

    fn examples(&self) -> Vec<Example> {
        self.work.examples()
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}

fn inputs(enchanter: &mut Enchanter, work: &mut dyn Enchanting, form: &mut Form) {
    let context = enchanter.inputs(form);
    let title = if work.listed() { "Enchantments" } else { "Enchantment" };
    form.section(title, &mut |form| work.inputs(form, context));
    enchanter.waiver_inputs(form);
}

fn estimate(order: &Order, listed: bool, house: &House) -> Result<Estimate, Problems> {
    let Job { enchanter, work } = order;
    let mut check = enchanter.check(house);
    if work.is_empty() {
        let add = "Add enchantment";
        let problem = Problem::new(&[], "An order needs at least one enchantment.");
        check.problems.push(problem.offering(Action::set("Add the first", add, &true)));
    }
    for (index, enchantment) in work.iter().enumerate() {
        if listed {
            check.row = format!("{ROW} {}", index + 1);
        }
        enchantment.check(&mut check);
        if let Some(subject) = enchantment.augments()
            && work.iter().filter(|other| other.augments() == Some(subject)).count() > 1
        {
            let message = format!("A mage can have only one {subject} device. Keep the larger.");
            check.refuse(&["Subject"], &message, &[]);
        }
    }
    problem::none(check.problems)?;
    let points = order.points(house);
    let work_months = enchanter.work_months(points);
    Ok(Estimate {
        points,
        work_months,
        elapsed_months: enchanter.clock(house).elapsed(work_months),
        spare_points: work_months * i64::from(enchanter.mgsl) - points,
        waived: check.waived,
    })
}

fn quote(enchanter: &Enchanter, kind: &dyn Enchanting, house: &House) -> Result<Quote, Problems> {
    let (order, listed) = (&Order::of(enchanter, kind), kind.listed());
    let estimate = &estimate(order, listed, house)?;
    let (clock, duty) = (enchanter.clock(house), estimate.elapsed_months - estimate.work_months);

    let mut quote = Quote::default();
    estimate.lead(&mut quote, &format!("earned at {} a month", enchanter.mgsl), clock);
    quote.figure("Spare points", whole(estimate.spare_points), "in the last month");
    if !listed {
        let effect = order.work[0].effect(enchanter.mgsl, "");
        quote.notice(Tone::Plain, effect + " The enchantment is permanent.");
    }
    if duty > 0 {
        let (leave, duty) = (count(clock.leave, "month"), count(duty, "month"));
        let text = format!("The Orca grants {leave} a year, so the work waits {duty} for leave.");
        quote.notice(Tone::Warning, text);
    }
    quote.table(clock.table(estimate.work_months));
    kind.compare(enchanter, house, &mut quote);
    offer_next(order, listed, &mut quote);

    let mut terms = String::new();
    for enchantment in &order.work {
        enchantment.working(house, &mut quote);
        terms += " + ";
        terms += &whole(enchantment.points(house));
    }
    let (points, months) = (whole(estimate.points), whole(estimate.work_months));
    if order.work.len() > 1 {
        quote.line(Origin::Ruling, "Cost points", format!("{} = {points}", &terms[3..]));
    }
    let sum = format!("{points} ÷ MGSL {}, rounded up = {months}", enchanter.mgsl);
    quote.line(Origin::Source, "Work months", sum);
    if enchanter.orca {
        let leave = format!("{} a year, with {} left this year", clock.leave, clock.leave_left());
        quote.line(house.origin(&|house| house.orca_leave.into()), "Orca leave", leave);
        let elapsed = whole(estimate.elapsed_months);
        let sum = format!("{months} of work + {} on duty = {elapsed}", whole(duty));
        quote.line(Origin::Ruling, "Elapsed months", sum);
    }
    Ok(quote)
}

/// Ways on from a quote: into an order, and onto the roster.
fn offer_next(order: &Order, listed: bool, quote: &mut Quote) {
    let (mut reasons, mut actions) = (String::new(), Vec::new());
    if !listed {
        reasons += "Enchantments in one order share their spare points. ";
        actions.push(Action::open("Add more in an order", order.clone()));
    }
    if order.enchanter.link.is_none() {
        reasons += "A kept mage's jobs share one calendar.";
        actions.push(Action::keep("Keep this mage", "Mage", Mage::of(order)));
    }
    if !actions.is_empty() {
        quote.offer(Tone::Plain, reasons.trim_ascii_end().into(), actions);
    }
}
