//! A mage's skill and time, wherever they are asked for or shown.

use crate::present::units::count;
use crate::present::{Block, CalendarYear, Form, Prompts};
use crate::rhand::fields::{LEAVE_USED, MGSL, MONTH, MONTHS_AWAY, ORCA, YEAR};
use crate::rhand::{Calendar, Leave, Years};
use crate::{present, systems};

pub fn skill_form(form: &mut Form, mgsl: &mut i32, orca: &mut bool) {
    form.whole(MGSL, "MGSL", mgsl).hint("Magical Skill Level: the cost points earned each month.");
    form.tick(ORCA, "Orca member", orca).hint("Members enchant only in their yearly leave.");
}

pub fn calendar_form(form: &mut Form, calendar: &mut Calendar, orca: bool) {
    form.whole(YEAR, "Year", &mut calendar.year);
    form.whole(MONTH, "Month", &mut calendar.month).hint("The month about to begin, 1 to 12.");
    if orca {
        form.whole(LEAVE_USED, "Leave used", &mut calendar.leave_used)
            .hint("Months of this year's leave spent on any job.");
    }
}

/// The months in which work falls, if there are any.
pub fn calendar(title: &str, schedule: &[Years]) -> Option<Block> {
    let year = |&Years { first, last, working }: &Years| {
        let label =
            if first == last { format!("Year {first}") } else { format!("Years {first}–{last}") };
        CalendarYear { label, working }
    };
    let calendar =
        present::Calendar { title: title.into(), years: schedule.iter().map(year).collect() };
    (!schedule.is_empty()).then_some(Block::Calendar(calendar))
}

/// How leave that cannot have been used yet is counted.
pub fn leave_drawn_ahead(leave: Option<Leave>) -> Option<String> {
    let leave = leave.filter(|leave| leave.is_drawn_ahead())?;
    Some(format!(
        "Leave used is {}, but only {} of this year can have gone by. The rest is taken as promised \
         to other work, which leaves {} this year.",
        leave.used,
        count(leave.passed, "month"),
        count(leave.left, "month"),
    ))
}

/// Asks how long a mage is away from enchanting.
pub fn ask_time_away<M: Into<systems::Move>>(
    prompts: &mut Prompts<M>,
    pause: impl FnOnce(i32) -> M,
) {
    let text = "A month of training, missions or duty earns no cost points.";
    prompts.ask("away", "Time away", text, |asking| {
        let mut months = 1;
        asking.folded = true;
        asking.form.whole(MONTHS_AWAY, "Months away", &mut months);
        asking.offer("Let the months pass", pause(months));
    });
}
