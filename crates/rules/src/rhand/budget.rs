//! The reverse question: what can be made in so many months?

use super::augmentation::POINTS_PER_MF;
use super::spellform::USES;
use super::{
    Ability, Augmentation, Duration, Enchanter, Enchantment, Estimate, House, Special, Spell,
    Spellform, Subject, Usage,
};
use crate::kit::units::{count, whole};
use crate::kit::{
    Choice, Example, Form, Inputs, Origin, Problems, Procedure, Quote, Table, Tone, problem,
};
use crate::record;

#[derive(Clone, Debug, PartialEq)]
pub struct Budget {
    pub enchanter: Enchanter,
    /// Calendar months, whether or not they are open to enchanting.
    pub months: i32,
    pub subject: Subject,
    /// The mage's capability in the subject.
    pub lp: i32,
}

record!(Budget: enchanter, months, subject, lp);

impl Default for Budget {
    fn default() -> Self {
        Self { enchanter: Enchanter::default(), months: 12, subject: Subject::Earth, lp: 20 }
    }
}

impl Budget {
    pub fn work_months(&self, house: &House) -> i64 {
        self.enchanter.clock(house).workable(self.months.into())
    }

    /// The cost points that the months earn.
    ///
    /// ```
    /// use enchantry_rules::rhand::{Budget, Enchanter, House};
    /// let year = Budget { enchanter: Enchanter::new(9, true), ..Budget::default() };
    /// assert_eq!(year.points(&House::default()), 36);
    /// ```
    pub fn points(&self, house: &House) -> i64 {
        self.work_months(house) * i64::from(self.enchanter.mgsl)
    }

    /// The largest of each enchantment that the mage's LP and the months allow. Where the months
    /// allow none, it is the smallest, and costs more than [`points`](Self::points).
    pub fn largest(&self, house: &House) -> Vec<Enchantment> {
        let points = self.points(house);
        let most = |each: i64, cap: i32| (points / each).clamp(1, cap.into()) as i32;
        let mut found = Vec::new();
        if self.subject.is_elemental() && self.lp > 0 {
            for (target, usage, rate) in USES {
                for &duration in &Duration::ALL[..if usage == Usage::Always { 3 } else { 1 }] {
                    let mf = most(rate * duration.factor().unwrap_or(1), self.lp);
                    let spell = Spell::new("", self.subject, mf, duration);
                    found.push(Enchantment::Spellform(Spellform::new(
                        spell, self.lp, target, usage,
                    )));
                }
            }
        }
        let mut device = Augmentation::new(self.subject, self.lp, 1);
        if device.cap() > 0 {
            device.reduction = most(POINTS_PER_MF, device.cap());
            found.push(Enchantment::Augmentation(device));
        }
        for &ability in Ability::ALL {
            found.push(Enchantment::Special(Special::within(ability, points, house)));
        }
        found
    }
}

/// An enchantment's name and size. What has no size is counted.
fn describe(enchantment: &Enchantment, fits: i64) -> (String, String) {
    match enchantment {
        Enchantment::Spellform(it) => {
            let name = match it.usage {
                Usage::Always => format!("{} ({})", it.usage, it.spell.duration),
                _ => it.use_name(),
            };
            (name, format!("MF {}", whole(it.spell.mf)))
        }
        Enchantment::Augmentation(it) => ("Augmentation".into(), whole(it.reduction) + " MF off"),
        Enchantment::Special(it) => {
            (it.ability.label().into(), it.size().unwrap_or_else(|| count(fits, "item")))
        }
    }
}

impl Inputs for Budget {
    fn inputs(&mut self, form: &mut Form) {
        let context = self.enchanter.inputs(form);
        form.section("Subject and time", &mut |form| {
            let changed = form.choice("Subject", &mut self.subject).edited;
            if let Some(mage) = context.copy_from(changed) {
                self.lp = mage.lp(self.subject);
            }
            context.lp(form, &mut self.lp);
            form.whole("Months", &mut self.months, 1..=120_000)
                .hint("The time in hand, Orca duty included.");
        });
        self.enchanter.waiver_inputs(form);
    }
}

impl Procedure for Budget {
    fn quote(&self, house: &crate::House) -> Result<Quote, Problems> {
        let (house, enchanter) = (&house.rhand, &self.enchanter);
        let check = enchanter.check(house);
        problem::none(check.problems)?;
        let (clock, work, points) =
            (enchanter.clock(house), self.work_months(house), self.points(house));

        let mut quote = Quote::default();
        let (elapsed_months, waived) = (self.months.into(), check.waived);
        Estimate { points, work_months: work, elapsed_months, spare_points: 0, waived }
            .lead(&mut quote, "to spend", clock);
        if !self.subject.is_elemental() {
            quote.notice(Tone::Plain, "A spellform needs an Earth, Air, Fire or Water spell.");
        }

        let mut within = Table::new("Any one of these", &["Enchantment", "At most", "Points"]);
        let mut beyond = Table::new("Out of reach", &["Enchantment", "Points", "Months"]);
        for enchantment in self.largest(house) {
            let cost = enchantment.points(house);
            let (name, size) = describe(&enchantment, points / cost);
            let row = if cost <= points {
                within.row(vec![name, size, whole(cost)])
            } else {
                let name = match &enchantment {
                    Enchantment::Special(special) => special.title(),
                    _ => format!("{name}, {size}"),
                };
                beyond.row(enchanter.priced(name, cost, house))
            };
            row.action = Some(enchantment.open("Plan", enchanter));
        }
        for table in [within, beyond, clock.table(work)] {
            if !table.rows.is_empty() {
                quote.table(table);
            }
        }
        let sum = format!("{} × MGSL {} = {}", count(work, "month"), enchanter.mgsl, whole(points));
        quote.line(Origin::Source, "Cost points", sum);
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        let budget = |mgsl, orca, months| Self {
            enchanter: Enchanter::new(mgsl, orca),
            months,
            subject: Subject::Fire,
            lp: 15,
        };
        vec![
            Example::new("A year in the Orca", budget(9, true, 12)),
            Example::new("Three years in retreat", budget(12, false, 36)),
        ]
    }
}
