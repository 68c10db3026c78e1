//! The Ars Magica laboratory in format 1.

use enchantry_rules::House;
use enchantry_rules::base::{Pick, Step};
use enchantry_rules::lab::{Art, Event, Note, Outcome, Part, Plan, Ruling, Setup};
use serde::Serialize;
use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::step::OldStep;
use super::values::{items, remove, rename, variant};

/// Turns `{"Kind": {...}}`, with every field present, into format 2.
pub fn plan(plan: &mut Value) {
    match variant(plan) {
        Some(("Invention", plan)) => {
            let is_power = remove(plan, "power") == true;
            plan["activity"] = json!(if is_power { "Power" } else { "Spell" });
            setup(&mut plan["setup"]);
        }
        Some(("Learning", plan)) => setup(&mut plan["setup"]),
        Some(("Potion" | "Reproduction", plan)) => setup(plan),
        Some(("Longevity", plan)) => {
            setup(plan);
            longevity(plan);
        }
        _ => {}
    }
}

fn setup(setup: &mut Value) {
    setup["learned"] = json!(remove(setup, "unlearned") != true);
    setup["has_copy"] = json!(remove(setup, "no_copy") != true);
    scores(&mut setup["total"]["parts"], Part::VARIANTS);
    effect(&mut setup["effect"]);
    if !setup["recorded"].is_null() {
        effect(&mut setup["recorded"]);
    }
}

/// Its effect was a copy of its text's, and no one was asked for a copy of that text.
fn longevity(setup: &mut Value) {
    setup["has_copy"] = json!(true);
    setup["recorded"] = Value::Null;
    if !setup["text"].is_null() {
        setup["recorded"] = setup["effect"].clone();
        remove(&mut setup["recorded"], "quirks");
    }
}

fn effect(effect: &mut Value) {
    rename(effect, "item", "vessel");
    remove(&mut effect["vessel"], "quirks");
}

/// Names the scores of a positional array, and leaves out the zeros.
fn scores(scores: &mut Value, names: &[impl Serialize]) {
    let named = names.iter().zip(scores.as_array().into_iter().flatten());
    let entry = |(name, score): (_, &Value)| Some((json!(name).as_str()?.into(), score.clone()));
    *scores =
        named.filter(|(_, score)| **score != 0).filter_map(entry).collect::<Map<_, _>>().into();
}

/// The same for an asset of this system.
pub fn asset(asset: &mut Value) {
    match variant(asset) {
        Some(("Magus", magus)) => scores(&mut magus["arts"], Art::VARIANTS),
        Some(("Item", item)) => {
            let quirks = remove(item, "quirks");
            *item = json!({ "vessel": item, "quirks": quirks });
        }
        Some(("LabText", text)) => {
            effect(&mut text["effect"]);
            for reader in items(&mut text["readers"]) {
                *reader = json!({
                    "person": { "name": reader["name"], "magus": reader["magus"] },
                    "knowledge": { "learned": reader["learned"], "copy": reader["copy"] },
                });
            }
        }
        _ => {}
    }
}

/// One step for each old one, since undo cuts a log by its length. Fails with the step that it
/// cannot read.
pub fn log<'a>(
    plan: &Plan,
    _: &House,
    steps: &'a [OldStep],
) -> Result<Vec<Step<Event>>, &'a OldStep> {
    let setup = match plan {
        Plan::Invention(plan) => Some(&plan.setup),
        Plan::Learning(plan) => Some(&plan.setup),
        Plan::Potion(plan) => Some(&plan.0),
        Plan::Reproduction(plan) => Some(&plan.0),
        Plan::Longevity(plan) => Some(&plan.0),
        Plan::Copying(_) => None,
    };
    let mut results = Vec::new();
    let migrate = |step: &'a OldStep| {
        let event = match setup {
            Some(setup) => event(step, setup, &mut results),
            None => copied(step),
        };
        event.map(|event| step.with(event)).ok_or(step)
    };
    steps.iter().map(migrate).collect()
}

fn copied(step: &OldStep) -> Option<Event> {
    let copies = step.work.try_into().ok()?;
    (step.event == "Copied").then_some(Event::Copied { copies, text: step.made })
}

/// `results` are those of the attempt so far, which a ruling refers to by position. Format 1 did
/// not log which pile its vis came from, so that is taken to be the plan's.
fn event(step: &OldStep, setup: &Setup, results: &mut Vec<Outcome>) -> Option<Event> {
    let (work, small) = (step.work, i32::try_from(step.work).ok());
    Some(match step.event.as_str() {
        "Season" => Event::Season { total: small?, planned_total: setup.total.value() },
        "Paid" => Event::Paid { pawns: small?, pile: Pick::id(&setup.power_vis) },
        "Experiment" => Event::Experimented { pawns: small?, pile: Pick::id(&setup.vis) },
        "Quality" => Event::Quality { sum: work },
        "Earned" => Event::Earned { points: work },
        "Short" => Event::Short,
        "Restart" => {
            results.clear();
            Event::Restarted { points_lost: work }
        }
        "Made" => Event::Made { id: step.made?, name: step.note.clone() },
        "Finished" => Event::Finished { doses: work },
        "Noted" => ruled(step, None, results)?,
        name => match named(name, Outcome::VARIANTS) {
            Some(outcome) => {
                results.push(outcome);
                Event::Charted { outcome, roll: work }
            }
            None => ruled(step, Some(named(name, Ruling::VARIANTS)?), results)?,
        },
    })
}

fn ruled(step: &OldStep, ruling: Option<Ruling>, results: &[Outcome]) -> Option<Event> {
    let note = Note { result: step.work.try_into().ok()?, text: step.note.clone() };
    Some(Event::Ruled { outcome: *results.get(note.result)?, ruling, note })
}

fn named<T: Copy + Serialize>(name: &str, options: &[T]) -> Option<T> {
    options.iter().copied().find(|option| json!(option) == name)
}
