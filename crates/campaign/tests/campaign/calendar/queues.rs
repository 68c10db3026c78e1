//! Nobody does two things at once.

use enchantry_campaign::file;
use serde_json::json;

use super::*;
use crate::support::{roll, undo};

const GURPS: Game = Game::Gurps;

#[test]
fn work_waits_in_a_queue_that_can_be_reordered() {
    let mut campaign = Campaign::new("Table");
    let mirelle = enchanter(&mut campaign, "Mirelle", 15);
    let sword = start_job(&mut campaign, "Sword", 250, &[mirelle]);
    let ring = start_job(&mut campaign, "Ring", 200, &[mirelle]);
    assert_eq!(bars(&campaign, GURPS, mirelle), named(&[("Sword", 0, 25), ("Ring", 25, 45)]));
    assert_eq!(
        campaign.availability(&job(&campaign, 300, &[mirelle])).unwrap(),
        "Mirelle is free from week 10, and would finish in week 15."
    );
    assert_eq!(campaign.time_before(&job(&campaign, 300, &[mirelle]), 60), 15);

    // Two days into the sword's second week, which keeps them.
    advance(&mut campaign, GURPS, 7, PLAIN);
    send(&mut campaign, CalendarCommand::Prefer { project: ring, over: sword }, PLAIN).unwrap();
    let order = named(&[("Sword", 0, 7), ("Ring", 7, 27), ("Sword", 27, 45)]);
    assert_eq!(bars(&campaign, GURPS, mirelle), order);
    advance(&mut campaign, GURPS, 38, PLAIN);
    assert_eq!(bars(&campaign, GURPS, mirelle), order);
    assert!(!is_open(&campaign, sword) && !is_open(&campaign, ring));
}

#[test]
fn a_circle_starts_when_all_of_it_is_free() {
    let mut campaign = Campaign::new("Table");
    let (master, aldo) =
        (enchanter(&mut campaign, "Master", 16), enchanter(&mut campaign, "Aldo", 15));
    start_job(&mut campaign, "Ring", 100, &[aldo]);
    let staff = start_job(&mut campaign, "Staff", 160, &[master, aldo]);
    assert_eq!(bars(&campaign, GURPS, master), named(&[("Staff", 10, 20)]));
    advance(&mut campaign, GURPS, 14, PLAIN);
    assert_eq!(steps(&campaign, staff), 0);
    advance(&mut campaign, GURPS, 1, PLAIN);
    assert_eq!(steps(&campaign, staff), 1);
}

#[test]
fn hired_hands_are_never_in_conflict() {
    let mut campaign = Campaign::new("Table");
    let jobs = ["One", "Two"].map(|title| start_job(&mut campaign, title, 100, &[]));
    advance(&mut campaign, GURPS, 10, PLAIN);
    assert_eq!(jobs.map(|job| is_open(&campaign, job)), [false; 2]);
}

#[test]
fn work_pauses_for_an_activity_and_two_cannot_overlap() {
    let mut campaign = Campaign::new("Table");
    let mirelle = enchanter(&mut campaign, "Mirelle", 15);
    let sword = start_job(&mut campaign, "Sword", 100, &[mirelle]);
    block(&mut campaign, GURPS, &[("Activity", "Journey"), ("Lasts", "2"), ("Starts after", "1")])
        .unwrap();
    let planned = named(&[("Sword", 0, 5), ("Journey", 5, 15), ("Sword", 15, 20)]);
    assert_eq!(bars(&campaign, GURPS, mirelle), planned);
    let clash = block(&mut campaign, GURPS, &[("Activity", "Study"), ("Starts after", "2")]);
    assert!(matches!(clash, Err(Refusal::Away { .. })));
    advance(&mut campaign, GURPS, 19, PLAIN);
    assert_eq!(steps(&campaign, sword), 1);
}

#[test]
fn playing_one_project_by_itself_keeps_the_calendar_true() {
    let mut campaign = Campaign::new("Table");
    let (mirelle, aldo) =
        (enchanter(&mut campaign, "Mirelle", 15), enchanter(&mut campaign, "Aldo", 15));
    let sword = start_job(&mut campaign, "Sword", 250, &[mirelle]);
    let ring = start_job(&mut campaign, "Ring", 100, &[mirelle]);
    let cloak = start_job(&mut campaign, "Cloak", 250, &[aldo]);
    let before = state(&campaign);
    for project in [sword, ring, cloak] {
        assert_eq!(campaign.today(GURPS), 0, "Aldo's first week is still to be played");
        let command = roll(&campaign, project, 10);
        apply(&mut campaign, command).unwrap();
    }
    assert_eq!(campaign.today(GURPS), 5);
    let played = [("Sword", 0, 5), ("Ring", 5, 10), ("Sword", 10, 30), ("Ring", 30, 35)];
    assert_eq!(bars(&campaign, GURPS, mirelle), named(&played));
    advance(&mut campaign, GURPS, 5, PLAIN);
    assert_eq!([sword, ring, cloak].map(|project| steps(&campaign, project)), [1, 1, 2]);
    (0..4).for_each(|_| undo(&mut campaign));
    assert_eq!(state(&campaign), before);
}

#[test]
fn stopped_work_frees_its_people_and_a_leaver_takes_their_activities() {
    let mut campaign = Campaign::new("Table");
    let mirelle = enchanter(&mut campaign, "Mirelle", 15);
    let sword = start_job(&mut campaign, "Sword", 250, &[mirelle]);
    start_job(&mut campaign, "Ring", 100, &[mirelle]);
    apply(&mut campaign, Command::SetStopped(sword, true)).unwrap();
    assert_eq!(bars(&campaign, GURPS, mirelle), named(&[("Ring", 0, 10)]));
    block(&mut campaign, GURPS, &[("Activity", "Journey")]).unwrap();
    apply(&mut campaign, Command::Delete(mirelle)).unwrap();
    assert!(!state(&campaign).to_string().contains("Journey"));
}

#[test]
fn a_double_booking_of_format_1_becomes_a_queue() {
    let job = |id, title| {
        let job = json!({ "energy": 100, "crew": { "master": { "name": "Mirelle", "link": 1 } } });
        json!({ "id": id, "title": title, "proposal": { "plan": { "Rapid": { "Job": job } } } })
    };
    let mirelle = json!({ "id": 1, "name": "Mirelle", "count": 1, "asset": { "Rapid": { "Enchanter": {} } } });
    let old = json!({ "name": "Old", "holdings": [mirelle], "projects": [job(3, "Sword"), job(2, "Ring")] });
    let text = json!({ "format": "enchantry", "version": 1, "campaigns": [old] }).to_string();
    let mut campaign = file::import(&text).unwrap().campaigns.remove(0);
    assert_eq!(bars(&campaign, GURPS, Id(1)), named(&[("Sword", 0, 10), ("Ring", 10, 20)]));
    advance(&mut campaign, GURPS, 15, PLAIN);
    assert_eq!([Id(3), Id(2)].map(|project| steps(&campaign, project)), [2, 1]);
}
