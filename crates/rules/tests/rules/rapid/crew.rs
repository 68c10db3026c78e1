//! Skill, hurry, apprentices, study and the roster.

use enchantry_rules::gurps::rapid::*;
use enchantry_rules::kit::{Money, Proposal, Stop};

use super::*;
use crate::support::Bench;

const LOW_SKILL: &str = "Low-skill enchanting";

fn job(pairs: Pairs) -> Proposal {
    typed(Job::default(), pairs)
}

fn crew_rows(job: &Proposal) -> Vec<String> {
    table(&job.quote().unwrap(), "The crew").rows.iter().map(|row| row.cells.join(" | ")).collect()
}

#[test]
fn a_basic_mage_with_an_assistant_is_offered_the_low_skill_fix() {
    let mut job = job(&[("Assistants", "1")]);
    let problem = refusal(&job, "Skill");
    assert!(problem.names("Assistants") && problem.message.contains("skill 14"));
    press(&mut job, &problem.actions[0]);
    assert_figures(&job.quote().unwrap(), &[("Rate", 70.0)]);
}

#[test]
fn the_gm_can_waive_a_rule_and_see_the_true_odds() {
    let mut job = job(&[("Energy", "50"), ("Skill", "14")]);
    let waive = refusal(&job, "Skill").actions.pop().unwrap();
    press(&mut job, &waive);
    let quote = job.quote().unwrap();
    assert_figures(&quote, &[("Flawless", 196.0 / 2.16)]);
    assert!(notice(&quote, "waives 1 broken rule").is_some());
}

#[test]
fn no_waiver_mends_no_progress_or_a_skill_under_3() {
    let waived = [("Waive broken rules", "true"), (LOW_SKILL, "Allowed")];
    let with = |pair| job(&[&waived[..], &[pair]].concat());
    assert!(refusal(&with(("Hurry", "-5")), "Hurry").message.contains("no progress"));
    assert_figures(&with(("Hurry", "-4")).quote().unwrap(), &[("Rate", 10.0)]);
    assert!(refusal(&with(("Skill", "2")), "Skill").message.contains("under 3"));
    assert!(with(("Skill", "3")).quote().is_ok());
}

#[test]
fn assistants_need_15_after_their_own_hurry() {
    let pair = [("Skill", "16"), ("Assistants", "1"), ("Assistant 1 hurry", "1")];
    assert!(refusal(&job(&pair), "Assistant 1 skill").names("Assistant 1 hurry"));
    let able =
        job(&[&pair[..], &[("Assistant 1 skill", "16"), ("Assistant 1 name", "Ana")]].concat());
    assert_eq!(
        crew_rows(&able),
        ["Master | 15 | 50 | $42 | 24 alone", "Ana | 15 | 35 | $42 | 24 alone"]
    );
}

#[test]
fn a_house_rule_caps_the_assistants_hurry() {
    let crew = [
        ("Skill", "18"),
        ("Assistants", "1"),
        ("Assistant 1 skill", "17"),
        ("Assistant 1 hurry", "2"),
        ("Assistants hurry no more than the master", "true"),
    ];
    assert!(job(&crew[..4]).quote().is_ok());
    refusal(&job(&[&crew[..], &[("Hurry", "1")]].concat()), "Assistant 1 hurry");
    assert!(job(&[&crew[..], &[("Hurry", "2")]].concat()).quote().is_ok());
}

#[test]
fn low_skill_is_a_house_rule_with_two_restrictions() {
    let under = |rule: LowSkill, pairs: Pairs| {
        job(&[&[(LOW_SKILL, &*rule.to_string()), ("Assistants", "1")], pairs].concat())
    };
    let slow_master = [("Hurry", "-1")];
    refusal(&under(LowSkill::Off, &slow_master), "Hurry");
    assert!(under(LowSkill::Free, &slow_master).quote().is_ok());
    refusal(&under(LowSkill::NotLeader, &slow_master), "Hurry");

    let slow_assistant =
        [("Skill", "17"), ("Assistant 1 skill", "13"), ("Assistant 1 hurry", "-2")];
    assert!(under(LowSkill::NotLeader, &slow_assistant).quote().is_ok());
    let mut matched = under(LowSkill::Matched, &slow_assistant);
    let problem = refusal(&matched, "Assistant 1 skill");
    assert!(problem.message.contains("needs 16"));
    press(&mut matched, &problem.actions[0]);
    assert_figures(&matched.quote().unwrap(), &[("Rate", 65.0)]);
}

#[test]
fn a_master_teaches_an_apprentice() {
    let pairs = [
        ("Energy", "400"),
        ("Skill", "17"),
        ("Assistants", "1"),
        ("Assistant 1 skill", "12"),
        ("Assistant 1 apprentice", "true"),
        ("Assistant 1 hurry", "-5"),
        (LOW_SKILL, "Allowed"),
        ("Teaching costs 1 skill", "true"),
        ("Apprentices", "true"),
    ];
    refusal(&job(&pairs[..8]), "Assistant 1 apprentice");
    let job = job(&pairs);
    assert_figures(&job.quote().unwrap(), &[("Rate", 55.0), ("Rolls", 8.0), ("Work days", 37.0)]);
    assert_eq!(
        crew_rows(&job),
        ["Master | 15 | 50 | $54 | 148 alone", "Assistant 1 | 15 | 5 | $30 | 148 taught"]
    );
}

#[test]
fn an_assistant_is_taught_only_below_both_of_the_masters_skills() {
    let mut house = House::default();
    assert!(!Crew::new(16, 1).is_taught(1, &house));
    assert!(Crew::new(17, 1).is_taught(1, &house) && !Crew::new(17, 1).is_taught(0, &house));
    house.teaching_costs = true;
    assert!(!Crew::new(18, 1).is_taught(1, &house));
    let teaching = Crew { teaching: true, ..Crew::new(18, 1) };
    assert!(teaching.is_taught(1, &house) && teaching.power(&house) == 16);
}

#[test]
fn study_slows_by_either_house_rule() {
    let fading = House { study: Study::Fading, ..House::default() };
    assert_eq!(
        [14, 15, 16, 19, 20, 25].map(|skill| fading.study_hours(skill, 10)),
        [40, 40, 32, 8, 0, 0]
    );
    let mut longer = House { study: Study::Longer, ..House::default() };
    assert_eq!([12, 13, 15].map(|skill| longer.hours_for_a_point(skill)), [200, 250, 350]);
    longer.extra_hours = Some(100);
    assert_eq!((longer.hours_for_a_point(15), fading.hours_for_a_point(15)), (500, 200));
}

#[test]
fn hours_are_spent_on_request_and_skill_is_left_alone() {
    let mut bench = Bench::default();
    let id =
        bench.add("Ana", 1, Enchanter { taught: 150, self_study: 120, ..Enchanter::default() });
    bench.play_card(id, ("Spend a point's hours", &[], &[])).unwrap();
    let left = Enchanter { self_study: 20, ..Enchanter::default() };
    assert_eq!(bench.stock().get(Some(id)), Some(&left));
    let again = bench.play_card(id, ("Spend a point's hours", &[], &[]));
    assert!(matches!(again, Err(Stop::Refused(_))));
}

#[test]
fn the_roster_fills_in_the_lower_of_enchant_and_the_spell() {
    let mut bench = Bench::default();
    let spells = vec![Spell { name: "Fireball".into(), skill: 16 }];
    let wage = Some(Money::dollars(10));
    bench.add("Ana", 1, Enchanter { enchant: 18, spells, wage, ..Enchanter::default() });
    let row = |spell| {
        let pairs = [("Enchanter", "0"), ("Spell", spell), ("Energy", "50")];
        crew_rows(&typed_with(Job::default(), &bench.holdings, &pairs)).remove(0)
    };
    assert_eq!(row("Fireball"), "Ana | 16 | 50 | $10 | 20 alone");
    assert_eq!(row("Staff"), "Ana | 18 | 50 | $10 | 20 alone");

    let twice = [("Enchanter", "0"), ("Assistants", "1"), ("Assistant 1 enchanter", "0")];
    refusal(&typed_with(Job::default(), &bench.holdings, &twice), "Assistant 1 enchanter");
}
