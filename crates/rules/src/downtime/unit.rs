//! The units in which each game counts time.

use crate::gurps::rapid::Interval;
use crate::systems::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Day,
    Week,
    Month,
    Season,
    Year,
}

impl Game {
    /// The units that its time passes in, least first. Pattern crafting takes no time.
    pub fn units(self) -> &'static [Unit] {
        match self {
            Self::Gurps => &[Unit::Day, Unit::Week, Unit::Month],
            Self::Pattern => &[],
            Self::Lab => &[Unit::Season, Unit::Year],
            Self::Rhand => &[Unit::Month, Unit::Year],
        }
    }

    pub fn has_time(self) -> bool {
        !self.units().is_empty()
    }

    /// How many of its least unit make one of these.
    ///
    /// ```
    /// use enchantry_rules::downtime::Unit;
    /// use enchantry_rules::systems::Game;
    ///
    /// assert_eq!([Game::Gurps, Game::Rhand].map(|game| game.length(Unit::Month)), [20, 1]);
    /// ```
    pub fn length(self, unit: Unit) -> i64 {
        match (self, unit) {
            (Self::Gurps, Unit::Week) => Interval::Weekly.days(),
            (Self::Gurps, Unit::Month) => Interval::Monthly.days(),
            (Self::Gurps | Self::Rhand, Unit::Year) => 12 * self.length(Unit::Month),
            (Self::Lab, Unit::Year) => 4,
            _ => 1,
        }
    }
}
