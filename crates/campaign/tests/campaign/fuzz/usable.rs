//! Whatever a reader accepts must be shown, played and exported without a panic.

use enchantry_campaign::calendar::{CalendarCommand, Grouping, Window};
use enchantry_campaign::{Campaign, Command, Draft, Shared, chat, file, link, listings};
use enchantry_gcs::export;
use enchantry_rules::base::{Entropy, Id};
use enchantry_rules::kit::Proposal;
use enchantry_rules::systems::Stocks;

use crate::shops;
use crate::support::{any_move, apply, one_of, save_and_start};

pub fn campaign(mut campaign: Campaign, bits: Entropy) {
    show(&campaign);
    for id in records(&campaign) {
        _ = any_move(&campaign, id, bits).map(|command| campaign.apply(command, bits));
    }
    if let Some(shop) = campaign.shops.first().filter(|shop| !shop.lines.is_empty()) {
        let buy = shops::buy(&campaign, bits() as usize % shop.lines.len());
        _ = campaign.apply(Command::Shop(shop.id, buy), bits);
    }
    for game in campaign.games_with_time() {
        let (length, revision) = (Some(1 + i64::from(bits() % 30)), campaign.revision());
        let advance = CalendarCommand::Advance { game, length, table_dice: false, revision };
        _ = campaign.apply(Command::Calendar(advance), bits);
    }
    _ = one_of(records(&campaign), bits).map(|id| campaign.apply(Command::Delete(id), bits));
    show(&campaign);
    while campaign.last_change().is_some() {
        let revision = campaign.revision();
        apply(&mut campaign, Command::Undo { revision }).unwrap();
    }
    show(&campaign);
}

fn records(campaign: &Campaign) -> Vec<Id> {
    campaign.projects.iter().map(|project| project.id).chain(campaign.holdings.ids()).collect()
}

/// What each of its screens asks for, and what each export holds.
fn show(campaign: &Campaign) {
    let (stocks, context) = (campaign.stocks(&[]), campaign.context(&[]));
    for saved in &campaign.quotes {
        quote(&Draft::of_saved(campaign, saved).proposal, stocks);
        campaign.availability(&saved.proposal);
    }
    for project in &campaign.projects {
        let work = project.work(stocks);
        assert_eq!(work.timeline(0).len(), project.log.len());
        work.sheet();
        campaign.timing(project.id);
    }
    for mut holding in campaign.holdings.iter() {
        holding.edit(context, &[]);
        campaign.item_card(&holding);
        _ = campaign.consequences(holding.id);
    }
    for game in campaign.games_with_time() {
        let schedule = campaign.schedule(game);
        Window::around(game, schedule.today(), &campaign.lanes(&schedule)).headings();
        campaign.upcoming(&schedule);
        campaign.forecast(&schedule, schedule.today() + 10);
        campaign.holdup(game);
        campaign.digest(game);
    }
    for game in campaign.games_with_ledger() {
        let ledger = campaign.ledger(game);
        ledger.totals();
        ledger.groups(Grouping::Person);
        ledger.csv();
    }
    if let Some(shop) = campaign.shops.first() {
        campaign.settings_form(shop, &[]);
        shops::for_players(campaign);
    }
    let items: Vec<_> = campaign.holdings.ids().filter_map(|id| campaign.exported(id)).collect();
    export::equipment(&items);
    file::import(&file::export_shared(&Shared::campaign(campaign))).unwrap();
    file::import(&file::export(&[campaign])).unwrap();
}

pub fn quote(proposal: &Proposal, stocks: Stocks) {
    Draft::copy(proposal.clone()).describe(stocks);
    proposal.answers();
    _ = proposal.quote_in(stocks).map(|quote| chat::quote("Fuzzed", &quote, ""));
}

pub fn shared(sent: Shared, bits: Entropy) {
    assert_eq!(link::decode(&link::encode(&sent)).as_ref(), Ok(&sent));
    let mut taker = Campaign::new("Taker");
    match sent {
        Shared::Quote(sent) => {
            quote(&sent.proposal, Stocks::default());
            for command in save_and_start(&taker, &sent.title, sent.proposal).into_iter().flatten()
            {
                _ = taker.apply(command, bits);
            }
        }
        Shared::Listings(sent) => {
            listings::changes(&sent.listed, taker.stocks(&[]).of());
            listings::write(&sent.listed);
            _ = taker.apply(Command::KeepListings(sent.listed), bits);
        }
        Shared::Cards(sent) => drop(chat::cards(&sent.cards, "")),
        Shared::Project(report) => drop(chat::report(&report, "")),
        Shared::Prices(list) => drop(chat::price_list(&list, "")),
        Shared::Campaign(_) => {}
    }
    campaign(taker, bits);
}
