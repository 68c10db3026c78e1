use super::*;

/// 60, 10 and 20 points.
fn kit() -> Order {
    let device = Augmentation::new(Subject::Fire, 11, 1);
    job(true, vec![wand().into(), device.into(), Special::new(Ability::Toughening).into()])
}

#[test]
fn an_order_adds_up_and_carries_spare_points_over() {
    let answer = kit().answered();
    assert_eq!((figures(&answer.estimate), answer.months_saved), ([90, 12, 28], 1));
    let ready: Vec<_> =
        answer.queue.iter().map(|queued| (queued.points, queued.ready_in)).collect();
    assert_eq!(ready, [(60, Date::new(2, 4)), (10, Date::new(3, 1)), (20, Date::new(3, 4))]);
    assert!(words(&quote(kit())).contains("60 + 10 + 20 = 90"));
}

#[test]
fn problems_and_fixes_name_their_row() {
    let second = |work: Spellform| job(false, vec![Enchantment::default(), work.into()]);
    let (row, beyond) = (ENCHANTMENTS.row(1), second(Spellform { lp: 5, ..wand() }));
    assert_eq!(beyond.broken()[0].1, [row.join(MF), row.join(LP)]);
    assert_eq!(fixes(beyond).len(), 3);

    let spell = Spell { inf_stack: true, ..Spell::default() };
    assert_eq!(fixes(second(Spellform::new(spell, 5, Target::Bearer, Usage::Always))).len(), 2);
    assert_eq!(fixes(Order::default()), ["Add the first"]);
}

#[test]
fn an_order_holds_one_device_a_subject() {
    let mut order = kit();
    order.work[0] = Augmentation::new(Subject::Fire, 11, 1).into();
    let marked =
        |row| (Rule::SecondDevice(Subject::Fire), vec![ENCHANTMENTS.row(row).join(SUBJECT)]);
    assert_eq!(order.broken(), [marked(0), marked(1)]);
    order.work[0] = Augmentation::default().into();
    assert_eq!(order.answered().estimate.points, 40);
}

#[test]
fn another_kind_keeps_the_object_and_the_subject() {
    let object = Object::new("Wand", Material::Other);
    let order = job(false, Spellform { object: object.clone(), ..wand() }).order();
    let edit = Edit::choose(ENCHANTMENTS.row(0).join(CATEGORY), Category::Augmentation);
    let device = Augmentation { object, ..Augmentation::new(Subject::Fire, 11, 1) };
    assert_eq!(Bench::default().typed(order, &[edit]), job(false, device).order().into());
}

#[test]
fn each_item_arrives_as_it_is_finished() {
    let (mut bench, order) = (Bench::default(), kit().into());
    let done = [7, 1, 1, 2, 1].map(|months| {
        bench.play(&order, Move::Work { months }, &[]).unwrap();
        (bench.holdings.len(), bench.project(&order).stages().last().unwrap().done)
    });
    assert_eq!(done, [(0, 0), (1, 0), (2, 2), (2, 18), (3, 20)]);
    let names: Vec<_> = bench.holdings.iter().map(|holding| &holding.name).collect();
    assert_eq!(names, ["Flame Dart", "Fire augmentation", "Toughening"]);
    assert_eq!(bench.view(&order, |work| work.status()), "Finished in 28 months");
}

#[test]
fn one_month_can_finish_several_items() {
    let order = Job { enchanter: Enchanter::new(75, true), ..kit() }.into();
    let mut bench = Bench::default();
    bench.play(&order, Move::WorkMonth, &[]).unwrap();
    assert_eq!(bench.holdings.len(), 2);
    assert!(bench.project(&order).is_open());
}
