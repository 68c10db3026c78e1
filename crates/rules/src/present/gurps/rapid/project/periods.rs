//! Names for the periods of a project.

use crate::gurps::rapid::{Moment, Project};
use crate::present::units::whole;

/// "Week 3", or "Accuracy 1, week 3" where there are stages.
pub fn name(project: &Project, moment: Moment) -> String {
    let (index, period) = match moment {
        Moment::During { task, period } => (task, whole(period)),
        Moment::AfterDisaster => return "Disaster".into(),
        Moment::AfterWork => return "Afterwards".into(),
    };
    match project.order.tasks.get(index) {
        None => "No work to do".into(),
        Some(task) if task.pace.has_single_roll() => task.goal.to_string(),
        Some(task) if project.order.tasks.len() > 1 => {
            format!("{}, {} {period}", task.goal, task.pace.period)
        }
        Some(task) => {
            let mut text = format!("{} {period}", task.pace.period);
            text[..1].make_ascii_uppercase();
            text
        }
    }
}

/// "Stage 2 of 3: Bane, week 2 of 2".
pub fn next(project: &Project) -> String {
    let mut text = name(project, project.progress.moment());
    if project.task().is_some_and(|task| !task.pace.has_single_roll()) {
        text += &format!(" of {}", whole(project.periods()));
    }
    match project.order.tasks.len() {
        ..=1 => text,
        stages => format!("Stage {} of {stages}: {text}", project.progress.task + 1),
    }
}
