//! What a shop has: drawn at random, from a ladder or from a quote.

use super::*;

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
    let text = include_str!("../../../../rules/src/gurps/shop/wares.txt");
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
