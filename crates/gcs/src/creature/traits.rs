//! What a sheet's tree of traits says about a creature.

use std::collections::BTreeMap;

use enchantry_rules::gurps::focus::Advantage;
use serde_json::Value;

use crate::document::Document;
use crate::json::{Lenient, enabled, filled_name};

const ATTRIBUTES: [&str; 4] = ["st", "iq", "ht", "hp"];
const SPECIAL: [&str; 2] = ["exotic", "supernatural"];

/// The option taken for each of a template's choices, by the choice's number. The first is usual.
pub type Chosen = BTreeMap<usize, usize>;

#[derive(Default)]
pub struct Traits {
    pub advantages: Vec<Advantage>,
    pub automaton: bool,
    /// The choices that bear on a creature.
    pub choices: Vec<Fork>,
    /// Whether any were left to the player that are not simply one of several.
    pub has_options: bool,
    /// To each of [`ATTRIBUTES`].
    bonuses: [f64; 4],
}

/// A template's choice of one among several.
pub struct Fork {
    pub number: usize,
    pub title: String,
    /// Each option's name, and what it adds to HP.
    pub options: Vec<(String, f64)>,
    pub chosen: usize,
}

/// Where a walk is among a template's choices. A sheet has made its own, and has none.
struct Choosing<'a> {
    chosen: Option<&'a Chosen>,
    met: usize,
}

/// Flat points: once, for each level, and for each level squared. A container's modifiers price
/// each trait inside it, so they are handed down in this form.
type Cost = [f64; 3];

fn amount(node: &Value, key: &str) -> f64 {
    node[key].number().unwrap_or(0.0)
}

impl Traits {
    pub fn of(document: &Document, chosen: &Chosen) -> Self {
        let chosen = document.json["attributes"].list().is_empty().then_some(chosen);
        Self::among(document.traits(), Cost::default(), &mut Choosing { chosen, met: 0 })
    }

    fn among(nodes: &[Value], inherited: Cost, choosing: &mut Choosing) -> Self {
        let mut traits = Self::default();
        traits.walk(nodes, inherited, choosing);
        traits
    }

    /// What the enabled traits add to an attribute.
    pub fn bonus(&self, id: &str) -> f64 {
        ATTRIBUTES.iter().position(|known| *known == id).map_or(0.0, |at| self.bonuses[at])
    }

    /// The parser's own limit on nesting bounds this recursion.
    fn walk(&mut self, nodes: &[Value], inherited: Cost, choosing: &mut Choosing) {
        for node in enabled(nodes) {
            let (name, levels) = (filled_name(node), amount(node, "levels"));
            let bare = name.strip_prefix("Meta-Trait:").unwrap_or(&name).trim();
            self.automaton |= bare.eq_ignore_ascii_case("Automaton");
            self.add_features(node, levels, node["switched_on"].flag());
            let mut cost = inherited;
            self.add_modifiers(node["modifiers"].list(), node, &mut cost);

            let children = node["children"].list();
            match choosing.chosen.filter(|_| is_choice(node)) {
                Some(chosen) => self.choose(node, cost, chosen, choosing),
                None => self.walk(children, cost, choosing),
            }
            let per_level = amount(node, "points_per_level") + cost[1] + cost[2] * levels;
            let points = amount(node, "base_points") + cost[0] + per_level * levels;
            let is_leaf = children.is_empty() && !node["type"].text().ends_with("_container");
            if is_leaf && is_special(node) {
                self.add_advantage(&name, points, node["round_down"].flag());
            }
        }
    }

    /// Takes the chosen one of a container's options, or none where it asks for no single one.
    fn choose(&mut self, node: &Value, cost: Cost, chosen: &Chosen, choosing: &mut Choosing) {
        let number = choosing.met;
        choosing.met += 1;
        let nodes: Vec<_> = enabled(node["children"].list()).collect();
        let read = |node: &&Value| Self::among(std::slice::from_ref(node), cost, choosing);
        let mut options: Vec<_> = nodes.iter().map(read).collect();
        if !options.iter().any(Self::matters) {
            return;
        }
        let picker = &node["template_picker"];
        if picker["type"] != "count" || picker["qualifier"]["qualifier"].number() != Some(1.0) {
            self.has_options = true;
            return;
        }
        let chosen = chosen.get(&number).copied().filter(|&it| it < options.len()).unwrap_or(0);
        let hit_points = options.iter().map(|option| option.bonus("st") + option.bonus("hp"));
        let named = nodes.into_iter().map(filled_name).zip(hit_points).collect();
        self.choices.push(Fork { number, title: filled_name(node), options: named, chosen });
        self.take(options.swap_remove(chosen));
    }

    fn matters(&self) -> bool {
        self.automaton || !self.advantages.is_empty() || self.bonuses != [0.0; 4]
    }

    fn take(&mut self, option: Self) {
        self.advantages.extend(option.advantages);
        self.choices.extend(option.choices);
        self.automaton |= option.automaton;
        self.has_options |= option.has_options;
        self.bonuses.iter_mut().zip(option.bonuses).for_each(|(bonus, more)| *bonus += more);
    }

    fn add_advantage(&mut self, name: &str, points: f64, round_down: bool) {
        // GCS keeps four decimals, so anything finer is an error of floating point.
        let points = (points * 1e4).round() / 1e4;
        let points = if round_down { points.floor() } else { points.ceil() } as i32;
        if points > 0 {
            self.advantages.push(Advantage::new(name, points.min(Advantage::MOST_POINTS)));
        }
    }

    fn add_modifiers(&mut self, modifiers: &[Value], owner: &Value, cost: &mut Cost) {
        for modifier in enabled(modifiers) {
            self.add_modifiers(modifier["children"].list(), owner, cost);
            let follows = modifier["use_level_from_trait"].flag();
            let levels = amount(if follows { owner } else { modifier }, "levels");
            self.add_features(modifier, levels, owner["switched_on"].flag());

            let older =
                (modifier["cost_type"].text() == "points").then(|| amount(modifier, "cost"));
            let points = modifier["cost_adj"].number().or(older).unwrap_or(0.0);
            let scales = !modifier["cost_ignores_level"].flag();
            let times = if scales && !follows && levels > 0.0 { levels } else { 1.0 };
            let per_level = modifier["affects"].text() == "levels_only";
            cost[usize::from(per_level) + usize::from(scales && follows)] += points * times;
        }
    }

    fn add_features(&mut self, node: &Value, levels: f64, switched_on: bool) {
        for feature in node["features"].list() {
            let attribute = feature["attribute"].text();
            if feature["type"].text() == "attribute_bonus"
                && (!feature["switchable"].flag() || switched_on)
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

fn is_choice(node: &Value) -> bool {
    matches!(node["template_picker"]["type"].text(), "count" | "points")
}

/// Tagged as exotic or supernatural. Version 2 has a flag for each.
fn is_special(node: &Value) -> bool {
    let tagged =
        |word: &str| node["tags"].list().iter().any(|it| it.text().eq_ignore_ascii_case(word));
    SPECIAL.into_iter().any(|word| node[word].flag() || tagged(word))
}
