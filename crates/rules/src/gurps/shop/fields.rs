//! The keys and bounds of a shop's inputs.

use crate::base::{Decimal, Field, List, Text, Whole};

pub const MOST_LINES: usize = 200;

pub const SHOP_NAME: Text = Field::name("shop_name");
pub const SIZE: Field = Field::plain("size");
/// In percent.
pub const MARKUP: Whole = Field::whole("markup", -90, 1000);
pub const ROUNDING: Field = Field::plain("rounding");
pub const SELLS_FLAWED: Field = Field::plain("sells_flawed");
pub const LINES_TO_STOCK: Whole = Field::whole("lines_to_stock", 1, MOST_LINES as i32);

pub const LINES: List = Field::list("lines", MOST_LINES);
pub const LINE_NUMBER: Whole = Field::whole("number", 0, 1_000_000_000);
pub const LINE_NAME: Text = Field::name("line_name");
pub const HAND_PRICE: Decimal = Field::money("hand_price");
pub const SUPPLY: Field = Field::plain("supply");
pub const PIECES: List = Field::list("pieces", 20);
pub const QUANTITY: Whole = Field::whole("quantity", 0, PIECES.bounds.0 as i32);

pub const LADDER: Text = Field::name("ladder");
pub const LADDER_OBJECT: Field = Field::plain("ladder_object");
pub const MOST_RUNGS: i32 = 20;
