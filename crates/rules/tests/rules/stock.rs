//! What a turn does to piles and single things, and what other projects have reserved.

use enchantry_rules::base::{
    Bounded, Check, Claim, Dice, Holding, Id, Kept, LONGEST_NAME, MOST_IN_A_PILE, Played, Shelf,
    Shortage, Stock, Turn,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Thing {
    /// Of some grade. It comes in piles.
    Ore(u8),
    Ring,
}

impl Bounded for Thing {
    fn check(&self, _: &mut Check) {}
}

impl Kept for Thing {
    fn shelf(&self) -> Shelf {
        Shelf::Stock
    }

    fn is_counted(&self) -> bool {
        *self != Self::Ring
    }
}

const IRON: Id = Id(1);
const RING: Id = Id(2);
const NEW: Id = Id(10);

fn iron(id: Id, count: i32, grade: u8) -> Holding<Thing> {
    Holding { id, name: "Iron".into(), count, asset: Thing::Ore(grade) }
}

fn ring(id: Id) -> Holding<Thing> {
    Holding { id, name: "Ring".into(), count: 1, asset: Thing::Ring }
}

/// A turn on five iron and a ring.
fn play(reserved: &[Claim], moves: impl FnOnce(&mut Turn<Thing>)) -> Played<Thing, ()> {
    play_on(Stock { holdings: &[iron(IRON, 5, 1), ring(RING)], reserved }, moves)
}

fn play_on(stock: Stock<Thing>, moves: impl FnOnce(&mut Turn<Thing>)) -> Played<Thing, ()> {
    let mut turn = Turn::new(stock, Dice::new(&[], None), NEW);
    moves(&mut turn);
    turn.finish().unwrap()
}

#[test]
fn only_the_very_same_thing_joins_a_pile() {
    let played = play(&[], |turn| {
        assert_eq!(turn.add("Iron", 2, Thing::Ore(1)), IRON);
        assert_eq!(turn.add("Iron", 1, Thing::Ore(2)), NEW);
        assert_eq!(turn.add("Iron", 3, Thing::Ore(2)), NEW);
        assert_eq!(turn.add("Tin", 1, Thing::Ore(1)), Id(11));
        assert_eq!(turn.add("Ring", 1, Thing::Ring), Id(12));
    });
    assert_eq!(played.kept[..2], [iron(IRON, 7, 1), iron(NEW, 4, 2)]);
    assert_eq!(played.kept[3], ring(Id(12)));
}

#[test]
fn a_pile_is_matched_as_the_turn_has_left_it() {
    let holdings = &[iron(IRON, 5, 1), iron(Id(2), 1, 1)];
    let played = play_on(Stock { holdings, reserved: &[] }, |turn| {
        turn.holding(IRON).unwrap().asset = Thing::Ore(2);
        turn.add("Iron", 1, Thing::Ore(1));
    });
    assert_eq!(played.kept, [iron(IRON, 5, 2), iron(Id(2), 2, 1)]);
}

#[test]
fn what_is_added_can_always_be_saved() {
    let played = play(&[], |turn| {
        assert_eq!(turn.add("Iron", MOST_IN_A_PILE - 5, Thing::Ore(1)), IRON);
        assert_eq!(turn.add("Iron", 1, Thing::Ore(1)), NEW);
        turn.add(&"é".repeat(2 * LONGEST_NAME), 1, Thing::Ring);
    });
    assert_eq!(played.kept.iter().flat_map(Bounded::out_of_bounds).collect::<Vec<_>>(), []);
}

#[test]
fn an_empty_pile_stays_and_a_single_thing_goes() {
    let played = play(&[], |turn| {
        for (id, count) in [(IRON, 2), (IRON, 3), (RING, 1)] {
            turn.spend(id, count).unwrap();
        }
        assert_eq!(turn.holding(RING), None);
        assert_eq!(turn.spend(RING, 1), Err(Shortage::Gone));
        assert_eq!(turn.stock.free(IRON), 5, "the stock before the turn is as it was");
    });
    assert_eq!((played.kept, played.removed), (vec![iron(IRON, 0, 1)], vec![RING]));
}

#[test]
fn what_is_made_and_used_up_in_one_turn_leaves_no_trace() {
    let played = play(&[], |turn| {
        let made = turn.add("Ring", 1, Thing::Ring);
        turn.spend(made, 1).unwrap();
        assert_eq!(turn.holding(made), None);
    });
    assert_eq!((played.kept, played.removed), (vec![], vec![]));
}

#[test]
fn no_more_is_spent_than_is_there() {
    play(&[], |turn| {
        turn.spend(IRON, 4).unwrap();
        let short = Shortage::TooFew { name: "Iron".into(), needed: 2, held: 1 };
        assert_eq!(turn.spend(IRON, 2), Err(short));
        assert_eq!(turn.spend(Id(99), 1), Err(Shortage::Gone));
    });
}

#[test]
fn what_other_projects_have_reserved_is_not_spent() {
    let claims = [(IRON, 1), (IRON, 2), (RING, 1)].map(|(id, count)| Claim { id, count });
    play(&claims, |turn| {
        assert_eq!([IRON, RING, Id(99)].map(|id| turn.stock.free(id)), [2, 0, 0]);
        let reserved = |name: &str| Err(Shortage::Reserved { name: name.into() });
        assert_eq!(turn.spend(IRON, 3), reserved("Iron"));
        assert_eq!(turn.spend(IRON, 2), Ok(()));
        assert_eq!(turn.spend(IRON, 1), reserved("Iron"));
        assert_eq!(turn.spend(RING, 1), reserved("Ring"));
    });
}

#[test]
fn a_single_thing_that_another_project_uses_can_break_but_not_be_spent() {
    let played = play(&[RING, IRON].map(|id| Claim { id, count: 0 }), |turn| {
        assert_eq!(turn.spend(RING, 1), Err(Shortage::Reserved { name: "Ring".into() }));
        assert_eq!(turn.spend(IRON, 5), Ok(()));
        turn.destroy(RING);
    });
    assert_eq!(played.removed, [RING]);
}

#[test]
fn none_can_be_spent_even_of_a_pile_that_is_promised_twice_over() {
    play(&[Claim { id: IRON, count: 10 }], |turn| {
        assert_eq!((turn.stock.free(IRON), turn.spend(IRON, 0)), (0, Ok(())));
    });
}

#[test]
fn claims_on_one_holding_are_summed() {
    let mut claims = Vec::new();
    for (id, count) in [(Some(IRON), 2), (None, 7), (Some(RING), 0), (Some(IRON), 1)] {
        Claim::add(&mut claims, id, count);
    }
    assert_eq!(claims, [Claim { id: IRON, count: 3 }, Claim { id: RING, count: 0 }]);
}
