//! The best plan against every plan.

use enchantry_rules::gurps::focus::Chosen;
use enchantry_rules::gurps::{Critical, Focus, ObjectKind, Pounds};
use proptest::prelude::*;

use super::*;
use crate::support::seeded;

/// Each allowed method, at every hurry that a lone mage has the skill for.
fn every_way(Workshop { mage, allowed, .. }: &Workshop, wanted: &Wanted) -> Vec<Way> {
    let mut ways = Vec::new();
    for method in Method::RAPID {
        ways.extend((0..=mage.skill - 15).map(|hurry| Way { method, team: Team::Alone, hurry }));
        ways.extend(allowed.circle.then_some(Way { method, team: Team::Circle, hurry: 0 }));
    }
    let single = [
        (Method::Quick, allowed.quick),
        (Method::Slow, allowed.slow),
        (Method::Focus, allowed.focus || wanted.focus.is_some()),
    ];
    ways.extend(
        single.into_iter().filter(|it| it.1).map(|(method, _)| Way { method, ..Way::default() }),
    );
    ways
}

/// One stage that a plan could have, priced by itself.
struct Rise {
    wanted: usize,
    from: i32,
    to: i32,
    materials: f64,
    estimate: TaskEstimate,
}

fn every_rise(plan: &ItemPlan, bench: &Bench) -> Vec<Rise> {
    let mut rises = Vec::new();
    for (index, wanted) in plan.wanted.iter().enumerate() {
        let levels = (wanted.has..wanted.level)
            .flat_map(|from| (from + 1..=wanted.level).map(move |to| (from, to)));
        for ((from, to), way) in levels
            .flat_map(|it| every_way(&plan.workshop, wanted).into_iter().map(move |way| (it, way)))
        {
            let through_focus =
                way.method == Method::Focus && (from, to) == (wanted.has, wanted.level);
            if wanted.focus.is_some() && !through_focus {
                continue;
            }
            let alone = ItemPlan {
                wanted: vec![Wanted { has: from, level: to, ..wanted.clone() }],
                stages: vec![Stage { wanted: 0, level: to, way }],
                deadline: None,
                ..plan.clone()
            };
            if let Ok(ItemAnswer { hand, .. }) = bench.answer(&alone) {
                let materials = hand.order.tasks[0].materials.as_dollars();
                rises.push(Rise {
                    wanted: index,
                    from,
                    to,
                    materials,
                    estimate: hand.estimate.tasks[0],
                });
            }
        }
    }
    rises
}

fn cheapest(rises: &[Rise], levels: &mut [i32], price: f64, days_left: i64) -> f64 {
    let mut least = None::<f64>;
    for rise in rises {
        if levels[rise.wanted] == rise.from {
            let TaskEstimate { effort, multiplier, .. } = rise.estimate;
            levels[rise.wanted] = rise.to;
            let after = (price + rise.materials + effort.labour) * multiplier;
            let total = cheapest(rises, levels, after, days_left - effort.most_days);
            least = Some(least.map_or(total, |least| least.min(total)));
            levels[rise.wanted] = rise.from;
        }
    }
    least.unwrap_or(if days_left < 0 { f64::INFINITY } else { price })
}

/// The cheapest of every order of every choice of stages that meets the deadline.
fn brute_force(plan: &ItemPlan, bench: &Bench) -> f64 {
    let (mut rises, mut price) = (every_rise(plan, bench), plan.object.price.as_dollars());
    if plan.materials_first {
        let new = plan.wanted.iter().filter(|wanted| wanted.has == 0);
        price += new.map(Wanted::materials).sum::<Money>().as_dollars();
        rises.iter_mut().for_each(|rise| rise.materials = 0.0);
    }
    let mut levels: Vec<_> = plan.wanted.iter().map(|wanted| wanted.has).collect();
    cheapest(&rises, &mut levels, price, plan.deadline.unwrap_or(i32::MAX).into())
}

#[test]
fn with_double_work_a_little_less_hurry_can_be_the_best() {
    let bench =
        Bench::under(RapidRules { critical: Critical::DoubleWork, ..RapidRules::default() });
    let plan = item(0, 40, Methods::ALONE, &[("Flight", 1)]);
    let best = bench.answer(&plan).unwrap().best.unwrap();
    assert_eq!((best.stages[0].way.hurry, best.estimate.price), (24, brute_force(&plan, &bench)));

    let comparison = Comparison { energy: 2_500, workshop: plan.workshop, ..Comparison::default() };
    assert_close(bench.answer(&comparison).unwrap().cheapest.outlook.price, best.estimate.price);
}

fn any_item(steps: i32) -> impl Strategy<Value = (ItemPlan, Bench)> {
    let names = ["Fortify", "Accuracy", "Lighten", "Resist Enchantment"];
    (0..5_000i64, 15..17, any::<[bool; 9]>(), 0..4usize, 1..3, prop::option::of(5..150)).prop_map(
        move |(object, skill, ticks, name, level, deadline)| {
            let [circle, quick, slow, focus, flawed_sell, materials_first, half_rate, double, has] =
                ticks;
            let wanted = [(names[name], level), ("Fireball", 1), ("Power", steps - level - 1)];
            let mut plan =
                item(object, skill, Methods { alone: true, circle, quick, slow, focus }, &wanted);
            plan.wanted.retain(|wanted| wanted.level > 0);
            plan.wanted[0].has = i32::from(has && level > 1);
            let critical = if double { Critical::DoubleWork } else { Critical::Nothing };
            let bench = Bench::under(RapidRules { half_rate, critical, ..RapidRules::default() });
            (ItemPlan { flawed_sell, materials_first, deadline, ..plan }, bench)
        },
    )
}

/// The same, on an object that changes its energies, and with each kind of entry.
fn any_object() -> impl Strategy<Value = (ItemPlan, Bench)> {
    use ObjectKind::*;
    let kinds = prop::sample::select(vec![Weapon, MissileWeapon, Missile, Armour, Shield]);
    let firsts = prop::sample::select(vec!["Fortify", "Puissance", "Deflect"]);
    let names = ["Quick-Draw", "Hideaway", "Dedicated Powerstone", "Manastone", "Flaming Weapon"];
    let seconds = prop::sample::select(names.to_vec());
    (any_item(3), kinds, firsts, seconds, 100..1_200i64, any::<[bool; 2]>()).prop_map(
        |((mut plan, bench), kind, first, second, size, [low_mana, owned])| {
            (plan.object.kind, plan.object.weight) = (kind, Some(Pounds(size / 4)));
            plan.object.suit_share = Some(size * 10);
            plan.wanted[0].name = first.into();
            plan.wanted[0].focus = owned.then(|| Chosen::new("Heart", Focus::plain(2_000)));
            plan.wanted[1] = Wanted { amount: Some(size), ..Wanted::new(second, 1) };
            plan.workshop.mage.skill += 5 * i32::from(low_mana);
            (ItemPlan { low_mana, ..plan }, bench)
        },
    )
}

fn assert_exact(plan: &ItemPlan, bench: &Bench) {
    let least = brute_force(plan, bench);
    match bench.answer(plan) {
        Ok(found) => assert!((found.best.unwrap().estimate.price / least - 1.0).abs() < 1e-9),
        Err(problems) => assert!(least.is_infinite() && problems.names(DEADLINE)),
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn it_stays_the_best_whatever_the_energy_goes_by((plan, bench) in any_object()) {
        assert_exact(&plan, &bench);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_best_plan_equals_trying_every_plan_by_hand((plan, bench) in any_item(3)) {
        assert_exact(&plan, &bench);
    }

    #[test]
    fn plans_of_the_frontier_come_to_what_they_claim((plan, bench) in any_item(6)) {
        let plan = ItemPlan { deadline: None, ..plan };
        for point in bench.answer(&plan).unwrap().frontier.plans.iter().step_by(4) {
            let chosen = ItemPlan { deadline: Some(point.days as i32), ..plan.clone() };
            let sum = bench.answer(&chosen).unwrap().best.unwrap().estimate;
            prop_assert!((sum.price / point.price - 1.0).abs() < 1e-9);
            prop_assert!((sum.odds.disaster() - point.disaster).abs() < 1e-9);
            prop_assert_eq!(sum.effort.most_days, i64::from(point.days));
        }
    }
}
