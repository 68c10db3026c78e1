//! Links and stored campaigns that each release wrote, with the figures that it showed.
//! The samples never change: every later release must open them, whole.

use enchantry_campaign::{Campaign, Command, Draft, Route, Shared, Store, file, link};
use enchantry_rules::gurps::catalogue::Listed;
use enchantry_rules::present::shop::PriceList;
use enchantry_rules::present::{Figure, Quote, Report};
use enchantry_rules::systems::Game;
use serde::Deserialize;
use serde_json::Value;

use crate::memory::Memory;

const LINKS: &str = concat!(
    include_str!("fixtures/format-1/links.jsonl"),
    include_str!("fixtures/format-2/links.jsonl"),
);
const CAMPAIGNS: &str = concat!(
    include_str!("fixtures/format-1/campaigns.jsonl"),
    include_str!("fixtures/format-2/campaigns.jsonl"),
);

#[derive(Deserialize)]
struct Page {
    route: String,
    #[serde(alias = "of")]
    title: String,
    #[serde(default)]
    figures: Vec<(String, String)>,
}

#[derive(Deserialize)]
pub struct Stored {
    key: String,
    pub stored: String,
    pages: Vec<Page>,
}

pub fn lines<T: for<'a> Deserialize<'a>>(text: &str) -> impl Iterator<Item = T> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn shown(figures: &[Figure]) -> Vec<(String, String)> {
    figures.iter().map(|figure| (figure.label.clone(), figure.value.exact().into())).collect()
}

/// The old figures that are missing or read otherwise.
fn changes(page: &Page, now: Result<Vec<(String, String)>, String>) -> Vec<String> {
    let now = match now {
        Ok(now) => now,
        Err(cause) => return vec![format!("{}: {cause}", page.title)],
    };
    let changed = page.figures.iter().filter(|old| !now.contains(old));
    let describe = |(label, was): &(String, String)| {
        let now = now.iter().find(|figure| figure.0 == *label).map_or("missing", |it| &it.1);
        format!("{}: {label} was {was}, and is {now}", page.title)
    };
    changed.map(describe).collect()
}

fn figures(quote: Result<Quote, impl ToString>) -> Result<Vec<(String, String)>, String> {
    quote.map(|quote| shown(&quote.figures)).map_err(|cause| cause.to_string())
}

fn stated(report: Report) -> Vec<(String, String)> {
    report.figures.into_iter().map(|it| (it.label, it.value)).collect()
}

fn prices(list: PriceList) -> Vec<(String, String)> {
    list.articles.iter().map(|it| (it.title(), format!("{} cents", it.price.0))).collect()
}

fn opened_link(page: &Page) -> Result<Vec<(String, String)>, String> {
    let shared = match Route::parse(&page.route) {
        Route::Link(code) => link::decode(&code),
        Route::HandOver(code) => link::decode_campaign(&code).map(|it| Shared::campaign(&it)),
        other => panic!("{other} is no link"),
    };
    Ok(match shared.map_err(|cause| cause.to_string())? {
        Shared::Quote(sent) => figures(sent.proposal.quote())?,
        Shared::Project(report) => stated(report),
        Shared::Campaign(sent) => sent.reports.into_iter().flat_map(stated).collect(),
        Shared::Cards(sent) => sent.cards.iter().flat_map(|card| stated(card.report())).collect(),
        Shared::Prices(list) => prices(list),
        Shared::Listings(sent) => {
            let energies = |it: Listed| (it.name, format!("{:?}", it.listing.energies));
            sent.listed.into_iter().map(energies).collect()
        }
    })
}

fn opened_page(campaign: &Campaign, page: &Page) -> Result<Vec<(String, String)>, String> {
    match Route::parse(&page.route) {
        Route::SavedQuote(id) => {
            let reserved = campaign.reserved(None);
            let mut draft = Draft::of_saved(campaign, campaign.quote(id).unwrap());
            draft.follow(campaign.context(&reserved));
            figures(draft.proposal.quote_in(campaign.stocks(&reserved)))
        }
        Route::Project(id) => {
            let (project, reserved) = (campaign.project(id).unwrap(), campaign.reserved(Some(id)));
            let work = project.work(campaign.stocks(&reserved));
            assert_eq!(work.timeline(0).len(), project.log.len());
            Ok(shown(&work.sheet().figures))
        }
        Route::Holding(id) => {
            Ok(shown(&campaign.holding(id).unwrap().card(campaign.context(&[])).figures))
        }
        Route::Shops(_) => Ok(prices(crate::shops::list(campaign))),
        Route::Ledger => {
            let totals = campaign.ledger(Game::Gurps).totals().into_iter();
            Ok(totals.map(|it| (format!("{} spent", it.currency), it.spent.to_string())).collect())
        }
        other => panic!("{other} is not a record's page"),
    }
}

pub fn assert_none(changes: impl Iterator<Item = String>) {
    let changes: Vec<_> = changes.collect();
    assert!(changes.is_empty(), "{}", changes.join("\n"));
}

#[test]
fn links_give_their_old_figures() {
    assert_none(lines(LINKS).flat_map(|page| changes(&page, opened_link(&page))));
}

#[test]
fn stored_campaigns_give_their_old_figures_and_are_not_written_to() {
    assert_none(lines(CAMPAIGNS).flat_map(|Stored { key, stored, pages }| {
        let store = Memory::default();
        store.write(&key, &stored);
        let content = store.tab().slots.remove(0).content;
        assert_eq!(store.read(&key), Some(stored));
        let open = |page| opened_page(content.as_ref().map_err(ToString::to_string)?, page);
        let mut found: Vec<_> = pages.iter().flat_map(|page| changes(page, open(page))).collect();
        found.truncate(if content.is_ok() { usize::MAX } else { 1 });
        found
    }));
}

#[test]
fn the_old_undo_history_goes_all_the_way_back() {
    for Stored { key, stored, .. } in lines(CAMPAIGNS) {
        let store = Memory::default();
        store.write(&key, &stored);
        let old: Value = serde_json::from_str(&stored).unwrap();
        let mut campaign = store.tab().slots.remove(0).content.unwrap();
        for change in old["campaigns"][0]["local"]["history"].as_array().unwrap().iter().rev() {
            assert_eq!(campaign.last_change(), change["label"].as_str());
            campaign.apply(Command::Undo { revision: campaign.revision() }, &|| 0).unwrap();
        }
        assert_eq!(campaign.last_change(), None);
        assert!(file::import(&file::export(&[&campaign])).is_ok());
    }
}

/// Its seal sums these very bytes, so with any others it would pass for edited by hand.
#[test]
fn an_export_of_format_2_is_written_back_as_it_came() {
    let export = include_str!("fixtures/format-2/export.json");
    assert_eq!(file::export(&[&file::import(export).unwrap().campaigns[0]]), export);
}
