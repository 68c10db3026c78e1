use super::*;
use crate::support::quote_typed;

const WAND: Pairs = &[
    ("MGSL", "8"),
    ("Orca member", "true"),
    ("LP", "11"),
    ("MF", "6"),
    ("Target", "Others"),
    ("Use", "Three a day"),
];

fn quote(pairs: Pairs) -> Result<Quote, Problems> {
    quote_typed(SpellformJob::default(), pairs)
}

fn wand_with(pairs: Pairs) -> Result<Quote, Problems> {
    quote(&[WAND, pairs].concat())
}

#[test]
fn worked_spellforms() {
    assert_eq!(figures(quote(WAND)), ["60", "8", "16"]);
    assert_eq!(quote(WAND).unwrap().value("Spare points"), Some("4"));
    let ring =
        [("MGSL", "12"), ("LP", "9"), ("MF", "4"), ("Use", "Always on"), ("Duration", "Minutes")];
    assert_eq!(figures(quote(&ring)), ["168", "14", "14"]);
    assert!(words(&quote(&ring).unwrap()).contains("14 × MF 4 × 3 (Minutes) = 168"));
    assert_eq!(figures(wand_with(&[("MF", "4"), ("Target", "Bearer")])), ["32", "4", "4"]);
}

#[test]
fn the_five_uses_stand_side_by_side() {
    let quote = wand_with(&[]).unwrap();
    assert_eq!(
        rows(&quote, "The five uses"),
        [
            "Once a day, bearer | 18 | 3",
            "Three a day, bearer | 48 | 6 over 14",
            "Always on | 84 | 11 over 27",
            "Once a day, others | 24 | 3",
            "Three a day, others | 60 | 8 over 16",
        ]
    );
    assert_eq!(table(&quote, "The five uses").rows.iter().position(|row| row.current), Some(4));
}

#[test]
fn duration_multiplies_only_always_on() {
    for (duration, always) in [("Hours", "14"), ("Minutes", "42"), ("Phases", "140")] {
        assert_eq!(points(quote(&[("Duration", duration), ("Use", "Always on")])), always);
        assert_eq!(points(quote(&[("Duration", duration)])), "3");
    }
}

#[test]
fn banned_spells_keep_their_daily_uses() {
    let bans = [
        ("Duration", "Special"),
        ("Duration", "Permanent"),
        ("Duration", "(-)"),
        ("Inf stack", "true"),
    ];
    for ban in bans {
        assert_eq!(refused(quote(&[ban, ("Use", "Always on")])), [["Use", ban.0]]);
        let daily = quote(&[ban, ("Use", "Three a day")]).unwrap();
        assert_eq!(daily.value("Cost points"), Some("8"));
        assert_eq!(rows(&daily, "The five uses")[2], "Always on | Banned | –");
    }
}

#[test]
fn always_on_is_not_for_others() {
    let pairs = [("Target", "Others"), ("Use", "Always on")];
    assert_eq!(refused(quote(&pairs)), [["Use", "Target"]]);
    assert_eq!(fixes(SpellformJob::default(), &pairs), ["Set Use to Three a day"]);
}

#[test]
fn only_elemental_spells_go_into_objects() {
    for subject in ["Earth", "Air", "Fire", "Water"] {
        assert_eq!(points(quote(&[("Subject", subject)])), "3");
    }
    for subject in ["Mental Magic", "Body Magic", "Astral Projection"] {
        assert_eq!(refused(quote(&[("Subject", subject)])), [["Subject"]]);
    }
}

#[test]
fn the_mage_must_be_able_to_cast_it() {
    assert_eq!(points(wand_with(&[("MF", "11")])), "110");
    assert_eq!(refused(wand_with(&[("MF", "12")])), [["MF", "LP"]]);
    assert_eq!(
        fixes(SpellformJob::default(), &[("LP", "11"), ("MF", "1200")]),
        ["Set MF to 11", "Set LP to 1,200", "Waive as GM"]
    );
}

#[test]
fn one_target_but_for_four_spells() {
    let several = ("Several targets", "true");
    assert!(words(&wand_with(&[]).unwrap()).contains("at a single target, at exactly MF 6"));
    assert_eq!(refused(wand_with(&[several])), [["Several targets", "Spell"]]);
    for name in ["Calm Emotions", "Flare Emotions", "incite riot", "Quell Riot"] {
        let quote = wand_with(&[several, ("Spell", name), ("Subject", "Mental Magic")]).unwrap();
        assert!(words(&quote).contains("at several targets"), "{name}");
    }
}

#[test]
fn a_variable_cost_is_planned_for_its_worst_case() {
    let variable = [("Variable cost", "true"), ("MF", "2"), ("Worst case", "17")];
    let quote = wand_with(&variable).unwrap();
    assert_eq!(quote.value("Enchanted MF"), Some("8"));
    assert_eq!(quote.value("Cost points"), Some("80"));
    assert_eq!(
        rows(&quote, "What it can affect"),
        [
            "6 | 4 | Works, wasting 4 MF",
            "12 | 6 | Works, wasting 2 MF",
            "18 | 8 | Works",
            "19 | 9 | Fails: too little MF",
        ]
    );
    assert_eq!(
        fixes(SpellformJob::default(), &[&variable[..], &[("LP", "7")]].concat()),
        ["Set Worst case to 15", "Set LP to 8", "Waive as GM"]
    );
    assert_eq!(points(wand_with(&[("Variable cost", "true"), ("MF", "0")])), "60");
    assert_eq!(refused(wand_with(&[("MF", "0")])), [["MF"]]);
}

#[test]
fn only_inanimate_objects_are_enchanted() {
    let living = [("Material", "A living thing")];
    assert_eq!(refused(quote(&living)), [["Material"]]);
    assert_eq!(refused(quote_typed(AugmentationJob::default(), &living)), [["Material"]]);
    assert_eq!(refused(quote_typed(SpecialJob::default(), &living)), [["Material"]]);
}

#[test]
fn no_skill_never_ends() {
    for orca in ["true", "false"] {
        let pairs = [("MGSL", "0"), ("Orca member", orca), ("Waive broken rules", "true")];
        assert_eq!(refused(quote(&pairs)), [["MGSL"]]);
        assert_eq!(fixes(SpellformJob::default(), &pairs).len(), 1);
    }
    assert_eq!(figures(quote(&[("MGSL", "1")])), ["3", "3", "3"]);
}

#[test]
fn the_orca_grants_leave_from_eighth_level() {
    assert_eq!(refused(wand_with(&[("MGSL", "7")])), [["MGSL", "Orca member"]]);
    assert_eq!(
        fixes(SpellformJob::default(), &[("MGSL", "7"), ("Orca member", "true")]),
        ["Set MGSL to 8", "Untick Orca member", "Waive as GM"]
    );
    let lenient = [("MGSL", "7"), ("Orca level", "6"), ("Orca leave", "6")];
    assert_eq!(figures(wand_with(&lenient)), ["60", "9", "15"]);
}

#[test]
fn every_broken_rule_is_reported_and_a_waiver_lists_them() {
    let broken = [("MGSL", "6"), ("MF", "12"), ("Subject", "Body Magic")];
    assert_eq!(refused(wand_with(&broken)).len(), 3);
    let waived = wand_with(&[&broken[..], &[("Waive broken rules", "true")]].concat());
    assert_eq!(words(waived.as_ref().unwrap()).matches("Waived by the GM").count(), 3);
    assert_eq!(figures(waived), ["120", "20", "52"]);
}

#[test]
fn a_mage_and_their_spell_fill_the_form() {
    let mut bench = Bench::default();
    let id = enrol(&mut bench, 9, true);
    let mut job = SpellformJob::default();
    fill(&mut job, &bench, &[("Mage", "0")]);
    assert_eq!(job.enchanter, Enchanter { link: Some(id), ..Enchanter::new(9, true) });
    assert_eq!(job.work.lp, 7);
    fill(&mut job, &bench, &[("Known spell", "Spark")]);
    assert_eq!((job.work.spell.subject, job.work.spell.mf, job.work.lp), (Subject::Fire, 5, 23));
    fill(&mut job, &bench, &[("LP", "12"), ("MF", "6")]);
    assert_eq!(job.work.lp, 12);
    fill(&mut job, &bench, &[("Subject", "Air")]);
    assert_eq!(job.work.lp, 0);

    let later = Calendar { year: 2, month: 3, leave_used: 2 };
    bench.holdings[0].get_mut::<Mage>().unwrap().calendar = later;
    fill(&mut job, &bench, &[("MF", "7")]);
    assert_eq!(job.enchanter.start, Calendar::default());
    fill(&mut job, &bench, &[("Use the roster's numbers", "")]);
    assert_eq!(job.enchanter.start, later);
}
