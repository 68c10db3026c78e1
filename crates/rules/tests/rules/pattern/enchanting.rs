//! Enchanting and clearing quotes.

use super::helpers::*;

/// The source's ruby. Its enchanter rolls d30 + 24.
fn ruby() -> Enchanting {
    Enchanting {
        subject: Subject::gem("Pristine Ruby", Size::Large, points(5)),
        design: Design::new(Goal::Focus, 5),
        casters: Caster::new(20, 12, 12).into(),
        waived: false,
    }
}

/// The same at d30 + 9.
fn weak() -> Enchanting {
    Enchanting { casters: Caster::new(20, 5, 4).into(), ..ruby() }
}

/// An ability score, on a gem of +2 Intelligence.
fn clever(ability: Ability, bonus: i32) -> Enchanting {
    let mut plan =
        Enchanting { design: Design { ability, ..Design::new(Goal::Ability, bonus) }, ..weak() };
    (plan.subject.enchanted, plan.subject.has) =
        (true, vec![Enchantment::new(Stat::Intelligence, 2)]);
    plan
}

/// The BCR, the preps and the face that is needed.
fn numbers(plan: &Enchanting) -> (Points, i32, i32) {
    let answer = answer(plan);
    (answer.bcr, answer.preps, answer.attempt.rolls[0].needs())
}

#[test]
fn the_ruby_takes_25_and_then_50() {
    let clearing = answer(&Clearing { then: ruby(), ..Clearing::default() });
    assert_eq!((clearing.bcr, clearing.preps, clearing.attempt.chance()), (points(25), 5, 1.0));
    assert_eq!(numbers(&ruby()), (points(50), 25, 26));
    assert_close(answer(&ruby()).expected_preps.unwrap(), 150.0);
    assert_eq!((answer(&weak()).attempt.chance(), answer(&weak()).expected_preps), (0.0, None));
}

#[test]
fn each_goal_has_its_price() {
    for (goal, bcr) in [(Goal::Ac, 50), (Goal::Mr, 50), (Goal::ToHit, 50), (Goal::Ability, 30)] {
        assert_eq!(answer(&Enchanting { design: Design::new(goal, 5), ..ruby() }).bcr, points(bcr));
    }
}

#[test]
fn being_enchanted_adds_9_once() {
    let mut second = clever(Ability::Strength, 2);
    assert_eq!(numbers(&second), (points(24), 10, 15));
    second.subject.has.push(Enchantment::default());
    assert_eq!(answer(&second).bcr, points(24));
}

#[test]
fn the_cap_rises_every_five_levels() {
    let at = |level, bonus| {
        let casters = Caster::new(level, 12, 12).into();
        Enchanting { casters, design: Design::new(Goal::Focus, bonus), ..ruby() }
    };
    for (level, cap) in [(1, 1), (4, 1), (5, 2), (19, 4), (20, 5)] {
        assert_eq!(answer(&at(level, cap)).preps, 5 * cap);
        let problems = refused(&at(level, cap + 1));
        assert!(problems.names(BONUS) && problems.names(ENCHANTER_LEVEL));
        assert!(matches!(fault(&problems), Fault::OverCap { needed, .. } if *needed == 5 * cap));
    }
    assert!(refused(&at(20, 0)).names(BONUS));
    assert_eq!(numbers(&Enchanting { waived: true, ..at(1, 5) }), (points(50), 25, 26));
}

#[test]
fn one_type_never_stacks_but_another_can_join_it() {
    let stacked = clever(Ability::Intelligence, 4);
    let fields = [GOAL.into(), ENCHANTMENTS.row(0).join(STAT), ABILITY.into()];
    assert_eq!(refused(&stacked)[0].fields, fields);
    let complaints = Bench::default().complaints(&Plan::Enchanting(stacked));
    let Plan::Clearing(clearing) = opened(&complaints[0].actions, "Clear it first") else {
        panic!()
    };
    assert!(
        matches!(answer(&clearing).afterwards, Afterwards::Allowed { bcr, .. } if bcr == points(25))
    );
    assert_eq!(answer(&clever(Ability::Constitution, 2)).bcr, points(24));
}

#[test]
fn an_items_limit_counts_all_its_pluses() {
    let mut plan = clever(Ability::Strength, 2);
    plan.subject.limit = Some(4);
    let bars: Vec<_> = answer(&plan).ladder.iter().map(|rung| rung.bar).collect();
    assert_eq!(bars[1..3], [None, Some(Bar::NoRoom)]);
    plan.design.bonus = 3;
    assert_eq!(*fault(&refused(&plan)), Fault::OverLimit { room: 2 });
}

#[test]
fn even_a_waiver_leaves_no_room_for_a_thirteenth_enchantment() {
    let mut plan = Enchanting { waived: true, ..clever(Ability::Strength, 1) };
    plan.subject.has = vec![Enchantment::default(); 11];
    assert_eq!(answer(&plan).waived, []);
    plan.subject.has.push(Enchantment::default());
    assert_eq!(*fault(&refused(&plan)), Fault::TooManyEnchantments);
}

#[test]
fn helpers_add_to_one_roll_and_all_need_the_school() {
    let mut helped = weak();
    helped.casters.helpers.push(Caster::new(1, 6, 9));
    assert_eq!(numbers(&helped).2, 26);
    (helped.casters.lead.school, helped.casters.helpers[0].school) = (false, false);
    let problems = refused(&helped);
    assert!(problems.names(SCHOOL) && problems.names(HELPERS.row(0).join(SCHOOL)));
}

#[test]
fn a_miscellaneous_item_goes_by_the_dms_numbers() {
    let design = Design { dm_bcr: 40, ..Design::new(Goal::Miscellaneous, 5) };
    let mut satchel = Enchanting { design, casters: Caster::new(1, 12, 12).into(), ..ruby() };
    assert_eq!(numbers(&satchel), (points(40), 5, 16));
    satchel.design.dm_preps = 12;
    assert_eq!(answer(&satchel).preps, 12);
}

#[test]
fn clearing_shows_the_ladder_first_and_leaves_out_the_9() {
    let mut clearing = Clearing { then: weak(), ..Clearing::default() };
    let ClearingAnswer { afterwards, ladder, .. } = answer(&clearing);
    assert_eq!(afterwards, Afterwards::Allowed { bcr: points(50), chance: 0.0 });
    for (rung, (bcr, faces)) in ladder.iter().zip([(14, 26), (23, 17), (32, 8), (41, 0), (50, 0)]) {
        assert_eq!((rung.bcr, rung.preps), (points(bcr), 5 * rung.bonus));
        assert_close(rung.chance, f64::from(faces) / 30.0);
    }
    (clearing.then.subject.enchanted, clearing.old.bonus) = (true, points(3));
    assert_eq!((answer(&clearing).bcr, answer(&clearing).preps), (points(25), 15));
}
