//! The key and bounds of every input.

use crate::base::{Field, List, Text, Whole};

pub const MOST_TOTAL: i32 = 500;
pub const MOST_LEVEL: i32 = 250;
/// In one season's experiment.
pub const MOST_PAWNS: i32 = 3;
pub const MOST_IN_AN_ART: i32 = 100;
/// The most problems and benefits that one thing lists, and the most powers in an item.
pub const MOST_NOTES: usize = 100;
pub const MOST_READERS: usize = 50;

pub const BOTCH_DICE: Field = Field::plain("botch_dice");

// The Lab Total. The upper bounds of its parts add up to `MOST_TOTAL`.
pub const TOTAL: Whole = Field::whole("total", 0, MOST_TOTAL);
pub const SUM_TOTAL: Field = Field::plain("sum_total");
pub const TECHNIQUE_SCORE: Whole = Field::whole("technique_score", 0, MOST_IN_AN_ART);
pub const FORM_SCORE: Whole = Field::whole("form_score", 0, MOST_IN_AN_ART);
pub const INTELLIGENCE: Whole = Field::whole("intelligence", -10, 10);
pub const THEORY: Whole = Field::whole("theory", 0, 30);
pub const AURA: Whole = Field::whole("aura", -30, 30);
pub const AFFINITY: Whole = Field::whole("affinity", 0, 30);
pub const VERDITIUS: Whole = Field::whole("verditius", 0, 30);
pub const FORM_AND_EFFECT: Whole = Field::whole("form_and_effect", 0, 30);
pub const ASSISTANTS: Whole = Field::whole("assistants", -20, 40);
pub const OTHER_BONUS: Whole = Field::whole("other_bonus", -100, 100);

// An effect, and the item that it goes into.
pub const EFFECT_NAME: Text = Field::name("effect_name");
pub const TECHNIQUE: Field = Field::plain("technique");
pub const FORM: Field = Field::plain("form");
pub const REQUISITE: Field = Field::plain("requisite");
pub const LEVEL: Whole = Field::whole("level", 1, MOST_LEVEL);
pub const SUM_LEVEL: Field = Field::plain("sum_level");
pub const USES: Field = Field::plain("uses");
pub const MODIFIERS: Whole = Field::whole("modifiers", -100, 100);
pub const OPTIONS: Text = Field::name("options");
pub const SHAPE: Text = Field::name("shape");
pub const MATERIAL: Text = Field::name("material");
pub const POWERS: List = Field::list("powers", MOST_NOTES);
pub const QUIRKS: List = Field::list("quirks", MOST_NOTES);
/// A row of `POWERS` or `QUIRKS`, or the storyguide's note on a result.
pub const NOTE: Text = Field::note("note");

// Work in the lab.
pub const ACTIVITY: Field = Field::plain("activity");
pub const RITUAL: Field = Field::plain("ritual");
pub const KIND: Field = Field::plain("kind");
pub const MAGUS: Field = Field::plain("magus");
pub const TEXT: Field = Field::plain("text");
pub const ITEM: Field = Field::plain("item");
pub const LEARNED: Field = Field::plain("learned");
pub const COPY: Field = Field::plain("copy");
pub const EXPERIMENT: Field = Field::plain("experiment");
pub const PAWNS: Whole = Field::whole("pawns", 0, MOST_PAWNS);
pub const VIS: Field = Field::plain("vis");
pub const POWER_VIS: Field = Field::plain("power_vis");
pub const LIMIT: Whole = Field::whole("limit", 0, 200);
pub const WAIVE: Field = Field::plain("waive");
pub const CHECK_TEXT: Field = Field::plain("check_text");
/// The group that holds the effect as its text records it.
pub const RECORDED: Field = Field::plain("recorded");
pub const SEASON_TOTAL: Whole = Field::whole("season_total", -MOST_TOTAL, MOST_TOTAL);

// Copying.
pub const SCRIBE: Field = Field::plain("scribe");
pub const PACE: Whole = Field::whole("pace", 1, 20);
pub const RECIPIENTS: List = Field::list("recipients", MOST_READERS);

// People and things.
pub const NAME: Text = Field::name("name");
pub const READERS: List = Field::list("readers", MOST_READERS);
pub const AFFINITY_ART: Field = Field::plain("affinity_art");
pub const EXPERIENCE: Whole = Field::whole("experience", 0, 100_000);
pub const ART: Field = Field::plain("art");
pub const POTION_EFFECT: Text = Field::note("potion_effect");
