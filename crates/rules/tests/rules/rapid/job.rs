//! The numbers of one rapid enchantment.

use enchantry_rules::gurps::Critical;
use enchantry_rules::gurps::rapid::Interval::{Daily, Monthly, Weekly};

use super::*;

fn job(energy: i32, interval: Interval, skill: i32, assistants: usize, hurry: i32) -> Job {
    let mut job = Job { energy, interval, crew: Crew::new(skill, assistants), ..Job::default() };
    job.crew.master.hurry = hurry;
    job
}

#[test]
fn worked_cases_give_their_figures() {
    let on =
        |cents, job| Job { object: Object { price: Money(cents), ..Object::default() }, ..job };
    let flawless_only = |job| Job { flawed_sell: false, ..job };
    // Rate, rolls, work days, labour, guaranteed price, flawless, botch and disaster.
    let cases = [
        (on(200_000, job(250, Weekly, 15, 0, 0)), "50 5 25 750 3195.30 78.90 6.63 2.29"),
        (on(152_550, job(1250, Monthly, 15, 0, 0)), "100 13 250 6250 11473.26 54.00 15.72 5.85"),
        (job(400, Weekly, 15, 0, 0), "50 8 40 1200 1525.22 68.44 10.25 3.64"),
        (on(56_300, job(800, Weekly, 15, 0, 0)), "50 16 80 2400 4781.06 46.84 18.69 7.16"),
        (job(750, Weekly, 20, 5, 0), "200 4 19 4500 5074.35 82.73 5.37 1.84"),
        (
            flawless_only(on(200_000, job(250, Weekly, 17, 0, 2))),
            "70 4 18 964.29 3583.16 82.73 5.37 1.84",
        ),
        (job(320, Daily, 20, 3, 2), "64 5 5 1500 1742.89 78.90 6.63 2.29"),
        (job(6000, Monthly, 15, 0, 0), "100 60 1200 30000 182949.00 5.82 43.12 24.30"),
    ];
    for (job, expected) in cases {
        let JobAnswer { task, estimate: Estimate { effort, price, odds, .. }, .. } = answer(&job);
        let counts = [task.pace.rate / 10, effort.rolls, effort.days].map(|count| count as f64);
        let chances = [odds.flawless(), odds.botch(), odds.disaster()].map(|chance| chance * 100.0);
        let ours = counts.into_iter().chain([effort.labour, price]).chain(chances);
        ours.zip(expected.split(' '))
            .for_each(|(ours, it)| assert_close(ours, it.parse().unwrap()));
    }
}

#[test]
fn one_energy_past_a_multiple_of_the_rate_takes_another_roll() {
    let rolls = |energy| answer(&job(energy, Daily, 20, 3, 2)).estimate.effort.rolls;
    assert_eq!([320, 321].map(rolls), [5, 6]);
}

#[test]
fn labour_comes_to_the_sources_price_per_energy() {
    let labour = |job: Job| answer(&job).estimate.effort.labour;
    for (interval, each) in [(Monthly, 5.0), (Weekly, 3.0), (Daily, 2.5)] {
        assert_close(labour(job(100, interval, 15, 0, 0)), each * 100.0);
    }
    for (interval, each) in [(Weekly, 6.0), (Monthly, 10.0)] {
        assert_close(labour(job(100, interval, 20, 5, 0)), each * 100.0);
    }
    let own = Crew::alone(Mage { wage: Some(Money::ZERO), ..Mage::default() });
    assert_eq!(labour(Job { crew: own, ..Job::default() }), 0.0);
}

#[test]
fn the_budget_pays_for_enough_attempts() {
    let staff = Job {
        object: Object::priced(63),
        materials: Money::dollars(500),
        ..job(800, Weekly, 15, 0, 0)
    };
    assert_eq!(answer(&staff).estimate.budget, Some(Budget { attempts: 4, price: 11_852.0 }));
}

#[test]
fn half_rate_keeps_half_points() {
    let mut job = job(100, Weekly, 16, 1, 0);
    job.crew.assistants[0] = Mage { hurry: 1, ..Mage::of_skill(16) };
    let bench = Bench::under(RapidRules { half_rate: true, ..RapidRules::default() });
    let quote = bench.proposal(job).quote().unwrap();
    assert_eq!((quote.value("Rate"), &*quote.house_rules[0].name), (Some("42.5"), "Half rate"));
}

#[test]
fn double_work_shortens_the_job_and_betters_its_odds() {
    let bench =
        Bench::under(RapidRules { critical: Critical::DoubleWork, ..RapidRules::default() });
    let estimate = |energy| bench.answer(&Job { energy, ..Job::default() }).unwrap().estimate;
    // Two periods, the second of them half: a critical on the first (10 in 216) skips it.
    assert_close(estimate(75).odds.flawless() * 216.0, 10.0 + 196.0 * 206.0 / 216.0);
    assert_close(estimate(75).effort.labour, 150.0 + 75.0 * 206.0 / 216.0);
    let long = estimate(2000).effort;
    assert_eq!((long.days, long.most_days, (long.mean_rolls * 10.0).round()), (192, 200, 383.0));
}

#[test]
fn advice_to_hurry_is_computed_and_can_be_taken() {
    let job = job(250, Weekly, 17, 0, 0);
    let advice = answer(&job).hurry.unwrap();
    assert_eq!((advice.master, advice.sooner, advice.safer, advice.power), (2, 7, true, 15));

    let mut proposal = Proposal::new(job);
    let quote = proposal.quote().unwrap();
    press(&mut proposal, &notice(&quote, "sooner").unwrap().actions[0]);
    let taken = answer(job_of(&proposal));
    assert_eq!((taken.estimate.effort.days, taken.hurry), (18, None));
}

#[test]
fn the_three_intervals_stand_side_by_side() {
    let JobAnswer { intervals, cheapest, .. } = answer(&sword());
    let days: Vec<_> = intervals.iter().map(|row| row.outlook.days).collect();
    assert_eq!((days, cheapest), (vec![13, 25, 50], Weekly));
}

#[test]
fn the_quote_tells_what_a_disaster_would_release() {
    let job =
        Job { object: Object { energy: 900, ..Object::default() }, ..job(750, Weekly, 20, 5, 0) };
    let damage = Damage { master: 14, each_assistant: Some(6) };
    assert_eq!(answer(&job).blast, Blast { dice: 8, bonus: 16, mean: 44, damage });
}

#[test]
fn a_hopeless_job_is_called_impractical() {
    let job = Job { flawed_sell: false, ..job(MOST_ENERGY, Daily, 15, 0, 0) };
    assert_eq!(answer(&job).estimate.budget, None);
    assert_eq!(Proposal::new(job).quote().unwrap().value("Guaranteed price"), Some("Impractical"));
}
