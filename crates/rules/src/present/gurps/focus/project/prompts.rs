//! What the table is asked next.

use crate::base::{Key, LONGEST_NAME, clipped};
use crate::gurps::fields::AFFINITIES;
use crate::gurps::focus::fields::{ORGAN, ORGAN_KIND, SITTING_DAYS, SITTING_ENERGY};
use crate::gurps::focus::{Casting, Harvest, Move, Work};
use crate::present::Prompts;
use crate::present::gurps::focus::labels::{foci, name_or};
use crate::present::gurps::stock::focus::{ask_split, tags_field};
use crate::present::units::whole;

pub fn prompts(work: &Work, prompts: &mut Prompts<Move>) {
    match work {
        Work::Harvest(harvest) => harvesting(harvest, prompts),
        Work::Split(_) => ask_split(prompts, |_| Move::Split),
        Work::Casting(casting) => enchanting(casting, prompts),
    }
}

fn harvesting(harvest: &Harvest, prompts: &mut Prompts<Move>) {
    let (beast, number) = (&harvest.plan.beast, harvest.kept + 1);
    let text = format!("Roll one die. It gives that many foci, less {}.", beast.yield_penalty());
    prompts.ask("harvest", "Harvest", text, |asking| {
        asking.offer_roll("Roll the yield", Move::RollYield);
    });

    let key = Key::from("organ").row(harvest.kept as usize);
    let text = format!("{} left. Each carries one advantage at most.", foci(harvest.waiting));
    prompts.ask(key, format!("Name focus {number}"), text, |asking| {
        let suffix = format!(" organ {number}");
        let creature = name_or(&harvest.plan.name, "Creature");
        let mut name = clipped(creature, LONGEST_NAME - suffix.len()) + &suffix;
        asking.form.text(ORGAN, "Organ", &mut name).hint("A tooth, a bone, a pelt or a gland.");
        let (organs, mut organ, mut affinities) = (beast.organs(), 0, String::new());
        if organs.len() > 1 {
            let names = organs.iter().map(|it| name_or(&it.advantage, "None").into()).collect();
            asking.form.select(ORGAN_KIND, "Advantage", &mut organ, names);
        }
        let hint = "What else it suits, such as “fire, healing”.";
        tags_field(&mut asking.form, AFFINITIES, "Affinities", &mut affinities, hint);
        asking.offer("Put in stock", Move::Keep { name, organ, affinities });
        let warning = "These foci will be lost.".into();
        asking.offer_with_warning("Leave the rest", Move::LeaveRest, warning);
    });
}

fn enchanting(casting: &Casting, prompts: &mut Prompts<Move>) {
    let (left, bound) = (casting.left(), casting.is_bound());
    let binds = if bound { "" } else { " The first binds the focus for good." };
    let text = format!("{} energy to go. Any break between sittings is safe.{binds}", whole(left));
    prompts.ask("sitting", format!("Sitting {}", casting.sittings + 1), text, |asking| {
        let (mut energy, mut days) = (casting.usual_sitting(), 1);
        asking.form.whole(SITTING_ENERGY.up_to(left as i32), "Energy this sitting", &mut energy);
        asking.form.whole(SITTING_DAYS, "Days taken", &mut days);
        asking.offer("Log sitting", Move::Sit { energy, days });
        asking.offer("Put in all the rest", Move::SitToEnd);
    });

    let text = "All the energy is in. The GM rolls 3d in secret.";
    prompts.ask("roll", "The secret roll", text, |asking| asking.offer_roll("Roll", Move::Roll));

    prompts.ask("abandon", "Give up", "The object is left as it was.", |asking| {
        let loss = if bound {
            "The focus and the work so far will be lost."
        } else {
            "The work will end."
        };
        asking.folded = true;
        asking.offer_with_warning("Abandon the work", Move::Abandon, loss.into());
    });
}
