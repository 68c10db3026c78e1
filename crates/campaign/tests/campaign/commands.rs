//! Commands, reservations, secrets and undo.

use enchantry_campaign::{Campaign, Command, Refusal, Shared, file, link, sample};
use enchantry_rules::System;
use enchantry_rules::base::Id;
use enchantry_rules::gurps::{self, Enchanter, Focus};
use enchantry_rules::present::Form;

use crate::support::*;

fn start_rapid(campaign: &mut Campaign, fields: &[(&str, &str)]) -> Id {
    start(campaign, "Sword", typed(campaign, "#/rapid", fields)).unwrap()
}

#[test]
fn a_repeated_tap_rolls_once() {
    let mut campaign = Campaign::new("Table");
    let id = start_rapid(&mut campaign, &[("Energy", "250")]);
    let tap = roll(&campaign, id, 10);
    assert!(apply(&mut campaign, tap.clone()).is_ok());
    assert_eq!(apply(&mut campaign, tap), Err(Refusal::Stale));
    assert_eq!(campaign.projects[0].log.len(), 1);
}

#[test]
fn a_project_keeps_its_rules_when_the_house_changes() {
    let mut campaign = Campaign::new("Table");
    start_rapid(&mut campaign, &[("Energy", "250")]);
    let (before, mut house) = (campaign.projects.clone(), campaign.house.clone());
    let form =
        Form::replay(campaign.context(&[]), &[], |form| System::Rapid.house_form(&mut house, form));
    let edits = vec![enter(&form.controls, "Half rate", "yes")];
    apply(&mut campaign, Command::EditHouse(System::Rapid, edits)).unwrap();
    assert!(campaign.house.gurps.rapid.half_rate);
    assert_eq!(campaign.projects, before);
}

#[test]
fn two_projects_cannot_spend_one_focus() {
    let mut campaign = Campaign::new("Table");
    let focus = gurps::Asset::from(Focus { capacity: 1250, ..Focus::default() });
    let feather = keep(&mut campaign, "Feather", focus);
    let fields =
        [("Energy", "1000"), ("Focus source", "Owned focus"), ("Focus from stock", "Feather")];
    let plan = typed(&campaign, "#/focus/enchant", &fields);
    let first = start(&mut campaign, "Cloak", plan.clone()).unwrap();

    let reserved = Err(Refusal::Reserved { thing: "Feather".into(), project: "Cloak".into() });
    assert_eq!(start(&mut campaign, "Boots", plan.clone()), reserved);
    assert_eq!(apply(&mut campaign, Command::Delete(feather)), reserved);

    apply(&mut campaign, Command::SetStopped(first, true)).unwrap();
    start(&mut campaign, "Boots", plan).unwrap();
    assert!(matches!(
        apply(&mut campaign, Command::SetStopped(first, false)),
        Err(Refusal::Reserved { .. })
    ));
}

#[test]
fn deleting_someone_at_work_names_the_work_and_stops_it_with_its_history_whole() {
    let mut campaign = Campaign::new("Table");
    let mage = keep(&mut campaign, "Mirelle", gurps::Asset::from(Enchanter::default()));
    let id = start_rapid(&mut campaign, &[("Energy", "250"), ("Enchanter", "Mirelle")]);
    let tap = roll(&campaign, id, 10);
    apply(&mut campaign, tap).unwrap();
    let timeline =
        |campaign: &Campaign| campaign.projects[0].work(campaign.stocks(&[])).timeline(0);
    let before = timeline(&campaign);

    assert!(campaign.consequences(mage).unwrap()[0].starts_with("Mirelle is at work on Sword."));
    apply(&mut campaign, Command::Delete(mage)).unwrap();
    assert!(campaign.projects[0].stopped && offers(&campaign, id).is_empty());
    assert_eq!(timeline(&campaign), before);
    apply(&mut campaign, Command::SetStopped(id, false)).unwrap();
    assert!(!campaign.projects[0].proposal.picks().contains(&mage));
}

#[test]
fn stopped_work_warns_before_its_item_goes_and_cannot_resume_without_it() {
    let mut campaign = Campaign::new("Table");
    let id = start_rapid(&mut campaign, &[("Energy", "250")]);
    let tap = roll(&campaign, id, 16);
    apply(&mut campaign, tap).unwrap();
    apply(&mut campaign, Command::SetStopped(id, true)).unwrap();
    let item = campaign.holdings.gurps[0].id;
    assert_eq!(campaign.consequences(item).unwrap().len(), 1);
    apply(&mut campaign, Command::Delete(item)).unwrap();
    assert!(apply(&mut campaign, Command::SetStopped(id, false)).is_err());
    undo(&mut campaign);
    apply(&mut campaign, Command::SetStopped(id, false)).unwrap();
}

#[test]
fn an_edit_to_an_old_copy_of_a_quote_keeps_both() {
    let mut campaign = Campaign::new("Table");
    let edit = |energy, over| {
        let proposal = typed(&Campaign::default(), "#/rapid", &[("Energy", energy)]);
        let headline = (&proposal.quote().unwrap().figures[0]).into();
        Command::SaveQuote { over, title: "Sword".into(), headline, proposal }
    };
    let id = apply(&mut campaign, edit("250", None)).unwrap();
    assert_eq!(apply(&mut campaign, edit("250", None)), Ok(id));
    assert_eq!(apply(&mut campaign, edit("300", Some((id, 0)))), Ok(id));
    assert_ne!(apply(&mut campaign, edit("400", Some((id, 0)))), Ok(id));
    assert_eq!(campaign.quotes.len(), 2);
}

#[test]
fn players_cannot_tell_a_clean_run_from_a_cursed_one() {
    let shown = |rolls: [i32; 5]| {
        let mut campaign = Campaign::new("Table");
        let id = start_rapid(&mut campaign, &[("Energy", "250"), ("Interval", "Weekly")]);
        rolls.map(|total| {
            let tap = roll(&campaign, id, total);
            apply(&mut campaign, tap).unwrap();
            let link = link::encode(&Shared::project(&campaign, &campaign.projects[0]));
            let file = file::export_shared(&Shared::campaign(&campaign));
            (link, file, campaign.last_change().map(String::from))
        })
    };
    let clean = shown([10, 11, 9, 12, 8]);
    assert_eq!(clean, shown([17, 16, 3, 16, 17]));
    assert_ne!(clean[0], clean[1]);
    assert!(clean.iter().all(|(link, ..)| link.len() < 230), "{clean:?}");
}

#[test]
fn the_sample_has_something_of_everything() {
    let sample = sample::campaign();
    assert_eq!((sample.quotes.len(), sample.projects.len()), (4, 4));
    assert_eq!(sample.projects[0].log.len(), 3);
    assert!(sample.holdings.len() >= 4);
}

#[test]
fn deleting_a_wreck_neither_tells_players_of_it_nor_takes_back_what_they_were_told() {
    let seen = |total, revealed: bool| {
        let mut campaign = Campaign::new("Table");
        let plan = typed(&campaign, "#/focus/enchant", &[("Energy", "40")]);
        let id = start(&mut campaign, "Cloak", plan).unwrap();
        while campaign.standing(&campaign.projects[0]).open {
            let Command::Play(mut tap) = roll(&campaign, id, total) else { unreachable!() };
            if !offers(&campaign, id)[0].table_dice {
                tap.rolled.clear();
            }
            apply(&mut campaign, Command::Play(tap)).unwrap();
        }
        let item = campaign.holdings.gurps[0].id;
        if revealed {
            edit_holding(&mut campaign, item, "Mark 1 revealed", "yes");
        }
        apply(&mut campaign, Command::Delete(item)).unwrap();
        (campaign.status(&campaign.projects[0]), campaign.report(&campaign.projects[0]))
    };
    assert_eq!(seen(17, false), seen(10, false));
    assert_eq!(seen(17, true).0, "Destroyed");
}
