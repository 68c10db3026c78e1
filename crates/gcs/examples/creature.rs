//! Prints what a GCS file imports as: IQ, HT, HP, Automaton and advantages, with tabs between.
//!
//! `cargo run -p enchantry-gcs --example creature -- Gryphon.gcs`

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use enchantry_gcs::Document;
use enchantry_gcs::creature::{Chosen, import};
use enchantry_rules::Plan;
use enchantry_rules::gurps::focus::{self, Beast};

fn describe() -> Result<String, Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("Give the path of a .gcs or .gct file.")?;
    let document = Document::parse(&path, &fs::read_to_string(&path)?)?;
    let Plan::Focus(focus::Plan::Creature(creature)) = import(&document, &Chosen::new()).plan
    else {
        return Err("The import is not a creature.".into());
    };
    let Beast { iq, ht, hp, automaton, advantages, .. } = creature.beast;
    let advantages: Vec<_> =
        advantages.iter().map(|it| format!("{}={}", it.name, it.points)).collect();
    let automaton = if automaton { "yes" } else { "no" };
    Ok(format!("{iq}\t{ht}\t{hp}\t{automaton}\t{}", advantages.join("; ")))
}

fn main() -> ExitCode {
    match describe() {
        Ok(line) => {
            println!("{line}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
