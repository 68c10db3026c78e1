//! How an enchantment's cost points come about.

use crate::present::rhand::house::origin;
use crate::present::rhand::labels::use_name;
use crate::present::units::{decimal, whole};
use crate::present::{Origin, Quote};
use crate::rhand::{
    Augmentation, Enchantment, House, Size, Special, Spellform, Usage, VariableCost,
};

pub fn working(quote: &mut Quote, enchantment: &Enchantment, house: &House) {
    let points = whole(enchantment.points(house));
    match enchantment {
        Enchantment::Spellform(it) => spellform(quote, it, &points),
        Enchantment::Augmentation(it) => augmentation(quote, it, &points),
        Enchantment::Special(it) => special(quote, it, points, house),
    }
}

fn spellform(quote: &mut Quote, spellform: &Spellform, points: &str) {
    let (spell, mf) = (&spellform.spell, whole(spellform.spell.full_mf()));
    if let Some(VariableCost { characteristic, extra, per, worst }) = &spell.variable {
        let fixed = whole(spell.mf);
        let sum =
            format!("{fixed} + {extra} × {characteristic} {worst} ÷ {per}, rounded up = MF {mf}");
        quote.line(Origin::Ruling, "Worst case", sum);
    }
    let (Some(rate), Some(factor)) = (spellform.rate(), spellform.factor()) else { return };
    let duration = match spellform.usage {
        Usage::Always => format!(" × {factor} ({})", spell.duration),
        _ => String::new(),
    };
    let usage = use_name(spellform.target, spellform.usage);
    let sum = format!("{usage}: {rate} × MF {mf}{duration} = {points}");
    quote.line(Origin::Source, "Spellform", sum);
}

fn augmentation(quote: &mut Quote, device: &Augmentation, points: &str) {
    let (lp, cap, reduction) = (whole(device.lp), whole(device.cap()), whole(device.reduction));
    let cap = format!("LP {lp} ÷ {}, rounded down = {cap}", Augmentation::LP_PER_MF);
    quote.line(Origin::Ruling, "Largest reduction", cap);
    let sum = format!("{} × {reduction} MF = {points}", Augmentation::POINTS_PER_MF);
    quote.line(Origin::Source, "Augmentation", sum);
}

fn special(quote: &mut Quote, special: &Special, points: String, house: &House) {
    let (ability, exact) = (special.ability, special.exact_cost(house));
    let (cost, total) = (whole(house.costs[ability]), decimal(exact as f64 / 100.0, 2));
    let sum = match special.size() {
        None => format!("A fixed cost of {total}"),
        Some(size @ Size::Weight(_)) => format!("{size} × {cost} = {total}"),
        Some(size @ Size::Area(_)) => format!("{size} ÷ 100 × {cost} = {total}"),
    };
    quote.line(origin(house, |house| house.costs[ability]), ability.name(), sum);
    if exact % 100 != 0 {
        quote.line(Origin::Ruling, "Rounded up", points);
    }
}
