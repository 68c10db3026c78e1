//! Broken rules in words, and their one-tap fixes.

use std::fmt::{self, Display};

use super::inputs::{choose_among, choose_optional_art};
use super::labels::requisite;
use crate::base::Key;
use crate::lab::fields::{
    EFFECT_NAME, FORM, LEVEL, MATERIAL, MOST_LEVEL, MOST_NOTES, MOST_READERS, OPTIONS, PAWNS,
    RECIPIENTS, REQUISITE, SHAPE, TECHNIQUE, TOTAL, USES, WAIVE,
};
use crate::lab::{Art, Both, Difference, Fault, Learning};
use crate::present::form::Button;
use crate::present::units::{count, in_sentence, whole};
use crate::present::{Action, Edit, PresentFault};

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = match self {
            Self::LevelOutOfRange => format!("The level must come to between 1 and {MOST_LEVEL}."),
            Self::OverLimit { limit } => {
                format!("The magus can use {} a season.", count(*limit, "pawn"))
            }
            Self::WrongArt { pile } => {
                format!("The Art of {pile} does not suit the effect. Pick another pile.")
            }
            Self::ShortOfVis { pile, needed, spare } => format!(
                "This takes {}, and {pile} has {} to spare. Pick another pile, or none.",
                count(*needed, "pawn"),
                count(*spare, "pawn")
            ),
            Self::WrongText { text, kind } => format!(
                "{text} is now of another kind ({}), and is no help with this work.",
                in_sentence(&kind.to_string())
            ),
            Self::NoCopy { magus: Some(magus) } => {
                format!("{magus} holds no copy of the text. Copy it first.")
            }
            Self::NoCopy { magus: None } => {
                "The magus needs a copy of the text at hand. Copy it first.".into()
            }
            Self::NotLearned(lesson) => match &lesson.magus {
                Some(magus) => {
                    format!("{} has not learned the text. That takes a season.", magus.name)
                }
                None => "A text is no help until it is learned, which takes a season.".into(),
            },
            Self::AlreadyLearned { magus } => format!("{magus} has already learned this text."),
            Self::TooWeakToLearn { level, short, .. } => {
                format!("Learning needs a Lab Total of {level}. This is {short} short.")
            }
            Self::Mismatch { difference, .. } => difference.to_string(),
            Self::NeedsItem(vessel) => format!(
                "The text is for an item ({}) that already holds {}. Pick such an item from stock.",
                vessel.name(),
                vessel.powers.join(" and ")
            ),
            Self::NeedsDice { needed, total } => {
                format!("Without dice this needs a Lab Total of {needed}, not {}.", whole(*total))
            }
            Self::NoRecipients => "Say who is to get a copy.".into(),
            Self::TooManyReaders => {
                format!("A text lists {MOST_READERS} readers at most. Remove one first.")
            }
            Self::TooManyPowers => {
                format!("An item lists {MOST_NOTES} powers at most. Remove one first.")
            }
        };
        out.write_str(&text)
    }
}

impl PresentFault for Fault {
    fn fixes(&self, fields: &[Key]) -> Vec<Action> {
        // A running project's faults mark no fields, and it has no form to edit.
        let has_form = !fields.is_empty();
        let fix = match self {
            Self::NotLearned(lesson) => {
                Some(Action::open("Plan to learn it", Learning::from((**lesson).clone())))
            }
            Self::NoRecipients => {
                Some(Action::edit("Add one", [Edit::press(Button::Add.key(RECIPIENTS))]))
            }
            _ if !has_form => None,
            Self::OverLimit { limit } => Some(use_pawns(*limit)),
            Self::TooWeakToLearn { level, can_type_total: true, .. } => Some(try_total(*level)),
            Self::Mismatch { difference, can_match: true } => {
                matching(difference).map(|edit| Action::edit("Match the text", [edit]))
            }
            _ => None,
        };
        let waiver = (has_form && self.can_be_waived())
            .then(|| Action::edit("Waive the rule", [Edit::tick(WAIVE, true)]));
        fix.into_iter().chain(waiver).collect()
    }
}

pub(super) fn use_pawns(pawns: i32) -> Action {
    Action::edit(format!("Use {}", count(pawns, "pawn")), [Edit::text(PAWNS, pawns)])
}

pub(super) fn try_total(total: i32) -> Action {
    Action::edit(format!("Try a total of {total}"), [Edit::text(TOTAL, total)])
}

impl Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Name(both) => must_match("Effect name", both),
            Self::Technique(both) => must_match("Technique", both),
            Self::Form(both) => must_match("Form", both),
            Self::Requisite(Both { work, text }) => {
                must_match("Requisite", &Both { work: requisite(*work), text: requisite(*text) })
            }
            Self::Level(both) => must_match("Level", both),
            Self::Options(both) => must_match("Options", both),
            Self::Uses(both) => must_match("Uses a day", both),
            Self::Shape(both) => must_match("Item shape", both),
            Self::Material(both) => must_match("Item material", both),
            Self::ExtraPower { power, .. } => {
                format!("This item has a power that the text's lacks: {power}.")
            }
            Self::MissingPower { power, .. } => {
                format!("The text's item has a power that this one lacks: {power}.")
            }
        })
    }
}

fn must_match(label: &str, both: &Both<impl ToString>) -> String {
    let [work, text] = [&both.work, &both.text].map(|value| match value.to_string() {
        blank if blank.is_empty() => "nothing".into(),
        words => words,
    });
    format!("{label} must match: the text has {text}, and this has {work}.")
}

/// The edit that takes the text's side.
fn matching(difference: &Difference) -> Option<Edit> {
    Some(match difference {
        Difference::Name(both) => Edit::text(EFFECT_NAME, &both.text),
        Difference::Technique(both) => choose_among(TECHNIQUE, both.text, Art::TECHNIQUES),
        Difference::Form(both) => choose_among(FORM, both.text, Art::FORMS),
        Difference::Requisite(both) => choose_optional_art(REQUISITE, both.text),
        Difference::Level(both) => Edit::text(LEVEL, both.text),
        Difference::Options(both) => Edit::text(OPTIONS, &both.text),
        Difference::Uses(both) => Edit::choose(USES, both.text),
        Difference::Shape(both) => Edit::text(SHAPE, &both.text),
        Difference::Material(both) => Edit::text(MATERIAL, &both.text),
        Difference::ExtraPower { .. } | Difference::MissingPower { .. } => return None,
    })
}
