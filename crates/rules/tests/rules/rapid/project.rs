//! Work at the table.

use enchantry_rules::base::{Dice, Project as _};
use enchantry_rules::gurps::{Botch, CardMove, Critical, MarkKind, Noted, Outcome, State};
use proptest::prelude::*;

use super::*;
use crate::support::{entropy, seeded};

fn survive() -> Move {
    Move::Survive { story: "A demon takes it.".into() }
}

#[test]
fn a_job_takes_the_quoted_time_and_money_and_ends_in_stock() {
    let (job, mut bench) = (Job { energy: 230, ..sword() }.into(), Bench::default());
    bench.roll(&job, &[10, 16, 3]);
    let Progress { total_work, total_days, spent, .. } = bench.project(&job).progress;
    assert_eq!((total_work, total_days, spent), (1500, 15, Money::dollars(2_450)));
    assert_eq!((bench.project(&job).odds().flawless(), bench.made(&job).1.energy()), (0.0, 0));

    bench.roll(&job, &[17, 15]);
    let (project, item) = (bench.project(&job), bench.made(&job).1);
    assert_eq!((project.progress.total_days, project.progress.spent), (23, Money::dollars(2_690)));
    assert_eq!((item.energy(), item.enchantments[0].power), (230, 15));
    let marks: Vec<_> = item.marks.iter().map(|mark| mark.kind).collect();
    assert_eq!(marks, [MarkKind::Quirk, MarkKind::Improvement, MarkKind::Curse]);
    assert!(!project.standing().open && !project.allows(&Move::Next));
}

#[test]
fn a_disaster_is_walked_through() {
    let object = Object { energy: 900, ..Object::priced(100) };
    let job = Job { energy: 750, crew: Crew::circle(), object, ..Job::default() }.into();
    let mut bench = Bench::default();
    bench.roll(&job, &[9, 16, 18]);
    let release = || Move::Release(Release::Damage);
    assert!(matches!(bench.play(&job, release(), &[7]), Err(Stop::BadRoll(_))));
    bench.play(&job, release(), &[28]).unwrap();
    let damage = Some(Damage { master: 13, each_assistant: Some(6) });
    assert_eq!(bench.log[3].event, Event::Released { bonus: 15, damage, master: String::new() });

    let mut survived = bench.clone();
    survived.play(&job, survive(), &[]).unwrap();
    let item = survived.made(&job).1;
    let flaw = item.marks.last().unwrap();
    assert_eq!((flaw.kind, flaw.revealed, item.energy()), (MarkKind::Flaw, true, 900));
    bench.play(&job, Move::Lose { story: String::new() }, &[]).unwrap();
    assert_eq!(bench.made(&job).1.state, State::Ruined);
    assert_eq!(bench.project(&job).progress.phase, Phase::Wrecked);
}

#[test]
fn an_item_that_survives_an_18_in_the_last_week_has_its_enchantment() {
    let energy_after = |rolls: &[i32]| {
        let (job, mut bench) = (sword().into(), Bench::default());
        bench.roll(&job, rolls);
        bench.play(&job, Move::Release(Release::Spell), &[10]).unwrap();
        bench.play(&job, survive(), &[]).unwrap();
        bench.made(&job).1.energy()
    };
    assert_eq!([energy_after(&[10, 10, 10, 10, 18]), energy_after(&[10, 10, 10, 18])], [250, 0]);
}

#[test]
fn rolling_on_stops_at_a_stages_end_or_a_disaster() {
    let (plan, mut bench) = (three_stages().into(), Bench::default());
    bench.roll(&plan, &[10]);
    bench.play(&plan, Move::ToStageEnd, &[16, 17]).unwrap();
    assert_eq!(bench.play(&plan, Move::ToStageEnd, &[]), Err(Stop::NotOpen));
    bench.play(&plan, Move::ToEnd, &[3, 9]).unwrap();
    assert_eq!(bench.project(&plan).progress.phase, Phase::Finished);

    let (vast, mut bench) = (Job { energy: MOST_ENERGY, ..sword() }.into(), Bench::default());
    bench.play_with(&vast, Move::ToEnd, Dice::new(&[], Some(&entropy(1)))).unwrap();
    assert_eq!(bench.log.last().unwrap().event.outcome(), Some(Outcome::Disaster));
}

#[test]
fn one_d100_settles_all_that_is_left() {
    use Ending::*;
    let settled = |plan: Plan, face| {
        let mut bench = Bench::default();
        bench.play(&plan, Move::Chart, &[face]).unwrap();
        (bench.project(&plan).ending().unwrap(), bench.made(&plan).1.clone())
    };
    let endings = [79, 80, 91, 92, 98, 99, 0].map(|face| settled(sword().into(), face).0);
    assert_eq!(endings, [Flawless, OneQuirk, TwoQuirks, Botch, Botch, Disaster, Disaster]);
    assert_eq!(settled(sword().into(), 91).1.count(MarkKind::Quirk), 2);
    assert_eq!([1, 100].map(|face| settled(three_stages().into(), face).1.energy()), [300, 150]);
}

#[test]
fn criticals_and_botches_follow_the_house_rules() {
    let job = sword().into();
    let mut bench =
        Bench::under(RapidRules { critical: Critical::DoubleWork, ..RapidRules::default() });
    bench.roll(&job, &[5, 6, 3]);
    let progress = bench.project(&job).progress;
    assert_eq!((progress.total_work, progress.total_days), (2500, 15));

    let rules =
        RapidRules { critical: Critical::Power, botch: Botch::Destroyed, ..RapidRules::default() };
    let mut bench = Bench::under(rules);
    bench.roll(&job, &[3, 5, 17]);
    let kinds = [MarkKind::Improvement, MarkKind::Power, MarkKind::Destroyed];
    assert_eq!(kinds.map(|kind| bench.made(&job).1.count(kind)), [1, 2, 1]);
    assert!(bench.project(&job).standing().open);
}

#[test]
fn extra_power_counts_for_its_own_enchantment_once_revealed() {
    let plan = three_stages().into();
    let mut bench = Bench::under(RapidRules { critical: Critical::Power, ..RapidRules::default() });
    bench.roll(&plan, &[10, 4, 10, 10, 10]);
    let powers = |item: &Item| Vec::from_iter(item.known_powers());
    assert_eq!(powers(bench.made(&plan).1), [15, 15]);
    let noted = Noted { mark: 1, note: "It glows".into() };
    bench.play_card(bench.made(&plan).0, CardMove::Reveal(noted), &[]).unwrap();
    assert_eq!(powers(bench.made(&plan).1), [15, 16]);
}

#[test]
fn stages_build_one_item_and_a_single_roll_has_no_disaster() {
    let (plan, mut bench) = (three_stages().into(), Bench::default());
    bench.roll(&plan, &[18, 10]);
    assert_eq!(bench.project(&plan).progress.moment(), Moment::During { task: 1, period: 2 });
    bench.roll(&plan, &[10, 10, 10]);
    let (item, progress) = (bench.made(&plan).1, bench.project(&plan).progress);
    let energies: Vec<_> = item.enchantments.iter().map(|it| (&*it.name, it.energy)).collect();
    assert_eq!(
        (energies, item.count(MarkKind::Destroyed)),
        (vec![("Fortify", 200), ("Bane", 100)], 1)
    );
    assert_eq!((progress.total_days, progress.spent), (41, Money::dollars(1_600)));
}

#[test]
fn a_stage_by_focus_can_be_prised_apart_and_the_ruin_takes_no_more_work() {
    let (mut plan, mut bench) = (three_stages(), Bench::default());
    plan.stages[1].way.method = Method::Focus;
    let plan = plan.into();
    bench.roll(&plan, &[10; 4]);
    let id = bench.made(&plan).0;
    bench.play_card(id, CardMove::Prise, &[]).unwrap();

    let again = Job { object: Object { item: bench.pick(id), ..Object::default() }, ..sword() };
    bench.log.clear();
    assert!(bench.answer(&again).unwrap_err().names(ITEM));
    assert!(matches!(bench.play(&again.into(), Move::Next, &[10]), Err(Stop::Refused(_))));
}

/// The chance of each ending, by playing one roll of each kind at every step.
fn played_out(plan: &Plan, bench: &Bench, chance: f64, endings: &mut [f64; 7]) {
    if let Some(ending) = bench.project(plan).ending() {
        return endings[ending as usize] += chance;
    }
    let last = |bench: &Bench| {
        let event = &bench.log.last().unwrap().event;
        (event.outcome().max(Some(Outcome::Success)), event.work())
    };
    let mut kinds: Vec<(Bench, f64)> = Vec::new();
    for total in 3..=18 {
        let ways = (0..216).filter(|dice| 3 + dice % 6 + dice / 6 % 6 + dice / 36 == total).count();
        let mut next = bench.clone();
        next.roll(plan, &[total]);
        match kinds.iter_mut().find(|kind| last(&kind.0) == last(&next)) {
            Some(kind) => kind.1 += ways as f64,
            None => kinds.push((next, ways as f64)),
        }
    }
    kinds.iter().for_each(|(next, ways)| played_out(plan, next, chance * ways / 216.0, endings));
}

fn assert_plays_as_quoted(plan: Plan, bench: &Bench, quoted: Estimate) {
    let (mut played, quoted) = ([0.0; 7], quoted.odds.chances());
    played_out(&plan, bench, 1.0, &mut played);
    assert!(
        played.iter().zip(quoted).all(|(a, b)| (a - b).abs() < 1e-12),
        "{played:?}, {quoted:?}"
    );
}

#[test]
fn stepping_through_all_dice_of_an_item_or_a_stone_gives_the_quoted_odds() {
    let (item, stone) = (three_stages(), Powerstone { capacity: 3, ..Powerstone::default() });
    assert_plays_as_quoted(item.clone().into(), &Bench::default(), answer(&item).hand.estimate);
    assert_plays_as_quoted(stone.clone().into(), &Bench::default(), answer(&stone).estimate);
}

proptest! {
    #![proptest_config(seeded(16))]

    /// A disaster ends the rolls, and the quote counts it the same whatever would have followed.
    #[test]
    fn stepping_through_all_dice_gives_the_quoted_odds(energy in 1..=200, skill in 5..19, doubles: bool) {
        let critical = if doubles { Critical::DoubleWork } else { Critical::Nothing };
        let bench = Bench::under(RapidRules { critical, ..RapidRules::default() });
        let job = Job { energy, crew: Crew::new(skill, 0), waived: true, ..Job::default() };
        assert_plays_as_quoted(job.clone().into(), &bench, bench.answer(&job).unwrap().estimate);
    }
}
