//! Format 1's focus plans and logs, and the stock of both GURPS systems.

use enchantry_rules::House;
use enchantry_rules::base::{Id, LONGEST_NAME, Pick, Step, clipped, number};
use enchantry_rules::gurps::Focus;
use enchantry_rules::gurps::focus::{Ending, Event, Plan};
use serde_json::{Value, json};

use super::step::OldStep;
use super::values::{items, remove, rename};

/// Turns `{"Kind": {...}}`, with every field present, into format 2.
pub fn plan(plan: &mut Value) {
    if let Some(creature) = plan.get_mut("Creature") {
        rename(creature, "link", "pick");
    } else if let Some(split) = plan.get_mut("Split") {
        chosen(&mut split["whole"]);
        if let Some(shares) = split["shares"].as_str().and_then(fraction_as_ratio) {
            split["shares"] = json!(shares);
        }
    } else if let Some(enchanting) = plan.get_mut("Enchanting") {
        chosen(&mut enchanting["owned"]);
        enchanting["suitable"] = json!(remove(enchanting, "unsuitable") != true);
        enchanting["energy_typed"] = json!(true);
    }
}

fn chosen(chosen: &mut Value) {
    rename(chosen, "link", "pick");
    chosen["capacity_typed"] = json!(true);
}

/// "30/70" meant three sevenths then, and would now be read as two percentages.
fn fraction_as_ratio(shares: &str) -> Option<String> {
    let (top, bottom) = shares.split_once('/')?;
    let (top, bottom) = (whole(top)?, whole(bottom)?);
    (top < bottom && top.checked_add(bottom)? == 100).then(|| format!("{top}:{}", bottom - top))
}

/// The same for an asset. Only items have changed.
pub fn asset(asset: &mut Value) {
    let Some(item) = asset.get_mut("Item") else { return };
    let enchantments = list(&item["enchantments"]).iter();
    let spells: Vec<String> = enchantments.map(|it| text(&it["name"]).into()).collect();
    let finished = item["state"] == "Finished";
    let told = |mark: &Value| mark["kind"] == "Destroyed" && mark["revealed"] == true;
    if item["state"] != "Ruined" {
        let destroyed = list(&item["marks"]).iter().any(told);
        item["state"] = json!(if destroyed { "Destroyed" } else { "Whole" });
    }
    for (number, mark) in (1..).zip(items(&mut item["marks"])) {
        mark["number"] = json!(number);
        if mark["kind"] == "Power" {
            tie_power(mark, &spells, finished);
        }
    }
}

/// Extra Power went to the enchantment that its note started with, or to an item's only one. On
/// unfinished work, the note named a spell that was still to come.
fn tie_power(mark: &mut Value, spells: &[String], finished: bool) {
    let note = text(&mark["note"]).to_owned();
    let named = spells.iter().enumerate().filter(|(_, spell)| note.starts_with(*spell));
    let named = named.max_by_key(|(_, spell)| spell.len()).map(|(index, _)| index);
    mark["target"] = match named.or((finished && spells.len() == 1).then_some(0)) {
        Some(index) => json!({ "Finished": index }),
        None if finished => Value::Null,
        None => json!({ "Pending": clipped(&note, LONGEST_NAME) }),
    };
    if spells.contains(&note) {
        mark["note"] = json!("");
    }
}

/// Takes off items the spells that focus work had only begun, which format 1 listed as real. It
/// reads a campaign that is still in that format.
pub fn drop_half_made_spells(campaign: &mut Value) {
    let castings: Vec<_> = list(&campaign["projects"]).iter().filter_map(Casting::of).collect();
    for casting in castings {
        if casting.open {
            items(&mut campaign["holdings"]).for_each(|holding| casting.take_off(holding));
        }
        // Undo brings back the item as each sitting left it.
        for change in items(&mut campaign["local"]["history"]) {
            let Some(patches) = change["patches"].as_array_mut() else { continue };
            if casting.open || patches.iter().any(|patch| casting.is_rewound_by(patch)) {
                let holdings =
                    patches.iter_mut().filter_map(|it| it.pointer_mut("/Put/record/Holding"));
                holdings.for_each(|holding| casting.take_off(holding));
            }
        }
    }
}

/// An enchantment through a focus that has had a sitting.
struct Casting {
    project: Value,
    item: Value,
    spell: String,
    open: bool,
}

impl Casting {
    fn of(project: &Value) -> Option<Self> {
        let spell = text(project.pointer("/proposal/plan/Focus/Enchanting/spell")?);
        let log = list(&project["log"]);
        Some(Self {
            project: project["id"].clone(),
            item: log.iter().map(|step| &step["made"]).rfind(|id| !id.is_null())?.clone(),
            spell: if spell.is_empty() { text(&project["title"]) } else { spell }.into(),
            open: log.last()?["event"] == "Sitting",
        })
    }

    fn is_rewound_by(&self, patch: &Value) -> bool {
        patch.pointer("/Rewind/project") == Some(&self.project)
    }

    fn take_off(&self, holding: &mut Value) {
        if holding["id"] == self.item
            && let Some(Value::Array(all)) = holding.pointer_mut("/asset/Focus/Item/enchantments")
        {
            all.retain(|it| it["name"] != self.spell || it["focus"] == "");
        }
    }
}

/// One step for each old one, since undo cuts a log by its length. Fails with the step that it cannot read.
pub fn log<'a>(
    plan: &Plan,
    _: &House,
    steps: &'a [OldStep],
) -> Result<Vec<Step<Event>>, &'a OldStep> {
    let mut made = None;
    let step = |old: &'a OldStep| {
        made = old.made.or(made);
        event(plan, old, made).map(|event| old.with(event)).ok_or(old)
    };
    steps.iter().map(step).collect()
}

/// `made` is the last holding that the log has named.
fn event(plan: &Plan, old: &OldStep, made: Option<Id>) -> Option<Event> {
    Some(match (plan, &*old.event) {
        (Plan::Creature(_), "Roll") => Event::Harvested { foci: old.work.try_into().ok()? },
        (Plan::Creature(_), "Keep") => {
            let (name, focus) = old.note.match_indices(" holds ").find_map(|(at, holds)| {
                Some((old.note[..at].into(), focus(&old.note[at + holds.len()..])?))
            })?;
            Event::Kept { id: made?, name, focus }
        }
        (Plan::Creature(_), "Leave") => Event::Left,
        (Plan::Split(_), "Split") => Event::Cut { id: made?, focus: focus(&old.note)? },
        (Plan::Enchanting(plan), "Sitting") => Event::Sitting {
            item: made?,
            energy: old.work,
            days: old.time,
            cost: old.cost,
            enchanter: Pick::id(&plan.enchanter),
        },
        (Plan::Enchanting(_), "Success") => Event::Ended(Ending::Success),
        (Plan::Enchanting(_), "Perverted") => Event::Ended(Ending::Perverted),
        (Plan::Enchanting(_), "Destroyed") => Event::Ended(Ending::Destroyed),
        (Plan::Enchanting(_), "Abandoned") => Event::Ended(Ending::Abandoned),
        _ => return None,
    })
}

/// Reads "900 energy" or "900 energy, 1,100 for Flight".
fn focus(summary: &str) -> Option<Focus> {
    let (capacity, rest) = summary.split_once(" energy")?;
    let mut focus = Focus::plain(whole(capacity)?);
    if !rest.is_empty() {
        let (related, advantage) = rest.strip_prefix(", ")?.split_once(" for ")?;
        focus.bonus = whole(related)?.checked_sub(focus.capacity)?;
        focus.advantage = advantage.into();
    }
    Some(focus)
}

fn whole(text: &str) -> Option<i32> {
    let number = number::read(text).ok().filter(|number| number.mark.is_none())?;
    (number.hundredths / 100).try_into().ok()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
