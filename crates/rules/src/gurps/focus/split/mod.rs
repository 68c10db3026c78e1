//! Dividing a focus. Energy is never gained, and pieces never rejoin.

mod shares;
mod work;

pub(super) use work::{card_prompt, from_card};

use super::{Chosen, Focus};
use crate::House;
use crate::kit::units::whole;
use crate::kit::{
    Example, Form, Holding, Inputs, Origin, Problem, Problems, Procedure, Quote, Table, Tone, Work,
};
use crate::record;

const SHARES: &str = "Split into";
const HINT: &str = "Fractions, such as “1/3” or “50%, 25%”. What is left makes one more piece. “3” makes three alike.";

/// A focus and how to divide it.
#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    pub whole: Chosen,
    /// As typed: see [`Focus::split`].
    pub shares: String,
}

record!(Split: whole, shares);

/// One part of a split focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// Its share of the whole: the numerator and the denominator.
    pub share: [i64; 2],
    pub focus: Focus,
}

impl Focus {
    /// Divides it by fractions, percentages, a ratio or a count of equal pieces. What the fractions
    /// leave is one more piece. The error says what to type.
    ///
    /// ```
    /// use enchantry_rules::gurps::focus::Focus;
    ///
    /// let pelt = Focus { capacity: 52, ..Focus::default() };
    /// let split = |text| Vec::from_iter(pelt.split(text).unwrap().iter().map(|it| it.focus.capacity));
    /// assert_eq!(split("3"), [17, 17, 17]);
    /// assert_eq!(split("25%"), [13, 39]);
    /// ```
    pub fn split(&self, text: &str) -> Result<Vec<Piece>, &'static str> {
        let (mut shares, rest) = shares::read(text)?;
        let (typed, mut pieces) = (shares.len(), Vec::new());
        shares.push(rest);
        for share in shares {
            let mut focus = self.clone();
            (focus.capacity, focus.bonus) = (share.of(self.capacity), share.of(self.bonus));
            if focus.holds(true) > 0 {
                pieces.push(Piece { share: [share.top, share.bottom], focus });
            } else if pieces.len() < typed.max(2) {
                return Err("A piece would hold no energy. Use larger pieces.");
            }
        }
        Ok(pieces)
    }
}

impl Split {
    /// Cuts off the least that holds `energy`, if that leaves anything.
    pub(super) fn to_fit(chosen: &Chosen, energy: i64, advantage_applies: bool) -> Option<Self> {
        let holds = chosen.focus.holds(advantage_applies);
        // Base and bonus round down apart, which can cost one point.
        for top in energy..=energy + 1 {
            let shares = format!("{top}/{holds}");
            if chosen
                .focus
                .split(&shares)
                .is_ok_and(|cut| cut[0].focus.holds(advantage_applies) >= energy)
            {
                return Some(Self { whole: chosen.clone(), shares });
            }
        }
        None
    }
}

impl Default for Split {
    fn default() -> Self {
        let focus = Focus { capacity: 100, ..Focus::default() };
        Self { whole: Chosen { focus, ..Chosen::default() }, shares: "2".into() }
    }
}

impl Inputs for Split {
    fn inputs(&mut self, form: &mut Form) {
        let serves = |it: &&Holding| it.count > 0 && Focus::of(it, &form.house().focus).is_some();
        let stock: Vec<_> = form.holdings().iter().filter(serves).collect();
        self.whole.fields(form, &stock);
        form.name(SHARES, &mut self.shares).hint(HINT);
        self.whole.folded_fields(form);
    }
}

impl Procedure for Split {
    fn quote(&self, _: &House) -> Result<Quote, Problems> {
        let focus = &self.whole.focus;
        let pieces = focus.split(&self.shares).map_err(|why| Problem::new(&[SHARES], why))?;
        let mut quote = Quote::default();
        let head = ["Piece", "Share", "Capacity", "With bonus"];
        let columns = 3 + usize::from(focus.bonus > 0);
        let mut table = Table::new("The pieces", &head[..columns]);
        let mut lost = focus.holds(true);
        for (number, Piece { share: [top, bottom], focus }) in (1..).zip(&pieces) {
            let (capacity, related) = (whole(focus.capacity), whole(focus.holds(true)));
            if number <= 4 {
                let more = format!("energy, or {related} for {}", focus.advantage_name());
                let note = if focus.bonus > 0 { &more } else { "energy" };
                quote.figure(&format!("Piece {number} capacity"), capacity.clone(), note);
            }
            let share = format!("{}/{}", whole(*top), whole(*bottom));
            table.row(vec![whole(number), share, capacity, related]).cells.truncate(columns);
            lost -= focus.holds(true);
        }
        quote.figure("Pieces", whole(pieces.len() as i64), "");
        quote.figure("Lost", whole(lost), "energy, to rounding");
        let text = "Pieces never rejoin. Start a project to make the cut and put them in stock.";
        quote.notice(Tone::Plain, text);
        let first = &table.rows[0].cells;
        let text = format!("{} × {} = {}", whole(focus.capacity), first[1], first[2]);
        quote.table(table);
        quote.line(Origin::Source, "Piece 1", text);
        quote.line(Origin::Ruling, "Rounding", "Capacity and bonus each round down".into());
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        let example = |title, focus, shares: &str| {
            let whole = Chosen::ready_made(focus).unwrap_or_default();
            Example::new(title, Self { whole, shares: shares.into() })
        };
        vec![
            example("Grizzly pelt in half", "Grizzly pelt", "1/2"),
            example("Cloaker organ in three", "Cloaker flying organ", "3"),
        ]
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}
