//! Small parts that several calculators' forms and quotes have.

use crate::base::{Field, Holding, Pick};
use crate::pattern::fields::{FROM_STOCK, WAIVED};
use crate::pattern::{Asset, Comparison, Nature, Operation, Piece, Way};
use crate::present::pattern::numbers::mean;
use crate::present::pattern::stock::forms;
use crate::present::{Form, Origin, Quote, Table, Tone};

/// A picker. Gives the holding, if this very edit picked it.
pub fn pick<'a>(
    form: &mut Form<'a>,
    field: Field,
    label: &str,
    pick: &mut Option<Pick>,
    fits: impl Fn(&Holding<Asset>) -> bool,
) -> Option<&'a Holding<Asset>> {
    let before = Pick::id(pick);
    form.pick(field, label, pick, fits);
    form.stock().holding(Pick::id(pick).filter(|&id| Some(id) != before))
}

pub fn pile<'a>(
    form: &mut Form<'a>,
    picked: &mut Option<Pick>,
    natures: &[Nature],
) -> Option<&'a Holding<Asset>> {
    pick(form, FROM_STOCK, "From stock", picked, |holding| Piece::fits(holding, natures))
}

/// The fields of a piece to refine.
pub fn piece_to_refine(form: &mut Form, piece: &mut Piece, picked: bool) {
    form.locked(picked, |form| {
        forms::piece_name(form, piece);
        forms::sized_stuff(form, &mut piece.stuff, Operation::NATURES);
    });
}

/// A choice among what a thing in stock holds, by its place there. Where the plan's own is none of
/// those, that is shown as `absent`. Gives the place, if this very edit chose it.
pub fn one_of_its_own(
    form: &mut Form,
    field: Field,
    label: &str,
    mut options: Vec<String>,
    place: Option<usize>,
    absent: &str,
) -> Option<usize> {
    let held = options.len();
    if held == 0 {
        return None;
    }
    options.extend(place.is_none().then(|| format!("{absent} (gone)")));
    let mut chosen = place.unwrap_or(held);
    let edited = form.select(field, label, &mut chosen, options).edited;
    (edited && chosen < held).then_some(chosen)
}

pub fn waiver(form: &mut Form, waived: &mut bool) {
    form.fold("waiver", "DM's waiver", |form| {
        form.tick(WAIVED, "Waive broken rules", waived)
            .hint("The quote names each rule that is set aside.");
    });
}

/// So many of a piece, with what each is: "2 × Rough Agate (BRM +4, +2 Intelligence)".
pub fn pieces(count: i32, piece: &Piece) -> String {
    format!("{count} × {} ({})", piece.title(), piece.stuff)
}

pub fn explain_sizes(quote: &mut Quote, piece: &Piece) {
    let rule = if piece.stuff.is_gem() {
        "Two make one of the next size. A gem's BRM and natural bonus double with each size"
    } else {
        "Two make one of the next size. A material's BRM and bonuses stay the same"
    };
    quote.line(Origin::Source, "Sizes", rule.into());
}

pub fn compare(quote: &mut Quote, comparison: Option<&Comparison>) {
    let Some(comparison) = comparison else { return };
    if let Some(saving) = comparison.saving() {
        let way =
            if saving > 0.0 { "Setting gems afterwards" } else { "Crafting with the gems in" };
        let advice = format!("{way} saves about {} gold on a new item.", mean(saving.abs()));
        quote.notice(Tone::Good, advice);
    } else if !comparison.priced {
        quote.notice(Tone::Plain, "Give prices to see whether it is cheaper to set gems later.");
    }
    let head = ["Gems in", "Attempts", "Patterns", "Gems", "Gold"];
    let mut table = Table::new("Expected for one item with gems", &head);
    for (name, way) in [("At once", comparison.at_once), ("Later", comparison.later)] {
        let Way { attempts, patterns, gems, gold } = way;
        table.row(vec![name.into(), mean(attempts), mean(patterns), mean(gems), mean(gold)]);
    }
    quote.table(table);
}
