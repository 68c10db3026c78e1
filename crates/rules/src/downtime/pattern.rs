//! Pattern crafting takes no time, and costs gold.

use super::timed::{Charge, Currency, Purpose, Spent, Timed};
use crate::base::Step;
use crate::pattern::{Event, Project, Who};

impl Timed for Project<'_> {
    fn spent(&self) -> Vec<Spent> {
        let spent = |Step { event, .. }: &Step<Event>| {
            let (purpose, who) = match event {
                Event::Rolled(rolled) => (Purpose::Materials, Some(&rolled.roll.who)),
                Event::KitBought { who, .. } => (Purpose::Kit, Some(who)),
                _ => (Purpose::Materials, None),
            };
            let person = if let Some(Who::Roster(pick)) = who { Some(pick.id) } else { None };
            let mut spent = Spent { people: Vec::from_iter(person), ..Spent::default() };
            let (currency, amount) = (Currency::Gold, event.gold().0);
            spent.charge(Charge { purpose, currency, amount, person, pile: None });
            spent
        };
        self.log.iter().map(spent).collect()
    }
}
