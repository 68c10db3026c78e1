//! References from a plan to the roster and the stock.
//!
//! The values beside a pick are only what was last read from it. They are read again before every
//! answer, and stand by themselves once the pick is dropped, as it is in a link.

use serde::{Deserialize, Serialize};

use super::field::{Field, List};
use super::key::Key;
use super::stock::{Holding, Id, Stock};

/// Refers to a holding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    pub id: Id,
    /// As last read, to say what is missing if it goes.
    pub name: String,
}

impl Pick {
    pub fn of<A>(holding: &Holding<A>) -> Self {
        Self { id: holding.id, name: holding.name.clone() }
    }

    /// The id in a field that may be empty.
    pub fn id(pick: &Option<Self>) -> Option<Id> {
        pick.as_ref().map(|pick| pick.id)
    }
}

/// A pick whose holding is no longer in the campaign.
#[derive(Clone, Debug, PartialEq)]
pub struct Gone {
    pub field: Key,
    pub name: String,
}

/// One walk over the picks of a plan or an asset, to read them or to drop some.
pub struct Picks<'a, A> {
    stock: Stock<'a, A>,
    drops: &'a dyn Fn(Id) -> bool,
    scope: Key,
    /// Every id that was met and kept.
    pub ids: Vec<Id>,
    pub gone: Vec<Gone>,
}

impl<'a, A> Picks<'a, A> {
    pub fn reading(stock: Stock<'a, A>) -> Self {
        Self { stock, ..Self::dropping(&|_| false) }
    }

    /// A walk that reads nothing.
    pub fn dropping(drops: &'a dyn Fn(Id) -> bool) -> Self {
        let (stock, scope) = Default::default();
        Self { stock, drops, scope, ids: Vec::new(), gone: Vec::new() }
    }

    /// For what follows from a pick, such as the kit that a crafter owns.
    pub fn stock(&self) -> Stock<'a, A> {
        self.stock
    }

    /// What a field refers to, as it is now. Every pick must be passed here, whether or not it is
    /// in use, or it could outlive its campaign in a link.
    pub fn holding(&mut self, field: Field, pick: &mut Option<Pick>) -> Option<&'a Holding<A>> {
        pick.take_if(|pick| (self.drops)(pick.id));
        let pick = pick.as_mut()?;
        self.ids.push(pick.id);
        let holding = self.stock.holding(pick.id);
        match holding {
            Some(holding) => pick.name.clone_from(&holding.name),
            None => self.gone.push(Gone { field: self.scope.join(field), name: pick.name.clone() }),
        }
        holding
    }

    /// The same, where it is a `T`.
    pub fn get<T>(
        &mut self,
        field: Field,
        pick: &mut Option<Pick>,
    ) -> Option<(&'a Holding<A>, &'a T)>
    where
        &'a T: TryFrom<&'a A>,
    {
        let holding = self.holding(field, pick)?;
        Some((holding, holding.get()?))
    }

    pub fn rows<T>(&mut self, list: List, rows: &mut [T], mut each: impl FnMut(&mut Self, &mut T)) {
        for (index, row) in rows.iter_mut().enumerate() {
            self.within(list.row(index), |picks| each(picks, row));
        }
    }

    /// Picks whose keys lie inside a group's.
    pub fn within(&mut self, group: impl Into<Key>, read: impl FnOnce(&mut Self)) {
        let inner = self.scope.join(group);
        let outer = std::mem::replace(&mut self.scope, inner);
        read(self);
        self.scope = outer;
    }
}
