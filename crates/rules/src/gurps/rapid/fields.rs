//! The keys and bounds of every input.

use crate::base::{Decimal, Field, List, Text, Whole};
use crate::gurps::NEEDED_SKILL;
use crate::gurps::fields::{HIGHEST_SKILL, MOST_CAPACITY, MOST_LEVELS, SPELLS};
pub use crate::gurps::fields::{MATERIALS, MOST_ENERGY, NAME, OBJECT_PRICE, SKILL, WAGE};

/// The least final skill that anyone can roll against.
pub const LEAST_SKILL: i32 = 3;

pub const SPELL: Text = Field::name("spell");
pub const ENERGY: Whole = Field::whole("energy", 1, MOST_ENERGY);
pub const SPELL_ENERGY: Whole = Field::whole("spell_energy", 0, MOST_CAPACITY);
pub const MATERIAL: Field = Field::plain("material");
pub const FLAWED_SELL: Field = Field::plain("flawed_sell");
pub const INTERVAL: Field = Field::plain("interval");
pub const WAIVED: Field = Field::plain("waived");

pub const ITEM: Field = Field::plain("item");
pub const OBJECT_NAME: Text = Field::name("object_name");
pub const APPRAISED: Field = Field::plain("appraised");
pub const OLD_WORTH: Decimal = Field::money("old_worth");
pub const OLD_ENERGY: Whole = Field::whole("old_energy", 0, MOST_CAPACITY);

pub const ENCHANTER: Field = Field::plain("enchanter");
pub const HURRY: Whole = Field::whole("hurry", -5, HIGHEST_SKILL - NEEDED_SKILL);
pub const APPRENTICE: Field = Field::plain("apprentice");
pub const WEAKER: List = Field::list("weaker", SPELLS.bounds.0);
pub const ASSISTANTS: List = Field::list("assistants", 30);
pub const ASSISTANT_COUNT: Whole = Field::whole("assistant_count", 0, ASSISTANTS.bounds.0 as i32);
pub const BENCHED: List = Field::list("benched", ASSISTANTS.bounds.0);
pub const TEACHING: Field = Field::plain("teaching");

pub const ALONE: Field = Field::plain("alone");
pub const CIRCLE: Field = Field::plain("circle");
pub const QUICK: Field = Field::plain("quick");
pub const SLOW: Field = Field::plain("slow");
pub const FOCUS: Field = Field::plain("focus");
/// A tick for each method.
pub const METHODS: [Field; 5] = [ALONE, CIRCLE, QUICK, SLOW, FOCUS];
pub const SLOW_MAGES: Whole = Field::whole("slow_mages", 1, 100);
pub const CREWS: List = Field::list("crews", 4);

pub const WANTED: List = Field::list("wanted", 30);
pub const LEVEL: Whole = Field::whole("level", 1, MOST_LEVELS);
pub const HAS_LEVEL: Whole = Field::whole("has", 0, MOST_LEVELS);
/// Pounds held, points or dollars.
pub const AMOUNT: Decimal = Field::hundredths("amount", 1, 10_000_000);
/// The same, where it cannot have a fraction.
pub const POINTS: Whole = Field::whole(AMOUNT.id, 1, (AMOUNT.bounds.max / 100) as i32);
pub const USUAL_OBJECTS: Field = Field::plain("usual_objects");
pub const FAVOURITES: Field = Field::plain("favourites");
pub const LOW_MANA: Field = Field::plain("low_mana");
pub const OURSELVES: Field = Field::plain("ourselves");
pub const LEAD: Field = Field::plain("lead");
pub const OWN_PLAN: Field = Field::plain("own_plan");
pub const OWN_CREWS: List = Field::list("crews", WANTED.bounds.0);
/// Each row holds an [`ENERGY`].
pub const ENERGIES: List = Field::list("energies", MOST_LEVELS as usize);
/// In work days.
pub const DEADLINE: Whole = Field::whole("deadline", 0, 10_000_000);
pub const MATERIALS_FIRST: Field = Field::plain("materials_first");
pub const STAGES: List = Field::list("stages", 100);
pub const PINNED: List = Field::list("pinned", STAGES.bounds.0);
pub const GOAL: Field = Field::plain("goal");
pub const METHOD: Field = Field::plain("method");
pub const TEAM: Field = Field::plain("team");
pub const PLAN_BY_HAND: Field = Field::plain("plan_by_hand");
pub const DROP_HAND_PLAN: Field = Field::plain("drop_hand_plan");

// The three answers that the planner sets side by side. The third is [`OURSELVES`].
pub const BOOK_PRICE: Field = Field::plain("book_price");
pub const BEST_PRICE: Field = Field::plain("best_price");

pub const ROLLS: Whole = Field::whole("rolls", 1, MOST_ENERGY);
pub const FINAL_SKILL: Whole = Field::whole("final_skill", LEAST_SKILL, HIGHEST_SKILL);

pub const CAPACITY: Whole = Field::whole("capacity", 1, 1000);
pub const STONE_PRICE: Decimal = Field::money("stone_price");

pub const RELEASE: Field = Field::plain("release");
pub const STORY: Text = Field::note("story");
