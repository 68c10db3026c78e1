//! How work departs from the text that it follows.

use super::art::Art;
use super::effect::{Effect, Kind, Uses};
use super::fields::{
    EFFECT_NAME, FORM, LEVEL, MATERIAL, NOTE, OPTIONS, POWERS, RECORDED, REQUISITE, SHAPE,
    TECHNIQUE, USES,
};
use super::names::is_same_name;
use crate::base::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    Name(Both<String>),
    Technique(Both<Art>),
    Form(Both<Art>),
    Requisite(Both<Option<Art>>),
    Level(Both<i32>),
    Options(Both<String>),
    Uses(Both<Uses>),
    Shape(Both<String>),
    Material(Both<String>),
    /// A power that only the work's item holds.
    ExtraPower {
        row: usize,
        power: String,
    },
    /// A power that only the text's item held.
    MissingPower {
        row: usize,
        power: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Both<T> {
    pub work: T,
    pub text: T,
}

impl Difference {
    /// Capitals and the order of powers are no difference.
    pub(super) fn between(work: &Effect, text: &Effect, kind: Kind) -> Vec<Self> {
        let mut found = vec![
            other_words(&work.name, &text.name).map(Self::Name),
            other(work.technique, text.technique).map(Self::Technique),
            other(work.form, text.form).map(Self::Form),
            other(work.requisite, text.requisite).map(Self::Requisite),
            other(work.adjusted_level(kind), text.adjusted_level(kind)).map(Self::Level),
            other_words(&work.options, &text.options).map(Self::Options),
        ];
        if kind == Kind::Power {
            let (ours, theirs) = (&work.vessel, &text.vessel);
            found.extend([
                other(work.uses, text.uses).map(Self::Uses),
                other_words(&ours.shape, &theirs.shape).map(Self::Shape),
                other_words(&ours.material, &theirs.material).map(Self::Material),
            ]);
            for row in unmatched(&ours.powers, &theirs.powers) {
                found.push(Some(Self::ExtraPower { row, power: ours.powers[row].clone() }));
            }
            for row in unmatched(&theirs.powers, &ours.powers) {
                found.push(Some(Self::MissingPower { row, power: theirs.powers[row].clone() }));
            }
        }
        found.into_iter().flatten().collect()
    }

    /// The work's field and the text's, as far as each has one.
    pub(super) fn fields(&self) -> Vec<Key> {
        let in_text = |field: Key| Key::from(RECORDED).join(field);
        let field: Key = match self {
            Self::Name(_) => EFFECT_NAME.into(),
            Self::Technique(_) => TECHNIQUE.into(),
            Self::Form(_) => FORM.into(),
            Self::Requisite(_) => REQUISITE.into(),
            Self::Level(_) => LEVEL.into(),
            Self::Options(_) => OPTIONS.into(),
            Self::Uses(_) => USES.into(),
            Self::Shape(_) => SHAPE.into(),
            Self::Material(_) => MATERIAL.into(),
            Self::ExtraPower { row, .. } => return vec![POWERS.row(*row).join(NOTE)],
            Self::MissingPower { row, .. } => return vec![in_text(POWERS.row(*row).join(NOTE))],
        };
        vec![field.clone(), in_text(field)]
    }
}

fn other<T: PartialEq>(work: T, text: T) -> Option<Both<T>> {
    (work != text).then_some(Both { work, text })
}

fn other_words(work: &str, text: &str) -> Option<Both<String>> {
    (!is_same_name(work, text)).then(|| Both { work: work.into(), text: text.into() })
}

/// The rows of the powers that have no partner among the others.
fn unmatched(powers: &[String], others: &[String]) -> Vec<usize> {
    let (mut others, mut rows): (Vec<_>, _) = (others.iter().collect(), Vec::new());
    for (row, power) in powers.iter().enumerate() {
        match others.iter().position(|other| is_same_name(other, power)) {
            Some(partner) => drop(others.remove(partner)),
            None => rows.push(row),
        }
    }
    rows
}
