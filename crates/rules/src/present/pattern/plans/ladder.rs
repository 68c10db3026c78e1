//! The odds of each bonus that could be enchanted.

use crate::pattern::{Bar, Rung};
use crate::present::pattern::numbers::odds;
use crate::present::units::whole;
use crate::present::{Quote, Table};

/// With `cleared`, also what they would be on a bare item.
pub fn ladder(quote: &mut Quote, title: &str, rungs: &[Rung], current: i32, cleared: bool) {
    if rungs.is_empty() {
        return;
    }
    let mut table = Table::new(title, &["Bonus", "Preps", "BCR", "Success"]);
    table.head.extend(cleared.then(|| "If cleared".into()));
    for rung in rungs {
        let bar = match rung.bar {
            Some(Bar::OverCap) => " (over the cap)",
            Some(Bar::NoRoom) => " (no room)",
            None => "",
        };
        let bonus = format!("+{}{bar}", rung.bonus);
        let row =
            table.row(vec![bonus, whole(rung.preps), rung.bcr.to_string(), odds(rung.chance)]);
        row.cells.extend(cleared.then(|| odds(rung.chance_if_cleared)));
        row.current = rung.bonus == current;
    }
    quote.table(table);
}
