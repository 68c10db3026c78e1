use proptest::prelude::*;

use super::*;
use crate::support::seeded;

#[test]
fn a_year_in_the_orca_buys_four_months_of_work() {
    let year = Budget { enchanter: Enchanter::new(9, true), lp: 11, ..Budget::default() };
    assert_eq!(figures(&year.answered().estimate), [36, 4, 12]);
    let quote = quote(year);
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
}

#[test]
fn the_subject_and_lp_limit_what_fits() {
    let candidates = |subject, lp| {
        let answer = Budget { subject, lp, ..Budget::default() }.answered();
        answer.within.len() + answer.beyond.len()
    };
    assert_eq!(candidates(Subject::Water, 5), 7 + 1 + 6);
    assert_eq!(candidates(Subject::Water, 4), 7 + 6);
    assert_eq!(candidates(Subject::Body, 5), 1 + 6);
    assert_eq!(candidates(Subject::Water, 0), 6);
}

#[test]
fn spent_leave_buys_nothing() {
    let start = Calendar { year: 1, month: 5, leave_used: 4 };
    let enchanter = Enchanter { start, ..Enchanter::new(8, true) };
    let mut budget = Budget { enchanter, months: 8, ..Budget::default() };
    let answer = budget.answered();
    assert_eq!((figures(&answer.estimate), answer.beyond.len()), ([0, 0, 8], 14));
    budget.enchanter.mgsl = 0;
    assert!(budget.try_answer().unwrap_err().names(MGSL));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_fits_is_the_most_that_fits(
        mgsl in 8..20, orca: bool, month in 1..=12, months in 1..60_i32, lp in 0..40,
    ) {
        let mut enchanter = Enchanter::new(mgsl, orca);
        enchanter.start.month = month;
        // The points of a legal enchantment that is ready in time.
        let in_time = |work: &Enchantment| {
            let estimate = Job { enchanter: enchanter.clone(), work: vec![work.clone()] }.try_answer().ok()?.estimate;
            (estimate.elapsed_months <= i64::from(months)).then_some(estimate.points)
        };
        let answer = Budget { enchanter: enchanter.clone(), months, lp, ..Budget::default() }.answered();
        for candidate in &answer.beyond {
            prop_assert_eq!(in_time(&candidate.enchantment), None);
        }
        for Candidate { enchantment: mut larger, price, .. } in answer.within {
            prop_assert_eq!(in_time(&larger), Some(price.points));
            match &mut larger {
                Enchantment::Spellform(it) => it.spell.mf += 1,
                Enchantment::Augmentation(it) => it.reduction += 1,
                Enchantment::Special(it) if it.size().is_none() => continue,
                Enchantment::Special(it) => (it.area, it.weight) = (it.area + 1, it.weight + 1),
            }
            prop_assert_eq!(in_time(&larger), None);
        }
    }
}
