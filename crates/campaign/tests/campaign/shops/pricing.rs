//! What a line costs, and what players are told of it.

use super::*;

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
