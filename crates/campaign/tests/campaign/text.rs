//! Routes, typed dice and chat text.

use enchantry_campaign::{Route, chat, rolls};
use enchantry_rules::System;
use enchantry_rules::base::{Ask, Id, Rolled, Shelf};
use enchantry_rules::present::Report;
use strum::VariantArray;

#[test]
fn every_route_reads_back() {
    let mut routes = vec![
        Route::Home,
        Route::Campaigns,
        Route::Campaign,
        Route::Shelf(Shelf::Stock),
        Route::HouseRules,
        Route::Open,
        Route::Help(None),
    ];
    routes.extend(
        [Route::SavedQuote, Route::Project, Route::Holding].map(|route| route(Id(u32::MAX))),
    );
    for &system in System::VARIANTS {
        routes.extend([Route::Help(Some(system)), Route::NewHolding(system, 0)]);
        routes.extend(system.calculators().iter().map(Route::Calculator));
    }
    for route in routes {
        assert_eq!(Route::parse(&route.to_string()), route);
    }
    assert_eq!(Route::parse(""), Route::Home);
    for stray in ["#/nowhere", "#/campaign/project/x", "#/campaign/new/rapid/99", "#/q"] {
        assert_eq!(Route::parse(stray), Route::Unknown);
    }
}

#[test]
fn a_route_survives_tracking_and_escaping() {
    for hash in ["#/rapid?fbclid=1", "#/rapid/&utm_source=chat", "#%2Frapid", "#/rapid#top"] {
        assert_eq!(Route::parse(hash), Route::parse("#/rapid"), "{hash}");
    }
}

#[test]
fn dice_are_read_as_a_total_or_as_faces() {
    let read =
        |text, count, sides| rolls::read(text, &Ask { count, sides, purpose: String::new() });
    for text in ["12", " 12 ", "１２", "+12"] {
        assert_eq!(read(text, 3, 6), Ok(vec![Rolled::Total(12)]), "{text}");
    }
    for text in ["3 4 5", "3+4+5", "3, 4, 5", "３　４　５", "345"] {
        assert_eq!(read(text, 3, 6), Ok(vec![Rolled::Faces(vec![3, 4, 5])]), "{text}");
    }
    for text in ["", "3 4", "7 2 3", "1.5", "ten"] {
        assert!(read(text, 3, 6).is_err(), "{text}");
    }
    assert_eq!(read("11", 2, 6), Ok(vec![Rolled::Total(11)]));
    assert_eq!(read("1 1 6", 1, 10), Ok([1, 1, 6].map(Rolled::Total).into()));
}

#[test]
fn names_stay_plain_in_chat() {
    let first_line = |title| chat::report(&Report::new(title), "").trim_end().to_owned();
    assert_eq!(
        first_line("**Bold** [a](b) `c` ||d||"),
        r"Enchantry: \*\*Bold\*\* \[a\](b) \`c\` \|\|d\|\|"
    );
    assert_eq!(
        first_line("@everyone <@1>\n# Big 🗡"),
        "Enchantry: @\u{200b}everyone <\u{200b}@\u{200b}1> # Big 🗡"
    );
    assert_eq!(first_line("\u{202e}חרב"), "Enchantry: \u{2068}חרב\u{2069}");
}
