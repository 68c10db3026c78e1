//! Whether to craft with the gems or to set them afterwards.

use crate::kit::{Money, Quote, Table, Tone};
use crate::pattern::points::mean;
use crate::pattern::{Crew, House, Piece, Points};

/// Compares the two ways to a finished item whose BCR and cost without these gems are given.
pub fn compare_with_setting(
    quote: &mut Quote,
    crew: &Crew,
    bare: Points,
    cost: Money,
    gems: &[&Piece],
    house: &House,
) {
    // The mean attempts and gold for one success.
    let stage = |bcr, stake: Money| {
        let attempt = crew.attempt(bcr, house);
        (1.0 / attempt.chance(), crew.expected_gold(&attempt, stake.as_dollars()))
    };
    let (patterns, mut gold) = stage(bare, cost);
    let (mut bcr, mut stake, mut settings) = (bare, cost, 0.0);
    for gem in gems {
        (bcr, stake) = (bcr + gem.stuff.brm, stake + gem.stuff.price);
        let (attempts, price) = stage(bcr, gem.stuff.price);
        (settings, gold) = (settings + attempts, gold + price);
    }
    let (at_once, gold_at_once) = stage(bcr, stake);
    if !at_once.is_finite() {
        return;
    }

    let mut table = Table::new(
        "Expected for one item with gems",
        &["Gems in", "Attempts", "Patterns", "Gems", "Gold"],
    );
    let mut row = |way: &str, numbers: [f64; 4]| {
        let cells = &mut table.row(vec![way.into()]).cells;
        for number in numbers {
            cells.push(mean(number));
        }
    };
    row("At once", [at_once, at_once, at_once * gems.len() as f64, gold_at_once]);
    row("Later", [patterns + settings, patterns, settings, gold]);
    if stake.0 > 0 && gold.is_finite() {
        let way = if gold < gold_at_once {
            "Setting gems afterwards"
        } else {
            "Crafting with the gems in"
        };
        let saving = mean((gold - gold_at_once).abs());
        quote.notice(Tone::Good, format!("{way} saves about {saving} gold on a new item."));
    } else if stake.0 == 0 {
        quote.notice(Tone::Plain, "Give prices to see whether it is cheaper to set gems later.");
    }
    quote.table(table);
}
