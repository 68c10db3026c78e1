//! The gem or item that is enchanted or cleared.

use super::{Clearing, Enchanting};
use crate::kit::{Action, Card, Form, Holding, Id, Stock, Stop, Turn};
use crate::pattern::play::gone;
use crate::pattern::stock::named;
use crate::pattern::{Enchantment, Gem, Item, Nature, Piece, Points};
use crate::record;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Subject {
    pub link: Option<Id>,
    pub name: String,
    /// Its own BRM, which never includes the 9 for being enchanted.
    pub brm: Points,
    pub enchanted: bool,
    /// The enchantments that it has, as far as they are known.
    pub has: Vec<Enchantment>,
    /// The most pluses that it holds in all.
    pub limit: Option<i32>,
}

record!(Subject: link, name, brm, enchanted, has, limit);

impl Subject {
    /// An item, or one gem of a pile.
    pub fn of(holding: &Holding) -> Option<Self> {
        let (brm, has, limit) = match holding.get::<Item>() {
            Some(item) => (item.brm + item.gem_brm(), item.enchantments.clone(), item.limit),
            None => {
                let Gem(gem) = holding.get().filter(|Gem(gem)| gem.nature == Nature::Gem)?;
                (gem.brm, gem.enchantments(), gem.limit)
            }
        };
        let (link, name) = (Some(holding.id), holding.name.clone());
        Some(Self { link, name, brm, enchanted: !has.is_empty(), has, limit })
    }

    pub(super) fn title(&self) -> &str {
        named(&self.name, "the item")
    }

    pub(super) fn enchantments(&self) -> &[Enchantment] {
        if self.enchanted { &self.has } else { &[] }
    }

    /// Takes an enchantment off the list, and gives whether it was there.
    pub(super) fn shed(&mut self, old: &Enchantment) -> bool {
        let found = self.has.iter().position(|it| it == old).map(|index| self.has.remove(index));
        self.enchanted = !self.has.is_empty();
        found.is_some()
    }

    /// It as the stock has it now, if it came from there.
    pub(super) fn live(&self, stock: Stock) -> Result<Option<Self>, String> {
        let Some(id) = self.link else { return Ok(None) };
        let live = stock.holding(id).filter(|holding| holding.count > 0).and_then(Self::of);
        live.map(Some).ok_or_else(|| gone("The gem or item"))
    }

    /// Whether both lead to the same BCR.
    pub(super) fn agrees(&self, other: &Self) -> bool {
        (self.brm, self.enchanted) == (other.brm, other.enchanted)
    }

    /// Adds an enchantment to the thing in stock, or removes one. A gem leaves its pile for that.
    pub(super) fn alter(
        &self,
        turn: &mut Turn,
        enchantment: &Enchantment,
        add: bool,
    ) -> Result<Option<Id>, Stop> {
        // Gives whether the list was where the change belonged.
        let change = |list: &mut Vec<Enchantment>| {
            if add {
                list.push(enchantment.clone());
                return true;
            }
            list.iter().position(|it| it == enchantment).map(|index| list.remove(index)).is_some()
        };
        if let Some(item) = turn.asset::<Item>(self.link) {
            change(&mut item.enchantments);
        }
        let Some(pile) = self.link.and_then(|id| turn.holding(id)) else { return Ok(None) };
        let Some(mut gem) = Piece::of(pile) else { return Ok(self.link) };
        if !change(&mut gem.stuff.added) {
            gem.stuff.natural = Points::ZERO;
        }
        if pile.count == 1 {
            pile.asset = Gem(gem.stuff).into();
            return Ok(self.link);
        }
        let id = pile.id;
        turn.spend(id, 1)?;
        let name = format!("{}{}", gem.unreworked(), Piece::REWORKED);
        Ok(Some(turn.add(&name, 1, Gem(gem.stuff))))
    }

    /// Gives whether it has just been picked from stock.
    pub(super) fn identity_fields(&mut self, form: &mut Form) -> bool {
        let link = self.link;
        let fits = |it: &Holding| (it.count > 0 || link == Some(it.id)) && Self::of(it).is_some();
        let picked = form.pick("Item from stock", &mut self.link, &fits).and_then(Self::of);
        let filled = picked.map(|picked| *self = picked).is_some();
        form.name("Item name", &mut self.name);
        self.brm
            .field(form, "Item BRM", -Item::MOST_POINTS..=Item::MOST_POINTS)
            .hint("What the gem or item adds to a BCR.");
        Enchantment::limit_field(form, &mut self.limit);
        filled
    }

    pub(super) fn state_fields(&mut self, form: &mut Form, label: &str) {
        form.tick(label, &mut self.enchanted).hint("A gem's natural bonus counts.");
        if self.enchanted {
            Enchantment::list(form, &mut self.has, Enchantment::MOST + 1);
        }
    }

    pub(in crate::pattern) fn extend_card(holding: &Holding, card: &mut Card) {
        let Some(subject) = Self::of(holding) else { return };
        card.facts.extend(subject.limit.map(|limit| format!("Holds +{limit} at most")));
        let plan = Enchanting { subject, ..Enchanting::default() };
        card.actions.push(Action::open("Enchant", plan.clone()));
        if plan.subject.enchanted {
            card.actions.push(Action::open("Clear", Clearing::before(plan)));
        }
    }
}
