//! What the table can do next, and what each move changes.

use super::event::{Ending, Event};
use super::state::{Casting, Harvest, Run};
use crate::base::{self, Bounded, Check, Gone, MOST_STEPS, Pick, Problems};
use crate::gurps::fields::AFFINITIES;
use crate::gurps::focus::fault::Fault;
use crate::gurps::focus::fields::{ENCHANTER, ITEM, ORGAN, SITTING_DAYS, SITTING_ENERGY};
use crate::gurps::focus::plans::enchanting::Enchanting;
use crate::gurps::focus::plans::split::Split;
use crate::gurps::stock::{Asset, Enchantment, Focus, Item, Mark, MarkKind};

pub(super) type Turn<'a> = base::Turn<'a, Asset, Event>;
pub(super) type Stop = base::Stop<Fault, Roll>;

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    RollYield,
    /// Puts one focus into stock. `organ` is its place in [`Beast::organs`](crate::gurps::Beast::organs).
    Keep {
        name: String,
        organ: usize,
        affinities: String,
    },
    LeaveRest,
    Split,
    Sit {
        energy: i32,
        days: i32,
    },
    /// Puts in all the rest of the energy, at the plan's pace.
    SitToEnd,
    Roll,
    Abandon,
}

/// What dice are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    Yield,
    Enchantment,
}

impl Bounded for Move {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Keep { name, affinities, .. } => {
                check.required(ORGAN, name);
                check.text(AFFINITIES, affinities);
            }
            Self::Sit { energy, days } => {
                check.whole(SITTING_ENERGY, *energy);
                check.whole(SITTING_DAYS, *days);
            }
            _ => {}
        }
    }
}

impl Harvest {
    pub(super) fn allows(&self, chosen: &Move) -> bool {
        match chosen {
            Move::RollYield => self.waiting == 0,
            Move::Keep { organ, .. } => self.waiting > 0 && *organ < self.plan.beast.organs().len(),
            Move::LeaveRest => self.waiting > 0,
            _ => false,
        }
    }

    pub(super) fn apply(&self, chosen: Move, turn: &mut Turn) -> Result<Event, Stop> {
        let beast = &self.plan.beast;
        Ok(match chosen {
            Move::RollYield => {
                let face = turn.roll(1, 6, Roll::Yield)?;
                Event::Harvested { foci: (face - beast.yield_penalty()).max(0) }
            }
            Move::Keep { name, organ, affinities } => {
                let focus = Focus { affinities, ..beast.organs().remove(organ) };
                Event::Kept { id: turn.add(&name, 1, focus.clone()), name, focus }
            }
            _ => Event::Left,
        })
    }
}

/// Retires the whole, and stocks its pieces.
pub(super) fn cut(plan: &Split, run: &Run, turn: &mut Turn) -> Result<(), Stop> {
    if let Some(id) = plan.whole.id() {
        turn.spend(id, 1)?;
    }
    let name = if plan.whole.name.is_empty() { run.title } else { &plan.whole.name };
    for (index, piece) in plan.pieces()?.pieces.into_iter().enumerate() {
        let id = piece.put_in_stock(name, index, turn);
        turn.log(Event::Cut { id, focus: piece.focus });
    }
    Ok(())
}

impl Casting {
    pub(super) fn ready(&self, run: &Run) -> Result<(), Problems<Fault>> {
        let (plan, mut problems) = (&self.plan, Problems::default());
        if self.is_bound() {
            problems.extend(plan.low_skill().or(plan.unknown_spell()).filter(|_| !plan.waived));
        } else {
            base::Plan::answer(plan, run.house, run.stock)?;
            plan.owned.is_there(run.stock)?;
        }
        if let Some(pick) = plan.enchanter.as_ref().filter(|it| run.stock.holding(it.id).is_none())
        {
            problems.extend([Gone { field: ENCHANTER.into(), name: pick.name.clone() }.into()]);
        }
        if let Some(item) = run.stock.get::<Item>(self.item) {
            problems.extend(item.admits(self.spell(run)).err().map(Enchanting::refused));
        } else if self.item.is_some() {
            let name = plan.item.as_ref().map_or(run.title, |pick| &pick.name).into();
            problems.extend([Gone { field: ITEM.into(), name }.into()]);
        }
        problems.into_result()
    }

    pub(super) fn allows(&self, chosen: &Move) -> bool {
        match chosen {
            // The log keeps room for the rest of the energy and the roll.
            Move::Sit { .. } => self.left() > 0 && self.sittings + 2 < MOST_STEPS,
            Move::SitToEnd => self.left() > 0,
            Move::Roll => self.left() == 0,
            Move::Abandon => true,
            _ => false,
        }
    }

    pub(super) fn apply(&self, chosen: Move, run: &Run, turn: &mut Turn) -> Result<Event, Stop> {
        match chosen {
            Move::Sit { energy, days } => self.sit(energy.into(), days.into(), run, turn),
            Move::SitToEnd => self.sit(self.left(), self.days_left(), run, turn),
            Move::Roll => self.roll(run, turn).map(Event::Ended),
            _ => Ok(Event::Ended(Ending::Abandoned)),
        }
    }

    fn sit(&self, energy: i64, days: i64, run: &Run, turn: &mut Turn) -> Result<Event, Stop> {
        let left = self.left();
        if energy > left {
            return Err(Problems::of([SITTING_ENERGY.into()], Fault::PastTheEnd { left }).into());
        }
        if let Some(focus) = self.unbound_focus() {
            turn.spend(focus, 1)?;
        }
        let item =
            self.item.unwrap_or_else(|| turn.add(run.title, 1, Item::plain(self.plan.price)));
        let (cost, enchanter) = (self.cost_of(energy, run.house), Pick::id(&self.plan.enchanter));
        Ok(Event::Sitting { item, energy, days, cost, enchanter })
    }

    /// The item gains the spell whatever is rolled, so that it tells players nothing.
    fn roll(&self, run: &Run, turn: &mut Turn) -> Result<Ending, Stop> {
        let plan = &self.plan;
        let flaw = MarkKind::of_single_roll(turn.roll(3, 6, Roll::Enchantment)?, plan.skill);
        let focus = match plan.owned() {
            None => Enchantment::BOUGHT_FOCUS,
            Some(owned) if owned.name.is_empty() => "a focus",
            Some(owned) => &owned.name,
        };
        let mut enchantment = Enchantment::new(self.spell(run), plan.energy, plan.skill);
        enchantment.focus = focus.into();
        let item = turn.asset::<Item>(self.item).ok_or(Stop::NotOpen)?;
        item.enchant(enchantment).map_err(|why| Problems::from_iter([Enchanting::refused(why)]))?;
        if let Some(kind) = flaw {
            item.add_mark(Mark::new(kind));
        }
        Ok(match flaw {
            None => Ending::Success,
            Some(MarkKind::Perverted) => Ending::Perverted,
            Some(_) => Ending::Destroyed,
        })
    }
}
