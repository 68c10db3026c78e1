//! The fields of one enchantment.

use crate::gurps::Item;
use crate::gurps::rapid::Wanted;
use crate::gurps::rapid::fields::{ENERGIES, ENERGY, HAS_LEVEL, LEVEL, SPELL};
use crate::present::Form;
use crate::present::gurps::rapid::object::material_fields;
use crate::present::gurps::stock::listing::spell_field;

/// `item` is the one from stock that the plan starts with.
pub fn fields(wanted: &mut Wanted, form: &mut Form, item: Option<&Item>) {
    let mut name = wanted.name.clone();
    if spell_field(form, SPELL, "", &mut name, "") {
        wanted.set_name(&name, form.stock());
        item.inspect(|item| wanted.aim_above(item));
    }
    wanted.name = name;
    let mut level = wanted.level;
    if form.whole(LEVEL, "Level", &mut level).edited {
        wanted.set_level(level);
    }
    if wanted.name.is_empty() {
        return;
    }
    if wanted.is_unlisted() {
        numbers(wanted, form, item.is_some());
    } else {
        form.fold("numbers", "Energy and materials", |form| numbers(wanted, form, item.is_some()));
    }
}

fn numbers(wanted: &mut Wanted, form: &mut Form, from_stock: bool) {
    for (level, mut total) in (1..).zip(wanted.energies()) {
        form.within(ENERGIES.row(level as usize - 1), |form| {
            let label = format!("Energy at level {level}");
            let field = match &mut total {
                Some(total) => form.whole(ENERGY, &label, total),
                blank => form.optional(ENERGY, &label, blank),
            };
            if field.edited {
                wanted.set_energy(level, total);
            }
        });
    }
    let mut materials = wanted.materials();
    if material_fields(&mut materials, &mut wanted.piece, form) {
        wanted.materials = Some(materials);
    }
    form.locked(from_stock, |form| {
        form.whole(HAS_LEVEL, "Level it has already", &mut wanted.has);
    });
}
