//! The item planner: the price list, plans by hand, and the best plan.

use enchantry_rules::House;
use enchantry_rules::gurps::focus::Item;
use enchantry_rules::gurps::rapid::*;
use enchantry_rules::kit::Begun;
use proptest::prelude::*;

use super::*;
use crate::support::{Bench, seeded};

const FLAMING: [(&str, i32); 4] =
    [("Shatterproof", 1), ("Accuracy", 2), ("Puissance", 2), ("Flaming Weapon", 1)];
const ALONE: [bool; 5] = [true, false, false, false, false];

fn item(object: i64, skill: i32, allowed: [bool; 5], wanted: &[(&str, i32)]) -> ItemPlan {
    ItemPlan {
        object: Object::priced(object),
        wanted: wanted.iter().map(|&(name, level)| Wanted::new(name, level)).collect(),
        workshop: Workshop { mage: Mage::of_skill(skill), allowed, ..Workshop::default() },
        ..ItemPlan::default()
    }
}

fn stages(proposal: &Proposal) -> Vec<String> {
    let quote = proposal.quote().unwrap();
    table(&quote, "The hand plan").rows.iter().map(|row| row.cells[..2].join(": ")).collect()
}

#[test]
fn the_price_list_comes_out_within_its_rounding() {
    let examples = ItemPlan::default().examples();
    let example =
        |title| item_plan(&examples.iter().find(|it| it.title == title).unwrap().plan).clone();
    let by_hand = |wanted| {
        item_plan(&typed(item(0, 15, ALONE, wanted), &[("Plan by hand", "")]).plan).clone()
    };
    let sum = |plan: ItemPlan| plan.order(&House::default()).unwrap().estimate();
    let close = |ours: f64, printed: f64| {
        assert!((ours / printed - 1.0).abs() < 0.006, "{ours}, {printed}")
    };
    let weapons = [
        (example("Accuracy +1"), 1.16, 870.0),
        (by_hand(&[("Shatterproof", 1)]), 1.27, 1_525.0),
        (by_hand(&[("Accuracy", 1), ("Puissance", 1)]), 1.35, 1_880.0),
        (by_hand(&[("Shatterproof", 1), ("Accuracy", 1)]), 1.47, 2_640.0),
        (example("Shatterproof +1/+1"), 1.71, 3_935.0),
        (example("Shatterproof +1/+2"), 2.17, 9_760.0),
        (example("Shatterproof +2/+2"), 2.76, 17_160.0),
        (example("Flaming +2/+2"), 3.51, 28_320.0),
        (example("Icy +2/+2"), 3.51, 28_320.0 + 5_265.0),
    ];
    for (plan, multiplier, surcharge) in weapons {
        let sum = sum(plan);
        close(sum.multiplier, multiplier);
        close(sum.surcharge, surcharge);
    }
    close(sum(example("Plain staff")).price, 63.0);
    close(sum(example("Fireball staff")).price, 4_770.0);
    close(sum(example("Fireball staff, Power 1")).price, 8_500.0);
    close(sum(example("Fireball staff, Power 2")).price, 12_800.0);
}

#[test]
fn worked_cases_give_their_best_prices() {
    let armour = [("Fortify", 3), ("Deflect", 2), ("Lighten", 2)];
    let staff = [("Staff", 1), ("Fireball", 1), ("Power", 2)];
    let hurried = item(2_400, 18, [true, true, false, false, false], &FLAMING);
    let cases = [
        (item(2_400, 15, ALONE, &FLAMING), 35_614.74),
        (ItemPlan { deadline: Some(60), ..hurried }, 34_074.62),
        (item(3_000, 16, [true; 5], &armour), 15_386.75),
        (item(30, 15, [true, false, true, false, false], &staff), 11_908.31),
    ];
    for (plan, price) in cases {
        assert_figures(&Proposal::new(plan).quote().unwrap(), &[("Best price", price)]);
    }
}

#[test]
fn a_deadline_that_no_plan_meets_is_refused_with_the_shortest_time() {
    let mut plan = typed(item(2_400, 15, ALONE, &FLAMING), &[("Deadline", "157")]);
    let problem = refusal(&plan, "Deadline");
    assert!(problem.message.contains("158 work days"));
    press(&mut plan, &problem.actions[0]);
    assert_figures(&plan.quote().unwrap(), &[("Work days", 158.0)]);
}

#[test]
fn the_best_plan_can_be_taken_and_then_edited() {
    let mut plan = typed(item(2_400, 15, ALONE, &FLAMING), &[("Plan by hand", "")]);
    let quote = plan.quote().unwrap();
    let saving = number(&quote, "Hand price") - number(&quote, "Best price");
    let advice =
        notice(&quote, &format!("saves {}", units::price(saving).split('.').next().unwrap()));
    press(&mut plan, &advice.unwrap().actions[0]);
    let taken = plan.quote().unwrap();
    assert_figures(&taken, &[("Hand price", 35_614.74)]);
    assert!(notice(&taken, "No plan beats yours").is_some());
}

#[test]
fn stages_are_reordered_split_and_kept_in_step_with_the_enchantments() {
    let start = item(0, 17, ALONE, &[("Shatterproof", 1), ("Accuracy", 2)]);
    let mut pairs =
        vec![("Plan by hand", ""), ("Stage 2 method", "Monthly"), ("Stage 2 hurry", "2")];
    let mut after = |pair| {
        pairs.push(pair);
        stages(&typed(start.clone(), &pairs)).join("; ")
    };
    assert_eq!(
        after(("Move stage 2 up", "")),
        "1. Accuracy 2: Monthly, hurry 2; 2. Shatterproof: Weekly"
    );
    assert!(after(("Add stage", "")).starts_with("1. Accuracy 1: Weekly; 2. Accuracy 2: Monthly"));
    assert!(
        after(("Move stage 2 up", ""))
            .starts_with("1. Accuracy 1: Monthly, hurry 2; 2. Accuracy 2: Weekly")
    );
    assert!(after(("Stage 3 crew", "Circle")).ends_with("3. Shatterproof: Weekly, circle"));
    assert!(after(("Enchantment 2 level", "3")).ends_with("4. Accuracy 3: Weekly"));
    after(("Enchantment 2 level", "1"));
    assert_eq!(after(("Remove enchantment 1", "")), "1. Accuracy 1: Monthly, hurry 2");
}

#[test]
fn a_stage_that_breaks_a_rule_is_refused_at_its_own_field() {
    let with = |pair| typed(item(0, 16, ALONE, &FLAMING), &[("Plan by hand", ""), pair]);
    refusal(&with(("Stage 1 method", "Quick and Dirty")), "Stage 1 method");
    refusal(&with(("Stage 2 hurry", "2")), "Stage 2 hurry");
    refusal(&with(("Stage 3", "Accuracy 1")), "Stage 3");
    let short = with(("Remove stage 1", ""));
    assert!(notice(&short.quote().unwrap(), "made at the end").is_some());
}

#[test]
fn enchantments_come_from_the_catalogue_the_stock_or_the_keyboard() {
    let mut bench = Bench::default();
    bench.add("Glow", 1, Listing { energies: vec![20, 70], materials: Money::dollars(33) });
    let named = |name, more: Pairs| {
        let pairs = [&[("Add enchantment", ""), ("Enchantment 1", name)], more].concat();
        typed_with(ItemPlan::default(), &bench.holdings, &pairs)
    };
    let cost = |plan: Proposal| number(&plan.quote().unwrap(), "Attempt cost");
    assert_eq!(cost(named("sTAFF", &[])), 30.0);
    assert_eq!(cost(named("Staff", &[("Enchantment 1 energy at level 1", "45")])), 45.0);
    assert_eq!(cost(named("glow", &[("Enchantment 1 level", "2")])), 103.0);
    assert_eq!(cost(named("Hum", &[("Enchantment 1 energy at level 1", "12")])), 12.0);
    refusal(&named("Hum", &[]), "Enchantment 1");
    refusal(&named("Accuracy", &[("Enchantment 1 level", "4")]), "Enchantment 1 level");
    let falling = [("Enchantment 1 level", "2"), ("Enchantment 1 energy at level 2", "250")];
    refusal(&named("Accuracy", &falling), "Enchantment 1 energy at level 2");
    let twice = named("Bane", &[("Add enchantment", ""), ("Enchantment 2", "bane")]);
    refusal(&twice, "Enchantment 1");
    refusal(&twice, "Enchantment 2");
}

#[test]
fn an_enchanted_item_pays_only_for_the_difference() {
    let (mut bench, mut sword) =
        (Bench::default(), Item { price: Money::dollars(900), ..Item::default() });
    sword.enchant("Accuracy", 250, 15);
    bench.add("Sword", 1, sword);
    let pairs = [
        ("Item in stock", "0"),
        ("Add enchantment", ""),
        ("Enchantment 1", "Accuracy"),
        ("Plan by hand", ""),
    ];
    let plan = typed_with(ItemPlan::default(), &bench.holdings, &pairs);
    let order = item_plan(&plan.plan).order(&plan.house).unwrap();
    assert_eq!(
        (order.object.energy, order.tasks[0].energy, order.estimate().attempt),
        (250, 750, 3_150.0)
    );
}

#[test]
fn an_enchanted_item_asks_for_its_worth_until_it_is_given() {
    let (mut bench, mut sword) = (Bench::default(), Item::begun(Money::dollars(900)));
    sword.enchant("Accuracy", 250, 15);
    bench.add("Sword", 1, sword);
    let asks = |pairs: &[(&str, &str)]| {
        let mut proposal = typed_with(Job::default(), &bench.holdings, pairs);
        format!("{:?}", form::replay(&mut proposal, bench.stock(), &[])).contains("bare object")
    };
    assert!(asks(&[("Item in stock", "0")]));
    assert!(!asks(&[("Item in stock", "0"), ("Object price", "3000")]));
}

#[test]
fn own_crews_and_low_skill_join_the_search() {
    let none = item(0, 15, [false; 5], &[("Shatterproof", 1)]);
    assert!(refusal(&Proposal::new(none.clone()), "Rapid alone").names("Enchantment 1"));
    let crewed =
        typed(none, &[("Add crew", ""), ("Crew 1 skill", "18"), ("Crew 1 assistants", "2")]);
    assert!(
        table(&crewed.quote().unwrap(), "The best plan").rows[0].cells[1]
            .ends_with("crew 1, hurry 1")
    );

    let mut novice = Proposal::new(item(0, 13, ALONE, &[("Shatterproof", 1)]));
    let fix = refusal(&novice, "Skill").actions.remove(0);
    press(&mut novice, &fix);
    assert!(
        table(&novice.quote().unwrap(), "The best plan").rows[0].cells[1].ends_with("slowed 2")
    );
}

#[test]
fn choosing_a_point_of_the_frontier_gives_that_plan() {
    let plan = Proposal::new(item(2_400, 16, [true; 5], &FLAMING[..3]));
    let quote = plan.quote().unwrap();
    let rows = &table(&quote, "on the frontier").rows;
    assert!(rows.len() > 5);
    for row in rows.iter().step_by(5) {
        let mut chosen = plan.clone();
        press(&mut chosen, row.action.as_ref().unwrap());
        let quote = chosen.quote().unwrap();
        assert_eq!(quote.value("Work days"), Some(&*row.cells[0]));
        assert_eq!(units::price(number(&quote, "Best price").round()), row.cells[1]);
        assert_eq!(quote.value("Disaster"), Some(&*row.cells[2]));
    }
}

#[test]
fn a_large_item_is_searched_in_slices_and_its_pin_opens_at_once() {
    let plan = Proposal::new(item(500, 15, ALONE, &[("Haste", 16)]));
    let Ok(Begun::Searching(mut search)) = plan.begin() else { panic!("there is no search") };
    assert!(!search.so_far().figures.is_empty());
    let quote = std::iter::repeat_with(|| search.advance()).flatten().next().unwrap().unwrap();
    assert_eq!(quote, plan.quote().unwrap());

    let pinned = quote.pinned.unwrap();
    assert!(matches!(Proposal::new(pinned.clone()).begin(), Ok(Begun::Quoted(_))));
    assert_eq!(Proposal::new(pinned.clone()).quote().unwrap().figures, quote.figures);
    assert!(item_plan(&typed(pinned, &[("Object price", "1")]).plan).pinned.is_empty());
}

#[test]
fn a_pin_that_does_not_fit_its_item_is_dropped() {
    let plan = item(2_400, 15, ALONE, &FLAMING);
    let way = Way { crew: usize::MAX, hurry: i32::MIN, ..Way::default() };
    for stage in [Stage { wanted: 9, level: 1, way }, Stage { wanted: 0, level: 1, way }] {
        let quote =
            Proposal::new(ItemPlan { pinned: vec![stage], ..plan.clone() }).quote().unwrap();
        assert_figures(&quote, &[("Best price", 35_614.74)]);
    }
}

#[test]
fn past_16_steps_only_planning_by_hand_is_offered() {
    let plan = Proposal::new(item(500, 15, ALONE, &[("Haste", 17)]));
    let quote = plan.quote().unwrap();
    assert!(matches!(plan.begin(), Ok(Begun::Quoted(_))) && quote.value("Best price").is_none());
    assert!(number(&quote, "Hand price") > 0.0 && notice(&quote, "16 steps at most").is_some());
}

/// Each allowed method, at every hurry that a lone mage has the skill for.
fn every_way(workshop: &Workshop) -> Vec<Way> {
    let mut ways = Vec::new();
    for &method in &Method::ALL[..3] {
        ways.extend((0..=workshop.mage.skill - 15).map(|hurry| Way { method, crew: 0, hurry }));
        ways.extend(workshop.allowed[1].then_some(Way { method, crew: 1, hurry: 0 }));
    }
    for (&method, &allowed) in Method::ALL[3..].iter().zip(&workshop.allowed[2..]) {
        ways.extend(allowed.then_some(Way { method, ..Way::default() }));
    }
    ways
}

#[test]
fn with_double_work_a_little_less_hurry_can_be_the_best() {
    let mut house = House::default();
    house.rapid.critical = Critical::DoubleWork;
    let plan = item(0, 40, ALONE, &[("Flight", 1)]);
    let best = Planner::new(&plan, &house).unwrap().solve().unwrap();
    let price = plan.replay(&best, &house).unwrap().estimate().price;
    assert_eq!((best[0].way.hurry, price), (24, brute_force(&plan, &house, &mut Vec::new())));

    let workshop = plan.workshop;
    let plan = Comparison { energy: 2_500, workshop, ..Comparison::default() }.into();
    assert_figures(&Proposal { plan, house }.quote().unwrap(), &[("Cheapest price", price)]);
}

#[test]
fn the_workshop_the_hand_plan_and_the_deadline_are_refused_together() {
    let too_much = [("Plan by hand", ""), ("Stage 1 method", "Quick and Dirty")];
    for (pair, field) in [(("Deadline", "1"), "Deadline"), (("Skill", "14"), "Rapid alone")] {
        let plan = typed(item(0, 15, ALONE, &FLAMING), &[too_much[0], too_much[1], pair]);
        refusal(&plan, "Stage 1 method");
        refusal(&plan, field);
        assert_eq!(plan.quote().unwrap_err().len(), 2);
    }
}

/// The cheapest of every plan within the deadline, each one replayed by hand.
fn brute_force(plan: &ItemPlan, house: &House, stages: &mut Vec<Stage>) -> f64 {
    let mut least = f64::INFINITY;
    let Ok(order) = plan.replay(stages, house) else { return least };
    let mut finished = true;
    for (index, wanted) in plan.wanted.iter().enumerate() {
        let reached =
            stages.iter().rfind(|it| it.wanted == index).map_or(wanted.has, |it| it.level);
        for level in reached + 1..=wanted.level {
            finished = false;
            for way in every_way(&plan.workshop) {
                stages.push(Stage { wanted: index, level, way });
                least = least.min(brute_force(plan, house, stages));
                stages.pop();
            }
        }
    }
    let sum = order.estimate();
    let in_time = plan.deadline.is_none_or(|days| sum.days <= days.into());
    if finished && in_time { sum.price } else { least }
}

fn any_item(steps: i32) -> impl Strategy<Value = (ItemPlan, House)> {
    let names = ["Fortify", "Accuracy", "Lighten", "Resist Enchantment"];
    (0..5_000i64, 15..17, any::<[bool; 9]>(), 0..4usize, 1..3, prop::option::of(5..150)).prop_map(
        move |(object, skill, ticks, name, level, deadline)| {
            let [circle, quick, slow, focus, flawed_sell, materials_first, half, double, has] =
                ticks;
            let wanted = [(names[name], level), ("Fireball", 1), ("Power", steps - level - 1)];
            let mut plan = item(object, skill, [true, circle, quick, slow, focus], &wanted);
            plan.wanted.retain(|wanted| wanted.level > 0);
            plan.wanted[0].has = i32::from(has && level > 1);
            let mut house = House::default();
            house.rapid.half_rate = half;
            house.rapid.critical = if double { Critical::DoubleWork } else { Critical::Nothing };
            (ItemPlan { flawed_sell, materials_first, deadline, ..plan }, house)
        },
    )
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_best_plan_equals_trying_every_plan_by_hand((plan, house) in any_item(3)) {
        let least = brute_force(&plan, &house, &mut Vec::new());
        match Planner::new(&plan, &house) {
            Ok(mut planner) => {
                let best = plan.replay(&planner.solve().unwrap(), &house).unwrap().estimate();
                prop_assert!((best.price / least - 1.0).abs() < 1e-9);
            }
            Err(problems) => prop_assert!(least.is_infinite() && problems[0].names("Deadline")),
        }
    }

    #[test]
    fn every_plan_of_the_frontier_replays_to_what_it_claims((plan, house) in any_item(6)) {
        let plan = ItemPlan { deadline: None, ..plan };
        let mut planner = Planner::new(&plan, &house).unwrap();
        planner.solve();
        for &point in planner.frontier() {
            let (stages, disaster) = planner.stages(point);
            prop_assert_eq!(&plan.completed(&stages, &house).unwrap(), &stages);
            let sum = plan.replay(&stages, &house).unwrap().estimate();
            prop_assert!((sum.price / point.price - 1.0).abs() < 1e-9);
            prop_assert!((sum.odds.disaster() - disaster).abs() < 1e-9);
            prop_assert_eq!((sum.days, sum.rolls), (point.days.into(), point.rolls.into()));
        }
    }
}

#[test]
fn an_item_with_no_enchantments_has_a_price_but_no_project() {
    let plan = item(80, 15, ALONE, &[]);
    assert_figures(&Proposal::new(plan.clone()).quote().unwrap(), &[("Best price", 80.0)]);
    assert!(plan.work().unwrap().ready(&Bench::default().run()).is_err());
}
