//! What has been ordered from shops. Each is paid for already, and only waits for its date.

use enchantry_rules::base::{Holding, Id};
use enchantry_rules::gurps::Asset;
use enchantry_rules::systems::Game;

use super::booking::put;
use crate::model::{Campaign, MOST_ENTRIES, Patch};
use crate::timekeeping::{Commission, Part, Span};
use crate::write::Write;

impl Campaign {
    /// Those that are still to be delivered.
    pub(crate) fn commissions(&self, game: Game) -> impl Iterator<Item = &Commission> {
        self.calendar.commissions.iter().filter(move |it| game == Game::Gurps && it.item.is_some())
    }

    /// One that has been delivered is kept only for the digest of the last advance.
    pub(crate) fn commissions_with(&self, new: Commission) -> Patch {
        let since = self.last_advance(Game::Gurps).map_or(i64::MAX, |advance| advance.span.from);
        let mut commissions = self.calendar.commissions.clone();
        commissions.retain(|it| it.item.is_some() || it.span.to > since);
        commissions.push(new);
        Patch::Calendar(Part::Commissions(commissions))
    }

    /// Puts into stock whatever is due, as far as there is room.
    pub(crate) fn deliveries(&self) -> Vec<Patch> {
        let is_due = |it: &Commission| it.span.to <= self.today(Game::Gurps);
        if !self.commissions(Game::Gurps).any(is_due) {
            return Vec::new();
        }
        let (mut commissions, mut patches) = (self.calendar.commissions.clone(), Vec::new());
        for commission in commissions.iter_mut().filter(|it| is_due(it)) {
            let has_room = self.holdings.len() + patches.len() < MOST_ENTRIES;
            if let Some(mut item) = commission.item.take_if(|_| has_room) {
                let (id, name) = (commission.id, commission.name.clone());
                item.provenance.date = Game::Gurps.date((commission.span.to - 1).max(0));
                patches.push(put(Holding { id, name, count: 1, asset: Asset::Item(item) }));
            }
        }
        patches.push(Patch::Calendar(Part::Commissions(commissions)));
        patches
    }

    /// A line for each that arrived in some time, with its date.
    pub(super) fn delivered_in(
        &self,
        game: Game,
        span: Span,
    ) -> impl Iterator<Item = (i64, String)> {
        let arrived = self.calendar.commissions.iter().filter(move |it| {
            game == Game::Gurps && it.item.is_none() && span.contains(it.span.to - 1)
        });
        arrived.map(move |Commission { shop, name, span, .. }| {
            (span.to, format!("{shop} delivered {name} in {}.", game.rough_date(span.to - 1)))
        })
    }

    /// Its payment leaves the ledger too.
    pub(super) fn cancel_commission(&self, game: Game, id: Id) -> Option<Write> {
        let label = format!("Cancelled {}", self.commissions(game).find(|it| it.id == id)?.name);
        let (mut commissions, mut entries) =
            (self.calendar.commissions.clone(), self.calendar.entries.clone());
        commissions.retain(|commission| commission.id != id);
        entries.retain(|entry| entry.id != id);
        let mut write = Write::new(None, label, Patch::Calendar(Part::Commissions(commissions)));
        write.patches.push(Patch::Calendar(Part::Entries(entries)));
        Some(write)
    }
}
