//! Making an item from a pattern, parts and gems.

mod job;
mod quote;

use super::stock::{named, without_words};
use super::{Attempt, Craft, Crew, House, Nature, Pattern, Piece, Points, waiver};
use crate::kit::{Choice, Form, Holding, Id, Inputs, Money};
use crate::record;

/// The patterns whose BCR is known.
const PLAIN: [(&str, Craft); 4] = [
    ("Plain shortsword", Craft::Smithing),
    ("Plain shirt", Craft::Tailoring),
    ("Plain ring", Craft::Jewelry),
    ("Plain shortbow", Craft::Fletching),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub piece: Piece,
    pub count: i32,
}

record!(Part: piece, count);

impl Default for Part {
    fn default() -> Self {
        Piece::default().into()
    }
}

impl From<Piece> for Part {
    fn from(piece: Piece) -> Self {
        Self { piece, count: 1 }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crafting {
    /// The pattern in stock.
    pub link: Option<Id>,
    /// What the item will be called.
    pub name: String,
    pub pattern: Pattern,
    pub parts: Vec<Part>,
    pub crew: Crew,
    pub waived: bool,
}

record!(Crafting: link, name, pattern, parts, crew, waived);

impl Crafting {
    /// The rolls and their odds.
    ///
    /// ```
    /// use enchantry_rules::pattern::*;
    ///
    /// let ring = Crafting {
    ///     pattern: Pattern { bcr: 30, ..Pattern::default() },
    ///     parts: vec![Piece::new("Quartz", Nature::Gem, Size::Small, 2).into()],
    ///     crew: Crew::solo(Craft::Jewelry, 4, 4),
    ///     ..Crafting::default()
    /// };
    /// assert_eq!(ring.bcr(), Points::whole(32));
    /// assert_eq!(ring.attempt(&House::default()).rolls[0].needs(), 24);
    /// ```
    pub fn attempt(&self, house: &House) -> Attempt {
        self.crew.attempt(self.bcr(), house)
    }

    /// The pattern's BCR and every part's BRM, before any kit.
    pub fn bcr(&self) -> Points {
        bcr(&self.pattern, &self.parts)
    }

    /// Whether a caster with the Enchantment school saves a potion's scroll.
    pub fn keeps_pattern(&self) -> bool {
        let crew = &self.crew;
        crew.craft == Craft::Alchemy && (0..crew.len()).any(|index| crew.maker(index).school)
    }

    /// The gold that each attempt uses up, apart from kits.
    pub fn stake(&self) -> Money {
        let parts = self.parts.iter().map(|it| it.piece.stuff.price.0 * i64::from(it.count));
        Money(parts.sum::<i64>() + if self.keeps_pattern() { 0 } else { self.pattern.price.0 })
    }

    fn loss(&self) -> &'static str {
        if self.keeps_pattern() {
            "Each attempt uses up the parts, but the scroll is kept."
        } else {
            "Each attempt uses up the pattern and every part, whether it works or not."
        }
    }

    fn title(&self) -> &str {
        named(&self.name, if self.crew.craft == Craft::Alchemy { "Potion" } else { "Item" })
    }

    /// Each gem, as often as it is used.
    fn gems(&self) -> Vec<&Piece> {
        let mut gems = Vec::new();
        for part in self.parts.iter().filter(|part| part.piece.stuff.is_gem()) {
            for _ in 0..part.count {
                gems.push(&part.piece);
            }
        }
        gems
    }

    pub(super) fn fill(&mut self, holding: &Holding) {
        let Some(pattern) = holding.get::<Pattern>() else { return };
        self.link = Some(holding.id);
        self.name = without_words(&holding.name, &["pattern", "scroll", "for", "of"]).into();
        (self.crew.craft, self.pattern) = (pattern.craft, pattern.clone());
    }
}

fn bcr(pattern: &Pattern, parts: &[Part]) -> Points {
    parts.iter().fold(Points::whole(pattern.bcr), |sum, it| sum + it.piece.stuff.brm * it.count)
}

impl Inputs for Crafting {
    fn inputs(&mut self, form: &mut Form) {
        let was = self.crew.craft;
        form.section("What to make", &mut |form| {
            if let Some(holding) =
                form.pick("Pattern from stock", &mut self.link, &Holding::is::<Pattern>)
            {
                self.fill(holding);
            }
            let names = &mut PLAIN.iter().map(|plain| plain.0);
            if form.name("Item name", &mut self.name).suggest(names).edited
                && let Some(&(_, craft)) = PLAIN.iter().find(|plain| plain.0 == self.name)
            {
                (self.pattern.bcr, self.crew.craft) = (Pattern::PLAIN_BCR, craft);
            }
            self.pattern.terms(form);
        });
        form.section("Parts and gems", &mut |form| {
            if !self.pattern.needs.is_empty() {
                form.remark(&format!("The pattern calls for: {}", self.pattern.needs));
            }
            form.list("Part", &mut self.parts, 12, &mut |form, part| {
                part.piece.identity_fields(form, Nature::ALL);
                part.piece.stuff.main_fields(form, Nature::ALL, false);
                form.whole("Count", &mut part.count, 1..=50);
                part.piece.stuff.folded_fields(form, false);
            });
        });
        self.crew.inputs(form, was, &|| bcr(&self.pattern, &self.parts));
        waiver::field(form, &mut self.waived);
    }
}
