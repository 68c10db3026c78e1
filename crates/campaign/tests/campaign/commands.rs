//! Commands, reservations, secrets and undo.

use enchantry_campaign::{Campaign, Command, Refusal, Shared, file, link, sample};
use enchantry_rules::System;
use enchantry_rules::gurps::{focus, rapid};
use enchantry_rules::kit::{Edit, Id};

use crate::support::*;

fn apply(campaign: &mut Campaign, command: Command) -> Result<Id, Refusal> {
    campaign.apply(command, &mut entropy(campaign.revision() as u8)).map(Option::unwrap_or_default)
}

fn undo(campaign: &mut Campaign) {
    apply(campaign, Command::Undo { revision: campaign.revision() }).unwrap();
}

fn start_rapid(campaign: &mut Campaign, fields: &[(&str, &str)]) -> Id {
    let proposal = typed(campaign, "#/rapid", fields);
    apply(campaign, start("Sword", proposal)).unwrap()
}

#[test]
fn undo_restores_the_exact_state_after_any_commands() {
    for seed in 0..4 {
        let bits = &mut entropy(seed);
        let mut campaign = everything(bits);
        let mut states = Vec::new();
        for _ in 0..60 {
            let ids = campaign
                .projects
                .iter()
                .map(|it| it.id)
                .chain(campaign.holdings.iter().map(|it| it.id));
            let ids: Vec<_> = ids.chain(campaign.quotes.iter().map(|it| it.id).take(5)).collect();
            let (id, before) = (ids[bits() as usize % ids.len()], campaign.clone());
            let outcome = match bits() % 10 {
                0 => campaign.apply(Command::Delete(id), bits),
                1 => campaign.apply(Command::SetStopped(id, bits().is_multiple_of(2)), bits),
                2 => {
                    campaign.apply(Command::EditHolding(id, vec![Edit::new("Name", &bits())]), bits)
                }
                _ => any_move(&mut campaign, id, bits),
            };
            match outcome {
                Ok(_) => states.push(file::export(&[&before])),
                Err(_) => assert_eq!(campaign, before, "a refusal changed something"),
            }
        }
        assert!(states.len() > 15);
        assert!(file::import(&file::export(&[&campaign])).is_ok());
        while let Some(state) = states.pop() {
            undo(&mut campaign);
            assert_eq!(file::export(&[&campaign]), state);
        }
    }
}

#[test]
fn a_repeated_tap_rolls_once() {
    let mut campaign = Campaign::new("Table");
    let id = start_rapid(&mut campaign, &[("Energy", "250")]);
    let tap = roll(&campaign, id, &[10]);
    assert!(apply(&mut campaign, tap.clone()).is_ok());
    assert_eq!(apply(&mut campaign, tap), Err(Refusal::Stale));
    assert_eq!(campaign.projects[0].log.len(), 1);
}

#[test]
fn a_project_keeps_its_rules_when_the_house_changes() {
    let mut campaign = Campaign::new("Table");
    start_rapid(&mut campaign, &[("Energy", "250")]);
    let before = campaign.projects.clone();
    apply(&mut campaign, Command::EditHouse(System::Rapid, vec![Edit::new("Half rate", &true)]))
        .unwrap();
    assert_ne!(campaign.house, before[0].proposal.house);
    assert_eq!(campaign.projects, before);
}

#[test]
fn two_projects_cannot_spend_one_focus() {
    let mut campaign = Campaign::new("Table");
    let edits = vec![Edit::new("Focus capacity", &1250)];
    let feather = apply(
        &mut campaign,
        Command::Keep { name: "Feather".into(), asset: focus::Focus::default().into(), edits },
    )
    .unwrap();
    let fields = [
        ("Energy", "1000"),
        ("Focus source", "Owned focus"),
        ("Focus from stock", &feather.0.to_string()),
    ];
    let plan = typed(&campaign, "#/focus/enchant", &fields);
    let first = apply(&mut campaign, start("Cloak", plan.clone())).unwrap();

    let refusal = apply(&mut campaign, start("Boots", plan.clone())).unwrap_err().to_string();
    assert!(refusal.contains("reserved for Cloak"), "{refusal}");
    assert!(apply(&mut campaign, Command::Delete(feather)).is_err());

    apply(&mut campaign, Command::SetStopped(first, true)).unwrap();
    apply(&mut campaign, start("Boots", plan)).unwrap();
    assert!(apply(&mut campaign, Command::SetStopped(first, false)).is_err());
}

#[test]
fn someone_booked_twice_is_warned_of_and_can_leave_without_changing_history() {
    let mut campaign = Campaign::new("Table");
    let keep = Command::Keep {
        name: "Mage".into(),
        asset: rapid::Enchanter::default().into(),
        edits: Vec::new(),
    };
    let mage = apply(&mut campaign, keep).unwrap();
    let fields = [("Energy", "250"), ("Enchanter", &*mage.0.to_string())];
    let first = start_rapid(&mut campaign, &fields);
    assert!(campaign.double_bookings(&campaign.projects[0]).is_empty());
    start_rapid(&mut campaign, &fields);
    assert_eq!(campaign.double_bookings(&campaign.projects[1]), ["Mage is also booked for Sword."]);

    let tap = roll(&campaign, first, &[10]);
    apply(&mut campaign, tap).unwrap();
    let told = |campaign: &Campaign| {
        let (work, run) = campaign.projects[0].work(campaign.stock(&[]));
        work.tell(&run)
    };
    let before = told(&campaign);
    apply(&mut campaign, Command::Delete(mage)).unwrap();
    assert_eq!(told(&campaign), before);
    for stopped in [true, false] {
        apply(&mut campaign, Command::SetStopped(first, stopped)).unwrap();
    }
}

#[test]
fn an_edit_to_an_old_copy_of_a_quote_keeps_both() {
    let mut campaign = Campaign::new("Table");
    let edit = |energy, over| {
        let (proposal, headline) =
            pinned(typed(&Campaign::default(), "#/rapid", &[("Energy", energy)]));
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
            let tap = roll(&campaign, id, &[total]);
            _ = apply(&mut campaign, tap);
            let link = link::encode(&Shared::project(&campaign, &campaign.projects[0]));
            (
                link,
                file::export_shared(&Shared::campaign(&campaign)),
                campaign.last_change().map(String::from),
            )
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
