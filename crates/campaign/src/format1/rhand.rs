//! Rhand's plans, assets, house rules and logs.

use enchantry_rules::House;
use enchantry_rules::base::{LONGEST_NAME, Step, clipped};
use enchantry_rules::rhand::fields::{LEAVE_USED, MGSL};
use enchantry_rules::rhand::{Clock, Date, Event, Plan};
use serde_json::{Value, json};

use super::step::OldStep;

/// Turns `{"Kind": {...}}`, with every field present, into format 2.
pub fn plan(plan: &mut Value) {
    let Some((kind, job)) = plan.as_object_mut().and_then(|plan| plan.iter_mut().next()) else {
        return;
    };
    if let Some(enchanter) = job["enchanter"].as_object_mut() {
        let mage = enchanter.remove("link").unwrap_or_default();
        enchanter.insert("mage".into(), mage);
    }
    match kind.as_str() {
        "SpellformJob" => spellform(&mut job["work"]),
        "Order" => job["work"].as_array_mut().into_iter().flatten().for_each(enchantment),
        _ => {}
    }
}

pub fn asset(asset: &mut Value) {
    if let Some(mage) = asset.get_mut("Mage") {
        name_items(&mut mage["lp"], &["earth", "air", "fire", "water", "mental", "body", "astral"]);
    } else if let Some(item) = asset.get_mut("Item") {
        enchantment(&mut item["enchantment"]);
    }
}

pub fn house(house: &mut Value) {
    let abilities = [
        "sentry_10",
        "sentry_20",
        "area_shielding",
        "item_shielding",
        "personal_shielding",
        "toughening",
    ];
    name_items(&mut house["costs"], &abilities);
}

fn enchantment(enchantment: &mut Value) {
    enchantment.get_mut("Spellform").into_iter().for_each(spellform);
}

/// Format 1 copied a mage's spell, and then let it be changed.
fn spellform(spellform: &mut Value) {
    spellform["known"] = json!(false);
}

/// Turns a positional array into an object.
fn name_items(array: &mut Value, names: &[&str]) {
    *array = names.iter().enumerate().map(|(at, &name)| (name, array[at].clone())).collect();
}

/// One step for each old one, since undo cuts a log by its length. Fails with the step that it
/// cannot read. Old steps had no dates, so these are counted on from the first.
pub fn log<'a>(
    plan: &Plan,
    house: &House,
    steps: &'a [OldStep],
) -> Result<Vec<Step<Event>>, &'a OldStep> {
    let Some(order) = plan.order() else { return steps.first().map_or(Ok(Vec::new()), Err) };
    let (orca, house) = (order.enchanter.orca, &house.rhand);
    let mut clock = order.enchanter.start.clock(orca, house);
    let mut date = clock.now();
    let mut typed = |step: &'a OldStep| {
        // A mage's other jobs took leave too, so only the log says how much time passed.
        let mut today = clock;
        today.wait_until(date);
        let event = event(step, today).ok_or(step)?;
        match event {
            Event::Begun { date: first, leave_used } => {
                (date, clock) = (first, Clock::new(first, leave_used, orca, house));
            }
            Event::Worked { months, .. } => {
                clock = today;
                clock.work(months);
            }
            _ => {}
        }
        date = date + event.months();
        Ok(step.with(event))
    };
    steps.iter().map(&mut typed).collect()
}

fn event(step: &OldStep, today: Clock) -> Option<Event> {
    let (date, months) = (today.now(), step.time.clamp(0, Event::MOST_MONTHS));
    let up_to = |amount: i64, most: i32| amount.clamp(0, most.into()) as i32;
    let name = clipped(&step.note, LONGEST_NAME);
    Some(match step.event.as_str() {
        "Begun" => {
            Event::Begun { date: Date(months), leave_used: up_to(step.work, LEAVE_USED.bounds.max) }
        }
        "Worked" => {
            let mgsl = up_to(step.work / months.max(1), MGSL.bounds.max);
            Event::Worked { date, leave_used: today.leave_used(), months, mgsl }
        }
        "Duty" => Event::Duty { months },
        "Waited" => Event::Waited { date, months },
        "Skill" => Event::SkillChanged { date, mgsl: up_to(step.work, MGSL.bounds.max) },
        "Made" => Event::Made { date: date.previous(), item: step.made?, name },
        "Retired" => Event::Retired { date: date.previous(), name },
        _ => return None,
    })
}
