//! Each reader, on spoilt copies of what it really gets.

mod usable;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};
use enchantry_campaign::calendar::CalendarCommand;
use enchantry_campaign::incoming::{Incoming, recognise};
use enchantry_campaign::{
    Campaign, Choice, Command, Person, Shared, SharedListings, SheetImport, Store, file, link,
    listings, sample,
};
use enchantry_fuzz::{Mutator, fuzz};
use enchantry_gcs::{Character, export};
use enchantry_rules::base::Entropy;
use enchantry_rules::kit::Proposal;
use enchantry_rules::systems::Game;
use miniz_oxide::deflate::compress_to_vec;
use serde_json::{Value, json};

use crate::memory::Memory;
use crate::shops;
use crate::support::{apply, entropy, everything, examples, one_of};

const ROUNDS: usize = 200;
const LISTS: [&str; 4] = [
    "Spell\tEnergy\tMaterials\nAccuracy\t250; 1,000\t$500 ruby\nFlight\t2,500\t\nTotal\t3,750\t",
    "My list\r\n\r\nName,Level 1,Level 2,Notes\r\n\"Ward, lesser\",100,\"1,200\",old\r\n",
    "Name;Level;Cost;Kind\nFortify;2;200;\nHideaway;;50;per pound held\nLuck;;300;per level",
    "Accuracy +2|1000\nGlow 1|25|$5\nGlow 2|50 energy\nLighten|50/lb",
];

/// Does with a file what the app would, and says whether it was accepted.
fn open(name: &str, text: &str, mutator: &Mutator) -> bool {
    let bits: Entropy = &|| mutator.bits();
    let mut campaign = Campaign::new("Taker");
    match recognise(name, text) {
        Ok(Incoming::Enchantry(contents)) => {
            contents.campaigns.into_iter().for_each(|it| usable::campaign(it, bits));
            contents.shared.into_iter().for_each(|it| usable::shared(it, bits));
        }
        Ok(Incoming::Gcs(document)) => {
            let character = Character::read(&document);
            let person = Person { updates: None, enchant: 16, only_listed: true };
            let person = character.sheet.as_ref().map(|_| person);
            let import = SheetImport { character, person, left_out: Vec::new() };
            apply(&mut campaign, Command::ImportSheet(import)).unwrap();
            usable::campaign(campaign, bits);
        }
        Ok(Incoming::List(text)) => {
            let listed = listings::read(&text, Default::default()).listed;
            let again = listings::read(&listings::write(&listed), Default::default());
            assert_eq!((&again.listed, again.bad_rows), (&listed, Vec::new()));
            apply(&mut campaign, Command::KeepListings(listed)).unwrap();
            usable::campaign(campaign, bits);
        }
        Err(_) => return false,
    }
    true
}

/// Small files, each with one of a campaign's quotes, one project and the holdings that they name.
fn parts_of(text: &str) -> Vec<String> {
    let whole: Value = serde_json::from_str(text).unwrap();
    let list = |name: &str| whole["campaigns"][0][name].as_array().unwrap();
    let (quotes, projects, bits) = (list("quotes"), list("projects"), entropy(3));
    let part = |at: usize| {
        let mut part = whole.clone();
        let campaign = &mut part["campaigns"][0];
        campaign["quotes"] = json!([quotes[at % quotes.len()]]);
        campaign["projects"] = json!([projects[at % projects.len()]]);
        let named = format!("{}{}", campaign["quotes"], campaign["projects"]);
        let thin = |list: &mut Value| {
            let kept = |it: &Value| named.contains(&it["id"].to_string()) || bits() % 30 == 1;
            list.as_array_mut().unwrap().retain(kept);
        };
        match &mut campaign["holdings"] {
            Value::Object(games) => games.values_mut().for_each(thin),
            list => thin(list),
        }
        part.to_string()
    };
    (0..quotes.len().max(projects.len())).map(part).collect()
}

fn released(lines: &str, field: &str) -> Vec<String> {
    let read = |line| serde_json::from_str::<Value>(line).unwrap()[field].as_str().unwrap().into();
    lines.lines().map(read).collect()
}

/// Everything, some way into its calendar.
fn played() -> Campaign {
    let bits = entropy(3);
    let mut campaign = everything(&bits);
    for game in campaign.games_with_time() {
        let revision = campaign.revision();
        let advance =
            CalendarCommand::Advance { game, length: Some(2), table_dice: false, revision };
        _ = campaign.apply(Command::Calendar(advance), &bits);
    }
    campaign
}

#[test]
fn campaigns_of_format_1() {
    let mut files = released(include_str!("../fixtures/format-1/campaigns.jsonl"), "stored");
    files.push(include_str!("../fixtures/format-1/export.json").into());
    let samples: Vec<_> = files.iter().flat_map(|file| parts_of(file)).collect();
    fuzz(ROUNDS, &samples, |text, mutator| open("old.json", text, mutator));
}

#[test]
fn campaigns_of_format_2() {
    let samples = [played(), sample::campaign()].map(|it| parts_of(&file::export(&[&it])));
    fuzz(ROUNDS, &samples.concat(), |text, mutator| open("new.json", text, mutator));
}

#[test]
fn campaigns_with_a_shop() {
    let samples = [file::export(&[&shops::trading()])];
    fuzz(ROUNDS, &samples, |text, mutator| open("shop.json", text, mutator));
}

#[test]
fn pasted_rows() {
    fuzz(ROUNDS, &LISTS.map(String::from), |text, mutator| open("list.csv", text, mutator));
}

#[test]
fn sheets_and_our_own_equipment() {
    let campaign = played();
    let items = campaign.holdings.ids().filter_map(|id| campaign.exported(id));
    let mut samples: Vec<_> = items.map(|item| export::equipment(&[item])).collect();
    samples.extend(vec![crate::sheets::sheet().to_string(); samples.len()]);
    fuzz(ROUNDS, &samples, |text, mutator| open("sheet.gcs", text, mutator));
}

/// A link's code with a true checksum, so that the reader gets as far as what is spoilt: the text,
/// or now and then its deflated bytes.
fn sealed(version: char, text: &str, mutator: &Mutator) -> String {
    let mut packed = compress_to_vec(text.as_bytes(), 1);
    if mutator.bits().is_multiple_of(8) {
        packed = mutator.bytes(&packed);
    }
    let body = format!("{version}{}", URL_SAFE_NO_PAD.encode(packed));
    format!("{body}{:08x}", Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(body.as_bytes()))
}

fn fuzz_links(version: char, samples: &[String]) {
    fuzz(ROUNDS, samples, |text, mutator| {
        let opened = link::decode(&sealed(version, text, mutator));
        opened.map(|sent| usable::shared(sent, &|| mutator.bits())).is_ok()
    });
}

#[test]
fn links_of_format_1() {
    let export: Value =
        serde_json::from_str(include_str!("../fixtures/format-1/export.json")).unwrap();
    let quotes = export["campaigns"][0]["quotes"].as_array().unwrap().iter();
    let quotes = quotes.map(|it| json!({ "Quote": { "title": "A", "proposal": it["proposal"] } }));
    let report = json!({ "title": "A", "figures": [["Rolls", "5"]], "lines": ["Week 2"] });
    let reports = [
        json!({ "Project": report }),
        json!({ "Campaign": { "title": "B", "reports": [report] } }),
    ];
    let file =
        |shared| json!({ "format": "enchantry", "version": 1, "shared": shared }).to_string();
    fuzz_links('1', &quotes.chain(reports).map(file).collect::<Vec<_>>());
}

#[test]
fn links_of_quotes() {
    let quotes = examples().into_iter().map(|example| {
        let proposal = Proposal::new(example.plan);
        file::export_shared(&Shared::quote(example.title, &proposal.quote().unwrap(), &proposal))
    });
    fuzz_links('2', &quotes.collect::<Vec<_>>());
}

#[test]
fn links_for_players() {
    let campaign = played();
    let mut sent = vec![Shared::campaign(&sample::campaign())];
    sent.extend(campaign.projects.iter().step_by(4).map(|it| Shared::project(&campaign, it)));
    sent.extend(campaign.item_cards().into_iter().map(|(_, card)| Shared::Cards(card.into())));
    sent.push(Shared::Prices(shops::list(&shops::trading())));
    sent.extend(LISTS.map(|list| {
        let listed = listings::read(list, Default::default()).listed;
        Shared::Listings(SharedListings { title: "Ours".into(), listed })
    }));
    fuzz_links('2', &sent.iter().map(file::export_shared).collect::<Vec<_>>());
}

#[test]
fn hand_over_links() {
    let sender = Memory::default();
    let mut library = sender.tab();
    let key = library.create(&sender, sample::campaign()).unwrap();
    let before = sender.texts.borrow().clone();
    let (game, revision) = (Game::Gurps, library.campaign(&key).unwrap().revision());
    let advance = CalendarCommand::Advance { game, length: Some(7), table_dice: false, revision };
    library.apply(&sender, &key, Command::Calendar(advance)).unwrap();
    // A link could hold the stored text too, with its undo history.
    let samples = [sender.read(&key).unwrap(), library.backup(&sender, &[key])];

    fuzz(ROUNDS, &samples, |text, mutator| {
        let Ok(copy) = link::decode_campaign(&sealed('2', text, mutator)) else { return false };
        let (device, bits): (_, Entropy) = (Memory::seeded(1), &|| mutator.bits());
        device.texts.replace(before.clone());
        let mut library = device.tab();
        let arrival = library.arrival(&copy);
        library.campaign(&arrival.key).map(|here| copy.beyond(here));
        let choice = one_of([Choice::Theirs, Choice::Mine, Choice::Both], bits).unwrap();
        let key = library.take(&device, &copy, &arrival, choice).unwrap();
        usable::campaign(device.tab().campaign(&key).unwrap().clone(), bits);
        true
    });
}
