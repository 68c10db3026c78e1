//! A material or gem with its name.

use serde::{Deserialize, Serialize};

use super::enchantment::Stat;
use super::stuff::{Nature, Size, Stuff};
use crate::base::{Bounded, Check, LONGEST_NAME, clipped};
use crate::pattern::fields::PIECE_NAME;
use crate::pattern::points::Points;

const SIZE_WORDS: &[&str] = &[
    "Tiny", "Small", "Average", "Large", "Shard", "Shards", "Rough", "Smooth", "Pristine",
    "Scruple", "Dram", "Ounce", "of", "powder",
];
/// Leaves room in a name for the words of any size.
const LONGEST_KIND: usize = LONGEST_NAME - "Scruple of  powder".len();
/// Ends the name of a gem whose enchantments have set it apart from its pile.
const REWORKED: &str = " (reworked)";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub name: String,
    pub stuff: Stuff,
}

impl Piece {
    pub fn new(name: &str, nature: Nature, size: Size, brm: i32) -> Self {
        let stuff = Stuff { nature, size, brm: Points::whole(brm), ..Stuff::default() };
        Self { name: name.into(), stuff }
    }

    /// A gem of which nothing is known.
    pub fn blank_gem() -> Self {
        Self::new("", Nature::Gem, Size::default(), 0)
    }

    /// The source's agate, whose shard has BRM +2 and gives +1 Intelligence.
    pub fn agate(size: Size) -> Self {
        let mut shard = Self::new("Agate", Nature::Gem, Size::Tiny, 2);
        (shard.stuff.natural, shard.stuff.stat) = (Points::whole(1), Stat::Intelligence);
        shard.resized(size)
    }

    /// Its name, or else its nature's.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { self.stuff.nature.name() } else { &self.name }
    }

    /// The name less its size: "Agate" for a Rough Agate.
    fn kind(&self) -> String {
        clipped(without_words(self.unreworked(), SIZE_WORDS), LONGEST_KIND)
    }

    fn unreworked(&self) -> &str {
        self.title().strip_suffix(REWORKED).unwrap_or(self.title())
    }

    /// What it is called once its enchantments differ from its pile's.
    pub(in crate::pattern) fn reworked_name(&self) -> String {
        format!("{}{REWORKED}", self.unreworked())
    }

    #[must_use]
    pub fn resized(&self, size: Size) -> Self {
        self.renamed(self.stuff.resized(size))
    }

    /// Powder, one size down. A shard has none.
    pub fn powdered(&self) -> Option<Self> {
        let smaller = self.stuff.resized(self.stuff.size.smaller()?);
        Some(self.renamed(Stuff { nature: Nature::Powder, ..smaller }))
    }

    fn renamed(&self, stuff: Stuff) -> Self {
        let (kind, size) = (self.kind(), stuff.nature.size_name(stuff.size));
        let name = match (stuff.nature, stuff.size) {
            (Nature::Powder, _) => format!("{size} of {kind} powder"),
            (Nature::Gem, Size::Tiny) => format!("{kind} {size}"),
            _ => format!("{size} {kind}"),
        };
        Self { name, stuff }
    }

    pub(in crate::pattern) fn same_kind(&self, other: &Self) -> bool {
        self.kind().eq_ignore_ascii_case(&other.kind())
    }

    /// Whether two pieces are the same in all but price.
    pub fn alike(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.stuff, &other.stuff);
        // A natural bonus doubles, so it is not the same as an added one of its size.
        let terms = |it: &Stuff| (it.nature, it.size, it.brm, it.limit, it.added.len());
        terms(ours) == terms(theirs)
            && self.same_kind(other)
            && ours.enchantments() == theirs.enchantments()
    }
}

impl Bounded for Piece {
    fn check(&self, check: &mut Check) {
        check.text(PIECE_NAME, &self.name);
        self.stuff.check(check);
    }
}

/// A name less any first or last word that is one of `words`, in any case.
pub(in crate::pattern) fn without_words<'a>(mut name: &'a str, words: &[&str]) -> &'a str {
    let listed = |word: &str| words.iter().any(|listed| listed.eq_ignore_ascii_case(word));
    while let Some((_, rest)) = name.split_once(' ').filter(|(first, _)| listed(first)) {
        name = rest;
    }
    name.rsplit_once(' ').filter(|(_, last)| listed(last)).map_or(name, |(rest, _)| rest)
}
