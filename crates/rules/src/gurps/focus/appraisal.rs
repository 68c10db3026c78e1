//! Rating a material by its price.

use super::piece::READY_MADE;
use super::{Chosen, House, MOST_ENERGY, Material, rate_origin};
use crate::kit::units::whole;
use crate::kit::{
    Action, Example, Form, Inputs, Money, Problem, Problems, Procedure, Quote, Table, Tone,
};
use crate::record;

/// A gem or a piece of precious metal, to be rated as a focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal {
    pub name: String,
    pub material: Material,
}

record!(Appraisal: name, material);

/// The materials that the source names, and their affinities.
const NAMED: [(&str, &str); 4] =
    [("Ruby", "fire"), ("Silver", "healing"), ("Gold", ""), ("Quicksilver", "")];

impl Appraisal {
    fn of((name, affinities): (&str, &str), dollars: i64) -> Self {
        let material = Material { price: Money::dollars(dollars), affinities: affinities.into() };
        Self { name: name.into(), material }
    }
}

impl Default for Appraisal {
    fn default() -> Self {
        Self::of(("", ""), 800)
    }
}

impl Inputs for Appraisal {
    fn inputs(&mut self, form: &mut Form) {
        let names = &mut NAMED.iter().map(|entry| entry.0);
        if form.name("Material", &mut self.name).suggest(names).edited
            && let Some(entry) = NAMED.iter().find(|it| it.0.eq_ignore_ascii_case(&self.name))
        {
            self.material.affinities = entry.1.into();
        }
        self.material.inputs(form);
    }
}

impl Procedure for Appraisal {
    fn quote(&self, house: &crate::House) -> Result<Quote, Problems> {
        let (house, price) = (&house.focus, self.material.price);
        let capacity = house.capacity(price);
        if capacity > MOST_ENERGY.into() {
            let message = format!("No focus holds over {} energy.", whole(MOST_ENERGY));
            return Err(Problem::new(&["Price", "Focus material rate"], message).into());
        }
        let mut quote = Quote::default();
        quote.figure("Capacity", whole(capacity), "energy");
        quote.figure("Labour", house.labour_for(capacity).to_string(), "to fill it");
        let next = Money(house.material.0 * (capacity + 1));
        quote.figure("Next point", next.to_string(), "holds one more");

        if house.priceless {
            let text =
                "Foci are priceless here. Money does not buy one, so ask the GM if this serves.";
            quote.notice(Tone::Warning, text);
        }
        let name = if self.name.is_empty() { "Material" } else { &self.name };
        let enchant = self.material.as_focus(house).enchant_action(name, None);
        let keep = Action::keep("Put in stock", name, self.material.clone());
        let text =
            format!("It takes one suitable enchantment of up to {} energy.", whole(capacity));
        quote.offer(Tone::Plain, text, vec![enchant, keep]);

        let mut table = Table::new("Ready-made foci", &["Focus", "Energy"]);
        for &(name, capacity, bonus, ..) in &READY_MADE {
            let mut holds = whole(capacity);
            if bonus > 0 {
                holds += &format!(" + {bonus}");
            }
            let keep = Chosen::ready_made(name).map(|it| Action::keep("Keep", name, it.focus));
            table.row(vec![name.into(), holds]).action = keep;
        }
        quote.table(table);
        quote.line(
            rate_origin(house.material == House::default().material),
            "Capacity",
            format!("{price} ÷ {} = {}, rounded down", house.material, whole(capacity)),
        );
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        vec![
            Example::new("Ruby for a Fireball", Self::of(NAMED[0], 6400)),
            Example::new("Silver charm", Self::of(NAMED[1], 500)),
        ]
    }
}
