//! The fields of the focus that a plan works on.

use crate::base::Holding;
use crate::gurps::focus::Chosen;
use crate::gurps::focus::fields::{FOCUS_NAME, FOCUS_PICK};
use crate::gurps::{Asset, FocusRules};
use crate::present::Form;
use crate::present::gurps::stock::focus;

/// Offers `stock` in its order. Gives whether the plan now has another focus.
pub fn fields(
    chosen: &mut Chosen,
    stock: Vec<&Holding<Asset>>,
    rules: &FocusRules,
    form: &mut Form,
) -> bool {
    let before = chosen.clone();
    form.pick_among(FOCUS_PICK, "Focus from stock", &mut chosen.pick, stock);
    if chosen.id() != before.id()
        && let Some(picked) = form.stock().holding(chosen.id()).and_then(|it| Chosen::of(it, rules))
    {
        *chosen = picked;
    }
    let (mut name, names) = (chosen.name.clone(), Chosen::all_ready_made().map(|it| it.name));
    form.locked(chosen.pick.is_some(), |form| {
        if form.text(FOCUS_NAME, "Focus name", &mut name).suggest(names).edited {
            chosen.rename(&name);
        }
    });
    let another = chosen.focus != before.focus;
    form.locked(chosen.pick.is_some(), |form| {
        chosen.capacity_typed |= focus::capacity_field(&mut chosen.focus, form);
    });
    another
}

/// The rarer fields, which close a section.
pub fn folded_fields(chosen: &mut Chosen, form: &mut Form) {
    form.fold("advantage", "Advantage and affinities", |form| {
        form.locked(chosen.pick.is_some(), |form| focus::rare_fields(&mut chosen.focus, form));
    });
}
