//! Combining, splitting and powdering, one step at a time.

use super::*;

fn refining(operation: Operation, piece: Piece) -> Refining {
    Refining { operation, piece, crew: jeweller(), ..Refining::default() }
}

fn iron(size: Size) -> Piece {
    Piece::new("Iron Ingot", Nature::Material, size, 3).resized(size)
}

const PICK: Typing = &[("Piece from stock", "Small Iron Ingot")];

fn forge(ingots: i32) -> Bench {
    let mut bench = Bench::default();
    bench.add("Small Iron Ingot", ingots, Material(iron(Size::Small).stuff));
    bench
}

#[test]
fn an_agate_doubles_with_each_size() {
    let agates: Vec<_> = Size::ALL.iter().map(|&size| Piece::agate(size)).collect();
    let told: Vec<_> = agates
        .iter()
        .map(|it| format!("{} {} {}", it.name, it.stuff.natural, it.stuff.brm))
        .collect();
    assert_eq!(
        told,
        ["Agate Shard 1 2", "Rough Agate 2 4", "Smooth Agate 4 8", "Pristine Agate 8 16"]
    );
}

#[test]
fn only_natural_bonuses_double() {
    let mut gem = Piece::agate(Size::Small);
    gem.stuff.added.push(Enchantment::new(Stat::Focus, 1));
    let doubled = [Enchantment::new(Stat::Intelligence, 4), Enchantment::new(Stat::Focus, 1)];
    assert_eq!(gem.resized(Size::Average).stuff.enchantments(), doubled);
    assert_eq!(iron(Size::Small).resized(Size::Large).stuff.brm, Points::whole(3));
}

#[test]
fn halves_stay_exact_through_the_form_and_back() {
    let ruby = Piece::new("Pristine Ruby", Nature::Gem, Size::Large, 5);
    let mut shard = Gem(ruby.resized(Size::Tiny).stuff);
    form::edit(&mut shard, Stock::default(), &mut Typed::default(), &Edit::new("Price", &0));
    assert_eq!(shard.0.brm.to_string(), "0.625");
    assert_eq!(shard.0.resized(Size::Large), ruby.stuff);
}

#[test]
fn the_bcr_is_25_and_one_inputs_brm() {
    let combine = refining(Operation::Combine, Piece::agate(Size::Small));
    assert_eq!(figures(combine.clone(), &[], ["BCR", "Expected inputs"]), ["29", "6"]);
    assert_eq!(
        figures(combine, &[("Failed refining", "Keeps the pieces")], ["Expected inputs"]),
        ["2"]
    );
    assert_eq!(
        figures(refining(Operation::Split, Piece::agate(Size::Average)), &[], ["BCR"]),
        ["33"]
    );
}

#[test]
fn there_are_only_four_sizes() {
    refuses(refining(Operation::Combine, iron(Size::Large)), &[], "Piece size");
    refuses(refining(Operation::Split, iron(Size::Tiny)), &[], "Piece size");
}

#[test]
fn wood_splits_but_never_combines() {
    let oak = Piece::new("Oak", Nature::Wood, Size::Average, 0);
    refuses(refining(Operation::Combine, oak.clone()), &[], "Piece kind");
    assert_eq!(figures(refining(Operation::Split, oak), &[], ["BCR"]), ["25"]);
}

#[test]
fn only_two_like_pieces_combine() {
    let pair = || refining(Operation::Combine, iron(Size::Small));
    let apart = ("Both pieces are alike", "false");
    assert_eq!(figures(pair(), &[apart], ["BCR"]), ["28"]);
    for difference in [
        ("Second piece name", "Small Crystal Ingot"),
        ("Second piece size", "Tiny"),
        ("Second piece BRM", "1"),
    ] {
        let first = difference.0.replace("Second p", "P");
        let problem = refuses(pair(), &[apart, difference], difference.0);
        assert_eq!(problem.fields, [apart.0, &first, difference.0]);
    }
    let alone = refuses(filled(pair(), &forge(1), PICK), &[], "Pieces in hand");
    assert!(alone.message.contains("with itself"));
}

#[test]
fn an_added_bonus_never_passes_for_a_natural_one() {
    let natural = Piece::agate(Size::Tiny);
    let mut reworked = natural.clone();
    (reworked.stuff.added, reworked.stuff.natural) = (natural.stuff.enchantments(), Points::ZERO);
    assert!(!reworked.alike(&natural));
}

#[test]
fn a_typed_piece_is_never_paired_with_stock_that_it_would_not_spend() {
    let typing = [("Both pieces are alike", "false"), ("Second piece from stock", PICK[0].1)];
    let mut plan = refining(Operation::Combine, iron(Size::Small));
    let before = filled(plan.clone(), &forge(1), &typing);
    plan.second = Some(plan.piece.clone());
    assert_eq!(before, plan.into());
}

#[test]
fn powder_drops_one_size_without_a_roll() {
    for (size, name, brm) in
        [(Size::Large, "Ounce", 8), (Size::Average, "Dram", 4), (Size::Small, "Scruple", 2)]
    {
        let mut bench = Bench::default();
        bench.add("Gem", 1, Gem(Piece::agate(size).stuff));
        bench.holdings[0].name = Piece::agate(size).name;
        let pick = [("Piece from stock", &*Piece::agate(size).name), ("Task", "Powder")];
        let plan = filled(Refining::default(), &bench, &pick);
        bench.play(work(&plan), ("Powder it", SEEN, &[])).unwrap();
        let Gem(powder) = asset(&bench, &format!("{name} of Agate powder"));
        assert_eq!((powder.brm, powder.natural), (Points::whole(brm), Points::whole(brm / 2)));
        assert_eq!(bench.holdings[0].count, 0);
    }
    refuses(refining(Operation::Powder, Piece::agate(Size::Tiny)), &[], "Piece size");
    refuses(refining(Operation::Powder, iron(Size::Small)), &[], "Piece kind");
}

#[test]
fn a_failure_loses_or_keeps_the_inputs() {
    for (rule, left) in [(RefiningFailure::Loses, 2), (RefiningFailure::Keeps, 4)] {
        let mut bench = forge(4);
        bench.house.pattern.refining = rule;
        let plan = filled(refining(Operation::Combine, Piece::default()), &bench, PICK);
        roll(&mut bench, work(&plan), 19);
        assert_eq!(count(&bench, "Small Iron Ingot"), left);
        roll(&mut bench, work(&plan), 20);
        assert_eq!(
            (count(&bench, "Small Iron Ingot"), count(&bench, "Average Iron Ingot")),
            (left - 2, 1)
        );
    }
}

#[test]
fn like_pieces_combine_across_piles() {
    let mut bench = forge(1);
    bench.add(
        "small iron ingot",
        1,
        Material(Stuff { price: Money(5), ..iron(Size::Small).stuff }),
    );
    let plan = filled(refining(Operation::Combine, Piece::default()), &bench, PICK);
    assert_eq!(work(&plan).claims(&bench.run()).len(), 2);
    roll(&mut bench, work(&plan), 30);
    assert_eq!(bench.holdings.iter().map(|it| it.count).collect::<Vec<_>>(), [0, 0, 1]);
}
