//! A sheet or a template as a source of foci.

mod traits;

use enchantry_rules::Plan;
use enchantry_rules::gurps::focus::{Beast, Creature};
use enchantry_rules::present::units::whole;
use serde_json::Value;

pub use traits::Chosen;
use traits::{Fork, Traits};

use crate::document::Document;
use crate::json::Lenient;

/// A creature, ready for its form.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub title: String,
    /// Always a [`Creature`] within the form's bounds.
    pub plan: Plan,
    /// What was computed or left out, and what the sheet cannot say.
    pub remarks: String,
    /// What a template leaves to be chosen. Import it again to take other options.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Its key in [`Chosen`].
    pub number: usize,
    pub title: String,
    pub options: Vec<String>,
    pub chosen: usize,
}

impl Choice {
    /// `hp` is the creature's, with the chosen option.
    fn of(Fork { number, title, options, chosen }: Fork, hp: i32) -> Self {
        let own = options[chosen].1;
        let differ = options.iter().any(|(_, bonus)| *bonus != own);
        let caption = |(name, bonus): (String, f64)| {
            let hp = whole((f64::from(hp) - own + bonus) as i64);
            if differ { format!("{name} (HP {hp})") } else { name }
        };
        Self { number, title, options: options.into_iter().map(caption).collect(), chosen }
    }
}

/// Reads a sheet or a template.
///
/// ```
/// use enchantry_gcs::Document;
/// use enchantry_gcs::creature::{Chosen, import};
/// use enchantry_rules::kit::Proposal;
///
/// let sheet = r#"{"version": 5, "attributes": [{"attr_id": "iq", "adj": -6}]}"#;
/// let boar = import(&Document::parse("Boar.gcs", sheet).unwrap(), &Chosen::new());
/// assert_eq!(boar.title, "Boar");
/// assert_eq!(Proposal::new(boar.plan).quote().unwrap().value("Capacity"), Some("40"));
/// ```
pub fn import(document: &Document, chosen: &Chosen) -> Imported {
    let sheet = &document.json;
    let traits = Traits::of(document, chosen);
    let mut remarks = String::new();

    // Without a top-level `calc`, the values stored beside the attributes are wrong or absent.
    let trusted = sheet["calc"].is_object();
    let stored = |id| attribute(sheet, id)["calc"]["value"].number().filter(|_| trusted);
    let value = |id, base: f64| {
        let adjustment = attribute(sheet, id)["adj"].number().unwrap_or(0.0);
        stored(id).unwrap_or(base + adjustment + traits.bonus(id)).floor()
    };
    if ["iq", "ht", "hp"].into_iter().any(|id| stored(id).is_none()) {
        remarks += "IQ, HT and HP were computed, since the file has no sound totals. Check them. ";
    }
    let mut bounded = |label: &str, value: f64, highest: i32| {
        let kept = (value as i32).clamp(0, highest);
        if f64::from(kept) != value {
            remarks += &format!("{label} is out of range, so it was set to {}. ", whole(kept));
        }
        kept
    };
    let iq = bounded("IQ", value("iq", 10.0), Beast::HIGHEST_IQ);
    let ht = bounded("HT", value("ht", 10.0), Beast::HIGHEST_HT);
    let hp = bounded("HP", value("hp", value("st", 10.0)), Beast::HIGHEST_HP);

    let Traits { mut advantages, automaton, choices, has_options, .. } = traits;
    if has_options {
        remarks += "The template's optional traits are left out. ";
    }
    let left_out = advantages.drain(advantages.len().min(Beast::MOST_ADVANTAGES)..).count() as i64;
    if left_out > 0 {
        remarks += &format!("The list of advantages is full: {} did not fit. ", whole(left_out));
    }
    if document.is_newer() {
        remarks += "The sheet is from a newer GCS, so check the numbers. ";
    }
    remarks += "Tick “Magical beast” if it is one";
    remarks += if advantages.is_empty() { "." } else { ", and untick any mundane advantages." };

    let title = if document.title.is_empty() { "Creature" } else { &document.title }.to_owned();
    let choices = choices.into_iter().map(|fork| Choice::of(fork, hp)).collect();
    let beast = Beast { iq, ht, hp, magical: false, automaton, advantages };
    Imported { plan: Creature::new(&title, beast).into(), title, remarks, choices }
}

fn attribute<'a>(sheet: &'a Value, id: &str) -> &'a Value {
    let named = |entry: &&Value| entry["attr_id"].text().eq_ignore_ascii_case(id);
    sheet["attributes"].list().iter().find(named).unwrap_or(&Value::Null)
}
