//! Passing time, and what stops it.

use super::*;
use crate::support::{roll, undo};

const GURPS: Game = Game::Gurps;

fn figure(campaign: &Campaign, game: Game, label: &str) -> String {
    campaign.digest(game).report.figures.into_iter().find(|it| it.label == label).unwrap().value
}

#[test]
fn the_digest_has_what_was_finished_spent_and_studied() {
    let mut campaign = Campaign::new("Table");
    let mirelle = enchanter(&mut campaign, "Mirelle", 15);
    let sword = start_job(&mut campaign, "Sword", 250, &[mirelle]);
    advance(&mut campaign, GURPS, 60, PLAIN);
    let report = campaign.digest(GURPS).report;
    assert_eq!(report.title, "Week 1 to week 12");
    assert_eq!(report.lines[0], "Sword, week 5: Finished in 25 work days.");
    assert!(report.lines[1].starts_with("Mirelle earned"), "{report:?}");
    assert_eq!(figure(&campaign, GURPS, "Money spent"), "$750");
    let item = campaign.project(sword).unwrap().work(campaign.stocks(&[])).made()[0];
    let origin = campaign.origin(item).unwrap();
    assert_eq!(
        (origin.date.unwrap().as_str(), origin.makers),
        ("day 5 of week 5", vec!["Mirelle".into()])
    );
}

#[test]
fn players_see_the_same_after_clean_and_cursed_rolls() {
    let seen = |rolls: &[u32], length| {
        let mut campaign = Campaign::new("Table");
        let mirelle = enchanter(&mut campaign, "Mirelle", 15);
        start_job(&mut campaign, "Sword", 250, &[mirelle]);
        advance(&mut campaign, GURPS, length, &faces(rolls));
        let (digest, schedule) = (campaign.digest(GURPS), campaign.schedule(GURPS));
        let public = (digest.report, campaign.lanes(&schedule), campaign.ledger(GURPS).csv());
        (public, digest.rolls.len())
    };
    for length in [15, 30] {
        let (clean, cursed) = (seen(&[], length), seen(&[6, 5, 5, 6, 6, 5], length));
        assert_eq!(clean.0, cursed.0);
        assert_eq!((clean.1, cursed.1), (0, 2));
    }
}

#[test]
fn an_18_stops_it_and_one_undo_takes_back_the_whole() {
    let mut campaign = Campaign::new("Table");
    let [sword, ring] = ["Sword", "Ring"].map(|title| start_job(&mut campaign, title, 250, &[]));
    let before = state(&campaign);
    advance(&mut campaign, GURPS, 60, &faces(&[4, 4, 4, 4, 4, 4, 6, 6, 6]));
    assert_eq!((campaign.waiting_for(GURPS), campaign.today(GURPS)), (Some(sword), 10));
    decide_all(&mut campaign, GURPS, PLAIN);
    assert_eq!((campaign.today(GURPS), steps(&campaign, ring)), (60, 5));
    undo(&mut campaign);
    assert_eq!(state(&campaign), before);
}

#[test]
fn the_tables_dice_are_asked_for_in_order_of_time() {
    let mut campaign = Campaign::new("Table");
    let [long, short] = [100, 20].map(|energy| start_job(&mut campaign, "Job", energy, &[]));
    let revision = campaign.revision();
    let command =
        CalendarCommand::Advance { game: GURPS, length: Some(20), table_dice: true, revision };
    send(&mut campaign, command.clone(), PLAIN).unwrap();
    assert_eq!(send(&mut campaign, command, PLAIN), Err(Refusal::Stale));
    let mut asked = Vec::new();
    while let Some(project) = campaign.waiting_for(GURPS) {
        asked.push((project, campaign.today(GURPS)));
        let command = roll(&campaign, project, 10);
        apply(&mut campaign, command).unwrap();
    }
    assert_eq!(asked, [(short, 2), (long, 5), (long, 10)]);
    assert_eq!(campaign.last_change(), Some("Advanced by 1 month"));
}

#[test]
fn it_runs_to_the_next_finish_or_stops_where_it_is() {
    let mut campaign = Campaign::new("Table");
    let [long, _] = [250, 120].map(|energy| start_job(&mut campaign, "Job", energy, &[]));
    advance(&mut campaign, GURPS, None, PLAIN);
    assert_eq!(campaign.today(GURPS), 12);
    advance(&mut campaign, GURPS, 100, &faces(&[6, 6, 6]));
    send(&mut campaign, CalendarCommand::StopHere(GURPS), PLAIN).unwrap();
    assert_eq!((campaign.today(GURPS), campaign.waiting_for(GURPS)), (15, None));
    assert!(is_open(&campaign, long));
}

#[test]
fn a_span_past_a_hundred_years_is_refused() {
    let mut campaign = Campaign::new("Table");
    for (game, most) in [(GURPS, 24_000), (Game::Lab, 400), (Game::Rhand, 1_200)] {
        let revision = campaign.revision();
        let command =
            CalendarCommand::Advance { game, length: Some(most + 1), table_dice: false, revision };
        assert_eq!(send(&mut campaign, command, PLAIN), Err(Refusal::TooLong));
        advance(&mut campaign, game, most, PLAIN);
        assert_eq!(campaign.today(game), most);
    }
}

#[test]
fn a_lab_result_stops_it_and_a_plain_season_does_not() {
    let mut campaign = Campaign::new("Covenant");
    let plain = start_spell(&mut campaign, "Plain", 20, 10);
    advance(&mut campaign, Game::Lab, 1, PLAIN);
    assert!(!is_open(&campaign, plain) && campaign.waiting_for(Game::Lab).is_none());
    let risky = start_spell(&mut campaign, "Risky", 21, 20);
    advance(&mut campaign, Game::Lab, 4, PLAIN);
    assert_eq!((campaign.waiting_for(Game::Lab), campaign.today(Game::Lab)), (Some(risky), 2));
    decide_all(&mut campaign, Game::Lab, PLAIN);
    assert_eq!((is_open(&campaign, risky), campaign.today(Game::Lab)), (false, 5));
}

#[test]
fn a_focus_enchantment_is_sat_daily_and_then_rolled() {
    let mut campaign = Campaign::new("Table");
    let fields = [("Energy", "100"), ("Energy per day", "30")];
    let proposal = typed(&campaign, "#/focus/enchant", &fields);
    let cost = proposal.quote().unwrap().value("Attempt cost").unwrap().to_owned();
    let project = start(&mut campaign, "Ring", proposal).unwrap();
    advance(&mut campaign, GURPS, 4, PLAIN);
    assert_eq!((is_open(&campaign, project), steps(&campaign, project)), (false, 5));
    assert_eq!(figure(&campaign, GURPS, "Money spent"), cost);
}

#[test]
fn a_roll_that_was_left_waiting_is_in_the_digest_of_the_advance_that_makes_it() {
    let mut campaign = Campaign::new("Table");
    start_job(&mut campaign, "Ring", 50, &[]);
    let revision = campaign.revision();
    let wait =
        CalendarCommand::Advance { game: GURPS, length: Some(5), table_dice: true, revision };
    send(&mut campaign, wait, PLAIN).unwrap();
    send(&mut campaign, CalendarCommand::StopHere(GURPS), PLAIN).unwrap();
    assert_eq!(figure(&campaign, GURPS, "Money spent"), "$0");

    advance(&mut campaign, GURPS, 5, &faces(&[6, 6, 5]));
    let digest = campaign.digest(GURPS);
    assert_eq!(digest.report.lines, ["Ring, week 1: Finished in 5 work days."]);
    assert_eq!((digest.rolls.len(), &*figure(&campaign, GURPS, "Money spent")), (1, "$150"));

    advance(&mut campaign, GURPS, 5, PLAIN);
    assert_eq!(
        (campaign.digest(GURPS).rolls.len(), &*figure(&campaign, GURPS, "Money spent")),
        (0, "$0")
    );
}
