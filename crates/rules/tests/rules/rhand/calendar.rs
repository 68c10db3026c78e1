use proptest::prelude::*;

use super::*;
use crate::support::seeded;

fn wand_from(month: i32, leave_used: i32) -> SpellformJob {
    let mut job = job(true, wand());
    job.enchanter.start = Calendar { year: 1, month, leave_used };
    job
}

#[test]
fn elapsed_months_count_from_the_start_and_the_leave_used() {
    let elapsed = |(month, used)| wand_from(month, used).answered().estimate.elapsed_months;
    let starts = [(1, 0), (9, 0), (8, 0), (10, 0), (9, 1), (5, 4)];
    assert_eq!(starts.map(elapsed), [16, 8, 9, 16, 17, 24]);
}

#[test]
fn the_calendar_shows_each_year() {
    let years = |job| {
        let drawn = quote(job).blocks.into_iter().find_map(|block| match block {
            Block::Calendar(calendar) => Some(calendar.years),
            _ => None,
        });
        let months = |working: [bool; 12]| (1..=12).filter(|month| working[month - 1]).collect();
        let years = drawn.unwrap().into_iter().map(|year| (year.label, months(year.working)));
        years.collect::<Vec<(String, Vec<usize>)>>()
    };
    assert_eq!(
        years(wand_from(11, 3)),
        [
            ("Year 1".into(), vec![11]),
            ("Year 2".into(), vec![1, 2, 3, 4]),
            ("Year 3".into(), vec![1, 2, 3])
        ]
    );
    assert_eq!(years(wand_from(5, 4))[0], ("Year 1".into(), vec![]));
}

#[test]
fn a_mage_outside_the_orca_has_no_leave_to_use() {
    let mut job = job(false, wand());
    job.enchanter.start = Calendar { year: 3, month: 10, leave_used: 12 };
    let Estimate { elapsed_months, last_month, leave, .. } = job.answered().estimate;
    assert_eq!((elapsed_months, last_month, leave), (8, Date::new(4, 5), None));
}

#[test]
fn more_leave_than_the_year_has_had_is_explained_and_mended_in_one_tap() {
    let is_ahead =
        |(month, used)| wand_from(month, used).answered().estimate.leave.unwrap().is_drawn_ahead();
    assert_eq!([(1, 0), (1, 1), (5, 4), (4, 4)].map(is_ahead), [false, true, false, true]);

    let quote = quote(wand_from(1, 12));
    assert!(words(&quote).contains("Leave used is 12, but only 0 months"));
    let Effect::Edit(edits) = actions(quote).remove(0).effect else { panic!("no fix") };
    assert_eq!(Bench::default().typed(wand_from(1, 12), &edits), wand_from(1, 0).into());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn closed_forms_match_a_walk_through_the_months(
        month in 1..=12, leave_used in 0..=12, orca_leave in 1..=12, orca: bool,
    ) {
        let house = House { orca_leave, ..House::default() };
        let mut today = Calendar { year: 7, month, leave_used: if orca { leave_used } else { 0 } };
        let (clock, mut worked) = (today.clock(orca, &house), Vec::new());
        for elapsed in 1..100 {
            let is_free = !orca || today.leave_used < orca_leave;
            if is_free {
                worked.push(today.date());
                today.leave_used += i32::from(orca);
            }
            today = match today.month {
                12 => Calendar { year: today.year + 1, month: 1, leave_used: 0 },
                month => Calendar { month: month + 1, ..today },
            };
            let months = worked.len() as i64;
            prop_assert_eq!(clock.workable(elapsed), months);
            if is_free {
                let mut after = clock;
                after.work(months);
                prop_assert_eq!((clock.elapsed(months), after.calendar()), (elapsed, Some(today)));
            }
        }
        let mut scheduled = Vec::new();
        for Years { first, last, working } in clock.schedule(worked.len() as i64) {
            for year in first..=last {
                let months = (1..=12).filter(|&month| working[month as usize - 1]);
                scheduled.extend(months.map(|month| Date::new(year as i32, month)));
            }
        }
        prop_assert_eq!(scheduled, worked);
    }
}
