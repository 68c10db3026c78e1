//! A hundred years, with the fullest calendar and ledger.

use enchantry_campaign::calendar::{CalendarCommand, Grouping};
use enchantry_campaign::{Campaign, Command};
use enchantry_rules::gurps::{self, Enchanter};
use enchantry_rules::present::Edit;
use enchantry_rules::systems::Game;

use crate::memory::Memory;
use crate::support::{apply, entropy, filled, keep, start, typed};
use crate::{grown, measure, read};

const GAME: Game = Game::Gurps;
const CENTURY: i64 = 24_000;

fn advance_a_century(campaign: &mut Campaign) {
    let (length, revision) = (Some(CENTURY), campaign.revision());
    let advance = CalendarCommand::Advance { game: GAME, length, table_dice: false, revision };
    campaign.apply(Command::Calendar(advance), &entropy(1)).unwrap();
}

/// All that the calendar's screen works out.
fn show_calendar(campaign: &Campaign) -> impl Sized + use<> {
    let schedule = campaign.schedule(GAME);
    let forecast = campaign.forecast(&schedule, campaign.today(GAME) + CENTURY);
    (campaign.lanes(&schedule), forecast, campaign.digest(GAME))
}

/// Aldo has 19,000 days of sittings ahead, which no dice can cut short.
fn one_long_project() -> Campaign {
    let mut campaign = Campaign::new("Patience");
    keep(&mut campaign, "Aldo", gurps::Asset::from(Enchanter::default()));
    let fields = [("Energy", "19000"), ("Enchanter", "Aldo"), ("Energy per day", "1")];
    let plan = typed(&campaign, "#/focus/enchant", &fields);
    start(&mut campaign, "Crown", plan).unwrap();
    campaign
}

pub fn long_work() {
    let mut campaign = one_long_project();
    measure("19,000 daily steps: advancing 100 years", || advance_a_century(&mut campaign));
    measure("19,000 daily steps: the calendar", || show_calendar(&campaign));
}

pub fn activities() {
    let mut campaign = one_long_project();
    let edits = filled(|edits| campaign.activity_form(GAME, edits), &[("Activity", "Guard")]);
    apply(&mut campaign, Command::Calendar(CalendarCommand::AddActivity(GAME, edits))).unwrap();
    let mut campaign = read(&grown(&campaign, &[("/calendar/activities", 2000)], |it, place| {
        (it["span"]["from"], it["span"]["to"]) = ((10 * place).into(), (10 * place + 5).into());
    }));
    measure("2,000 activities: the calendar", || show_calendar(&campaign));
    measure("2,000 activities: advancing 100 years", || advance_a_century(&mut campaign));
}

pub fn entries_by_hand() {
    let mut campaign = Campaign::new("Counting house");
    let fields = [("What for", "Rent"), ("Amount", "5"), ("How often", "Every day")];
    let edits = filled(|edits| campaign.entry_form(GAME, edits), &fields);
    let enter =
        |edits: &Vec<Edit>| Command::Calendar(CalendarCommand::AddEntry(GAME, edits.clone()));
    apply(&mut campaign, enter(&edits)).unwrap();
    let campaign = read(&grown(&campaign, &[("/calendar/entries", 1800)], |_, _| {}));

    let device = Memory::default();
    let mut tab = device.tab();
    let key = tab.create(&device, campaign).unwrap();
    let mut send = |command: &dyn Fn(u32) -> Command| {
        let revision = tab.campaign(&key).unwrap().revision();
        tab.apply(&device, &key, command(revision)).unwrap();
    };
    measure("The last 200 of 2,000 entries: saving and undoing each", || {
        (0..200).for_each(|_| send(&|_| enter(&edits)));
        (0..200).for_each(|_| send(&|revision| Command::Undo { revision }));
    });

    let full = grown(tab.campaign(&key).unwrap(), &[("/calendar/entries", 2000)], |_, _| {});
    let mut campaign = read(&full);
    advance_a_century(&mut campaign);
    measure("2,000 daily entries after 100 years: the calendar", || show_calendar(&campaign));
    measure("2,000 daily entries after 100 years: the ledger", || {
        let ledger = campaign.ledger(GAME);
        assert_eq!(ledger.totals()[0].income, 2000 * CENTURY * 500);
        (ledger.groups(Grouping::Date), ledger.csv())
    });
}
