//! The screens, and their addresses after the `#`.

use std::fmt;

use enchantry_rules::System;
use enchantry_rules::base::{Id, Shelf};
use enchantry_rules::present::Kind;
use percent_encoding::percent_decode_str;
use strum::VariantArray;

use crate::link;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Calculators,
    Calculator(&'static Kind),
    Campaigns,
    Campaign,
    Calendar,
    Ledger,
    Shelf(Shelf),
    /// The cards of the finished things in stock, to print or send together.
    Cards,
    HouseRules,
    /// The campaign's own list of them.
    Enchantments,
    /// One of its shops, or else the newest.
    Shops(Option<Id>),
    SavedQuote(Id),
    Project(Id),
    Holding(Id),
    /// A system, and the position of the kind of asset to add.
    NewHolding(System, usize),
    /// A shared link's code.
    Link(String),
    /// The code of a whole campaign, from the GM's other device. It is empty once it has been read.
    HandOver(String),
    /// Where links are pasted and shared files are shown.
    Open,
    Help(Option<System>),
    Unknown,
}

const FIXED: [(&str, Route); 14] = [
    ("", Route::Home),
    ("calculators", Route::Calculators),
    ("campaigns", Route::Campaigns),
    ("campaign", Route::Campaign),
    ("campaign/calendar", Route::Calendar),
    ("campaign/ledger", Route::Ledger),
    ("campaign/roster", Route::Shelf(Shelf::Roster)),
    ("campaign/stock", Route::Shelf(Shelf::Stock)),
    ("campaign/cards", Route::Cards),
    ("campaign/rules", Route::HouseRules),
    ("campaign/enchantments", Route::Enchantments),
    ("campaign/shops", Route::Shops(None)),
    ("open", Route::Open),
    ("help", Route::Help(None)),
];

/// That a mail program can have wrapped the longest link into.
const MOST_LINES: usize = 500;

fn slug(system: System) -> &'static str {
    system.into()
}

/// Mail filters and redirects escape an address, and each one that it passes escapes it again.
fn unescaped(text: &str) -> String {
    (0..3).fold(text.into(), |text, _| percent_decode_str(&text).decode_utf8_lossy().into_owned())
}

fn system_named(name: &str) -> Option<System> {
    System::VARIANTS.iter().copied().find(|system| slug(*system).eq_ignore_ascii_case(name))
}

impl Route {
    /// Reads `#/rapid` and the like, less any tracking that a site has added to its end.
    pub fn parse(hash: &str) -> Self {
        let hash = unescaped(hash);
        let path = hash.trim_start_matches('#').split(['?', '&', '#']).next().unwrap_or_default();
        let path = path.trim_matches('/');
        if let Some(code) = path.strip_prefix("q/") {
            return Self::Link(code.into());
        }
        if let ("hand-over", code) = path.split_once('/').unwrap_or((path, "")) {
            return Self::HandOver(code.into());
        }
        if let Some((_, route)) = FIXED.into_iter().find(|fixed| fixed.0 == path) {
            return route;
        }
        let mut kinds = System::VARIANTS.iter().flat_map(|system| system.calculators());
        kinds
            .find(|kind| kind.path == path)
            .map(Self::Calculator)
            .or_else(|| Self::nested(path))
            .unwrap_or(Self::Unknown)
    }

    /// Whether the screen shows the current campaign.
    pub fn is_in_campaign(&self) -> bool {
        use Route::*;
        matches!(
            self,
            Campaign
                | Calendar
                | Ledger
                | Shelf(_)
                | Cards
                | HouseRules
                | Enchantments
                | Shops(_)
                | SavedQuote(_)
                | Project(_)
                | Holding(_)
                | NewHolding(..)
        )
    }

    fn nested(path: &str) -> Option<Self> {
        let (parent, last) = path.rsplit_once('/')?;
        if parent == "help" {
            return Some(Self::Help(Some(system_named(last)?)));
        }
        let number: u32 = last.parse().ok()?;
        match parent.strip_prefix("campaign/")? {
            "quote" => Some(Self::SavedQuote(Id(number))),
            "shops" => Some(Self::Shops(Some(Id(number)))),
            "project" => Some(Self::Project(Id(number))),
            "holding" => Some(Self::Holding(Id(number))),
            other => {
                let system = system_named(other.strip_prefix("new/")?)?;
                system
                    .assets()
                    .get(number as usize)
                    .map(|_| Self::NewHolding(system, number as usize))
            }
        }
    }

    /// The shared link in a pasted message, even one that a mail program has wrapped or redirected.
    pub fn pasted(text: &str) -> Option<Self> {
        let text = unescaped(text);
        let hand_over = text.rsplit_once("#/hand-over/");
        let (_, rest) = hand_over.or_else(|| text.rsplit_once("#/q/"))?;
        let mut code = String::new();
        for word in rest.split_whitespace().take(MOST_LINES) {
            code.push_str(word);
            if code.len() > link::LONGEST_HAND_OVER || link::unpack(&code).is_ok() {
                break;
            }
        }
        Some(if hand_over.is_some() { Self::HandOver(code) } else { Self::Link(code) })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("#/")?;
        match self {
            Self::Calculator(kind) => out.write_str(kind.path),
            Self::SavedQuote(id) => write!(out, "campaign/quote/{}", id.0),
            Self::Shops(Some(id)) => write!(out, "campaign/shops/{}", id.0),
            Self::Project(id) => write!(out, "campaign/project/{}", id.0),
            Self::Holding(id) => write!(out, "campaign/holding/{}", id.0),
            Self::NewHolding(system, kind) => write!(out, "campaign/new/{}/{kind}", slug(*system)),
            Self::Link(code) => write!(out, "q/{code}"),
            Self::HandOver(code) => write!(out, "hand-over/{code}"),
            Self::Help(Some(system)) => write!(out, "help/{}", slug(*system)),
            fixed => out.write_str(
                FIXED.iter().find(|known| known.1 == *fixed).map_or("unknown", |known| known.0),
            ),
        }
    }
}
