//! Tabs whose writes reach one another late.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use enchantry_campaign::{Campaign, Command, Device, Library, Store, sample};

use crate::memory::Memory;
use crate::support::*;

/// Every write, in the order that the browser took them, with the tab that made it.
type Writes = Rc<RefCell<VecDeque<(usize, String)>>>;

/// One tab's view of one key. As in Chromium, it passes over others' writes until its own are in.
struct Delayed {
    tab: usize,
    cache: Memory,
    writes: Writes,
    heard: Cell<usize>,
}

impl Store for Delayed {
    fn keys(&self) -> Vec<String> {
        self.cache.keys()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.cache.read(key)
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.writes.borrow_mut().push_back((self.tab, text.into()));
        self.cache.write(key, text)
    }

    fn remove(&self, key: &str) {
        self.cache.remove(key);
    }
}

impl Device for Delayed {
    fn now(&self) -> i64 {
        self.cache.now()
    }

    fn entropy(&self) -> u32 {
        self.cache.entropy()
    }
}

struct Tab {
    store: Delayed,
    library: Library,
    key: String,
}

impl Tab {
    fn campaign(&self) -> &Campaign {
        self.library.campaign(&self.key).unwrap()
    }

    fn apply(&mut self, command: Command) {
        self.library.apply(&self.store, &self.key, command).unwrap();
    }

    /// Hears of the next write, if there is one.
    fn hear(&mut self) -> bool {
        let Delayed { tab, cache, writes, heard } = &self.store;
        let Some((_, text)) = writes.borrow().get(heard.get()).cloned() else { return false };
        heard.set(heard.get() + 1);
        if writes.borrow().range(heard.get()..).all(|(writer, _)| writer != tab) {
            cache.write(&self.key, &text);
        }
        self.library.refresh(&self.store);
        true
    }
}

fn tabs<const N: usize>(campaign: Campaign) -> [Tab; N] {
    let (first, writes) = (Memory::default(), Writes::default());
    let key = Library::default().create(&first, campaign).unwrap();
    std::array::from_fn(|tab| {
        let cache = Memory::seeded(tab as u32 + 1);
        cache.write(&key, &first.read(&key).unwrap());
        let library = cache.tab();
        let store = Delayed { tab, cache, writes: writes.clone(), heard: Cell::new(0) };
        Tab { store, library, key: key.clone() }
    })
}

fn settle(tabs: &mut [Tab]) {
    for _ in 0..10_000 {
        if tabs.iter_mut().map(Tab::hear).filter(|&heard| heard).count() == 0 {
            return assert!(
                tabs.iter().all(|tab| tab.campaign().quotes == tabs[0].campaign().quotes)
            );
        }
    }
    panic!("the tabs go on writing");
}

#[test]
fn no_save_is_lost_or_doubled_however_late_the_writes_arrive() {
    for seed in 0..60 {
        let (bits, mut tabs, mut saved) = (entropy(seed), tabs::<3>(Campaign::new("Table")), 0);
        while saved < 24 {
            let tab = &mut tabs[bits() as usize % 3];
            if bits().is_multiple_of(3) {
                // Unlike a quote, a holding can be added twice.
                let asset = enchantry_rules::System::Rapid.assets().remove(0);
                tab.apply(Command::Keep { name: format!("{saved:02}"), asset, edits: Vec::new() });
                saved += 1;
            } else {
                tab.hear();
            }
        }
        settle(&mut tabs);
        for tab in &tabs {
            let mut names: Vec<_> = tab.campaign().holdings.iter().map(|it| it.name).collect();
            names.sort();
            assert_eq!(names, (0..24).map(|it| format!("{it:02}")).collect::<Vec<_>>(), "{seed}");
            assert!(tab.library.overtaken.is_empty());
        }
    }
}

#[test]
fn an_overtaken_roll_keeps_its_dice() {
    let mut tabs = tabs::<2>(sample::campaign());
    let id = tabs[0].campaign().projects[0].id;
    for _ in 0..2 {
        let Command::Play(mut play) = roll(tabs[0].campaign(), id, 10) else { panic!() };
        (play.rolled, play.app_rolls) = (Vec::new(), true);
        tabs[0].apply(Command::Play(play));
    }
    let rolled = tabs[0].campaign().projects[0].clone();
    tabs[1].apply(saving("Shield"));
    settle(&mut tabs);
    for tab in &tabs {
        assert_eq!(tab.campaign().projects[0], rolled);
        assert_eq!(tab.campaign().quotes.last().unwrap().title, "Shield");
    }
}

#[test]
fn a_change_that_cannot_be_made_again_is_named() {
    let mut tabs = tabs::<2>(sample::campaign());
    let project = tabs[0].campaign().projects[0].clone();
    tabs[0].apply(roll(tabs[0].campaign(), project.id, 10));
    tabs[1].apply(Command::Delete(project.id));
    settle(&mut tabs);
    assert_eq!(tabs[0].library.overtaken, [format!("A step of {}", project.title)]);
}

#[test]
fn an_overtaken_undo_never_takes_back_the_other_tabs_change() {
    let mut tabs = tabs::<2>(Campaign::new("Table"));
    tabs[0].apply(saving("Sword"));
    settle(&mut tabs);
    tabs[0].apply(Command::Undo { revision: 1 });
    tabs[1].apply(saving("Shield"));
    settle(&mut tabs);
    assert_eq!(tabs[0].campaign().quotes.len(), 2);
    assert_eq!(tabs[0].library.overtaken, ["Undo"]);
}

#[test]
fn a_save_is_not_made_again_once_it_is_too_old_to_be_listed() {
    let mut tabs = tabs::<2>(Campaign::new("Table"));
    tabs[0].apply(Command::Rename("First".into()));
    for number in 0..70 {
        settle(&mut tabs);
        tabs[1].apply(Command::Rename(number.to_string()));
    }
    settle(&mut tabs);
    assert_eq!(tabs[0].campaign().revision(), 71);
}
