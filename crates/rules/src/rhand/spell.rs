//! A spell, as far as enchanting cares.

use super::enchanter::Context;
use crate::kit::units::{div_up, whole};
use crate::kit::{Form, Table, choice};
use crate::record;

pub(super) const HIGHEST_MF: i32 = 9_999;

/// The spells that an item may cast at several targets.
const CROWD_SPELLS: [&str; 4] = ["Calm Emotions", "Flare Emotions", "Incite Riot", "Quell Riot"];

choice! {
    /// A branch of magic.
    pub enum Subject {
        Earth = "Earth",
        Air = "Air",
        Fire = "Fire",
        Water = "Water",
        Mental = "Mental Magic",
        Body = "Body Magic",
        Astral = "Astral Projection",
    }
}

choice! {
    /// What a spell's duration is counted in, or how it is listed.
    pub enum Duration {
        Hours = "Hours",
        Minutes = "Minutes",
        Phases = "Phases",
        Special = "Special",
        Permanent = "Permanent",
        Unlisted = "(-)",
    }
}

impl Subject {
    pub fn is_elemental(self) -> bool {
        self <= Self::Water
    }
}

impl Duration {
    /// What it multiplies the cost of "always on" by, unless it bans that use.
    pub fn factor(self) -> Option<i64> {
        match self {
            Self::Hours => Some(1),
            Self::Minutes => Some(3),
            Self::Phases => Some(10),
            Self::Special | Self::Permanent | Self::Unlisted => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spell {
    pub name: String,
    pub subject: Subject,
    /// The whole cost, or the fixed part of a variable one.
    pub mf: i32,
    pub duration: Duration,
    pub inf_stack: bool,
    pub variable: Option<VariableCost>,
}

record!(Spell: name, subject, mf, duration, inf_stack, variable);

/// `extra` MF for every `per` points of a characteristic, pro rata and rounded up.
#[derive(Clone, Debug, PartialEq)]
pub struct VariableCost {
    pub characteristic: String,
    pub extra: i32,
    pub per: i32,
    /// The highest score to plan for.
    pub worst: i32,
}

record!(VariableCost: characteristic, extra, per, worst);

impl Default for Spell {
    fn default() -> Self {
        Self::new("", Subject::Earth, 1, Duration::Hours)
    }
}

impl Default for VariableCost {
    fn default() -> Self {
        Self { characteristic: "STR".into(), extra: 1, per: 3, worst: 18 }
    }
}

impl VariableCost {
    pub fn at(&self, score: i64) -> i64 {
        div_up(i64::from(self.extra) * score, self.per.into())
    }

    /// The highest score that so much extra MF pays for.
    pub fn reach(&self, extra: i64) -> i64 {
        extra * i64::from(self.per) / i64::from(self.extra)
    }

    /// The highest score that the worst case's MF pays for, which rounding can lift past it.
    pub fn limit(&self) -> i64 {
        self.reach(self.at(self.worst.into()))
    }

    /// What an item that is enchanted for the worst case can and cannot affect.
    pub(super) fn table(&self, fixed: i64) -> Table {
        let mut table =
            Table::new("What it can affect", &[&self.characteristic, "MF needed", "Result"]);
        let (limit, mut last) = (self.limit(), 0);
        for score in [limit / 3, limit * 2 / 3, limit, limit + 1] {
            if score > last {
                let result = match self.at(limit) - self.at(score) {
                    ..0 => "Fails: too little MF".into(),
                    0 => "Works".into(),
                    spare => format!("Works, wasting {} MF", whole(spare)),
                };
                let cells = vec![whole(score), whole(fixed + self.at(score)), result];
                table.row(cells).current = score == limit;
            }
            last = score;
        }
        table
    }
}

impl Spell {
    pub fn new(name: &str, subject: Subject, mf: i32, duration: Duration) -> Self {
        Self { name: name.into(), subject, mf, duration, inf_stack: false, variable: None }
    }

    /// Its MF in the worst case, which is the only MF at which an item casts it.
    pub fn full_mf(&self) -> i64 {
        i64::from(self.mf) + self.variable.as_ref().map_or(0, |cost| cost.at(cost.worst.into()))
    }

    /// Whether it is one of the four spells that are allowed whatever their subject and targets.
    pub fn is_crowd_spell(&self) -> bool {
        CROWD_SPELLS.iter().any(|name| name.eq_ignore_ascii_case(&self.name))
    }

    pub(super) fn title(&self) -> String {
        match self.name.as_str() {
            "" => format!("{} spell", self.subject),
            name => name.into(),
        }
    }

    /// Gives whether the subject was edited.
    pub(super) fn inputs(&mut self, form: &mut Form, label: &str, context: Context) -> bool {
        form.name(label, &mut self.name).suggest(&mut CROWD_SPELLS.iter().copied());
        let edited = form.choice("Subject", &mut self.subject).edited;
        form.choice("Duration", &mut self.duration)
            .hint(context.hint("As the spell lists it. It matters only for Always on."));
        let (least, hint) = match self.variable {
            None => (1, "Magic Force: what the spell costs to cast."),
            Some(_) => (0, "The fixed part of the spell's cost in Magic Force."),
        };
        form.whole("MF", &mut self.mf, least..=HIGHEST_MF).hint(context.hint(hint));
        edited
    }

    pub(super) fn rare_inputs(&mut self, form: &mut Form, context: Context) {
        form.tick("Inf stack", &mut self.inf_stack)
            .hint(context.hint("Any number of castings add up."));
        let mut varies = self.variable.is_some();
        form.tick("Variable cost", &mut varies)
            .hint(context.hint("The MF depends on STR or another characteristic."));
        self.variable = varies.then(|| self.variable.take().unwrap_or_default());
        if let Some(cost) = &mut self.variable {
            form.name("Characteristic", &mut cost.characteristic);
            form.require("Characteristic", &cost.characteristic);
            form.whole("Extra MF", &mut cost.extra, 1..=999);
            form.whole("For every", &mut cost.per, 1..=999).hint("Points of the characteristic.");
            form.whole("Worst case", &mut cost.worst, 1..=999)
                .hint("The highest score that it must affect.");
        }
    }
}
