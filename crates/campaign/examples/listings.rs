//! Prints what a CSV of enchantments reads as, and names its bad rows on standard error.
//!
//! `cargo run -p enchantry-campaign --example listings -- spells.csv`

use std::error::Error;
use std::{env, fs};

use enchantry_campaign::listings;
use enchantry_rules::base::Stock;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("Give the path of a CSV file.")?;
    let reading = listings::read(&fs::read_to_string(path)?, Stock::default());
    print!("{}", listings::write(&reading.listed));
    for row in &reading.bad_rows {
        eprintln!("{row}");
    }
    if reading.bad_rows.is_empty() { Ok(()) } else { Err("Some rows were left out.".into()) }
}
