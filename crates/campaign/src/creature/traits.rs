//! What a sheet's tree of traits says about a creature.

use enchantry_rules::gurps::focus::{Advantage, Beast};
use enchantry_rules::kit::form::LONGEST_NAME;
use serde_json::Value;

use super::json::{flag, list, name, number, text};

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
pub fn top(sheet: &Value) -> &[Value] {
    list(if sheet["traits"].is_array() { &sheet["traits"] } else { &sheet["advantages"] })
}

fn enabled(nodes: &[Value]) -> impl Iterator<Item = &Value> {
    nodes.iter().filter(|node| !flag(&node["disabled"]))
}

fn amount(node: &Value, key: &str) -> f64 {
    number(&node[key]).unwrap_or(0.0)
}

impl Traits {
    pub fn of(sheet: &Value) -> Self {
        let mut traits = Self::default();
        traits.walk(top(sheet), Cost::default());
        traits
    }

    /// What the enabled traits add to an attribute.
    pub fn bonus(&self, id: &str) -> f64 {
        ATTRIBUTES.iter().position(|known| *known == id).map_or(0.0, |at| self.bonuses[at])
    }

    /// The parser's own limit on nesting bounds this recursion.
    fn walk(&mut self, nodes: &[Value], inherited: Cost) {
        for node in enabled(nodes) {
            let (name, levels) = (filled_name(node), amount(node, "levels"));
            let bare = name.strip_prefix("Meta-Trait:").unwrap_or(&name).trim();
            self.automaton |= bare.eq_ignore_ascii_case("Automaton");
            self.add_features(node, levels);
            let mut cost = inherited;
            self.add_modifiers(list(&node["modifiers"]), levels, &mut cost);

            let children = list(&node["children"]);
            self.walk(children, cost);
            let per_level = amount(node, "points_per_level") + cost[1] + cost[2] * levels;
            let points = amount(node, "base_points") + cost[0] + per_level * levels;
            let is_leaf = children.is_empty() && !text(&node["type"]).ends_with("_container");
            if is_leaf && is_special(node) {
                self.add_advantage(&name, points, flag(&node["round_down"]));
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

    fn add_modifiers(&mut self, modifiers: &[Value], trait_levels: f64, cost: &mut Cost) {
        for modifier in enabled(modifiers) {
            self.add_modifiers(list(&modifier["children"]), trait_levels, cost);
            let follows = flag(&modifier["use_level_from_trait"]);
            let levels = if follows { trait_levels } else { amount(modifier, "levels") };
            self.add_features(modifier, levels);

            let older =
                (text(&modifier["cost_type"]) == "points").then(|| amount(modifier, "cost"));
            let points = number(&modifier["cost_adj"]).or(older).unwrap_or(0.0);
            let scales = !flag(&modifier["cost_ignores_level"]);
            let times = if scales && !follows && levels > 0.0 { levels } else { 1.0 };
            let per_level = text(&modifier["affects"]) == "levels_only";
            cost[usize::from(per_level) + usize::from(scales && follows)] += points * times;
        }
    }

    fn add_features(&mut self, node: &Value, levels: f64) {
        for feature in list(&node["features"]) {
            let attribute = text(&feature["attribute"]);
            if text(&feature["type"]) == "attribute_bonus"
                && matches!(text(&feature["limitation"]), "" | "none")
                && let Some(at) =
                    ATTRIBUTES.iter().position(|it| it.eq_ignore_ascii_case(attribute))
            {
                let times = if flag(&feature["per_level"]) { levels } else { 1.0 };
                self.bonuses[at] += amount(feature, "amount") * times;
            }
        }
    }
}

/// Tagged as exotic or supernatural. Version 2 has a flag for each.
fn is_special(node: &Value) -> bool {
    let tagged =
        |word: &str| list(&node["tags"]).iter().any(|it| text(it).eq_ignore_ascii_case(word));
    SPECIAL.into_iter().any(|word| flag(&node[word]) || tagged(word))
}

/// The name with each `@placeholder@` replaced. One with no replacement keeps its own words.
fn filled_name(node: &Value) -> String {
    let mut filled = String::new();
    for (index, part) in text(&node["name"]).split('@').enumerate() {
        let replacement = node["replacements"][part].as_str().filter(|_| index % 2 == 1);
        filled += replacement.unwrap_or(part);
        if filled.len() > 4 * LONGEST_NAME {
            break;
        }
    }
    name(&filled)
}
