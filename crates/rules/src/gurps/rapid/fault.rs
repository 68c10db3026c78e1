//! The rules that a plan or a project can break.

use crate::base::{Cause, Key, Problem, Problems};
use crate::gurps::Refusal;

/// A broken rule, with the nearest fix where there is one.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// A member works at `skill`, and would reach `needed` with a base skill of `enough`.
    Unskilled {
        who: Member,
        skill: i32,
        needed: i32,
        enough: i32,
        fix: Option<HurryFix>,
    },
    UnknownSpell {
        who: Member,
        spell: String,
    },
    /// Negative hurry without its house rule.
    LowSkillOff,
    /// A master with assistants slows down, against a house rule.
    LeaderSlows {
        fix: HurryFix,
    },
    /// An assistant hurries more than the master, against a house rule.
    Outpaces {
        fix: HurryFix,
    },
    ApprenticesOff,
    InCrewTwice(Member),
    /// The crew is slowed to a rate of 0.
    NoProgress,
    /// The final skill is under the least that dice can roll.
    Unrollable,

    /// The item has this much of the spell, which is no less than the job asks for.
    AlreadyEnchanted {
        spell: String,
        energy: i32,
        next: Option<NextLevel>,
    },
    /// No ticked method takes the energy of a comparison.
    NoMethod,
    /// No ticked method takes the energy of one level.
    NoMethodFor {
        goal: Goal,
        energy: i32,
    },

    Unnamed,
    ListedTwice,
    NotInCatalogue,
    PastCatalogue {
        levels: i32,
    },
    /// A level's total is no more than that of the level below.
    EnergyFalls,
    /// The item has a higher level than the one wanted.
    HasHigherLevel,

    /// The spell goes by the object's weight, which is not given.
    NoWeight {
        spell: String,
    },
    TooMuchEnergy {
        spell: String,
    },
    /// The work gives this Power at best, which is too little for low mana.
    LowMana {
        power: i32,
    },
    FocusTooSmall {
        holds: i32,
        energy: i32,
    },
    /// An owned focus is to make only some of an enchantment's levels.
    FocusSplit,
    /// More of something in stock is picked than there is.
    PickedTwice,

    /// The stage in this row raises nothing.
    IdleStage {
        row: usize,
    },
    TooMuchForQuick {
        limit: i32,
        energy: i32,
    },
    FociPriceless,
    /// No plan meets the deadline. In work days.
    Deadline {
        shortest: u32,
    },

    NoWork,
    /// The item that work began on has left the campaign.
    ItemGone,
    /// The item cannot take the enchantment.
    Item(Refusal),
    /// Other work or an edit has changed the enchantment that this work was to raise.
    ItemChanged {
        spell: String,
        energy: i32,
    },
}

/// Someone in a crew.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// 0 is the master, and the assistants count from 1.
    pub number: usize,
    /// May be blank.
    pub name: String,
}

/// A hurry that mends a fault.
#[derive(Clone, Debug, PartialEq)]
pub struct HurryFix {
    /// `None` where the search chooses the hurry.
    pub field: Option<Key>,
    pub hurry: i32,
    /// Whether low-skill enchanting must be allowed too.
    pub allow_low_skill: bool,
}

/// The level above the one that an item has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextLevel {
    pub level: i32,
    /// The total.
    pub energy: i32,
}

/// A spell, and the level reached if it has several.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    /// May be blank.
    pub spell: String,
    pub level: Option<i32>,
}

impl Fault {
    /// Whether the GM may let it pass.
    pub fn is_waivable(&self) -> bool {
        matches!(
            self,
            Self::Unskilled { .. }
                | Self::UnknownSpell { .. }
                | Self::LowSkillOff
                | Self::LeaderSlows { .. }
                | Self::Outpaces { .. }
                | Self::ApprenticesOff
                | Self::InCrewTwice(_)
        )
    }
}

/// Adds the problems that are not there yet, since one crew can fail at many stages.
pub(super) fn gather(problems: &mut Problems<Fault>, more: Problems<Fault>) {
    for problem in more {
        let covers = |known: &Problem<Fault>| {
            without_fix(known) == without_fix(&problem)
                && problem.fields.iter().all(|field| known.fields.contains(field))
        };
        if !problems.iter().any(covers) {
            problems.extend([problem]);
        }
    }
}

/// The same fault has another fix at each stage.
fn without_fix(problem: &Problem<Fault>) -> Cause<Fault> {
    let mut cause = problem.cause.clone();
    if let Cause::Rule(Fault::Unskilled { fix, .. }) = &mut cause {
        *fix = None;
    }
    cause
}
