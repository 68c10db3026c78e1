//! Every method side by side, and Powerstones.

use enchantry_rules::gurps::rapid::*;
use enchantry_rules::kit::{Money, Quote};

use super::*;

fn price_of(quote: &Quote, method: &str) -> Option<String> {
    let row = table(quote, "Side by side").rows.iter().find(|row| row.cells[0] == method)?;
    Some(format!("{} in {}", row.cells[1], row.cells[2]))
}

fn compared(pairs: Pairs) -> Quote {
    typed(Comparison::default(), pairs).quote().unwrap()
}

#[test]
fn single_roll_methods_go_by_list_prices() {
    let quote = compared(&[("Energy", "100"), ("Object price", "106")]);
    assert_eq!(table(&quote, "Side by side").rows.len(), 9);
    assert_eq!(price_of(&quote, "Quick and Dirty").unwrap(), "$216 in 1");
    assert_eq!(price_of(&quote, "Slow and Sure").unwrap(), "$2,733 in 100");
    assert_eq!(price_of(&quote, "Focus").unwrap(), "$1,160 in 3");
    assert_figures(&quote, &[("Cheapest price", 216.0)]);
    assert_eq!(price_of(&compared(&[("Energy", "101")]), "Quick and Dirty"), None);
}

#[test]
fn house_rules_change_the_list_prices() {
    let fourth = |energy| {
        compared(&[
            ("Energy", energy),
            ("Standard prices", "Fourth edition"),
            ("Slow and Sure mages", "4"),
        ])
    };
    assert!(price_of(&fourth("60"), "Quick and Dirty").is_some());
    assert!(price_of(&fourth("61"), "Quick and Dirty").is_none());
    assert_eq!(price_of(&fourth("206"), "Slow and Sure").unwrap(), "$7,128 in 52");
    let own = [("Energy", "206"), ("Standard prices", "Our own"), ("Quick and Dirty limit", "300")];
    assert_eq!(price_of(&compared(&own), "Quick and Dirty").unwrap(), "$216 in 1");
    assert_eq!(price_of(&compared(&[("Foci are priceless", "true")]), "Focus"), None);
}

#[test]
fn the_cheapest_method_changes_exactly_at_each_break_even_point() {
    for dollars in [0, 500, 20_000] {
        let plan = Comparison { object: Money::dollars(dollars), ..Comparison::default() };
        let changes = plan.break_evens(&Default::default()).unwrap();
        let cheapest = |energy| {
            Proposal::new(Comparison { energy, ..plan.clone() })
                .quote()
                .unwrap()
                .figures
                .remove(0)
                .note
        };
        assert!(changes.len() >= 3);
        for pair in changes.windows(2) {
            assert!(cheapest(pair[1].0 - 1).starts_with(pair[0].1.method.label()));
            assert!(cheapest(pair[1].0).starts_with(pair[1].1.method.label()));
        }
    }
}

#[test]
fn break_even_points_are_near_the_sources_rules_of_thumb() {
    let workshop = Workshop { allowed: [true, false, false, true, false], ..Workshop::default() };
    let plan = Comparison { workshop, ..Comparison::default() };
    let mut house = enchantry_rules::House::default();
    let starts = |house: &enchantry_rules::House, method| {
        plan.break_evens(house).unwrap().iter().rfind(|it| it.1.method == method).unwrap().0
    };
    assert!((150..250).contains(&starts(&house, Method::Weekly)));
    assert!((1_500..1_900).contains(&starts(&house, Method::Monthly)));
    assert!((5_000..6_500).contains(&starts(&house, Method::Slow)));
    house.rapid.half_rate = true;
    assert!((1_400..1_800).contains(&starts(&house, Method::Slow)));
}

#[test]
fn a_comparison_with_no_able_method_is_refused() {
    let workshop = Workshop { allowed: [false, false, true, false, false], ..Workshop::default() };
    assert!(
        refusal(&Proposal::new(Comparison { workshop, ..Comparison::default() }), "Energy")
            .names("Focus")
    );
}

#[test]
fn a_powerstone_takes_one_roll_for_each_point() {
    let quote = typed(Powerstone::default(), &[("Flawed items sell", "false")]).quote().unwrap();
    let flawless = (206.0_f64 / 216.0).powi(10);
    let expected =
        [("Rolls", 10.0), ("Attempt cost", 1600.0), ("Guaranteed price", 1600.0 / flawless)];
    assert_figures(&quote, &expected);
    let given = typed(Powerstone::default(), &[("Stone price", "0"), ("Half rate", "true")]);
    assert_figures(&given.quote().unwrap(), &[("Attempt cost", 200.0), ("Rolls", 10.0)]);
}
