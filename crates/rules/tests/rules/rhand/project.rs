use enchantry_rules::base::{Claim, MOST_STEPS, Plan as _, Project as _, Step};
use proptest::prelude::*;

use super::*;
use crate::support::seeded;

impl Bench {
    fn work(&mut self, plan: &Plan, months: i32) {
        self.play(plan, Move::Work { months }, &[]).unwrap();
    }

    /// Points done, work months, elapsed months and months to go.
    fn standing(&self, plan: &Plan) -> [i64; 4] {
        let project = self.project(plan);
        let to_go = project.ahead().map_or(0, |ahead| ahead.elapsed_months);
        [project.points_done(), project.progress.work_months, project.elapsed_months(), to_go]
    }

    fn story(&self, plan: &Plan) -> Vec<String> {
        let timeline = self.view(plan, |work| work.timeline(0));
        timeline.iter().map(|entry| format!("{}: {}", entry.when, entry.text)).collect()
    }
}

#[test]
fn an_orca_wand_crosses_a_years_end() {
    for on_roster in [true, false] {
        let (mut bench, mut job) = (Bench::default(), job(true, wand()));
        job.enchanter.mage = bench.enrol(8, true).filter(|_| on_roster);
        let plan = job.into();
        assert_eq!(bench.standing(&plan), [0, 0, 0, 16]);
        (0..4).for_each(|_| bench.play(&plan, Move::WorkMonth, &[]).unwrap());
        assert_eq!(bench.standing(&plan), [32, 4, 4, 12]);
        assert_eq!(bench.view(&plan, |work| work.status()), "32 of 60 points, waiting for leave");
        assert_eq!(bench.play(&plan, Move::WorkMonth, &[]), Err(Stop::NotOpen));
        bench.play(&plan, Move::WaitForLeave, &[]).unwrap();
        assert_eq!(bench.standing(&plan), [32, 4, 12, 4]);
        assert_eq!(bench.view(&plan, |work| work.sheet()).value("Leave left"), Some("4"));
        (0..4).for_each(|_| bench.play(&plan, Move::WorkMonth, &[]).unwrap());
        assert_eq!(bench.standing(&plan), [60, 8, 16, 0]);
        assert_eq!(bench.story(&plan).pop().unwrap(), "Year 2, month 4: The work is finished.");
        assert_eq!(bench.view(&plan, |work| work.prompts(&Default::default())), []);
    }
}

#[test]
fn jobs_share_their_mages_leave() {
    let mut bench = Bench::default();
    let plan = job_by(bench.enrol(8, true), wand()).into();
    assert_eq!(bench.project(&plan).claims(), [Claim { id: bench.holdings[0].id, count: 0 }]);
    bench.work(&plan, 1);
    let first = std::mem::take(&mut bench.log);
    bench.work(&plan, 3);
    assert_eq!(bench.mage().calendar, Calendar { year: 1, month: 5, leave_used: 4 });

    bench.log = first;
    assert_eq!(bench.standing(&plan), [8, 1, 4, 23]);
    bench.play(&plan, Move::Finish, &[]).unwrap();
    assert_eq!(
        bench.story(&plan),
        [
            "Year 1, month 1: The job begins.",
            "Year 1, month 1: 1 month of work: 8 points.",
            "Year 1, month 2: 3 months away from the work.",
            "Year 1, month 5: 8 months away from the work.",
            "Year 2, month 1: 7 months of work: 56 points.",
            "Between: 8 months on duty, waiting for leave.",
            "Year 3, month 3: The work is finished.",
        ]
    );
    assert_eq!(bench.mage().calendar, Calendar { year: 3, month: 4, leave_used: 3 });
    assert_eq!(bench.mage().spells.last(), Some(&wand().spell));
}

#[test]
fn leave_that_another_job_took_stays_taken() {
    for chosen in [Move::WorkMonth, Move::Pause { months: 1 }, Move::Work { months: 2 }] {
        let mut bench = Bench::default();
        let plan = job_by(bench.enrol(8, true), wand()).into();
        bench.work(&plan, 1);
        bench.mage().calendar = Calendar { year: 1, month: 4, leave_used: 3 };
        bench.play(&plan, chosen, &[]).unwrap();
        let expected = match chosen {
            Move::WorkMonth => Calendar { year: 1, month: 5, leave_used: 4 },
            Move::Pause { .. } => Calendar { year: 1, month: 5, leave_used: 3 },
            _ => Calendar { year: 2, month: 2, leave_used: 1 },
        };
        assert_eq!(bench.mage().calendar, expected);
    }
}

#[test]
fn months_of_training_earn_nothing_and_leave_is_not_banked() {
    let mut bench = Bench::default();
    let plan = job_by(bench.enrol(8, true), wand()).into();
    bench.work(&plan, 1);
    bench.play(&plan, Move::Pause { months: 2 }, &[]).unwrap();
    assert_eq!(bench.mage().calendar, Calendar { year: 1, month: 4, leave_used: 1 });
    bench.play_card(bench.holdings[0].id, CardMove::Pause { months: 21 }, &[]).unwrap();
    assert_eq!(bench.standing(&plan), [8, 1, 24, 15]);
}

#[test]
fn past_months_keep_their_points_and_a_shield_its_last_level() {
    for on_roster in [true, false] {
        let mut bench = Bench::default();
        let mage = bench.enrol(8, false).filter(|_| on_roster);
        let plan = job_by(mage, Special::new(Ability::PersonalShielding)).into();
        bench.work(&plan, 10);
        bench.mage().mgsl = 10;
        assert_eq!(bench.play(&plan, Move::SetMgsl { mgsl: 10 }, &[]).is_err(), on_roster);
        assert_eq!(bench.standing(&plan), [80, 10, 10, 10]);
        bench.play(&plan, Move::Finish, &[]).unwrap();
        *bench.mage() = Mage {
            mgsl: 15,
            calendar: Calendar { year: 9, ..Calendar::default() },
            ..Mage::default()
        };
        assert_eq!(bench.standing(&plan), [180, 20, 20, 0]);
        assert_eq!(bench.item(bench.project(&plan).made()[0]).level, 10);
    }
}

#[test]
fn the_roster_must_bear_the_plan_out_before_every_move() {
    let mut bench = Bench::default();
    let plan = job_by(bench.enrol(8, true), wand()).into();
    bench.work(&plan, 1);
    let refused = |rule| {
        Err(Problems::of([MAGE.into()], Fault::OnRoster { mage: "Ysolde".into(), rule }).into())
    };
    bench.mage().lp.fire = 5;
    assert_eq!(bench.play(&plan, Move::WorkMonth, &[]), refused(Rule::BeyondLp { mf: 6, lp: 5 }));
    (bench.mage().lp.fire, bench.mage().mgsl) = (6, 7);
    assert_eq!(bench.play(&plan, Move::Finish, &[]), refused(Rule::BelowOrcaLevel { least: 8 }));
    bench.mage().mgsl = 0;
    assert_eq!(bench.project(&plan).ahead(), None);
    bench.holdings.clear();
    assert!(bench.project(&plan).ready().unwrap_err().names(MAGE));
}

#[test]
fn a_hired_mage_who_falls_below_the_orcas_level_can_rise_again() {
    let (mut bench, plan) = (Bench::default(), job(true, wand()).into());
    bench.play(&plan, Move::SetMgsl { mgsl: 7 }, &[]).unwrap();
    assert!(matches!(bench.play(&plan, Move::WorkMonth, &[]), Err(Stop::Refused(_))));
    bench.play(&plan, Move::SetMgsl { mgsl: 9 }, &[]).unwrap();
    bench.work(&plan, 1);
    assert_eq!(bench.project(&plan).points_done(), 9);
}

#[test]
fn a_jobs_calendar_stays_put_when_its_mage_is_deleted() {
    for pause_first in [false, true] {
        let mut bench = Bench::default();
        let mut plan = job_by(bench.enrol(10, true), wand()).into();
        bench.mage().calendar = Calendar { year: 5, month: 3, leave_used: 1 };
        bench.work(&plan, 1);
        // Another job takes the rest of the leave, and the mage trains.
        bench.mage().calendar = Calendar { year: 5, month: 8, leave_used: 4 };
        bench.mage().mgsl = 13;
        Project::read(&mut plan, &bench.run());
        if pause_first {
            bench.play(&plan, Move::Pause { months: 1 }, &[]).unwrap();
            Project::read(&mut plan, &bench.run());
        }
        let before = bench.standing(&plan);

        bench.holdings.clear();
        let Plan::SpellformJob(job) = &mut plan else { panic!("{plan:?}") };
        job.enchanter.mage = None;
        assert_eq!(bench.standing(&plan), before);
        assert_eq!(bench.project(&plan).claims(), []);
        bench.play(&plan, Move::Finish, &[]).unwrap();
        assert_eq!(bench.story(&plan).pop().unwrap(), "Year 6, month 4: The work is finished.");
    }
}

#[test]
fn a_jobs_own_months_do_not_change_its_plan() {
    let mut bench = Bench::default();
    let mut plan = job_by(bench.enrol(8, true), wand()).into();
    Project::read(&mut plan, &bench.run());
    let started = plan.clone();
    bench.work(&plan, 6);
    Project::read(&mut plan, &bench.run());
    assert_eq!(plan, started);
}

#[test]
fn thousands_of_months_are_one_move() {
    let mut bench = Bench::default();
    let gate = Special { weight: 200_000, ..Special::new(Ability::Toughening) };
    let plan: Plan = job_by(bench.enrol(8, true), gate).into();
    bench.make(plan.clone());
    assert_eq!(bench.log.len(), 4);
    assert_eq!(bench.standing(&plan), [40_000, 5_000, 14_992, 0]);

    bench.log.clear();
    bench.mage().calendar.year = 999_000;
    assert_eq!(
        bench.play(&plan, Move::Finish, &[]),
        Err(Problems::of([], Fault::CalendarEnds).into())
    );
}

#[test]
fn a_long_or_strange_log_can_still_be_finished() {
    let plan = job(true, wand()).into();
    let (date, months) = (Date(Event::MOST_MONTHS), Event::MOST_MONTHS);
    let events = [
        Event::Begun { date, leave_used: 12 },
        Event::Worked { date, leave_used: 12, months, mgsl: 999 },
        Event::Worked { date: Date(0), leave_used: 0, months: 0, mgsl: 0 },
        Event::Duty { months },
        Event::Waited { date, months },
        Event::Retired { date, name: String::new() },
    ];
    for event in events {
        let mut bench = Bench::default();
        bench.log = vec![Step { event, dice: Vec::new() }; MOST_STEPS - 200];
        assert_eq!(bench.play(&plan, Move::Pause { months: 1 }, &[]), Err(Stop::NotOpen));
        bench.play(&plan, Move::Finish, &[]).unwrap();
        assert!(bench.log.len() <= MOST_STEPS);
        assert_eq!((bench.project(&plan).points_done(), bench.holdings.len()), (60, 1));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_pace_of_play_ends_as_quoted(
        mgsl in 8..15, orca: bool, month in 1..=12, leave_used in 0..=4, weight in 1..900_i64,
    ) {
        let mut slow = Bench::default();
        let job = job_by(slow.enrol(mgsl, orca), Special { weight, ..Special::new(Ability::Toughening) });
        slow.mage().calendar = Calendar { year: 2, month, leave_used };
        let quoted = job.answer(&slow.house, slow.stock()).unwrap().estimate;

        let (mut fast, plan) = (slow.clone(), job.into());
        while slow.project(&plan).is_open() {
            slow.play(&plan, Move::WorkMonth, &[]).or_else(|_| slow.play(&plan, Move::WaitForLeave, &[])).unwrap();
        }
        fast.play(&plan, Move::Finish, &[]).unwrap();
        prop_assert_eq!(&slow.standing(&plan)[..3], figures(&quoted));
        prop_assert_eq!(slow.project(&plan).spare_points(), quoted.spare_points);
        prop_assert_eq!(fast.standing(&plan), slow.standing(&plan));
        prop_assert_eq!(fast.holdings, slow.holdings);
    }
}
