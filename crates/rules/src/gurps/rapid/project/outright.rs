//! An order made out of the table's sight, as a shop makes it.

use super::moves::Move;
use super::progress::{Phase, Progress};
use super::state::Project;
use super::steps::{Turn, enchant};
use crate::base::{Dice, Entropy, Id, Project as _, Run, Stock};
use crate::gurps::rapid::order::Order;
use crate::gurps::{Enchantment, House, Item, NEEDED_SKILL};

impl Order {
    /// The object as it is before the work.
    pub(super) fn unworked(&self) -> Item {
        let mut item = Item::plain(self.object.price);
        item.set_subject(self.object.subject());
        let mut add = |name: &str, energy| {
            item.enchantments.push(Enchantment::new(name, energy, NEEDED_SKILL));
        };
        self.earlier.iter().for_each(|old| add(&old.spell, old.energy));
        let named: i32 = self.earlier.iter().map(|old| old.energy).sum();
        if self.object.energy > named {
            add("Earlier enchantments", self.object.energy - named);
        }
        item
    }

    /// The item that it gives if every roll is a plain success.
    pub(crate) fn promised(&self) -> Item {
        let mut item = self.unworked();
        self.tasks.iter().for_each(|task| _ = enchant(&mut item, task));
        item
    }

    /// Rolls all of it, just as a project would. `None` if a disaster strikes.
    pub(crate) fn attempt(&self, house: &House, entropy: Entropy) -> Option<Item> {
        let run = Run { title: "", house, log: &[], stock: Stock::default() };
        let mut project = Project { order: self.clone(), progress: Progress::new(), run };
        let mut turn = Turn::new(run.stock, Dice::new(&[], Some(entropy)), Id::default());
        project.apply(Move::ToEnd, &mut turn).ok()?;
        let made = turn.asset::<Item>(project.progress.item)?;
        (project.progress.phase == Phase::Finished).then(|| std::mem::take(made))
    }
}
