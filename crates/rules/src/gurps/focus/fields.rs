//! The keys and bounds of the plans and moves. Those of a focus or a creature are in
//! [`gurps::fields`](crate::gurps::fields).

use crate::base::{Field, Text, Whole};

// A creature, and its harvest.
pub const SAVED_CREATURE: Field = Field::plain("saved_creature");
pub const CREATURE: Text = Field::name("creature");
pub const CARCASSES: Whole = Field::whole("carcasses", 1, 20);
pub const ORGAN: Text = Field::name("organ");
pub const ORGAN_KIND: Field = Field::plain("organ_kind");
pub const FOCI_FOUND: Whole = Field::whole("foci", 0, 6);

// A material.
pub const MATERIAL: Text = Field::name("material");

// A focus in a plan.
pub const FOCUS_PICK: Field = Field::plain("focus_pick");
pub const FOCUS_NAME: Text = Field::name("focus_name");

// An enchantment, and its sittings.
pub const SPELL: Text = Field::name("spell");
pub const ENERGY: Whole = Field::whole("energy", 1, 10_000_000);
pub const LISTED_ENERGY: Field = Field::plain("listed_energy");
pub const PACE: Whole = Field::whole("pace", 0, ENERGY.bounds.max);
pub const THEME: Text = Field::name("theme");
pub const SOURCE: Field = Field::plain("source");
pub const SMALLEST_FIT: Field = Field::plain("smallest_fit");
pub const SUITABLE: Field = Field::plain("suitable");
pub const RELATED: Field = Field::plain("related");
pub const ENCHANTER: Field = Field::plain("enchanter");
pub const ITEM: Field = Field::plain("item");
pub const WAIVED: Field = Field::plain("waived");
pub const SITTING_ENERGY: Whole = Field::whole("sitting_energy", 1, ENERGY.bounds.max);
pub const SITTING_DAYS: Whole = Field::whole("sitting_days", 0, 100_000);
