//! The largest campaigns, files and links, and the first size that is refused.

use enchantry_campaign::file::{self, LARGEST_FILE, Unreadable};
use enchantry_campaign::shops::ShopCommand;
use enchantry_campaign::{Campaign, Command, MOST_ENTRIES, Refusal, link, listings};
use enchantry_gcs::{Character, Document};
use enchantry_rules::base::{MOST_STEPS, Stock};
use enchantry_rules::gurps::shop::fields::{LADDER, SHOP_NAME};
use enchantry_rules::gurps::{self, Enchanter};
use enchantry_rules::present::Edit;
use serde_json::json;

use crate::memory::Memory;
use crate::support::{apply, keep, roll, saving, start, typed, undo};
use crate::{grown, measure, read};

/// A quote, an enchanter, and a long project with one roll.
fn one_of_each() -> Campaign {
    let mut campaign = Campaign::new("Full");
    keep(&mut campaign, "Aldo", gurps::Asset::from(Enchanter::default()));
    apply(&mut campaign, saving("Sword")).unwrap();
    let job = typed(&campaign, "#/rapid", &[("Energy", "1000000")]);
    let project = start(&mut campaign, "Staff", job).unwrap();
    let step = roll(&campaign, project, 10);
    apply(&mut campaign, step).unwrap();
    campaign
}

pub fn entries() {
    let lists = ["/quotes", "/projects", "/holdings/gurps"].map(|list| (list, MOST_ENTRIES));
    let text = grown(&one_of_each(), &lists, |_, _| {});
    measure("2,000 quotes, projects and holdings: importing", || read(&text));
    let mut campaign = read(&text);
    measure("2,000 quotes, projects and holdings: one more", || {
        assert_eq!(apply(&mut campaign, saving("Wand")), Err(Refusal::Full(MOST_ENTRIES)));
    });
    measure("2,000 quotes, projects and holdings: a change and its undo", || {
        apply(&mut campaign, Command::Rename("Fuller".into())).unwrap();
        undo(&mut campaign);
    });
}

pub fn steps() {
    let long = read(&grown(&one_of_each(), &[("/projects/0/log/Rapid", MOST_STEPS)], |_, _| {}));
    let text = file::export(&[&long; 12]);
    measure("12 logs of 20,000 steps: importing", || read(&text));
    measure("12 logs of 20,000 steps: too long for a hand-over link", || {
        assert!(link::encode_campaign(&text).is_none());
    });
    let text = file::export(&[&long; 20]);
    measure("20 logs of 20,000 steps: refusing", || {
        assert_eq!(file::import(&text).err(), Some(Unreadable::TooLarge));
    });
    let export = file::export(&[&long]);
    measure("A hand-over link of 20,000 steps, there and back", || {
        link::decode_campaign(&link::encode_campaign(&export).unwrap()).unwrap()
    });
}

pub fn shops() {
    let mut campaign = Campaign::new("Market");
    let shop = apply(&mut campaign, Command::OpenShop(vec![Edit::text(SHOP_NAME, "Stall")]));
    let ladder = ShopCommand::AddLadder(vec![Edit::text(LADDER, "Accuracy +1")]);
    apply(&mut campaign, Command::Shop(shop.unwrap(), ladder)).unwrap();
    let full = grown(&campaign, &[("/shops/0/lines", 200)], |line, place| {
        line["number"] = (1000 + place).into();
    });
    let text = grown(&read(&full), &[("/shops", 100)], |_, _| {});
    measure("100 shops of 200 lines: importing", || read(&text));
}

pub fn devices() {
    let mut text = file::export(&[&one_of_each()]);
    text += &" ".repeat(LARGEST_FILE - text.len());
    measure("A file of 50 MB: importing", || read(&text));
    text.push(' ');
    measure("A file of over 50 MB: refusing", || file::import(&text).err().unwrap());

    let campaigns = Vec::from_iter((0..1000).map(|number| Campaign::new(&format!("No. {number}"))));
    let (device, text) = (Memory::default(), file::export(&Vec::from_iter(&campaigns)));
    measure("1,000 campaigns: importing, and opening a tab", || {
        device.tab().import(&device, file::import(&text).unwrap().campaigns).unwrap();
        assert_eq!(device.tab().slots.len(), 1000);
    });
}

pub fn other_readers() {
    let rows: String = (0..2000).map(|row| format!("Charm of the {row}th, 250\n")).collect();
    measure("A list of 2,000 enchantments: keeping", || {
        let listed = listings::read(&rows, Stock::default()).listed;
        assert_eq!(listed.len(), 2000);
        apply(&mut Campaign::new("Library"), Command::KeepListings(listed)).unwrap()
    });
    let row = json!({ "description": "Broadsword", "value": 500, "notes": "n".repeat(9000) });
    let sheet = json!({ "version": 5, "type": "character", "equipment": vec![row; 2000] });
    let sheet = sheet.to_string();
    measure("A sheet of 18 MB and 2,000 objects: reading", || {
        assert_eq!(Character::read(&Document::parse("", &sheet).unwrap()).gear.len(), 2000);
    });
}
