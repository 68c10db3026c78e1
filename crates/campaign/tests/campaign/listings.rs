//! A campaign's own enchantments, and its game.

use enchantry_campaign::incoming::{Incoming, recognise};
use enchantry_campaign::listings::{self, RowFault};
use enchantry_campaign::{Campaign, Command, Shared, SharedListings, link};
use enchantry_rules::System;
use enchantry_rules::base::{Bounded, Money, Stock};
use enchantry_rules::gurps::catalogue::{self, Listed};
use enchantry_rules::gurps::{Listing, Per};
use enchantry_rules::systems::Game;
use proptest::prelude::*;

use crate::support::entropy;

fn listed(name: &str, energies: &[i32], dollars: i64) -> Listed {
    let listing =
        Listing { energies: energies.into(), materials: Money::dollars(dollars), per: Per::Level };
    Listed { name: name.into(), listing }
}

fn read(text: &str) -> Vec<Listed> {
    let reading = listings::read(text, Stock::default());
    assert_eq!(reading.bad_rows, [], "{text}");
    reading.listed
}

fn faults(text: &str) -> Vec<(usize, RowFault)> {
    let reading = listings::read(text, Stock::default());
    reading.bad_rows.into_iter().map(|row| (row.line, row.fault)).collect()
}

#[test]
fn one_list_reads_the_same_however_it_was_saved() {
    let expected = [listed("Frost Brand", &[2500], 300), listed("Luck", &[250, 1000], 0)];
    for text in [
        "Name,Energy,Materials\nFrost Brand,2500,300\nLuck,250;1000,",
        "\u{feff}Name,Energy,Materials\r\n\"Frost Brand\",\"2,500\",$300.00\r\nLuck,\"250, 1000\",\r\n",
        "sep=;\rSpell;Energy cost;Materials ($)\rFrost Brand;2.500;300,00\rLuck;\"250;1.000\";-",
        "Our spells\n\n,,,\n,materials,ENERGY,name\n,300,2500.0,Frost  Brand \n,,250/1000,Luck\nTotal,,,",
        "Frost Brand\t2 500\t$300\tM99\nLuck +2\t1000\nluck +1\t250 energy",
        "Frost Brand;2,500;300\nLuck;250/1000",
        "Name,Level 1,Level 2,Materials\nFrost Brand,2500,,$300 sapphire\nLuck,250,1000,",
        "Name|Level|Energy|Materials\nFrost Brand||2500|300\nLuck|1|250|\nLuck|+2|1000|",
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn what_a_row_leaves_out_stays_as_the_catalogue_has_it() {
    assert_eq!(read("fireball,900"), [listed("Fireball", &[900], 500)]);
    assert_eq!(read("Accuracy +2,1200"), [listed("Accuracy", &[250, 1200, 5000], 0)]);
    assert_eq!(read("Accuracy,1200"), [listed("Accuracy", &[1200], 0)]);
    assert_eq!(read("Hideaway,60")[0].listing.per, Per::PoundHeld);
    assert_eq!(read("Floating,60/lb")[0].listing.per, Per::Pound);
    assert_eq!(read("Luck,300 per level")[0].listing.energies[..3], [300, 600, 900]);
    assert_eq!(read("Ward 13,300"), [listed("Ward 13", &[300], 0)]);
}

#[test]
fn bad_rows_are_named_by_their_line_and_good_ones_are_kept() {
    let text = "Name,Energy\r\n\r\nLuck,lots\r\n,5\r\nGlow,12.5\r\nWard,40\r\n\r\nward,50\r\n\
        Soar,2,500\r\nStep,9;8\r\nStaff +3,90\r\nMute,\r\nHex,-4\r\n\"Open,7\r\nLast,8";
    let energy = |text: &str| RowFault::Energy(text.into());
    assert_eq!(
        faults(text),
        [
            (3, energy("lots")),
            (4, RowFault::NoName),
            (5, energy("12.5")),
            (8, RowFault::Repeats(6)),
            (9, RowFault::ExtraCells),
            (10, RowFault::Falls),
            (11, RowFault::Gap),
            (12, RowFault::NoEnergy),
            (13, energy("-4")),
        ]
    );
    let kept = listings::read(text, Stock::default()).listed;
    assert_eq!(kept.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["Ward", "\"Open", "Last"]);
}

#[test]
fn a_number_that_could_be_meant_two_ways_is_not_guessed_at() {
    assert_eq!(faults("Soar,2,500"), [(1, RowFault::Ambiguous)]);
}

#[test]
fn a_list_is_told_from_other_files() {
    let is_list = |name, text| matches!(recognise(name, text), Ok(Incoming::List(_)));
    assert!(is_list("a.txt", "Luck\t300") && is_list("a.CSV", "\"Name\",\"Energy\"\nLuck,lots"));
    assert!(!is_list("a.csv", "") && !is_list("a.txt", "Dear Mira,\nCome at 8"));
    assert!(!is_list("a.json", "{\n\"size\": 5,\n\"name\": \"Gryphon\"\n}"));
}

#[test]
fn names_stay_text_in_a_spreadsheet_and_come_back_unchanged() {
    let names = ["=1+1", "@Luck", "-Ward", "+Hex", "'=Odd", "Say \"when\", 2; now", "Total"];
    let all = names.map(|name| listed(name, &[5, 1000], 3));
    let csv = listings::write(&all);
    assert!(csv.lines().all(|line| !line.starts_with(['=', '@', '-', '+'])), "{csv}");
    assert_eq!(read(&csv), all);
}

#[test]
fn the_whole_catalogue_comes_back_from_a_file_with_nothing_changed() {
    let entries = catalogue::entries(Stock::default());
    let all: Vec<_> = entries
        .iter()
        .map(|it| Listed { name: it.name.clone(), listing: it.listing.clone() })
        .collect();
    assert_eq!(read(&listings::write(&all)), all);
    assert_eq!(listings::changes(&all, Stock::default()), []);
}

#[test]
fn keeping_replaces_by_name_and_is_undone_in_one_step() {
    let (mut campaign, bits) = (Campaign::new("Ours"), entropy(1));
    let first = vec![listed("Luck", &[300], 0)];
    campaign.apply(Command::KeepListings(first.clone()), &bits).unwrap();
    let second = read("LUCK,400\nWard,50\nStaff,30");
    let changes = listings::changes(&second, campaign.stocks(&[]).of());
    let old: Vec<_> = changes.iter().map(|change| change.old.clone()).collect();
    assert_eq!(old, [Some(first[0].listing.clone()), None]);

    campaign.apply(Command::KeepListings(second), &bits).unwrap();
    assert_eq!(campaign.holdings.len(), 3);
    assert_eq!(catalogue::find("luck", campaign.stocks(&[]).of()).unwrap().energy(), Some(400));
    campaign.apply(Command::Undo { revision: campaign.revision() }, &bits).unwrap();
    assert_eq!(Listed::all_in(campaign.stocks(&[]).of()), first);
}

#[test]
fn a_link_carries_a_list_and_is_held_to_its_bounds() {
    let shared = |energies| {
        Shared::Listings(SharedListings {
            title: "Ours".into(),
            listed: vec![listed("Luck", energies, 0)],
        })
    };
    assert_eq!(link::decode(&link::encode(&shared(&[5, 9]))).unwrap(), shared(&[5, 9]));
    assert!(link::decode(&link::encode(&shared(&[9, 5]))).is_err());
}

#[test]
fn a_campaign_shows_its_game_and_any_other_that_it_holds() {
    let (mut campaign, bits) = (Campaign::new("Ours"), entropy(1));
    assert_eq!(campaign.systems_in_view().len(), 5);
    campaign.apply(Command::SetGame(Some(Game::Lab)), &bits).unwrap();
    assert_eq!(campaign.systems_in_view(), [System::Lab]);
    campaign.apply(Command::KeepListings(read("Luck,300")), &bits).unwrap();
    assert_eq!(campaign.systems_in_view(), [System::Rapid, System::Focus, System::Lab]);
}

proptest! {
    #[test]
    fn whatever_is_read_can_be_kept(
        text in "((Name|Energy|Kind|Level|Luck|Accuracy|Hideaway|per level|flat|é| \\+[0-9]|[0-9]{1,7}|[$\"/.])[,;\t\n]?){0,30}"
    ) {
        for listed in listings::read(&text, Stock::default()).listed {
            prop_assert!(listed.out_of_bounds().is_empty(), "{listed:?}");
        }
    }
}

#[test]
fn a_list_is_read_up_to_its_limits_and_no_further() {
    let rows = |count| (0..count).map(|row| format!("Spell {row}x,5\n")).collect::<String>();
    assert_eq!(read(&rows(2000)).len(), 2000);
    assert_eq!(faults(&rows(2001)), [(2001, RowFault::Surplus)]);
    assert_eq!(faults(&format!("A,{}", "1;".repeat(99_999) + "1")).len(), 1);

    let notes: String = (0..50_000).map(|column| format!(",Note {column}x")).collect();
    let wide = listings::read(&format!("Name,Energy{notes}\nGlow,5{notes}"), Stock::default());
    assert_eq!((wide.listed, wide.unused_columns.len()), (vec![listed("Glow", &[5], 0)], 98));

    let large = recognise("list.csv", &"Glow,5\n".repeat(290_000)).unwrap_err();
    assert!(large.to_string().contains("2 MB"));
}
