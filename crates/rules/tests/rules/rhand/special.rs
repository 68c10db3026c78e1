use super::*;
use crate::support::quote_typed;

fn quote(ability: Ability, pairs: Pairs) -> Result<Quote, Problems> {
    quote_typed(job(None, false, Special::new(ability)), pairs)
}

#[test]
fn the_six_printed_costs() {
    let costs: Vec<_> = Ability::ALL.iter().map(|&ability| points(quote(ability, &[]))).collect();
    assert_eq!(costs, ["150", "400", "4", "15", "180", "20"]);
    let quote = quote(Ability::Toughening, &[("Weight", "2")]).unwrap();
    assert_eq!(rows(&quote, "The six specials")[3], "Item Shielding, 2 lb | 30 | 4");
}

#[test]
fn weight_and_area_count_pro_rata_and_round_up() {
    for (area, cost) in [("1,250", "50"), ("1,251", "51"), ("1", "1")] {
        assert_eq!(points(quote(Ability::AreaShielding, &[("Area", area)])), cost);
    }
    for (weight, cost) in [("3.5", "70"), ("3.51", "71"), ("0.01", "1")] {
        assert_eq!(points(quote(Ability::Toughening, &[("Weight", weight)])), cost);
    }
    let shield = quote(Ability::ItemShielding, &[("Weight", "3.5")]);
    assert!(words(shield.as_ref().unwrap()).contains("3.5 lb × 15 = 52.5\n53"));
    assert_eq!(points(shield), "53");
    assert_eq!(refused(quote(Ability::Toughening, &[("Weight", "0")])), [["Weight"]]);
}

#[test]
fn a_gate_takes_five_thousand_months() {
    let gate = |orca| quote(Ability::Toughening, &[("Weight", "2,000"), ("Orca member", orca)]);
    assert_eq!(figures(gate("false")), ["40,000", "5,000", "5,000"]);
    assert_eq!(figures(gate("true")), ["40,000", "5,000", "14,992"]);
    assert_eq!(rows(&gate("true").unwrap(), "Calendar"), ["1–1,250 | ●●●●○○○○○○○○ | 1–4"]);
}

#[test]
fn the_costs_are_house_rules() {
    let quote = quote(Ability::Toughening, &[("Weight", "3"), ("Toughening cost", "5")]).unwrap();
    assert_eq!(quote.value("Cost points"), Some("15"));
    assert!(words(&quote).starts_with("House rules: Toughening cost (5)."));
    let ours =
        |block: &Block| matches!(block, Block::Working(it) if it[0].origin == Origin::HouseRule);
    assert!(quote.blocks.iter().any(ours));
}

#[test]
fn a_sentry_is_stone_or_metal() {
    let wood = [("Material", "Wood, cloth or other")];
    for sentry in [Ability::Sentry10, Ability::Sentry20] {
        assert_eq!(refused(quote(sentry, &wood)), [["Material"]]);
        assert!(quote(sentry, &[("Material", "Stone")]).is_ok());
    }
    assert!(quote(Ability::Toughening, &wood).is_ok());
    assert_eq!(fixes(SpecialJob::default(), &wood), ["Set Material to Metal", "Waive as GM"]);
}

#[test]
fn each_special_says_what_it_does() {
    let effects = [
        "within 10 hexes. It can remember 20 beings",
        "within 20 hexes",
        "Resist Roll at level 8, and is dissipated if the roll succeeds. Spells cast by its maker pass",
        "The object itself resists magic at level 8",
        "Whoever wears it resists magic at level 8",
        "five times as hard",
    ];
    for (&ability, effect) in Ability::ALL.iter().zip(effects) {
        let quote = quote(ability, &[]).unwrap();
        assert!(words(&quote).contains(effect), "{ability}");
        assert_eq!(quote.value("Shield level"), ability.is_shielding().then_some("8"));
    }
}

#[test]
fn a_size_that_is_not_used_can_hold_anything() {
    let sentry = Special { weight: i64::MAX, area: i32::MIN, ..Special::default() };
    assert_eq!(points(Proposal::new(job(None, false, sentry)).quote()), "150");
}
