//! Every input's key and bounds.

use crate::base::{Decimal, Field, List, Text, Whole};

// The enchanter.
pub const MAGE: Field = Field::plain("mage");
pub const MGSL: Whole = Field::whole("mgsl", 0, 999);
pub const ORCA: Field = Field::plain("orca");
pub const WAIVE: Field = Field::plain("waive");
pub const YEAR: Whole = Field::whole("year", 1, 1_000_000);
pub const MONTH: Whole = Field::whole("month", 1, 12);
pub const LEAVE_USED: Whole = Field::whole("leave_used", 0, 12);
pub const LP: Whole = lp("lp");

// A spell.
pub const KNOWN_SPELL: Field = Field::plain("known_spell");
pub const SPELLS: List = Field::list("spells", 100);
pub const SPELL: Text = Field::name("spell");
pub const SUBJECT: Field = Field::plain("subject");
pub const DURATION: Field = Field::plain("duration");
pub const MF: Whole = Field::whole("mf", 1, 9_999);
/// [`MF`], where it is only the fixed part of a variable cost.
pub const FIXED_MF: Whole = Field::whole(MF.id, 0, MF.bounds.max);
pub const INF_STACK: Field = Field::plain("inf_stack");
pub const VARIABLE: Field = Field::plain("variable");
pub const CHARACTERISTIC: Text = Field::name("characteristic");
pub const EXTRA_MF: Whole = Field::whole("extra_mf", 1, 999);
pub const FOR_EVERY: Whole = Field::whole("for_every", 1, 999);
pub const WORST_CASE: Whole = Field::whole("worst_case", 1, 999);

// An enchantment.
pub const ENCHANTMENTS: List = Field::list("enchantments", 20);
pub const CATEGORY: Field = Field::plain("category");
pub const OBJECT: Text = Field::name("object");
pub const MATERIAL: Field = Field::plain("material");
pub const TARGET: Field = Field::plain("target");
pub const USAGE: Field = Field::plain("usage");
pub const SEVERAL: Field = Field::plain("several");
pub const REDUCTION: Whole = Field::whole("reduction", 1, 1_999);
pub const ABILITY: Field = Field::plain("ability");
/// In pounds.
pub const WEIGHT: Decimal = Field::hundredths("weight", 1, 10_000_000);
/// In square feet.
pub const AREA: Whole = Field::whole("area", 1, 10_000_000);

// A budget.
pub const MONTHS: Whole = Field::whole("months", 1, 120_000);

// A mage on the roster.
pub const EARTH_LP: Whole = lp("earth_lp");
pub const AIR_LP: Whole = lp("air_lp");
pub const FIRE_LP: Whole = lp("fire_lp");
pub const WATER_LP: Whole = lp("water_lp");
pub const MENTAL_LP: Whole = lp("mental_lp");
pub const BODY_LP: Whole = lp("body_lp");
pub const ASTRAL_LP: Whole = lp("astral_lp");

// A finished item.
pub const MAKER: Field = Field::plain("maker");
pub const MAKER_NAME: Text = Field::name("maker_name");
pub const SHIELD_LEVEL: Whole = Field::whole("shield_level", 0, MGSL.bounds.max);
pub const USES_SPENT: Whole = Field::whole("uses_spent", 0, 3);
/// The beings that a Sentry can remember.
pub const BEINGS: List = Field::list("beings", 20);
pub const BEING: Text = Field::name("being");
pub const RETIRED: Field = Field::plain("retired");

// Moves, and the log.
pub const MONTHS_OF_WORK: Whole = Field::whole("months_of_work", 1, 1_000_000);
pub const MONTHS_AWAY: Whole = Field::whole("months_away", 1, 1_200);
pub const NEW_MGSL: Whole = Field::whole("new_mgsl", 1, MGSL.bounds.max);
pub const FORGOTTEN: Field = Field::plain("forgotten");
pub const ITEM_NAME: Text = Field::name("item_name");

// House rules.
pub const ORCA_LEVEL: Whole = Field::whole("orca_level", 1, MGSL.bounds.max);
pub const ORCA_LEAVE: Whole = Field::whole("orca_leave", 1, 12);
pub const SENTRY_10_COST: Whole = cost("sentry_10_cost");
pub const SENTRY_20_COST: Whole = cost("sentry_20_cost");
pub const AREA_SHIELDING_COST: Whole = cost("area_shielding_cost");
pub const ITEM_SHIELDING_COST: Whole = cost("item_shielding_cost");
pub const PERSONAL_SHIELDING_COST: Whole = cost("personal_shielding_cost");
pub const TOUGHENING_COST: Whole = cost("toughening_cost");

const fn lp(id: &'static str) -> Whole {
    Field::whole(id, 0, 9_999)
}

const fn cost(id: &'static str) -> Whole {
    Field::whole(id, 1, 10_000)
}
