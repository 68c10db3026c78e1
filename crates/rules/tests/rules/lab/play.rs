//! Projects, season by season.

use enchantry_rules::kit::{Claim, Id, Step, Stop, Work};
use enchantry_rules::lab::*;

use super::{flame, power, refusal, spell};
use crate::support::Bench;

const MAGUS: Id = Id(0);
const IGNEM: Id = Id(1);
const VIM: Id = Id(2);
const END: &str = "End the season";

/// A level 25 power at Lab Total 32, by a magus with 7 pawns of Ignem and 4 of Vim.
fn covenant(pawns: i32) -> (Invention, Bench) {
    let mut bench = Bench::default();
    let magus = Some(bench.add("Aelia", 1, Magus::default()));
    let power_vis = Some(bench.add("Embers", 7, Vis { art: Art::Ignem }));
    let vis = Some(bench.add("Dew", 4, Vis { art: Art::Vim }));
    let setup = Setup { magus, power_vis, vis, pawns, ..flame(32, 25) };
    (Invention { setup, ..power(32, 25) }, bench)
}

/// Ignem, Vim and the magus's experience.
fn holdings(bench: &Bench) -> [i32; 3] {
    let experience = bench.stock().get::<Magus>(Some(MAGUS)).unwrap().experience;
    [bench.stock().free(IGNEM), bench.stock().free(VIM), experience]
}

/// Rolls a season with no pawns, rules on its result and ends it.
fn ruled(work: &dyn Work, bench: &mut Bench, dice: &[i32], ruling: &str) {
    bench.play(work, ("Experiment", &[], dice)).unwrap();
    bench.play(work, (ruling, &[], &[])).unwrap();
    bench.play(work, (END, &[], &[])).unwrap();
}

fn standing(work: &dyn Work, bench: &Bench) -> String {
    work.standing(&bench.run()).text
}

#[test]
fn points_build_until_they_reach_the_level() {
    let (plan, mut bench) = covenant(0);
    bench.lab_season(&plan, &[7, 5]);
    assert_eq!(standing(&plan, &bench), "Season 2, 12 of 25 points");
    assert_eq!(bench.lab_figure(&plan, "Done next season"), "53.1%");
    let mut short = bench.clone();
    short.lab_season(&plan, &[7, 5]);
    assert_eq!(standing(&plan, &short), "Season 3, 24 of 25 points");
    bench.lab_season(&plan, &[7, 6]);
    assert_eq!(standing(&plan, &bench), "Finished in 2 seasons");
    assert_eq!(holdings(&bench), [4, 4, 2]);
    assert!(plan.prompts(&bench.run()).is_empty());
}

#[test]
fn a_season_never_earns_less_than_nothing() {
    let (plan, mut bench) = (spell(20, 25), Bench::default());
    bench.lab_season(&plan, &[7, 9]);
    bench.lab_season(&plan, &[7, 2]);
    assert_eq!(bench.lab_figure(&plan, "Points"), "4");
}

#[test]
fn each_pawn_adds_a_chart_roll_a_quality_die_and_a_botch_die() {
    let (plan, mut bench) = covenant(2);
    bench.clone().lab_season(&plan, &[0, 2, 2, 2, 7, 7]);
    bench.lab_season(&plan, &[7, 3, 2, 4, 5, 6]);
    assert_eq!(bench.lab_figure(&plan, "Points"), "22");
    assert_eq!(holdings(&bench), [4, 2, 1]);
}

#[test]
fn ruin_beats_completion_and_takes_points_and_vis_but_not_experience() {
    for botch in [5, 0] {
        let (plan, mut bench) = covenant(1);
        bench.lab_season(&plan, &[2, 7, 9, 8]);
        bench.lab_season(&plan, &[7, 0, botch, 5]);
        assert_eq!(standing(&plan, &bench), "Season 3, 0 of 25 points");
        assert_eq!(holdings(&bench), [4, 2, 2]);
        bench.lab_season(&plan, &[7, 7, 9, 9]);
        assert_eq!(holdings(&bench), [1, 1, 3]);
        assert_eq!(bench.lab_newest::<LabText>().1.effect.quirks, ["Minor problem × 2"]);
    }
}

#[test]
fn vis_must_be_owned_and_is_reserved() {
    let (plan, mut bench) = covenant(3);
    let claims = [(MAGUS, 0), (VIM, 3), (IGNEM, 3)].map(|(id, count)| Claim { id, count });
    assert_eq!(plan.claims(&bench.run()), claims);
    bench.lab_season(&plan, &[7, 7, 7, 7, 2, 2, 2, 2]);
    assert_eq!(plan.claims(&bench.run()), claims[..2]);
    assert!(refusal(bench.play(&plan, ("Experiment", &[], &[]))).contains("the stock has 1"));
    let other = [("Pawns this season", "2"), ("Vis for experiments", "Embers")];
    bench.play(&plan, ("Experiment", &other, &[7; 6])).unwrap();
    assert_eq!(holdings(&bench), [2, 1, 2]);
}

#[test]
fn the_magus_s_limit_holds_in_play() {
    let plan = Invention { setup: Setup { limit: Some(1), ..flame(32, 25) }, ..spell(0, 1) };
    let outcome = Bench::default().play(&plan, ("Experiment", &[("Pawns this season", "2")], &[]));
    assert!(matches!(outcome, Err(Stop::Problems(_))));
}

#[test]
fn only_twice_the_level_works_without_dice_and_earns_no_experience() {
    let (plan, mut bench) = covenant(0);
    let mut work =
        |total| bench.play(&plan, ("Work the season", &[("Lab Total this season", total)], &[]));
    assert!(refusal(work("49")).contains("50, not 49"));
    work("50").unwrap();
    assert_eq!(standing(&plan, &bench), "Finished in 1 season");
    assert_eq!(holdings(&bench), [4, 4, 0]);
}

#[test]
fn each_result_has_a_card_with_its_own_buttons() {
    let buttons = |dice: &[i32]| {
        let (plan, mut bench) = covenant(0);
        bench.play(&plan, ("Experiment", &[], dice)).unwrap();
        let card = plan.prompts(&bench.run()).remove(0);
        let labels: Vec<_> = card.moves[1..].iter().map(|button| &*button.label).collect();
        format!("{} [{}]", card.title, labels.join(", "))
    };
    assert_eq!(buttons(&[0, 0]), "Roll 1: Disaster []");
    assert_eq!(buttons(&[2, 5]), "Roll 1: Serious problem [+20 levels, Wasted season, +5 levels]");
    assert_eq!(buttons(&[4, 5]), "Roll 1: Moderate problem [+5 levels]");
    assert_eq!(buttons(&[1, 5, 5]), "Roll 1: Insignificant quirk []");
    assert_eq!(buttons(&[1, 6, 5]), "Roll 1: Minor benefit [Another quality die, Another EP]");
    assert!(buttons(&[1, 1, 6, 5]).starts_with("Roll 1: Moderate benefit [5 levels easier"));
    assert!(buttons(&[1, 1, 1, 6, 5]).starts_with("Roll 1: Significant benefit [Double season"));
}

#[test]
fn rulings_change_the_numbers_before_progress_is_counted() {
    for (dice, ruling, after, stock) in [
        (&[4, 5][..], "+5 levels", "7 of 30", [4, 4, 1]),
        (&[2, 5], "+20 levels", "0 of 45", [2, 4, 1]),
        (&[2, 5], "Wasted season", "0 of 25", [4, 4, 1]),
        (&[1, 1, 6, 5], "5 levels easier", "17 of 20", [4, 4, 1]),
        (&[1, 1, 1, 6, 5], "Double season", "24 of 25", [4, 4, 1]),
        (&[1, 6, 5], "Another EP", "12 of 25", [4, 4, 2]),
    ] {
        let (plan, mut bench) = covenant(0);
        ruled(&plan, &mut bench, dice, ruling);
        assert_eq!(standing(&plan, &bench), format!("Season 2, {after} points"));
        assert_eq!(holdings(&bench), stock);
    }
}

#[test]
fn another_quality_die_is_rolled_before_the_season_ends() {
    let (plan, mut bench) = covenant(0);
    bench.play(&plan, ("Experiment", &[], &[1, 6, 5])).unwrap();
    bench.play(&plan, ("Another quality die", &[], &[])).unwrap();
    assert!(bench.play(&plan, (END, &[], &[])).is_err());
    bench.play(&plan, ("Roll the extra die", &[], &[1, 4])).unwrap();
    bench.play(&plan, (END, &[], &[])).unwrap();
    assert_eq!(bench.lab_figure(&plan, "Points"), "20");
}

#[test]
fn an_easier_level_stops_at_one() {
    let (plan, mut bench) = (spell(5, 4), Bench::default());
    ruled(&plan, &mut bench, &[1, 1, 6, 5], "5 levels easier");
    let effect = &bench.lab_newest::<LabText>().1.effect;
    assert_eq!((effect.level, &*effect.quirks[0]), (1, "Moderate benefit (5 levels easier)"));
}

#[test]
fn a_restart_goes_back_to_the_planned_level() {
    let (plan, mut bench) = (spell(32, 25), Bench::default());
    ruled(&plan, &mut bench, &[2, 5], "+20 levels");
    bench.lab_season(&plan, &[0, 3]);
    assert_eq!(standing(&plan, &bench), "Season 3, 0 of 25 points");
}

#[test]
fn a_potion_that_falls_short_takes_another_season() {
    let (plan, mut bench) = (Potion(Setup { unlearned: true, ..flame(20, 25) }), Bench::default());
    bench.lab_season(&plan, &[7, 4]);
    assert!(bench.holdings.is_empty());
    bench.lab_season(&plan, &[7, 0]);
    assert_eq!(bench.lab_newest::<LabText>().1.kind, Kind::Potion);
    let doses = bench.lab_newest::<Doses>().0.id;
    bench.play_card(doses, ("Use a dose", &[], &[])).unwrap();
    assert_eq!(bench.stock().free(doses), 1);
}

#[test]
fn a_longevity_potion_takes_a_season_and_leaves_a_text() {
    let (plan, mut bench) = (Longevity(flame(39, 99)), Bench::default());
    bench.play(&plan, ("Work the season", &[], &[])).unwrap();
    let (pile, potion) = bench.lab_newest::<Doses>();
    assert_eq!((pile.count, &*potion.effect), (1, "Longevity bonus 7"));
    assert_eq!(bench.lab_newest::<LabText>().1.effect.level, 7);
}

#[test]
fn deleted_holdings_are_skipped() {
    let (plan, mut bench) = covenant(1);
    bench.holdings.clear();
    bench.lab_season(&plan, &[7, 7, 9, 9]);
    assert_eq!(bench.lab_newest::<Item>().1.powers, ["Flame (Creo Ignem 25, uses a day: 1)"]);
}

#[test]
fn a_log_from_a_file_cannot_overflow() {
    let (plan, mut bench) = covenant(0);
    let events =
        ["Harder", "Season", "Paid", "Experiment", "Serious", "Doubled", "Quality", "Earned"];
    for work in [Step::LARGEST, -Step::LARGEST, 0] {
        for event in events.iter().chain(&events[..7]) {
            bench.log.push(Step { event: (*event).into(), work, ..Step::default() });
            let run = bench.run();
            assert!(!plan.prompts(&run).is_empty() && !plan.sheet(&run).figures.is_empty());
            assert_eq!(plan.tell(&run).len(), run.log.len());
        }
    }
    bench.play(&plan, (END, &[], &[])).unwrap();
}
