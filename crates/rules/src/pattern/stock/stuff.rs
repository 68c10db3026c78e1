//! Raw materials and gems, in their four sizes.

use super::{Craft, Enchantment, Piece, Stat};
use crate::House;
use crate::kit::{Action, Card, Choice, Form, Held, Holding, Inputs, Money, choice};
use crate::pattern::points::{gold, price_field};
use crate::pattern::{Planner, Points, Refining, Setting, Subject};
use crate::{record, wrapper};

choice! {
    #[derive(Default)]
    pub enum Nature {
        #[default]
        Material = "Material",
        Wood = "Wood",
        Gem = "Gem",
        Powder = "Gem powder",
    }
}

choice! {
    /// Each size is two of the one before.
    #[derive(Default)]
    pub enum Size {
        Tiny = "Tiny",
        Small = "Small",
        #[default]
        Average = "Average",
        Large = "Large",
    }
}

impl Nature {
    /// The game's names for its sizes, smallest first.
    pub fn sizes(self) -> &'static [&'static str] {
        match self {
            Self::Material | Self::Wood => Size::LABELS,
            Self::Gem => &["Shard", "Rough", "Smooth", "Pristine"],
            Self::Powder => &["Scruple", "Dram", "Ounce"],
        }
    }

    pub(in crate::pattern) fn size_field(self, form: &mut Form, label: &str, size: &mut Size) {
        let mut index = size.index();
        if form.editing() {
            index = index.min(self.sizes().len() - 1);
        }
        form.select(label, &mut index, self.sizes());
        *size = Size::ALL[index];
    }
}

/// What one piece of a material or gem is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stuff {
    pub nature: Nature,
    pub size: Size,
    pub brm: Points,
    pub price: Money,
    /// A gem's natural bonus, which goes with its size.
    pub natural: Points,
    /// What the natural bonus adds to.
    pub stat: Stat,
    /// What enchanters have added, which does not.
    pub added: Vec<Enchantment>,
    pub limit: Option<i32>,
}

record!(Stuff: nature, size, brm, price, natural, stat, added, limit);

impl Stuff {
    pub fn is_gem(&self) -> bool {
        self.nature >= Nature::Gem
    }

    /// The same stuff at another size, whose price is not known.
    pub fn resized(&self, size: Size) -> Self {
        let mut resized = Self { size, ..self.clone() };
        if size != self.size {
            resized.price = Money(0);
        }
        if self.is_gem() {
            for points in [&mut resized.brm, &mut resized.natural] {
                points.0 = points.0 * (1 << size.index()) / (1 << self.size.index());
            }
        }
        resized
    }

    /// The natural bonus, if there is one, and then the rest.
    pub fn enchantments(&self) -> Vec<Enchantment> {
        let mut all = self.added.clone();
        if self.is_gem() && self.natural > Points::ZERO {
            all.insert(0, Enchantment { bonus: self.natural, ..Enchantment::new(self.stat, 0) });
        }
        all
    }

    pub(in crate::pattern) fn summary(&self) -> String {
        let mut summary = format!("BRM {}", self.brm.signed());
        for enchantment in self.enchantments() {
            summary += &format!(", {enchantment}");
        }
        summary
    }

    /// `natures` are the kinds on offer. Unless it is `sized`, the size is folded away.
    pub(in crate::pattern) fn inputs(&mut self, form: &mut Form, natures: &[Nature], sized: bool) {
        self.main_fields(form, natures, sized);
        self.folded_fields(form, sized);
    }

    /// A gem's bounds go with its size, so that refining never takes it past them.
    fn most(&self) -> i32 {
        Points::MOST >> if self.is_gem() { 3 - self.size.index() } else { 0 }
    }

    pub(in crate::pattern) fn main_fields(
        &mut self,
        form: &mut Form,
        natures: &[Nature],
        sized: bool,
    ) {
        let labels: Vec<_> = natures.iter().map(|nature| nature.label()).collect();
        let mut chosen = natures.iter().position(|&it| it == self.nature).unwrap_or(natures.len());
        form.select("Kind", &mut chosen, &labels);
        self.nature = natures.get(chosen).copied().unwrap_or(self.nature);
        if sized {
            self.nature.size_field(form, "Size", &mut self.size);
        }
        let most = self.most();
        self.brm.field(form, "BRM", -most..=most).hint("What one piece adds to a BCR.");
        price_field(form, "Price", &mut self.price);
        if sized {
            self.natural_fields(form);
        }
    }

    pub(in crate::pattern) fn folded_fields(&mut self, form: &mut Form, sized: bool) {
        form.fold(if sized { "Added enchantments" } else { "Size and bonuses" }, &mut |form| {
            if !sized {
                self.nature.size_field(form, "Size", &mut self.size);
                self.natural_fields(form);
            }
            Enchantment::list(form, &mut self.added, Enchantment::MOST);
            Enchantment::limit_field(form, &mut self.limit);
        });
    }

    fn natural_fields(&mut self, form: &mut Form) {
        if !self.is_gem() {
            return;
        }
        let most = self.most();
        self.natural.field(form, "Natural bonus", 0..=most).hint("It doubles with each size.");
        if self.natural > Points::ZERO {
            form.choice("Adds to", &mut self.stat);
        }
    }

    fn card(&self, holding: &Holding) -> Card {
        let size = self.nature.sizes().get(self.size.index()).unwrap_or(&"");
        let mut card = Card::default();
        card.facts.push(format!("{size}, {}", self.summary()));
        card.facts.extend((self.nature == Nature::Wood).then(|| "Wood: it only splits".into()));
        card.facts.extend((self.price.0 > 0).then(|| format!("{} each", gold(self.price))));
        let Some(piece) = Piece::of(holding).filter(|_| self.nature != Nature::Powder) else {
            return card;
        };
        let holdings = std::slice::from_ref(holding);
        let (mut refining, mut planner) = (Refining::default(), Planner::default());
        refining.fill(piece.clone(), holdings);
        planner.fill(piece.clone(), holdings);
        card.actions =
            vec![Action::open("Refine", refining), Action::open("Plan refining", planner)];
        if self.is_gem() {
            let mut setting = Setting { gem: piece, ..Setting::default() };
            setting.crew.craft = Craft::Jewelry;
            card.actions.push(Action::open("Set in an item", setting));
            Subject::extend_card(holding, &mut card);
        }
        card
    }
}

/// Metal, cloth, wood or the like in stock.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Material(pub Stuff);

wrapper!(Material);

/// A gem or its powder in stock.
#[derive(Clone, Debug, PartialEq)]
pub struct Gem(pub Stuff);

wrapper!(Gem);

impl Gem {
    pub(in crate::pattern) const NATURES: &[Nature] = &[Nature::Gem, Nature::Powder];
}

impl Default for Gem {
    fn default() -> Self {
        Self(Stuff { nature: Nature::Gem, size: Size::Tiny, ..Stuff::default() })
    }
}

impl Inputs for Material {
    fn inputs(&mut self, form: &mut Form) {
        self.0.inputs(form, &[Nature::Material, Nature::Wood], true);
    }
}

impl Inputs for Gem {
    fn inputs(&mut self, form: &mut Form) {
        self.0.inputs(form, Self::NATURES, true);
    }
}

impl Held for Material {
    fn card(&self, holding: &Holding, _: &House) -> Card {
        self.0.card(holding)
    }
}

impl Held for Gem {
    fn card(&self, holding: &Holding, _: &House) -> Card {
        self.0.card(holding)
    }
}
