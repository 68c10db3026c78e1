//! Numbers as people type them, and as we write them.

use enchantry_rules::base::div_up;
use enchantry_rules::present::number::{NumberError, read};
use enchantry_rules::present::units::{cents, decimal, percent, price};
use proptest::prelude::*;

use crate::support::seeded;

fn hundredths(text: &str) -> Result<i64, NumberError> {
    read(text).map(|number| number.hundredths)
}

#[test]
fn reads_every_way_of_writing_a_number() {
    let spellings = [
        "1250",
        " 1,250 ",
        "1.250",
        "1 250",
        "1\u{202f}250",
        "1’250",
        "+1250",
        "$1,250",
        "1250 €",
        "1250.",
        "1.250,00",
        "１２５０",
    ];
    for text in spellings {
        assert_eq!(hundredths(text), Ok(125_000), "{text}");
    }
    assert_eq!(hundredths("6,25"), Ok(625));
    assert_eq!(hundredths(".5"), Ok(50));
    assert_eq!(hundredths("−3"), Ok(-300));
    assert_eq!(hundredths("\u{2010}2"), Ok(-200));
    assert_eq!(hundredths("-$3"), Ok(-300));
}

#[test]
fn refuses_what_is_unclear() {
    for text in ["0.125", "1,2,3", "1234,567", "1,250.500", "1,250,50", "12 50", ",250"] {
        assert_eq!(hundredths(text), Err(NumberError::Separators), "{text}");
    }
    for text in ["1e3", "NaN", "-", "$", "--1", "1/3", "."] {
        assert_eq!(hundredths(text), Err(NumberError::NotDigits), "{text}");
    }
    assert_eq!(hundredths("  "), Err(NumberError::Blank));
    assert_eq!(hundredths(&"9".repeat(40)), Err(NumberError::TooLarge));
}

#[test]
fn writes_figures_without_false_certainty() {
    assert_eq!([percent(0.0), percent(1.0), percent(0.9999999)], ["0.0%", "100.0%", ">99.99%"]);
    assert_eq!([decimal(42.5, 2), decimal(100.0, 2)], ["42.5", "100"]);
    assert_eq!(
        [price(1525.5), price(f64::INFINITY), price(f64::NAN)],
        ["$1,525.50", "Impractical", "Impractical"]
    );
    assert_eq!([div_up(320, 64), div_up(321, 64), div_up(0, 64)], [5, 6, 0]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn reads_what_it_writes(number in -10_i64.pow(16)..10_i64.pow(16), shift in 0..16_u32) {
        let number = number / 10_i64.pow(shift);
        prop_assert_eq!(hundredths(&cents(number)), Ok(number));
    }

    #[test]
    fn keeps_the_digits_of_any_text_it_accepts(text in "[0-9,. '$+−e１é-]{0,12}") {
        if let Ok(number) = hundredths(&text) {
            let typed: String = text.replace('１', "1").chars().filter(char::is_ascii_digit).collect();
            let read = number.abs().to_string();
            prop_assert_eq!(read.trim_matches('0'), typed.trim_matches('0'));
        }
    }
}
