//! What players can and cannot learn from a project.

use super::project::{made, roll, three_stages};
use super::*;
use crate::support::Bench;

/// All that a player's screen, link or export is drawn from.
fn public(work: &dyn Work, bench: &Bench) -> (Standing, Report, Vec<Vec<String>>, Vec<Claim>) {
    let facts = |holding: &Holding| holding.asset.held().card(holding, &bench.house).facts;
    let run = bench.run();
    (
        work.standing(&run),
        work.report(&run),
        bench.holdings.iter().map(facts).collect(),
        work.claims(&run),
    )
}

#[test]
fn a_clean_and_a_cursed_run_look_the_same_at_every_step() {
    for &botch in rapid::Botch::ALL {
        for critical in [rapid::Critical::Nothing, rapid::Critical::Power] {
            let mut bench = Bench::default();
            (bench.house.rapid.botch, bench.house.rapid.critical) = (botch, critical);
            assert_runs_look_the_same(bench.clone(), bench);
        }
    }
}

#[test]
fn double_work_shows_only_when_it_ends_the_work_early() {
    let (job, mut clean) = (rapid::Job { energy: 250, ..Default::default() }, Bench::default());
    clean.house.rapid.critical = rapid::Critical::DoubleWork;
    let mut lucky = clean.clone();
    for total in [4, 17, 16] {
        roll(&mut clean, &job, &[10]);
        roll(&mut lucky, &job, &[total]);
        assert_eq!(public(&job, &clean), public(&job, &lucky));
    }
    assert_figures(&job.sheet(&lucky.run()), &[("Energy done", 200.0)]);
    roll(&mut lucky, &job, &[10]);
    assert_eq!(job.report(&lucky.run()).lines, ["Finished in 20 work days"]);
}

fn assert_runs_look_the_same(mut clean: Bench, mut cursed: Bench) {
    let plan = three_stages();
    for total in [18, 3, 17, 16, 5] {
        roll(&mut clean, &plan, &[10]);
        roll(&mut cursed, &plan, &[total]);
        assert_eq!(public(&plan, &clean), public(&plan, &cursed));
        assert_eq!(plan.prompts(&clean.run()), plan.prompts(&cursed.run()));
    }
    assert!(!plan.standing(&cursed.run()).open);

    let id = made(&cursed).0;
    cursed.play_card(id, ("Reveal quirk 1", &[("Note", "It hums")], &[])).unwrap();
    let mut expected = plan.report(&clean.run());
    expected.lines.push("Quirk: It hums".into());
    assert_eq!(plan.report(&cursed.run()), expected);
}

#[test]
fn a_settled_run_keeps_its_secret_too() {
    let plan = three_stages();
    let [clean, quirky, cursed] = [1, 85, 95].map(|face| {
        let mut bench = Bench::default();
        bench.play(&plan, ("Settle with one d100", &[], &[face])).unwrap();
        (made(&bench).1.marks.len(), public(&plan, &bench))
    });
    assert_eq!([clean.0, quirky.0, cursed.0], [0, 1, 1]);
    assert!(clean.1 == quirky.1 && clean.1 == cursed.1);
}

#[test]
fn an_18_is_public() {
    let (plan, mut bench) = (three_stages(), Bench::default());
    roll(&mut bench, &plan, &[10, 18]);
    assert!(plan.report(&bench.run()).lines[0].starts_with("Disaster"));
}
