//! Broken rules in words, and the buttons that mend them.

use std::fmt::{self, Display};

use crate::base::Key;
use crate::pattern::fields::{BONUS, PARTS, SIZE_WANTED, TASK, WAIVED};
use crate::pattern::{CardFault, Clearing, Enchanting, Fault, Operation, Refining, Size};
use crate::present::form::Button;
use crate::present::units::{count, whole};
use crate::present::{Action, Edit, PresentFault, Quote, Tone};

/// The rule that is broken, and then the nearest fix.
struct Wording {
    rule: String,
    fix: String,
}

fn wording(fault: &Fault) -> Wording {
    let say = |rule: &str, fix: &str| Wording { rule: rule.into(), fix: fix.into() };
    match fault {
        Fault::PickedTwice => say("Nobody counts twice.", "Pick someone else."),
        Fault::SharedKit => say("Each crafter uses their own kit.", "Pick another."),
        Fault::TooManyGems { .. } | Fault::NoRoomForGems { .. } => {
            say("An item holds three gems at most.", "Take one out first.")
        }
        Fault::WholeGem { .. } => {
            say("Alchemy takes gems only as powder.", "Powder the gem first.")
        }
        Fault::TooManyEnchantments => {
            say("That is more enchantments than one item can keep.", "Clear one first.")
        }
        Fault::NoLargerSize => say("There is no size above this one.", "Choose smaller pieces."),
        Fault::NoSmallerSize => say("There is no size below this one.", "Choose a larger piece."),
        Fault::WoodCombined { .. } => {
            say("Wood splits, but never combines.", "Start from a larger piece.")
        }
        Fault::UnlikePieces => say(
            "Only pieces of one material, size, BRM and bonus combine.",
            "Find a matching pair.",
        ),
        Fault::OnlyOnePiece => {
            say("A piece cannot be combined with itself.", "Find a second one like it.")
        }
        Fault::PowderingNoGem => say("Only gems are powdered.", "Choose a gem."),
        Fault::PowderingShard { .. } => {
            say("A shard is too small to powder.", "Combine two into a Rough gem first.")
        }
        Fault::AlreadyPowder => {
            say("Powder is neither refined nor enchanted.", "Choose a whole gem.")
        }
        Fault::AlreadyInHand { held, name } => say(
            &format!("With {} × {name} in hand, there is nothing to refine.", whole(*held)),
            "Raise the number wanted.",
        ),
        Fault::OutOfReach { name } => say(
            &format!("The pieces in hand cannot make enough of {name}, even if every roll works."),
            "Find more, or aim lower.",
        ),
        Fault::PiecesGone => say(
            "Pieces that this work counts on have left the stock, and the rest are not enough.",
            "Put them back, or stop the work.",
        ),
        Fault::GemNotInItem { item, others: 0, .. } => {
            say(&format!("{item} holds no gem to remove."), "Pick another item.")
        }
        Fault::GemNotInItem { item, gem, .. } => {
            say(&format!("{item} no longer holds that {gem}."), "Choose one of its gems.")
        }
        Fault::NothingToClear { subject, others: 0, .. } => {
            say(&format!("{subject} has no enchantment to clear."), "Pick something else.")
        }
        Fault::NothingToClear { subject, enchantment, .. } => say(
            &format!("{subject} has no {enchantment} to clear."),
            "Choose one of its enchantments.",
        ),
        Fault::NoSchool => {
            say("Every enchanter needs the Enchantment school.", "Find someone who has it.")
        }
        Fault::OverCap { level, cap, new, needed } => say(
            &format!("Level {level} enchants up to +{cap}."),
            &format!("{new} takes level {needed}."),
        ),
        Fault::OverLimit { room } => {
            say(&format!("The item has room for +{room} more."), "Aim lower, or clear it first.")
        }
        Fault::Stacks { held, design, .. } => say(
            &format!("{} does not stack with {held}.", design.enchantment()),
            "Clear that first.",
        ),
        Fault::OwnWitness => {
            say("Nobody witnesses their own attempt, not even a DM.", "Name another official.")
        }
        Fault::TooManyPreps { left } => {
            say(&format!("The roll takes only {}.", count(*left, "more prep")), "Log fewer.")
        }
        Fault::Short(shortage) => say(&shortage.to_string(), ""),
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Wording { rule, fix } = wording(self);
        out.write_str(format!("{rule} {fix}").trim_end())
    }
}

/// The start of a quote, which names each rule that is set aside.
pub fn quote_under_waiver(waived: &[Fault]) -> Quote {
    let mut quote = Quote::default();
    for fault in waived {
        quote.notice(Tone::Warning, format!("Waived by the DM: {}", wording(fault).rule));
    }
    quote
}

pub fn clear_first(enchanting: Enchanting) -> Action {
    Action::open("Clear it first", Clearing::before(enchanting))
}

fn fix(fault: &Fault) -> Option<Action> {
    let instead =
        |task: Operation| Action::edit(format!("{task} instead"), [Edit::choose(TASK, task)]);
    Some(match fault.clone() {
        Fault::TooManyGems { last_part } | Fault::NoRoomForGems { last_part } => {
            let remove = Button::Remove.key(PARTS.row(last_part?));
            Action::edit("Drop the last gem", [Edit::press(remove)])
        }
        Fault::WholeGem { pick, gem } => {
            let operation = Operation::Powder;
            Action::open(
                "Powder it",
                Refining { operation, pick, piece: gem, ..Refining::default() },
            )
        }
        Fault::NoLargerSize | Fault::WoodCombined { could_split: true } => {
            instead(Operation::Split)
        }
        Fault::PowderingShard { planned: false } => instead(Operation::Combine),
        Fault::PowderingShard { planned: true } => {
            Action::edit("Aim for Rough", [Edit::choose(SIZE_WANTED, Size::Small)])
        }
        Fault::OverCap { cap: most, .. } | Fault::OverLimit { room: most } if most > 0 => {
            Action::edit(format!("Make it +{most}"), [Edit::text(BONUS, most)])
        }
        Fault::Stacks { subject, design, casters, .. } => {
            clear_first(Enchanting { subject, design, casters, waived: false })
        }
        _ => return None,
    })
}

impl PresentFault for Fault {
    fn fixes(&self, _: &[Key]) -> Vec<Action> {
        let waive = Action::edit("Waive as DM", [Edit::tick(WAIVED, true)]);
        fix(self).into_iter().chain(self.is_waivable().then_some(waive)).collect()
    }
}

impl Display for CardFault {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl PresentFault for CardFault {}
