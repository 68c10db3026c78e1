//! Work at the table.

use enchantry_rules::gurps::focus::{Item, MarkKind, Material, State};
use enchantry_rules::gurps::rapid::*;
use proptest::prelude::*;

use super::*;
use crate::support::{Bench, entropy, seeded};

pub fn roll(bench: &mut Bench, work: &dyn Work, totals: &[i32]) {
    for &total in totals {
        bench.play(work, ("Roll the next period", &[], &[total])).unwrap();
    }
}

pub fn made(bench: &Bench) -> (Id, &Item) {
    let id = bench.log[0].made.unwrap();
    (id, bench.stock().get(Some(id)).unwrap())
}

/// Quick and Dirty, then two weeks, then two months.
pub fn three_stages() -> ItemPlan {
    let stage =
        |wanted, level, method| Stage { wanted, level, way: Way { method, ..Way::default() } };
    ItemPlan {
        object: Object::priced(500),
        wanted: vec![Wanted::new("Fortify", 2), Wanted::new("Bane", 1)],
        stages: vec![
            stage(0, 1, Method::Quick),
            stage(1, 1, Method::Weekly),
            stage(0, 2, Method::Monthly),
        ],
        ..ItemPlan::default()
    }
}

fn sword() -> Job {
    Job { spell: "Accuracy".into(), energy: 230, object: Object::priced(2_000), ..Job::default() }
}

#[test]
fn a_job_takes_the_quoted_time_and_money_and_ends_in_stock() {
    let (job, mut bench) = (sword(), Bench::default());
    assert_eq!(job.standing(&bench.run()).text, "Week 1 of 5");
    roll(&mut bench, &job, &[10, 16, 3]);
    let midway =
        [("Energy done", 150.0), ("Work days", 15.0), ("Money spent", 2_450.0), ("Flawless", 0.0)];
    assert_figures(&job.sheet(&bench.run()), &midway);
    assert_eq!(made(&bench).1.state, State::Unfinished);

    roll(&mut bench, &job, &[17, 15]);
    assert_figures(&job.sheet(&bench.run()), &[("Work days", 23.0), ("Money spent", 2_690.0)]);
    let item = made(&bench).1;
    assert_eq!((item.state, item.energy(), item.enchantments[0].power), (State::Finished, 230, 15));
    let marks: Vec<_> = item.marks.iter().map(|mark| mark.kind).collect();
    assert_eq!(marks, [MarkKind::Quirk, MarkKind::Improvement, MarkKind::Curse]);
    assert!(!job.standing(&bench.run()).open && job.prompts(&bench.run()).is_empty());
    assert_eq!(job.tell(&bench.run())[1].text, "Rolled 16. Quirk. 50 energy in 5 days, $150.");
}

#[test]
fn a_disaster_is_walked_through() {
    let object = Object { energy: 900, ..Object::priced(100) };
    let job = Job { energy: 750, crew: Crew::circle(), object, ..Job::default() };
    let mut bench = Bench::default();
    roll(&mut bench, &job, &[9, 16, 18]);
    assert!(job.prompts(&bench.run())[0].text.contains("8d + 15"));
    assert!(matches!(bench.play(&job, ("Roll the energy", &[], &[7])), Err(Stop::BadRoll(_))));
    bench.play(&job, ("Roll the energy", &[], &[28])).unwrap();
    let shares = "43 energy. As damage, the master takes 13 and each assistant 6.";
    assert!(job.report(&bench.run()).lines[1].ends_with(shares));

    let mut survived = bench.clone();
    survived
        .play(&job, ("The item survives", &[("What happens", "A demon takes it.")], &[]))
        .unwrap();
    assert_eq!(made(&survived).1.revealed(), ["Fatal flaw"]);
    assert!(job.report(&survived.run()).lines[2].ends_with("A demon takes it."));
    bench.play(&job, ("The item is lost", &[], &[])).unwrap();
    assert_eq!(made(&bench).1.state, State::Ruined);
    let standing = job.standing(&bench.run());
    assert_eq!((standing.open, &*standing.text), (false, "Ended in disaster after 15 work days"));
}

#[test]
fn rolling_on_stops_where_it_should() {
    let (job, mut bench) = (sword(), Bench::default());
    bench.play(&job, ("Roll until something happens", &[], &[4, 12, 16])).unwrap();
    assert_eq!(bench.log.len(), 3);
    bench.play(&job, ("Roll to the end", &[], &[17, 9])).unwrap();
    assert!(!job.standing(&bench.run()).open);

    let (vast, mut bench) = (Job { energy: MOST_ENERGY, ..sword() }, Bench::default());
    bench.play_with(&vast, ("Roll to the end", &[], &[]), Some(&mut entropy(1))).unwrap();
    assert!(bench.log.last().unwrap().is(Outcome::Disaster));
}

#[test]
fn one_d100_settles_all_that_is_left() {
    let settled = |work: &dyn Work, face| {
        let mut bench = Bench::default();
        bench.play(work, ("Settle with one d100", &[], &[face])).unwrap();
        (work.sheet(&bench.run()).value("Result").unwrap().to_owned(), made(&bench).1.clone())
    };
    let results = [79, 80, 91, 92, 98, 99, 0].map(|face| settled(&sword(), face).0);
    assert_eq!(
        results,
        ["Flawless", "1 quirk", "2 quirks", "Botch", "Botch", "Disaster", "Disaster"]
    );
    assert_eq!(settled(&sword(), 91).1.count(MarkKind::Quirk), 2);
    assert_eq!(settled(&three_stages(), 1).1.energy(), 300);
    assert_eq!(settled(&three_stages(), 100).1.energy(), 150);
}

#[test]
fn criticals_and_botches_follow_the_house_rules() {
    let (job, mut bench) = (sword(), Bench::default());
    bench.house.rapid.critical = Critical::DoubleWork;
    roll(&mut bench, &job, &[5, 6, 3]);
    assert_figures(&job.sheet(&bench.run()), &[("Energy done", 230.0), ("Work days", 15.0)]);

    let mut bench = Bench::default();
    (bench.house.rapid.critical, bench.house.rapid.botch) = (Critical::Power, Botch::Destroyed);
    roll(&mut bench, &job, &[3, 5, 17]);
    let kinds = [MarkKind::Improvement, MarkKind::Power, MarkKind::Destroyed];
    assert_eq!(kinds.map(|kind| made(&bench).1.count(kind)), [1, 2, 1]);
    assert!(job.standing(&bench.run()).open);
}

#[test]
fn extra_power_counts_for_its_own_enchantment_once_revealed() {
    let (plan, mut bench) = (three_stages(), Bench::default());
    bench.house.rapid.critical = Critical::Power;
    roll(&mut bench, &plan, &[10, 4, 10, 10, 10]);
    let powers = |bench: &Bench| {
        let item = made(bench).1;
        item.enchantments.iter().map(|it| item.known_power(it)).collect::<Vec<_>>()
    };
    assert_eq!(powers(&bench), [15, 15]);
    bench.play_card(made(&bench).0, ("Reveal extra Power 1", &[], &[])).unwrap();
    assert_eq!(powers(&bench), [15, 16]);
}

#[test]
fn people_are_booked_and_study_and_materials_are_spent() {
    let mut bench = Bench::default();
    let master = bench.add("Ana", 1, Enchanter { enchant: 17, ..Enchanter::default() });
    let pupil = bench.add("Bo", 1, Enchanter::default());
    let ruby = bench.add("Ruby", 2, Material { price: Money::dollars(500), ..Material::default() });
    let pairs = [
        ("Energy", "240"),
        ("Enchanter", "0"),
        ("Assistants", "1"),
        ("Assistant 1 enchanter", "1"),
        ("Material in stock", "2"),
        ("Study", "20% less for each level above 15"),
    ];
    let proposal = typed_with(Job::default(), &bench.holdings, &pairs);
    bench.house = proposal.house.clone();
    let work = proposal.plan.procedure().work().unwrap();
    let claims = |bench: &Bench| {
        work.claims(&bench.run()).iter().map(|it| (it.id, it.count)).collect::<Vec<_>>()
    };
    assert_eq!(claims(&bench), [(master, 0), (pupil, 0), (ruby, 1)]);

    bench.reserved = vec![(ruby, 2)];
    assert!(matches!(bench.play(work, ("Roll the next period", &[], &[9])), Err(Stop::Refused(_))));
    bench.reserved.clear();
    roll(&mut bench, work, &[9, 9]);
    assert_eq!(claims(&bench), [(made(&bench).0, 1), (master, 0), (pupil, 0)]);
    assert_eq!(bench.stock().free(ruby), 1);
    let hours = |id| bench.stock().get::<Enchanter>(Some(id)).map(|it| (it.taught, it.self_study));
    assert_eq!((hours(master), hours(pupil)), (Some((0, 24)), Some((40, 0))));

    let told = work.tell(&bench.run());
    bench.holdings.clear();
    assert_eq!(work.tell(&bench.run()), told);
    roll(&mut bench, work, &[16]);
    assert!(!work.standing(&bench.run()).open);
}

#[test]
fn stages_build_one_item_and_a_single_roll_has_no_disaster() {
    let (plan, mut bench) = (three_stages(), Bench::default());
    roll(&mut bench, &plan, &[18, 10]);
    assert_eq!(plan.standing(&bench.run()).text, "Stage 2 of 3: Bane, week 2 of 2");
    roll(&mut bench, &plan, &[10, 10, 10]);
    let (id, item) = made(&bench);
    let energies: Vec<_> = item.enchantments.iter().map(|it| (&*it.name, it.energy)).collect();
    assert_eq!(
        (energies, item.count(MarkKind::Destroyed)),
        (vec![("Fortify", 200), ("Bane", 100)], 1)
    );
    assert_figures(&plan.sheet(&bench.run()), &[("Work days", 41.0), ("Money spent", 1_600.0)]);

    let upgrade = Job { object: Object { link: Some(id), ..Object::default() }, ..sword() };
    bench.log.clear();
    roll(&mut bench, &upgrade, &[10; 5]);
    assert_eq!((bench.holdings.len(), made(&bench).1.energy()), (1, 530));
}

/// The chance of each result, by playing one roll of each kind at every step.
fn played_out(work: &dyn Work, bench: &Bench, chance: f64, results: &mut [f64; 7]) {
    if let Some(result) = work.sheet(&bench.run()).value("Result") {
        return results[Odds::COLUMNS.iter().position(|&name| name == result).unwrap()] += chance;
    }
    let mut kinds: Vec<(Bench, f64)> = Vec::new();
    for total in 3..=18 {
        let ways = (0..216).filter(|dice| 3 + dice % 6 + dice / 6 % 6 + dice / 36 == total).count();
        let mut next = bench.clone();
        roll(&mut next, work, &[total]);
        let did = |bench: &Bench| {
            let step = bench.log.last().unwrap();
            (step.event::<Outcome>().max(Some(Outcome::Success)), step.work)
        };
        match kinds.iter_mut().find(|kind| did(&kind.0) == did(&next)) {
            Some(kind) => kind.1 += ways as f64,
            None => kinds.push((next, ways as f64)),
        }
    }
    kinds.iter().for_each(|(next, ways)| played_out(work, next, chance * ways / 216.0, results));
}

fn assert_plays_as_quoted<Plan: Ordered>(plan: &Plan, bench: &Bench) {
    let mut results = [0.0; 7];
    played_out(plan, bench, 1.0, &mut results);
    let quoted = plan.order(&bench.house).unwrap().estimate().odds.columns();
    assert!(
        results.iter().zip(quoted).all(|(a, b)| (a - b).abs() < 1e-12),
        "{results:?}, {quoted:?}"
    );
}

#[test]
fn stepping_through_all_dice_of_an_item_or_a_stone_gives_the_quoted_odds() {
    assert_plays_as_quoted(&three_stages(), &Bench::default());
    assert_plays_as_quoted(&Powerstone { capacity: 3, ..Powerstone::default() }, &Bench::default());
}

proptest! {
    #![proptest_config(seeded(16))]

    /// A disaster ends the rolls, and the quote counts it the same whatever would have followed.
    #[test]
    fn stepping_through_all_dice_gives_the_quoted_odds(energy in 1..=200, skill in 5..19, doubles: bool) {
        let mut bench = Bench::default();
        bench.house.rapid.critical = if doubles { Critical::DoubleWork } else { Critical::Nothing };
        let job = Job { energy, crew: Crew::new(skill, 0), waived: true, ..Job::default() };
        assert_plays_as_quoted(&job, &bench);
    }
}

#[test]
fn a_stage_by_focus_can_be_prised_apart_and_the_ruin_stays_one() {
    let (mut plan, mut bench) = (three_stages(), Bench::default());
    plan.stages[1].way.method = Method::Focus;
    roll(&mut bench, &plan, &[10; 4]);
    let id = made(&bench).0;
    bench.play_card(id, ("Prise out the focus", &[], &[])).unwrap();

    let again = Job { object: Object { link: Some(id), ..Object::default() }, ..sword() };
    bench.log.clear();
    roll(&mut bench, &again, &[10]);
    assert_eq!(bench.stock().get::<Item>(Some(id)).unwrap().state, State::Ruined);
    assert_ne!(made(&bench).0, id);
}

#[test]
fn an_item_is_offered_until_players_know_that_it_is_destroyed() {
    let (plan, mut bench) = (three_stages(), Bench::default());
    roll(&mut bench, &plan, &[17, 10, 10, 10, 10]);
    let picked = |bench: &Bench| {
        let plan = typed_with(ItemPlan::default(), &bench.holdings, &[("Item in stock", "0")]).plan;
        item_plan(&plan).object.link
    };
    let id = made(&bench).0;
    assert_eq!(picked(&bench), Some(id));
    bench.play_card(id, ("Reveal destroyed 1", &[], &[])).unwrap();
    assert_eq!(picked(&bench), None);
}
