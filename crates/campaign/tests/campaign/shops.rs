//! Shops: stocking, pricing, secrets, buying and ordering.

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

#[test]
fn stocks_twenty_confirmed_lines_that_suit_each_size_and_fit_a_link() {
    for (seed, &size) in (0..24).zip(Size::VARIANTS.iter().cycle()) {
        let mut campaign = opened(size);
        stock(&mut campaign, &entropy(seed));
        for Line { ware, .. } in &campaign.shops[0].lines {
            assert!(size.energies().contains(&ware.energy()));
        }
        let list = list(&campaign);
        assert_eq!(list.articles.len(), 20);
        assert!(list.articles.chunk_by(|a, b| a.section == b.section).count() >= 6);
        let code = link::encode(&Shared::Prices(list.clone()));
        assert!(code.len() < 1700, "{}", code.len());
        assert_eq!(link::decode(&code), Ok(Shared::Prices(list)));
        assert_eq!(
            stored(&file::import(&stored(&campaign)).unwrap().campaigns[0]),
            stored(&campaign)
        );
    }
}

#[test]
fn every_ware_is_confirmed_and_on_an_object_that_suits_it() {
    let text = include_str!("../../../rules/src/gurps/shop/wares.txt");
    let offered: usize = text
        .split("\n\n")
        .map(|family| family.lines().map(|line| line.split("; ").count()).product::<usize>())
        .sum();
    let (mut wares, bits) = (Vec::new(), entropy(1));
    for &size in Size::VARIANTS {
        let terms = Terms { lines_to_stock: 1000, sells_flawed: false, ..Terms::of(size) };
        let mut stocking = Stocking::new(&Shop { terms, ..Shop::default() }, &bits);
        while !stocking.advance(&gurps::House::default(), Stock::default(), &bits) {}
        assert!(stocking.lines.len() >= 200, "{size}: {}", stocking.lines.len());
        for line in stocking.lines {
            assert!(!line.is_bargain());
            if !wares.contains(&line.ware) {
                wares.push(line.ware);
            }
        }
    }
    assert_eq!(wares.len(), offered);
    for ware in &wares {
        for entry in ware.wanted.iter().map(|wanted| wanted.entry().unwrap()) {
            assert_eq!(entry.trust, Trust::Confirmed, "{}", entry.name);
            assert!(
                entry.objects.is_empty() || entry.objects.contains(&ware.object.kind),
                "{ware:?}"
            );
        }
    }
}

#[test]
fn pieces_come_out_with_the_rules_own_odds() {
    let ware = ladder("Accuracy 1", None, Stock::default()).unwrap().remove(0);
    let (terms, mut house, bits) =
        (Terms::of(Size::HedgeWizard), gurps::House::default(), entropy(2));
    let priced = terms.price(&ware, &house, Stock::default()).unwrap();
    let rolls = priced.order.tasks[0].work() / priced.order.tasks[0].pace.rate;
    assert_eq!(rolls, 5);
    let batch = terms.make(&priced, 4000, &house, &bits).unwrap();
    let cursed = batch.pieces.iter().filter(|it| it.count(MarkKind::Curse) > 0).count();
    // Of the 209 ways to roll neither a quirk nor a disaster, 3 are a botch.
    let expected = 4000.0 * (1.0 - (206.0_f64 / 209.0).powi(5));
    assert!((cursed as f64 - expected).abs() < 4.0 * expected.sqrt(), "{cursed}");
    assert!(batch.pieces.iter().all(|it| it.as_known() == batch.pieces[0].as_known()));
    assert!(batch.bargain.unwrap().as_known().marks.iter().any(|it| !it.note.is_empty()));

    house.rapid.botch = Botch::Destroyed;
    let batch = terms.make(&priced, 200, &house, &bits).unwrap();
    assert!(
        batch.pieces.iter().flat_map(|it| &it.marks).all(|it| it.kind == MarkKind::Improvement)
    );
    assert_eq!(terms.make(&priced, 1, &house, &|| 5), None);
}

#[test]
fn what_players_get_is_the_same_whatever_the_secrets() {
    for seed in 0..6 {
        let mut clean = opened(Size::TownEnchanter);
        stock(&mut clean, &entropy(seed));
        let mut cursed = clean.clone();
        let pieces = |campaign: &mut Campaign, change: fn(&mut Item)| {
            let lines = campaign.shops[0].lines.iter_mut();
            lines.flat_map(|line| line.shelf.iter_mut().flatten()).for_each(change);
        };
        pieces(&mut clean, |piece| *piece = piece.as_known());
        pieces(&mut cursed, |piece| {
            for &kind in MarkKind::VARIANTS {
                piece.add_mark(Mark { note: "Bites".into(), ..Mark::new(kind) });
            }
            piece.add_mark(Mark::power(&piece.enchantments[0].name.clone()));
            piece.marks.rotate_right(3);
        });
        assert_ne!(rows(&clean), rows(&cursed));
        assert_eq!(for_players(&clean), for_players(&cursed));
    }
}

#[test]
fn a_line_costs_the_planners_best_price_with_the_shops_terms() {
    for &size in Size::VARIANTS {
        let (terms, house) = (Terms::of(size), gurps::House::default());
        for line in printed_list() {
            let plan = ItemPlan { workshop: terms.workshop.clone(), ..line.ware.plan() };
            let best = plan.answer(&house, Stock::default()).unwrap().best.unwrap().estimate;
            let priced = terms.price(&line.ware, &house, Stock::default()).unwrap();
            assert_eq!((priced.cost, priced.days), (Money::nearest(best.price), best.effort.days));
        }
    }
}

#[test]
fn prices_follow_the_shop_and_the_house_rules_unless_set_by_hand() {
    // ($500 + $750) ÷ 0.86064 = $1,452.41.
    let mut campaign = with_ladder("Accuracy 1 to 2");
    assert_eq!(prices(&campaign)[0], 174_500);
    edit_line(&mut campaign, 1, &[("Price", "9,999.99")]);
    set(&mut campaign, "Round up to", "$100");
    assert_eq!(prices(&campaign), [180_000, 999_999]);
    set(&mut campaign, "Round up to", "The cent");
    set(&mut campaign, "Markup", "0");
    assert_eq!(prices(&campaign), [145_241, 999_999]);
    set(&mut campaign, "Sells flawed work", "no");
    let strict = prices(&campaign)[0];
    assert!(strict > 145_241);

    let mut pricer = Pricer::default();
    let mut first = |it: &Campaign| it.shop_row(&it.shops[0], &it.shops[0].lines[0], &mut pricer);
    let before = first(&campaign);
    campaign.house.gurps.rapid.half_rate = true;
    assert_ne!(first(&campaign), before);
    assert!(prices(&campaign)[0] > strict && prices(&campaign)[1] == 999_999);
    send(&mut campaign, ShopCommand::UseOwnPrices).unwrap();
    assert_ne!(prices(&campaign)[1], 999_999);
}

#[test]
fn a_line_that_the_shop_cannot_make_leaves_the_list_and_says_why() {
    let mut campaign = with_ladder("Accuracy 2");
    edit_line(&mut campaign, 0, &[("Price", "100")]);
    set(&mut campaign, "Rapid alone", "no");
    let row = rows(&campaign).remove(0);
    assert_eq!((&*row.title, row.article), ("Broadsword (Accuracy +2)", None));
    assert!(row.working.starts_with("This shop cannot make it. No ticked method"));
    let command = buy(&campaign, 0);
    assert!(send(&mut campaign, command).is_err());
}

#[test]
fn the_next_finish_is_a_delivery_if_that_comes_before_any_project() {
    let mut campaign = with_ladder("Accuracy 1");
    let slow = typed(&campaign, "#/focus/enchant", &[("Energy", "4000")]);
    start(&mut campaign, "Orb", slow).unwrap();
    let command = buy(&campaign, 0);
    send(&mut campaign, command).unwrap();
    for date in [25, 100] {
        advance(&mut campaign, None);
        assert_eq!(campaign.today(Game::Gurps), date);
    }
}

#[test]
fn the_sources_list_has_its_printed_prices() {
    let mut campaign = opened(Size::HedgeWizard);
    let revision = campaign.revision();
    send(&mut campaign, ShopCommand::Restock { lines: printed_list(), revision }).unwrap();
    let dollars: Vec<_> = prices(&campaign).iter().map(|cents| cents / 100).collect();
    assert_eq!(dollars.len(), 22);
    assert_eq!(
        (dollars[0], dollars[16], &dollars[18..]),
        (3_190, 35_340, &[63, 4_770, 8_500, 12_800][..])
    );
}

#[test]
fn reads_a_ladder_as_people_type_it() {
    let read = |text| ladder(text, None, Stock::default());
    let three = read("Accuracy 1 to 3").unwrap();
    for text in
        ["accuracy", " ACCURACY +1 TO +3 ", "Accuracy 1-3", "Accuracy +1–+3", "Accuracy 3 to 1"]
    {
        assert_eq!(read(text).as_ref(), Ok(&three), "{text}");
    }
    assert_eq!(read("Accuracy +2").unwrap(), three[1..2]);
    let energies = |text| read(text).unwrap().iter().map(|it| it.energy()).collect::<Vec<_>>();
    assert_eq!(energies("Powerstone 4 to 6"), [80, 100, 120]);
    assert_eq!(energies("Quick-Aim 1-2"), [100, 200]);
    assert_eq!(energies("Fortify 1 to 2"), [25, 100]);
    assert_eq!(energies("Powerstone 1 to 20").len(), 20);
    assert_eq!(read("Powerstone 1 to 21"), Err(BadLadder::TooLong));
    assert_eq!(read("Powerstone 0 to 2"), Err(BadLadder::NoSuchAmount));
    assert_eq!(read("Powerstone 0 to 2147483647"), Err(BadLadder::TooLong));
    assert_eq!(read(" "), Err(BadLadder::Blank));
    assert_eq!(read("Accuracy 1 to 4").unwrap_err().to_string(), "Accuracy has levels 1 to 3.");
    assert!(read("Puis 1 to 2").unwrap_err().to_string().ends_with("The nearest is Puissance."));
    let arrow = Object::usual().into_iter().find(|it| it.name == "arrow");
    assert_eq!(ladder("Accuracy 1", arrow.as_ref(), Stock::default()).unwrap()[0].energy(), 25);
}

#[test]
fn any_quote_for_a_gurps_item_becomes_a_line() {
    let mut campaign = opened(Size::CityGuild);
    for ware in examples().iter().filter_map(|example| example.plan.ware()) {
        _ = send(&mut campaign, ShopCommand::Add(Line::to_order(ware)));
    }
    assert!(rows(&campaign).len() > 12 && rows(&campaign).iter().all(|row| row.article.is_some()));
    for (spell, energy, magic) in [("accuracy", "1000", "Accuracy +2"), ("", "77", "Enchantment")] {
        let job = typed(&campaign, "#/rapid", &[("Spell", spell), ("Energy", energy)]);
        let line = Line::to_order(job.plan.ware().unwrap());
        assert_eq!(line.ware.energy().to_string(), energy);
        send(&mut campaign, ShopCommand::Add(line.clone())).unwrap();
        assert_eq!(rows(&campaign).pop().unwrap().article.unwrap().magic, magic);
        assert!(send(&mut campaign, ShopCommand::Add(line)).is_err());
    }
}

#[test]
fn kept_lines_stay_while_the_rest_are_drawn_again() {
    let mut campaign = with_ladder("Accuracy 1 to 3");
    stock(&mut campaign, &entropy(1));
    let number = campaign.shops[0].lines[9].number;
    send(&mut campaign, ShopCommand::Line(number, LineCommand::Keep(true))).unwrap();
    let before = campaign.shops[0].lines.clone();
    stock(&mut campaign, &entropy(2));
    let lines = &campaign.shops[0].lines;
    assert_eq!((lines.len(), &lines[..3], &lines[3]), (20, &before[..3], &before[9]));
    assert!(lines[4..].iter().all(|new| before.iter().all(|old| old.number != new.number)));
    undo(&mut campaign);
    assert_eq!(campaign.shops[0].lines, before);
}

#[test]
fn a_shop_takes_two_hundred_lines_and_no_more() {
    let mut campaign = opened(Size::CityGuild);
    set(&mut campaign, "Lines to stock", "200");
    stock(&mut campaign, &entropy(1));
    assert_eq!(list(&campaign).articles.len(), 200);
    let more = ShopCommand::AddLadder(vec![Edit::text(LADDER, "Flight")]);
    assert_eq!(send(&mut campaign, more).unwrap_err().to_string(), "A shop has at most 200 lines.");
    assert!(file::import(&stored(&campaign)).is_ok());
    let faults: [fn(&mut Shop); 4] = [
        |shop| shop.lines.push(Line { number: 999, ..shop.lines[0].clone() }),
        |shop| shop.lines[1].number = shop.lines[0].number,
        |shop| shop.lines[0].ware.wanted[0].level = -1,
        |shop| shop.terms.markup = 1001,
    ];
    for fault in faults {
        let mut damaged = campaign.clone();
        fault(&mut damaged.shops[0]);
        assert!(file::import(&stored(&damaged)).is_err());
    }
}

#[test]
fn buying_moves_one_piece_with_its_secrets_and_writes_the_ledger() {
    let mut campaign = with_ladder("Accuracy 1");
    edit_line(&mut campaign, 0, &[("Sold", "On the shelf"), ("Quantity", "2")]);
    send(&mut campaign, ShopCommand::Line(1, LineCommand::Curse)).unwrap();
    let (before, pieces) = (stored(&campaign), campaign.shops[0].lines[0].pieces().to_vec());
    let command = buy(&campaign, 0);
    let id = send(&mut campaign, command.clone()).unwrap();
    assert_eq!(send(&mut campaign, command), Err(Refusal::Stale));

    let item = campaign.gurps_stock().get::<Item>(id).unwrap();
    assert_eq!(campaign.title_of(id).unwrap(), "Broadsword (Accuracy +1)");
    assert!(item.count(MarkKind::Curse) > 0 && item.marks == pieces[0].marks);
    assert_eq!(campaign.shops[0].lines[0].pieces(), &pieces[1..]);
    let paid = &campaign.ledger(Game::Gurps).lines[..];
    assert_eq!((paid.len(), paid[0].amount, &*paid[0].project), (1, -174_500, "The Gilded Newt"));
    undo(&mut campaign);
    assert_eq!(stored(&campaign), before);

    for expected in [true, true, false] {
        let command = buy(&campaign, 0);
        assert_eq!(send(&mut campaign, command).is_ok(), expected);
    }
    assert_eq!((&rows(&campaign)[0].article, &*rows(&campaign)[0].working), (&None, "Sold out."));
}

#[test]
fn a_bargain_declares_its_quirk_and_is_one_of_a_kind() {
    let mut campaign = with_ladder("Accuracy 1");
    for quantity in ["20", "0", "20", "0", "20"] {
        if campaign.shops[0].lines.len() == 1 {
            edit_line(&mut campaign, 0, &[("Sold", "On the shelf"), ("Quantity", quantity)]);
        }
    }
    let [sound, bargain] = &rows(&campaign)[..] else { panic!("no bargain turned up") };
    let (sound, bargain) = (sound.article.as_ref().unwrap(), bargain.article.as_ref().unwrap());
    assert_eq!((sound.supply, bargain.supply), (Supply::Shelf(20), Supply::Shelf(1)));
    // 60% of $1,742.89, rounded up.
    assert_eq!(bargain.price, Money::dollars(1_050));
    assert!(bargain.note.starts_with("Quirk: ") && sound.note.is_empty());
    let command = buy(&campaign, 1);
    send(&mut campaign, command).unwrap();
    assert_eq!(rows(&campaign).len(), 1);
}

#[test]
fn an_order_is_paid_once_and_delivered_on_its_date() {
    let mut campaign = with_ladder("Accuracy 1");
    let (before, command) = (stored(&campaign), buy(&campaign, 0));
    send(&mut campaign, command.clone()).unwrap();
    assert_eq!(send(&mut campaign, command), Err(Refusal::Stale));
    let ordered = stored(&campaign);
    let lane = campaign.lanes(&campaign.schedule(Game::Gurps)).remove(0);
    assert_eq!((&*lane.name, &*lane.queue[0].dates), ("The Gilded Newt", "week 1 to week 5"));

    advance(&mut campaign, Some(24));
    assert!(campaign.holdings.is_empty());
    undo(&mut campaign);
    advance(&mut campaign, None);
    assert_eq!((campaign.today(Game::Gurps), campaign.holdings.len()), (25, 1));
    let lines = campaign.digest(Game::Gurps).report.lines;
    assert_eq!(lines, ["The Gilded Newt delivered Broadsword (Accuracy +1) in week 5."]);
    advance(&mut campaign, Some(100));
    assert_eq!((campaign.holdings.len(), campaign.ledger(Game::Gurps).lines.len()), (1, 1));
    assert!(file::import(&stored(&campaign)).is_ok());
    undo(&mut campaign);
    undo(&mut campaign);
    assert_eq!(stored(&campaign), ordered);

    let cancel = CalendarCommand::CancelActivity(Game::Gurps, lane.id);
    apply(&mut campaign, Command::Calendar(cancel)).unwrap();
    assert_eq!(stored(&campaign), before);
    undo(&mut campaign);
    let shop = campaign.shops[0].id;
    apply(&mut campaign, Command::Delete(shop)).unwrap();
    advance(&mut campaign, Some(25));
    assert_eq!(campaign.holdings.len(), 1);
    (0..3).for_each(|_| undo(&mut campaign));
    assert_eq!(stored(&campaign), before);
}

#[test]
fn a_shop_reads_the_roster_and_outlives_what_it_uses() {
    let mut campaign = opened(Size::HedgeWizard);
    let mage = keep(&mut campaign, "Mirelle", gurps::Asset::from(Enchanter::default()));
    let listing = Listing { energies: vec![100, 300], ..Listing::default() };
    let own = Command::KeepListings(vec![Listed { name: "Glimmer".into(), listing }]);
    let own = apply(&mut campaign, own).unwrap();
    send(&mut campaign, ShopCommand::AddLadder(vec![Edit::text(LADDER, "Glimmer")])).unwrap();
    set(&mut campaign, "Enchanter", "Mirelle");
    let slow = list(&campaign);
    edit_holding(&mut campaign, mage, "Enchant skill", "19");
    let quick = list(&campaign);
    assert_ne!(slow, quick);
    for id in [mage, own] {
        assert!(campaign.consequences(id).unwrap().concat().contains("The Gilded Newt"));
        apply(&mut campaign, Command::Delete(id)).unwrap();
        assert_eq!(list(&campaign), quick);
    }
    assert_eq!(campaign.shops[0].terms.workshop.mage.enchanter, None);
}

#[test]
fn names_stay_text_and_the_export_has_the_shops_price() {
    let mut campaign = with_ladder("Accuracy 1");
    edit_line(&mut campaign, 0, &[("Listed as", "=@everyone"), ("Price", "1234.5")]);
    let [_, chat, csv, eqp] = for_players(&campaign);
    assert!(
        chat.contains("• =@\u{200b}everyone (Accuracy +1): $1,234.50. To order, 25 work days.")
    );
    assert!(csv.ends_with("Weapons,'=@everyone,Accuracy +1,1234.50,0,25,\r\n"));
    let eqp: serde_json::Value = serde_json::from_str(&eqp).unwrap();
    assert_eq!(eqp["rows"][0]["calc"]["value"], 1234.5);
    assert_eq!(eqp["rows"][0]["modifiers"][1]["cost"], "-5515.5");
    let route = Route::Shops(Some(campaign.shops[0].id));
    assert_eq!(Route::parse(&route.to_string()), route);
}

#[test]
fn two_copies_differ_in_their_shops_and_orders_but_never_in_a_curse() {
    let told = |mine: &Campaign, theirs: &Campaign| -> Vec<_> {
        mine.beyond(theirs).into_iter().map(|it| it.about).collect()
    };
    let bare = opened(Size::HedgeWizard);
    assert!(told(&bare, &Campaign::new("Tredroy")).contains(&"A shop with 0 lines".into()));

    let mut stocked = bare.clone();
    stock(&mut stocked, &entropy(1));
    let lines = &stocked.shops[0].lines;
    assert_eq!(told(&stocked, &bare), [format!("A shop with {} lines of its own", lines.len())]);

    let mut cursed = stocked.clone();
    let shelved = lines.iter().find(|line| !line.pieces().is_empty()).unwrap();
    send(&mut cursed, ShopCommand::Line(shelved.number, LineCommand::Curse)).unwrap();
    assert!(cursed.shops != stocked.shops && told(&cursed, &stocked).is_empty());

    let listed = with_ladder("Accuracy 1");
    let mut ordered = listed.clone();
    send(&mut ordered, buy(&listed, 0)).unwrap();
    assert!(told(&ordered, &listed).contains(&"Ordered from The Gilded Newt".into()));
}
