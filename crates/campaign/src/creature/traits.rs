//! What a sheet's tree of traits says about a creature.

use enchantry_rules::gurps::focus::{Advantage, Beast};
use enchantry_rules::kit::form::LONGEST_NAME;

use super::sheet::name;
use crate::json::Json;

const ATTRIBUTES: [&str; 4] = ["st", "iq", "ht", "hp"];
const SPECIAL: [&str; 2] = ["exotic", "supernatural"];

#[derive(Default)]
pub struct Traits {
    pub advantages: Vec<Advantage>,
    /// How many more there were than the form takes.
    pub left_out: i32,
    pub automaton: bool,
    /// To each of [`ATTRIBUTES`].
    bonuses: [f64; 4],
}

/// Flat points: once, for each level, and for each level squared. A container's modifiers price
/// each trait inside it, so they are handed down in this form.
type Cost = [f64; 3];

/// The top of the tree, which version 2 calls `advantages`.
pub fn top(sheet: &Json) -> &[Json] {
    if let Json::List(traits) = &sheet["traits"] { traits } else { sheet["advantages"].list() }
}

fn enabled(nodes: &[Json]) -> impl Iterator<Item = &Json> {
    nodes.iter().filter(|node| !node["disabled"].flag())
}

fn amount(node: &Json, key: &str) -> f64 {
    node[key].number().unwrap_or(0.0)
}

impl Traits {
    pub fn of(sheet: &Json) -> Self {
        let mut traits = Self::default();
        traits.walk(top(sheet), Cost::default());
        traits
    }

    /// What the enabled traits add to an attribute.
    pub fn bonus(&self, id: &str) -> f64 {
        ATTRIBUTES.iter().position(|known| *known == id).map_or(0.0, |at| self.bonuses[at])
    }

    /// The parser's own limit on nesting bounds this recursion.
    fn walk(&mut self, nodes: &[Json], inherited: Cost) {
        for node in enabled(nodes) {
            let (name, levels) = (filled_name(node), amount(node, "levels"));
            let bare = name.strip_prefix("Meta-Trait:").unwrap_or(&name).trim();
            self.automaton |= bare.eq_ignore_ascii_case("Automaton");
            self.add_features(node, levels);
            let mut cost = inherited;
            self.add_modifiers(node["modifiers"].list(), levels, &mut cost);

            let children = node["children"].list();
            self.walk(children, cost);
            let per_level = amount(node, "points_per_level") + cost[1] + cost[2] * levels;
            let points = amount(node, "base_points") + cost[0] + per_level * levels;
            let is_leaf = children.is_empty() && !node["type"].text().ends_with("_container");
            if is_leaf && is_special(node) {
                self.add_advantage(&name, points, node["round_down"].flag());
            }
        }
    }

    fn add_advantage(&mut self, name: &str, points: f64, round_down: bool) {
        // GCS keeps four decimals, so anything finer is an error of floating point.
        let points = (points * 1e4).round() / 1e4;
        let points = if round_down { points.floor() } else { points.ceil() } as i32;
        if points > 0 && self.advantages.len() < Beast::MOST_ADVANTAGES {
            self.advantages.push(Advantage::new(name, points.min(Advantage::MOST_POINTS)));
        } else if points > 0 {
            self.left_out += 1;
        }
    }

    fn add_modifiers(&mut self, modifiers: &[Json], trait_levels: f64, cost: &mut Cost) {
        for modifier in enabled(modifiers) {
            self.add_modifiers(modifier["children"].list(), trait_levels, cost);
            let follows = modifier["use_level_from_trait"].flag();
            let levels = if follows { trait_levels } else { amount(modifier, "levels") };
            self.add_features(modifier, levels);

            let older =
                (modifier["cost_type"].text() == "points").then(|| amount(modifier, "cost"));
            let points = modifier["cost_adj"].number().or(older).unwrap_or(0.0);
            let scales = !modifier["cost_ignores_level"].flag();
            let times = if scales && !follows && levels > 0.0 { levels } else { 1.0 };
            let per_level = modifier["affects"].text() == "levels_only";
            cost[usize::from(per_level) + usize::from(scales && follows)] += points * times;
        }
    }

    fn add_features(&mut self, node: &Json, levels: f64) {
        for feature in node["features"].list() {
            let attribute = feature["attribute"].text();
            if feature["type"].text() == "attribute_bonus"
                && matches!(feature["limitation"].text(), "" | "none")
                && let Some(at) =
                    ATTRIBUTES.iter().position(|it| it.eq_ignore_ascii_case(attribute))
            {
                let times = if feature["per_level"].flag() { levels } else { 1.0 };
                self.bonuses[at] += amount(feature, "amount") * times;
            }
        }
    }
}

/// Tagged as exotic or supernatural. Version 2 has a flag for each.
fn is_special(node: &Json) -> bool {
    let tagged =
        |word: &str| node["tags"].list().iter().any(|it| it.text().eq_ignore_ascii_case(word));
    SPECIAL.into_iter().any(|word| node[word].flag() || tagged(word))
}

/// The name with each `@placeholder@` replaced. One with no replacement keeps its own words.
fn filled_name(node: &Json) -> String {
    let mut filled = String::new();
    for (index, part) in node["name"].text().split('@').take(LONGEST_NAME).enumerate() {
        filled += match &node["replacements"][part] {
            Json::Text(replacement) if index % 2 == 1 => replacement,
            _ => part,
        };
        if filled.len() > 4 * LONGEST_NAME {
            break;
        }
    }
    name(&filled)
}
