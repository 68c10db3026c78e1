//! Setting and removing gems.

use super::*;

fn setting() -> Setting {
    Setting { gem: Piece::agate(Size::Small), crew: jeweller(), ..Setting::default() }
}

fn bench_with_ring(gems: usize) -> Bench {
    let mut bench = Bench::default();
    let gems = vec![Piece::agate(Size::Small); gems];
    bench.add("Ring", 1, Item { craft: Craft::Jewelry, gems, ..Item::default() });
    bench.add("Rough Agate", 2, Gem(Piece::agate(Size::Small).stuff));
    bench
}

fn gems(bench: &Bench) -> (usize, i32) {
    (asset::<Item>(bench, "Ring").gems.len(), count(bench, "Rough Agate"))
}

const SET: Typing = &[("Item from stock", "Ring"), ("Gem from stock", "Rough Agate")];
const REMOVE: Typing = &[("Item from stock", "Ring"), ("Task", "Remove")];

#[test]
fn the_bcr_counts_the_gems_already_there() {
    let bench = bench_with_ring(2);
    assert_eq!(figures(filled(setting(), &bench, SET), &[], ["BCR"]), ["37"]);
    assert_eq!(figures(filled(setting(), &bench, REMOVE), &[], ["BCR"]), ["29"]);
}

#[test]
fn a_failure_destroys_only_the_gem() {
    let mut bench = bench_with_ring(0);
    let plan = filled(setting(), &bench, SET);
    roll(&mut bench, work(&plan), 20);
    assert_eq!(gems(&bench), (0, 1));
    roll(&mut bench, work(&plan), 21);
    assert_eq!(gems(&bench), (1, 0));
}

#[test]
fn a_removed_gem_returns_to_stock_or_is_destroyed() {
    for (face, loose) in [(17, 3), (16, 2)] {
        let mut bench = bench_with_ring(1);
        let plan = filled(setting(), &bench, REMOVE);
        roll(&mut bench, work(&plan), face);
        assert_eq!(gems(&bench), (0, loose));
        assert_eq!(work(&plan).prompts(&bench.run()), []);
    }
}

#[test]
fn a_fourth_gem_is_never_set() {
    let full = filled(setting(), &bench_with_ring(3), SET);
    assert!(refuses(full, &[], "Gems already in it").names("Task"));
    let earlier = filled(setting(), &bench_with_ring(2), SET);
    assert!(refusal(&mut bench_with_ring(3), work(&earlier)).contains("three gems at most"));
}

#[test]
fn a_waiver_is_offered_only_where_it_helps() {
    for (count, offered) in [("9", true), ("10", false)] {
        let typing = [("Add part", ""), ("Part 1 kind", "Gem"), ("Part 1 count", count)];
        let problem = refuses(Crafting::default(), &typing, "Part 1 count");
        assert_eq!(problem.actions.iter().any(|it| it.label == "Waive as DM"), offered);
    }
}

#[test]
fn a_whole_gem_can_come_out_of_a_potion() {
    assert_eq!(figures(setting(), &[("Craft", "Alchemy"), ("Task", "Remove")], ["BCR"]), ["21"]);
}

#[test]
fn trying_again_leaves_another_projects_item_alone() {
    let mut bench = bench_with_ring(0);
    let plan = filled(setting(), &bench, SET);
    roll(&mut bench, work(&plan), 2);
    bench.reserved = vec![(bench.holdings[0].id, 1)];
    assert!(refusal(&mut bench, work(&plan)).contains("reserved"));
}

#[test]
fn a_quote_that_the_item_has_outgrown_does_not_start() {
    let plan = filled(setting(), &bench_with_ring(0), SET);
    assert!(work(&plan).ready(&bench_with_ring(0).run()).is_ok());
    assert!(work(&plan).ready(&bench_with_ring(1).run()).is_err());
}

#[test]
fn crafting_with_a_gem_is_compared_with_setting_it() {
    // The bare ring succeeds 14 times in 30, and anything with the gem 10 times.
    let dear = [("Cost of its pattern and parts", "140"), ("Gem price", "10"), ("Kit price", "0")];
    let quote = quote_typed(setting(), &dear).unwrap();
    let ways = ["At once | 3 | 3 | 3 | 450", "Later | 5.1 | 2.1 | 3 | 330"];
    assert_eq!(rows(&quote, "Expected for one item with gems"), ways);
    assert!(notices(&quote).contains("Setting gems afterwards saves about 120 gold"));

    let free = quote_typed(setting(), &[("Gem price", "10")]).unwrap();
    assert!(notices(&free).contains("Crafting with the gems in saves"));
}
