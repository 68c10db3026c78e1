//! A mage and some enchanting: its points, its months and its quote.

use super::check::note_waived;
use super::enchanter::Context;
use super::order::ROW;
use super::{Augmentation, Enchanter, Enchantment, House, Mage, Order, Special, Spellform};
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
    const LISTED: bool = false;

    fn inputs(&mut self, form: &mut Form, context: Context);

    /// In the order in which they are made.
    fn enchantments(&self) -> Vec<Enchantment>;

    /// Adds its own figures and tables to a quote.
    fn compare(&self, enchanter: &Enchanter, house: &House, quote: &mut Quote);

    fn examples() -> Vec<Example>;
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
        estimate(&self.order(), T::LISTED, house)
    }

    pub(super) fn order(&self) -> Order {
        Job { enchanter: self.enchanter.clone(), work: self.work.enchantments() }
    }
}

impl<T: Enchanting> Inputs for Job<T> {
    fn inputs(&mut self, form: &mut Form) {
        let context = self.enchanter.inputs(form);
        let title = if T::LISTED { "Enchantments" } else { "Enchantment" };
        form.section(title, &mut |form| self.work.inputs(form, context));
        self.enchanter.waiver_inputs(form);
    }
}

impl<T: Enchanting> Procedure for Job<T> {
    fn quote(&self, house: &crate::House) -> Result<Quote, Problems> {
        let house = &house.rhand;
        quote(&self.order(), T::LISTED, house, &|quote| {
            self.work.compare(&self.enchanter, house, quote);
        })
    }

    fn examples(&self) -> Vec<Example> {
        T::examples()
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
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

fn quote(
    order: &Order,
    listed: bool,
    house: &House,
    compare: &dyn Fn(&mut Quote),
) -> Result<Quote, Problems> {
    let Estimate { points, work_months, elapsed_months, spare_points, waived } =
        estimate(order, listed, house)?;
    let Job { enchanter, work } = order;
    let (clock, mgsl) = (enchanter.clock(house), whole(enchanter.mgsl));

    let mut quote = Quote::default();
    quote.figure("Cost points", whole(points), &format!("earned at {mgsl} a month"));
    quote.figure("Work months", whole(work_months), "with no training or missions");
    let end = format!("to {}", clock.end(elapsed_months));
    quote.figure("Elapsed months", whole(elapsed_months), &end);
    quote.figure("Spare points", whole(spare_points), "in the last month");

    note_waived(&mut quote, &waived);
    if !listed {
        let effect = work[0].effect(enchanter.mgsl, "");
        quote.notice(Tone::Plain, format!("{effect} The enchantment is permanent."));
    }
    if elapsed_months > work_months {
        let (leave, duty) =
            (count(clock.leave, "month"), count(elapsed_months - work_months, "month"));
        let text = format!("The Orca grants {leave} a year, so the work waits {duty} for leave.");
        quote.notice(Tone::Warning, text);
    }
    quote.table(clock.table(work_months));
    compare(&mut quote);
    offer_next(order, listed, &mut quote);

    for enchantment in work {
        enchantment.working(house, &mut quote);
    }
    let [points, months] = [points, work_months].map(whole);
    if work.len() > 1 {
        let terms: Vec<_> = work.iter().map(|it| whole(it.points(house))).collect();
        quote.line(Origin::Ruling, "Cost points", format!("{} = {points}", terms.join(" + ")));
    }
    quote.line(
        Origin::Source,
        "Work months",
        format!("{points} ÷ MGSL {mgsl}, rounded up = {months}"),
    );
    if enchanter.orca {
        let [leave, left, duty, elapsed] =
            [clock.leave, clock.leave_left(), elapsed_months - work_months, elapsed_months]
                .map(whole);
        let origin = house.origin(&|house| house.orca_leave.into());
        quote.line(origin, "Orca leave", format!("{leave} a year, with {left} left this year"));
        let sum = format!("{months} of work + {duty} on duty = {elapsed}");
        quote.line(Origin::Ruling, "Elapsed months", sum);
    }
    Ok(quote)
}

/// Ways on from a quote: into an order, and onto the roster.
fn offer_next(order: &Order, listed: bool, quote: &mut Quote) {
    let (mut reasons, mut actions) = (Vec::new(), Vec::new());
    if !listed {
        reasons.push("Enchantments in one order share their spare points.");
        actions.push(Action::open("Add more in an order", order.clone()));
    }
    if order.enchanter.link.is_none() {
        reasons.push("A kept mage's jobs share one calendar.");
        actions.push(Action::keep("Keep this mage", "Mage", Mage::of(order)));
    }
    if !actions.is_empty() {
        quote.offer(Tone::Plain, reasons.join(" "), actions);
    }
}
