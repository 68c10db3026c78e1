use enchantry_rules::base::Plan as _;
use enchantry_rules::present::Value;

use super::*;

/// The Orca mage's wand, with a change.
fn wand_with(change: impl FnOnce(&mut Spellform)) -> SpellformJob {
    let mut job = job(true, wand());
    change(&mut job.work);
    job
}

/// One MF on the bearer.
fn charm(usage: Usage, duration: Duration) -> SpellformJob {
    job(false, Spellform::new(Spell { duration, ..Spell::default() }, 20, Target::Bearer, usage))
}

fn points(job: &SpellformJob) -> i64 {
    job.answered().estimate.points
}

#[test]
fn worked_spellforms() {
    let estimate = job(true, wand()).answered().estimate;
    assert_eq!((figures(&estimate), estimate.spare_points), ([60, 8, 16], 4));

    let mut ring = charm(Usage::Always, Duration::Minutes);
    (ring.enchanter.mgsl, ring.work.spell.mf) = (12, 4);
    assert_eq!(figures(&ring.answered().estimate), [168, 14, 14]);
    assert!(words(&quote(ring)).contains("14 × MF 4 × 3 (Minutes) = 168"));

    let small = wand_with(|it| (it.spell.mf, it.target) = (4, Target::Bearer));
    assert_eq!(figures(&small.answered().estimate), [32, 4, 4]);
}

#[test]
fn the_five_uses_stand_side_by_side() {
    assert_eq!(
        rows(&quote(wand_with(|it| it.spell.duration = Duration::Hours)), "The five uses"),
        [
            "Once a day, bearer | 18 | 3",
            "Three a day, bearer | 48 | 6 over 14",
            "Always on | 84 | 11 over 27",
            "Once a day, others | 24 | 3",
            "Three a day, others | 60 | 8 over 16",
        ]
    );
}

#[test]
fn duration_multiplies_only_always_on() {
    for (duration, always) in
        [(Duration::Hours, 14), (Duration::Minutes, 42), (Duration::Phases, 140)]
    {
        assert_eq!(points(&charm(Usage::Always, duration)), always);
        assert_eq!(points(&charm(Usage::Once, duration)), 3);
    }
}

#[test]
fn banned_spells_keep_their_daily_uses() {
    let mut stacking = charm(Usage::Always, Duration::Hours);
    stacking.work.spell.inf_stack = true;
    let timed = [Duration::Special, Duration::Permanent, Duration::Unlisted]
        .map(|it| (charm(Usage::Always, it), Rule::AlwaysOnDuration(it), DURATION));
    for (mut job, rule, field) in
        timed.into_iter().chain([(stacking, Rule::AlwaysOnStack, INF_STACK)])
    {
        assert_eq!(job.broken(), [(rule, vec![USAGE.into(), field.into()])]);
        job.work.usage = Usage::Thrice;
        let daily = job.answered();
        assert_eq!(daily.estimate.points, 8);
        assert_eq!((daily.uses[2].usage, daily.uses[2].price), (Usage::Always, None));
    }
}

#[test]
fn always_on_is_not_for_others() {
    let job = wand_with(|it| (it.usage, it.spell.duration) = (Usage::Always, Duration::Hours));
    assert_eq!(job.broken(), [(Rule::AlwaysOnOthers, vec![USAGE.into(), TARGET.into()])]);
    assert_eq!(fixes(job), ["Set Use to Three a day"]);
}

#[test]
fn only_elemental_spells_go_into_objects() {
    for subject in [Subject::Earth, Subject::Air, Subject::Fire, Subject::Water] {
        assert_eq!(points(&wand_with(|it| it.spell.subject = subject)), 60);
    }
    for subject in [Subject::Mental, Subject::Body, Subject::Astral] {
        let broken = wand_with(|it| it.spell.subject = subject).broken();
        assert_eq!(broken, [(Rule::NotElemental, vec![SUBJECT.into()])]);
    }
}

#[test]
fn the_mage_must_be_able_to_cast_it() {
    assert_eq!(points(&wand_with(|it| it.spell.mf = 11)), 110);
    assert_eq!(
        wand_with(|it| it.spell.mf = 12).broken(),
        [(Rule::BeyondLp { mf: 12, lp: 11 }, vec![MF.into(), LP.into()])]
    );
    assert_eq!(
        fixes(wand_with(|it| it.spell.mf = 1200)),
        ["Set MF to 11", "Set LP to 1,200", "Waive as GM"]
    );
}

#[test]
fn one_target_but_for_four_spells() {
    assert!(words(&quote(job(true, wand()))).contains("at a single target, at exactly MF 6"));
    let mut job = wand_with(|it| it.several = true);
    assert_eq!(job.broken(), [(Rule::SeveralTargets, vec![SEVERAL.into(), SPELL.into()])]);
    assert_eq!(fixes(job.clone()), ["Untick Several targets", "Waive as GM"]);
    for name in ["Calm Emotions", "Flare Emotions", "incite riot", "Quell Riot"] {
        job.work.spell = Spell::new(name, Subject::Mental, 6, Duration::Phases);
        assert!(words(&quote(job.clone())).contains("at several targets"), "{name}");
    }
}

#[test]
fn a_variable_cost_is_planned_for_its_worst_case() {
    let cost = VariableCost { worst: 17, ..VariableCost::default() };
    let mut job = wand_with(|it| (it.spell.mf, it.spell.variable) = (2, Some(cost)));
    let answer = job.answered();
    assert_eq!((answer.enchanted_mf, answer.estimate.points), (8, 80));
    let reach: Vec<_> =
        answer.reach.iter().map(|it| (it.score, it.mf_needed, it.mf_wasted)).collect();
    assert_eq!(reach, [(6, 4, Some(4)), (12, 6, Some(2)), (18, 8, Some(0)), (19, 9, None)]);
    assert_eq!(quote(job.clone()).get("enchanted_mf"), Some(&Value::whole(8)));

    job.work.lp = 7;
    assert_eq!(fixes(job.clone()), ["Set Worst case to 15", "Set LP to 8", "Waive as GM"]);
    job.work.spell.mf = 0;
    assert_eq!(points(&job), 60);
    job.work.spell.variable = None;
    assert_eq!(job.broken(), [(Rule::NoForce, vec![MF.into()])]);
}

#[test]
fn only_inanimate_objects_are_enchanted() {
    let object = || Object::new("Oak", Material::Living);
    let refusal = [(Rule::LivingObject, vec![MATERIAL.into()])];
    assert_eq!(wand_with(|it| it.object = object()).broken(), refusal);
    assert_eq!(
        job(false, Augmentation { object: object(), ..Default::default() }).broken(),
        refusal
    );
    assert_eq!(job(false, Special { object: object(), ..Default::default() }).broken(), refusal);
}

#[test]
fn no_skill_never_ends() {
    let mut job = SpellformJob::default();
    for (orca, least) in [(true, 8), (false, 1)] {
        job.enchanter = Enchanter { waive: true, ..Enchanter::new(0, orca) };
        assert_eq!(job.broken(), [(Rule::NoSkill { least }, vec![MGSL.into()])]);
        assert_eq!(fixes(job.clone()).len(), 1);
    }
    job.enchanter.mgsl = 1;
    assert_eq!(figures(&job.answered().estimate), [3, 3, 3]);
}

#[test]
fn the_orca_grants_leave_from_eighth_level() {
    let job = Job { enchanter: Enchanter::new(7, true), work: wand() };
    assert_eq!(job.broken(), [(Rule::BelowOrcaLevel { least: 8 }, vec![MGSL.into(), ORCA.into()])]);
    assert_eq!(fixes(job.clone()), ["Set MGSL to 8", "Untick Orca member", "Waive as GM"]);
    let lenient = House { orca_level: 6, orca_leave: 6, ..House::default() };
    assert_eq!(figures(&job.answer(&lenient, Stock::default()).unwrap().estimate), [60, 9, 15]);
}

#[test]
fn every_broken_rule_is_reported_and_a_waiver_lists_them() {
    let mut job = wand_with(|it| (it.spell.mf, it.spell.subject) = (12, Subject::Body));
    job.enchanter.mgsl = 6;
    let broken: Vec<_> = job.broken().into_iter().map(|(rule, _)| rule).collect();
    assert_eq!(broken.len(), 3);
    job.enchanter.waive = true;
    let estimate = job.answered().estimate;
    assert_eq!((figures(&estimate), estimate.waived), ([120, 20, 52], broken));
    assert_eq!(words(&quote(job)).matches("Waived by the GM").count(), 3);
}

#[test]
fn a_plan_is_named_for_what_it_makes() {
    let first = |kind: &enchantry_rules::present::Kind| (kind.examples)().remove(0).plan;
    let plans = enchantry_rules::System::Rhand.calculators().iter().map(first);
    assert_eq!(
        plans.map(|plan| Proposal::new(plan).title()).collect::<Vec<_>>(),
        [
            "Wand: Flame Dart",
            "Staff: Fire augmentation, 4 MF off",
            "Sword: Toughening, 3.5 lb",
            "Gust, Air augmentation and 1 more",
            "12 months of Fire at MGSL 9",
        ]
    );
}

#[test]
fn only_the_house_rules_that_apply_are_shown() {
    fn rules(plan: impl Into<enchantry_rules::Plan>) -> Vec<Key> {
        let rules = Proposal::new(plan).rules_under(&Default::default());
        rules.into_iter().map(|rule| rule.key).collect()
    }
    assert_eq!(rules(job(false, wand())), []);
    assert_eq!(rules(job(true, wand())), [ORCA_LEVEL.into(), ORCA_LEAVE.into()]);
    let order = job(false, Special::new(Ability::Toughening)).order();
    assert_eq!(rules(order), [TOUGHENING_COST.into()]);
}
