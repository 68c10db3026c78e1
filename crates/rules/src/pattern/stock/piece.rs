//! A named material or gem in a plan, and the piles in stock that it stands for.

use super::{Gem, Material, Nature, Size, Stat, Stuff, named, without_words};
use crate::Asset;
use crate::kit::{Choice, Form, Holding, Id, Stop, Turn};
use crate::pattern::Points;
use crate::record;

const SIZE_WORDS: &[&str] = &[
    "Tiny", "Small", "Average", "Large", "Shard", "Shards", "Rough", "Smooth", "Pristine",
    "Scruple", "Dram", "Ounce", "of", "powder",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Piece {
    pub link: Option<Id>,
    pub name: String,
    pub stuff: Stuff,
}

record!(Piece: link, name, stuff);

impl Piece {
    /// Ends the name of a gem whose enchantments have set it apart from its pile.
    pub(in crate::pattern) const REWORKED: &str = " (reworked)";

    pub fn new(name: &str, nature: Nature, size: Size, brm: i32) -> Self {
        let stuff = Stuff { nature, size, brm: Points::whole(brm), ..Stuff::default() };
        Self { link: None, name: name.into(), stuff }
    }

    /// The source's agate, whose shard has BRM +2 and gives +1 Intelligence.
    pub fn agate(size: Size) -> Self {
        let mut shard = Self::new("Agate", Nature::Gem, Size::Tiny, 2);
        (shard.stuff.natural, shard.stuff.stat) = (Points::whole(1), Stat::Intelligence);
        shard.resized(size)
    }

    /// One piece of a pile of materials or gems.
    pub fn of(holding: &Holding) -> Option<Self> {
        let stuff = holding.get().map(|Gem(it)| it).or(holding.get().map(|Material(it)| it))?;
        Some(Self { link: Some(holding.id), name: holding.name.clone(), stuff: stuff.clone() })
    }

    pub(in crate::pattern) fn title(&self) -> &str {
        named(&self.name, self.stuff.nature.label())
    }

    /// The name less its size: "Agate" for a Rough Agate.
    pub fn kind(&self) -> &str {
        without_words(self.unreworked(), SIZE_WORDS)
    }

    /// Its title before any reworking.
    pub(in crate::pattern) fn unreworked(&self) -> &str {
        self.title().strip_suffix(Self::REWORKED).unwrap_or(self.title())
    }

    pub fn resized(&self, size: Size) -> Self {
        self.renamed(self.stuff.resized(size))
    }

    /// Powder, one size down. A shard has none.
    pub fn powdered(&self) -> Option<Self> {
        let size = Size::ALL[self.stuff.size.index().checked_sub(1)?];
        Some(self.renamed(Stuff { nature: Nature::Powder, ..self.stuff.resized(size) }))
    }

    fn renamed(&self, stuff: Stuff) -> Self {
        let (kind, size) =
            (self.kind(), stuff.nature.sizes().get(stuff.size.index()).unwrap_or(&""));
        let name = match (stuff.nature, stuff.size) {
            (Nature::Powder, _) => format!("{size} of {kind} powder"),
            (Nature::Gem, Size::Tiny) => format!("{kind} {size}"),
            _ => format!("{size} {kind}"),
        };
        Self { link: self.link, name, stuff }
    }

    /// Whether two pieces are the same in all but price.
    pub fn alike(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.stuff, &other.stuff);
        // A natural bonus doubles, so it is not the same as an added one of its size.
        let terms = |it: &Stuff| (it.nature, it.size, it.brm, it.limit, it.added.len());
        self.kind().eq_ignore_ascii_case(other.kind())
            && terms(ours) == terms(theirs)
            && ours.enchantments() == theirs.enchantments()
    }

    pub(in crate::pattern) fn piles<'a>(&self, holdings: &'a [Holding]) -> Vec<&'a Holding> {
        holdings.iter().filter(|it| Self::of(it).is_some_and(|it| it.alike(self))).collect()
    }

    pub(in crate::pattern) fn in_stock(&self, holdings: &[Holding]) -> i32 {
        self.piles(holdings).iter().fold(0, |sum, pile| sum.saturating_add(pile.count))
    }

    /// Puts some into stock, on a pile of the same if there is one.
    pub(in crate::pattern) fn store(&self, turn: &mut Turn, count: i32) -> Id {
        let pile = self.piles(turn.stock.holdings).first().map(|pile| pile.id);
        if let Some(pile) = pile.and_then(|id| turn.holding(id)) {
            pile.count += count;
            return pile.id;
        }
        let stuff = self.stuff.clone();
        let asset: Asset = if stuff.is_gem() { Gem(stuff).into() } else { Material(stuff).into() };
        turn.add(self.title(), count, asset)
    }

    /// Takes some out of stock, from any piles of the same.
    pub(in crate::pattern) fn take(&self, turn: &mut Turn, mut count: i32) -> Result<(), Stop> {
        let stock = turn.stock;
        // Storing none finds the first pile, even one that this very turn began.
        let first = self.store(turn, 0);
        for pile in self.piles(stock.holdings).iter().skip(1) {
            let left = turn.holding(pile.id).map_or(0, |pile| pile.count);
            let taken = (left - stock.reserved(pile.id)).clamp(0, count);
            if taken > 0 {
                turn.spend(pile.id, taken)?;
                count -= taken;
            }
        }
        if count > 0 { turn.spend(first, count) } else { Ok(()) }
    }

    /// Its fields, for a row of a form. Gives whether it has just been picked from stock.
    pub(in crate::pattern) fn inputs(
        &mut self,
        form: &mut Form,
        natures: &[Nature],
        sized: bool,
    ) -> bool {
        let filled = self.identity_fields(form, natures);
        self.stuff.inputs(form, natures, sized);
        filled
    }

    /// Its fields, where it cannot come from stock.
    pub(in crate::pattern) fn typed_inputs(
        &mut self,
        form: &mut Form,
        natures: &[Nature],
        sized: bool,
    ) {
        self.link = None;
        form.name("Name", &mut self.name);
        self.stuff.inputs(form, natures, sized);
    }

    pub(in crate::pattern) fn identity_fields(
        &mut self,
        form: &mut Form,
        natures: &[Nature],
    ) -> bool {
        let fits = |it: &Holding| Self::of(it).is_some_and(|it| natures.contains(&it.stuff.nature));
        let picked = form.pick("From stock", &mut self.link, &fits).and_then(Self::of);
        let filled = picked.map(|picked| *self = picked).is_some();
        form.name("Name", &mut self.name);
        filled
    }
}
