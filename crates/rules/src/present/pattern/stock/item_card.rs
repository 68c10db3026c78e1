//! The card that the owner of an item or an enchanted gem is handed.

use crate::base::{Money, Provenance};
use crate::pattern::{Craft, Enchantment, Item, Stuff};
use crate::present::pattern::numbers::signed;
use crate::present::{Detail, Emblem, Inscription, ItemCard, Price};

pub fn item(name: &str, item: &Item) -> ItemCard {
    let emblem = match (Emblem::named(name), item.craft) {
        (_, Craft::Alchemy) => Emblem::Potion,
        (Emblem::Star, Craft::Tailoring) => Emblem::Cloak,
        (Emblem::Star, Craft::Jewelry) => Emblem::Ring,
        (Emblem::Star, Craft::Fletching) => Emblem::Arrow,
        (named, _) => named,
    };
    let object = format!(
        "{}, BCR {}, BRM {}",
        item.craft,
        item.bcr_with_gems(),
        signed(item.brm_with_gems())
    );
    let mut card = ItemCard::new(name, emblem, object, &item.provenance);
    card.enchantments.extend(item.enchantments.iter().map(inscription));
    for gem in &item.gems {
        let (bonuses, text) = (gem.stuff.enchantments(), format!("From its {}", gem.title()));
        card.enchantments.extend(bonuses.iter().map(|it| Inscription::new(it.to_string(), &text)));
        card.traits.extend(bonuses.is_empty().then(|| Detail::new("Set with", gem.title())));
    }
    card.traits.extend(item.limit.map(limit));
    card.worth = worth(item.worth());
    card
}

pub fn gem(name: &str, gem: &Stuff) -> ItemCard {
    let object = format!("{}, BRM {}", gem.nature.size_name(gem.size), signed(gem.brm));
    ItemCard {
        enchantments: gem.enchantments().iter().map(inscription).collect(),
        traits: gem.limit.map(limit).into_iter().collect(),
        worth: worth(gem.price),
        ..ItemCard::new(name, Emblem::Gem, object, &Provenance::default())
    }
}

fn inscription(enchantment: &Enchantment) -> Inscription {
    Inscription::new(enchantment.to_string(), "")
}

pub fn limit(most: i32) -> Detail {
    Detail::new(format!("Holds +{most} at most"), "")
}

/// Prices are optional in this game, so nothing means that none was given.
fn worth(price: Money) -> Option<Price> {
    (price > Money::ZERO).then_some(Price::Gold(price))
}
