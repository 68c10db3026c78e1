//! Rapid enchantment's plans and logs. Its house rules and assets are GURPS's, and go with focus.

use enchantry_rules::base::Step;
use enchantry_rules::gurps::Outcome;
use enchantry_rules::gurps::rapid::{Damage, Ending, Event, Work};
use serde_json::{Value, json};

use super::step::OldStep;
use super::values::{items, rename};

/// The names that that format's catalogue knew.
const LISTED: &str = "Accuracy,Apportation,Bane,Defending Shield,Defending Weapon,Deflect,\
    Explosive Fireball,Fireball,Flaming Weapon,Flight,Fortify,Haste,Icy Weapon,Lighten,Lightning,\
    Password,Penetrating Weapon,Power,Puissance,Resist Enchantment,Shatterproof,Slow Fall,Speed,Staff";

/// Turns `{"Kind": {...}}`, with every field present, into format 2.
pub fn plan(plan: &mut Value) {
    if let Some(job) = plan.get_mut("Job") {
        rename(&mut job["object"], "link", "item");
        crew(&mut job["crew"]);
    } else if let Some(comparison) = plan.get_mut("Comparison") {
        workshop(&mut comparison["workshop"]);
    } else if let Some(item) = plan.get_mut("ItemPlan") {
        item_plan(item);
    }
}

fn crew(crew: &mut Value) {
    rename(&mut crew["master"], "link", "enchanter");
    items(&mut crew["assistants"]).for_each(|mage| rename(mage, "link", "enchanter"));
}

fn workshop(workshop: &mut Value) {
    rename(&mut workshop["mage"], "link", "enchanter");
    items(&mut workshop["crews"]).for_each(crew);
    let methods = ["alone", "circle", "quick", "slow", "focus"];
    workshop["allowed"] =
        methods.into_iter().zip(items(&mut workshop["allowed"]).map(Value::take)).collect();
}

fn item_plan(item: &mut Value) {
    rename(&mut item["object"], "link", "item");
    workshop(&mut item["workshop"]);
    items(&mut item["wanted"]).for_each(wanted);
    let crews = items(&mut item["workshop"]["crews"]).count() as u64;
    for list in ["stages", "pinned"] {
        for stage in items(&mut item[list]) {
            let way = &mut stage["way"];
            rename(way, "crew", "team");
            // A method with a single roll took no notice of the crew.
            let is_rapid = ["Daily", "Weekly", "Monthly"].iter().any(|it| way["method"] == *it);
            way["team"] = match way["team"].as_u64().filter(|_| is_rapid) {
                Some(1) => json!("Circle"),
                Some(own @ 2..) if own - 2 < crews => json!({ "Own": own - 2 }),
                _ => json!("Alone"),
            };
        }
    }
}

fn wanted(wanted: &mut Value) {
    // 0 stood for the catalogue's energy.
    items(&mut wanted["energies"]).filter(|total| **total == 0).for_each(|total| _ = total.take());
    // A name of the user's own stays their own, whatever the catalogue has learnt since.
    let name = wanted["name"].as_str().unwrap_or_default();
    let listed = LISTED.split(',').any(|known| known.eq_ignore_ascii_case(name));
    if !listed && wanted["energies"] != json!([]) {
        wanted["own"] = json!("Level");
    }
}

/// One step for each old one, since undo cuts a log by its length. Fails with the step that it
/// cannot read.
pub fn log(steps: &[OldStep]) -> Result<Vec<Step<Event>>, &OldStep> {
    steps.iter().map(|step| event(step).map(|event| step.with(event)).ok_or(step)).collect()
}

fn event(step: &OldStep) -> Option<Event> {
    let work = Work { tenths: step.work, days: step.time, cost: step.cost };
    let outcome = match &*step.event {
        "Improvement" => Outcome::Improvement,
        "Critical" => Outcome::Critical,
        "Success" => Outcome::Success,
        "Quirk" => Outcome::Quirk,
        "Botch" => Outcome::Botch,
        "Disaster" => Outcome::Disaster,
        "Settled" => return Some(Event::Charted { ending: ending(&step.note)?, item: step.made }),
        "Worked" => return Some(Event::Worked { work, disaster: false }),
        "Released" => return released(&step.note),
        "Lost" => return Some(Event::Lost { story: step.note.clone() }),
        "Survived" => return Some(Event::Survived { story: step.note.clone() }),
        _ => return None,
    };
    // What the chart gave was logged with no dice of its own.
    let charted = step.dice.is_empty() && step.made.is_none();
    Some(match outcome {
        Outcome::Disaster if charted => Event::Worked { work, disaster: true },
        _ if charted && step.work == 0 => Event::Flawed { outcome },
        _ => Event::Rolled { outcome, work, item: step.made },
    })
}

fn ending(note: &str) -> Option<Ending> {
    Some(match note {
        "Flawless" => Ending::Flawless,
        "1 quirk" => Ending::OneQuirk,
        "2 quirks" => Ending::TwoQuirks,
        "3 quirks" => Ending::ThreeQuirks,
        "4 or more quirks" => Ending::MoreQuirks,
        "Botch" => Ending::Botch,
        "Disaster" => Ending::Disaster,
        _ => return None,
    })
}

/// Reads "28 + 15 = 43 energy. As damage, the master takes 13 and each assistant 6."
fn released(note: &str) -> Option<Event> {
    let number = |text: &str| text.replace(',', "").parse::<i64>().ok();
    let (sum, effect) = note.split_once(" energy. ")?;
    let bonus = number(sum.split(' ').nth(2)?)?;
    let Some(shares) = effect.strip_prefix("As damage, ") else {
        return Some(Event::Released { bonus, damage: None, master: String::new() });
    };
    let (master, shares) = shares.strip_suffix('.')?.rsplit_once(" takes ")?;
    let mut shares = shares.split(" and each assistant ").map(number);
    let damage = Damage { master: shares.next()??, each_assistant: shares.next().flatten() };
    let master = if master == "the master" { "" } else { master };
    Some(Event::Released { bonus, damage: Some(damage), master: master.into() })
}
