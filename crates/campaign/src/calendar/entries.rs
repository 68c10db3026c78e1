//! Entries in the ledger that are made by hand, once or at regular intervals.

use std::collections::BTreeMap;

use enchantry_rules::base::{Decimal, Field, Id, MOST_IN_A_PILE, Pick, Whole};
use enchantry_rules::downtime::Currency;
use enchantry_rules::lab::Vis;
use enchantry_rules::present::form::Described;
use enchantry_rules::present::{Complaint, Edit, Form};
use enchantry_rules::systems::Game;
use strum::VariantArray;

use super::booking::put;
use crate::model::{Campaign, Patch};
use crate::refusal::Refusal;
use crate::timekeeping::{HandEntry, NAME, Part, Repeat};
use crate::write::Write;

const AMOUNT: Decimal = Field::money("amount");
const PAWNS: Whole = Field::whole("pawns", 0, MOST_IN_A_PILE);

/// An entry that can still be cancelled.
#[derive(Clone, Debug, PartialEq)]
pub struct EntrySummary {
    pub id: Id,
    pub name: String,
    /// "+12 pawns every year".
    pub terms: String,
}

impl HandEntry {
    /// How often a regular entry has been paid by a date.
    pub(super) fn payments_by(&self, date: i64) -> i64 {
        let Some(Repeat { every, until }) = self.repeat else { return 0 };
        (date.min(until.unwrap_or(date)) - self.date).max(0) / every
    }
}

fn usual_currency(game: Game) -> Currency {
    match game {
        Game::Gurps => Currency::Money,
        Game::Pattern | Game::Rhand => Currency::Gold,
        Game::Lab => Currency::Vis,
    }
}

/// One of some holdings, or none. It is not shown while there are none.
fn pick_one(form: &mut Form, key: &'static str, label: &str, among: &[Pick], chosen: &mut usize) {
    if !among.is_empty() {
        let names = among.iter().map(|pick| pick.name.clone());
        form.select(key, label, chosen, ["None picked".into()].into_iter().chain(names).collect());
    }
}

impl Campaign {
    /// The form for a new entry, as some edits leave it.
    pub fn entry_form(&self, game: Game, edits: &[Edit]) -> Described {
        self.new_entry(game, edits).1
    }

    fn new_entry(&self, game: Game, edits: &[Edit]) -> (HandEntry, Described) {
        let people = self.people(game);
        let piles = self.holdings.lab.iter().filter(|holding| holding.is::<Vis>());
        let piles: Vec<_> = piles.map(Pick::of).collect();
        let intervals = game.units().iter().map(|unit| format!("Every {unit}"));
        let repeats: Vec<_> = ["Once".into()].into_iter().chain(intervals).collect();
        let (mut name, mut currency) = (String::new(), usual_currency(game));
        let (mut hundredths, mut pawns) = (0, 0);
        let [mut direction, mut person, mut pile, mut repeat] = [0; 4];
        let described = Form::replay(self.context(&[]), edits, |form| {
            form.text(NAME, "What for", &mut name);
            form.select(
                "direction",
                "Kind",
                &mut direction,
                vec!["Income".into(), "Expense".into()],
            );
            form.choice("currency", "Paid in", &mut currency);
            if currency == Currency::Vis {
                form.whole(PAWNS, "Pawns", &mut pawns);
                pick_one(form, "pile", "Pile", &piles, &mut pile);
            } else {
                form.hundredths(AMOUNT, "Amount", &mut hundredths);
            }
            pick_one(form, "person", "Person", &people, &mut person);
            if game.has_time() {
                form.select("repeat", "How often", &mut repeat, repeats.clone())
                    .hint("A regular entry is paid at the end of each period, from today.");
            }
        });
        let chosen = |among: &[Pick], place: usize| among.get(place.checked_sub(1)?).cloned();
        let amount = if currency == Currency::Vis { pawns.into() } else { hundredths };
        let every = |place: usize| Repeat { every: game.length(game.units()[place]), until: None };
        let entry = HandEntry {
            id: Id::default(),
            game,
            date: self.today(game),
            name,
            currency,
            amount: if direction == 0 { amount } else { -amount },
            person: chosen(&people, person),
            pile: chosen(&piles, pile).filter(|_| currency == Currency::Vis),
            repeat: repeat.checked_sub(1).map(every),
            shop: String::new(),
        };
        (entry, described)
    }

    pub(super) fn hand_entries(&self, game: Game) -> impl Iterator<Item = &HandEntry> {
        self.calendar.entries.iter().filter(move |entry| entry.game == game)
    }

    /// The regular entries that are still being paid.
    pub fn regular_entries(&self, game: Game) -> Vec<EntrySummary> {
        let summary = |entry: &HandEntry| {
            let every = entry.repeat.filter(|it| it.until.is_none())?.every;
            let (amount, period) = (entry.currency.exact(entry.amount.abs()), game.time(every));
            let direction = if entry.amount < 0 { "out" } else { "in" };
            let terms = format!("{amount} {direction}, every {}", period.trim_start_matches("1 "));
            Some(EntrySummary { id: entry.id, name: entry.name.clone(), terms })
        };
        self.hand_entries(game).filter_map(summary).collect()
    }

    pub(super) fn add_entry(&self, id: Id, game: Game, edits: &[Edit]) -> Result<Write, Refusal> {
        let (entry, mut described) = self.new_entry(game, edits);
        if entry.name.trim().is_empty() {
            described.complaints.0.push(Complaint::new([], "Say what it is for."));
        }
        if entry.amount == 0 && described.complaints.is_empty() {
            described.complaints.0.push(Complaint::new([], "Give an amount."));
        }
        described.complaints.into_result()?;
        let (label, pile) = (format!("Entered {}", entry.name), self.paid_once(&entry, 1)?);
        let mut entries = self.calendar.entries.clone();
        entries.push(HandEntry { id, ..entry });
        let mut write = Write::new(None, label, Patch::Calendar(Part::Entries(entries)));
        write.patches.extend(pile);
        Ok(write)
    }

    pub(super) fn cancel_entry(&self, id: Id) -> Result<Write, Refusal> {
        let mut entries = self.calendar.entries.clone();
        let at = entries.iter().position(|entry| entry.id == id).ok_or(Refusal::Stale)?;
        let entry = &mut entries[at];
        let (today, pile) = (self.today(entry.game), self.paid_once(entry, -1)?);
        let (label, has_paid) = (format!("Cancelled {}", entry.name), entry.payments_by(today) > 0);
        match entry.repeat.as_mut().filter(|_| has_paid) {
            Some(repeat) => repeat.until = repeat.until.or(Some(today)),
            None => drop(entries.remove(at)),
        }
        let mut write = Write::new(None, label, Patch::Calendar(Part::Entries(entries)));
        write.patches.extend(pile);
        Ok(write)
    }

    /// What making a single entry does to its pile, or with a `sign` of −1 taking it back.
    fn paid_once(&self, entry: &HandEntry, sign: i64) -> Result<Option<Patch>, Refusal> {
        let pile = Pick::id(&entry.pile).filter(|_| entry.repeat.is_none());
        let Some(pile) = pile.and_then(|id| self.holding(id)) else { return Ok(None) };
        let change = sign * entry.amount;
        if i64::from(pile.count) + change < 0 {
            return Err(Refusal::Short {
                thing: pile.name,
                needed: -change as i32,
                free: pile.count,
            });
        }
        Ok(self.add_vis(pile.id, change))
    }

    /// What regular entries put into piles between two dates.
    pub(super) fn regular_vis(&self, game: Game, from: i64, to: i64) -> Vec<Patch> {
        let mut piles = BTreeMap::<Id, i64>::new();
        for entry in self.hand_entries(game) {
            let payments = entry.payments_by(to) - entry.payments_by(from);
            if let Some(pile) = entry.pile.as_ref().filter(|_| payments > 0) {
                let pawns = piles.entry(pile.id).or_default();
                *pawns = pawns.saturating_add(entry.amount.saturating_mul(payments));
            }
        }
        piles.into_iter().filter_map(|(pile, pawns)| self.add_vis(pile, pawns)).collect()
    }

    fn add_vis(&self, pile: Id, pawns: i64) -> Option<Patch> {
        let mut pile = self.holdings.lab.iter().find(|it| it.id == pile && it.is::<Vis>())?.clone();
        let count = i64::from(pile.count).saturating_add(pawns);
        pile.count = count.clamp(0, MOST_IN_A_PILE.into()) as i32;
        Some(put(pile))
    }

    /// The games that have a ledger: those that it has anything of, or has made an entry in.
    pub fn games_with_ledger(&self) -> Vec<Game> {
        let systems = self.systems();
        let has_ledger = |&game: &Game| {
            systems.iter().any(|system| system.game() == game)
                || self.hand_entries(game).next().is_some()
                || self.calendar.outlays.iter().any(|outlay| outlay.game == game)
        };
        Game::VARIANTS.iter().copied().filter(has_ledger).collect()
    }
}
