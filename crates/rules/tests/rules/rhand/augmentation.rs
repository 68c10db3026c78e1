use strum::VariantArray;

use super::*;

fn device(lp: i32, reduction: i32) -> AugmentationJob {
    Job {
        enchanter: Enchanter::new(9, false),
        work: Augmentation::new(Subject::Fire, lp, reduction),
    }
}

fn costs(answer: &AugmentationAnswer) -> Vec<(i32, Option<i32>)> {
    answer.spell_costs.iter().map(|cost| (cost.before, cost.after)).collect()
}

#[test]
fn a_device_costs_ten_points_an_mf() {
    assert_eq!(figures(&device(23, 4).answered().estimate), [40, 5, 5]);
    assert_eq!(
        rows(&quote(device(23, 2)), "Other sizes"),
        ["1 | 10 | 2", "2 | 20 | 3", "3 | 30 | 4", "4 | 40 | 5"]
    );
    for &subject in Subject::VARIANTS {
        assert_eq!(job(false, Augmentation::new(subject, 20, 1)).answered().estimate.points, 10);
    }
}

#[test]
fn the_cap_is_a_fifth_of_lp() {
    assert_eq!([5, 9, 10].map(|lp| device(lp, 1).answered().largest_reduction), [1, 1, 2]);
    for (lp, cap) in [(4, 0), (9, 1), (23, 4)] {
        let rule = Rule::ReductionTooLarge { lp, cap, lp_needed: 5 * (cap + 1) };
        assert_eq!(device(lp, cap + 1).broken(), [(rule, vec![REDUCTION.into(), LP.into()])]);
    }
    assert_eq!(device(10, 2).answered().estimate.points, 20);
    assert_eq!(fixes(device(23, 5)), ["Set Reduction to 4", "Set LP to 25", "Waive as GM"]);
    assert_eq!(fixes(device(4, 1)), ["Set LP to 5", "Waive as GM"]);
}

#[test]
fn no_spell_falls_below_half_or_rises_above_capability() {
    let mut staff = device(23, 4);
    let telling = costs(&staff.answered());
    assert!(telling.contains(&(8, Some(4))) && telling.ends_with(&[(24, None)]), "{telling:?}");

    let spell = |mf| Compared { name: String::new(), mf: Some(mf) };
    staff.work.spells = [1, 5, 8, 20, 23, 24].map(spell).into();
    assert_eq!(
        costs(&staff.answered()),
        [(1, Some(1)), (5, Some(3)), (8, Some(4)), (20, Some(16)), (23, Some(19)), (24, None)]
    );
}

#[test]
fn the_mages_own_spells_are_shown_before_and_after() {
    let mut bench = Bench::default();
    let job = job_by(bench.enrol(9, false), Augmentation::new(Subject::Fire, 0, 4));
    assert_eq!(
        rows(&bench.quote(job), "Spell costs in MF"),
        ["Spark | 5 | 3 | 2", "Inferno | 30 | Beyond LP | –"]
    );
}

#[test]
fn a_new_device_retires_its_makers_old_one() {
    let mut bench = Bench::default();
    let [ysolde, other] = [(); 2].map(|()| bench.enrol(8, false));
    let device =
        |maker: &Option<Pick>, subject| job_by(maker.clone(), Augmentation::new(subject, 23, 1));
    let old = bench.make(device(&ysolde, Subject::Fire));
    let earth = bench.make(device(&ysolde, Subject::Earth));
    let theirs = bench.make(device(&other, Subject::Fire));
    let nobodys = bench.make(device(&None, Subject::Fire));
    bench.make(device(&None, Subject::Fire));

    bench.log.clear();
    let replacement = device(&ysolde, Subject::Fire).into();
    let sheet = bench.view(&replacement, |work| work.sheet());
    assert!(words(&sheet).contains("finishing this retires The work"));
    let new = bench.make(replacement);
    let retired = [old, earth, theirs, nobodys, new].map(|id| bench.item(id).retired);
    assert_eq!(retired, [true, false, false, false, false]);
    assert!(matches!(bench.log.last().unwrap().event, Event::Retired { .. }));
    assert_eq!(bench.card(old).summary, "Fire augmentation, 1 MF off; retired; made by Ysolde");
    assert!(bench.card(new).details[0].text.contains("It serves only Ysolde"));
}
