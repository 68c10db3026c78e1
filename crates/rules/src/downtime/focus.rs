//! A focus enchantment passes one day's sitting at a time. A harvest or a split takes no time.

use super::timed::{Charge, Next, Purpose, Spend, Spent, Stage, Timed};
use crate::base::{Id, Money, Pick, Project as _, Step};
use crate::gurps::focus::{Casting, Event, Move, Project, Work};

impl Timed for Project<'_> {
    fn next_step(&self) -> Option<Next> {
        let casting = open_casting(self)?;
        let sitting = Move::Sit { energy: casting.usual_sitting(), days: 1 };
        Some(match casting.left() {
            0 => Next::new(Vec::new(), 0, Move::Roll),
            _ if self.allows(&sitting) => Next::new(people(casting), 1, sitting),
            _ => Next::new(people(casting), casting.days_left(), Move::SitToEnd),
        })
    }

    fn stages_ahead(&self) -> Vec<Stage> {
        let stage = |casting| Stage::certain(people(casting), casting.days_left());
        Vec::from_iter(open_casting(self).map(stage))
    }

    fn spend_within(&self, time: i64) -> Spend {
        let cost = |casting: &Casting| {
            let energy = time.saturating_mul(casting.plan.pace.into()).min(casting.left());
            if energy > 0 { casting.cost_of(energy, self.run.house) } else { Money::ZERO }
        };
        Spend { money: open_casting(self).map(cost).unwrap_or_default(), pawns: 0 }
    }

    fn spent(&self) -> Vec<Spent> {
        let spent = |step: &Step<Event>| {
            let Event::Sitting { energy, days, cost, enchanter, .. } = step.event else {
                return Spent::default();
            };
            let labour = self.run.house.focus.labour_for(energy).min(cost);
            let mut spent = Spent::working(days, Vec::from_iter(enchanter));
            spent.charge(Charge::money(Purpose::Materials, Money(cost.0 - labour.0), enchanter));
            spent.charge(Charge::money(Purpose::Labour, labour, enchanter));
            spent
        };
        self.run.log.iter().map(spent).collect()
    }
}

fn open_casting<'a>(project: &'a Project) -> Option<&'a Casting> {
    match &project.work {
        Work::Casting(casting) if casting.ending.is_none() => Some(casting),
        _ => None,
    }
}

fn people(casting: &Casting) -> Vec<Id> {
    Vec::from_iter(Pick::id(&casting.plan.enchanter))
}
