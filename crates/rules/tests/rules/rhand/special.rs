use enchantry_rules::present::Origin;
use strum::VariantArray;

use super::*;

fn special(ability: Ability) -> SpecialJob {
    job(false, Special::new(ability))
}

/// In hundredths of a pound.
fn weighing(ability: Ability, weight: i64) -> SpecialJob {
    job(false, Special { weight, ..Special::new(ability) })
}

fn points(job: SpecialJob) -> i64 {
    job.answered().estimate.points
}

#[test]
fn the_six_printed_costs() {
    let costs: Vec<_> = Ability::VARIANTS.iter().map(|&ability| points(special(ability))).collect();
    assert_eq!(costs, [150, 400, 4, 15, 180, 20]);
    let quote = quote(weighing(Ability::Toughening, 200));
    assert_eq!(rows(&quote, "The six specials")[3], "Item Shielding, 2 lb | 30 | 4");
}

#[test]
fn weight_and_area_count_pro_rata_and_round_up() {
    for (area, cost) in [(1250, 50), (1251, 51), (1, 1)] {
        assert_eq!(
            points(job(false, Special { area, ..Special::new(Ability::AreaShielding) })),
            cost
        );
    }
    for (weight, cost) in [(350, 70), (351, 71), (1, 1)] {
        assert_eq!(points(weighing(Ability::Toughening, weight)), cost);
    }
    let shield = weighing(Ability::ItemShielding, 350);
    assert!(words(&quote(shield.clone())).contains("3.5 lb × 15 = 52.5\n53"));
    assert_eq!(points(shield), 53);
    assert!(weighing(Ability::Toughening, 0).try_answer().unwrap_err().names(WEIGHT));
}

#[test]
fn a_gate_takes_five_thousand_months() {
    let mut gate = weighing(Ability::Toughening, 200_000);
    assert_eq!(figures(&gate.answered().estimate), [40_000, 5_000, 5_000]);
    gate.enchanter.orca = true;
    let estimate = gate.answered().estimate;
    assert_eq!(figures(&estimate), [40_000, 5_000, 14_992]);
    let working = std::array::from_fn(|month| month < 4);
    assert_eq!(estimate.schedule, [Years { first: 1, last: 1250, working }]);
}

#[test]
fn the_costs_are_house_rules() {
    let proposal = Proposal::new(weighing(Ability::Toughening, 300));
    let cheap = typed(proposal, Stocks::default(), &[Edit::text(TOUGHENING_COST, 5)]).unwrap();
    let quote = cheap.quote().unwrap();
    assert_eq!(quote.value("Cost points"), Some("15"));
    assert_eq!(quote.house_rules[0].key, TOUGHENING_COST.into());
    let ours =
        |block: &Block| matches!(block, Block::Working(it) if it[0].origin == Origin::HouseRule);
    assert!(quote.blocks.iter().any(ours));
}

#[test]
fn a_sentry_is_stone_or_metal() {
    let of = |material, ability| {
        job(false, Special { object: Object::new("", material), ..Special::new(ability) })
    };
    for sentry in [Ability::Sentry10, Ability::Sentry20] {
        let wooden = of(Material::Other, sentry);
        assert_eq!(wooden.broken(), [(Rule::SentryMaterial, vec![MATERIAL.into()])]);
        assert_eq!(fixes(wooden), ["Set Material to Metal", "Waive as GM"]);
        assert!(of(Material::Stone, sentry).try_answer().is_ok());
    }
    assert!(of(Material::Other, Ability::Toughening).try_answer().is_ok());
}

#[test]
fn each_special_says_what_it_does() {
    let effects = [
        ("within 10 hexes. It can remember 20 beings", None),
        ("within 20 hexes", None),
        ("is dissipated if the roll succeeds. Spells cast by its maker pass", Some(8)),
        ("The object itself resists magic at level 8", Some(8)),
        ("Whoever wears it resists magic at level 8", Some(8)),
        ("five times as hard", None),
    ];
    for (&ability, (effect, level)) in Ability::VARIANTS.iter().zip(effects) {
        assert!(words(&quote(special(ability))).contains(effect), "{ability}");
        assert_eq!(special(ability).answered().shield_level, level);
    }
}
