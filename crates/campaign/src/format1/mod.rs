//! The migration from format 1, for files, stored campaigns and links alike.
//!
//! A text is first completed from a frozen table of that format's defaults. Then each system
//! reshapes its own plans, assets, house rules and logs, and the result is read as format 2.

mod complete;
mod draft;
mod focus;
mod lab;
mod pattern;
mod rapid;
mod rhand;
mod step;
mod unique;
mod values;

use enchantry_rules::Plan;
use enchantry_rules::base::{Bounded, Claim, Money};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{number, units};
use enchantry_rules::systems::Log;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::file::{LARGEST_FILE, MOST_CAMPAIGNS};
use crate::model::Campaign;
use complete::Defaults;
use step::OldStep;
use values::{items, variant};

/// Text that most of that format's links contain. Never edit it.
pub const LINK_DICTIONARY: &[u8] = include_bytes!("link-dictionary.txt");

#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("Reading stopped: {0}.")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Shape(#[from] complete::Misfit),
    #[error("It holds too many entries.")]
    TooLarge,
    #[error("{title}, {field}: {limit}")]
    OutOfBounds { title: String, field: String, limit: String },
    #[error("{title} logs “{event}”, which is not one of its events as it stands.")]
    Step { title: String, event: String },
}

/// The same contents as a text of format 2.
pub fn migrate(text: &str) -> Result<String, Damage> {
    serde_json::from_str::<unique::UniqueKeys>(text)?;
    let (mut file, defaults): (Value, _) = (serde_json::from_str(text)?, Defaults::new());
    // A backup of a full store is too large to complete at once, so each campaign goes by itself.
    let campaigns = file.get_mut("campaigns").and_then(Value::as_array_mut).map(std::mem::take);
    if campaigns.as_ref().is_some_and(|all| all.len() > MOST_CAMPAIGNS) {
        return Err(Damage::TooLarge);
    }
    let mut file = defaults.file(file)?;
    let mut written = String::new();
    for old in campaigns.into_iter().flatten() {
        let mut old = defaults.campaign(old)?;
        campaign(&mut old)?;
        written += &format!(",{old}");
        if written.len() > LARGEST_FILE {
            return Err(Damage::TooLarge);
        }
    }
    match variant(&mut file["shared"]) {
        Some(("Quote", quote)) => proposal(&mut quote["proposal"]),
        Some(("Project", old)) => report(old),
        Some((_, campaign)) => items(&mut campaign["reports"]).for_each(report),
        None => {}
    }
    let (campaigns, shared) = (written.trim_start_matches(','), &file["shared"]);
    Ok(format!(
        r#"{{"format":"enchantry","version":2,"campaigns":[{campaigns}],"shared":{shared}}}"#
    ))
}

/// What can only be settled once a migrated campaign has been read.
pub fn finish(campaign: &mut Campaign) {
    let needs: Vec<_> = campaign.projects.iter().map(|project| campaign.needs(project)).collect();
    let Campaign { projects, holdings, .. } = campaign;
    for (project, needs) in projects.iter_mut().zip(needs) {
        // That format let work go on without someone who had left.
        let left = |id| !holdings.contains(id) && needs.contains(&Claim { id, count: 0 });
        project.proposal.drop_picks(left);
        // An untitled Rhand job went by its calculator's name, but its item never did.
        let plan = &project.proposal.plan;
        if matches!(plan, Plan::Rhand(_)) && project.title == plan.kind().name {
            project.title = project.proposal.title();
        }
    }
    campaign.keep_old_copies();
}

fn campaign(campaign: &mut Value) -> Result<(), Damage> {
    name_picks(campaign);
    pattern::describe_subjects(campaign);
    focus::drop_half_made_spells(campaign);
    house(&mut campaign["house"]);
    items(&mut campaign["quotes"]).for_each(quote);
    items(&mut campaign["projects"]).try_for_each(project)?;

    let mut games = json!({ "gurps": [], "pattern": [], "lab": [], "rhand": [] });
    for old in items(&mut campaign["holdings"]) {
        let (game, asset) = asset(old["asset"].take());
        old["asset"] = asset;
        games[game.to_lowercase()].as_array_mut().expect("each game is listed").push(old.take());
    }
    campaign["holdings"] = games;

    let history = items(&mut campaign["local"]["history"]);
    history.flat_map(|change| items(&mut change["patches"])).try_for_each(patch)
}

fn patch(patch: &mut Value) -> Result<(), Damage> {
    match variant(patch) {
        Some(("House", old)) => house(old),
        Some(("Put", put)) => match variant(&mut put["record"]) {
            Some(("Quote", old)) => quote(old),
            Some(("Project", old)) => project(old)?,
            Some((_, holding)) => {
                let (game, asset) = asset(holding["asset"].take());
                holding["asset"] = json!({ game: asset });
            }
            None => {}
        },
        _ => {}
    }
    Ok(())
}

fn quote(quote: &mut Value) {
    proposal(&mut quote["proposal"]);
    let [label, value] = [0, 1].map(|part| quote["headline"][part].as_str().unwrap_or_default());
    // Lists now show whole dollars.
    let dollars = number::read(value).ok().filter(|_| value.starts_with('$'));
    let value = dollars.map_or(value.into(), |it| units::rounded(Money(it.hundredths)));
    quote["headline"] = json!({ "label": label, "value": value });
}

fn project(project: &mut Value) -> Result<(), Damage> {
    proposal(&mut project["proposal"]);
    let title = project["title"].as_str().unwrap_or_default().to_owned();
    let (proposal, steps): (Proposal, Vec<OldStep>) =
        (typed(&project["proposal"])?, typed(&project["log"])?);
    if let Some(found) = proposal.out_of_bounds().first() {
        let (field, limit) = (found.field.to_string(), found.limit.to_string());
        return Err(Damage::OutOfBounds { title, field, limit });
    }
    let log =
        log(&proposal, &steps).map_err(|step| Damage::Step { title, event: step.event.clone() })?;
    project["log"] = serde_json::from_str(&serde_json::to_string(&log)?)?;
    Ok(())
}

fn log<'a>(Proposal { plan, house }: &Proposal, steps: &'a [OldStep]) -> Result<Log, &'a OldStep> {
    if let Some(step) = steps.iter().find(|step| !step.is_in_bounds()) {
        return Err(step);
    }
    match plan {
        Plan::Rapid(_) => rapid::log(steps).map(Log::from),
        Plan::Focus(plan) => focus::log(plan, house, steps).map(Log::from),
        Plan::Pattern(plan) => pattern::log(plan, house, steps).map(Log::from),
        Plan::Lab(plan) => lab::log(plan, house, steps).map(Log::from),
        Plan::Rhand(plan) => rhand::log(plan, house, steps).map(Log::from),
    }
}

fn proposal(proposal: &mut Value) {
    house(&mut proposal["house"]);
    match variant(&mut proposal["plan"]) {
        Some(("Rapid", plan)) => rapid::plan(plan),
        Some(("Focus", plan)) => focus::plan(plan),
        Some(("Pattern", plan)) => pattern::plan(plan),
        Some(("Lab", plan)) => lab::plan(plan),
        Some((_, plan)) => rhand::plan(plan),
        None => {}
    }
}

/// Gives the asset's game, and the asset as that game has it.
fn asset(mut old: Value) -> (&'static str, Value) {
    let (system, asset) = variant(&mut old).expect("a complete asset has a kind");
    let (game, migrate): (_, fn(&mut Value)) = match system {
        "Rapid" | "Focus" => ("Gurps", focus::asset),
        "Pattern" => ("Pattern", pattern::asset),
        "Lab" => ("Lab", lab::asset),
        _ => ("Rhand", rhand::asset),
    };
    migrate(asset);
    (game, asset.take())
}

fn house(house: &mut Value) {
    let gurps = json!({ "rapid": house["rapid"].take(), "focus": house["focus"].take() });
    pattern::house(&mut house["pattern"]);
    rhand::house(&mut house["rhand"]);
    let [pattern, lab, rhand] = ["pattern", "lab", "rhand"].map(|game| house[game].take());
    *house = json!({ "gurps": gurps, "pattern": pattern, "lab": lab, "rhand": rhand });
}

fn report(report: &mut Value) {
    for figure in items(&mut report["figures"]) {
        *figure = json!({ "label": figure[0], "value": figure[1] });
    }
}

/// Gives each pick the name of its holding, which format 1 did not keep beside it.
fn name_picks(campaign: &mut Value) {
    fn fill(value: &mut Value, names: &Map<String, Value>) {
        match value {
            Value::Object(pick) if pick.len() == 2 && pick.contains_key("id") => {
                pick["name"] = names.get(&pick["id"].to_string()).cloned().unwrap_or(json!(""));
            }
            Value::Object(fields) => fields.values_mut().for_each(|field| fill(field, names)),
            Value::Array(items) => items.iter_mut().for_each(|item| fill(item, names)),
            _ => {}
        }
    }
    let holdings = items(&mut campaign["holdings"]);
    let names = holdings.map(|it| (it["id"].to_string(), it["name"].clone())).collect();
    fill(campaign, &names);
}

/// By way of text, so that each type has one reader in the download.
fn typed<T: DeserializeOwned>(value: &Value) -> serde_json::Result<T> {
    serde_json::from_str(&value.to_string())
}
