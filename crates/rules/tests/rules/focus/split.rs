//! Splitting a focus.

use enchantry_rules::base::{Claim, Money, Project as _, Shortage, Stop};
use enchantry_rules::gurps::fields::SHARES;
use enchantry_rules::gurps::focus::fields::FOCUS_PICK;
use enchantry_rules::gurps::focus::{Chosen, Move, Split};
use enchantry_rules::gurps::shares::BadShares;
use enchantry_rules::gurps::{CardMove, Focus, Material};
use enchantry_rules::present::Edit;
use proptest::prelude::*;

use super::{Bench, answer, flying_organ};
use crate::support::seeded;

fn pieces(capacity: i32, text: &str) -> Result<Vec<i32>, BadShares> {
    Ok(Focus::plain(capacity).split(text)?.iter().map(|piece| piece.focus.capacity).collect())
}

fn split(shares: &str) -> CardMove {
    CardMove::Split { shares: shares.into() }
}

#[test]
fn a_pelt_halves_and_thirds_round_down() {
    assert_eq!(pieces(52, "1/2, 1/2").unwrap(), [26, 26]);
    assert_eq!(pieces(52, "3").unwrap(), [17, 17, 17]);
    let plan = Split { whole: Chosen::new("", Focus::plain(52)), shares: "3".into() };
    assert_eq!(answer(&plan).unwrap().lost, 1);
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
fn slashed_numbers_that_make_a_hundred_are_percentages() {
    for (text, expected) in [
        ("50/50", &[600, 600][..]),
        ("30/70", &[360, 840]),
        ("70 / 30", &[840, 360]),
        ("20/30/50", &[240, 360, 600]),
        ("1/2/3", &[200, 400, 600]),
        ("30/60", &[600, 600]),
        ("３０／７０", &[360, 840]),
    ] {
        assert_eq!(pieces(1200, text).unwrap(), expected, "{text}");
    }
}

#[test]
fn a_bad_split_says_why() {
    for (texts, why) in [
        (&["", "half", "1/0", "0", "-1/2", "1//2"][..], BadShares::Unreadable),
        (&["2/3 1/2", "150%"], BadShares::MoreThanWhole),
        (&["1", "100%", "51"], BadShares::TooFewOrMany),
        (&["1/99991 1/99989"], BadShares::TooFine),
        (&["1/100"], BadShares::EmptyPiece),
    ] {
        for text in texts {
            assert_eq!(pieces(52, text), Err(why), "{text}");
        }
    }
    assert_eq!(pieces(52, "50").unwrap().len(), 50);
    assert!(answer(&Split { shares: "x".into(), ..Split::default() }).unwrap_err().names(SHARES));
}

#[test]
fn splitting_on_the_card_retires_the_parent() {
    let mut bench = Bench::default();
    let id = bench.add("Lift sac", 1, flying_organ());
    bench.play_card(id, split("50%"), &[]).unwrap();
    assert_eq!(bench.foci(), [("Lift sac, piece 1", 900, 1100), ("Lift sac, piece 2", 900, 1100)]);
}

#[test]
fn a_material_is_split_one_piece_at_a_time() {
    let mut bench = Bench::default();
    let id = bench.add("Ingot", 3, Material { price: Money::dollars(800), ..Material::default() });
    bench.play_card(id, split("1/4"), &[]).unwrap();
    assert_eq!(bench.foci(), [("Ingot, piece 1", 25, 25), ("Ingot, piece 2", 75, 75)]);
    assert_eq!(bench.stock().free(id), 2);
}

#[test]
fn a_reserved_focus_cannot_be_split() {
    let mut bench = Bench::default();
    let id = bench.add("Pelt", 1, Focus::plain(52));
    bench.reserved.push(Claim { id, count: 1 });
    let refused = Err(Stop::Short(Shortage::Reserved { name: "Pelt".into() }));
    assert_eq!(bench.play_card(id, split("1/2"), &[]), refused);
}

#[test]
fn a_split_project_cuts_the_focus_as_it_is_now() {
    let mut bench = Bench::default();
    let id = bench.add("Pelt", 1, Focus::plain(500));
    let plan = bench.typed(Split::default(), &[Edit::pick(FOCUS_PICK, id)]);
    assert_eq!(bench.project(&plan).claims(), [Claim { id, count: 1 }]);
    bench.holding(id).get_mut::<Focus>().unwrap().capacity = 52;
    bench.play(&plan, Move::Split, &[]).unwrap();
    assert_eq!(bench.foci(), [("Pelt, piece 1", 26, 26), ("Pelt, piece 2", 26, 26)]);
    assert!(!bench.project(&plan).standing().open);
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
        let pieces = Focus { bonus, ..Focus::plain(capacity) }.split(&text.join(", ")).unwrap();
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
