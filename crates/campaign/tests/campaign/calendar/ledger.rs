//! The ledger, its entries by hand and its export.

use enchantry_campaign::calendar::Grouping;
use enchantry_rules::System;
use enchantry_rules::downtime::Currency;

use super::*;
use crate::memory::Memory;
use crate::support::{any_move, entropy, undo};

#[test]
fn a_circles_wages_are_shared_out_by_person() {
    let mut campaign = Campaign::new("Table");
    let crew = [enchanter(&mut campaign, "Master", 16), enchanter(&mut campaign, "Aldo", 15)];
    start_job(&mut campaign, "Staff", 160, &crew);
    advance(&mut campaign, Game::Gurps, 10, PLAIN);
    let ledger = campaign.ledger(Game::Gurps);
    let spent = |grouping| -> Vec<_> {
        ledger
            .groups(grouping)
            .into_iter()
            .map(|it| (it.heading, it.totals[0].spent / 100))
            .collect()
    };
    assert_eq!(spent(Grouping::Person), [("Master".into(), 420), ("Aldo".into(), 300)]);
    assert_eq!(spent(Grouping::Date), [("Week 2".into(), 360), ("Week 1".into(), 360)]);
    assert_eq!(spent(Grouping::Project), [("Staff".into(), 720)]);
}

#[test]
fn a_regular_income_fills_its_pile_until_it_is_ended() {
    let mut campaign = Campaign::new("Covenant");
    let pile = keep(&mut campaign, "Spring", lab::Asset::from(lab::Vis::default()));
    let income =
        [("What for", "Harvest"), ("Pawns", "12"), ("Pile", "Spring"), ("How often", "Every year")];
    record(&mut campaign, Game::Lab, &income).unwrap();
    let count = |campaign: &Campaign| campaign.holding(pile).unwrap().count;
    advance(&mut campaign, Game::Lab, 3, PLAIN);
    assert_eq!(count(&campaign), 1);
    advance(&mut campaign, Game::Lab, 6, PLAIN);
    assert_eq!(count(&campaign), 25);
    assert_eq!(campaign.digest(Game::Lab).report.lines, ["Regular income: 24 pawns."]);
    let id = campaign.regular_entries(Game::Lab)[0].id;
    send(&mut campaign, CalendarCommand::CancelEntry(id), PLAIN).unwrap();
    advance(&mut campaign, Game::Lab, 8, PLAIN);
    assert_eq!((count(&campaign), campaign.ledger(Game::Lab).totals()[0].income), (25, 24));

    let gift = [("What for", "Gift"), ("Kind", "Expense"), ("Pawns", "26"), ("Pile", "Spring")];
    assert!(matches!(record(&mut campaign, Game::Lab, &gift), Err(Refusal::Short { .. })));
}

#[test]
fn a_long_run_of_payments_is_summed_and_each_advance_counts_its_own() {
    let mut campaign = Campaign::new("Table");
    let rent = [("What for", "Rent"), ("Amount", "5"), ("How often", "Every day")];
    record(&mut campaign, Game::Gurps, &rent).unwrap();
    advance(&mut campaign, Game::Gurps, 240, PLAIN);
    advance(&mut campaign, Game::Gurps, 2000, PLAIN);
    assert_eq!(campaign.digest(Game::Gurps).report.lines, ["Regular income: $10,000."]);
    let ledger = campaign.ledger(Game::Gurps);
    assert_eq!((ledger.lines.len(), ledger.totals()[0].income), (1200, 2240 * 500));
    assert_eq!((&*ledger.lines[0].what, &*ledger.lines[1].what), ("Rent, 1,041 payments", "Rent"));

    (0..99).for_each(|_| _ = record(&mut campaign, Game::Gurps, &rent));
    advance(&mut campaign, Game::Gurps, 1000, PLAIN);
    let ledger = campaign.ledger(Game::Gurps);
    assert_eq!((ledger.lines.len(), ledger.totals()[0].income), (24_000, 102_240 * 500));
}

#[test]
fn every_entry_in_a_long_ledger_can_be_undone_from_another_tab() {
    let device = Memory::default();
    let mut tab = device.tab();
    let key = tab.create(&device, Campaign::new("Table")).unwrap();
    let mut ledgers = Vec::new();
    for amount in 1..=100 {
        let (campaign, amount) = (tab.campaign(&key).unwrap(), amount.to_string());
        let fields = [("What for", "Rent"), ("Amount", &amount)];
        let edits = filled(|edits| campaign.entry_form(Game::Gurps, edits), &fields);
        ledgers.push(campaign.ledger(Game::Gurps));
        let enter = Command::Calendar(CalendarCommand::AddEntry(Game::Gurps, edits));
        tab.apply(&device, &key, enter).unwrap();
    }
    let mut campaign = device.tab().campaign(&key).unwrap().clone();
    for ledger in ledgers.into_iter().rev() {
        undo(&mut campaign);
        assert_eq!(campaign.ledger(Game::Gurps), ledger);
    }
}

#[test]
fn the_export_keeps_text_as_text() {
    let mut campaign = Campaign::new("Table");
    let entry = [("What for", "=SUM(A1), \"rent\""), ("Kind", "Expense"), ("Amount", "1,200.50")];
    record(&mut campaign, Game::Gurps, &entry).unwrap();
    let csv = campaign.ledger(Game::Gurps).csv();
    assert_eq!(csv.lines().nth(1), Some(r#"1,Day 1 of week 1,,,"'=SUM(A1), ""rent""",-1200.50,,"#));
}

#[test]
fn pattern_crafting_is_in_the_ledger_alone() {
    let (mut campaign, bits) = (Campaign::new("Table"), entropy(1));
    for example in System::Pattern.calculators().iter().flat_map(|kind| (kind.examples)()) {
        let proposal = Proposal::new(example.plan);
        if proposal.has_work() {
            let id = start(&mut campaign, example.title, proposal).unwrap();
            for _ in 0..5 {
                _ = any_move(&campaign, id, &bits).map(|command| campaign.apply(command, &bits));
            }
        }
    }
    assert_eq!(campaign.games_with_time(), []);
    let lines = campaign.ledger(Game::Pattern).lines;
    assert!(!lines.is_empty());
    assert!(lines.iter().all(|line| line.currency == Currency::Gold && line.date.is_none()));
}

#[test]
fn what_a_deleted_project_spent_stays_spent() {
    let mut campaign = Campaign::new("Table");
    let crew = [enchanter(&mut campaign, "Master", 16), enchanter(&mut campaign, "Aldo", 15)];
    let staff = start_job(&mut campaign, "Staff", 400, &crew);
    advance(&mut campaign, Game::Gurps, 5, PLAIN);
    advance(&mut campaign, Game::Gurps, 5, PLAIN);
    let accounts = |campaign: &Campaign| {
        let mut rows: Vec<_> =
            campaign.ledger(Game::Gurps).csv().lines().map(String::from).collect();
        rows.sort();
        (rows, campaign.digest(Game::Gurps).report.figures)
    };
    let before = accounts(&campaign);
    apply(&mut campaign, Command::Delete(staff)).unwrap();
    assert_eq!(accounts(&campaign), before);
    let file = enchantry_campaign::file::export(&[&campaign]);
    assert_eq!(accounts(&enchantry_campaign::file::import(&file).unwrap().campaigns[0]), before);
    assert_eq!(campaign.deleted_projects(Game::Gurps)[0].terms, "$720 spent");

    send(&mut campaign, CalendarCommand::CancelEntry(staff), PLAIN).unwrap();
    assert_eq!(campaign.ledger(Game::Gurps).lines, []);
    undo(&mut campaign);
    undo(&mut campaign);
    assert_eq!((accounts(&campaign), campaign.deleted_projects(Game::Gurps)), (before, vec![]));
}
