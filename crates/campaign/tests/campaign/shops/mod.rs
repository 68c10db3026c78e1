//! Shops, through the commands that their screen sends.

mod buying;
mod pricing;
mod stocking;

use enchantry_campaign::calendar::CalendarCommand;
use enchantry_campaign::shops::{self, LineCommand, ShopCommand};
use enchantry_campaign::{Campaign, Command, Refusal, Route, Shared, chat, file, link};
use enchantry_gcs::export;
use enchantry_rules::base::{Entropy, Id, Money, Plan, Stock};
use enchantry_rules::gurps::catalogue::{Listed, Trust};
use enchantry_rules::gurps::rapid::{ItemPlan, Object};
use enchantry_rules::gurps::shop::fields::{LADDER, SHOP_NAME, SIZE};
use enchantry_rules::gurps::shop::{
    BadLadder, Line, Pricer, Shop, Size, Stocking, Terms, ladder, printed_list,
};
use enchantry_rules::gurps::{self, Botch, Enchanter, Item, Listing, Mark, MarkKind};
use enchantry_rules::present::Edit;
use enchantry_rules::present::shop::{PriceList, Row, Supply};
use enchantry_rules::systems::Game;
use strum::VariantArray;

use crate::support::{apply, edit_holding, enter, entropy, examples, keep, start, typed, undo};

fn opened(size: Size) -> Campaign {
    let mut campaign = Campaign::new("Tredroy");
    let edits = vec![Edit::text(SHOP_NAME, "The Gilded Newt"), Edit::choose(SIZE, size)];
    apply(&mut campaign, Command::OpenShop(edits)).unwrap();
    campaign
}

fn send(campaign: &mut Campaign, command: ShopCommand) -> Result<Id, Refusal> {
    apply(campaign, Command::Shop(campaign.shops[0].id, command))
}

fn stock(campaign: &mut Campaign, bits: Entropy) {
    let mut stocking = Stocking::new(&campaign.shops[0], bits);
    while !stocking.advance(&campaign.house.gurps, campaign.gurps_stock(), bits) {}
    let revision = campaign.revision();
    send(campaign, ShopCommand::Restock { lines: stocking.lines, revision }).unwrap();
}

fn with_ladder(text: &str) -> Campaign {
    let mut campaign = opened(Size::HedgeWizard);
    send(&mut campaign, ShopCommand::AddLadder(vec![Edit::text(LADDER, text)])).unwrap();
    campaign
}

fn set(campaign: &mut Campaign, name: &str, value: &str) {
    let controls = campaign.settings_form(&campaign.shops[0], &[]).1.controls;
    send(campaign, ShopCommand::Edit(vec![enter(&controls, name, value)])).unwrap();
}

fn edit_line(campaign: &mut Campaign, at: usize, fields: &[(&str, &str)]) {
    let (line, mut edits) = (&campaign.shops[0].lines[at], Vec::new());
    for (name, value) in fields {
        edits.push(enter(&campaign.line_form(line, &edits).1.controls, name, value));
    }
    send(campaign, ShopCommand::Line(line.number, LineCommand::Edit(edits))).unwrap();
}

pub fn buy(campaign: &Campaign, at: usize) -> ShopCommand {
    let revision = campaign.revision();
    ShopCommand::Line(campaign.shops[0].lines[at].number, LineCommand::Buy { revision })
}

fn advance(campaign: &mut Campaign, length: Option<i64>) {
    let (game, revision) = (Game::Gurps, campaign.revision());
    let advance = CalendarCommand::Advance { game, length, table_dice: false, revision };
    apply(campaign, Command::Calendar(advance)).unwrap();
}

fn rows(campaign: &Campaign) -> Vec<Row> {
    let (shop, mut pricer) = (&campaign.shops[0], Pricer::default());
    let row = |line| (0..).find_map(|_| campaign.shop_row(shop, line, &mut pricer));
    shop.lines.iter().filter_map(row).collect()
}

pub fn list(campaign: &Campaign) -> PriceList {
    shops::price_list(&campaign.shops[0].name, &rows(campaign))
}

fn prices(campaign: &Campaign) -> Vec<i64> {
    rows(campaign).iter().map(|row| row.article.as_ref().unwrap().price.0).collect()
}

/// The link, the chat text, the CSV and the `.eqp`.
pub fn for_players(campaign: &Campaign) -> [String; 4] {
    let (list, wares) =
        (list(campaign), campaign.exported_wares(&campaign.shops[0], &mut Pricer::default()));
    let code = link::encode(&Shared::Prices(list.clone()));
    [code, chat::price_list(&list, ""), shops::csv(&list), export::equipment(&wares)]
}

/// A small shop with a line to order and one on the shelf, and a purchase from each.
pub fn trading() -> Campaign {
    let mut campaign = with_ladder("Fortify 1 to 2");
    edit_line(&mut campaign, 0, &[("Sold", "On the shelf"), ("Quantity", "2"), ("Price", "9")]);
    for at in 0..2 {
        let command = buy(&campaign, at);
        send(&mut campaign, command).unwrap();
    }
    campaign
}

fn stored(campaign: &Campaign) -> String {
    file::export(&[campaign])
}
