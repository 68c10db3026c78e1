//! Quirks, improvements and curses for the GM to draw from.
//!
//! A table has one entry a line: the kinds of object that it suits, a colon, and its text. A quirk
//! is about a 10% limitation, an improvement a 10 to 20% enhancement, and a curse a fatal flaw.

use strum::VariantArray;

use super::stock::Item;
use super::subject::ObjectKind;
use crate::base::Entropy;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Table {
    Quirks,
    Improvements,
    Curses,
}

impl Table {
    /// The entries that suit a kind of object.
    ///
    /// ```
    /// use enchantry_rules::gurps::ObjectKind;
    /// use enchantry_rules::gurps::suggestions::Table;
    ///
    /// let is_about_buckles = |text: &str| text.contains("buckles");
    /// assert!(Table::Quirks.suited_to(ObjectKind::Armour).any(is_about_buckles));
    /// assert!(!Table::Quirks.suited_to(ObjectKind::Staff).any(is_about_buckles));
    /// ```
    pub fn suited_to(self, kind: ObjectKind) -> impl Iterator<Item = &'static str> {
        let suits = move |tags: &str| tags.split(' ').any(|it| it == "any" || it == tag(kind));
        self.lines().filter(move |(tags, _)| suits(tags)).map(|(_, text)| text)
    }

    /// Those that suit an object and that none of its marks has yet, or else all that suit it.
    pub(super) fn fresh_for(self, item: &Item, kind: ObjectKind) -> Vec<&'static str> {
        let suited: Vec<_> = self.suited_to(kind).collect();
        let mut fresh = suited.clone();
        fresh.retain(|entry| item.marks.iter().all(|mark| mark.note != *entry));
        if fresh.is_empty() { suited } else { fresh }
    }

    pub fn draw(self, item: &Item, entropy: Entropy) -> String {
        let entries = self.fresh_for(item, item.kind);
        entries[entropy() as usize % entries.len()].into()
    }

    pub fn entries(self) -> impl Iterator<Item = &'static str> {
        self.lines().map(|(_, text)| text)
    }

    fn lines(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let text = match self {
            Self::Quirks => include_str!("quirks.txt"),
            Self::Improvements => include_str!("improvements.txt"),
            Self::Curses => include_str!("curses.txt"),
        };
        text.lines().filter_map(|line| line.split_once(": "))
    }
}

fn tag(kind: ObjectKind) -> &'static str {
    match kind {
        ObjectKind::Other => "any",
        ObjectKind::Weapon => "weapon",
        ObjectKind::MissileWeapon => "bow",
        ObjectKind::Missile => "missile",
        ObjectKind::Armour => "armour",
        ObjectKind::Shield => "shield",
        ObjectKind::Staff => "staff",
        ObjectKind::Jewellery => "jewellery",
        ObjectKind::Clothing => "clothing",
        ObjectKind::Container => "container",
    }
}
