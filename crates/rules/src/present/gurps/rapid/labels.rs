//! Names for options, people and amounts.

use std::fmt::{self, Display};

use crate::gurps::rapid::{
    Damage, Ending, Goal, Interval, Member, Method, Period, Release, Roll, Team, Way,
};
use crate::present::labels;
use crate::present::units::{count, decimal, whole};

labels!(Interval { Daily => "Daily", Weekly => "Weekly", Monthly => "Monthly" });

labels!(Method {
    Daily => "Daily",
    Weekly => "Weekly",
    Monthly => "Monthly",
    Quick => "Quick and Dirty",
    Slow => "Slow and Sure",
    Focus => "Focus",
});

labels!(Ending {
    Flawless => "Flawless",
    OneQuirk => "1 quirk",
    TwoQuirks => "2 quirks",
    ThreeQuirks => "3 quirks",
    MoreQuirks => "4 or more quirks",
    Botch => "Botch",
    Disaster => "Disaster",
});

labels!(Release { Damage => "Damage to the crew", Spell => "A spell of the GM's choice" });

labels!(Roll {
    Secret => "the GM's secret roll",
    Chart => "the odds chart",
    Energy => "the energy released",
});

impl Display for Period {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Rapid(Interval::Daily) => "day",
            Self::Rapid(Interval::Weekly) => "week",
            Self::Rapid(Interval::Monthly) => "month",
            Self::Casting => "casting",
            Self::Whole(_) => "roll",
        })
    }
}

impl Display for Team {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Alone => out.write_str("Alone"),
            Self::Circle => out.write_str("Circle"),
            Self::Own(index) => write!(out, "Crew {}", index + 1),
        }
    }
}

/// "Weekly, circle, hurry 2".
impl Display for Way {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.method.fmt(out)?;
        if self.method.interval().is_none() {
            return Ok(());
        }
        if self.team != Team::Alone {
            write!(out, ", {}", self.team.to_string().to_lowercase())?;
        }
        match self.hurry {
            0 => Ok(()),
            ..0 => write!(out, ", slowed {}", -self.hurry),
            _ => write!(out, ", hurry {}", self.hurry),
        }
    }
}

impl Display for Member {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (&*self.name, self.number) {
            ("", 0) => out.write_str("Master"),
            ("", number) => write!(out, "Assistant {number}"),
            (name, _) => out.write_str(name),
        }
    }
}

/// "Accuracy 2", but "Shatterproof".
impl Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if self.spell.is_empty() { "Enchantment" } else { &self.spell })?;
        self.level.map_or(Ok(()), |level| write!(out, " {level}"))
    }
}

/// As in an item's name: "Accuracy +2".
pub fn bonus(goal: &Goal) -> String {
    goal.level.map_or_else(|| goal.spell.clone(), |level| format!("{} +{level}", goal.spell))
}

/// Tenths of energy, as energy.
pub fn energy(tenths: i64) -> String {
    decimal(tenths as f64 / 10.0, 1)
}

/// Work days as calendar time, at five a week.
pub fn calendar(days: i64) -> String {
    match (days / 5, days % 5) {
        (0, _) => count(days, "day"),
        (104.., _) => format!("{} years", decimal(days as f64 / 260.0, 1)),
        (weeks, 0) => count(weeks, "week"),
        (weeks, days) => format!("{} {}", count(weeks, "week"), count(days, "day")),
    }
}

pub fn damage(damage: Damage, master: &str) -> String {
    let master = if master.is_empty() { "the master" } else { master };
    let assistants =
        damage.each_assistant.map(|each| format!(" and each assistant {}", whole(each)));
    format!("As damage, {master} takes {}{}.", whole(damage.master), assistants.unwrap_or_default())
}
