//! Combining, splitting and powdering, one step at a time.

use enchantry_rules::base::Holding;
use strum::VariantArray;

use super::helpers::*;

fn refining(operation: Operation, piece: Piece) -> Refining {
    Refining { operation, piece, crew: jeweller(), ..Refining::default() }
}

fn iron(size: Size) -> Piece {
    Piece::new("Iron Ingot", Nature::Material, size, 3).resized(size)
}

fn forge(ingots: i32) -> Bench {
    let mut bench = Bench::default();
    bench.add_pieces(ingots, iron(Size::Small));
    bench
}

fn combining(bench: &Bench) -> Refining {
    Refining { pick: bench.named("Small Iron Ingot"), crew: jeweller(), ..Refining::default() }
}

#[test]
fn an_agate_doubles_with_each_size() {
    let names = ["Agate Shard", "Rough Agate", "Smooth Agate", "Pristine Agate"];
    for ((&size, name), bonus) in Size::VARIANTS.iter().zip(names).zip([1, 2, 4, 8]) {
        let Piece { name: found, stuff } = Piece::agate(size);
        assert_eq!((&*found, stuff.natural, stuff.brm), (name, points(bonus), points(2 * bonus)));
    }
}

#[test]
fn only_natural_bonuses_double() {
    let mut gem = Piece::agate(Size::Small);
    gem.stuff.added.push(Enchantment::new(Stat::Focus, 1));
    let doubled = [Enchantment::new(Stat::Intelligence, 4), Enchantment::new(Stat::Focus, 1)];
    assert_eq!(gem.resized(Size::Average).stuff.enchantments(), doubled);
    assert_eq!(iron(Size::Small).resized(Size::Large).stuff.brm, points(3));
}

#[test]
fn halves_stay_exact_through_the_form_and_back() {
    let ruby = Piece::new("Pristine Ruby", Nature::Gem, Size::Large, 5);
    let Piece { name, stuff } = ruby.resized(Size::Tiny);
    assert_eq!(stuff.brm.as_f64(), 0.625);
    let asset = enchantry_rules::Asset::Pattern(stuff.clone().into());
    let mut shard = Holding { id: Id(1), name, count: 1, asset: asset.clone() };
    Bench::default().in_campaign(|context| shard.edit(context, &[Edit::text(PRICE, 0)]));
    assert_eq!((shard.asset, stuff.resized(Size::Large)), (asset, ruby.stuff));
}

#[test]
fn a_piece_with_the_longest_name_stays_of_its_kind() {
    let long = Piece::new(&"x".repeat(120), Nature::Gem, Size::Small, 2);
    assert!(long.resized(Size::Tiny).resized(Size::Small).alike(&long));
    assert_eq!(base::Bounded::out_of_bounds(&long.powdered().unwrap()), []);
}

#[test]
fn the_bcr_is_25_and_one_inputs_brm() {
    let (combine, mut bench) =
        (refining(Operation::Combine, Piece::agate(Size::Small)), Bench::default());
    let roll = answer(&combine).roll.unwrap();
    assert_eq!(roll.bcr, points(29));
    assert_close(roll.expected_inputs.unwrap(), 6.0);
    bench.house.refining = RefiningFailure::Keeps;
    assert_close(bench.answer(&combine).roll.unwrap().expected_inputs.unwrap(), 2.0);
    let split = refining(Operation::Split, Piece::agate(Size::Average));
    assert_eq!(answer(&split).roll.unwrap().bcr, points(33));
}

#[test]
fn there_are_only_four_sizes() {
    let [large, tiny] = [(Operation::Combine, Size::Large), (Operation::Split, Size::Tiny)]
        .map(|(operation, size)| refused(&refining(operation, iron(size))));
    assert_eq!([fault(&large), fault(&tiny)], [&Fault::NoLargerSize, &Fault::NoSmallerSize]);
    assert!(large.names(Key::from(PIECE).join(SIZE)) && large.names(TASK));
}

#[test]
fn wood_splits_but_never_combines() {
    let oak = Piece::new("Oak", Nature::Wood, Size::Average, 0);
    let problems = refused(&refining(Operation::Combine, oak.clone()));
    assert_eq!(*fault(&problems), Fault::WoodCombined { could_split: true });
    assert_eq!(answer(&refining(Operation::Split, oak)).roll.unwrap().bcr, points(25));
}

#[test]
fn only_two_like_pieces_combine() {
    let pair = |piece| Refining {
        second: Some(SecondPiece { pick: None, piece }),
        ..refining(Operation::Combine, iron(Size::Small))
    };
    assert_eq!(answer(&pair(iron(Size::Small))).roll.unwrap().bcr, points(28));
    let other = |name, size, brm| Piece::new(name, Nature::Material, size, brm);
    for (second, field) in [
        (other("Small Crystal Ingot", Size::Small, 3), Key::from(PIECE_NAME)),
        (other("Iron Ingot", Size::Tiny, 3), SIZE.into()),
        (other("Iron Ingot", Size::Small, 1), BRM.into()),
    ] {
        let [ours, theirs] =
            [PIECE, SECOND_PIECE].map(|piece| Key::from(piece).join(field.clone()));
        assert_eq!(refused(&pair(second))[0].fields, [ALIKE.into(), ours, theirs]);
    }
    assert_eq!(*fault(&forge(1).refused(&combining(&forge(1)))), Fault::OnlyOnePiece);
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
    let (bench, piece) = (forge(1), iron(Size::Small));
    let second = SecondPiece { pick: bench.named(&piece.name), piece: piece.clone() };
    let plan =
        bench.started(&Refining { second: Some(second), ..refining(Operation::Combine, piece) });
    assert_eq!(proposal(plan).picks(), []);
}

#[test]
fn powder_drops_one_size_without_a_roll() {
    for (size, name, brm) in
        [(Size::Large, "Ounce", 8), (Size::Average, "Dram", 4), (Size::Small, "Scruple", 2)]
    {
        let mut bench = Bench::default();
        let gem = bench.add_pieces(1, Piece::agate(size));
        let mut plan =
            bench.edited(bench.open(gem, "Refine"), &[Edit::choose(TASK, Operation::Powder)]);
        bench.make(&mut plan, Move::Powder { witness: witness() }, &[]).unwrap();
        let Gem(powder) = bench.asset(&format!("{name} of Agate powder"));
        assert_eq!((powder.brm, powder.natural), (points(brm), points(brm / 2)));
        assert_eq!(bench.holding(gem).count, 0);
    }
    let powdering = |piece| fault(&refused(&refining(Operation::Powder, piece))).clone();
    assert_eq!(powdering(Piece::agate(Size::Tiny)), Fault::PowderingShard { planned: false });
    assert_eq!(powdering(iron(Size::Small)), Fault::PowderingNoGem);
    assert_eq!(powdering(Piece::agate(Size::Large).powdered().unwrap()), Fault::AlreadyPowder);
}

#[test]
fn a_failure_loses_or_keeps_the_inputs() {
    for (rule, left) in [(RefiningFailure::Loses, 2), (RefiningFailure::Keeps, 4)] {
        let mut bench = forge(4);
        bench.house.refining = rule;
        let mut plan = bench.started(&combining(&bench));
        bench.roll(&mut plan, 19);
        assert_eq!(bench.count("Small Iron Ingot"), left);
        bench.roll(&mut plan, 20);
        assert_eq!(
            [bench.count("Small Iron Ingot"), bench.count("Average Iron Ingot")],
            [left - 2, 1]
        );
    }
}

#[test]
fn abandoning_a_groups_attempt_counts_as_its_failure() {
    for (rule, left) in [(RefiningFailure::Loses, 0), (RefiningFailure::Keeps, 2)] {
        let mut bench = forge(2);
        bench.house.refining = rule;
        let mut pair = combining(&bench);
        pair.crew.others.push(Maker::default());
        let mut plan = bench.started(&pair);
        bench.roll(&mut plan, 2);
        let mut turn = bench.turn(base::Dice::new(&[], None));
        bench.work(&plan).abandon(&mut turn);
        bench.keep(turn.finish().unwrap());
        assert_eq!(bench.count("Small Iron Ingot"), left);
    }
}

#[test]
fn like_pieces_combine_across_piles_from_either_piles_card() {
    let mut bench = forge(1);
    bench.add("small iron ingot", 1, Stuff { price: Money(5), ..iron(Size::Small).stuff });
    let mut plan = bench.open(bench.id("Small Iron Ingot"), "Refine");
    assert_eq!(bench.quote(&plan).get("bcr"), Some(&points(28).into()));
    assert_eq!(bench.work(&plan).claims().len(), 2);
    bench.roll(&mut plan, 30);
    assert_eq!(bench.holdings.iter().map(|it| it.count).collect::<Vec<_>>(), [0, 0, 1]);
}
