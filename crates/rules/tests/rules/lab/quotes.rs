//! What each calculator answers.

use enchantry_rules::base::{Cause, Claim};
use enchantry_rules::lab::fields::*;
use enchantry_rules::lab::*;

use super::{Bench, answer, close, estimate, faults, flame, power, spell};

/// Done in one season, done without restart, and a disaster each season.
#[track_caller]
fn assert_odds(estimate: &Estimate, expected: [f64; 3]) {
    let odds = &estimate.planned().forecast;
    let actual = [odds.one_season(), odds.without_restart, odds.disaster_each_season];
    for (actual, expected) in actual.into_iter().zip(expected) {
        close(actual, expected, 5e-4);
    }
}

fn ritual(total: i32, level: i32) -> Invention {
    Invention { ritual: true, ..spell(flame(total, level)) }
}

#[test]
fn at_level_25_a_total_of_49_must_experiment_and_50_need_not() {
    let forced = estimate(spell(flame(49, 25)));
    assert_odds(&forced, [0.9, 0.9, 0.01]);
    let ways_out = Reason::Forced { safe_total: 50, safe_level: Some(24), ritual_would_do: true };
    assert_eq!(forced.advice.reason, ways_out);
    let safe = estimate(spell(flame(50, 25)));
    assert_odds(&safe, [1.0, 1.0, 0.0]);
    assert_eq!(safe.advice.reason, Reason::TwiceTheLevel);
}

#[test]
fn anyone_may_experiment_and_pawns_mean_choosing_to() {
    assert_odds(&estimate(spell(Setup { experiment: true, ..flame(50, 25) })), [0.9, 0.9, 0.01]);
    assert_odds(&estimate(spell(Setup { pawns: 1, ..flame(50, 25) })), [0.81, 0.81, 0.038]);
}

#[test]
fn a_needless_ritual_needs_no_experiment() {
    assert_odds(&estimate(ritual(32, 25)), [0.0, 1.0, 0.0]);
    for (total, seasons) in [(32, 4.0), (26, 25.0)] {
        assert_eq!(estimate(ritual(total, 25)).planned().forecast.seasons, seasons);
    }
    let power = Invention { activity: Activity::Power, ..ritual(32, 25) };
    assert!(estimate(power).planned().experiments());
}

#[test]
fn hopeless_work_is_called_so() {
    let hopeless = |plan| estimate(plan).advice.hopeless;
    assert_eq!(hopeless(ritual(25, 25)), Some(Hopeless::WithoutDice { needed_total: 26 }));
    assert_eq!(hopeless(spell(flame(0, 250))), Some(Hopeless::Remote));
    assert_eq!(hopeless(ritual(101, 100)), None);
    assert_eq!(hopeless(ritual(102, 101)), Some(Hopeless::Remote));
}

#[test]
fn a_power_costs_a_pawn_for_ten_levels_or_part() {
    for (level, pawns) in [(1, 1.0), (10, 1.0), (11, 2.0), (30, 3.0)] {
        assert_eq!(estimate(power(flame(60, level))).planned().vis, pawns);
    }
    assert_eq!(estimate(spell(flame(60, 30))).planned().vis, 0.0);
}

#[test]
fn advice_on_vis_keeps_within_the_limit() {
    let advice = |limit| estimate(spell(Setup { limit, ..flame(15, 25) })).advice.quicker_pawns;
    assert_eq!([None, Some(1), Some(0)].map(advice), [Some(3), Some(1), None]);
}

#[test]
fn advice_on_vis_keeps_within_the_pile() {
    for (art, held, advised) in
        [(Art::Ignem, 3, None), (Art::Ignem, 4, Some(1)), (Art::Ignem, 6, Some(3))]
    {
        let mut bench = Bench::default();
        let pile = bench.add("Embers", held, Vis { art });
        let setup = Setup { vis: bench.pick(pile), power_vis: bench.pick(pile), ..flame(32, 25) };
        assert_eq!(bench.answer(&power(setup.clone())).unwrap().advice.quicker_pawns, advised);
        assert!(bench.answer(&power(Setup { pawns: advised.unwrap_or(0), ..setup })).is_ok());
    }
    let mut bench = Bench::default();
    let wrong = bench.add("Brine", 9, Vis { art: Art::Aquam });
    let plan = spell(Setup { vis: bench.pick(wrong), ..flame(32, 25) });
    assert_eq!(bench.answer(&plan).unwrap().advice.quicker_pawns, None);
}

#[test]
fn a_quote_keeps_within_the_vis_that_is_owned() {
    let mut bench = Bench::default();
    let id = bench.add("Embers", 5, Vis { art: Art::Ignem });
    bench.reserved = vec![Claim { id, count: 1 }];
    let paid = |level| Setup { power_vis: bench.pick(id), ..flame(30, level) };
    let both = |pawns| Setup { pawns, vis: bench.pick(id), ..paid(20) };
    let answer = |setup| bench.answer(&power(setup));
    let short = |needed, spare| [Fault::ShortOfVis { pile: "Embers".into(), needed, spare }];

    assert!(answer(paid(40)).is_ok());
    assert_eq!(faults(answer(paid(41))), short(5, 4));
    assert_eq!(answer(paid(41)).unwrap_err()[0].fields, [POWER_VIS.into(), LEVEL.into()]);
    assert_eq!(answer(Setup { waived: true, ..paid(41) }).unwrap().waived, short(5, 4));
    assert!(answer(Setup { power_vis: None, ..both(3) }).is_ok());
    assert!(answer(both(2)).is_ok());
    assert_eq!(faults(answer(both(3))), short(3, 2));
    assert_eq!(answer(both(3)).unwrap_err()[0].fields, [VIS.into(), PAWNS.into()]);
    let water = Setup { effect: Effect::new("", Art::Creo, Art::Aquam, 20), ..paid(20) };
    assert_eq!(faults(answer(water)), [Fault::WrongArt { pile: "Embers".into() }]);
}

#[test]
fn a_pile_that_has_gone_is_missed_only_where_it_is_used() {
    let mut bench = Bench::default();
    let id = bench.add("Embers", 5, Vis { art: Art::Ignem });
    let setup = Setup { power_vis: bench.pick(id), ..flame(30, 20) };
    assert_eq!(answer(&power(setup.clone())).unwrap_err()[0].cause, Cause::Gone("Embers".into()));
    assert!(answer(&spell(setup)).is_ok());
}

#[test]
fn pawns_stop_at_three_and_at_the_magus_s_limit() {
    let with =
        |pawns, limit, waived| answer(&spell(Setup { pawns, limit, waived, ..flame(32, 25) }));
    assert!(with(4, None, true).unwrap_err().names(PAWNS));
    assert!(with(2, Some(2), false).is_ok());
    assert_eq!(with(3, Some(2), false).unwrap_err()[0].fields, [PAWNS.into(), LIMIT.into()]);
    assert_eq!(with(3, Some(2), true).unwrap().waived, [Fault::OverLimit { limit: 2 }]);
}

#[test]
fn a_potion_from_a_text_gives_a_dose_for_each_five() {
    for (total, doses) in [(24, 0), (25, 5), (27, 5), (29, 5), (30, 6)] {
        assert_eq!(estimate(Potion(flame(total, 25))).doses, Some(doses));
    }
}

#[test]
fn a_brew_too_weak_for_one_dose_is_not_done() {
    let weak = estimate(Potion(flame(4, 3)));
    assert_eq!(weak.advice.hopeless, Some(Hopeless::WithoutDice { needed_total: 5 }));
    assert_odds(&weak, [0.0; 3]);
    assert_odds(&estimate(Potion(flame(5, 3))), [1.0, 1.0, 0.0]);
}

#[test]
fn a_new_potion_gives_one_dose_and_one_for_each_five_over() {
    for (total, doses) in [(24, 0), (25, 1), (29, 1), (30, 2), (50, 6)] {
        let estimate = estimate(Potion(Setup { learned: false, ..flame(total, 25) }));
        assert_eq!(estimate.doses, Some(doses));
        assert_eq!(estimate.planned().spread.is_some(), total < 50);
    }
}

#[test]
fn experimenting_can_lift_a_total_to_a_text_s_level() {
    assert_odds(&estimate(Reproduction(flame(20, 25))), [0.0; 3]);
    assert_odds(&estimate(Reproduction(flame(25, 25))), [1.0, 1.0, 0.0]);
    // A quality die gives 5 or more 69 times in 100, and the chart spares 9 seasons in 10.
    let lifted = estimate(Reproduction(Setup { experiment: true, ..flame(20, 25) }));
    close(lifted.planned().forecast.one_season(), 0.621, 1e-9);
}

#[test]
fn a_text_must_be_both_learned_and_held() {
    let unheld = Setup { has_copy: false, ..flame(30, 25) };
    let problems = answer(&Reproduction(Setup { learned: false, ..unheld.clone() })).unwrap_err();
    assert!(problems[0].names(COPY) && problems[1].names(LEARNED));
    assert_eq!(faults(answer(&Potion(unheld))), [Fault::NoCopy { magus: None }]);
}

#[test]
fn learning_needs_a_total_of_the_level() {
    let learn = |total| answer(&Learning { kind: Kind::Power, setup: flame(total, 25) });
    assert_eq!(learn(25), Ok(Study { seasons: 1, level: 25, spare: 0, waived: Vec::new() }));
    assert_eq!(learn(24).unwrap_err()[0].fields, [TOTAL.into(), LEVEL.into()]);
}

#[test]
fn the_longevity_bonus_is_a_fifth_of_the_total() {
    for (total, bonus) in [(4, 0), (5, 1), (39, 7), (40, 8)] {
        let estimate = estimate(Longevity(flame(total, 99)));
        assert_eq!((estimate.doses, estimate.planned().dice), (Some(bonus), 0));
    }
}
