//! Prints what a sheet or an equipment library imports as, a line for each spell and object.
//!
//! `cargo run -p enchantry-gcs --example character -- Wizard.gcs`

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use enchantry_gcs::{Character, Document, Gear};

fn print() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("Give the path of a .gcs or .eqp file.")?;
    let character = Character::read(&Document::parse("", &fs::read_to_string(path)?)?);
    println!("{}\tEnchant {:?}\tMagery {:?}", character.name, character.enchant, character.magery);
    for spell in &character.spells {
        println!("{}\t{}", spell.name, spell.skill);
    }
    for Gear { name, item, .. } in &character.gear {
        println!("{name}\t{}\t{}\t{}", item.kind, item.price, item.weight.unwrap_or_default());
    }
    character.remarks.iter().for_each(|remark| println!("{remark}"));
    Ok(())
}

fn main() -> ExitCode {
    print().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
