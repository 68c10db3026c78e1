//! One focus, in stock or in a plan.

use super::{Enchanting, House, MOST_ENERGY, Material, affinity, split};
use crate::kit::units::whole;
use crate::kit::{
    Action, Card, Form, Held, Holding, Id, Inputs, Money, Prompt, Run, Stock, Stop, Turn,
};
use crate::record;

/// Something that can hold the energy of one enchantment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    /// For any enchantment that it suits.
    pub capacity: i32,
    /// More capacity, for enchantments related to `advantage` only.
    pub bonus: i32,
    pub advantage: String,
    /// What it suits: tags with commas between.
    pub affinities: String,
    /// Priced as gold and gems are, and not as a beast part.
    pub precious: bool,
}

record!(Focus: capacity, bonus, advantage, affinities, precious);

/// A focus copied into a plan.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chosen {
    pub link: Option<Id>,
    pub name: String,
    pub focus: Focus,
}

record!(Chosen: link, name, focus);

/// Name, capacity, bonus, advantage and affinities of the foci that the source describes.
pub(super) const READY_MADE: [(&str, i32, i32, &str, &str); 4] = [
    ("Gryphon crest feather", 1250, 0, "", "flight"),
    ("Cloaker flying organ", 1800, 400, "Flight", ""),
    ("Cloaker fear organ", 1800, 300, "Terror", "fear"),
    ("Grizzly pelt", 52, 0, "", ""),
];

impl Focus {
    /// The most energy that it takes.
    pub fn holds(&self, advantage_applies: bool) -> i64 {
        i64::from(self.capacity) + if advantage_applies { self.bonus.into() } else { 0 }
    }

    /// A holding as a focus, if it can serve as one.
    pub fn of(holding: &Holding, house: &House) -> Option<Self> {
        let material = holding.get::<Material>().map(|material| material.as_focus(house));
        material.or_else(|| holding.get::<Self>().cloned())
    }

    /// What it would fetch, if such things are traded.
    pub fn price(&self, house: &House) -> Option<Money> {
        let energy = self.holds(true);
        if self.precious { house.material_for(energy) } else { house.beast_part_for(energy) }
    }

    /// Whether an affinity, or the advantage's name, is among these tags.
    pub(super) fn matches(&self, tags: &str) -> bool {
        affinity::share(&self.affinities, tags) || affinity::share(&self.advantage, tags)
    }

    /// "900 energy, 1,100 for Flight".
    pub(super) fn summary(&self) -> String {
        let mut text = format!("{} energy", whole(self.capacity));
        if self.bonus > 0 {
            text += &format!(", {} for {}", whole(self.holds(true)), self.advantage_name());
        }
        text
    }

    pub(super) fn advantage_name(&self) -> &str {
        if self.advantage.is_empty() { "its advantage" } else { &self.advantage }
    }

    /// The card of a holding that serves as this focus.
    pub(super) fn card_of(&self, holding: &Holding, summary: String) -> Card {
        let mut card = Card::default();
        card.facts.push(summary);
        if !self.affinities.is_empty() {
            card.facts.push(format!("Suits {}", self.affinities));
        }
        card.actions.push(self.enchant_action(&holding.name, Some(holding.id)));
        card
    }

    pub(super) fn enchant_action(&self, name: &str, link: Option<Id>) -> Action {
        let chosen = Chosen { link, name: name.into(), focus: self.clone() };
        Action::open("Enchant with it", Enchanting::filling(chosen))
    }

    fn capacity_field(&mut self, form: &mut Form) {
        form.whole("Focus capacity", &mut self.capacity, 0..=MOST_ENERGY)
            .hint("The most energy it holds.");
    }

    fn other_fields(&mut self, form: &mut Form) {
        form.whole("Advantage bonus", &mut self.bonus, 0..=MOST_ENERGY)
            .hint("More energy, for related enchantments only.");
        form.name("Advantage", &mut self.advantage);
        affinity::field(form, "Affinities", &mut self.affinities);
        form.tick("Precious material", &mut self.precious).hint("Gold or a gem, not a beast part.");
    }
}

impl Inputs for Focus {
    fn inputs(&mut self, form: &mut Form) {
        self.capacity_field(form);
        self.other_fields(form);
    }
}

impl Held for Focus {
    fn card(&self, holding: &Holding, house: &crate::House) -> Card {
        let mut card = self.card_of(holding, self.summary());
        if let Some(price) = self.price(&house.focus) {
            card.facts.push(format!("Worth {price}"));
        } else if house.focus.priceless {
            card.facts.push("Priceless".into());
        }
        card
    }

    fn prompts(&self, _: &Holding, _: Stock) -> Vec<Prompt> {
        vec![split::card_prompt()]
    }

    fn apply(&self, holding: &Holding, turn: &mut Turn) -> Result<(), Stop> {
        split::from_card(holding, turn)
    }
}

impl Chosen {
    /// One of the foci that the source describes, by its name.
    pub fn ready_made(name: &str) -> Option<Self> {
        let &(name, capacity, bonus, advantage, affinities) =
            READY_MADE.iter().find(|entry| entry.0.eq_ignore_ascii_case(name))?;
        let (advantage, affinities) = (advantage.into(), affinities.into());
        let focus = Focus { capacity, bonus, advantage, affinities, precious: false };
        Some(Self { link: None, name: name.into(), focus })
    }

    /// Becomes a copy of a holding.
    pub(super) fn take(&mut self, holding: &Holding, house: &House) {
        self.link = Some(holding.id);
        self.name = holding.name.clone();
        self.focus = Focus::of(holding, house).unwrap_or_default();
    }

    /// The focus as the campaign has it now, which may not be as the plan has it.
    pub(super) fn in_stock(&self, run: &Run) -> Option<Focus> {
        Focus::of(run.stock.holding(self.link?)?, &run.house.focus)
    }

    pub(super) fn title(&self) -> &str {
        if self.name.is_empty() { "Focus" } else { &self.name }
    }

    /// Walks the fields, offering `stock` in its order. Says whether another focus was just chosen.
    pub(super) fn fields<'a>(&mut self, form: &mut Form<'a>, stock: &[&'a Holding]) -> bool {
        let picked = form.pick_among("Focus from stock", &mut self.link, stock);
        if let Some(holding) = picked {
            self.take(holding, &form.house().focus);
        }
        let mut changed = picked.is_some();
        let names = &mut READY_MADE.iter().map(|entry| entry.0);
        if form.name("Focus name", &mut self.name).suggest(names).edited
            && let Some(ready_made) = Self::ready_made(&self.name)
        {
            *self = ready_made;
            changed = true;
        }
        self.focus.capacity_field(form);
        changed
    }

    /// The rarer fields, which close a section.
    pub(super) fn folded_fields(&mut self, form: &mut Form) {
        form.fold("Advantage and affinities", &mut |form| self.focus.other_fields(form));
    }
}
