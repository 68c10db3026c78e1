//! What the table is asked next.

use super::{periods, timeline};
use crate::gurps::rapid::fields::{RELEASE, STORY};
use crate::gurps::rapid::{Move, Project, Release};
use crate::present::Prompts;
use crate::present::gurps::rapid::labels::energy;
use crate::present::units::whole;

pub fn ask(project: &Project, prompts: &mut Prompts<Move>) {
    let Some(task) = project.task() else { return };

    let text = format!("{} energy, at skill {}.", energy(project.next_work()), task.pace.skill);
    prompts.ask("roll", periods::next(project), text, |asking| {
        asking.offer_roll("Roll the next period", Move::Next);
        asking.offer("Roll to the end of the stage", Move::ToStageEnd);
        asking.offer("Roll to the end", Move::ToEnd);
    });

    let text = "One roll on the odds chart stands for all that are left. It gives no improvements.";
    prompts.ask("chart", "Settle it quickly", text, |asking| {
        asking.folded = true;
        asking.offer_roll("Settle with one d100", Move::Chart);
    });

    let (dice, bonus) = (task.crew.disaster_dice(), whole(project.disaster_bonus()));
    let text = format!("The work stops, and releases {dice}d + {bonus} energy.");
    prompts.ask("disaster", "Disaster", text, |asking| {
        let mut release = Release::default();
        asking.form.choice(RELEASE, "The energy becomes", &mut release);
        asking.offer_roll("Roll the energy", Move::Release(release));
    });

    let released = project.run.log.last().and_then(timeline::aftermath).unwrap_or_default();
    let text =
        format!("{released} The item is usually lost. If it survives, it is fatally flawed.");
    prompts.ask("fate", "The item's fate", text, |asking| {
        let mut story = String::new();
        asking
            .form
            .text(STORY, "What happens", &mut story)
            .hint("Optional. Players can read this.");
        asking.offer("The item is lost", Move::Lose { story: story.clone() });
        asking.offer("The item survives", Move::Survive { story });
    });
}
