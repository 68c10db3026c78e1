//! Typing in a form: what is shown, what is taken and what is refused.

use enchantry_rules::base::{Decimal, Field, Holding, Id, Key, List, Money, Pick, Text, Whole};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::form::{Button, Context, Control, Described, Layout, Typed, Widget};
use enchantry_rules::present::{Action, Complaint, Edit, Effect, Form};
use enchantry_rules::rhand::{self, Mage, SpellformJob, fields};
use enchantry_rules::systems::{Holdings, Stocks};

use crate::support::typed;

const COUNT: Whole = Field::whole("count", 1, 5000);
const LIMIT: Whole = Field::whole("limit", 1, 5000);
const DAYS: Whole = Field::whole("days", -5, 5);
const PRICE: Decimal = Field::money("price");
const NAME: Text = Field::name("name");
const LOCK: Field = Field::plain("lock");
const ROWS: List = Field::list("rows", 3);

/// One field of each sort.
#[derive(Clone, Debug, PartialEq)]
struct Order {
    locked: bool,
    count: i32,
    /// The most that `count` takes.
    limit: i32,
    days: Option<i32>,
    price: Money,
    name: String,
    rows: Vec<i32>,
}

impl Default for Order {
    fn default() -> Self {
        let (price, name, rows) = (Money(152_550), "Sword".into(), vec![10, 20]);
        Self { locked: false, count: 2000, limit: 4000, days: Some(1), price, name, rows }
    }
}

impl Order {
    fn form(&mut self, form: &mut Form) {
        form.tick(LOCK, "Lock", &mut self.locked);
        form.locked(self.locked, |form| {
            form.whole(COUNT.up_to(self.limit), "Count", &mut self.count);
            form.whole(LIMIT, "Limit", &mut self.limit);
            form.optional(DAYS, "Days", &mut self.days);
            form.money(PRICE, "Price", &mut self.price);
            form.text(NAME, "Name", &mut self.name);
            form.ordered_list(ROWS, "Part", 1, &mut self.rows, |form, count| {
                form.whole(COUNT, "Count", count);
            });
        });
    }
}

/// The default order and its form, after some edits.
fn edited(edits: &[Edit]) -> (Order, Described) {
    let (mut order, house) = (Order::default(), Default::default());
    let context = Context { house: &house, stocks: Stocks::default() };
    let described = Form::replay(context, edits, |form| order.form(form));
    (order, described)
}

fn find(form: &Described, key: impl Into<Key>) -> Option<&Control> {
    let key = key.into();
    form.controls.iter().flat_map(Control::flattened).find(|control| control.key == key)
}

fn text(form: &Described, key: impl Into<Key>) -> &str {
    match &find(form, key).unwrap().widget {
        Widget::Number { text, .. } | Widget::Text { text, .. } => text,
        other => panic!("{other:?} has no text"),
    }
}

fn refused(form: &Described) -> Vec<Key> {
    form.complaints.iter().flat_map(|complaint| complaint.fields.clone()).collect()
}

#[test]
fn no_separator_is_written_into_a_field() {
    let (_, form) = edited(&[]);
    assert_eq!([text(&form, COUNT), text(&form, PRICE)], ["2000", "1525.50"]);
}

#[test]
fn text_stays_as_it_was_typed() {
    let (order, form) = edited(&[Edit::text(COUNT, " 1,250"), Edit::text(NAME, " Long  sword ")]);
    assert_eq!((order.count, &*order.name), (1250, "Long  sword"));
    assert_eq!([text(&form, COUNT), text(&form, NAME)], [" 1,250", " Long  sword "]);
    assert_eq!(refused(&form), []);
}

#[test]
fn refused_text_is_shown_and_marked_and_changes_nothing() {
    let numbers = ["", "many", "0", "4001", "2,00", "2.5", "2,", "99999999999999999999"];
    let long = "x".repeat(121);
    let cases = numbers.map(|it| (Key::from(COUNT), it)).into_iter().chain([(NAME.into(), &*long)]);
    for (key, raw) in cases {
        let (order, form) = edited(&[Edit::text(key.clone(), raw)]);
        assert_eq!((order, text(&form, key.clone())), (Order::default(), raw));
        assert_eq!(refused(&form), [key]);
    }
}

#[test]
fn only_an_optional_number_may_be_blank() {
    let days = |raw| edited(&[Edit::text(DAYS, raw)]).0.days;
    assert_eq!([" ", "0", "−2", "6"].map(days), [None, Some(0), Some(-2), Some(1)]);
}

#[test]
fn a_mark_that_could_be_meant_another_way_is_said_aloud() {
    let cases = [
        ("2,00", 200, Some("Read as 2.00.")),
        ("1.250", 125_000, Some("Read as 1,250.")),
        ("1.250,5", 125_050, Some("Read as 1,250.50.")),
        ("2,000", 200_000, None),
        ("$1,250.5", 125_050, None),
    ];
    for (raw, cents, said) in cases {
        let (order, form) = edited(&[Edit::text(PRICE, raw)]);
        let Widget::Number { read_as, .. } = &find(&form, PRICE).unwrap().widget else {
            panic!("{form:?}")
        };
        assert_eq!((order.price, read_as.as_deref()), (Money(cents), said), "{raw}");
    }
}

#[test]
fn a_field_never_shows_one_number_while_another_counts() {
    let (order, form) = edited(&[Edit::text(COUNT, 4500), Edit::text(LIMIT, 5000)]);
    assert_eq!((order.count, text(&form, COUNT), refused(&form)), (2000, "2000", vec![]));
}

#[test]
fn rows_move_with_their_text_and_take_it_when_they_go() {
    let count = |row| ROWS.row(row).join(COUNT);
    let typo = Edit::text(count(1), "2O");
    for swap in [Button::Up.key(ROWS.row(1)), Button::Down.key(ROWS.row(0))] {
        let (order, form) = edited(&[typo.clone(), Edit::press(swap)]);
        assert_eq!((order.rows, refused(&form)), (vec![20, 10], vec![count(0)]));
        assert_eq!([text(&form, count(0)), text(&form, count(1))], ["2O", "10"]);
    }

    let remove = |row| Edit::press(Button::Remove.key(ROWS.row(row)));
    let (order, form) = edited(&[typo.clone(), remove(0)]);
    assert_eq!((order.rows, text(&form, count(0))), (vec![20], "2O"));
    let (order, form) = edited(&[typo, remove(1)]);
    assert_eq!((order.rows, refused(&form)), (vec![10], vec![]));
}

#[test]
fn a_list_names_its_rows_and_stops_at_its_bound() {
    let add = Edit::press(Button::Add.key(ROWS));
    let (order, form) = edited(&[add.clone(), add]);
    assert_eq!((order.rows.len(), find(&form, Button::Add.key(ROWS))), (3, None));
    let keys = [ROWS.row(2).join(COUNT), Button::Remove.key(ROWS.row(2))];
    assert_eq!(keys.map(|key| &*find(&form, key).unwrap().name), ["Part 3 count", "Remove part 3"]);
    assert_eq!(find(&form, Button::Up.key(ROWS.row(0))), None);
    assert_eq!(find(&form, Button::Down.key(ROWS.row(2))), None);
}

#[test]
fn locked_fields_show_their_values_and_take_no_edits() {
    let (order, form) = edited(&[
        Edit::text(COUNT, "many"),
        Edit::tick(LOCK, true),
        Edit::text(NAME, "Axe"),
        Edit::text(ROWS.row(0).join(COUNT), 1),
        Edit::press(Button::Add.key(ROWS)),
    ]);
    assert_eq!(order, Order { locked: true, ..Order::default() });
    assert_eq!((text(&form, COUNT), refused(&form)), ("2000", vec![]));
    assert!(find(&form, ROWS.row(0).join(COUNT)).unwrap().locked);
    assert_eq!(find(&form, Button::Remove.key(ROWS.row(0))), None);
}

#[test]
fn a_picker_takes_only_what_it_offers() {
    let holding = |id, asset| Holding { id: Id(id), name: "Ysolde".into(), count: 1, asset };
    let (mage, item) = (Mage::default().into(), rhand::Item::default().into());
    let holdings =
        Holdings { rhand: vec![holding(1, mage), holding(2, item)], ..Holdings::default() };
    let (stocks, blank) =
        (Stocks { holdings: &holdings, reserved: &[] }, Proposal::new(SpellformJob::default()));
    let picks = |ids: &[u32]| {
        let edits: Vec<_> = ids.iter().map(|&id| Edit::pick(fields::MAGE, Id(id))).collect();
        typed(blank.clone(), stocks, &edits).unwrap().picks()
    };
    assert_eq!([picks(&[2]), picks(&[1, 2, 3])], [vec![], vec![Id(1)]]);
    assert_eq!(find(&blank.describe(Stocks::default(), &Typed::default()), fields::MAGE), None);
}

#[test]
fn a_pick_that_has_gone_is_named_and_its_last_figures_can_be_kept() {
    let mut job = SpellformJob::default();
    (job.enchanter.mage, job.enchanter.mgsl) = (Some(Pick { id: Id(7), name: "Ysolde".into() }), 2);
    let (proposal, empty) = (Proposal::new(job), Stocks::default());
    let form = proposal.describe(empty, &Typed::default());
    let Widget::Pick { options, picked } = &find(&form, fields::MAGE).unwrap().widget else {
        panic!("{form:?}")
    };
    assert_eq!((&*options[0].caption, *picked), ("Ysolde (gone)", Some(Id(7))));

    let [gone] = &proposal.quote().unwrap_err()[..] else { panic!("not one complaint") };
    assert!(gone.names(fields::MAGE) && gone.message.starts_with("Ysolde"), "{gone:?}");
    let Effect::Edit(edits) = &gone.actions[0].effect else { panic!("{gone:?}") };
    let kept = typed(proposal.clone(), empty, edits).unwrap();
    assert_eq!(kept.quote().unwrap().value("Work months"), Some("2"));
}

#[test]
fn a_complaint_marks_each_of_its_fields_and_offers_its_fixes_at_the_first() {
    let mut form =
        Proposal::new(SpellformJob::default()).describe(Stocks::default(), &Typed::default());
    assert!(!form.marked().iter().any(Control::is_refused));
    let named = [Key::from(fields::MF), fields::INF_STACK.into()];
    let actions = vec![Action::edit("Mend it", [])];
    form.complaints.0.push(Complaint { actions, ..Complaint::new(named.clone(), "No.") });
    let marked = form.marked();
    let all = marked.iter().flat_map(Control::flattened);
    let marks = all.flat_map(|it| it.complaints.iter().map(|mark| (&it.key, mark.actions.len())));
    assert_eq!(Vec::from_iter(marks), [(&named[0], 1), (&named[1], 0)]);
    assert_eq!(marked.iter().filter(|section| section.is_refused()).count(), 1);
}

#[test]
fn folds_show_what_is_unusual_in_them_and_nothing_else() {
    let unusual = |edits: &[Edit]| {
        let proposal = typed(Proposal::new(SpellformJob::default()), Stocks::default(), edits);
        let form = proposal.unwrap().describe(Stocks::default(), &Typed::default());
        let in_fold = |control: &Control| match &control.widget {
            Widget::Group(Layout::Fold(answers), _) => answers.clone(),
            _ => Vec::new(),
        };
        let answers = form.controls.iter().flat_map(Control::flattened).flat_map(in_fold);
        answers.map(|answer| answer.to_string()).collect::<Vec<_>>()
    };
    let orca = Edit::tick(fields::ORCA, true);
    assert_eq!(unusual(&[]), [""; 0]);
    assert_eq!(unusual(&[Edit::text(fields::MF, 3), orca.clone()]), [""; 0]);
    let hidden = [
        orca,
        Edit::text(fields::LEAVE_USED, 2),
        Edit::tick(fields::INF_STACK, true),
        Edit::text(fields::ORCA_LEAVE, 6),
    ];
    assert_eq!(unusual(&hidden), ["Leave used (2)", "Inf stack (yes)", "Orca leave (6)"]);
}
