//! Downtime, through the commands that its screens send.

mod advance;
mod forecast;
mod ledger;
mod properties;
mod queues;
mod redating;
mod rhand;

use std::cell::RefCell;

use enchantry_campaign::calendar::CalendarCommand;
use enchantry_campaign::{Campaign, Command, Play, Refusal};
use enchantry_rules::base::{Entropy, Id, Pick};
use enchantry_rules::gurps::{self, Enchanter, rapid};
use enchantry_rules::kit::Proposal;
use enchantry_rules::lab;
use enchantry_rules::systems::Game;

use crate::support::{apply, filled, keep, offers, start, typed};

/// Every d6 shows 4, and so does every d10.
const PLAIN: Entropy<'static> = &|| 3;

/// Random bits that give these faces in order, and then 4s.
fn faces(faces: &[u32]) -> impl Fn() -> u32 + use<> {
    let left = RefCell::new(Vec::from(faces).into_iter());
    move || left.borrow_mut().next().unwrap_or(4) - 1
}

fn send(campaign: &mut Campaign, command: CalendarCommand, dice: Entropy) -> Result<(), Refusal> {
    campaign.apply(Command::Calendar(command), dice).map(drop)
}

fn advance(campaign: &mut Campaign, game: Game, length: impl Into<Option<i64>>, dice: Entropy) {
    let (length, revision) = (length.into(), campaign.revision());
    let command = CalendarCommand::Advance { game, length, table_dice: false, revision };
    send(campaign, command, dice).unwrap();
}

/// Takes the last offer of each project that an advance stops for, until it is over.
fn decide_all(campaign: &mut Campaign, game: Game, dice: Entropy) {
    while let Some(target) = campaign.waiting_for(game) {
        assert_eq!(campaign.holdup(game).unwrap().obstacle, None);
        let (chosen, revision) =
            (offers(campaign, target).pop().unwrap().chosen, campaign.revision());
        let play = Play { target, revision, chosen, rolled: Vec::new(), app_rolls: true };
        campaign.apply(Command::Play(play), dice).unwrap();
    }
}

fn enchanter(campaign: &mut Campaign, name: &str, enchant: i32) -> Id {
    keep(campaign, name, gurps::Asset::from(Enchanter { enchant, ..Enchanter::default() }))
}

/// Weekly work. A lone enchanter does 50 energy a week.
fn job(campaign: &Campaign, energy: i32, crew: &[Id]) -> Proposal {
    let mage = |&id: &Id| rapid::Mage {
        enchanter: Some(Pick::of(&campaign.holding(id).unwrap())),
        ..rapid::Mage::default()
    };
    let mut assistants: Vec<_> = crew.iter().map(mage).collect();
    let master = if crew.is_empty() { rapid::Mage::default() } else { assistants.remove(0) };
    let crew = rapid::Crew { assistants, ..rapid::Crew::alone(master) };
    Proposal::new(rapid::Job { energy, crew, ..rapid::Job::default() })
}

fn start_job(campaign: &mut Campaign, title: &str, energy: i32, crew: &[Id]) -> Id {
    let proposal = job(campaign, energy, crew);
    start(campaign, title, proposal).unwrap()
}

/// A spell that must be experimented for unless the total is twice the level.
fn start_spell(campaign: &mut Campaign, title: &str, total: i32, level: i32) -> Id {
    let (total, level) = (total.to_string(), level.to_string());
    let proposal = typed(campaign, "#/lab", &[("Lab Total", &total), ("Level", &level)]);
    start(campaign, title, proposal).unwrap()
}

fn block(campaign: &mut Campaign, game: Game, fields: &[(&str, &str)]) -> Result<Id, Refusal> {
    let edits = filled(|edits| campaign.activity_form(game, edits), fields);
    apply(campaign, Command::Calendar(CalendarCommand::AddActivity(game, edits)))
}

fn record(campaign: &mut Campaign, game: Game, fields: &[(&str, &str)]) -> Result<Id, Refusal> {
    let edits = filled(|edits| campaign.entry_form(game, edits), fields);
    apply(campaign, Command::Calendar(CalendarCommand::AddEntry(game, edits)))
}

/// A person's bars, as names and dates.
fn bars(campaign: &Campaign, game: Game, person: Id) -> Vec<(String, i64, i64)> {
    let lane = campaign.lanes(&campaign.schedule(game)).into_iter().find(|lane| lane.id == person);
    lane.unwrap().bars.into_iter().map(|bar| (bar.name, bar.span.from, bar.span.to)).collect()
}

fn named(bars: &[(&str, i64, i64)]) -> Vec<(String, i64, i64)> {
    bars.iter().map(|&(name, from, to)| (name.into(), from, to)).collect()
}

fn is_open(campaign: &Campaign, project: Id) -> bool {
    campaign.standing(campaign.project(project).unwrap()).open
}

fn steps(campaign: &Campaign, project: Id) -> usize {
    campaign.project(project).unwrap().log.len()
}

/// All that a campaign holds, but for its undo history.
fn state(campaign: &Campaign) -> serde_json::Value {
    serde_json::from_str(&enchantry_campaign::file::export(&[campaign])).unwrap()
}
