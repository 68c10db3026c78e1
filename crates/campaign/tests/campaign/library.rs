//! Storage faults, with a store that can fill up and be shared by two tabs.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use enchantry_campaign::file::{self, Unreadable};
use enchantry_campaign::{Arrival, Campaign, Command, KEY_PREFIX, Library, Store};

use crate::support::*;

#[derive(Default)]
struct Memory {
    texts: RefCell<BTreeMap<String, String>>,
    /// The longest text that it takes.
    quota: Cell<Option<usize>>,
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) -> bool {
        let fits = self.quota.get().is_none_or(|quota| text.len() <= quota);
        fits && (self.texts.borrow_mut().insert(key.into(), text.into()), true).1
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

fn tab(store: &Memory) -> Library {
    let mut library = Library::default();
    library.refresh(store);
    library
}

fn with_campaign() -> (Memory, Library, String) {
    let (store, mut library) = (Memory::default(), Library::default());
    let key = library.create(&store, Campaign::new("Table"), 1000).unwrap();
    (store, library, key)
}

fn save_in(library: &mut Library, store: &Memory, key: &str, title: &str) {
    let command = save(title, typed(&Campaign::default(), "#/rapid", &[("Energy", "250")]));
    library.apply(store, key, command, &mut entropy(1)).unwrap();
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
    let mut second = tab(&store);
    save_in(&mut first, &store, &key, "Sword");
    save_in(&mut second, &store, &key, "Shield");
    assert_eq!(titles(&tab(&store)), [["Sword", "Shield"]]);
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
    assert_eq!(titles(&tab(&store)), [["Sword"]]);
    assert!(library.back_up(&store, &[key], 2000).contains("Shield"));

    store.quota.set(None);
    library.save_unsaved(&store);
    assert_eq!(titles(&tab(&store)), [["Sword", "Shield"]]);
}

#[test]
fn unsaved_changes_survive_another_tabs_write() {
    let (store, mut first, key) = with_campaign();
    store.quota.set(Some(0));
    save_in(&mut first, &store, &key, "Sword");
    store.quota.set(None);
    save_in(&mut tab(&store), &store, &key, "Shield");
    first.save_unsaved(&store);
    assert_eq!(titles(&tab(&store)), [["Shield"], ["Sword"]]);
}

#[test]
fn deleting_makes_room_in_a_full_store() {
    let (store, mut library, key) = with_campaign();
    save_in(&mut library, &store, &key, "Sword");
    store.quota.set(store.read(&key).map(|text| text.len()));
    let id = library.campaign(&key).unwrap().quotes[0].id;
    library.apply(&store, &key, Command::Delete(id), &mut entropy(1)).unwrap();
    assert!(!library.slots[0].unsaved);
    assert_eq!(library.campaign(&key).unwrap().last_change(), Some("Deleted Sword"));
}

#[test]
fn unreadable_text_is_left_alone_and_spoils_nothing_else() {
    let (store, _, key) = with_campaign();
    let good = store.read(&key).unwrap();
    let (cut, newer) = (format!("{KEY_PREFIX}1"), format!("{KEY_PREFIX}2"));
    store.write(&cut, &good[..good.len() / 2]);
    store.write(&newer, &good.replace(r#""version":1"#, r#""version":2,"more":[]"#));
    store.write("another-app", "{");
    let before = store.texts.borrow().clone();

    let mut library = tab(&store);
    let faults: Vec<_> =
        library.slots.iter().filter_map(|slot| slot.content.as_ref().err()).collect();
    assert!(matches!(faults[..], [Unreadable::Damaged(_), Unreadable::Newer]));
    for key in [&cut, &newer] {
        assert!(
            library.apply(&store, key, Command::Rename("New".into()), &mut entropy(1)).is_err()
        );
    }
    library.save_unsaved(&store);
    assert_eq!(*store.texts.borrow(), before);
    assert!(library.campaign(&key).is_some());
}

#[test]
fn an_import_never_replaces() {
    let (store, mut library, key) = with_campaign();
    let old = file::import(&library.back_up(&store, std::slice::from_ref(&key), 2000))
        .unwrap()
        .campaigns
        .remove(0);
    assert_eq!(library.import(&store, old.clone(), 1000), Ok((key.clone(), Arrival::AlreadyHere)));
    save_in(&mut library, &store, &key, "Sword");
    assert_eq!(library.import(&store, old, 1000).unwrap().1, Arrival::Renamed);
    assert_eq!(titles(&tab(&store)), [vec!["Sword"], vec![]]);
}

#[test]
fn a_new_tab_opens_the_campaign_that_was_chosen_last() {
    let (store, mut library, first) = with_campaign();
    let second = library.create(&store, Campaign::new("Newer"), 2000).unwrap();
    assert_eq!(tab(&store).latest(), Some(&*second));
    library.choose(&store, &first);
    assert_eq!(tab(&store).latest(), Some(&*first));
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
    library.back_up(&store, std::slice::from_ref(&key), 1000 + week);
    assert!(!due(&tab(&store), 9 * week));
}
