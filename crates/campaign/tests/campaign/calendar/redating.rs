//! Giving a saga its own year.

use super::*;
use crate::support::undo;

fn set_date(campaign: &mut Campaign, year: &str, season: &str) -> Result<(), Refusal> {
    let edits = filled(|edits| campaign.date_form(edits), &[("Year", year), ("Season", season)]);
    send(campaign, CalendarCommand::SetDate(edits), PLAIN)
}

/// Three seasons of work, a journey, an income and a deleted project, after some first step.
fn saga(first: impl Fn(&mut Campaign)) -> Campaign {
    let mut campaign = Campaign::new("Covenant");
    keep(&mut campaign, "Aelia", lab::Asset::from(lab::Magus::default()));
    first(&mut campaign);
    let income = [("What for", "Harvest"), ("Pawns", "2"), ("How often", "Every season")];
    record(&mut campaign, Game::Lab, &income).unwrap();
    block(&mut campaign, Game::Lab, &[("Activity", "Tribunal"), ("Starts after", "4")]).unwrap();
    start_spell(&mut campaign, "Lamp", 40, 10);
    let power = [("Activity", "Instil a power"), ("Lab Total", "40"), ("Level", "10")];
    let power = typed(&campaign, "#/lab", &power);
    let wand = start(&mut campaign, "Wand", power).unwrap();
    advance(&mut campaign, Game::Lab, 3, PLAIN);
    decide_all(&mut campaign, Game::Lab, PLAIN);
    // Its card would keep the date as text, which the GM may have typed, and so never moves.
    let item = campaign.item_cards()[0].0;
    for id in [item, wand] {
        apply(&mut campaign, Command::Delete(id)).unwrap();
    }
    campaign
}

#[test]
fn setting_the_date_later_is_the_same_as_setting_it_first() {
    let first = saga(|campaign| set_date(campaign, "1220", "Summer").unwrap());
    assert_eq!(first.date(Game::Lab).unwrap(), "spring of year 1221");
    assert_eq!(first.deleted_projects(Game::Lab).len(), 1);
    // Ids follow from the number of changes, so this one sets the date too.
    let mut later = saga(|campaign| set_date(campaign, "1", "Spring").unwrap());
    let before = state(&later);
    set_date(&mut later, "1221", "Spring").unwrap();
    assert_eq!(state(&later), state(&first));
    undo(&mut later);
    assert_eq!(state(&later), before);
}

#[test]
fn nothing_can_be_moved_to_before_the_first_year() {
    let mut campaign = saga(|campaign| set_date(campaign, "1220", "Spring").unwrap());
    let refusal = set_date(&mut campaign, "1", "Autumn").unwrap_err().to_string();
    assert!(refusal.contains("winter of year 1 or later"), "{refusal}");
    set_date(&mut campaign, "1", "Winter").unwrap();
}
