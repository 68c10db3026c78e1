//! What passing time means to someone on the roster.

use crate::base::{Holding, Id};
use crate::rhand::{Clock, Date, Mage};
use crate::systems::{Holdings, House};
use crate::{gurps, lab, rhand};

impl Holdings {
    /// Each Rhand mage's own calendar, which counts their leave.
    pub fn clocks<'a>(&'a self, house: &'a House) -> impl Iterator<Item = (Id, Clock)> + 'a {
        let clock = |holding: &Holding<rhand::Asset>| {
            Some((holding.id, holding.get::<Mage>()?.clock(&house.rhand)))
        };
        self.rhand.iter().filter_map(clock)
    }

    /// Each person's hours of study, or a magus's experience points.
    pub fn study(&self) -> impl Iterator<Item = (Id, i64)> {
        let hours = self.gurps.iter().filter_map(|holding| {
            let enchanter = holding.get::<gurps::Enchanter>()?;
            Some((holding.id, i64::from(enchanter.taught) + i64::from(enchanter.self_study)))
        });
        let points = self.lab.iter().filter_map(|holding| {
            Some((holding.id, holding.get::<lab::Magus>()?.experience.into()))
        });
        hours.chain(points)
    }
}

impl Holding<rhand::Asset> {
    /// The same mage with another calendar, unless that has run past its last year.
    pub fn with_clock(&self, clock: Clock) -> Option<Self> {
        let mut holding = self.clone();
        holding.get_mut::<Mage>()?.set_clock(clock).ok()?;
        Some(holding)
    }

    /// The same mage at a date, if they have yet to reach it.
    pub fn brought_up_to(&self, date: i64, house: &House) -> Option<Self> {
        let mut clock = self.get::<Mage>()?.clock(&house.rhand);
        if clock.now().0 >= date {
            return None;
        }
        clock.wait_until(Date(date));
        self.with_clock(clock)
    }
}
