//! A catalogue entry's form and card, and the field that searches the catalogue.

use std::fmt;

use crate::base::{Money, Text};
use crate::gurps::catalogue::Listed;
use crate::gurps::rapid::{ItemPlan, Wanted};
use crate::gurps::{Asset, Listing, Subject, fields};
use crate::present::energy::energy_range;
use crate::present::form::{ListChange, Suggestions};
use crate::present::units::whole;
use crate::present::{Action, Card, Figure, Form, Value};

pub fn form(listing: &mut Listing, form: &mut Form) {
    let change = form.list(fields::LEVELS, "Level", &mut listing.energies, |form, energy| {
        form.whole(fields::LEVEL_ENERGY, "Energy", energy)
            .hint("The total, which is more than the level below.");
    });
    if change == Some(ListChange::Added) {
        listing.guess_top_level();
    }
    form.choice(fields::PER, "That energy is", &mut listing.per);
    form.money(fields::MATERIALS, "Materials", &mut listing.materials);
}

pub fn card(name: &str, listing: &Listing) -> Card {
    let plan = ItemPlan { wanted: vec![Wanted::listed_as(name, listing)], ..ItemPlan::default() };
    let actions = vec![Action::open("Plan an item", plan)];
    let mut card = Card { summary: levels_text(listing), actions, ..Card::default() };
    if listing.materials.0 > 0 {
        let price = Value::money(listing.materials);
        card.figures.push(Figure::new(fields::MATERIALS, "Materials", price, ""));
    }
    card
}

/// "Energy by level: 250; 1,000".
pub fn levels_text(listing: &Listing) -> String {
    if !listing.per.is_level() {
        return energy_range(listing);
    }
    let energies: Vec<_> = listing.energies.iter().map(|&energy| whole(energy)).collect();
    format!("Energy by level: {}", energies.join("; "))
}

/// Every figure of it, so that two can be compared: "250; 1,000 energy, $500 of materials".
impl fmt::Display for Listing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let energies: Vec<_> = self.energies.iter().map(|&energy| whole(energy)).collect();
        write!(out, "{} energy", energies.join("; "))?;
        if !self.per.is_level() {
            write!(out, " {}", self.per)?;
        }
        if self.materials.0 > 0 {
            write!(out, ", {} of materials", self.materials)?;
        }
        Ok(())
    }
}

/// Offers to keep an energy that was typed, if the catalogue has another or none.
pub fn keep_button(form: &mut Form, spell: &str, energy: i32, materials: Option<Money>) {
    if let Some(Listed { name, listing }) = Listed::typed(spell, energy, materials, form.stock()) {
        let keep = Action::keep("Keep this energy", &name, Asset::from(listing), None);
        form.offer("keep_energy", keep, "The campaign will offer it next time.");
    }
}

/// A spell's name, which searches the catalogue. Gives whether it was just changed.
pub fn spell_field(
    form: &mut Form,
    field: Text,
    label: &str,
    name: &mut String,
    subject: Subject,
    hint: &'static str,
) -> bool {
    let before = name.clone();
    form.text(field, label, name).offer(Suggestions::Enchantments(subject)).hint(hint);
    !before.eq_ignore_ascii_case(name)
}
