//! Links, stored campaigns and an export that release 0.1.0 wrote, with the figures that it showed.
//! The samples never change: every later release must open them, whole.

use enchantry_campaign::{Campaign, Command, Draft, Route, Shared, Store, file, link};
use enchantry_rules::present::{Figure, Quote};
use serde::Deserialize;
use serde_json::Value;

use crate::memory::Memory;

const LINKS: &str = include_str!("fixtures/format-1/links.jsonl");
const CAMPAIGNS: &str = include_str!("fixtures/format-1/campaigns.jsonl");
const EXPORT: &str = include_str!("fixtures/format-1/export.json");

#[derive(Deserialize)]
struct Page {
    route: String,
    #[serde(alias = "of")]
    title: String,
    #[serde(default)]
    figures: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct Stored {
    key: String,
    stored: String,
    pages: Vec<Page>,
}

fn lines<T: for<'a> Deserialize<'a>>(text: &str) -> impl Iterator<Item = T> {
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

fn opened_link(page: &Page) -> Result<Vec<(String, String)>, String> {
    let Route::Link(code) = Route::parse(&page.route) else { panic!("{} is no link", page.route) };
    match link::decode(&code).map_err(|cause| cause.to_string())? {
        Shared::Quote(sent) => figures(sent.proposal.quote()),
        Shared::Project(report) => {
            Ok(report.figures.into_iter().map(|it| (it.label, it.value)).collect())
        }
        _ => Ok(Vec::new()),
    }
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
        other => panic!("{other} is not a record's page"),
    }
}

fn assert_none(changes: impl Iterator<Item = String>) {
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

#[test]
fn an_export_of_everything_opens_whole_and_is_written_back_as_format_2() {
    let old: Value = serde_json::from_str(EXPORT).unwrap();
    let count = |list: &str| old["campaigns"][0][list].as_array().unwrap().len();
    let campaign = file::import(EXPORT).unwrap().campaigns.remove(0);
    assert_eq!(
        [campaign.quotes.len(), campaign.projects.len(), campaign.holdings.len()],
        ["quotes", "projects", "holdings"].map(count)
    );
    for (project, was) in
        campaign.projects.iter().zip(old["campaigns"][0]["projects"].as_array().unwrap())
    {
        assert_eq!(project.log.len(), was["log"].as_array().map_or(0, Vec::len));
    }
    assert_none(campaign.quotes.iter().filter_map(|saved| {
        let now = saved.proposal.quote().ok().map(|quote| (&quote.figures[0]).into());
        (now != saved.headline).then(|| format!("{}: {:?} is {now:?}", saved.title, saved.headline))
    }));
    let written = file::export(&[&campaign]);
    assert!(written.starts_with(r#"{"format":"enchantry","version":2,"#));
    assert_eq!(file::import(&written).unwrap().campaigns, [campaign]);
}

#[test]
fn format_2_takes_under_half_as_much_room_again() {
    let rewritten = |old: &str| file::export(&[&file::import(old).unwrap().campaigns[0]]).len();
    let sizes = lines(CAMPAIGNS).map(|Stored { stored, .. }| (stored.len(), rewritten(&stored)));
    let (old, new) = sizes.fold((0, 0), |sums, size| (sums.0 + size.0, sums.1 + size.1));
    assert!(new < old * 3 / 2, "{old} became {new}");
}

#[test]
fn a_half_typed_form_is_read() {
    let old =
        r#"{"proposal":{"plan":{"Rapid":{"Job":{"energy":777}}}},"own_rules":true,"revision":3}"#;
    let draft = Draft::of_format_1(old).unwrap();
    assert_eq!(draft.proposal.quote().unwrap().value("Rolls"), Some("16"));
    assert_eq!((draft.own_rules, draft.revision), (true, 3));
    assert_eq!(Draft::of_format_1(&old.replace("777", "-1")), None);
}
