//! What the table is asked next.

use super::aims;
use crate::base::{Pick, Project as _};
use crate::pattern::fields::{PREP_NOTE, PREPS_DONE, SPARE_KIT, WITNESS};
use crate::pattern::{Move, Next, Points, Project, Roll, SIDES, Task};
use crate::present::pattern::labels::{order, rollers};
use crate::present::pattern::numbers::{gold, term};
use crate::present::units::{count, percent};
use crate::present::{Asking, Prompts};

pub fn ask(project: &Project, prompts: &mut Prompts<Move>) {
    let (Some(task), Some(next)) = (project.task(), project.next()) else { return };
    let (key, title, text) = match &next {
        Next::Preps { left } => {
            let preps = count(*left, "more prep");
            (
                "preps",
                "Prepare".into(),
                format!("Play out {preps} before the roll to {}.", task.aim),
            )
        }
        Next::Kit { who, craft, price, .. } => {
            let price = gold(*price);
            let text =
                format!("{who} cannot roll without a kit for {craft}. A new one is {price}.");
            ("kit", "A kit is needed".into(), text)
        }
        Next::Roll(roll) => {
            ("attempt", format!("{} rolls", rollers(roll)), roll_text(project, &task, roll))
        }
        Next::Powder => ("attempt", "Powder".into(), format!("It takes no roll to {}.", task.aim)),
    };
    let is_over = !project.standing().open;
    prompts.ask(key, if is_over { "Try again".into() } else { title }, text, |asking| {
        asking.folded = is_over;
        match next {
            Next::Preps { left } => preps(asking, left),
            Next::Kit { spares, .. } => kit(asking, &spares),
            Next::Roll(_) | Next::Powder => attempt(asking, project.state.witness.clone()),
        }
    });
}

fn roll_text(project: &Project, task: &Task, roll: &Roll) -> String {
    let needs = match roll.needs() {
        needs @ ..=SIDES => format!("{needs} or more, {}", percent(roll.chance())),
        needs => format!("{needs}, which is impossible"),
    };
    let (aim, bonus, stake) = (&task.aim, term(Points::whole(roll.bonus)), aims::stake(&task.aim));
    let mut text = format!("To {aim}: d30 {bonus} against BCR {} needs {needs}. {stake}", roll.bcr);
    let group = task.attempt.as_ref().filter(|attempt| attempt.rolls.len() > 1);
    if let Some(attempt) = group.filter(|_| !project.state.is_under_way()) {
        text += &format!(" First declare the group to the witness: {}.", order(attempt));
    }
    text
}

fn preps(asking: &mut Asking<Move>, left: i32) {
    let (mut preps, mut note) = (1, String::new());
    asking
        .form
        .whole(PREPS_DONE.up_to(left), "Preps done", &mut preps)
        .hint("Since the last entry.");
    asking.form.text(PREP_NOTE, "How it was played", &mut note);
    asking.offer("Log preps", Move::LogPreps { preps, note });
}

fn kit(asking: &mut Asking<Move>, spares: &[Pick]) {
    if !spares.is_empty() {
        let (mut chosen, names) = (0, spares.iter().map(|kit| kit.name.clone()).collect());
        asking.form.select(SPARE_KIT, "Spare kit", &mut chosen, names);
        asking.offer("Use the spare kit", Move::UseSpareKit(spares[chosen].id));
    }
    asking.offer("Buy a kit", Move::BuyKit);
}

fn attempt(asking: &mut Asking<Move>, mut witness: String) {
    let hint = "A DM or other official who is not taking part.";
    asking.form.text(WITNESS, "Witness", &mut witness).hint(hint);
    asking.offer_roll("Roll", Move::Roll { witness: witness.clone() });
    asking.offer("Roll until done or a kit goes", Move::RollOn { witness: witness.clone() });
    asking.offer("Powder it", Move::Powder { witness });
}
