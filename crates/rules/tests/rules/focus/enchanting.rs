//! Quoting an enchantment through a focus.

use enchantry_rules::Plan;
use enchantry_rules::gurps::focus::{self, Enchanting, Focus, House, Material, Source};
use enchantry_rules::gurps::rapid::{Enchanter, Spell};
use enchantry_rules::kit::form::{self, Typed, Widget};
use enchantry_rules::kit::*;
use proptest::prelude::*;

use super::{fill, flying_organ, offered, plain, unstocked, values};
use crate::support::{Bench, quote_typed, seeded};

const HEADLINES: [&str; 3] = ["Labour", "Attempt cost", "Work days"];

fn casting(energy: i32, focus: Focus) -> Enchanting {
    Enchanting { energy, related: false, ..Enchanting::filling(unstocked(focus)) }
}

#[test]
fn a_bought_focus_brings_the_cost_to_ten_dollars_an_energy() {
    let quote = quote_typed(Enchanting::default(), &[("Energy", "800")]).unwrap();
    assert_eq!(values(&quote, HEADLINES), ["$1,600", "$8,000", "20"]);
    assert_eq!(values(&quote, ["Success", "Guaranteed price"]), ["95.4%", "$8,388.35"]);
}

#[test]
fn slow_fall_fits_the_feather_and_flight_does_not() {
    let quote = quote_typed(casting(1000, plain(1250)), &[]).unwrap();
    assert_eq!(values(&quote, HEADLINES), ["$2,000", "$2,000", "25"]);
    assert_eq!(values(&quote, ["Waste"]), ["250"]);
    let problem = &quote_typed(casting(2500, plain(1250)), &[]).unwrap_err()[0];
    assert_eq!(problem.fields, ["Energy", "Focus capacity"]);
    assert!(problem.message.contains("1,250 short") && problem.message.contains("never add up"));
}

#[test]
fn an_exact_fit_passes_and_one_more_does_not() {
    let quote = quote_typed(casting(1250, plain(1250)), &[("Energy per day", "30")]).unwrap();
    assert_eq!(values(&quote, HEADLINES), ["$2,500", "$2,500", "42"]);
    assert!(quote_typed(casting(1251, plain(1250)), &[]).is_err());
}

#[test]
fn the_bonus_is_for_related_spells_only() {
    let problem = &quote_typed(casting(2000, flying_organ()), &[]).unwrap_err()[0];
    assert_eq!(problem.actions[0].label, "The spell is related to Flight");
    let related = [("Advantage applies", "true")];
    assert!(quote_typed(casting(2200, flying_organ()), &related).is_ok());
    assert!(quote_typed(casting(2201, flying_organ()), &related).is_err());
}

#[test]
fn affinities_suggest_and_ticks_decide() {
    let organ = casting(100, Focus { affinities: "air, Sky".into(), ..flying_organ() });
    let hints = |theme| {
        let quote = quote_typed(organ.clone(), &[("Spell affinities", theme)]).unwrap();
        ["It does not suit", "Add its bonus"].map(|label| offered(&quote, label).is_some())
    };
    assert_eq!(hints(""), [false, false]);
    assert_eq!(hints("fire"), [true, false]);
    assert_eq!(hints("fire, sky"), [false, true]);
    assert_eq!(hints("flight"), [false, true]);
    let problems = quote_typed(organ, &[("Focus is suitable", "false")]).unwrap_err();
    assert!(problems[0].names("Focus is suitable"));
}

#[test]
fn no_energy_a_day_never_ends_even_when_waived() {
    let typed = [("Energy per day", "0"), ("GM waives broken rules", "true")];
    assert!(quote_typed(Enchanting::default(), &typed).unwrap_err()[0].names("Energy per day"));
}

#[test]
fn priceless_is_not_free() {
    let priceless = [("Foci are priceless", "true")];
    assert!(quote_typed(Enchanting::default(), &priceless).unwrap_err()[0].names("Focus source"));
    let quote = quote_typed(casting(100, plain(100)), &priceless).unwrap();
    assert_eq!(values(&quote, ["Attempt cost", "Focus value"]), ["$200", "Priceless"]);
}

#[test]
fn every_rate_is_a_setting() {
    let typed = [
        ("Object price", "63"),
        ("Focus labour rate", "1.70"),
        ("Beast part rate", "3"),
        ("Focus source", "Bought beast part"),
    ];
    let quote = quote_typed(Enchanting::default(), &typed).unwrap();
    assert_eq!(values(&quote, ["Labour", "Focus price", "Attempt cost"]), ["$170", "$300", "$533"]);
    let unpriced = Enchanting { source: Source::Part, ..Enchanting::default() };
    assert!(quote_typed(unpriced, &[]).unwrap_err()[0].names("Beast part rate"));
}

#[test]
fn broken_rules_come_together_and_can_be_waived() {
    let plan = Enchanting { skill: 14, unsuitable: true, ..casting(120, plain(100)) };
    assert_eq!(quote_typed(plan.clone(), &[]).unwrap_err().len(), 3);
    let quote = quote_typed(plan, &[("GM waives broken rules", "true")]).unwrap();
    assert_eq!(values(&quote, ["Shortfall", "Success"]), ["20", "90.7%"]);
    assert!(matches!(&quote.blocks[0], Block::Notice(it) if it.text.starts_with("Waived")));
}

#[test]
fn skill_above_fifteen_does_not_help_the_roll() {
    let ways =
        |skill| Enchanting { skill, ..Enchanting::default() }.estimate(&House::default()).ways;
    assert_eq!([ways(15), ways(25)], [[206, 6, 4]; 2]);
    assert_eq!([ways(14), ways(6)], [[196, 16, 4], [20, 186, 10]]);
}

fn stock_options(plan: &mut Enchanting, bench: &Bench) -> Vec<String> {
    let described = form::describe(plan, bench.stock(), &mut Typed::default());
    let Widget::Group(_, fields) = &described.controls[1].widget else { panic!() };
    let picker = fields.iter().find(|control| control.name == "Focus from stock").unwrap();
    let Widget::Choice { options, .. } = &picker.widget else { panic!() };
    options[1..].iter().map(|option| option.0.clone()).collect()
}

#[test]
fn the_smallest_suitable_focus_is_listed_first_and_suggested() {
    let mut bench = Bench::default();
    bench.add("Heart", 1, plain(5000));
    bench.add("Tooth", 1, plain(999));
    bench.add("Ruby", 2, Material { price: Money::dollars(8000), affinities: "fire".into() });
    let half = bench.add("Half sac", 1, Focus { capacity: 900, bonus: 200, ..flying_organ() });
    bench.add("Feather", 1, plain(1250));
    bench.add("Spent silver", 0, Material { price: Money::dollars(8000), ..Material::default() });
    let promised = bench.add("Promised quill", 1, plain(1000));
    bench.reserved.push((promised, 1));
    let mut plan = Enchanting { energy: 1000, theme: "flight".into(), ..Enchanting::default() };
    fill(&mut plan, &bench, &[("Use the smallest fit", "")]);
    assert_eq!((plan.source, plan.owned.link, plan.related), (Source::Owned, Some(half), true));
    assert_eq!(stock_options(&mut plan, &bench), ["3", "4", "0", "2", "1", "6"]);
}

#[test]
fn the_roster_gives_the_skill() {
    let (mut bench, mut plan) = (Bench::default(), Enchanting::default());
    let spells = vec![Spell { name: "Slow Fall".into(), skill: 16 }];
    let id = bench.add("Maud", 1, Enchanter { enchant: 18, spells, ..Enchanter::default() });
    fill(&mut plan, &bench, &[("Enchanter", "0")]);
    assert_eq!(plan.skill, 18);
    fill(&mut plan, &bench, &[("Enchantment", "Slow Fall")]);
    assert_eq!((plan.skill, plan.energy, &*plan.theme), (16, 1000, "flight"));
    assert_eq!(plan.claims(&bench.run()), [Claim { id, count: 0 }]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn splitting_first_leaves_a_piece_that_just_fits(
        capacity in 100..3000_i32, bonus in 0..900_i32, energy in 1..95_i32, related: bool,
    ) {
        let plan = Enchanting { related, ..casting(energy, Focus { bonus, ..plain(capacity) }) };
        let effect = offered(&quote_typed(plan, &[]).unwrap(), "Split it first");
        let Some(Effect::Open(Plan::Focus(focus::Plan::Split(split)))) = effect else { panic!() };
        let holds = split.whole.focus.split(&split.shares).unwrap()[0].focus.holds(related);
        prop_assert!((0..=1).contains(&(holds - i64::from(energy))));
    }
}
