//! Format 1 knew 24 enchantments, so any other name in it is the user's own.

use enchantry_campaign::file;
use enchantry_rules::present::Quote;
use serde_json::{Value, json};

fn quote(wanted: &Value) -> Quote {
    let plan =
        json!({ "Rapid": { "ItemPlan": { "object": { "price": 50_000 }, "wanted": [wanted] } } });
    let saved =
        json!({ "id": 1, "title": "Old", "headline": ["", ""], "proposal": { "plan": plan } });
    let campaign = json!({ "name": "Yrth", "quotes": [saved] });
    let text = json!({ "format": "enchantry", "version": 1, "campaigns": [campaign] }).to_string();
    file::import(&text).unwrap().campaigns[0].quotes[0].proposal.quote().unwrap()
}

#[test]
fn a_typed_name_keeps_its_figures_though_the_catalogue_now_has_it() {
    let typed = |name| quote(&json!({ "name": name, "energies": [600] }));
    for name in ["Loyal Sword", "hideaway", "Powerstone", "Flaming Missiles", "Talisman 2", "Blur"]
    {
        assert_eq!(typed(name).figures, typed("Glow").figures, "{name}");
        assert!(typed(name).summary[0].starts_with(&format!("Stages: {name} (")), "{name}");
    }
}
