//! Skill, hurry, apprentices and study.

use enchantry_rules::gurps::{LowSkill, Study};

use super::*;

fn hurrying(skill: i32, hurry: i32) -> Mage {
    Mage { hurry, ..Mage::of_skill(skill) }
}

fn job(master: Mage, assistants: &[Mage]) -> Job {
    Job { crew: Crew { assistants: assistants.into(), ..Crew::alone(master) }, ..Job::default() }
}

fn low_skill(rule: LowSkill) -> Bench {
    Bench::under(RapidRules { low_skill: rule, ..RapidRules::default() })
}

fn only_fault(bench: &Bench, job: &Job) -> Fault {
    let problems = bench.answer(job).unwrap_err();
    assert_eq!(problems.len(), 1, "{problems:?}");
    problems.faults().next().unwrap().clone()
}

#[test]
fn a_basic_mage_with_an_assistant_is_offered_the_low_skill_fix() {
    let job = job(Mage::default(), &[Mage::default()]);
    assert!(refusal(&job).names(SKILL) && refusal(&job).names(ASSISTANT_COUNT));
    let fault = only_fault(&Bench::default(), &job);
    assert!(matches!(fault, Fault::Unskilled { skill: 14, needed: 15, enough: 16, .. }));
    let mut proposal = Proposal::new(job);
    take_fix(&mut proposal, SKILL, 0);
    assert_eq!(proposal.quote().unwrap().value("Rate"), Some("70"));
}

#[test]
fn the_gm_can_waive_a_rule_and_see_the_true_odds() {
    let mut proposal = Proposal::new(Job { energy: 50, ..job(Mage::of_skill(14), &[]) });
    take_fix(&mut proposal, SKILL, 1);
    let waived = answer(job_of(&proposal));
    assert_close(waived.estimate.odds.flawless() * 216.0, 196.0);
    assert_eq!(waived.waived.len(), 1);
}

#[test]
fn no_waiver_mends_no_progress_or_a_skill_under_3() {
    let (bench, waived) =
        (low_skill(LowSkill::Free), |mage| Job { waived: true, ..job(mage, &[]) });
    assert_eq!(only_fault(&bench, &waived(hurrying(15, -5))), Fault::NoProgress);
    assert_eq!(bench.answer(&waived(hurrying(15, -4))).unwrap().task.pace.rate, 100);
    assert_eq!(only_fault(&bench, &waived(Mage::of_skill(2))), Fault::Unrollable);
    assert!(bench.answer(&waived(Mage::of_skill(3))).is_ok());
}

#[test]
fn assistants_need_15_after_their_own_hurry() {
    let problems = refusal(&job(Mage::of_skill(16), &[hurrying(15, 1)]));
    assert_eq!(problems[0].fields, [SKILL, HURRY].map(|field| ASSISTANTS.row(0).join(field)));
    let members = answer(&job(Mage::of_skill(16), &[hurrying(16, 1)])).members;
    let parts: Vec<_> =
        members.iter().map(|it| (it.final_skill, it.rate, it.wage.0, it.study_hours)).collect();
    assert_eq!(parts, [(15, 500, 4200, 24), (15, 350, 4200, 24)]);
}

#[test]
fn a_house_rule_caps_the_assistants_hurry() {
    let crew = |hurry| job(hurrying(18, hurry), &[hurrying(17, 2)]);
    let capped = Bench::under(RapidRules { capped_hurry: true, ..RapidRules::default() });
    assert!(Bench::default().answer(&crew(0)).is_ok() && capped.answer(&crew(2)).is_ok());
    assert!(matches!(only_fault(&capped, &crew(1)), Fault::Outpaces { fix } if fix.hurry == 1));
}

#[test]
fn low_skill_is_a_house_rule_with_two_restrictions() {
    let slow_master = job(hurrying(15, -1), &[Mage::default()]);
    assert_eq!(only_fault(&low_skill(LowSkill::Off), &slow_master), Fault::LowSkillOff);
    assert!(low_skill(LowSkill::Free).answer(&slow_master).is_ok());
    let fault = only_fault(&low_skill(LowSkill::NotLeader), &slow_master);
    assert!(matches!(fault, Fault::LeaderSlows { .. }));

    let slow_assistant = job(Mage::of_skill(17), &[hurrying(13, -2)]);
    assert!(low_skill(LowSkill::NotLeader).answer(&slow_assistant).is_ok());
    let matched = low_skill(LowSkill::Matched);
    assert!(matches!(only_fault(&matched, &slow_assistant), Fault::Unskilled { needed: 16, .. }));
    let mut proposal = matched.proposal(slow_assistant);
    take_fix(&mut proposal, ASSISTANTS.row(0).join(SKILL), 0);
    assert_eq!(proposal.quote().unwrap().value("Rate"), Some("65"));
}

#[test]
fn a_master_teaches_an_apprentice() {
    let apprentice = Mage { apprentice: true, ..hurrying(12, -5) };
    let job = Job { energy: 400, ..job(Mage::of_skill(17), &[apprentice]) };
    let mut bench = low_skill(LowSkill::Free);
    bench.house.rapid.teaching_costs = true;
    assert_eq!(only_fault(&bench, &job), Fault::ApprenticesOff);

    bench.house.rapid.apprentices = true;
    let JobAnswer { task, estimate, members, .. } = bench.answer(&job).unwrap();
    assert_eq!((task.pace.rate, estimate.effort.rolls, estimate.effort.days), (550, 8, 37));
    let parts: Vec<_> =
        members.iter().map(|it| (it.final_skill, it.wage.0, it.study_hours, it.taught)).collect();
    assert_eq!(parts, [(15, 5400, 148, false), (15, 3000, 148, true)]);
}

#[test]
fn an_assistant_is_taught_only_below_both_of_the_masters_skills() {
    let lesson = |teaching_costs, skill, teaching| {
        let job = Job { crew: Crew { teaching, ..Crew::new(skill, 1) }, ..Job::default() };
        let bench = Bench::under(RapidRules { teaching_costs, ..RapidRules::default() });
        let JobAnswer { members, task, .. } = bench.answer(&job).unwrap();
        assert!(!members[0].taught);
        (members[1].taught, task.pace.skill)
    };
    assert_eq!([lesson(false, 16, false), lesson(false, 17, false)], [(false, 15), (true, 16)]);
    assert_eq!([lesson(true, 18, false), lesson(true, 18, true)], [(false, 17), (true, 16)]);
}

#[test]
fn study_slows_by_either_house_rule() {
    let fading = RapidRules { study: Study::Fading, ..RapidRules::default() };
    let hours = [14, 15, 16, 19, 20, 25].map(|skill| fading.study_hours(skill, 10));
    assert_eq!(hours, [40, 40, 32, 8, 0, 0]);
    let mut longer = RapidRules { study: Study::Longer, ..RapidRules::default() };
    assert_eq!([12, 13, 15].map(|skill| longer.hours_for_a_point(skill)), [200, 250, 350]);
    longer.extra_hours = Some(100);
    assert_eq!((longer.hours_for_a_point(15), fading.hours_for_a_point(15)), (500, 200));
}
