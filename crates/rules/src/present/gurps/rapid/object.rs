//! The fields of an object and of its materials, and the name of what is made.

use crate::base::{Holding, Money, Pick};
use crate::gurps::rapid::Object;
use crate::gurps::rapid::fields::{
    APPRAISED, FLAWED_SELL, ITEM, MATERIAL, MATERIALS, OBJECT_NAME, OBJECT_PRICE, OLD_ENERGY,
    OLD_WORTH,
};
use crate::gurps::{Asset, Material};
use crate::present::Form;

pub fn price_fields(object: &mut Object, form: &mut Form) {
    name_fields(object, form, "Optional, such as “sword”.");
    price_field(object, form, "Dollars at risk if the work fails.");
}

/// An item in stock, or else a name.
pub fn name_fields(object: &mut Object, form: &mut Form, hint: &'static str) {
    let usable = |holding: &Holding<Asset>| holding.asset.is_usable_item();
    let mut item = object.item.clone();
    form.pick(ITEM, "Item in stock", &mut item, usable);
    if Pick::id(&item) != Pick::id(&object.item) {
        object.choose(item);
    }
    if object.item.is_none() {
        form.text(OBJECT_NAME, "Object", &mut object.name).hint(hint);
    }
}

pub fn price_field(object: &mut Object, form: &mut Form, hint: &'static str) {
    form.locked(object.item.is_some(), |form| {
        form.money(OBJECT_PRICE, "Object price", &mut object.price).hint(hint);
    });
    let is_enchanted = object.item.is_some() && object.energy > 0;
    if is_enchanted {
        form.tick(APPRAISED, "At the worth on its card", &mut object.appraised);
    }
    if is_enchanted || object.worth.is_some() {
        form.locked(is_enchanted && object.appraised, |form| {
            form.optional_money(OLD_WORTH, "Worth of its enchantments", &mut object.worth)
                .hint("The price above is the bare object's, and a failure loses these too.");
        });
    }
}

pub fn energy_field(object: &mut Object, form: &mut Form) {
    form.locked(object.item.is_some(), |form| {
        form.whole(OLD_ENERGY, "Existing energy", &mut object.energy)
            .hint("Of all the enchantments on it already. It feeds a disaster.");
    });
}

/// The price of an enchantment's materials, which may be a piece from stock. Gives whether a price
/// was just typed.
pub fn material_fields(price: &mut Money, piece: &mut Option<Pick>, form: &mut Form) -> bool {
    form.pick(MATERIAL, "Material in stock", piece, Holding::<Asset>::is::<Material>);
    let mut typed = false;
    form.locked(piece.is_some(), |form| typed = form.money(MATERIALS, "Materials", price).edited);
    typed
}

pub fn resale_field(flawed_sell: &mut bool, form: &mut Form) {
    form.tick(FLAWED_SELL, "Flawed items sell", flawed_sell)
        .hint("At 60%, 40% or 20% for one, two or three quirks.");
}

/// "Accuracy +1 sword", or "Accuracy +1 on Grandfather's axe" for an item in stock.
pub fn title(enchantments: &str, object: &Object) -> String {
    match (&object.item, &*object.name) {
        (Some(item), _) => format!("{enchantments} on {}", item.name),
        (None, "") => format!("{enchantments} item"),
        (None, name) => format!("{enchantments} {name}"),
    }
}
