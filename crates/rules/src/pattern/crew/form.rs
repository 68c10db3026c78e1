//! The crew's fields.

use super::{Crew, MOST_CRAFTERS, Maker};
use crate::kit::{Form, Holding, Id, Stock};
use crate::pattern::team::ROSTER;
use crate::pattern::{Craft, Crafter, Kit, Points};

pub(super) const KIT: &str = "Kit from stock";
pub(super) const REORDER: &str = "Put in the best order";

impl Crew {
    /// `was` is the craft as this walk began: a change of craft refills whoever is from the roster.
    /// `bcr` is asked for only to reorder a group.
    pub(in crate::pattern) fn inputs(
        &mut self,
        form: &mut Form,
        was: Craft,
        bcr: &dyn Fn() -> Points,
    ) {
        form.section("Who crafts", &mut |form| {
            form.choice("Craft", &mut self.craft);
            let craft = self.craft;
            form.remark(&match form.house().pattern.ability(craft) {
                Some(ability) => format!("{craft} goes by {ability}, and needs its own kit."),
                None => "Type Tailoring's modifier, or set its ability under House rules.".into(),
            });
            self.lead.inputs(form, craft, craft != was, true);
            form.ordered_list(
                "Crafter",
                2,
                &mut self.others,
                MOST_CRAFTERS - 1,
                &mut |form, maker| {
                    maker.inputs(form, craft, craft != was, false);
                },
            );
            if !self.others.is_empty() && form.button(REORDER) {
                *self = self.reordered(&self.best_order(bcr(), &form.house().pattern));
            }
        });
    }
}

impl Maker {
    fn inputs(&mut self, form: &mut Form, craft: Craft, refill: bool, lead: bool) {
        let stock = form.stock();
        let picked = form.pick(ROSTER, &mut self.link, &Holding::is::<Crafter>);
        let link = self.link;
        let fits =
            |holding: &Holding| holding.get().is_some_and(|kit: &Kit| kit.suits(craft, link));
        if let Some(holding) = picked.or(link.filter(|_| refill).and_then(|id| stock.holding(id))) {
            self.fill(holding, craft, &form.house().pattern);
            let own =
                |kit: &&Holding| fits(kit) && kit.get().is_some_and(|kit: &Kit| kit.owner == link);
            self.take_kit(stock.holdings.iter().find(own).map(|kit| kit.id), stock);
        } else if refill && self.kit_link.is_some() {
            self.take_kit(None, stock);
        }
        form.whole("Ability modifier", &mut self.modifier, Crafter::MODIFIERS);
        let level = form.whole("Craft level", &mut self.level, Crafter::CRAFT_LEVELS);
        if lead {
            level.hint("It multiplies half the ability modifier.");
        }
        if craft == Craft::Alchemy {
            form.tick("Has the Enchantment school", &mut self.school)
                .hint("Such a caster keeps the potion's scroll.");
        }
        if let Some(kit) = form.pick(KIT, &mut self.kit_link, &fits) {
            self.take_kit(Some(kit.id), stock);
        }
        form.fold("Name and kit", &mut |form| {
            form.name(if lead { "Crafter name" } else { "Name" }, &mut self.name);
            self.kit.terms(form);
        });
    }

    fn take_kit(&mut self, link: Option<Id>, stock: Stock) {
        self.kit_link = link;
        self.kit = stock.get(link).map(Kit::as_new).unwrap_or_default();
    }
}
