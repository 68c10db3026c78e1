//! An item as the campaign's own enchanters make it.

use enchantry_rules::base::{Pick, Plan as _};
use enchantry_rules::gurps::{Enchanter, Focus, Spell};

use super::*;

/// Unpaid, and knowing nothing else.
fn wizard(skill: i32, spells: &[&str]) -> Enchanter {
    let spells = spells.iter().map(|&name| Spell { name: name.into(), skill }).collect();
    Enchanter {
        enchant: skill,
        spells,
        only_listed: true,
        wage: Some(Money::ZERO),
        ..Enchanter::default()
    }
}

fn wand() -> ItemPlan {
    item(30, 15, Methods::ALL, &[("Fireball", 1)])
}

fn own(bench: &Bench, plan: &ItemPlan) -> OwnAnswer {
    bench.answer(plan).unwrap().own().unwrap().clone()
}

fn pick(bench: &Bench, id: Id) -> Pick {
    Pick::of(bench.stock().holding(id).unwrap())
}

/// The plan as Start would take it.
fn started(bench: &Bench, plan: ItemPlan) -> ItemPlan {
    let plan = ItemPlan { ourselves: true, ..plan };
    plan.pinned(&bench.answer(&plan).unwrap()).unwrap()
}

#[test]
fn it_says_which_spell_nobody_knows_or_is_good_enough_at() {
    let mut bench = Bench::default();
    let plan = item(30, 15, Methods::ALL, &[("Fireball", 1), ("Power", 1), ("Invisibility", 1)]);
    let ourselves = |bench: &Bench, plan: &ItemPlan| bench.answer(plan).unwrap().ourselves;
    assert_eq!(ourselves(&bench, &plan), Ourselves::NoEnchanters);
    let mira = bench.add("Mira", 1, wizard(16, &["Fireball", "Invisibility"]));
    assert_eq!(ourselves(&bench, &plan), Ourselves::Unknown(vec!["Power".into()]));
    bench.add("Pip", 1, wizard(14, &["Power"]));
    assert_eq!(
        ourselves(&bench, &plan),
        Ourselves::Unskilled { spells: vec!["Power".into()], needed: 15 }
    );

    bench.add("Odo", 1, wizard(15, &["Power"]));
    for task in own(&bench, &plan).costed.order.tasks {
        assert_eq!(task.crew.master.name, if task.goal.spell == "Power" { "Odo" } else { "Mira" });
    }
    let led = plan.clone().by(pick(&bench, mira));
    assert_eq!(ourselves(&bench, &led), Ourselves::Unknown(vec!["Power".into()]));
    assert!(!bench.answer(&led).unwrap().follows_own);
}

#[test]
fn free_labour_is_ranked_at_the_going_wage() {
    let mut bench = Bench::default();
    bench.add("Mira", 1, wizard(16, &["Fireball"]));
    let ours = own(&bench, &wand());
    let hired = answer(&item(
        30,
        16,
        Methods { quick: true, slow: true, ..Methods::ALONE },
        &[("Fireball", 1)],
    ));
    let hired = &hired.followed().estimate;
    assert_eq!((ours.costed.estimate.effort.days, ours.cash), (hired.effort.days, 530.0));
    assert!(hired.effort.days < 134);
    assert_close(ours.works, 1.0 - hired.odds.botch() - hired.odds.disaster());
}

#[test]
fn a_deadline_brings_in_assistants_and_is_missed_by_as_little_as_can_be() {
    let mut bench = Bench::default();
    bench.add("Mira", 1, wizard(17, &["Fireball"]));
    bench.add("Odo", 1, wizard(15, &["Fireball"]));
    let found = bench.answer(&ItemPlan { deadline: Some(12), ourselves: true, ..wand() }).unwrap();
    let task = &found.followed().order.tasks[0];
    assert_eq!((task.crew.assistants.len(), task.crew.master.hurry), (1, 1));
    assert_eq!((found.followed().estimate.effort.days, found.late), (23, Some(11)));
}

#[test]
fn an_owned_focus_serves_one_enchantment_and_is_used_up() {
    let mut bench = Bench::default();
    let mira = bench.add("Mira", 1, wizard(15, &["Fireball", "Lightning"]));
    bench.add("Small heart", 1, Focus::plain(799));
    let heart = bench.add("Heart", 1, Focus::plain(800));
    let both = own(&bench, &item(30, 15, Methods::ALL, &[("Fireball", 1), ("Lightning", 1)]));
    let foci: Vec<_> =
        both.costed.order.tasks.iter().filter_map(|it| it.focus.as_deref()).collect();
    assert_eq!(foci, ["Heart"]);

    let plan = Plan::ItemPlan(started(&bench, wand()));
    let claims = base::Project::claims(&bench.project(&plan));
    assert_eq!(claims.iter().map(|claim| claim.id).collect::<Vec<_>>(), [mira, heart]);
    bench.roll(&plan, &[10]);
    assert_eq!(bench.made(&plan).1.enchantments[0].focus, "Heart");
    assert!(bench.stock().holding(heart).is_none());
}

#[test]
fn a_picked_focus_is_the_only_way_and_must_be_large_enough() {
    let mut bench = Bench::default();
    let [small, large] = [799, 800].map(|capacity| bench.add("Heart", 1, Focus::plain(capacity)));
    let found = bench.answer(&wand().through(pick(&bench, large))).unwrap();
    assert_eq!(
        (found.followed().estimate.effort.days, found.followed().estimate.attempt),
        (20, 2_130.0)
    );
    let refused = bench.answer(&wand().through(pick(&bench, small))).unwrap_err();
    assert!(refused.faults().eq([&Fault::FocusTooSmall { holds: 799, energy: 800 }]));
}

#[test]
fn a_link_carries_our_plan_and_a_saved_quote_finds_another_when_its_maker_leaves() {
    let mut bench = Bench::default();
    bench.add("Mira", 1, wizard(18, &["Fireball"]));
    bench.add("Odo", 1, wizard(15, &["Fireball"]));
    let saved = started(&bench, wand());
    let link = bench.proposal(saved.clone()).detached();
    let (ours, theirs) = (own(&bench, &saved), answer(item_of(&link.plan)));
    assert!(theirs.follows_own && theirs.followed().estimate == ours.costed.estimate);

    bench.holdings.remove(0);
    assert_eq!(own(&bench, &saved).plan.crews[0].master.name, "Odo");
}
