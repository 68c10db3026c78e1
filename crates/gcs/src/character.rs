//! A sheet as an enchanter and their gear, or a library as gear alone.

use enchantry_rules::gurps::fields::{MAGERY, SKILL, SPELLS};
use enchantry_rules::gurps::{SheetId, Spell};
use enchantry_rules::present::units::{count, whole};
use serde_json::Value;

use crate::document::{Document, Kind};
use crate::gear::Gear;
use crate::json::{Lenient, filled_name, flattened, name};

/// All of it is within the bounds of a campaign's records.
///
/// ```
/// use enchantry_gcs::{Character, Document};
///
/// let sheet = r#"{"version": 5, "total_points": 150,
///     "spells": [{"name": "Enchant", "calc": {"level": 16}}],
///     "equipment": [{"description": "Wand", "calc": {"value": 20, "weight": "8 oz"}}]}"#;
/// let mage = Character::read(&Document::parse("Ilse.gcs", sheet).unwrap());
/// assert_eq!((&*mage.name, mage.enchant), ("Ilse", Some(16)));
/// assert_eq!(mage.gear[0].item.weight.unwrap().to_string(), "0.5 lb");
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Character {
    pub name: String,
    /// `None` for a library, which is nobody.
    pub sheet: Option<SheetId>,
    pub enchant: Option<i32>,
    pub magery: Option<i32>,
    /// By name, each once, and without Enchant.
    pub spells: Vec<Spell>,
    pub gear: Vec<Gear>,
    /// What was left out or could not be read, a sentence each.
    pub remarks: Vec<String>,
}

impl Character {
    /// As many as a campaign's stock holds.
    pub const MOST_GEAR: usize = 2000;

    pub fn read(document: &Document) -> Self {
        let json = &document.json;
        let title = if document.title.is_empty() { "Unnamed" } else { &document.title };
        let sheet = SheetId { id: name(json["id"].text()), name: title.into() };
        let mut character = Self {
            name: title.into(),
            sheet: (document.kind != Kind::Equipment).then_some(sheet),
            magery: flattened(document.traits()).into_iter().filter_map(magery).max(),
            ..Self::default()
        };
        character.read_spells(json["spells"].list());
        character.read_gear(json);
        if document.is_newer() {
            character.remarks.push("It is from a newer GCS, so check the numbers.".into());
        }
        character
    }

    pub fn is_mage(&self) -> bool {
        self.enchant.is_some() || self.magery.is_some() || !self.spells.is_empty()
    }

    fn read_spells(&mut self, rows: &[Value]) {
        let mut unlearned = 0;
        for row in flattened(rows).into_iter().filter(|row| row["children"].list().is_empty()) {
            let name = filled_name(row);
            match row["calc"]["level"].number().filter(|&level| level >= 1.0) {
                _ if name.is_empty() => {}
                Some(level) => {
                    self.spells.push(Spell { name, skill: SKILL.bounds.clamp(level as i32) })
                }
                None => unlearned += 1,
            }
        }
        // Of two rows for one spell, the better comes first and stays.
        self.spells.sort_by_cached_key(|spell| (spell.name.to_lowercase(), -spell.skill));
        self.spells.dedup_by_key(|spell| spell.name.to_lowercase());
        let enchant = self.spells.iter().position(|it| it.name.eq_ignore_ascii_case("Enchant"));
        self.enchant = enchant.map(|at| self.spells.remove(at).skill);

        if unlearned > 0 {
            let spells = count(unlearned, "spell");
            self.remarks.push(format!("Left out {spells} with no level on the sheet."));
        }
        if self.spells.len() > SPELLS.bounds.0 {
            self.spells.truncate(SPELLS.bounds.0);
            let most = whole(SPELLS.bounds.0 as i64);
            self.remarks.push(format!("Only the first {most} spells fit."));
        }
    }

    fn read_gear(&mut self, json: &Value) {
        let owner = if self.sheet.is_some() { &*self.name } else { "" };
        let lists = ["equipment", "other_equipment", "rows"];
        let rows: Vec<_> = lists.iter().flat_map(|key| flattened(json[key].list())).collect();
        let mut gear = rows.iter().filter_map(|row| Gear::read(row, owner));
        self.gear = gear.by_ref().take(Self::MOST_GEAR).collect();

        if gear.next().is_some() {
            let most = whole(Self::MOST_GEAR as i64);
            self.remarks.push(format!("Only the first {most} objects are listed."));
        }
        let unpriced = rows.iter().filter(|row| Gear::is_unpriced(row)).count() as i64;
        if unpriced > 0 {
            let objects = count(unpriced, "object");
            self.remarks
                .push(format!("The price of {objects} is not a number, and is taken as $0."));
        }
    }
}

/// A trait's level of Magery, if it gives any. Magery 0 has no `levels`.
fn magery(row: &Value) -> Option<i32> {
    let is_magery = row["name"].text().to_lowercase().contains("magery");
    let level = row["calc"]["current_level"].number().or(row["levels"].number()).unwrap_or(0.0);
    (is_magery && row["children"].list().is_empty()).then(|| MAGERY.bounds.clamp(level as i32))
}
