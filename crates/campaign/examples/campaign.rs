//! Prints a campaign file of any version as today's format.
//!
//! `cargo run -p enchantry-campaign --example campaign -- Yrth.enchantry.json`

use std::error::Error;
use std::{env, fs};

use enchantry_campaign::file;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("Give the path of a campaign file.")?;
    let contents = file::import(&fs::read_to_string(path)?).map_err(|cause| cause.to_string())?;
    println!("{}", file::export(&contents.campaigns.iter().collect::<Vec<_>>()));
    Ok(())
}
