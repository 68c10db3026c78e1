//! Storage faults, with a store that can fill up and be shared by two tabs.

use enchantry_campaign::file::{self, Unreadable};
use enchantry_campaign::{Campaign, Command, KEY_PREFIX, Library, Store};

use crate::memory::Memory;
use crate::support::*;

fn with_campaign() -> (Memory, Library, String) {
    let (store, mut library) = (Memory::default(), Library::default());
    let key = library.create(&store, Campaign::new("Table")).unwrap();
    (store, library, key)
}

fn save_in(library: &mut Library, store: &Memory, key: &str, title: &str) {
    library.apply(store, key, saving(title)).unwrap();
}

fn titles(library: &Library) -> Vec<Vec<&str>> {
    library
        .campaigns()
        .map(|(_, it)| it.quotes.iter().map(|quote| &*quote.title).collect())
        .collect()
}

#[test]
fn two_tabs_never_overwrite_each_other() {
    let (store, mut first, key) = with_campaign();
    let mut second = store.tab();
    save_in(&mut first, &store, &key, "Sword");
    save_in(&mut second, &store, &key, "Shield");
    assert_eq!(titles(&store.tab()), [["Sword", "Shield"]]);
    assert!(first.refresh(&store) && !first.refresh(&store));
}

#[test]
fn a_full_store_keeps_the_old_save_and_the_new_change() {
    let (store, mut library, key) = with_campaign();
    save_in(&mut library, &store, &key, "Sword");
    store.quota.set(Some(0));
    save_in(&mut library, &store, &key, "Shield");
    library.refresh(&store);
    assert!(library.slots[0].unsaved);
    assert_eq!(titles(&store.tab()), [["Sword"]]);
    assert!(library.backup(&store, &[key]).contains("Shield"));

    store.quota.set(None);
    library.save_unsaved(&store);
    assert_eq!(titles(&store.tab()), [["Sword", "Shield"]]);
}

#[test]
fn unsaved_changes_survive_another_tabs_write() {
    let (store, mut first, key) = with_campaign();
    store.quota.set(Some(0));
    save_in(&mut first, &store, &key, "Sword");
    store.quota.set(None);
    save_in(&mut store.tab(), &store, &key, "Shield");
    first.save_unsaved(&store);
    assert_eq!(titles(&store.tab()), [["Shield"], ["Sword"]]);
}

#[test]
fn deleting_makes_room_in_a_full_store() {
    let (store, mut library, key) = with_campaign();
    save_in(&mut library, &store, &key, "Sword");
    store.quota.set(store.read(&key).map(|text| text.len()));
    let id = library.campaign(&key).unwrap().quotes[0].id;
    library.apply(&store, &key, Command::Delete(id)).unwrap();
    assert!(!library.slots[0].unsaved);
    assert_eq!(library.campaign(&key).unwrap().last_change(), Some("Deleted Sword"));
    save_in(&mut library, &store, &key, "Spear");
    assert_eq!(titles(&store.tab()), [["Spear"]]);
}

#[test]
fn unreadable_text_is_left_alone_and_spoils_nothing_else() {
    let (store, _, key) = with_campaign();
    let good = store.read(&key).unwrap();
    let (cut, newer) = (format!("{KEY_PREFIX}1"), format!("{KEY_PREFIX}2"));
    store.write(&cut, &good[..good.len() / 2]);
    store.write(&newer, &good.replace(r#""version":2"#, r#""version":3,"more":[]"#));
    store.write("another-app", "{");
    let before = store.texts.borrow().clone();

    let mut library = store.tab();
    let faults: Vec<_> =
        library.slots.iter().filter_map(|slot| slot.content.as_ref().err()).collect();
    assert!(matches!(faults[..], [Unreadable::Damaged(_), Unreadable::Newer]));
    for key in [&cut, &newer] {
        assert!(library.apply(&store, key, Command::Rename("New".into())).is_err());
    }
    library.save_unsaved(&store);
    assert_eq!(*store.texts.borrow(), before);
    assert!(library.campaign(&key).is_some());
}

#[test]
fn a_new_tab_opens_the_campaign_that_was_chosen_last() {
    let (store, mut library, first) = with_campaign();
    let second = library.create(&store, Campaign::new("Newer")).unwrap();
    assert_eq!(store.tab().latest(), Some(&*second));
    library.choose(&store, &first);
    assert_eq!(store.tab().latest(), Some(&*first));
}

#[test]
fn a_deleted_campaign_can_be_put_back() {
    let (store, mut library, key) = with_campaign();
    let before = store.texts.borrow().clone();
    let slot = library.delete(&store, &key).unwrap();
    assert!(store.keys().is_empty());
    library.put_back(&store, slot);
    assert_eq!(*store.texts.borrow(), before);
}

#[test]
fn a_backup_falls_due_a_week_after_a_change() {
    let week = 7 * 24 * 60 * 60;
    let (store, mut library, key) = with_campaign();
    let due = |library: &Library, now| library.campaign(&key).unwrap().backup_due(now);
    assert!(!due(&library, 1000 + week));
    save_in(&mut library, &store, &key, "Sword");
    assert!(!due(&library, 999 + week) && due(&library, 1000 + week));
    library.backup(&store, std::slice::from_ref(&key));
    assert!(due(&library, 1000 + week), "making the file does not show that it was kept");
    store.clock.set(1000 + week);
    library.note_backup(&store, std::slice::from_ref(&key));
    assert!(!due(&store.tab(), 9 * week));
}

#[test]
fn another_campaigns_undo_history_yields_too() {
    let (store, mut library, first) = with_campaign();
    let second = library.create(&store, Campaign::new("Second")).unwrap();
    save_in(&mut library, &store, &first, "Sword");
    let id = library.campaign(&first).unwrap().quotes[0].id;
    library.apply(&store, &first, Command::Delete(id)).unwrap();
    store.quota.set(Some(store.used()));
    save_in(&mut library, &store, &second, "Spear");
    assert_eq!(titles(&store.tab()), [vec![], vec!["Spear"]]);
}

#[test]
fn a_long_project_gives_its_room_back_and_can_still_be_undone_in_this_tab() {
    let step = r#"{"event":"Success","dice":[4,2,6],"work":500,"time":5,"cost":15000}"#;
    let text = format!(
        r#"{{"format":"enchantry","version":1,"campaigns":[{{"name":"Long","projects":[{{"id":1,
        "title":"Tower","proposal":{{"plan":{{"Rapid":{{"Job":{{"energy":1000000}}}}}}}},"log":[{}]}}]}}]}}"#,
        vec![step; 5000].join(",")
    );
    let (store, mut library) = (Memory::default(), Library::default());
    let campaign = file::import(&text).unwrap().campaigns.remove(0);
    let id = campaign.projects[0].id;
    let key = library.create(&store, campaign).unwrap();
    library.apply(&store, &key, Command::Delete(id)).unwrap();
    assert!(store.used() < 1000);
    library.apply(&store, &key, Command::Undo { revision: 1 }).unwrap();
    assert_eq!(store.tab().campaign(&key).unwrap().projects[0].log.len(), 5000);
}

#[test]
fn the_backup_of_a_full_device_is_read_back_with_the_same_campaign_current() {
    let (store, mut library) = (Memory::default(), Library::default());
    let create = |n: i64| library.create(&store, Campaign::new(&format!("Table {n}"))).ok();
    let keys: Vec<_> = (0..).map_while(create).collect();
    assert_eq!(keys.len(), 1000);
    library.choose(&store, &keys[7]);
    let campaigns = file::import(&library.backup(&store, &keys)).unwrap().campaigns;
    assert_eq!((campaigns.len(), &*campaigns[999].name), (1000, "Table 7"));
}
