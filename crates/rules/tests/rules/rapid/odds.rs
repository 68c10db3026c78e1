//! The odds engine, against the printed chart and against plain enumeration.

use enchantry_rules::gurps::{Critical, Outcome};
use proptest::prelude::*;

use super::*;
use crate::support::seeded;

fn exact() -> Chances {
    Chances::rapid(15, &RapidRules::default())
}

/// Each printed row's 16 cells beside ours, unrounded.
fn beside_the_chart(chances: Chances) -> Vec<(usize, f64, f64)> {
    let mut cells = Vec::new();
    for line in include_str!("printed-chart.csv").lines().skip(2) {
        let printed: Vec<f64> = line.split(',').map(|cell| cell.parse().unwrap()).collect();
        let odds = chances.odds(printed[0] as i64);
        let ours = (odds.chances().map(|chance| chance * 100.0).into_iter())
            .chain(odds.columns().into_iter().map(|column| f64::from(column.highest)))
            .chain([true, false].map(|sell| odds.multiplier(sell) * 100.0));
        cells.extend(ours.enumerate().map(|(column, ours)| (column, ours, printed[column + 1])));
    }
    cells
}

#[test]
fn all_800_printed_cells_follow_from_a_slightly_rarer_quirk() {
    let cells = beside_the_chart(Chances { quirk: 6.0 / 216.0 * 212.0 / 215.0, ..exact() });
    assert_eq!(cells.len(), 800);
    for (index, (column, ours, printed)) in cells.into_iter().enumerate() {
        assert_eq!(ours.round(), printed, "row {}, column {column}", index / 16 + 1);
    }
}

#[test]
fn exact_odds_stay_close_to_the_printed_chart() {
    for (column, ours, printed) in beside_the_chart(exact()) {
        match column {
            ..7 => assert!((ours - printed).abs() < 0.77, "{ours} against {printed}"),
            7..14 => assert!((ours - printed).abs() <= 1.0),
            _ => assert!((ours / printed - 1.0).abs() < 0.0215, "{ours} against {printed}"),
        }
    }
}

#[test]
fn each_roll_has_the_sources_result() {
    use Outcome::*;
    let results = [3, 4, 5, 6, 15, 16, 17, 18].map(|roll| Outcome::of(roll, 15));
    assert_eq!(
        results,
        [Improvement, Critical, Critical, Success, Success, Quirk, Botch, Disaster]
    );
    assert_eq!([6, 7, 16].map(|roll| Outcome::of(roll, 20)), [Critical, Success, Quirk]);
    assert_eq!([4, 5].map(|roll| Outcome::of(roll, 14)), [Critical, Success]);
    assert_eq!(Chances::rapid(25, &RapidRules::default()), exact());
}

#[test]
fn waived_skill_has_its_true_odds() {
    for (skill, ways) in [(15, [206, 6, 3, 1]), (14, [196, 16, 3, 1]), (6, [20, 186, 9, 1])] {
        let odds = Chances::rapid(skill, &RapidRules::default()).odds(1);
        let chances = [odds.flawless(), odds.flawed(), odds.botch(), odds.disaster()];
        assert_eq!(chances.map(|chance| (chance * 216.0).round() as i32), ways);
    }
}

#[test]
fn an_improvement_is_as_likely_as_a_disaster() {
    let odds = exact().odds(37);
    assert!((odds.improved() - odds.disaster()).abs() < 1e-12);
}

#[test]
fn the_budget_buys_just_enough_attempts() {
    let attempts = [1, 2, 3, 50].map(|rolls| exact().odds(rolls).attempts_to_be_sure());
    assert_eq!(attempts, [Some(1), Some(1), Some(2), Some(24)]);
    assert_eq!(exact().odds(15_000).attempts_to_be_sure(), None);
}

#[test]
fn the_chart_screen_shows_a_page_of_50_rows_with_d100_ranges() {
    let chart = OddsChart { rolls: 5, ..OddsChart::default() };
    let ChartAnswer { odds, page, .. } = answer(&chart);
    assert_close(odds.flawless() * 100.0, 78.90);
    assert_eq!([true, false].map(|sell| (odds.multiplier(sell) * 100.0).round()), [116.0, 127.0]);
    assert_eq!((page.len(), page[4].odds), (50, odds));
    let quote = Proposal::new(chart).quote().unwrap();
    let ranges: Vec<_> = table(&quote, "d100").rows.iter().map(|row| &*row.cells[2]).collect();
    assert_eq!(ranges, ["01–79", "80–90", "91", "none", "none", "92–98", "99–00"]);
    assert!(table(&quote, "Quirks by rolls").rows[4].current);

    let far = OddsChart { rolls: 15_000, ..OddsChart::default() };
    assert_eq!(answer(&far).page[49].rolls, 15_000);
    assert_eq!(Proposal::new(far).quote().unwrap().value("Cost2"), Some("Impractical"));
}

/// The chart's columns, the chance of a 3, and the mean rolls, one roll at a time.
fn naive(skill: i32, doubles: bool, periods: usize) -> ([f64; 7], f64, f64) {
    let mut at = vec![[[0.0; 7]; 2]; periods + 1];
    at[0][0][0] = 1.0;
    let mut rolls = 0.0;
    for done in 0..periods {
        let here = at[done];
        rolls += here.as_flattened().iter().sum::<f64>();
        for dice in 0..216 {
            let outcome = Outcome::of(3 + dice % 6 + dice / 6 % 6 + dice / 36, skill);
            let next = (done + 1 + usize::from(doubles && outcome.is_critical())).min(periods);
            for (state, chance) in here.as_flattened().iter().enumerate() {
                let column = match (outcome, state % 7) {
                    (Outcome::Disaster, _) => 6,
                    (Outcome::Botch, column) => column.max(5),
                    (Outcome::Quirk, column @ ..4) => column + 1,
                    (_, column) => column,
                };
                let improved = state >= 7 || outcome == Outcome::Improvement;
                at[next][usize::from(improved)][column] += chance / 216.0;
            }
        }
    }
    let [plain, improved] = at[periods];
    (std::array::from_fn(|column| plain[column] + improved[column]), improved.iter().sum(), rolls)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn odds_equal_plain_enumeration(skill in 3..20, doubles: bool, periods in 1..40usize) {
        let mut bench = Bench::default();
        bench.house.rapid.critical = if doubles { Critical::DoubleWork } else { Critical::Nothing };
        let energy = periods as i32 * 50;
        let job = Job { energy, crew: Crew::new(skill, 0), waived: true, ..Job::default() };
        let sum = bench.answer(&job).unwrap().estimate;
        let (columns, improved, rolls) = naive(skill, doubles, periods);
        for (ours, theirs) in sum.odds.chances().into_iter().zip(columns) {
            prop_assert!((ours - theirs).abs() < 1e-10);
        }
        prop_assert!((sum.odds.improved() - improved).abs() < 1e-10);
        prop_assert!((sum.effort.mean_rolls - rolls).abs() < 1e-9);
    }
}
