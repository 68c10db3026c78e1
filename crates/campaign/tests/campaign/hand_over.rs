//! Copies of a campaign that travel among devices.

use std::collections::BTreeSet;

use enchantry_campaign::file::{self, Unreadable};
use enchantry_campaign::{
    Campaign, Choice, Command, Library, Refusal, Relation, Route, Shared, link, sample,
};

use crate::memory::Memory;
use crate::support::*;

const FORMAT_1: &str = include_str!("fixtures/format-1/export.json");

/// A device, and the campaign that is open on it.
struct Gm {
    store: Memory,
    library: Library,
    key: String,
}

impl Gm {
    fn new(seed: u32) -> Self {
        Self { store: Memory::seeded(seed), library: Library::default(), key: String::new() }
    }

    fn with(seed: u32, campaign: Campaign) -> Self {
        let mut gm = Self::new(seed);
        gm.key = gm.library.create(&gm.store, campaign).unwrap();
        gm
    }

    fn campaign(&self) -> &Campaign {
        self.library.campaign(&self.key).unwrap()
    }

    fn titles(&self) -> Vec<&str> {
        self.campaign().quotes.iter().map(|quote| &*quote.title).collect()
    }

    fn names(&self) -> Vec<&str> {
        self.library.campaigns().map(|(_, campaign)| &*campaign.name).collect()
    }

    fn apply(&mut self, command: Command) {
        self.library.apply(&self.store, &self.key, command).unwrap();
    }

    fn save(&mut self, title: &str) {
        self.apply(saving(title));
    }

    fn undo(&mut self) {
        self.apply(Command::Undo { revision: self.campaign().revision() });
    }

    fn reload(&mut self) {
        self.library = self.store.tab();
    }

    fn export(&mut self) -> String {
        self.library.backup(&self.store, std::slice::from_ref(&self.key))
    }

    fn send(&mut self) -> Campaign {
        read(&self.export())
    }

    fn judge(&self, copy: &Campaign) -> Relation {
        self.library.arrival(copy).relation
    }

    fn try_take(&mut self, copy: &Campaign, choice: Choice) -> Result<Relation, Refusal> {
        let shown = self.library.arrival(copy);
        self.key = self.library.take(&self.store, copy, &shown, choice)?;
        Ok(shown.relation)
    }

    fn take(&mut self, copy: &Campaign, choice: Choice) -> Relation {
        self.try_take(copy, choice).unwrap()
    }

    fn import(&mut self, text: &str) -> Vec<(Relation, bool)> {
        let all = self.library.import(&self.store, file::import(text).unwrap().campaigns).unwrap();
        self.key.clone_from(&all[0].key);
        all.iter().map(|it| (it.relation, it.waiting.is_some())).collect()
    }
}

fn read(text: &str) -> Campaign {
    file::import(text).unwrap().campaigns.remove(0)
}

/// A laptop and a phone that hold the same copy.
fn pair(campaign: Campaign) -> (Gm, Gm) {
    let (mut laptop, mut phone) = (Gm::with(1, campaign), Gm::new(2));
    assert_eq!(phone.take(&laptop.send(), Choice::Theirs), Relation::New);
    (laptop, phone)
}

fn both_changed() -> (Gm, Gm) {
    let (mut laptop, mut phone) = pair(Campaign::new("Yrth"));
    laptop.save("Sword");
    phone.save("Shield");
    (laptop, phone)
}

#[test]
fn a_trip_there_and_back_leaves_one_copy_whatever_the_clocks_say() {
    let (mut laptop, mut phone) = pair(Campaign::new("Yrth"));
    let old = laptop.send();
    assert_eq!(phone.judge(&old), Relation::Same);
    phone.store.clock.set(5);
    phone.save("Sword");
    assert_eq!(laptop.take(&phone.send(), Choice::Theirs), Relation::Newer);
    assert_eq!((laptop.names(), laptop.titles()), (vec!["Yrth"], vec!["Sword"]));
    assert_eq!((laptop.judge(&old), laptop.campaign().last_played()), (Relation::Older, Some(5)));
}

#[test]
fn after_either_answer_the_next_trip_asks_nothing() {
    let (mut laptop, mut phone) = both_changed();
    assert_eq!(laptop.take(&phone.send(), Choice::Mine), Relation::BothChanged);
    assert_eq!(laptop.titles(), ["Sword"]);
    assert_eq!(phone.judge(&laptop.send()), Relation::Newer);

    let (mut laptop, mut phone) = both_changed();
    let mut tablet = Gm::new(3);
    tablet.take(&laptop.send(), Choice::Theirs);
    laptop.take(&phone.send(), Choice::Theirs);
    phone.save("Spear");
    assert_eq!(laptop.take(&phone.send(), Choice::Theirs), Relation::Newer);
    assert_eq!(tablet.judge(&laptop.send()), Relation::BothChanged, "only it has the sword now");
}

#[test]
fn keeping_both_makes_a_campaign_of_its_own_once() {
    let (mut laptop, mut phone) = both_changed();
    let copy = phone.send();
    laptop.take(&copy, Choice::Both);
    assert_eq!(laptop.take(&copy, Choice::Both), Relation::Same);
    assert_eq!(laptop.names(), ["Yrth", "Yrth (other copy)"]);
    assert_eq!(phone.judge(&laptop.send()), Relation::New);
}

#[test]
fn going_back_asks_again_on_a_device_that_is_ahead() {
    let (mut laptop, mut phone) = pair(Campaign::new("Yrth"));
    let old = laptop.send();
    laptop.save("Sword");
    phone.take(&laptop.send(), Choice::Theirs);
    assert_eq!(laptop.take(&old, Choice::Theirs), Relation::Older);
    assert_eq!(phone.judge(&laptop.send()), Relation::Older);
    laptop.save("Shield");
    assert_eq!(phone.judge(&laptop.send()), Relation::BothChanged);
}

#[test]
fn undo_brings_back_what_was_replaced_after_a_reload_and_then_goes_further_back() {
    let (mut laptop, mut phone) = pair(everything(&entropy(1)));
    let projects = [1, 4].map(|at| phone.campaign().projects[at].id);
    projects.into_iter().for_each(|id| phone.apply(Command::Delete(id)));
    laptop.save("Mine alone");
    let (before, copy) = (laptop.export(), phone.send());
    laptop.take(&copy, Choice::Theirs);
    assert_eq!(laptop.export(), phone.export());
    laptop.reload();
    laptop.undo();
    assert_eq!(laptop.export(), before);
    assert_eq!(laptop.judge(&copy), Relation::BothChanged);
    assert_eq!(laptop.campaign().last_change(), Some("Saved Mine alone"));
}

#[test]
fn with_no_room_for_undo_nothing_is_replaced_until_the_user_says_so() {
    let (mut laptop, mut phone) = both_changed();
    laptop.store.quota.set(Some(laptop.store.used()));
    let (before, copy) = (laptop.store.texts.borrow().clone(), phone.send());
    assert_eq!(laptop.try_take(&copy, Choice::Theirs), Err(Refusal::NoRoom));
    assert_eq!((&*laptop.store.texts.borrow(), laptop.titles()), (&before, vec!["Sword"]));
    laptop.take(&copy, Choice::TheirsAnyway);
    laptop.reload();
    assert_eq!(laptop.titles(), ["Shield"]);
}

#[test]
fn an_answer_holds_only_for_what_was_shown() {
    let (mut laptop, mut phone) = both_changed();
    let copy = phone.send();
    let shown = laptop.library.arrival(&copy);
    laptop.store.tab().apply(&laptop.store, &laptop.key, saving("From another tab")).unwrap();
    let taken = laptop.library.take(&laptop.store, &copy, &shown, Choice::Theirs);
    assert_eq!(taken, Err(Refusal::Stale));
}

#[test]
fn unrelated_campaigns_of_one_name_stand_side_by_side_and_each_is_updated() {
    let [mut laptop, mut phone] = [1, 2].map(|seed| Gm::with(seed, Campaign::new("Yrth")));
    assert_eq!(laptop.take(&phone.send(), Choice::Theirs), Relation::New);
    assert_eq!(laptop.judge(&phone.send()), Relation::Same);
    phone.save("Sword");
    assert_eq!(laptop.take(&phone.send(), Choice::Theirs), Relation::Newer);
    assert_eq!(laptop.names(), ["Yrth", "Yrth (another)"]);
}

#[test]
fn copies_from_format_1_are_matched_by_name_and_content() {
    let (mut laptop, mut phone) = (Gm::new(1), Gm::new(2));
    assert_eq!(laptop.import(FORMAT_1), [(Relation::New, false)]);
    assert_eq!(laptop.import(FORMAT_1), [(Relation::Same, false)]);
    phone.key = format!("{}1", enchantry_campaign::KEY_PREFIX);
    phone.store.texts.borrow_mut().insert(phone.key.clone(), FORMAT_1.into());
    phone.reload();
    assert_eq!(phone.judge(&laptop.send()), Relation::Same);
    assert_eq!(phone.store.texts.borrow()[&phone.key], FORMAT_1);

    laptop.save("Sword");
    assert_eq!(laptop.import(FORMAT_1), [(Relation::Namesake, true)]);
    assert_eq!(laptop.take(&phone.send(), Choice::Mine), Relation::Namesake);
    assert_eq!(phone.take(&laptop.send(), Choice::Theirs), Relation::Newer);

    laptop.take(&read(FORMAT_1), Choice::Theirs);
    assert_eq!(phone.judge(&laptop.send()), Relation::BothChanged);
    assert_eq!((laptop.names().len(), phone.names().len()), (1, 1));
}

#[test]
fn keeping_mine_gives_no_hold_over_an_unrelated_namesake() {
    let old = r#"{"format":"enchantry","version":1,"campaigns":[{"name":"My campaign"}]}"#;
    let (mut laptop, mut phone) = (Gm::new(1), Gm::new(2));
    for (gm, title) in [(&mut laptop, "Sword"), (&mut phone, "Shield")] {
        gm.import(old);
        gm.save(title);
    }
    laptop.take(&phone.send(), Choice::Mine);
    assert_eq!(phone.judge(&laptop.send()), Relation::Namesake);
}

#[test]
fn a_file_that_was_edited_by_hand_is_asked_about_and_its_edit_is_not_lost() {
    let (mut laptop, mut phone) = pair(Campaign::new("Yrth"));
    laptop.save("Sword");
    let edited = read(&laptop.export().replace("Sword", "Sabre"));
    assert_eq!(laptop.judge(&edited), Relation::BothChanged);
    phone.take(&edited, Choice::Theirs);
    laptop.save("Shield");
    assert_eq!(phone.judge(&laptop.send()), Relation::BothChanged);
}

#[test]
fn each_campaign_of_a_backup_takes_the_same_path() {
    let mut laptop = Gm::new(1);
    let names = ["Same", "Same", "Newer", "Older", "Both"];
    let keys = names.map(|name| laptop.library.create(&laptop.store, Campaign::new(name)).unwrap());
    let mut phone = Gm::new(2);
    assert_eq!(
        phone.import(&laptop.library.backup(&laptop.store, &keys)),
        [(Relation::New, false); 5]
    );
    for at in [2, 4] {
        laptop.library.apply(&laptop.store, &keys[at], saving("Sword")).unwrap();
    }
    for at in [3, 4] {
        phone.library.apply(&phone.store, &keys[at], saving("Shield")).unwrap();
    }
    use Relation::*;
    assert_eq!(
        phone.import(&laptop.library.backup(&laptop.store, &keys)),
        [(Same, false), (Same, false), (Newer, false), (Older, true), (BothChanged, true)]
    );
    assert_eq!(phone.names().len(), 5);
}

#[test]
fn a_copy_from_further_back_than_descent_reaches_is_asked_about() {
    let (laptop, mut phone) = pair(Campaign::new("Yrth"));
    for visit in 1..=100 {
        phone.reload();
        phone.apply(Command::Rename(format!("Yrth {visit}")));
        let expected = if visit < 100 { Relation::Newer } else { Relation::BothChanged };
        assert_eq!(laptop.judge(&phone.send()), expected);
    }
}

#[test]
fn the_list_knows_what_has_changed_since_it_was_sent() {
    let mut gm = Gm::with(1, Campaign::new("Yrth"));
    assert_eq!(gm.campaign().sent(), None);
    gm.library.note_sent(&gm.store, &gm.key);
    gm.reload();
    assert!(!gm.campaign().sent().unwrap().changed_since);
    gm.save("Sword");
    assert!(gm.campaign().sent().unwrap().changed_since);
}

#[test]
fn the_differences_name_each_sides_own_and_tell_no_roll() {
    let lines = |total| {
        let (mut laptop, mut phone) = pair(sample::campaign());
        laptop.save("Spear");
        phone.apply(roll(phone.campaign(), phone.campaign().projects[0].id, total));
        [laptop.campaign().beyond(phone.campaign()), phone.campaign().beyond(laptop.campaign())]
    };
    let [mine, theirs] = lines(10);
    assert!(matches!(&mine[..], [line] if line.name == "Spear"), "{mine:?}");
    let title = &sample::campaign().projects[0].title;
    assert!(theirs.iter().any(|line| line.name == *title), "{theirs:?}");
    assert_eq!(lines(16), [mine, theirs], "a quirk is a secret");
}

#[test]
fn a_hand_over_link_is_read_whole_or_not_at_all_and_is_no_players_link() {
    let mut gm = Gm::with(1, sample::campaign());
    let code = link::encode_campaign(&gm.export()).unwrap();
    assert_eq!(link::decode_campaign(&code), Ok(gm.send()));
    let route = Route::HandOver(code.clone());
    assert_eq!(Route::parse(&route.to_string()), route);
    let (start, end) = code.split_at(70);
    assert_eq!(
        Route::pasted(&format!("Here: https://a.example/#/hand-over/{start}\n{end} ok")),
        Some(route)
    );

    for at in 0..code.len() {
        let other = if &code[at..=at] == "a" { "b" } else { "a" };
        let altered = format!("{}{other}{}", &code[..at], &code[at + 1..]);
        assert!(
            link::decode_campaign(&code[..at]).is_err() && link::decode_campaign(&altered).is_err()
        );
    }
    assert_eq!(link::decode_campaign(&"A".repeat(2_000_001)), Err(Unreadable::TooLarge));
    assert!(link::decode(&code).is_err());
    assert!(link::decode_campaign(&link::encode(&Shared::campaign(gm.campaign()))).is_err());

    let bits = entropy(1);
    let noise: String = (0..10_000).map(|_| bits().to_string()).collect();
    assert_eq!(link::encode_campaign(&noise), None);
}

/// What a copy has behind it, kept naively: every change, and every one that a user overruled.
type Past = BTreeSet<u32>;

/// Three devices change, undo, reload and swap copies at random, old ones included.
#[test]
fn no_change_is_lost_among_three_devices_without_a_question() {
    let mut met = BTreeSet::new();
    for seed in 0..60 {
        let bits = &entropy(seed);
        let (laptop, phone) = pair(Campaign::new("Yrth"));
        let mut gms = [laptop, phone, Gm::new(3)];
        let mut sent = vec![(gms[0].send(), Past::new())];
        gms[2].take(&sent[0].0, Choice::Theirs);
        let mut pasts = [(); 3].map(|()| Past::new());
        // For each change that can be undone, the past that comes back if it was a replacement.
        let mut undoable: [Vec<Option<Past>>; 3] = Default::default();

        for event in 0..80 {
            let at = bits() as usize % 3;
            let (gm, past, undoable) = (&mut gms[at], &mut pasts[at], &mut undoable[at]);
            gm.store.clock.set(bits().into());
            match bits() % 10 {
                0 | 1 => {
                    gm.save(&event.to_string());
                    past.insert(event);
                    undoable.push(None);
                }
                2 if !undoable.is_empty() => {
                    gm.undo();
                    match undoable.pop().unwrap() {
                        Some(earlier) => *past = earlier,
                        None => _ = past.insert(event),
                    }
                }
                3 => gm.reload(),
                4..=6 => sent.push((gm.send(), past.clone())),
                _ => {
                    let (copy, theirs) = one_of(sent.iter().rev().take(4), bits).unwrap();
                    let alike = copy.quotes == gm.campaign().quotes;
                    let expected = match (theirs.is_superset(past), past.is_superset(theirs)) {
                        (true, false) => Relation::Newer,
                        _ if alike => Relation::Same,
                        (false, true) => Relation::Older,
                        _ => Relation::BothChanged,
                    };
                    let choice = match expected {
                        Relation::Newer => Choice::Theirs,
                        _ => one_of([Choice::Theirs, Choice::Mine], bits).unwrap(),
                    };
                    let mine = gm.campaign().quotes.clone();
                    assert_eq!(gm.take(copy, choice), expected, "seed {seed}, event {event}");
                    met.insert(expected);
                    let replaced = choice == Choice::Theirs && expected != Relation::Same;
                    assert_eq!(&gm.campaign().quotes, if replaced { &copy.quotes } else { &mine });
                    if replaced {
                        undoable.push(Some(std::mem::replace(past, theirs.clone())));
                    } else if expected == Relation::BothChanged {
                        past.extend(theirs.iter().chain([&event]));
                    }
                }
            }
            assert_eq!(gm.store.tab().slots.len(), 1);
        }
    }
    assert_eq!(met.len(), 4, "{met:?}");
}
