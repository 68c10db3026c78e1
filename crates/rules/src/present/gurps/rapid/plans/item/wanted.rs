//! The fields of one enchantment.

use crate::base::Holding;
use crate::gurps::focus::Chosen;
use crate::gurps::focus::fields::FOCUS_PICK;
use crate::gurps::rapid::Wanted;
use crate::gurps::rapid::fields::{AMOUNT, ENERGIES, ENERGY, HAS_LEVEL, LEVEL, POINTS, SPELL};
use crate::gurps::{Asset, Item, Per, Subject};
use crate::present::Form;
use crate::present::gurps::rapid::object::material_fields;
use crate::present::gurps::stock::listing::spell_field;
use crate::present::units::{rounded, whole};

/// `item` is the one from stock that the plan starts with.
pub fn fields(wanted: &mut Wanted, form: &mut Form, subject: Subject, item: Option<&Item>) {
    let mut name = wanted.name.clone();
    if spell_field(form, SPELL, "", &mut name, subject, "") {
        wanted.set_name(&name, form.stock());
        item.inspect(|item| wanted.aim_above(item));
    }
    wanted.name = name;
    if !wanted.per().needs_amount() || wanted.level > 1 {
        let mut level = wanted.level;
        if form.whole(LEVEL, "Level", &mut level).edited {
            wanted.set_level(level);
        }
    }
    amount_field(wanted, form);
    if wanted.name.is_empty() {
        return;
    }
    if wanted.is_unlisted() {
        numbers(wanted, form, item.is_some());
    } else {
        form.summed_up(&summary(wanted, subject), |form| numbers(wanted, form, item.is_some()));
    }
}

fn amount_field(wanted: &mut Wanted, form: &mut Form) {
    let mut amount = wanted.amount();
    let mut points = ((amount + 99) / 100) as i32;
    let edited = match wanted.per() {
        Per::Level | Per::Pound => false,
        Per::PoundHeld => form.hundredths(AMOUNT, "Amount", &mut amount).hint("Pounds held").edited,
        Per::Dollar => form.hundredths(AMOUNT, "Amount", &mut amount).hint("Dollars").edited,
        per @ (Per::Point | Per::Casting) => {
            let hint = if per == Per::Casting { "Capacity" } else { "Points" };
            let edited = form.whole(POINTS, "Amount", &mut points).hint(hint).edited;
            amount = i64::from(points) * 100;
            edited
        }
    };
    if edited {
        wanted.set_amount(amount);
    }
}

/// "750 energy · $500 materials · M75", and whatever else is folded away that changes the price.
fn summary(wanted: &Wanted, subject: Subject) -> String {
    let energy = wanted.total(subject).map(|total| format!("{} energy", whole(total)));
    let materials = wanted.materials();
    let kind = if wanted.is_stone() { "stone" } else { "materials" };
    let parts = [
        energy.or_else(|| Some("Energy by weight".into())),
        (!wanted.energies.is_empty()).then(|| "your figure".into()),
        (materials.0 > 0).then(|| format!("{} {kind}", rounded(materials))),
        (wanted.has > 0).then(|| format!("has level {}", wanted.has)),
        wanted.begun.map(|energy| format!("has {} already", whole(energy))),
        wanted.focus.as_ref().map(|focus| format!("through {}", focus.name)),
        wanted.entry().map(|entry| entry.page.clone()).filter(|page| !page.is_empty()),
        wanted.is_unconfirmed().then(|| "unconfirmed".into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn numbers(wanted: &mut Wanted, form: &mut Form, from_stock: bool) {
    let hint = if wanted.is_scaled() { "As listed, before the object's share." } else { "" };
    for (level, mut total) in (1..).zip(wanted.energies()) {
        form.within(ENERGIES.row(level as usize - 1), |form| {
            let label = match wanted.per() {
                Per::Level => format!("Energy at level {level}"),
                per if level == 1 => format!("Energy {per}"),
                per => format!("Energy {per} at level {level}"),
            };
            let field = match &mut total {
                Some(total) => form.whole(ENERGY, &label, total),
                blank => form.optional(ENERGY, &label, blank),
            };
            if field.hint(hint).edited {
                wanted.set_energy(level, total);
            }
        });
    }
    let mut materials = wanted.materials();
    if material_fields(&mut materials, &mut wanted.piece, form) {
        wanted.materials = Some(materials);
    }
    if !wanted.is_stone() {
        let before = wanted.focus.as_ref().and_then(|focus| focus.pick.clone());
        let mut pick = before.clone();
        form.pick(FOCUS_PICK, "Focus in stock", &mut pick, |it: &Holding<Asset>| Chosen::fits(it));
        if pick != before {
            wanted.focus = pick.map(|pick| Chosen { pick: Some(pick), ..Chosen::default() });
        } else if pick.is_none()
            && wanted.focus.is_some()
            && form.button("drop_focus", "Use no focus")
        {
            wanted.focus = None;
        }
    }
    form.locked(from_stock, |form| {
        form.whole(HAS_LEVEL, "Level it has already", &mut wanted.has);
    });
    if let Some(entry) = wanted.entry().filter(|entry| !entry.note.is_empty()) {
        form.remark("note", &entry.note);
    }
}
