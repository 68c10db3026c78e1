//! Projects, season by season.

use enchantry_rules::base::{Cause, Check, Claim, Id, Project as _, Shortage, Step};
use enchantry_rules::lab::*;
use enchantry_rules::present::Replies;

use super::{Bench, Stop, close, flame, power, refusal, rule, spell};

const MAGUS: Id = Id(1);
const IGNEM: Id = Id(2);
const VIM: Id = Id(3);

/// A level 25 power at Lab Total 32, by a magus with 7 pawns of Ignem and 4 of Vim.
fn covenant(pawns: i32) -> (Plan, Bench) {
    let mut bench = Bench::default();
    bench.add("Aelia", 1, Magus { theory: 30, aura: 2, ..Magus::default() });
    bench.add("Embers", 7, Vis { art: Art::Ignem });
    bench.add("Dew", 4, Vis { art: Art::Vim });
    let mut setup =
        Setup { power_vis: bench.pick(IGNEM), vis: bench.pick(VIM), pawns, ..flame(0, 25) };
    setup.pick_magus(bench.pick(MAGUS));
    (power(setup).into(), bench)
}

/// Ignem, Vim and the magus's experience.
fn holdings(bench: &Bench) -> [i32; 3] {
    let experience = bench.stock().get::<Magus>(MAGUS).unwrap().experience;
    [bench.stock().free(IGNEM), bench.stock().free(VIM), experience]
}

/// Rolls a season with no pawns, rules on its result and ends it.
fn ruled(plan: &Plan, bench: &mut Bench, dice: &[i32], ruling: Ruling) {
    bench.experiment(plan, dice).unwrap();
    bench.play(plan, rule(0, Some(ruling), ""), &[]).unwrap();
    bench.end(plan).unwrap();
}

/// The points and the level.
fn progress(plan: &Plan, bench: &Bench) -> (i32, i32) {
    let state = bench.state(plan);
    (state.progress(), state.level)
}

#[test]
fn points_build_until_they_reach_the_level() {
    let (plan, mut bench) = covenant(0);
    bench.season(&plan, &[7, 5]);
    assert_eq!(progress(&plan, &bench), (12, 25));
    close(bench.work(&plan).outlook().unwrap().forecast.one_season(), 0.531, 1e-9);
    let mut short = bench.clone();
    short.season(&plan, &[7, 5]);
    assert_eq!((progress(&plan, &short), short.state(&plan).finished), ((24, 25), None));
    bench.season(&plan, &[7, 6]);
    assert!(!bench.project(&plan).standing().open);
    assert_eq!(holdings(&bench), [4, 4, 2]);
    assert_eq!(bench.experiment(&plan, &[7, 5]), Err(Stop::NotOpen));
}

#[test]
fn a_season_never_earns_less_than_nothing() {
    let (plan, mut bench) = (spell(flame(20, 25)).into(), Bench::default());
    bench.season(&plan, &[7, 9]);
    bench.season(&plan, &[7, 2]);
    assert_eq!(bench.state(&plan).points, 4);
}

#[test]
fn each_pawn_adds_a_chart_roll_a_quality_die_and_a_botch_die() {
    let (plan, mut bench) = covenant(2);
    bench.clone().season(&plan, &[0, 2, 2, 2, 7, 7]);
    bench.season(&plan, &[7, 3, 2, 4, 5, 6]);
    assert_eq!((bench.state(&plan).points, holdings(&bench)), (22, [4, 2, 1]));
}

#[test]
fn ruin_beats_completion_and_takes_points_and_vis_but_not_experience() {
    for botch in [5, 0] {
        let (plan, mut bench) = covenant(1);
        bench.season(&plan, &[2, 7, 9, 8]);
        bench.season(&plan, &[7, 0, botch, 5]);
        assert_eq!((progress(&plan, &bench), holdings(&bench)), ((0, 25), [4, 2, 2]));
        bench.season(&plan, &[7, 7, 9, 9]);
        assert_eq!(holdings(&bench), [1, 1, 3]);
        assert_eq!(bench.newest::<LabText>().1.effect.quirks, ["Minor problem × 2"]);
    }
}

#[test]
fn vis_must_be_owned_and_is_reserved() {
    let (plan, mut bench) = covenant(3);
    let claims = [(MAGUS, 0), (VIM, 3), (IGNEM, 3)].map(|(id, count)| Claim { id, count });
    assert_eq!(bench.project(&plan).claims(), claims);
    bench.season(&plan, &[7, 7, 7, 7, 2, 2, 2, 2]);
    assert_eq!(bench.project(&plan).claims(), claims[..2]);
    bench.holding(VIM).name = "Morning dew".into();
    let short = Shortage::TooFew { name: "Morning dew".into(), needed: 3, held: 1 };
    assert_eq!(bench.experiment(&plan, &[]), Err(Stop::Short(short)));
    let other = Move::Experiment { total: 32, pawns: 2, pile: Some(IGNEM), power_pile: None };
    bench.play(&plan, other, &[7; 6]).unwrap();
    assert_eq!(holdings(&bench), [2, 1, 2]);
}

#[test]
fn a_pile_that_is_picked_in_one_season_stays_picked() {
    let (_, mut bench) = covenant(0);
    let plan = power(flame(20, 25)).into();
    let first = Move::Experiment { total: 20, pawns: 1, pile: Some(VIM), power_pile: Some(IGNEM) };
    bench.play(&plan, first.clone(), &[0, 5, 5, 7]).unwrap();
    bench.end(&plan).unwrap();
    let offered = bench.shown(&plan, |work| work.prompts(&Replies::default()).remove(0).offers);
    assert_eq!(offered[0].chosen, first.into());
    assert_eq!(bench.project(&plan).claims()[0], Claim { id: VIM, count: 1 });
    bench.season(&plan, &[7, 7, 5, 5]);
    assert_eq!(holdings(&bench), [1, 2, 0]);
}

#[test]
fn a_pile_whose_art_has_changed_is_refused() {
    let (plan, mut bench) = covenant(1);
    bench.holding(VIM).asset = Vis { art: Art::Aquam }.into();
    let refused = refusal(bench.experiment(&plan, &[]));
    assert!(refused.faults().eq([&Fault::WrongArt { pile: "Dew".into() }]));
}

#[test]
fn a_typed_total_stays_until_the_magus_changes() {
    let (plan, mut bench) = covenant(0);
    let typed = Move::Experiment { total: 28, pawns: 0, pile: None, power_pile: None };
    bench.play(&plan, typed, &[7, 2]).unwrap();
    assert_eq!(bench.state(&plan).next_total, 28);
    bench.holding(MAGUS).get_mut::<Magus>().unwrap().aura = 5;
    bench.end(&plan).unwrap();
    assert_eq!((bench.state(&plan).points, bench.state(&plan).next_total), (5, 35));
}

#[test]
fn the_magus_s_limit_holds_in_play() {
    let (plan, mut bench) = covenant(2);
    bench.holding(MAGUS).get_mut::<Magus>().unwrap().limit = Some(1);
    assert_eq!(bench.work(&plan).next_experiment(), Some(1));
    let over = Move::Experiment { total: 32, pawns: 2, pile: None, power_pile: None };
    assert!(refusal(bench.play(&plan, over, &[])).faults().eq([&Fault::OverLimit { limit: 1 }]));
}

#[test]
fn only_twice_the_level_works_without_dice_and_earns_no_experience() {
    let (plan, mut bench) = covenant(0);
    let mut work = |total| bench.play(&plan, Move::Work { total, power_pile: Some(IGNEM) }, &[]);
    assert!(refusal(work(49)).faults().eq([&Fault::NeedsDice { needed: 50, total: 49 }]));
    work(50).unwrap();
    assert_eq!((bench.state(&plan).finished, holdings(&bench)), (Some(0), [4, 4, 0]));
}

#[test]
fn each_result_takes_the_rulings_of_its_row_and_of_milder_ones() {
    use Ruling::*;
    for (dice, expected) in [
        (&[0, 0][..], &[][..]),
        (&[2, 5], &[MuchHarder, Wasted, Harder]),
        (&[4, 5], &[Harder]),
        (&[1, 5, 5], &[]),
        (&[1, 6, 5], &[ExtraDie, ExtraPoint]),
        (&[1, 1, 6, 5], &[Easier, ExtraDie, ExtraPoint]),
        (&[1, 1, 1, 6, 5], &[Doubled, Easier, ExtraDie, ExtraPoint]),
    ] {
        let (plan, mut bench) = covenant(0);
        bench.experiment(&plan, dice).unwrap();
        let mut allowed = <Ruling as strum::VariantArray>::VARIANTS.to_vec();
        allowed.retain(|&ruling| bench.project(&plan).allows(&rule(0, Some(ruling), "")));
        assert_eq!(allowed, expected);
    }
}

#[test]
fn rulings_change_the_numbers_before_progress_is_counted() {
    for (dice, ruling, after, stock) in [
        (&[4, 5][..], Ruling::Harder, (7, 30), [4, 4, 1]),
        (&[2, 5], Ruling::MuchHarder, (0, 45), [2, 4, 1]),
        (&[2, 5], Ruling::Wasted, (0, 25), [4, 4, 1]),
        (&[1, 1, 6, 5], Ruling::Easier, (17, 20), [4, 4, 1]),
        (&[1, 1, 1, 6, 5], Ruling::Doubled, (24, 25), [4, 4, 1]),
        (&[1, 6, 5], Ruling::ExtraPoint, (12, 25), [4, 4, 2]),
    ] {
        let (plan, mut bench) = covenant(0);
        ruled(&plan, &mut bench, dice, ruling);
        assert_eq!((progress(&plan, &bench), holdings(&bench)), (after, stock));
    }
}

#[test]
fn a_note_leaves_its_result_open_and_a_ruling_settles_it() {
    let (plan, mut bench) = covenant(0);
    bench.experiment(&plan, &[4, 5]).unwrap();
    bench.play(&plan, rule(0, None, "It smokes"), &[]).unwrap();
    bench.play(&plan, rule(0, Some(Ruling::Harder), "It smokes"), &[]).unwrap();
    assert_eq!(bench.state(&plan).quirks(), ["Moderate problem (+5 levels): It smokes"]);
    assert_eq!(bench.play(&plan, rule(0, Some(Ruling::Harder), ""), &[]), Err(Stop::NotOpen));
}

#[test]
fn another_quality_die_is_rolled_before_the_season_ends() {
    let (plan, mut bench) = covenant(0);
    bench.experiment(&plan, &[1, 6, 5]).unwrap();
    bench.play(&plan, rule(0, Some(Ruling::ExtraDie), ""), &[]).unwrap();
    assert_eq!(bench.end(&plan), Err(Stop::NotOpen));
    bench.play(&plan, Move::RollExtra, &[1, 4]).unwrap();
    bench.end(&plan).unwrap();
    assert_eq!(bench.state(&plan).points, 20);
}

#[test]
fn an_easier_level_stops_at_one() {
    let mut bench = Bench::default();
    ruled(&spell(flame(5, 4)).into(), &mut bench, &[1, 1, 6, 5], Ruling::Easier);
    let effect = &bench.newest::<LabText>().1.effect;
    assert_eq!((effect.level, &*effect.quirks[0]), (1, "Moderate benefit (5 levels easier)"));
}

#[test]
fn a_restart_goes_back_to_the_planned_level() {
    let (plan, mut bench) = (spell(flame(32, 25)).into(), Bench::default());
    ruled(&plan, &mut bench, &[2, 5], Ruling::MuchHarder);
    bench.season(&plan, &[0, 3]);
    assert_eq!(progress(&plan, &bench), (0, 25));
}

#[test]
fn a_potion_that_falls_short_takes_another_season() {
    let (plan, mut bench) =
        (Potion(Setup { learned: false, ..flame(20, 25) }).into(), Bench::default());
    bench.season(&plan, &[7, 4]);
    assert_eq!(bench.holdings, []);
    bench.season(&plan, &[7, 0]);
    assert_eq!(bench.newest::<LabText>().1.kind, Kind::Potion);
    let doses = bench.newest::<Doses>().0.id;
    let drunk = [(); 3].map(|()| bench.play_card(doses, CardMove::UseDose, &[]).is_ok());
    assert_eq!((drunk, bench.stock().free(doses)), ([true, true, false], 0));
}

#[test]
fn a_longevity_potion_takes_a_season_and_leaves_a_text() {
    let mut bench = Bench::default();
    bench.start(Longevity(flame(39, 99))).unwrap();
    let (pile, potion) = bench.newest::<Doses>();
    assert_eq!((pile.count, &*potion.effect), (1, "Longevity bonus 7"));
    assert_eq!(bench.newest::<LabText>().1.effect.level, 7);
}

#[test]
fn work_whose_magus_has_gone_says_so() {
    let (plan, mut bench) = covenant(0);
    bench.holdings.remove(0);
    assert_eq!(refusal(bench.experiment(&plan, &[7, 5]))[0].cause, Cause::Gone("Aelia".into()));
}

#[test]
fn a_log_from_a_file_cannot_overflow() {
    let (plan, mut bench) = covenant(0);
    let (most, outcome) = (Check::LARGEST_AMOUNT, Outcome::Serious);
    let ruled =
        |ruling| Event::Ruled { outcome, ruling, note: Note { result: 0, text: "".into() } };
    let events = [
        ruled(Some(Ruling::Harder)),
        Event::Season { total: 500, planned_total: -500 },
        Event::Paid { pawns: 250, pile: Some(Id(99)) },
        Event::Charted { outcome, roll: most },
        ruled(Some(Ruling::Doubled)),
        Event::Quality { sum: most },
        Event::Earned { points: most },
    ];
    for event in events.iter().cycle().take(3 * events.len() - 1) {
        bench.log.push(Step { event: event.clone(), dice: vec![10] });
        bench.shown(&plan, |work| {
            assert!(
                !work.prompts(&Replies::default()).is_empty() && !work.sheet().figures.is_empty()
            );
            assert_eq!(work.timeline(0).len(), bench.log.len());
        });
    }
    bench.end(&plan).unwrap();
}
