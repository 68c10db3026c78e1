//! Plans that are made by hand.

use enchantry_rules::gurps::rapid::Method::{Monthly, Quick, Weekly};
use enchantry_rules::present::Input;
use enchantry_rules::present::form::Button;

use super::*;

fn flaming(skill: i32) -> ItemPlan {
    let mut plan = item(2_400, skill, Methods::ALONE, &FLAMING);
    plan.mend_stages();
    plan
}

#[test]
fn the_best_plan_can_be_taken_and_then_edited() {
    let found = answer(&flaming(15));
    assert_close(found.gain.unwrap().saving, found.hand.estimate.price - 35_614.74);
    let mut proposal = Proposal::new(flaming(15));
    let quote = proposal.quote().unwrap();
    press(&mut proposal, &notice(&quote, "saves").unwrap().actions[0]);

    let taken = answer(item_of(&proposal.plan));
    assert_close(taken.hand.estimate.price, 35_614.74);
    assert_eq!(taken.gain, Some(Gain { saving: 0.0, sooner: 0 }));
    assert!(notice(&proposal.quote().unwrap(), "No plan beats yours").is_some());
}

#[test]
fn stages_are_reordered_split_and_kept_in_step_with_the_enchantments() {
    let start = item(0, 17, Methods::ALONE, &[("Shatterproof", 1), ("Accuracy", 2)]);
    let mut edits = vec![
        Edit::press(PLAN_BY_HAND),
        Edit::choose(STAGES.row(1).join(METHOD), Monthly),
        Edit::text(STAGES.row(1).join(HURRY), 2),
    ];
    let mut after = |edit| {
        edits.push(edit);
        item_of(&typed(start.clone(), &edits).plan).stages.clone()
    };
    let hurried = |wanted, level| Stage {
        wanted,
        level,
        way: Way { method: Monthly, team: Team::Alone, hurry: 2 },
    };
    let raise = || Edit::press(Button::Up.key(STAGES.row(1)));
    assert_eq!(after(raise()), [hurried(1, 2), stage(0, 1, Weekly)]);
    assert_eq!(
        after(Edit::press(Button::Add.key(STAGES)))[..2],
        [stage(1, 1, Weekly), hurried(1, 2)]
    );
    assert_eq!(after(raise())[..2], [hurried(1, 1), stage(1, 2, Weekly)]);
    assert_eq!(
        after(Edit::new(STAGES.row(2).join(TEAM), Input::Choose(1)))[2].way.team,
        Team::Circle
    );
    assert_eq!(after(Edit::text(WANTED.row(1).join(LEVEL), 3))[3], stage(1, 3, Weekly));
    after(Edit::text(WANTED.row(1).join(LEVEL), 1));
    assert_eq!(after(Edit::press(Button::Remove.key(WANTED.row(0)))), [hurried(0, 1)]);
}

#[test]
fn the_lone_mage_takes_over_from_a_crew_that_is_removed() {
    let mut plan = flaming(15);
    plan.workshop.crews = vec![Crew::new(17, 1), Crew::new(18, 2)];
    (plan.stages[0].way.team, plan.stages[1].way.team) = (Team::Own(0), Team::Own(1));
    let proposal = typed(plan, &[Edit::press(Button::Remove.key(CREWS.row(0)))]);
    let stages = &item_of(&proposal.plan).stages;
    assert_eq!((stages[0].way.team, stages[1].way.team), (Team::Alone, Team::Own(0)));
}

#[test]
fn a_stage_that_breaks_a_rule_is_refused_at_its_own_field() {
    let changed = |change: fn(&mut Vec<Stage>)| {
        let mut plan = flaming(16);
        change(&mut plan.stages);
        plan
    };
    assert!(refusal(&changed(|it| it[0].way.method = Quick)).names(STAGES.row(0).join(METHOD)));
    assert!(refusal(&changed(|it| it[1].way.hurry = 2)).names(STAGES.row(1).join(HURRY)));
    assert!(refusal(&changed(|it| it[2] = stage(1, 1, Weekly))).names(STAGES.row(2).join(GOAL)));
    assert!(answer(&changed(|it| _ = it.remove(0))).completed && !answer(&flaming(16)).completed);
}

#[test]
fn the_workshop_the_hand_plan_and_the_deadline_are_refused_together() {
    let hasty = ItemPlan { deadline: Some(1), ..flaming(15) };
    for (mut plan, field) in [(hasty, Key::from(DEADLINE)), (flaming(14), ALONE.into())] {
        plan.stages[0].way.method = Quick;
        let problems = refusal(&plan);
        assert!(problems.names(STAGES.row(0).join(METHOD)) && problems.names(field));
        assert_eq!(problems.len(), 2, "{problems:?}");
    }
}
