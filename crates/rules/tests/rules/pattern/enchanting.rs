//! Enchanting and clearing quotes.

use super::*;

const RUBY: Typing = &[
    ("Goal", "Focus"),
    ("Bonus", "5"),
    ("Item BRM", "5"),
    ("Enchanter level", "20"),
    ("Casting modifier", "12"),
    ("Caster Focus", "12"),
];
const WEAK: Typing = &[("Casting modifier", "5"), ("Caster Focus", "4")];
const MAIN: [&str; 3] = ["BCR", "Preps", "Success"];

fn ruby(more: Typing) -> Plan {
    filled(Enchanting::default(), &Bench::default(), &[RUBY, more].concat())
}

/// A gem of +2 Intelligence.
fn clever(more: Typing) -> Plan {
    let gem = [
        ("Already enchanted", "true"),
        ("Add enchantment", ""),
        ("Enchantment 1 type", "Intelligence"),
        ("Enchantment 1 bonus", "2"),
        ("Goal", "Ability score"),
    ];
    ruby(&[&gem, more].concat())
}

#[test]
fn the_ruby_takes_25_and_then_50() {
    assert_eq!(figures(Clearing::default(), RUBY, MAIN), ["25", "5", "100.0%"]);
    assert_eq!(figures(ruby(&[]), &[], MAIN), ["50", "25", "16.7%"]);
    assert_eq!(figures(ruby(WEAK), &[], MAIN), ["50", "25", "0.0%"]);
}

#[test]
fn each_goal_has_its_price() {
    for (goal, bcr) in
        [("AC", "50"), ("MR", "50"), ("To hit and damage", "50"), ("Ability score", "30")]
    {
        assert_eq!(figures(ruby(&[]), &[("Goal", goal)], ["BCR"]), [bcr]);
    }
}

#[test]
fn being_enchanted_adds_9_once() {
    let second = &[("Goal", "Ability score"), ("Bonus", "2"), ("Already enchanted", "true")];
    assert_eq!(figures(ruby(WEAK), second, MAIN), ["24", "10", "53.3%"]);
    assert_eq!(figures(clever(&[]), &[("Bonus", "2"), ("Add enchantment", "")], ["BCR"]), ["24"]);
}

#[test]
fn the_cap_rises_every_five_levels() {
    for (level, cap) in [(1, 1), (4, 1), (5, 2), (19, 4), (20, 5)] {
        let at = |bonus: i32| {
            ruby(&[("Enchanter level", &level.to_string()), ("Bonus", &bonus.to_string())])
        };
        assert_eq!(figures(at(cap), &[], ["Preps"]), [(5 * cap).to_string()]);
        assert!(refuses(at(cap + 1), &[], "Bonus").names("Enchanter level"));
    }
    refuses(ruby(&[]), &[("Bonus", "0")], "Bonus");
    let waived = &[("Enchanter level", "1"), ("Waive broken rules", "true")];
    assert_eq!(figures(ruby(&[]), waived, MAIN), ["50", "25", "16.7%"]);
}

#[test]
fn one_type_never_stacks_but_another_can_join_it() {
    let stacked = refuses(clever(&[]), &[("Ability", "Intelligence"), ("Bonus", "4")], "Goal");
    assert_eq!(stacked.fields, ["Goal", "Enchantment 1 type", "Ability"]);
    let Effect::Open(clearing) = &stacked.actions[0].effect else { panic!("no way to clear") };
    let quote = quote_typed(clearing.clone(), &[]).unwrap();
    assert!(notices(&quote).starts_with("Afterwards, +4 Intelligence is BCR 25"));
    assert_eq!(
        figures(clever(&[]), &[("Ability", "Constitution"), ("Bonus", "2")], ["BCR"]),
        ["24"]
    );
}

#[test]
fn an_items_limit_counts_all_its_pluses() {
    assert_eq!(figures(clever(&[("Bonus limit", "4")]), &[("Bonus", "2")], ["Preps"]), ["10"]);
    refuses(clever(&[("Bonus limit", "4")]), &[("Bonus", "3")], "Bonus limit");
}

#[test]
fn helpers_add_to_one_roll_and_all_need_the_school() {
    let helped = [
        WEAK,
        &[("Add helper", ""), ("Helper 1 casting modifier", "6"), ("Helper 1 caster Focus", "9")],
    ]
    .concat();
    assert_eq!(figures(ruby(&helped), &[], ["Success"]), ["16.7%"]);
    for field in ["Has the Enchantment school", "Helper 1 has the Enchantment school"] {
        refuses(ruby(&helped), &[(field, "false")], field);
    }
}

#[test]
fn a_miscellaneous_item_goes_by_the_dms_numbers() {
    let satchel = [("Goal", "Miscellaneous"), ("DM's BCR", "40"), ("Enchanter level", "1")];
    assert_eq!(figures(ruby(&satchel), &[], MAIN), ["40", "5", "50.0%"]);
    assert_eq!(figures(ruby(&satchel), &[("DM's preps", "12")], ["Preps"]), ["12"]);
}

#[test]
fn clearing_shows_the_ladder_first_and_leaves_out_the_9() {
    let quote = quote_typed(Clearing::default(), &[RUBY, WEAK].concat()).unwrap();
    assert!(notices(&quote).starts_with("Afterwards, +5 Focus is BCR 50, which is impossible."));
    let ladder = rows(&quote, "Focus, once it is cleared");
    assert_eq!(ladder[0], "+1 | 5 | 14 | 86.7%");
    assert_eq!(ladder[2..4], ["+3 | 15 | 32 | 26.7%", "+4 | 20 | 41 | Impossible"]);

    let more =
        [RUBY, &[("Other enchantments stay", "true"), ("Old enchantment bonus", "3")]].concat();
    assert_eq!(figures(Clearing::default(), &more, ["BCR", "Preps"]), ["25", "15"]);
}
