use proptest::prelude::*;

use super::*;
use crate::support::{quote_typed, seeded};

fn wand_from(month: &str, used: &str) -> Result<Quote, Problems> {
    quote_typed(job(None, true, wand()), &[("Month", month), ("Leave used", used)])
}

#[test]
fn elapsed_months_count_from_the_start_and_the_leave_used() {
    let elapsed = |(month, used)| figures(wand_from(month, used))[2].clone();
    let starts = [("1", "0"), ("9", "0"), ("8", "0"), ("10", "0"), ("9", "1"), ("5", "4")];
    assert_eq!(starts.map(elapsed), ["16", "8", "9", "16", "17", "24"]);
}

#[test]
fn the_calendar_shows_each_year() {
    assert_eq!(
        rows(&wand_from("11", "3").unwrap(), "Calendar"),
        ["1 | ○○○○○○○○○○●○ | 11", "2 | ●●●●○○○○○○○○ | 1–4", "3 | ●●●○○○○○○○○○ | 1–3",]
    );
    assert_eq!(rows(&wand_from("5", "4").unwrap(), "Calendar")[0], "1 | ○○○○○○○○○○○○ | None");
}

#[test]
fn a_mage_outside_the_orca_has_no_leave_to_use() {
    let mut job = job(None, false, wand());
    job.enchanter.start = Calendar { year: 3, month: 10, leave_used: i32::MAX };
    let quote = Proposal::new(job).quote().unwrap();
    assert_eq!(quote.figures[2].value, "8");
    assert_eq!(quote.figures[2].note, "to month 5 of year 4");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn closed_forms_match_a_walk_through_the_months(
        month in 1..=12, leave_used in 0..=12, orca_leave in 1..=12, orca: bool,
    ) {
        let house = House { orca_leave, ..House::default() };
        let clock = Calendar { year: 7, month, leave_used }.clock(orca, &house);
        let (mut month, mut used, mut worked) = (month, leave_used, 0);
        for elapsed in 1..100 {
            if !orca || used < orca_leave {
                (used, worked) = (used + 1, worked + 1);
                prop_assert_eq!(clock.elapsed(worked), elapsed);
            }
            prop_assert_eq!(clock.workable(elapsed), worked);
            (month, used) = if month == 12 { (1, 0) } else { (month + 1, used) };
        }
    }
}
