//! From a character sheet, through the work, to the item's card.

use enchantry_campaign::incoming::{Incoming, Unrecognised, recognise};
use enchantry_campaign::{Campaign, Cards, Command, Person, Play, Shared, SheetImport, file, link};
use enchantry_gcs::{Character, Document, ImportError, Kind, export};
use enchantry_rules::base::{Id, Money, Pick};
use enchantry_rules::gurps::rapid::{Job, Object};
use enchantry_rules::gurps::suggestions::Table;
use enchantry_rules::gurps::{self, Enchanter, Item, ObjectKind, focus};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{ItemCard, Price};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::support::{apply, edit_holding, entropy, everything, offers, roll, start, undo};

pub fn sheet() -> Value {
    json!({
        "version": 5, "id": "AIlseIlseIlseIlse", "total_points": 200, "profile": { "name": "Ilse" },
        "spells": [{ "name": "Accuracy", "calc": { "level": 15 } }],
        "equipment": [
            { "id": "eSwordSwordSword0", "description": "Broadsword", "base_value": "500" },
            { "description": "Rope", "base_value": "5" },
        ],
    })
}

/// Takes what the preview offers at first.
fn import(campaign: &mut Campaign, file: &Value) {
    let character = Character::read(&Document::parse("x", &file.to_string()).unwrap());
    let updates = campaign.likeness(&character).filter(|it| it.is_sure).map(|it| it.id);
    let person =
        character.sheet.as_ref().map(|_| Person { updates, enchant: 16, only_listed: true });
    apply(campaign, Command::ImportSheet(SheetImport { character, person, left_out: Vec::new() }))
        .unwrap();
}

struct Party {
    campaign: Campaign,
    ilse: Id,
    sword: Id,
}

impl Party {
    fn new() -> Self {
        let mut campaign = Campaign::new("Yrth");
        import(&mut campaign, &sheet());
        let (ilse, sword) = (campaign.holdings.gurps[0].id, campaign.holdings.gurps[1].id);
        Self { campaign, ilse, sword }
    }

    fn pick(&self, id: Id) -> Pick {
        Pick::of(&self.campaign.holding(id).unwrap())
    }

    fn job(&self, spell: &str) -> Job {
        let mut object = Object::default();
        object.choose(Some(self.pick(self.sword)));
        Job { spell: spell.into(), energy: 250, object, ..Job::by(self.pick(self.ilse)) }
    }

    fn enchanted(rolls: [i32; 5]) -> Self {
        let mut party = Self::new();
        let job = Proposal::new(party.job("Accuracy +1"));
        let project = start(&mut party.campaign, "Sword", job).unwrap();
        for total in rolls {
            let command = roll(&party.campaign, project, total);
            apply(&mut party.campaign, command).unwrap();
        }
        party
    }

    fn item(&self) -> &Item {
        self.campaign.stocks(&[]).of::<gurps::Asset>().get(self.sword).unwrap()
    }

    fn enchanter(&self) -> &Enchanter {
        self.campaign.stocks(&[]).of::<gurps::Asset>().get(self.ilse).unwrap()
    }

    fn card(&self) -> ItemCard {
        self.campaign.item_card(&self.campaign.holding(self.sword).unwrap()).unwrap()
    }

    fn export(&self) -> String {
        export::equipment(&[self.campaign.exported(self.sword).unwrap()])
    }

    fn press(&mut self, label: &str) {
        let offer = offers(&self.campaign, self.sword).into_iter().find(|it| it.label == label);
        let (chosen, revision) = (offer.expect(label).chosen, self.campaign.revision());
        let play = Play { target: self.sword, revision, chosen, rolled: vec![], app_rolls: true };
        apply(&mut self.campaign, Command::Play(play)).unwrap();
    }

    fn is_quoted(&self, plan: impl Into<enchantry_rules::Plan>) -> bool {
        Proposal::new(plan.into()).quote_in(self.campaign.stocks(&[])).is_ok()
    }
}

#[test]
fn an_import_is_one_change() {
    let mut campaign = Party::new().campaign;
    assert_eq!(campaign.holdings.len(), 3);
    undo(&mut campaign);
    assert!(campaign.holdings.is_empty());
}

#[test]
fn importing_again_updates_the_person_and_keeps_their_study_and_work() {
    let mut party = Party::enchanted([10, 16, 10, 10, 10]);
    edit_holding(&mut party.campaign, party.ilse, "Name", "Ilse the Grey");
    let (item, hours) = (party.item().clone(), party.enchanter().self_study);
    let mut later = sheet();
    later["spells"][0]["calc"]["level"] = json!(18);
    later["equipment"][0] =
        serde_json::from_str::<Value>(&party.export()).unwrap()["rows"][0].take();
    import(&mut party.campaign, &later);

    assert_eq!((party.campaign.holdings.len(), party.campaign.projects.len()), (3, 1));
    assert_eq!((party.enchanter().spells[0].skill, party.enchanter().self_study), (18, hours));
    assert!(hours > 0 && item.marks.len() == 1 && *party.item() == item);
}

#[test]
fn a_copy_of_a_sheet_under_another_name_is_someone_else() {
    let (mut party, mut copy) = (Party::new(), sheet());
    copy["profile"]["name"] = json!("Oswin");
    import(&mut party.campaign, &copy);
    import(&mut party.campaign, &copy);
    assert_eq!((party.campaign.holdings.len(), &*party.item().provenance.owner), (6, "Ilse"));
}

#[test]
fn a_spell_that_the_sheet_lacks_is_unknown_until_the_gm_waives_it() {
    let mut party = Party::new();
    let (spell, enchanter) = ("Puissance".into(), Some(party.pick(party.ilse)));
    let by_focus = focus::Enchanting { spell, enchanter, ..focus::Enchanting::default() };
    assert!(party.is_quoted(party.job("accuracy +1")));
    assert!(!party.is_quoted(party.job("Puissance")) && !party.is_quoted(by_focus.clone()));
    assert!(party.is_quoted(Job { waived: true, ..party.job("Puissance") }));

    edit_holding(&mut party.campaign, party.ilse, "Knows only the listed spells", "no");
    assert!(party.is_quoted(party.job("Puissance")) && party.is_quoted(by_focus));
}

#[test]
fn nothing_that_players_get_differs_between_clean_and_cursed_rolls() {
    let (clean, cursed) = (Party::enchanted([10; 5]), Party::enchanted([3, 16, 17, 16, 10]));
    assert!(clean.item().marks.is_empty() && cursed.item().marks.len() == 4);
    assert_eq!((clean.card(), clean.export()), (cursed.card(), cursed.export()));
    assert_eq!(clean.card().worth, Some(Price::Dollars(Money::dollars(6_750))));
    assert_eq!(clean.card().enchantments[0].line(), "Accuracy +1: Power 15, 250 energy, M65");
}

#[test]
fn a_card_keeps_its_maker_and_date_when_the_person_or_the_project_goes() {
    let mut party = Party::enchanted([10; 5]);
    let card = party.card();
    assert_eq!([&card.provenance.maker, &card.provenance.date], ["Ilse", "day 5 of week 5"]);
    for id in [party.ilse, party.campaign.projects[0].id] {
        apply(&mut party.campaign, Command::Delete(id)).unwrap();
        assert_eq!(party.card(), card);
        undo(&mut party.campaign);
    }
}

#[test]
fn each_revealed_quirk_lowers_the_worth_that_further_work_puts_at_risk() {
    let mut party = Party::enchanted([16, 16, 16, 16, 10]);
    for (quirk, dollars) in (1..).zip([4_050, 2_700, 1_350, 0]) {
        party.press(&format!("Reveal quirk {quirk}"));
        assert_eq!(party.card().worth, Some(Price::Dollars(Money::dollars(dollars))));
        let (mut job, stock) = (party.job("Puissance"), party.campaign.stocks(&[]).of());
        let picks = &mut enchantry_rules::base::Picks::reading(stock);
        enchantry_rules::base::Plan::read(&mut job, &party.campaign.house.gurps, picks);
        assert_eq!(job.object.at_risk(), Money::dollars(dollars));
    }
}

#[test]
fn a_suggestion_suits_the_object_and_never_replaces_what_was_typed() {
    let mut party = Party::enchanted([16, 10, 10, 10, 10]);
    party.press("Suggest a quirk");
    for _ in 0..30 {
        let before = party.item().marks[0].note.clone();
        assert!(Table::Quirks.suited_to(ObjectKind::Weapon).any(|it| it == before));
        party.press("Draw quirk 1 again");
        assert_ne!(party.item().marks[0].note, before);
    }
    edit_holding(&mut party.campaign, party.sword, "Mark 1 note", "It sings.");
    assert!(offers(&party.campaign, party.sword).iter().all(|it| !it.label.starts_with("Draw")));

    party.press("Add a curse");
    assert!(Table::Curses.entries().any(|it| it == party.item().marks[1].note));
    assert!(party.card().traits.is_empty());
}

#[test]
fn the_tables_have_something_of_their_own_for_every_kind_of_object() {
    for (table, least) in [(Table::Quirks, 60), (Table::Improvements, 30), (Table::Curses, 30)] {
        let suited = |kind: &ObjectKind| table.suited_to(*kind);
        let mut reached: Vec<_> = ObjectKind::VARIANTS.iter().flat_map(suited).collect();
        reached.sort_unstable();
        reached.dedup();
        assert!(reached.len() >= least && reached.len() == table.entries().count());
        let general = suited(&ObjectKind::Other).count();
        assert!(ObjectKind::VARIANTS[1..].iter().all(|kind| suited(kind).count() >= general + 3));
    }
}

#[test]
fn every_games_cards_survive_a_link() {
    let campaign = everything(&entropy(1));
    let finished = || campaign.holdings.iter().filter(|it| campaign.item_card(it).is_some());
    let mut games: Vec<_> = finished().map(|it| it.asset.game()).collect();
    games.dedup();
    assert_eq!(games.len(), 4);
    let cards = finished().filter_map(|it| campaign.item_card(&it)).collect();
    let shared = Shared::Cards(Cards { title: "Loot".into(), cards });
    assert_eq!(link::decode(&link::encode(&shared)), Ok(shared));
}

#[test]
fn a_file_is_recognised_by_its_text_or_refused_with_its_cause() {
    let party = Party::enchanted([10; 5]);
    let ours = file::export(&[&party.campaign]);
    assert!(matches!(recognise("a.gcs", &ours), Ok(Incoming::Enchantry(_))));
    let kind = |text: &str| match recognise("a.json", text)? {
        Incoming::Gcs(document) => Ok(document.kind),
        other => panic!("{other:?}"),
    };
    assert_eq!(kind(&sheet().to_string()), Ok(Kind::Sheet));
    assert_eq!(kind(&party.export()), Ok(Kind::Equipment));
    assert_eq!(kind(&sheet().to_string()[..40]), Err(Unrecognised::Gcs(ImportError::CutOff)));
    assert_eq!(kind("Dear diary"), Err(Unrecognised::Foreign));
    assert!(matches!(kind(&ours[..90]), Err(Unrecognised::Enchantry(_))));
}
