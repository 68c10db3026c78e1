use proptest::prelude::*;

use super::*;
use crate::support::{quote_typed, seeded};

#[test]
fn a_year_in_the_orca_buys_four_months_of_work() {
    let quote =
        quote_typed(Budget::default(), &[("MGSL", "9"), ("Orca member", "true"), ("LP", "11")]);
    let quote = quote.unwrap();
    assert_eq!(
        rows(&quote, "Any one of these"),
        [
            "Once a day, bearer | MF 11 | 33",
            "Three a day, bearer | MF 4 | 32",
            "Always on (Hours) | MF 2 | 28",
            "Once a day, others | MF 9 | 36",
            "Three a day, others | MF 3 | 30",
            "Augmentation | 2 MF off | 20",
            "Area Shielding | 900 sq ft | 36",
            "Item Shielding | 2.4 lb | 36",
            "Toughening | 1.8 lb | 36",
        ]
    );
    assert_eq!(rows(&quote, "Out of reach")[0], "Always on (Minutes), MF 1 | 42 | 5 over 13");
    assert_eq!(figures(Ok(quote)), ["36", "4", "12"]);
}

#[test]
fn the_subject_and_lp_limit_what_fits() {
    let largest =
        |subject, lp| Budget { subject, lp, ..Budget::default() }.largest(&House::default()).len();
    assert_eq!(largest(Subject::Water, 5), 7 + 1 + 6);
    assert_eq!(largest(Subject::Water, 4), 7 + 6);
    assert_eq!(largest(Subject::Body, 5), 1 + 6);
    assert_eq!(largest(Subject::Water, 0), 6);
}

#[test]
fn spent_leave_buys_nothing() {
    let spent = [("Orca member", "true"), ("Month", "5"), ("Leave used", "4"), ("Months", "8")];
    let quote = quote_typed(Budget::default(), &spent).unwrap();
    assert_eq!(rows(&quote, "Out of reach").len(), 14);
    assert_eq!(figures(Ok(quote)), ["0", "0", "8"]);
    assert_eq!(refused(quote_typed(Budget::default(), &[("MGSL", "0")])), [["MGSL"]]);
}

/// The elapsed months of a legal enchantment.
fn months(budget: &Budget, enchantment: Enchantment) -> Option<i64> {
    let order = Job { enchanter: budget.enchanter.clone(), work: vec![enchantment] };
    order.estimate(&House::default()).ok().map(|estimate| estimate.elapsed_months)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_fits_is_the_most_that_fits(
        mgsl in 8..20, orca: bool, month in 1..=12, time in 1..60, lp in 0..40,
    ) {
        let mut budget = Budget { enchanter: Enchanter::new(mgsl, orca), months: time, lp, ..Budget::default() };
        budget.enchanter.start.month = month;
        let fits = |it| months(&budget, it).is_some_and(|months| months <= time.into());
        let quote = Proposal::new(budget.clone()).quote().unwrap();
        let largest = budget.largest(&House::default());
        let fitting = largest.iter().filter(|&it| fits(it.clone())).count();
        prop_assert_eq!(table(&quote, "Any one of these").rows.len(), fitting);
        for row in &table(&quote, "Any one of these").rows {
            let Effect::Open(plan) = row.action.clone().unwrap().effect else { panic!("{row:?}") };
            prop_assert_eq!(&points(Proposal::new(plan).quote()), &row.cells[2]);
        }
        for mut larger in largest {
            match &mut larger {
                Enchantment::Spellform(it) => it.spell.mf += 1,
                Enchantment::Augmentation(it) => it.reduction += 1,
                Enchantment::Special(it) => match it.ability {
                    Ability::AreaShielding => it.area += 1,
                    Ability::ItemShielding | Ability::Toughening => it.weight += 1,
                    _ => continue,
                },
            }
            prop_assert!(!fits(larger));
        }
    }
}
