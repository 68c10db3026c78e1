//! Plans and projects that refer to the roster and the stock, as those change.

use enchantry_rules::base::{Cause, Claim, Dice, Picks, Plan as _, Project as _};
use enchantry_rules::gurps::{
    CardMove, Critical, Enchanter, Enchantment, MarkKind, Material, Spell, Study,
};
use enchantry_rules::systems::{Holdings, Stocks};

use super::*;

fn enchanter(enchant: i32) -> Enchanter {
    Enchanter { enchant, ..Enchanter::default() }
}

/// A bench with a $2,000 sword in stock, and that sword as an object.
fn with_sword(enchantments: &[(&str, i32)]) -> (Bench, Id, Object) {
    let (mut bench, mut sword) = (Bench::default(), Item::plain(Money::dollars(2_000)));
    for &(name, energy) in enchantments {
        sword.enchant(Enchantment::new(name, energy, 20)).unwrap();
    }
    let id = bench.add("Old sword", 1, sword);
    let object = Object { item: bench.pick(id), ..Object::default() };
    (bench, id, object)
}

/// The plan as a campaign stores it.
fn read<P: RapidPlan>(bench: &Bench, mut plan: P) -> P {
    plan.read(&bench.house, &mut Picks::reading(bench.stock()));
    plan
}

#[track_caller]
fn next_roll_refusal(bench: &mut Bench, plan: &Plan) -> Cause<Fault> {
    let Err(Stop::Refused(problems)) = bench.play(plan, Move::Next, &[10]) else {
        panic!("it rolled")
    };
    problems[0].cause.clone()
}

#[test]
fn the_roster_gives_the_lower_of_enchant_and_the_spell() {
    let mut bench = Bench::default();
    let (spells, wage) = (vec![Spell { name: "Accuracy".into(), skill: 16 }], Some(Money(1000)));
    let ana = bench.add("Ana", 1, Enchanter { spells, wage, ..enchanter(18) });
    let job = |spell: &str| Job { spell: spell.into(), ..Job::by(bench.pick(ana).unwrap()) };
    let master = |spell| bench.answer(&job(spell)).unwrap().members.remove(0);
    assert_eq!(["accuracy +2", "Staff", ""].map(|spell| master(spell).final_skill), [16, 18, 18]);
    assert_eq!((&*master("").who.name, master("").wage), ("Ana", Money(1000)));

    let mut twice = job("");
    twice.crew.assistants.push(twice.crew.master.clone());
    let problems = bench.answer(&twice).unwrap_err();
    assert!(problems.names(ENCHANTER) && problems.names(ASSISTANTS.row(0).join(ENCHANTER)));
}

#[test]
fn hours_are_spent_on_request_and_skill_is_left_alone() {
    let mut bench = Bench::default();
    let id = bench.add("Ana", 1, Enchanter { taught: 150, self_study: 120, ..enchanter(15) });
    bench.play_card(id, CardMove::SpendPoint, &[]).unwrap();
    assert_eq!(bench.stock().get(id), Some(&Enchanter { self_study: 20, ..enchanter(15) }));
    assert!(bench.play_card(id, CardMove::SpendPoint, &[]).is_err());
}

#[test]
fn people_are_booked_and_study_and_materials_are_spent_but_not_bought_again() {
    let mut bench = Bench::under(RapidRules { study: Study::Fading, ..RapidRules::default() });
    let (master, pupil) = (bench.add("Ana", 1, enchanter(17)), bench.add("Bo", 1, enchanter(15)));
    let ruby = bench.add("Ruby", 2, Material { price: Money::dollars(500), ..Material::default() });
    let mut job =
        Job { energy: 240, piece: bench.pick(ruby), ..Job::by(bench.pick(master).unwrap()) };
    job.crew.assistants.push(Mage { enchanter: bench.pick(pupil), ..Mage::default() });
    assert_eq!(bench.answer(&job).unwrap().estimate.attempt, 500.0 + 15.0 * 84.0);
    let job = read(&bench, job).into();
    let claims = |bench: &Bench| {
        Vec::from_iter(bench.project(&job).claims().iter().map(|it| (it.id, it.count)))
    };
    assert_eq!(claims(&bench), [(master, 0), (pupil, 0), (ruby, 1)]);

    bench.reserved = vec![Claim { id: ruby, count: 2 }];
    assert!(matches!(bench.play(&job, Move::Next, &[9]), Err(Stop::Short(_))));
    bench.reserved.clear();
    bench.roll(&job, &[9, 9]);
    assert_eq!(claims(&bench), [(bench.made(&job).0, 1), (master, 0), (pupil, 0)]);
    assert_eq!(
        (bench.stock().free(ruby), bench.project(&job).progress.spent),
        (1, Money::dollars(840))
    );
    let hours = |id| bench.stock().get::<Enchanter>(id).map(|it| (it.taught, it.self_study));
    assert_eq!((hours(master), hours(pupil)), (Some((0, 24)), Some((40, 0))));

    bench.holdings.retain(|holding| holding.id != pupil);
    assert_eq!(next_roll_refusal(&mut bench, &job), Cause::Gone("Bo".into()));
}

#[test]
fn each_roll_is_at_todays_skill_and_finished_work_is_left_alone() {
    let mut bench = Bench::default();
    let ana = bench.add("Ana", 1, enchanter(16));
    let job: Plan = read(&bench, Job::by(bench.pick(ana).unwrap())).into();
    bench.roll(&job, &[10]);
    bench.holding(ana).asset = enchanter(14).into();
    let cause = next_roll_refusal(&mut bench, &job);
    assert!(matches!(cause, Cause::Rule(Fault::Unskilled { skill: 14, .. })));
    bench.holding(ana).asset = enchanter(19).into();
    bench.roll(&job, &[10]);
    assert_eq!(bench.made(&job).1.enchantments[0].power, 19);

    let mut closed = job.clone();
    Project::read(&mut closed, &bench.run());
    assert_eq!(closed, job);
}

#[test]
fn a_better_mage_unpins_a_quote_but_not_work_that_has_begun() {
    let (mut bench, mut plan) = (Bench::default(), item(0, 15, Methods::ALONE, &[("Haste", 17)]));
    let ana = bench.add("Ana", 1, enchanter(15));
    plan.workshop.mage.enchanter = bench.pick(ana);
    let unpinned: Plan = read(&bench, plan.clone()).into();
    plan.wanted[0].level = 2;
    let plan = read(&bench, plan);
    let pinned = plan.pinned(&bench.answer(&plan).unwrap()).unwrap();
    assert_eq!(read(&bench, pinned.clone()), pinned);

    bench.roll(&unpinned, &[10]);
    let rate = bench.project(&unpinned).order.tasks[0].pace.rate;
    bench.holding(ana).asset = enchanter(20).into();
    assert_eq!(bench.answer(&pinned).unwrap().followed().stages[0].way.hurry, 5);
    let pace = bench.project(&unpinned).order.tasks[0].pace;
    assert_eq!((pace.rate, pace.skill), (rate, 20));
}

#[test]
fn a_sword_in_stock_is_at_risk_but_is_not_bought_again() {
    let (mut bench, id, object) = with_sword(&[]);
    let job = Job { object, ..sword() };
    assert_close(bench.answer(&job).unwrap().estimate.price, 3_195.30);
    let job = read(&bench, job).into();
    bench.roll(&job, &[10; 5]);
    assert_eq!(bench.project(&job).progress.spent, Money::dollars(750));
    assert_eq!(
        (bench.holdings.len(), bench.made(&job).0, bench.made(&job).1.energy()),
        (1, id, 250)
    );
}

#[test]
fn accuracy_again_is_refused_and_a_higher_level_is_an_upgrade() {
    let (mut bench, _, object) = with_sword(&[("Accuracy +1", 250)]);
    let again = Job { object, ..sword() };
    let next = Some(NextLevel { level: 2, energy: 1000 });
    let problems = bench.answer(&again).unwrap_err();
    let fault = Fault::AlreadyEnchanted { spell: "Accuracy".into(), energy: 250, next };
    assert!(problems.faults().eq([&fault]) && problems.names(ENERGY) && problems.names(ITEM));

    let upgrade = Job { energy: 1000, ..again };
    assert_eq!(bench.answer(&upgrade).unwrap().task.energy, 750);
    let upgrade = read(&bench, upgrade).into();
    bench.roll(&upgrade, &[10; 15]);
    assert_eq!(bench.made(&upgrade).1.enchantments, [Enchantment::new("Accuracy", 1000, 15)]);
}

#[test]
fn two_enchantments_with_no_name_stay_apart() {
    let (mut bench, _, object) = with_sword(&[("Enchantment", 100)]);
    let job = read(&bench, Job { object, ..Job::default() }).into();
    bench.roll(&job, &[10, 10]);
    let powers: Vec<_> =
        bench.made(&job).1.enchantments.iter().map(|it| (it.energy, it.power)).collect();
    assert_eq!(powers, [(100, 20), (100, 15)]);
}

#[test]
fn the_planner_pays_only_for_the_difference_and_says_when_there_is_none() {
    let (bench, id, _) = with_sword(&[("Accuracy", 250)]);
    let start = item(0, 15, Methods::ALONE, &[("Accuracy", 1)]);
    let edits = [
        Edit::pick(ITEM, id),
        Edit::tick(APPRAISED, false),
        Edit::text(OLD_WORTH, 1_000),
        Edit::press(PLAN_BY_HAND),
    ];
    let mut plan = item_of(&bench.typed(start, &edits).plan).clone();
    let Costed { order, estimate, .. } = bench.answer(&plan).unwrap().hand;
    assert_eq!((order.object.energy, order.tasks[0].energy, estimate.attempt), (250, 750, 5_250.0));

    (plan.wanted[0].level, plan.stages) = (1, Vec::new());
    assert_eq!(bench.answer(&plan).unwrap().searched, Searched::NothingToDo);
    assert_eq!(bench.project(&plan.into()).ready(), Err(Problems::of([], Fault::NoWork)));
}

#[test]
fn work_does_not_go_on_without_its_item() {
    let (job, mut bench) = (sword().into(), Bench::default());
    bench.roll(&job, &[10, 16]);
    bench.holdings.clear();
    assert_eq!(next_roll_refusal(&mut bench, &job), Cause::Rule(Fault::ItemGone));

    let (mut bench, _, object) = with_sword(&[]);
    bench.holdings.clear();
    let job = Job { object, ..sword() }.into();
    assert_eq!(next_roll_refusal(&mut bench, &job), Cause::Gone("Old sword".into()));
}

#[test]
fn stopped_work_counts_for_nothing_and_resumes_on_the_item_as_it_is_now() {
    let (mut bench, id, object) = with_sword(&[]);
    let job = |spell: &str, energy| Job {
        spell: spell.into(),
        energy,
        object: object.clone(),
        ..Job::default()
    };
    let stopped: Plan = read(&bench, job("Accuracy", 250)).into();
    bench.roll(&stopped, &[10]);
    let meanwhile = |spell, energy| {
        let mut later = bench.clone();
        let (log, other) =
            (std::mem::take(&mut later.log), read(&bench, job(spell, energy)).into());
        later.play(&other, Move::Chart, &[1]).unwrap();
        assert_eq!(later.stock().get::<Item>(id).unwrap().energy(), i64::from(energy));
        later.log = log;
        later
    };

    let mut later = meanwhile("Shatterproof", 400);
    assert_eq!(later.project(&stopped).disaster_bonus(), 4);
    later.roll(&stopped, &[10; 4]);
    assert_eq!(later.made(&stopped).1.energy(), 650);

    let changed = Fault::ItemChanged { spell: "Accuracy".into(), energy: 250 };
    assert_eq!(next_roll_refusal(&mut meanwhile("Accuracy", 250), &stopped), Cause::Rule(changed));
}

#[test]
fn deleting_half_done_work_leaves_the_item_as_it_was() {
    let abandon = |bench: &mut Bench, plan: &Plan| {
        let mut turn = bench.turn(Dice::new(&[], None));
        bench.project(plan).abandon(&mut turn);
        let played = turn.finish().unwrap();
        bench.keep(played);
    };
    let (mut bench, _, object) = with_sword(&[("Bane", 100)]);
    bench.house.rapid.critical = Critical::Power;
    let (before, job) = (bench.holdings.clone(), read(&bench, Job { object, ..sword() }).into());
    bench.roll(&job, &[3, 16, 17]);
    abandon(&mut bench, &job);
    assert_eq!(bench.holdings, before);

    // A finished stage stays, with what was rolled for it.
    let (plan, mut bench) = (three_stages().into(), Bench::default());
    bench.roll(&plan, &[10, 16, 10, 16]);
    abandon(&mut bench, &plan);
    let item = bench.made(&plan).1;
    assert_eq!((item.energy(), item.count(MarkKind::Quirk)), (150, 1));

    // A quirk that players know of stays, and no older one goes in its place.
    let (plan, mut bench) = (three_stages().into(), Bench::default());
    bench.roll(&plan, &[10, 16, 10, 16]);
    let Asset::Item(item) = &mut bench.holdings[0].asset else { panic!() };
    item.marks[1].revealed = true;
    abandon(&mut bench, &plan);
    assert_eq!(bench.made(&plan).1.count(MarkKind::Quirk), 2);
}

#[test]
fn a_quote_on_an_owned_item_says_what_is_left_to_pay() {
    let (bench, _, object) = with_sword(&[]);
    let holdings = Holdings { gurps: bench.holdings.clone(), ..Holdings::default() };
    let job = Proposal::new(read(&bench, Job { object, ..sword() }));
    let quote = job.quote_in(Stocks { holdings: &holdings, reserved: &[] }).unwrap();
    assert!(notice(&quote, "$2,000 that the item").unwrap().text.contains("takes $750 on top"));
    assert_eq!(notice(&Proposal::new(sword()).quote().unwrap(), "that the item is worth"), None);
}
