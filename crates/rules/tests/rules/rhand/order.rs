use super::*;
use crate::support::quote_typed;

const ADD: (&str, &str) = ("Add enchantment", "");

/// 60, 10 and 20 points.
fn kit(link: Option<Id>) -> Order {
    let work = vec![
        Enchantment::Spellform(wand()),
        Enchantment::Augmentation(Augmentation::new(Subject::Fire, 11, 1)),
        Enchantment::Special(Special::new(Ability::Toughening)),
    ];
    job(link, true, work)
}

#[test]
fn an_order_adds_up_and_carries_spare_points_over() {
    let quote = Proposal::new(kit(None)).quote().unwrap();
    assert_eq!(quote.value("Months saved"), Some("1"));
    assert!(words(&quote).contains("60 + 10 + 20 = 90"));
    assert_eq!(
        rows(&quote, "In order"),
        [
            "Flame Dart | 60 | month 4 of year 2",
            "Fire augmentation | 10 | month 1 of year 3",
            "Toughening, 1 lb | 20 | month 4 of year 3",
        ]
    );
    assert_eq!(figures(Ok(quote)), ["90", "12", "28"]);
}

#[test]
fn problems_and_fixes_name_their_row() {
    let pairs = [ADD, ADD, ("Enchantment 2 MF", "21")];
    assert_eq!(
        refused(quote_typed(Order::default(), &pairs)),
        [["Enchantment 2 MF", "Enchantment 2 LP"]]
    );
    assert_eq!(fixes(Order::default(), &pairs).len(), 3);
    let stacked = [ADD, ("Enchantment 1 use", "Always on"), ("Enchantment 1 inf stack", "true")];
    assert_eq!(fixes(Order::default(), &stacked).len(), 2);
    assert_eq!(fixes(Order::default(), &[]), ["Add the first"]);
}

#[test]
fn an_order_holds_one_device_a_subject() {
    let two = [("Enchantment 1 kind", "Augmentation"), ("Enchantment 1 subject", "Fire")];
    assert_eq!(
        refused(quote_typed(kit(None), &two)),
        [["Enchantment 1 subject"], ["Enchantment 2 subject"]]
    );
    assert_eq!(points(quote_typed(kit(None), &two[..1])), "40");
}

#[test]
fn new_rows_take_their_lp_from_the_mage() {
    let mut bench = Bench::default();
    enrol(&mut bench, 8, false);
    let mut order = Order::default();
    fill(&mut order, &bench, &[("Mage", "0"), ADD, ADD, ("Enchantment 2 kind", "Augmentation")]);
    let [Enchantment::Spellform(first), Enchantment::Augmentation(second)] = &order.work[..] else {
        panic!("{order:?}")
    };
    assert_eq!((first.lp, second.lp), (7, 7));
}

#[test]
fn each_item_arrives_as_it_is_finished() {
    let (mut bench, order) = (Bench::default(), kit(None));
    let mut stocked = Vec::new();
    for months in ["7", "1", "1", "2", "1"] {
        bench.play(&order, ("Work these months", &[("Months of work", months)], &[])).unwrap();
        stocked.push(bench.holdings.len());
        if months == "2" {
            assert_eq!(
                rows(&order.sheet(&bench.run()), "In order")[2],
                "Toughening, 1 lb | 18 of 20"
            );
        }
    }
    assert_eq!(stocked, [0, 1, 2, 2, 3]);
    assert_eq!(bench.holdings[1].name, "Fire augmentation");
    assert_eq!(order.standing(&bench.run()).text, "Finished in 28 months");
}

#[test]
fn one_month_can_finish_several_items() {
    let (mut bench, mut order) = (Bench::default(), kit(None));
    order.enchanter.mgsl = 75;
    play(&mut bench, &order, "Work a month");
    assert_eq!(bench.holdings.len(), 2);
    assert!(order.standing(&bench.run()).open);
}
