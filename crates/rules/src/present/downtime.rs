//! Dates, lengths of time and amounts in words.

use super::label::labels;
use super::units::{cents, count, rounded, whole};
use crate::base::Money;
use crate::downtime::{Currency, Purpose, Unit};
use crate::rhand::Date;
use crate::systems::Game;

pub const SEASONS: [&str; 4] = ["spring", "summer", "autumn", "winter"];

labels!(Unit { Day => "day", Week => "week", Month => "month", Season => "season", Year => "year" });

labels!(Currency { Money => "Money", Gold => "Gold", Vis => "Vis" });

labels!(Purpose {
    Labour => "Labour",
    Materials => "Materials",
    Kit => "A kit",
    Experiment => "Experiment",
    Power => "The power",
});

impl Game {
    /// The day, season or month that begins at a date: "day 3 of week 10".
    ///
    /// ```
    /// use enchantry_rules::systems::Game;
    ///
    /// assert_eq!(Game::Gurps.date(47), "day 3 of week 10");
    /// assert_eq!(Game::Lab.date(5), "summer of year 2");
    /// assert_eq!(Game::Rhand.date(15), "month 4 of year 2");
    /// ```
    pub fn date(self, date: i64) -> String {
        match self {
            Self::Gurps => format!("day {} of {}", date % 5 + 1, self.rough_date(date)),
            Self::Lab => {
                format!("{} of year {}", SEASONS[date.rem_euclid(4) as usize], date / 4 + 1)
            }
            Self::Rhand => Date(date).to_string(),
            Self::Pattern => String::new(),
        }
    }

    /// The same as a plan would give it, which for GURPS is to the week.
    pub fn rough_date(self, date: i64) -> String {
        match self {
            Self::Gurps => format!("week {}", whole(date / self.length(Unit::Week) + 1)),
            _ => self.date(date),
        }
    }

    /// Where something begins: "week 10", or "day 3 of week 10".
    pub fn start(self, date: i64) -> String {
        if date % self.length(Unit::Week) == 0 { self.rough_date(date) } else { self.date(date) }
    }

    /// The last of the time before a date: "week 10", or "day 3 of week 10".
    pub fn end(self, date: i64) -> String {
        let last = (date - 1).max(0);
        if date % self.length(Unit::Week) == 0 { self.rough_date(last) } else { self.date(last) }
    }

    /// The time between two dates: "week 3 to week 7".
    pub fn dates(self, from: i64, to: i64) -> String {
        match [self.start(from), self.end(to)] {
            _ if to - from <= 1 => self.date(from),
            [from, to] if from == to => from,
            [from, to] => format!("{from} to {to}"),
        }
    }

    /// A length of time, in the largest unit that measures it: "3 months", "7 days".
    pub fn time(self, length: i64) -> String {
        let fits = |unit: &&Unit| length > 0 && length % self.length(**unit) == 0;
        let unit =
            self.units().iter().rfind(fits).or(self.units().first()).copied().unwrap_or(Unit::Day);
        count(length / self.length(unit), &unit.to_string())
    }

    /// A short name for the unit that begins at a date, to head a column.
    pub fn column(self, unit: Unit, date: i64) -> String {
        let (number, year) = (date / self.length(unit) + 1, date / self.length(Unit::Year) + 1);
        match (self, unit) {
            (Self::Lab, Unit::Season) => {
                format!("{} {year}", capitalised(&SEASONS[date.rem_euclid(4) as usize][..3]))
            }
            (Self::Rhand, Unit::Month) => format!("Y{year} M{}", Date(date).month()),
            (_, Unit::Year) => format!("Year {year}"),
            _ => format!("{} {}", capitalised(&unit.to_string()), whole(number)),
        }
    }
}

impl Currency {
    /// An amount in full: "$1,525.50", "40 gold", "3 pawns".
    pub fn exact(self, amount: i64) -> String {
        match self {
            Self::Money => Money(amount).to_string(),
            Self::Gold => format!("{} gold", cents(amount)),
            Self::Vis if amount == -1 => "−1 pawn".into(),
            Self::Vis => count(amount, "pawn"),
        }
    }

    /// The same at a glance.
    pub fn brief(self, amount: i64) -> String {
        if self == Self::Money { rounded(Money(amount)) } else { self.exact(amount) }
    }
}

/// Words as they begin a sentence.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
