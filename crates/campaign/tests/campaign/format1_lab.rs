//! What the samples of format 1 leave out, for the Ars Magica laboratory.

use enchantry_campaign::{Campaign, Shared, file};
use enchantry_rules::base::Id;
use enchantry_rules::lab::{self, Art, Event, Magus, Note, Outcome, Ruling};
use enchantry_rules::systems::Log;
use serde_json::{Value, json};

fn opened(mut campaign: Value) -> Campaign {
    campaign["name"] = json!("Fengheld");
    let text = json!({ "format": "enchantry", "version": 1, "campaigns": [campaign] });
    file::import(&text.to_string()).unwrap().campaigns.remove(0)
}

fn project(id: u32, plan: Value, log: Value) -> Value {
    json!({ "id": id, "title": "The work", "proposal": { "plan": { "Lab": plan } }, "log": log })
}

#[test]
fn a_potion_is_unlearned_unless_it_says_otherwise() {
    let potions = [json!({}), json!({ "unlearned": false })];
    let projects =
        (1..).zip(potions).map(|(id, it)| project(id, json!({ "Potion": it }), json!([])));
    let campaign = opened(json!({ "projects": projects.collect::<Value>() }));
    let quotes = campaign.projects.iter().map(|it| it.proposal.quote().unwrap());
    assert_eq!(quotes.map(|it| it.figures[0].value.brief()).collect::<Vec<_>>(), ["3", "6"]);
}

#[test]
fn a_ruling_finds_its_result_after_a_restart() {
    let log = json!([
        { "event": "Season", "work": 30, "time": 1 },
        { "event": "Experiment" },
        { "event": "Fatal", "dice": [10, 4] },
        { "event": "Noted", "note": "It melts" },
        { "event": "Restart" },
        { "event": "Season", "work": 31, "time": 1 },
        { "event": "Experiment" },
        { "event": "Moderate", "work": 4, "dice": [4] },
        { "event": "Quality", "work": 5, "dice": [5] },
        { "event": "Harder", "note": "It smokes" },
        { "event": "Earned", "work": 11 },
    ]);
    let campaign = opened(json!({ "projects": [project(1, json!({ "Invention": {} }), log)] }));
    let project = &campaign.projects[0];
    let Log::Lab(steps) = &project.log else { panic!("{:?}", project.log) };
    let note = Note { result: 0, text: "It smokes".into() };
    let ruled = Event::Ruled { outcome: Outcome::Moderate, ruling: Some(Ruling::Harder), note };
    assert_eq!((steps.len(), &steps[9].event), (11, &ruled));
    assert_eq!(project.work(campaign.stocks(&[])).status(), "Season 3, 11 of 25 points");
}

#[test]
fn a_longevity_plan_that_needed_no_copy_keeps_its_figures_and_asks() {
    let mut arts = [0; 15];
    (arts[0], arts[8]) = (12, 9);
    let text = json!({ "kind": "Longevity", "effect": { "level": 5 } });
    let total = json!({ "summed": true, "parts": [12, 9, 0, 0, 0, 0, 0, 0, 0, 0] });
    let plan =
        json!({ "magus": 1, "text": 2, "no_copy": true, "total": total, "effect": { "level": 5 } });
    let campaign = opened(json!({
        "holdings": [
            { "id": 1, "name": "Aelia", "count": 1, "asset": { "Lab": { "Magus": { "arts": arts } } } },
            { "id": 2, "name": "Formula", "count": 1, "asset": { "Lab": { "LabText": text } } },
        ],
        "projects": [project(3, json!({ "Longevity": plan }), json!([]))],
    }));
    let magus = campaign.stocks(&[]).of::<lab::Asset>().get::<Magus>(Id(1)).unwrap();
    assert!(magus.arts.iter().eq([(Art::Creo, 12), (Art::Corpus, 9)]));
    assert_eq!(campaign.projects[0].proposal.detached().quote().unwrap().value("Bonus"), Some("4"));
    let differences = campaign.old_copy(Id(3)).unwrap().differences;
    assert_eq!(differences.iter().map(|it| &it.name).collect::<Vec<_>>(), ["Holds a copy"]);
}

#[test]
fn a_text_with_many_long_names_is_exported_for_players_and_read_back() {
    let reader =
        |number| json!({ "name": format!("{number:x<120}"), "learned": true, "copy": true });
    let text = json!({ "readers": (0..50).map(reader).collect::<Value>() });
    let holding =
        json!({ "id": 1, "name": "Text", "count": 1, "asset": { "Lab": { "LabText": text } } });
    let shared = Shared::campaign(&opened(json!({ "holdings": [holding] })));
    assert_eq!(file::import(&file::export_shared(&shared)).unwrap().shared, Some(shared));
}
