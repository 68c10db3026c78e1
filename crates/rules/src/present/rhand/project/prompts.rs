//! What the table is asked.

use crate::present::Prompts;
use crate::present::rhand::calendar::ask_time_away;
use crate::present::units::count;
use crate::rhand::fields::NEW_MGSL;
use crate::rhand::{Move, Project};

pub fn ask(project: &Project, prompts: &mut Prompts<Move>) {
    let (clock, mgsl) = (project.clock, project.order.enchanter.mgsl);
    let outlook = if clock.is_waiting() {
        let wait = count(clock.rest_of_year(), "month");
        format!("This year's leave is spent. More comes in {wait}.")
    } else {
        format!("A month's work earns {}.", count(mgsl, "point"))
    };
    prompts.ask("next", "Enchanting", format!("It is {}. {outlook}", clock.now()), |asking| {
        asking.offer("Work a month", Move::WorkMonth);
        asking.offer("Wait for next year", Move::WaitForLeave);
        asking.offer("Work to the end", Move::Finish);
    });

    prompts.ask("several", "Several months", "Any wait for leave is added.", |asking| {
        let mut months = project.usual_months_of_work();
        asking.folded = true;
        asking.form.whole(project.months_of_work(), "Months of work", &mut months);
        asking.offer("Work these months", Move::Work { months });
    });

    ask_time_away(prompts, |months| Move::Pause { months });

    prompts.ask("skill", "A change of skill", "Past months keep their points.", |asking| {
        let mut mgsl = NEW_MGSL.bounds.clamp(mgsl);
        asking.folded = true;
        asking.form.whole(NEW_MGSL, "New MGSL", &mut mgsl);
        asking.offer("Set MGSL", Move::SetMgsl { mgsl });
    });
}
