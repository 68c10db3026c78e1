//! A split's form and quote.

use super::chosen;
use crate::base::Key;
use crate::gurps::focus::{Chosen, Pieces, Split};
use crate::gurps::{House, Piece};
use crate::present::gurps::house;
use crate::present::gurps::stock::focus::{advantage_name, shares_field};
use crate::present::units::whole;
use crate::present::{About, Example, Form, Origin, PresentPlan, Quote, Table, Tone, Value};

/// The rest are in the table alone.
const PIECES_AS_FIGURES: usize = 4;

impl PresentPlan for Split {
    const ABOUT: About = About {
        path: "focus/split",
        short: "Split",
        name: "Split a focus",
        blurb: "What each piece holds when a focus is divided.",
    };

    fn examples() -> Vec<Example> {
        let example = |title, focus, shares: &str| {
            let whole = Chosen::ready_made(focus).unwrap_or_default();
            Example::new(title, Self { whole, shares: shares.into() })
        };
        vec![
            example("Grizzly pelt in half", "Grizzly pelt", "1/2"),
            example("Cloaker organ in three", "Cloaker flying organ", "3"),
        ]
    }

    fn title(&self) -> String {
        match &*self.whole.name {
            "" => format!("Split focus of {} energy", whole(self.whole.focus.capacity)),
            name => format!("{name} in pieces"),
        }
    }

    fn form(&mut self, form: &mut Form, house: &House) {
        let stock = form.stock().holdings.iter().filter(|it| Chosen::fits(it)).collect();
        chosen::fields(&mut self.whole, stock, &house.focus, form);
        shares_field(&mut self.shares, form);
        chosen::folded_fields(&mut self.whole, form);
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        if self.whole.pick.is_some() && self.whole.focus.precious {
            house::material_rate(&mut house.focus, form);
        }
    }

    fn quote(&self, answer: &Pieces, _: &House) -> Quote {
        let (focus, mut quote) = (&self.whole.focus, figures(answer));
        let text = "Pieces never rejoin. Start a project to make the cut and put them in stock.";
        quote.notice(Tone::Plain, text);

        let head = ["Piece", "Share", "Capacity", "With bonus"];
        let columns = 3 + usize::from(focus.bonus > 0);
        let mut table = Table::new("The pieces", &head[..columns]);
        for (number, piece) in (1..).zip(&answer.pieces) {
            let (capacity, related) = (whole(piece.focus.capacity), whole(piece.focus.holds(true)));
            table.row(vec![whole(number), share(piece), capacity, related]).cells.truncate(columns);
        }
        quote.table(table);

        let first = &answer.pieces[0];
        let (before, after) = (whole(focus.capacity), whole(first.focus.capacity));
        let text = format!("{before} × {} = {after}, rounded down", share(first));
        quote.line(Origin::Source, "Piece 1", text);
        quote.line(Origin::Ruling, "Rounding", "Capacity and bonus each round down".into());
        quote
    }
}

fn share(piece: &Piece) -> String {
    format!("{}/{}", whole(piece.share.top), whole(piece.share.bottom))
}

pub fn figures(answer: &Pieces) -> Quote {
    let mut quote = Quote::default();
    for (index, Piece { focus, .. }) in answer.pieces.iter().enumerate().take(PIECES_AS_FIGURES) {
        let mut note = String::from("energy");
        if focus.bonus > 0 {
            note += &format!(", or {} for {}", whole(focus.holds(true)), advantage_name(focus));
        }
        let (key, label) = (Key::from("piece").row(index), format!("Piece {} capacity", index + 1));
        quote.figure(key, &label, Value::whole(focus.capacity), &note);
    }
    quote.figure("pieces", "Pieces", Value::whole(answer.pieces.len() as i64), "");
    quote.figure("lost", "Lost", Value::whole(answer.lost), "energy, to rounding");
    quote
}
