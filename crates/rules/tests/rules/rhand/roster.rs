//! Plans that refer to a mage.

use enchantry_rules::base::Plan as _;
use enchantry_rules::present::Input;
use enchantry_rules::present::form::Button;

use super::*;

fn estimate(bench: &Bench, job: &SpellformJob) -> Estimate {
    job.answer(&bench.house, bench.stock()).unwrap().estimate
}

#[test]
fn a_kept_mage_is_picked_and_takes_a_years_leave_once() {
    let (mut bench, plan) = (Bench::default(), job(true, wand()));
    let [order, keep] = &actions(quote(plan.clone()))[..] else { panic!("two ways on") };
    assert_eq!(order.effect, Effect::Open(Box::new(plan.order().into())));
    let Effect::Keep { name, asset, pick: Some(field) } = keep.effect.clone() else {
        panic!("{keep:?}")
    };
    let enchantry_rules::Asset::Rhand(mage) = *asset else { panic!("{asset:?}") };
    let id = bench.add(&name, 1, mage);
    assert_eq!((bench.mage().lp.fire, &bench.mage().spells[..]), (11, &[wand().spell][..]));

    let first = bench.typed(plan, &[Edit::pick(field, id)]);
    let buttons = actions(bench.quote(enchantry_rules::Plan::Rhand(first.clone())));
    assert!(!buttons.iter().any(|action| matches!(action.effect, Effect::Keep { .. })));
    bench.play(&first, Move::Work { months: 4 }, &[]).unwrap();

    bench.log.clear();
    let second = job_by(bench.pick(id), wand()).into();
    assert_eq!(bench.play(&second, Move::WorkMonth, &[]), Err(Stop::NotOpen));
    bench.play(&second, Move::Work { months: 4 }, &[]).unwrap();
    assert_eq!(bench.mage().calendar, Calendar { year: 2, month: 5, leave_used: 4 });
}

#[test]
fn keeping_a_mage_changes_no_figure() {
    let spells = vec![Compared { name: "Spark".into(), mf: Some(5) }];
    let mut plan = job(true, Augmentation { spells, ..Augmentation::new(Subject::Fire, 23, 4) });
    plan.enchanter.start = Calendar { year: 3, month: 6, leave_used: 2 };
    let (mut bench, typed) = (Bench::default(), plan.answered());
    let id = bench.add("Mage", 1, plan.order().mage());
    plan.enchanter.mage = bench.pick(id);
    assert_eq!(plan.answer(&bench.house, bench.stock()), Ok(typed));
}

#[test]
fn a_quote_starts_from_the_mages_date_as_it_is_now() {
    let mut bench = Bench::default();
    let job = job_by(bench.enrol(8, true), wand());
    assert_eq!(estimate(&bench, &job).last_month, Date::new(2, 4));
    bench.mage().calendar = Calendar { year: 4, month: 5, leave_used: 4 };
    assert_eq!(estimate(&bench, &job).last_month, Date::new(6, 4));
    bench.mage().mgsl = 15;
    assert_eq!(figures(&estimate(&bench, &job)), [60, 4, 12]);
}

#[test]
fn a_known_spell_is_read_from_the_mage_until_another_is_chosen() {
    let mut bench = Bench::default();
    let id = Pick::id(&bench.enrol(9, true));
    let typed = |bench: &Bench, job: &SpellformJob, edit| match bench.typed(job.clone(), &[edit]) {
        Plan::SpellformJob(job) => job,
        other => panic!("{other:?}"),
    };
    let job = typed(&bench, &SpellformJob::default(), Edit::pick(MAGE, id));
    assert_eq!((job.enchanter.mgsl, job.enchanter.orca, job.work.lp), (9, true, 7));
    let job = typed(&bench, &job, Edit::new(KNOWN_SPELL, Input::Choose(1)));
    assert_eq!((&job.work.spell, job.work.lp), (&bench.mage().spells[0], 23));
    for locked in [MGSL, LP, MF] {
        assert_eq!(typed(&bench, &job, Edit::text(locked, 12)), job);
    }

    bench.mage().spells[0].mf = 7;
    assert_eq!(estimate(&bench, &job).points, 21);
    let job = typed(&bench, &job, Edit::new(KNOWN_SPELL, Input::Choose(0)));
    let job = typed(&bench, &job, Edit::text(MF, 2));
    assert_eq!(estimate(&bench, &job).points, 6);
    assert_eq!(typed(&bench, &job, Edit::choose(SUBJECT, Subject::Air)).work.lp, 0);
}

#[test]
fn new_rows_take_their_lp_from_the_mage() {
    let mut bench = Bench::default();
    let (order, add) = (job_by(bench.enrol(8, false), Vec::new()), Button::Add.key(ENCHANTMENTS));
    let device = Edit::choose(ENCHANTMENTS.row(1).join(CATEGORY), Category::Augmentation);
    let plan = bench.typed(order, &[Edit::press(add.clone()), Edit::press(add), device]);
    let [Enchantment::Spellform(first), Enchantment::Augmentation(second)] =
        &plan.order().unwrap().work[..]
    else {
        panic!("{plan:?}")
    };
    assert_eq!((first.lp, second.lp), (7, 7));
}

#[test]
fn no_fix_sets_what_is_read_from_the_roster() {
    let mut bench = Bench::default();
    let mage = bench.enrol(8, true);
    let inferno = Spellform { spell: bench.mage().spells[1].clone(), ..wand() };
    let known = Spellform { known: true, ..inferno.clone() };
    assert_eq!(bench.fixes(job_by(mage.clone(), inferno)), ["Set MF to 23", "Waive as GM"]);
    assert_eq!(bench.fixes(job_by(mage.clone(), known)), ["Waive as GM"]);
    bench.mage().mgsl = 7;
    assert_eq!(bench.fixes(job_by(mage, wand())), ["Waive as GM"]);
}

#[test]
fn a_mages_card_lists_their_spells_and_opens_each_calculator() {
    let mut bench = Bench::default();
    let id = bench.enrol(9, true).unwrap().id;
    let card = bench.card(id);
    assert_eq!(
        card.report("Ysolde").lines,
        [
            "MGSL 9, of the Orca, in month 1 of year 1",
            "Orca: 4 months of leave left this year",
            "Earth LP 7",
            "Fire LP 23: Spark (MF 5), Inferno (MF 30)",
            "Mental Magic LP 10",
        ]
    );
    let cost = |action: Action| {
        let Effect::Open(plan) = action.effect else { panic!("{action:?}") };
        assert_eq!(Proposal::new(*plan.clone()).picks(), [id]);
        bench.quote(*plan).figures[0].value.brief()
    };
    assert_eq!(card.actions.into_iter().map(cost).collect::<Vec<_>>(), ["15", "40", "150", "36"]);
}
