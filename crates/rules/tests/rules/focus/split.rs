//! Splitting a focus.

use enchantry_rules::gurps::focus::{Chosen, Focus, Material, Split};
use enchantry_rules::kit::*;
use proptest::prelude::*;

use super::{fill, flying_organ, foci, plain, refusal, unstocked, values};
use crate::support::{Bench, quote_typed, seeded};

fn pieces(capacity: i32, text: &str) -> Result<Vec<i32>, &'static str> {
    Ok(plain(capacity).split(text)?.iter().map(|piece| piece.focus.capacity).collect())
}

#[test]
fn a_pelt_halves_and_thirds_round_down() {
    assert_eq!(pieces(52, "1/2, 1/2").unwrap(), [26, 26]);
    assert_eq!(pieces(52, "3").unwrap(), [17, 17, 17]);
    let plan = Split { whole: unstocked(plain(52)), shares: "3".into() };
    assert_eq!(values(&quote_typed(plan, &[]).unwrap(), ["Piece 1 capacity", "Lost"]), ["17", "1"]);
}

#[test]
fn shares_are_read_as_people_type_them() {
    for text in [
        "1/4",
        "25%",
        "25 %",
        "0.25",
        "0,25",
        ".25",
        "¼",
        "1 / 4",
        "1/4, 3/4",
        "1/4,3/4",
        "25%,75%",
        "1/4 + 75%",
        "1/4; 3/4",
        "1:3",
        "1, 3",
        "25 75",
        "1,000/4,000",
        "2.5/10",
        " 1/4, ",
    ] {
        assert_eq!(pieces(1200, text), Ok(vec![300, 900]), "{text}");
    }
    assert_eq!(pieces(1200, "2,1,1").unwrap(), [600, 300, 300]);
    assert_eq!(pieces(1200, "1/2 1/3").unwrap(), [600, 400, 200]);
    assert_eq!(pieces(1200, "12.5%").unwrap(), [150, 1050]);
    assert_eq!(pieces(52, "33% 33% 33%").unwrap(), [17, 17, 17]);
}

#[test]
fn a_bad_split_says_why() {
    for (text, why) in [
        ("", "Type fractions"),
        ("half", "Type fractions"),
        ("1/0", "Type fractions"),
        ("0", "Type fractions"),
        ("-1/2", "Type fractions"),
        ("1/2/3", "Type fractions"),
        ("2/3 1/2", "more than the whole"),
        ("150%", "more than the whole"),
        ("1", "2 to 50"),
        ("100%", "2 to 50"),
        ("51", "2 to 50"),
        ("1/99991 1/99989", "too fine"),
        ("1/100", "no energy"),
    ] {
        assert!(pieces(52, text).unwrap_err().contains(why), "{text}: {:?}", pieces(52, text));
    }
    assert_eq!(pieces(52, "50").unwrap().len(), 50);
    assert!(
        quote_typed(Split::default(), &[("Split into", "x")]).unwrap_err()[0].names("Split into")
    );
}

#[test]
fn splitting_on_the_card_retires_the_parent() {
    let mut bench = Bench::default();
    let id = bench.add("Lift sac", 1, flying_organ());
    bench.play_card(id, ("Split", &[("Split into", "50%")], &[])).unwrap();
    assert_eq!(foci(&bench), [("Lift sac, piece 1", 900, 1100), ("Lift sac, piece 2", 900, 1100)]);
}

#[test]
fn a_material_is_split_one_piece_at_a_time() {
    let mut bench = Bench::default();
    let id = bench.add("Ingot", 3, Material { price: Money::dollars(800), ..Material::default() });
    bench.play_card(id, ("Split", &[("Split into", "1/4")], &[])).unwrap();
    assert_eq!(foci(&bench), [("Ingot, piece 1", 25, 25), ("Ingot, piece 2", 75, 75)]);
    assert_eq!(bench.stock().free(id), 2);
}

#[test]
fn a_reserved_focus_cannot_be_split() {
    let mut bench = Bench::default();
    let id = bench.add("Pelt", 1, plain(52));
    bench.reserved.push((id, 1));
    assert!(refusal(bench.play_card(id, ("Split", &[], &[]))).contains("reserved"));
}

#[test]
fn a_split_project_cuts_only_what_is_in_stock() {
    let (mut bench, mut plan) = (Bench::default(), Split::default());
    let id = bench.add("Pelt", 1, plain(52));
    fill(&mut plan, &bench, &[("Focus from stock", "0")]);
    assert_eq!(plan.claims(&bench.run()), [Claim { id, count: 1 }]);
    let larger =
        Split { whole: Chosen { focus: plain(500), ..plan.whole.clone() }, ..plan.clone() };
    assert!(refusal(bench.play(&larger, ("Split", &[], &[]))).contains("52 energy"));
    bench.play(&plan, ("Split", &[], &[])).unwrap();
    assert_eq!(foci(&bench), [("Pelt, piece 1", 26, 26), ("Pelt, piece 2", 26, 26)]);
    assert!(!plan.standing(&bench.run()).open);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn each_piece_is_its_share_rounded_down(
        capacity in 1000..=1_000_000_000_i32,
        bonus in 0..=1_000_000_000_i32,
        tops in prop::collection::vec(1..100_i128, 2..8),
    ) {
        let total: i128 = tops.iter().sum();
        let text: Vec<_> = tops.iter().map(|top| format!("{top}/{total}")).collect();
        let pieces = Focus { bonus, ..plain(capacity) }.split(&text.join(", ")).unwrap();
        prop_assert_eq!(pieces.len(), tops.len());
        for (piece, top) in pieces.iter().zip(tops) {
            prop_assert_eq!(i128::from(piece.focus.capacity), i128::from(capacity) * top / total);
            prop_assert_eq!(i128::from(piece.focus.bonus), i128::from(bonus) * top / total);
        }
    }

    #[test]
    fn no_text_gains_energy(text in "([0-9]{1,10}[/%:., ½]{1,2}){0,5}[0-9]{0,10}") {
        if let Ok(pieces) = pieces(1_000_000_000, &text) {
            prop_assert!(pieces.iter().map(|&it| i64::from(it)).sum::<i64>() <= 1_000_000_000);
        }
    }
}
