//! The keys and bounds of the house rules, and of the people and things that both systems use.

use crate::base::{Decimal, Field, List, Longest, Money, Text, Whole};

/// The largest capacity of a focus, and the most energy in one enchantment of an item.
pub const MOST_CAPACITY: i32 = 1_000_000_000;
/// The most energy in a catalogue's entry, or in a rapid job.
pub const MOST_ENERGY: i32 = 1_000_000;
pub const MOST_LEVELS: i32 = 20;
pub const HIGHEST_SKILL: i32 = 40;

const fn rate(id: &'static str, least: Money) -> Decimal {
    Field::hundredths(id, least.0, Money::dollars(10_000).0)
}

// House rules for rapid enchantment.
pub const HALF_RATE: Field = Field::plain("half_rate");
pub const CAPPED_HURRY: Field = Field::plain("capped_hurry");
pub const LOW_SKILL: Field = Field::plain("low_skill");
pub const APPRENTICES: Field = Field::plain("apprentices");
pub const TEACHING_COSTS: Field = Field::plain("teaching_costs");
pub const STUDY: Field = Field::plain("study");
pub const EXTRA_HOURS: Whole = Field::whole("extra_hours", 0, 1000);
pub const CRITICAL: Field = Field::plain("critical");
pub const BOTCH: Field = Field::plain("botch");
pub const EDITION: Field = Field::plain("edition");
pub const QUICK_PRICE: Decimal = rate("quick_price", Money::ZERO);
pub const QUICK_LIMIT: Whole = Field::whole("quick_limit", 0, 10_000);
pub const SLOW_PRICE: Decimal = rate("slow_price", Money::ZERO);

// House rules for focus enchantment.
pub const LABOUR_RATE: Decimal = rate("labour_rate", Money::ZERO);
pub const MATERIAL_RATE: Decimal = rate("material_rate", Money(1));
pub const PRICELESS: Field = Field::plain("priceless");
pub const BEAST_RATE: Decimal = rate("beast_rate", Money::ZERO);
pub const USUAL_PACE: Whole = Field::whole("usual_pace", 1, 1_000_000);

// An enchanter.
pub const ENCHANT_SKILL: Whole = Field::whole("enchant", 1, HIGHEST_SKILL);
pub const WAGE: Decimal = Field::money("wage");
pub const MAGERY: Whole = Field::whole("magery", 0, 100);
pub const SPELLS: List = Field::list("spells", 1000);
pub const ONLY_LISTED: Field = Field::plain("only_listed");
pub const SHEET_ID: Text = Field::name("sheet");
pub const SKILL: Whole = Field::whole("skill", 1, HIGHEST_SKILL);
pub const TAUGHT_HOURS: Whole = Field::whole("taught", 0, 10_000_000);
pub const SELF_STUDY_HOURS: Whole = Field::whole("self_study", 0, TAUGHT_HOURS.bounds.max);

/// Of a spell, an advantage or an enchantment in a list.
pub const NAME: Text = Field::name("name");

// An entry of the catalogue.
pub const LEVELS: List = Field::list("levels", MOST_LEVELS as usize);
pub const LEVEL_ENERGY: Whole = Field::whole("energy", 1, MOST_ENERGY);
pub const PER: Field = Field::plain("per");
pub const MATERIALS: Decimal = Field::money("materials");

// A focus, or a material.
pub const CAPACITY: Whole = Field::whole("capacity", 0, MOST_CAPACITY);
pub const BONUS: Whole = Field::whole("bonus", 0, MOST_CAPACITY);
pub const ADVANTAGE: Text = Field::name("advantage");
pub const AFFINITIES: Text = Field::name("affinities");
pub const PRECIOUS: Field = Field::plain("precious");
pub const MATERIAL_PRICE: Decimal = Field::money("material_price");
pub const SHARES: Text = Field::name("shares");

// A creature.
pub const IQ: Whole = Field::whole("iq", 0, 100);
pub const HT: Whole = Field::whole("ht", 0, 1000);
pub const HP: Whole = Field::whole("hp", 0, 1_000_000);
pub const MAGICAL: Field = Field::plain("magical");
pub const AUTOMATON: Field = Field::plain("automaton");
pub const ADVANTAGES: List = Field::list("advantages", 100);
pub const POINTS: Whole = Field::whole("points", 0, 1_000_000);
pub const SPECIAL: Field = Field::plain("special");

// An item.
pub const STATE: Field = Field::plain("state");
pub const OBJECT_PRICE: Decimal = Field::money("object_price");
pub const OBJECT_KIND: Field = Field::plain("object_kind");
/// In pounds.
pub const WEIGHT: Decimal = Field::hundredths("weight", 0, 100_000_000);
/// In percent. More than 100 counts as 100.
pub const SUIT_SHARE: Decimal = Field::hundredths("suit_share", 100, 20_000);
pub const HELD_LEVEL: Whole = Field::whole("level", 1, MOST_LEVELS);
pub const ENCHANTMENTS: List = Field::list("enchantments", 100);
pub const HELD_ENERGY: Whole = Field::whole("energy", 0, MOST_CAPACITY);
pub const POWER: Whole = Field::whole("power", 0, 200);
pub const BOUND_FOCUS: Text = Field::name("focus");
pub const SHEET_ROW: Text = Field { id: "sheet_row", bounds: Longest(100_000) };
pub const MARKS: List = Field::list("marks", 200);
pub const MARK_NUMBER: Whole = Field::whole("number", 1, 1_000_000_000);
pub const MARK_KIND: Field = Field::plain("kind");
pub const MARK_COUNT: Whole = Field::whole("count", 1, 1_000_000);
pub const MARK_TARGET: Text = Field::name("target");
pub const NOTE: Text = Field::note("note");
pub const REVEALED: Field = Field::plain("revealed");
pub const MERGE_WITH: Field = Field::plain("merge_with");
