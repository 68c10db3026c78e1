//! An Orca mage's leave, on the calendar.

use enchantry_rules::rhand::{self, Mage};

use super::*;

const RHAND: Game = Game::Rhand;

/// Eight months of work.
fn wand(campaign: &Campaign) -> Proposal {
    let fields = [
        ("Mage", "Ysolde"),
        ("Subject", "Fire"),
        ("MF", "6"),
        ("Target", "Others"),
        ("Use", "Three a day"),
    ];
    typed(campaign, "#/rhand", &fields)
}

fn ysolde() -> (Campaign, Id) {
    let (mut campaign, mut mage) =
        (Campaign::new("Morningstar"), Mage { orca: true, ..Mage::default() });
    mage.lp.fire = 11;
    let id = keep(&mut campaign, "Ysolde", rhand::Asset::from(mage));
    (campaign, id)
}

fn start_wand(campaign: &mut Campaign, title: &str) -> Id {
    let proposal = wand(campaign);
    start(campaign, title, proposal).unwrap()
}

#[test]
fn a_second_job_is_quoted_from_the_end_of_the_first() {
    let (mut campaign, _) = ysolde();
    start_wand(&mut campaign, "First");
    let (holdings, second) = (campaign.holdings_when_free(), wand(&campaign));
    let stocks = enchantry_rules::systems::Stocks { holdings: &holdings, reserved: &[] };
    let quote = second.quote_in(stocks).unwrap();
    assert_eq!(quote.figures[2].note, "to month 4 of year 4");
    assert_eq!(
        campaign.availability(&second).unwrap(),
        "Ysolde is free from month 5 of year 2, and would finish in month 4 of year 4."
    );
}

#[test]
fn two_jobs_share_four_years_of_leave() {
    let (mut campaign, mage) = ysolde();
    let jobs = ["First", "Second"].map(|title| start_wand(&mut campaign, title));
    let drawn = bars(&campaign, RHAND, mage);
    assert_eq!(
        drawn[..4],
        named(&[("First", 0, 4), ("On duty", 4, 12), ("First", 12, 16), ("On duty", 16, 24)])
    );
    advance(&mut campaign, RHAND, 39, PLAIN);
    assert_eq!(jobs.map(|job| is_open(&campaign, job)), [false, true]);
    advance(&mut campaign, RHAND, 1, PLAIN);
    let worked = [("First", 0, 4), ("First", 12, 16), ("Second", 24, 28), ("Second", 36, 40)];
    assert_eq!(bars(&campaign, RHAND, mage), named(&worked));
    assert!(!is_open(&campaign, jobs[1]));
}

#[test]
fn a_mission_puts_off_leave_and_cannot_be_worked_through() {
    let (mut campaign, mage) = ysolde();
    let job = start_wand(&mut campaign, "Wand");
    block(&mut campaign, RHAND, &[("Activity", "Mission"), ("Lasts", "9"), ("Starts after", "1")])
        .unwrap();
    assert_eq!(bars(&campaign, RHAND, mage)[2], ("Wand".into(), 10, 16));
    let (before, revision) = (state(&campaign), campaign.revision());
    let chosen = rhand::Move::Finish.into();
    let play = Play { target: job, revision, chosen, rolled: Vec::new(), app_rolls: true };
    assert!(matches!(apply(&mut campaign, Command::Play(play)), Err(Refusal::Away { .. })));
    assert_eq!(state(&campaign), before);
    advance(&mut campaign, RHAND, None, PLAIN);
    assert_eq!(campaign.today(RHAND), 25);
}

#[test]
fn idle_mages_keep_step_with_the_date() {
    let (mut campaign, _) = ysolde();
    advance(&mut campaign, RHAND, 40, PLAIN);
    keep(&mut campaign, "Newcomer", rhand::Asset::from(Mage::default()));
    let dates: Vec<_> = campaign.holdings.clocks(&campaign.house).map(|it| it.1.now().0).collect();
    assert_eq!(dates, [40, 40]);
}
