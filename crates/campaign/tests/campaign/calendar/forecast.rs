//! What a date will bring.

use enchantry_campaign::calendar::Chance;
use enchantry_rules::base::Money;
use enchantry_rules::gurps::Critical;

use super::*;
use crate::support::entropy;

fn chances(campaign: &Campaign, game: Game, date: i64) -> Vec<f64> {
    let mut projects = campaign.forecast(&campaign.schedule(game), date).projects;
    projects.sort_by_key(|it| campaign.projects.iter().position(|other| other.id == it.project));
    let exact = |chance| if let Chance::Exactly(it) = chance { it } else { panic!("{chance:?}") };
    projects.into_iter().map(|it| exact(it.chance)).collect()
}

#[test]
fn the_money_forecast_is_what_the_advance_then_spends() {
    for date in [4, 5, 24, 25, 31, 60] {
        let mut campaign = Campaign::new("Table");
        let mirelle = enchanter(&mut campaign, "Mirelle", 15);
        let jobs = [250, 120].map(|energy| start_job(&mut campaign, "Job", energy, &[mirelle]));
        let forecast = campaign.forecast(&campaign.schedule(Game::Gurps), date);
        advance(&mut campaign, Game::Gurps, date, PLAIN);
        let spent = campaign.ledger(Game::Gurps).totals().first().map_or(0, |total| total.spent);
        assert_eq!(forecast.spend.money, Money(spent), "{date}");
        let finished: Vec<_> = forecast.projects.iter().map(|it| it.chance.is_certain()).collect();
        assert_eq!(finished, jobs.map(|job| !is_open(&campaign, job)));
    }
}

#[test]
fn double_work_gives_an_exact_chance_down_the_queue() {
    let mut campaign = Campaign::new("Table");
    let mirelle = enchanter(&mut campaign, "Mirelle", 15);
    for energy in [150, 100] {
        let mut proposal = job(&campaign, energy, &[mirelle]);
        proposal.house.gurps.rapid.critical = Critical::DoubleWork;
        start(&mut campaign, "Job", proposal).unwrap();
    }
    // 3 to 5 are criticals at skill 15, among the 215 rolls that are no disaster.
    let double = 10.0 / 215.0;
    let first = 1.0 - (1.0 - double) * (1.0 - double);
    let cases = [(10, [first, 0.0]), (15, [1.0, first * double]), (25, [1.0, 1.0])];
    for (date, expected) in cases {
        let found = chances(&campaign, Game::Gurps, date);
        assert!(
            found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-12),
            "{date}: {found:?}"
        );
    }
}

#[test]
fn a_labs_chances_agree_with_playing_it_out() {
    let mut campaign = Campaign::new("Covenant");
    let first = start_spell(&mut campaign, "First", 22, 20);
    advance(&mut campaign, Game::Lab, 1, PLAIN);
    decide_all(&mut campaign, Game::Lab, PLAIN);
    let expected = chances(&campaign, Game::Lab, 4)[0];
    let (bits, trials) = (entropy(3), 1500);
    let finishes = |_: &i32| {
        let mut campaign = campaign.clone();
        advance(&mut campaign, Game::Lab, 3, &bits);
        decide_all(&mut campaign, Game::Lab, &bits);
        !is_open(&campaign, first)
    };
    let share = (0..trials).filter(finishes).count() as f64 / f64::from(trials);
    assert!((share - expected).abs() < 0.035, "{share} against {expected}");
}
