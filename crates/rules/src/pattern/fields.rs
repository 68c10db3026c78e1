//! Every input's key and bounds.

use crate::base::{Decimal, Field, Key, List, MOST_IN_A_PILE, Text, Whole};

/// The most that one BRM, bonus or limit can be.
const MOST_POINTS: i32 = 1000;
/// Above any sum of parts and gems.
const MOST_IN_ALL: i32 = 1_000_000;

const fn points(id: &'static str, min: i32, max: i32) -> Decimal {
    Field::hundredths(id, min as i64 * 100, max as i64 * 100)
}

const fn gold(id: &'static str) -> Decimal {
    Field::hundredths(id, 0, 100_000_000)
}

/// The key of someone's field. The leader, who is 0, stands outside the list of the others.
pub fn of_member(others: List, index: usize, field: impl Into<Key>) -> Key {
    match index.checked_sub(1) {
        None => field.into(),
        Some(row) => others.row(row).join(field),
    }
}

// House rules.
pub const GROUP_READING: Field = Field::plain("group_reading");
pub const REFINING_FAILURE: Field = Field::plain("refining_failure");
pub const TAILORING: Field = Field::plain("tailoring");
pub const THRESHOLDS: List = Field::list("thresholds", 20);

// People.
pub const FROM_ROSTER: Field = Field::plain("from_roster");
pub const PERSON_NAME: Text = Field::name("person_name");
pub const CRAFT: Field = Field::plain("craft");
pub const MODIFIER: Whole = Field::whole("modifier", -50, 100);
pub const CRAFT_LEVEL: Whole = Field::whole("craft_level", 0, 100);
pub const SUCCESSES: Whole = Field::whole("successes", 0, 1_000_000);
pub const SCHOOL: Field = Field::plain("school");
pub const ENCHANTER_LEVEL: Whole = Field::whole("enchanter_level", 1, 200);
pub const FOCUS: Whole = Field::whole("focus", -50, 100);
pub const CASTS_BY: Field = Field::plain("casts_by");
/// Five failures end an attempt, so a sixth crafter would never roll.
pub const MOST_CRAFTERS: usize = 5;
pub const CRAFTERS: List = Field::list("crafters", MOST_CRAFTERS - 1);
pub const REORDER: Field = Field::plain("reorder");
pub const HELPERS: List = Field::list("helpers", 9);
pub const WAIVED: Field = Field::plain("waived");

// Kits.
pub const KIT: Field = Field::plain("kit");
pub const KIT_LOWERS: Whole = Field::whole("kit_lowers", 0, 100);
pub const KIT_USES: Whole = Field::whole("kit_uses", 1, 10_000);
pub const KIT_USED: Whole = Field::whole("kit_used", 0, KIT_USES.bounds.max);
pub const KIT_PRICE: Decimal = gold("kit_price");
pub const OWNER: Field = Field::plain("owner");

// Patterns and crafting.
pub const PATTERN: Field = Field::plain("pattern");
pub const PATTERN_BCR: Whole = Field::whole("pattern_bcr", 0, 500);
pub const PATTERN_PRICE: Decimal = gold("pattern_price");
pub const PATTERN_NEEDS: Text = Field::name("pattern_needs");
pub const PARTS: List = Field::list("parts", 12);
pub const PART_COUNT: Whole = Field::whole("count", 1, 50);

// Materials and gems.
pub const FROM_STOCK: Field = Field::plain("from_stock");
pub const PIECE_NAME: Text = Field::name("name");
pub const NATURE: Field = Field::plain("nature");
pub const SIZE: Field = Field::plain("size");
/// For a material or a Pristine gem. A gem's bounds halve with each size below that.
pub const BRM: Decimal = points("brm", -MOST_POINTS, MOST_POINTS);
pub const NATURAL_BONUS: Decimal = points("natural_bonus", 0, MOST_POINTS);
pub const NATURAL_STAT: Field = Field::plain("natural_stat");
pub const ITEM_PRICE: Decimal = gold("item_price");
pub const PRICE: Decimal = gold("price");

// Enchantments.
pub const ENCHANTMENTS: List = Field::list("enchantments", 12);
/// A gem's natural bonus comes on top of what can be added to it.
pub const KNOWN_ENCHANTMENTS: List = Field::list("enchantments", ENCHANTMENTS.bounds.0 + 1);
pub const STAT: Field = Field::plain("stat");
pub const PLUSES: Decimal = Field::hundredths("pluses", 1, MOST_POINTS as i64 * 100);
pub const EFFECT: Text = Field::name("effect");
pub const BONUS_LIMIT: Whole = Field::whole("bonus_limit", 0, MOST_POINTS);

// Items.
pub const ITEM: Field = Field::plain("item");
pub const ITEM_NAME: Text = Field::name("item_name");
pub const ITEM_KIND: Field = Field::plain("item_kind");
pub const ITEM_BCR: Decimal = points("item_bcr", -MOST_IN_ALL, MOST_IN_ALL);
pub const ITEM_BRM: Decimal = points("item_brm", -MOST_IN_ALL, MOST_IN_ALL);
/// The most gems that a waiver allows.
pub const GEMS: List = Field::list("gems", 9);

// Refining.
pub const TASK: Field = Field::plain("task");
pub const PIECE: Field = Field::plain("piece");
pub const SECOND_PIECE: Field = Field::plain("second_piece");
pub const ALIKE: Field = Field::plain("alike");
pub const HELD: Whole = Field::whole("held", 0, MOST_IN_A_PILE);
/// These four are the most that the exact odds can take within a frame.
pub const TINY_PIECES: Whole = Field::whole("tiny_pieces", 0, 2000);
pub const SMALL_PIECES: Whole = Field::whole("small_pieces", 0, 500);
pub const AVERAGE_PIECES: Whole = Field::whole("average_pieces", 0, 200);
pub const LARGE_PIECES: Whole = Field::whole("large_pieces", 0, 100);
pub const SIZE_WANTED: Field = Field::plain("size_wanted");
pub const NUMBER_WANTED: Whole = Field::whole("number_wanted", 1, 100);
pub const THEN_POWDER: Field = Field::plain("then_powder");

// Setting gems.
pub const GEM: Field = Field::plain("gem");
pub const GEM_TO_REMOVE: Field = Field::plain("gem_to_remove");
pub const GEMS_IN_IT: Whole = Field::whole("gems_in_it", 0, GEMS.bounds.0 as i32);
pub const ITEM_COST: Decimal = gold("item_cost");

// Enchanting and clearing.
pub const GOAL: Field = Field::plain("goal");
pub const ABILITY: Field = Field::plain("ability");
pub const BONUS: Whole = Field::whole("bonus", 1, 50);
pub const DM_BCR: Whole = Field::whole("dm_bcr", 0, MOST_POINTS);
pub const DM_PREPS: Whole = Field::whole("dm_preps", 0, 1000);
pub const ENCHANTED: Field = Field::plain("enchanted");
pub const OLD_ENCHANTMENT: Field = Field::plain("old_enchantment");
pub const ENCHANTMENT_TO_CLEAR: Field = Field::plain("enchantment_to_clear");

// Moves and logs.
pub const WITNESS: Text = Field::name("witness");
pub const PREPS_DONE: Whole = Field::whole("preps_done", 1, 10_000);
pub const PREP_NOTE: Text = Field::note("prep_note");
pub const SPARE_KIT: Field = Field::plain("spare_kit");
pub const LOGGED_NAME: Text = Field::name("logged_name");
/// Above any bonus, BCR or count that a plan can lead to.
pub const LOGGED_NUMBER: Whole = Field::whole("logged_number", -2 * MOST_IN_ALL, 2 * MOST_IN_ALL);
pub const LOGGED_BCR: Decimal = points("logged_bcr", -2 * MOST_IN_ALL, 2 * MOST_IN_ALL);
pub const LOGGED_GOLD: Field = Field::plain("logged_gold");
