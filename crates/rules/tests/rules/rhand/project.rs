use enchantry_rules::kit::work::MOST_STEPS;
use proptest::prelude::*;

use super::*;
use crate::support::seeded;

fn mage(bench: &mut Bench) -> &mut Mage {
    bench.holdings[0].get_mut().unwrap()
}

fn work(bench: &mut Bench, job: &dyn Work, months: &str) {
    bench.play(job, ("Work these months", &[("Months of work", months)], &[])).unwrap();
}

fn shown(bench: &Bench, job: &dyn Work) -> Vec<String> {
    job.sheet(&bench.run()).figures.into_iter().map(|figure| figure.value).collect()
}

fn story(bench: &Bench, job: &dyn Work) -> Vec<String> {
    job.tell(&bench.run()).iter().map(|entry| format!("{}: {}", entry.when, entry.text)).collect()
}

#[test]
fn an_orca_wand_crosses_a_years_end() {
    for on_roster in [true, false] {
        let mut bench = Bench::default();
        let job = job(on_roster.then(|| enrol(&mut bench, 8, true)), true, wand());
        assert_eq!(shown(&bench, &job), ["0", "0", "0", "16", "4"]);
        (0..4).for_each(|_| play(&mut bench, &job, "Work a month"));
        assert_eq!(shown(&bench, &job), ["32", "4", "4", "12", "0"]);
        assert_eq!(job.standing(&bench.run()).text, "32 of 60 points, waiting for leave");
        assert!(bench.play(&job, ("Work a month", &[], &[])).is_err());
        play(&mut bench, &job, "Wait for next year");
        assert_eq!(shown(&bench, &job), ["32", "4", "12", "4", "4"]);
        (0..4).for_each(|_| play(&mut bench, &job, "Work a month"));
        assert_eq!(shown(&bench, &job), ["60", "8", "16", "4"]);
        assert_eq!(story(&bench, &job).pop().unwrap(), "Year 2, month 4: The work is finished.");
        assert!(job.prompts(&bench.run()).is_empty());
    }
}

#[test]
fn jobs_share_their_mages_leave() {
    let mut bench = Bench::default();
    let id = enrol(&mut bench, 8, true);
    let job = job(Some(id), true, wand());
    assert_eq!(job.claims(&bench.run()), [Claim { id, count: 0 }]);
    work(&mut bench, &job, "1");
    let first = std::mem::take(&mut bench.log);
    work(&mut bench, &job, "3");
    assert_eq!(mage(&mut bench).calendar, Calendar { year: 1, month: 5, leave_used: 4 });

    bench.log = first;
    assert_eq!(shown(&bench, &job), ["8", "1", "4", "23", "0"]);
    play(&mut bench, &job, "Work to the end");
    assert_eq!(
        story(&bench, &job),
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
    assert_eq!(mage(&mut bench).calendar, Calendar { year: 3, month: 4, leave_used: 3 });
    assert_eq!(mage(&mut bench).spells.last().unwrap().name, "Flame Dart");
}

#[test]
fn months_of_training_earn_nothing_and_leave_is_not_banked() {
    let mut bench = Bench::default();
    let id = enrol(&mut bench, 8, true);
    let job = job(Some(id), true, wand());
    work(&mut bench, &job, "1");
    bench.play(&job, ("Let the months pass", &[("Months away", "2")], &[])).unwrap();
    assert_eq!(mage(&mut bench).calendar, Calendar { year: 1, month: 4, leave_used: 1 });
    bench.play_card(id, ("Let the months pass", &[("Months away", "21")], &[])).unwrap();
    assert_eq!(shown(&bench, &job), ["8", "1", "24", "15", "4"]);
}

#[test]
fn past_months_keep_their_points_and_a_shield_its_last_level() {
    for on_roster in [true, false] {
        let mut bench = Bench::default();
        let link = on_roster.then(|| enrol(&mut bench, 8, false));
        let job = job(link, false, Special::new(Ability::PersonalShielding));
        work(&mut bench, &job, "10");
        if on_roster {
            mage(&mut bench).mgsl = 10;
        } else {
            bench.play(&job, ("Set MGSL", &[("New MGSL", "10")], &[])).unwrap();
        }
        assert_eq!(shown(&bench, &job), ["80", "10", "10", "10"]);
        play(&mut bench, &job, "Work to the end");
        if on_roster {
            mage(&mut bench).mgsl = 15;
        }
        assert_eq!(shown(&bench, &job), ["180", "20", "20", "0"]);
        assert_eq!(
            facts(&bench, bench.holdings.last().unwrap().id)[0],
            "Personal Shielding, level 10"
        );
    }
}

#[test]
fn the_roster_must_bear_the_plan_out() {
    let mut bench = Bench::default();
    let job = job(Some(enrol(&mut bench, 8, true)), true, wand());
    assert_eq!(job.ready(&bench.run()), Ok(()));
    mage(&mut bench).lp = [5; 7];
    assert!(job.ready(&bench.run()).unwrap_err()[0].message.contains("MF 6 is beyond LP 5"));
    for mgsl in [7, 0] {
        mage(&mut bench).mgsl = mgsl;
        assert_eq!(shown(&bench, &job)[0], "0");
        assert!(matches!(bench.play(&job, ("Work a month", &[], &[])), Err(Stop::Refused(_))));
    }
}

#[test]
fn work_goes_on_when_its_mage_is_deleted() {
    let mut bench = Bench::default();
    let job = job(Some(enrol(&mut bench, 10, true)), true, wand());
    mage(&mut bench).calendar = Calendar { year: 5, month: 3, leave_used: 1 };
    work(&mut bench, &job, "2");
    let before = shown(&bench, &job);
    bench.holdings.clear();
    assert_eq!(shown(&bench, &job), before);
    assert!(job.claims(&bench.run()).is_empty());
    play(&mut bench, &job, "Work to the end");
    assert_eq!(story(&bench, &job).pop().unwrap(), "Year 6, month 3: The work is finished.");
}

#[test]
fn thousands_of_months_are_one_move() {
    let mut bench = Bench::default();
    let gate = Special { weight: 200_000, ..Special::new(Ability::Toughening) };
    let job = job(Some(enrol(&mut bench, 8, true)), true, gate);
    make(&mut bench, &job);
    assert_eq!(bench.log.len(), 4);
    assert_eq!(shown(&bench, &job), ["40,000", "5,000", "14,992", "0"]);

    bench.log.clear();
    mage(&mut bench).calendar.year = 999_000;
    assert!(matches!(bench.play(&job, ("Work to the end", &[], &[])), Err(Stop::Refused(_))));
}

#[test]
fn a_long_or_strange_log_can_still_be_finished() {
    let job = job(None, true, wand());
    let events = ["Begun", "Worked", "Duty", "Waited", "Skill", "Retired", "Nonsense"];
    for (event, amount) in events.into_iter().flat_map(|it| [(it, Step::LARGEST), (it, -5)]) {
        let step = Step { event: event.into(), time: amount, work: amount, ..Step::default() };
        let mut bench = Bench::default();
        bench.log = vec![step; 50];
        bench.play(&job, ("Set MGSL", &[("New MGSL", "8")], &[])).unwrap();
        play(&mut bench, &job, "Work to the end");
        assert_eq!(story(&bench, &job).len(), bench.log.len());
        assert_eq!(shown(&bench, &job)[0], "60");
    }
    let mut bench = Bench::default();
    bench.log = vec![Step { event: "Waited".into(), time: 1, ..Step::default() }; MOST_STEPS - 200];
    assert!(bench.play(&job, ("Work a month", &[], &[])).is_err());
    play(&mut bench, &job, "Work to the end");
    assert!(bench.log.len() <= MOST_STEPS);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_pace_of_play_ends_as_quoted(
        mgsl in 8..15, orca: bool, month in 1..=12, used in 0..=4, weight in 1..900_i64,
    ) {
        let mut start = Bench::default();
        let id = enrol(&mut start, mgsl, orca);
        mage(&mut start).calendar = Calendar { year: 2, month, leave_used: if orca { used } else { 0 } };
        let mut job = job(None, false, Special { weight, ..Special::new(Ability::Toughening) });
        fill(&mut job, &start, &[("Mage", &id.0.to_string())]);
        let quoted = job.estimate(&House::default()).unwrap();

        let (mut slow, mut fast) = (start.clone(), start);
        while let Some(prompt) = job.prompts(&slow.run()).first() {
            play(&mut slow, &job, &prompt.moves[0].label);
        }
        play(&mut fast, &job, "Work to the end");
        let figures = [quoted.points, quoted.work_months, quoted.elapsed_months, quoted.spare_points];
        prop_assert_eq!(shown(&slow, &job), figures.map(units::whole));
        prop_assert_eq!(shown(&fast, &job), shown(&slow, &job));
        prop_assert_eq!(fast.holdings, slow.holdings);
    }
}
