//! Quoting an enchantment through a focus.

use enchantry_rules::base::{Claim, Key, Money, Project as _};
use enchantry_rules::gurps::fields::{BEAST_RATE, CAPACITY, LABOUR_RATE, MATERIAL_RATE, PRICELESS};
use enchantry_rules::gurps::focus::fields::*;
use enchantry_rules::gurps::focus::{Chosen, Enchanting, Estimate, Fault, Plan, Source, Waivable};
use enchantry_rules::gurps::{Enchanter, Focus, Item, Material, Spell};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::Edit;
use proptest::prelude::*;

use super::{Bench, answer, faults, flying_organ, keys, quote};
use crate::support::seeded;

fn casting(energy: i32, focus: Focus) -> Enchanting {
    Enchanting { energy, related: false, ..Enchanting::filling(Chosen::new("", focus)) }
}

/// Labour and the attempt's cost in dollars, and the days.
fn headlines(estimate: &Estimate) -> [i64; 3] {
    [estimate.cost.labour.0 / 100, estimate.cost.attempt.0 / 100, estimate.days]
}

fn typed_on(bench: &Bench, plan: Enchanting, edits: &[Edit]) -> Enchanting {
    let Plan::Enchanting(plan) = bench.typed(plan, edits) else { unreachable!() };
    plan
}

fn typed(plan: Enchanting, edits: &[Edit]) -> Enchanting {
    typed_on(&Bench::default(), plan, edits)
}

fn example(title: &str) -> Enchanting {
    let examples = (enchantry_rules::Plan::from(Enchanting::default()).kind().examples)();
    match examples.into_iter().find(|example| example.title == title).unwrap().plan {
        enchantry_rules::Plan::Focus(Plan::Enchanting(plan)) => plan,
        other => panic!("{other:?} is no enchantment"),
    }
}

#[test]
fn a_bought_focus_brings_the_cost_to_ten_dollars_an_energy() {
    let wand = example("Wand of Fireball");
    let estimate = answer(&wand).unwrap();
    assert_eq!(headlines(&estimate), [1600, 8000, 20]);
    assert_eq!(Money::nearest(estimate.guaranteed), Money(838_835));
    assert_eq!(quote(wand).value("Success"), Some("95.4%"));
}

#[test]
fn slow_fall_fits_the_feather_and_flight_does_not() {
    let plan = example("Slow Fall in a feather");
    let estimate = answer(&plan).unwrap();
    assert_eq!((headlines(&estimate), estimate.fit.unwrap().spare), ([2000, 2000, 25], 250));
    let flight = answer(&Enchanting { energy: 2500, ..plan });
    assert_eq!(flight.as_ref().unwrap_err()[0].fields, [Key::from(ENERGY), CAPACITY.into()]);
    assert!(matches!(faults(flight)[..], [Fault::TooSmall { holds: 1250, short: 1250, .. }]));
}

#[test]
fn an_exact_fit_passes_and_one_more_does_not() {
    let estimate = answer(&Enchanting { pace: 30, ..casting(1250, Focus::plain(1250)) }).unwrap();
    assert_eq!(headlines(&estimate), [2500, 2500, 42]);
    assert!(answer(&casting(1251, Focus::plain(1250))).is_err());
}

#[test]
fn the_bonus_is_for_related_spells_only() {
    let complaints = Proposal::new(casting(2000, flying_organ())).quote().unwrap_err();
    assert_eq!(complaints[0].actions[0].label, "The spell is related to Flight");
    let related = |energy| answer(&Enchanting { related: true, ..casting(energy, flying_organ()) });
    assert!(related(2200).is_ok() && related(2201).is_err());
}

#[test]
fn affinities_suggest_and_ticks_decide() {
    let organ = casting(100, Focus { affinities: "air, Sky".into(), ..flying_organ() });
    let hints = |theme: &str| {
        let fit =
            answer(&Enchanting { theme: theme.into(), ..organ.clone() }).unwrap().fit.unwrap();
        [fit.doubtful, fit.bonus_missed]
    };
    assert_eq!(hints(""), [false, false]);
    assert_eq!(hints("fire"), [true, false]);
    assert_eq!(hints("fire, sky"), [false, true]);
    assert_eq!(hints("flight"), [false, true]);
    assert!(answer(&Enchanting { suitable: false, ..organ }).unwrap_err().names(SUITABLE));
}

#[test]
fn no_energy_a_day_never_ends_even_when_waived() {
    let plan = Enchanting { pace: 0, waived: true, ..Enchanting::default() };
    assert!(answer(&plan).unwrap_err().names(PACE));
}

#[test]
fn priceless_is_not_free() {
    let [mut bought, mut owned] =
        [Enchanting::default(), casting(100, Focus::plain(100))].map(Proposal::new);
    (bought.house.gurps.focus.priceless, owned.house.gurps.focus.priceless) = (true, true);
    assert!(bought.quote().unwrap_err()[0].names(SOURCE));
    let quote = owned.quote().unwrap();
    let figures = ["Attempt cost", "Focus value"].map(|label| quote.value(label).unwrap());
    assert_eq!(figures, ["$200", "Priceless"]);
}

#[test]
fn every_rate_is_a_setting() {
    let plan = Enchanting { source: Source::Part, price: Money::dollars(63), ..Default::default() };
    assert!(answer(&plan).unwrap_err().names(BEAST_RATE));
    let mut bench = Bench::default();
    (bench.house.focus.labour, bench.house.focus.beast) = (Money(170), Some(Money(300)));
    let estimate = bench.answer(&plan).unwrap();
    assert_eq!(headlines(&estimate), [170, 533, 3]);
    assert_eq!(estimate.cost.focus, Some(Money::dollars(300)));
}

#[test]
fn only_the_rules_that_apply_are_shown() {
    let mut house = enchantry_rules::House::default();
    house.gurps.focus.beast = Some(Money(300));
    let shown = |source| {
        let rules = Proposal::new(Enchanting { source, ..Default::default() }).rules_under(&house);
        Vec::from_iter(rules.into_iter().map(|rule| rule.key))
    };
    assert_eq!(
        shown(Source::Material),
        [LABOUR_RATE.id, PRICELESS.id, MATERIAL_RATE.id].map(Key::from)
    );
    assert_eq!(shown(Source::Part), [LABOUR_RATE.id, PRICELESS.id, BEAST_RATE.id].map(Key::from));
}

#[test]
fn broken_rules_come_together_and_can_be_waived() {
    let plan = Enchanting { skill: 14, suitable: false, ..casting(120, Focus::plain(100)) };
    assert_eq!(answer(&plan).unwrap_err().len(), 3);
    let estimate = answer(&Enchanting { waived: true, ..plan }).unwrap();
    assert_eq!(estimate.waived, [Waivable::Fit, Waivable::Suitability, Waivable::Skill]);
    assert_eq!((estimate.fit.unwrap().spare, estimate.ways.success), (-20, 196));
}

#[test]
fn skill_above_fifteen_does_not_help_the_roll() {
    let ways = |skill| {
        let ways = answer(&Enchanting { skill, waived: true, ..Default::default() }).unwrap().ways;
        [ways.success, ways.perverted, ways.destroyed]
    };
    assert_eq!([ways(15), ways(25)], [[206, 6, 4]; 2]);
    assert_eq!([ways(14), ways(6)], [[196, 16, 4], [20, 186, 10]]);
}

#[test]
fn the_smallest_suitable_focus_is_listed_first_and_suggested() {
    let mut bench = Bench::default();
    bench.add("Heart", 1, Focus::plain(5000));
    bench.add("Tooth", 1, Focus::plain(999));
    bench.add("Ruby", 2, Material { price: Money::dollars(8000), affinities: "fire".into() });
    let half = bench.add("Half sac", 1, Focus { capacity: 900, bonus: 200, ..flying_organ() });
    bench.add("Feather", 1, Focus::plain(1250));
    bench.add("Spent silver", 0, Material { price: Money::dollars(8000), ..Material::default() });
    let id = bench.add("Promised quill", 1, Focus::plain(1000));
    bench.reserved.push(Claim { id, count: 1 });
    let plan = Enchanting { energy: 1000, theme: "flight".into(), ..Enchanting::default() };
    let plan = typed_on(&bench, plan, &[Edit::press(SMALLEST_FIT)]);
    assert_eq!((plan.source, plan.owned.id(), plan.related), (Source::Owned, Some(half), true));
    let candidates = plan.candidates(&bench.house.focus, bench.stock());
    let names: Vec<_> = candidates.iter().map(|it| &it.holding.name).collect();
    assert_eq!(names, ["Half sac", "Feather", "Heart", "Ruby", "Tooth", "Promised quill"]);
}

#[test]
fn the_roster_gives_the_skill_as_it_is_now() {
    let mut bench = Bench::default();
    let spells = vec![Spell { name: "Slow Fall".into(), skill: 16 }];
    let id = bench.add("Maud", 1, Enchanter { enchant: 18, spells, ..Enchanter::default() });
    let plan = typed_on(&bench, Enchanting::default(), &[Edit::pick(ENCHANTER, id)]);
    assert_eq!(plan.skill, 18);
    let plan = typed_on(&bench, plan, &keys(SPELL, "Slow Fall"));
    assert_eq!((plan.skill, plan.energy, &*plan.theme), (16, 1000, "flight, movement"));
    assert_eq!(bench.project(&Plan::Enchanting(plan.clone())).claims(), [Claim { id, count: 0 }]);

    bench.holding(id).get_mut::<Enchanter>().unwrap().enchant = 14;
    assert_eq!(faults(bench.answer(&plan)), [Fault::LowSkill { enchanter: Some("Maud".into()) }]);
}

#[test]
fn a_level_in_the_name_gives_that_levels_energy() {
    for (spell, energy) in [("Accuracy +2", 1000), ("accuracy 3", 5000), ("Accuracy +1", 250)] {
        assert_eq!(typed(Enchanting::default(), &keys(SPELL, spell)).energy, energy);
        assert_eq!(typed(Enchanting::default(), &[Edit::text(SPELL, spell)]).energy, energy);
    }
}

#[test]
fn naming_a_spell_never_overwrites_what_was_typed() {
    let plan = typed(Enchanting::default(), &[Edit::text(ENERGY, 300), Edit::text(THEME, "ice")]);
    let ward = typed(plan.clone(), &keys(SPELL, "Fireball Ward"));
    assert_eq!((ward.energy, &*ward.theme), (300, "ice"));
    let fireball = typed(plan, &keys(SPELL, "Fireball"));
    assert_eq!(fireball.energy, 300);
    assert_eq!(typed(fireball, &[Edit::press(LISTED_ENERGY)]).energy, 800);
}

#[test]
fn a_ready_made_name_selects_it_unless_a_capacity_was_typed() {
    let owned = typed(Enchanting::default(), &[Edit::choose(SOURCE, Source::Owned)]);
    let name = keys(FOCUS_NAME, "Gryphon crest feather");
    assert_eq!(
        Some(typed(owned.clone(), &name).owned),
        Chosen::ready_made("Gryphon crest feather")
    );
    assert_eq!(typed(typed(owned, &[Edit::text(CAPACITY, 700)]), &name).owned.focus.capacity, 700);
}

#[test]
fn renaming_the_cloakers_organ_takes_its_bonus_away() {
    let edits = [Edit::text(FOCUS_NAME, "Eagle feather"), Edit::text(CAPACITY, 700)];
    let plan = typed(example("Slow Fall from a cloaker"), &edits);
    assert_eq!(plan.owned.focus, Focus::plain(700));
    assert!(matches!(faults(answer(&plan))[..], [Fault::TooSmall { short: 300, .. }]));
}

#[test]
fn an_item_in_stock_is_not_bought_again() {
    let mut bench = Bench::default();
    let sword = bench.add("Sword", 1, Item::plain(Money::dollars(2000)));
    let (spell, price) = ("Bane".into(), Money::dollars(2000));
    let plan = Enchanting { spell, price, item: bench.pick(sword), ..Enchanting::default() };
    assert_eq!(bench.answer(&plan).unwrap().cost.attempt, Money::dollars(1000));
    assert_eq!(Proposal::new(plan).title(), "Bane on Sword");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn splitting_first_leaves_a_piece_that_just_fits(
        capacity in 100..3000_i32, bonus in 0..900_i32, energy in 1..95_i32, related: bool,
    ) {
        let focus = Focus { bonus, ..Focus::plain(capacity) };
        let fit = answer(&Enchanting { related, ..casting(energy, focus) }).unwrap().fit.unwrap();
        let holds = answer(&fit.split.unwrap()).unwrap().pieces[0].focus.holds(related);
        prop_assert!((0..=1).contains(&(holds - i64::from(energy))));
    }
}
