//! The fields, and the choice among the campaign's foci.

use super::{Enchanting, Source};
use crate::gurps::focus::{Focus, Item, affinity};
use crate::gurps::rapid::{Enchanter, catalogue};
use crate::kit::units::whole;
use crate::kit::{Choice, Form, Holding, Inputs, Money};

pub(super) const ENERGY: &str = "Energy";
pub(super) const PACE: &str = "Energy per day";
pub(super) const SOURCE: &str = "Focus source";
pub(super) const SUITABLE: &str = "Focus is suitable";
pub(super) const RELATED: &str = "Advantage applies";
pub(super) const SKILL: &str = "Skill";
pub(super) const WAIVER: &str = "GM waives broken rules";

/// Best first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    Fits,
    /// It is large enough, but its affinities point elsewhere.
    Doubtful,
    Short,
    /// Another project has it.
    Reserved,
}

impl Enchanting {
    /// The campaign's foci, with the smallest that fits first and the too small last. Each has
    /// its fit, and the energy that it holds for this spell.
    fn candidates<'a>(&self, form: &Form<'a>) -> (Vec<&'a Holding>, Vec<(Fit, i64)>) {
        let (tags, mut stock, mut ranks) = (self.tags(), Vec::new(), Vec::new());
        for holding in form.holdings().iter().filter(|holding| holding.count > 0) {
            let Some(focus) = Focus::of(holding, &form.house().focus) else { continue };
            let chosen = self.owned().is_some_and(|owned| owned.link == Some(holding.id));
            let holds = focus.holds(if chosen { self.related } else { focus.matches(&tags) });
            let fit = match holds >= self.energy.into() {
                _ if form.stock().free(holding.id) == 0 => Fit::Reserved,
                true if self.doubts(&focus) => Fit::Doubtful,
                true => Fit::Fits,
                false => Fit::Short,
            };
            let at = ranks.partition_point(|&rank| rank <= (fit, holds));
            ranks.insert(at, (fit, holds));
            stock.insert(at, holding);
        }
        (stock, ranks)
    }

    /// Whether both sides have affinities, and share none.
    pub(super) fn doubts(&self, focus: &Focus) -> bool {
        !self.theme.is_empty() && !focus.affinities.is_empty() && !focus.matches(&self.tags())
    }

    /// Takes what is known of a spell that has just been named. Typed affinities are kept.
    fn adopt_spell(&mut self, form: &Form, usual_theme: bool) {
        if let Some(enchanter) = form.stock().get::<Enchanter>(self.enchanter) {
            self.skill = enchanter.skill(&self.spell);
        }
        if let Some((_, entry)) = catalogue::find(&self.spell, form.holdings())
            && let Some(&energy) = entry.energies.first()
        {
            self.energy = energy.min(Self::MOST_ENERGY);
        }
        if usual_theme {
            self.theme = affinity::of_spell(&self.spell).into();
        }
        self.related = self.owned.focus.matches(&self.tags());
    }

    fn spell_fields(&mut self, form: &mut Form) {
        let usual_theme = self.theme == affinity::of_spell(&self.spell);
        let hint = "Optional. A listed one fills in its energy.";
        if catalogue::name_input(form, "Enchantment", &mut self.spell, hint) {
            self.adopt_spell(form, usual_theme);
        }
        form.whole(ENERGY, &mut self.energy, 1..=Self::MOST_ENERGY)
            .hint("The spell's cost to enchant.");
        form.whole(PACE, &mut self.pace, 0..=Self::MOST_ENERGY)
            .hint("What the enchanter can spend.");
        if let Some((_, entry)) = catalogue::find(&self.spell, form.holdings())
            && entry.energies.len() > 1
        {
            form.remark(&(entry.levels_text() + "."));
        }
        affinity::field(form, "Spell affinities", &mut self.theme)
            .hint("Matched against a focus's own, such as “fire”.");
    }

    fn focus_fields(&mut self, form: &mut Form) {
        let parts = form.house().focus.beast.is_some() || self.source == Source::Part;
        let mut source = self.source.index();
        form.select(SOURCE, &mut source, &Source::LABELS[..2 + usize::from(parts)]);
        self.source = Source::ALL[source];

        let (stock, ranks) = self.candidates(form);
        let mut changed = false;
        if let Some(&(Fit::Fits, holds)) = ranks.first()
            && self.owned().is_none_or(|owned| owned.link != Some(stock[0].id))
        {
            let (name, holds) = (&stock[0].name, whole(holds));
            form.remark(&format!("The smallest in stock that fits is {name}, at {holds} energy."));
            if form.button("Use the smallest fit") {
                self.owned.take(stock[0], &form.house().focus);
                (self.source, changed) = (Source::Owned, true);
            }
        }
        if self.source != Source::Owned {
            // Its fields are not walked, so the link would outlive its campaign.
            self.owned.link = None;
            return;
        }
        if self.owned.fields(form, &stock) || changed {
            (self.related, self.unsuitable) = (self.owned.focus.matches(&self.tags()), false);
        }
        let mut suitable = !self.unsuitable;
        form.tick(SUITABLE, &mut suitable).hint("The GM agrees that it goes with the spell.");
        self.unsuitable = !suitable;
        if self.owned.focus.bonus > 0 {
            form.tick(RELATED, &mut self.related).hint("The spell is related to the advantage.");
        }
        self.owned.folded_fields(form);
    }

    fn work_fields(&mut self, form: &mut Form) {
        if let Some(picked) = form.pick("Enchanter", &mut self.enchanter, &Holding::is::<Enchanter>)
        {
            self.skill = picked.get::<Enchanter>().map_or(self.skill, |it| it.skill(&self.spell));
        }
        if form.pick("Item from stock", &mut self.item, &Item::is_usable).is_some() {
            self.price = Money(0);
        }
        form.whole(SKILL, &mut self.skill, 1..=Enchanter::HIGHEST_SKILL)
            .hint("The lower of Enchant and the spell.");
        form.money("Object price", &mut self.price).hint("Dollars, without the focus.");
    }
}

impl Inputs for Enchanting {
    fn inputs(&mut self, form: &mut Form) {
        form.section("The spell", &mut |form| self.spell_fields(form));
        form.section("The focus", &mut |form| self.focus_fields(form));
        form.section("The work", &mut |form| self.work_fields(form));
        form.fold("GM's say", &mut |form| {
            form.tick(WAIVER, &mut self.waived);
        });
    }
}
