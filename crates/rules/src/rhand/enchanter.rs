//! Who does the work, as a plan remembers them.

use std::ops::RangeInclusive;

use super::check::{Check, WAIVE};
use super::{Calendar, Clock, House, Mage};
use crate::kit::units::{div_up, whole};
use crate::kit::{Form, Holding, Id};
use crate::record;

pub(super) const HIGHEST_MGSL: i32 = 999;
pub(super) const LP: RangeInclusive<i32> = 0..=9_999;

#[derive(Clone, Debug, PartialEq)]
pub struct Enchanter {
    /// The mage on the roster, whose calendar and leave a project then uses.
    pub link: Option<Id>,
    pub mgsl: i32,
    pub orca: bool,
    pub start: Calendar,
    /// Whether the GM waives the broken rules that leave the work a price.
    pub waive: bool,
}

record!(Enchanter: link, mgsl, orca, start, waive);

impl Default for Enchanter {
    fn default() -> Self {
        Self::new(8, false)
    }
}

/// What an enchantment's fields need to know of the form around them.
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    /// The linked mage.
    pub(super) maker: Option<&'a Holding>,
    /// Whether this walk chose the mage, so that their numbers are to be copied.
    pub(super) picked: bool,
    /// Whether the fields repeat, and so go without hints.
    pub(super) in_row: bool,
}

impl<'a> Context<'a> {
    pub(super) fn mage(self) -> Option<&'a Mage> {
        self.maker?.get()
    }

    /// The mage to copy from, if they or the subject have just been chosen.
    pub(super) fn copy_from(self, new_subject: bool) -> Option<&'a Mage> {
        self.mage().filter(|_| self.picked || new_subject)
    }

    pub(super) fn hint(self, hint: &'static str) -> &'static str {
        if self.in_row { "" } else { hint }
    }

    pub(super) fn lp(self, form: &mut Form, lp: &mut i32) {
        form.whole("LP", lp, LP)
            .hint(self.hint("Learning Points: the mage's capability in the subject."));
    }
}

impl Enchanter {
    pub fn new(mgsl: i32, orca: bool) -> Self {
        Self { link: None, mgsl, orca, start: Calendar::default(), waive: false }
    }

    pub(super) fn copy(&mut self, mage: &Mage) {
        (self.mgsl, self.orca, self.start) = (mage.mgsl, mage.orca, mage.calendar);
    }

    fn matches(&self, mage: &Mage) -> bool {
        (self.mgsl, self.orca, self.start) == (mage.mgsl, mage.orca, mage.calendar)
    }

    pub(super) fn inputs<'a>(&mut self, form: &mut Form<'a>) -> Context<'a> {
        let mut context = Context::default();
        form.section("Enchanter", &mut |form| {
            context.picked = form.pick("Mage", &mut self.link, &Holding::is::<Mage>).is_some();
            context.maker = form.holdings().iter().find(|holding| Some(holding.id) == self.link);
            if let Some(mage) = context.mage() {
                if !context.picked && !self.matches(mage) {
                    form.remark("These numbers differ from the roster's, which a project follows.");
                    context.picked = form.button("Use the roster's numbers");
                }
                if context.picked {
                    self.copy(mage);
                }
            }
            skill_inputs(form, &mut self.mgsl, &mut self.orca);
            form.fold("Start date", &mut |form| self.start.inputs(form, self.orca));
        });
        context
    }

    pub(super) fn waiver_inputs(&mut self, form: &mut Form) {
        form.fold("GM's waiver", &mut |form| {
            form.tick(WAIVE, &mut self.waive).hint("The quote lists each rule that is waived.");
        });
    }

    /// Begins a plan's check with the rules on who may enchant.
    pub(super) fn check(&self, house: &House) -> Check {
        let mut check = Check { waive: self.waive, ..Check::default() };
        let least = if self.orca { house.orca_level } else { 1 };
        let fix = ("MGSL", whole(least));
        if self.mgsl < 1 {
            let message = format!(
                "A month earns MGSL in cost points, so at 0 the work never ends. It needs MGSL {}.",
                fix.1
            );
            check.refuse(&["MGSL"], &message, &[fix]);
        } else if self.mgsl < least {
            check.object(
                &["MGSL", "Orca member"],
                &format!("The Orca grants no leave to enchant below MGSL {}.", fix.1),
                "Train first, or use a mage from outside it.",
                &[fix, ("Orca member", "false".into())],
            );
        }
        check
    }

    pub fn clock(&self, house: &House) -> Clock {
        self.start.clock(self.orca, house)
    }

    pub(super) fn work_months(&self, points: i64) -> i64 {
        div_up(points, self.mgsl.max(1).into())
    }

    /// A row for a table that compares prices: its name, points and months, as "8 over 16".
    pub(super) fn priced(&self, name: String, points: i64, house: &House) -> Vec<String> {
        let work = self.work_months(points);
        let mut months = whole(work);
        let elapsed = self.clock(house).elapsed(work);
        if elapsed > work {
            months += &format!(" over {}", whole(elapsed));
        }
        vec![name, whole(points), months]
    }
}

pub(super) fn skill_inputs(form: &mut Form, mgsl: &mut i32, orca: &mut bool) {
    form.whole("MGSL", mgsl, 0..=HIGHEST_MGSL)
        .hint("Magical Skill Level: the cost points earned each month.");
    form.tick("Orca member", orca).hint("Members enchant only in their yearly leave.");
}
