//! Buying from the shelf, and ordering.

use super::*;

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
