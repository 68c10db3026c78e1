//! One combining, splitting or powdering.

use super::crew::{self, Work};
use super::{odds, parts};
use crate::pattern::fields::{ALIKE, HELD, PIECE, SECOND_PIECE, TASK};
use crate::pattern::{
    Craft, Crew, House, Nature, Operation, Piece, REFINING_BCR, Refining, RefiningAnswer,
    RefiningFailure, SecondPiece, Size,
};
use crate::present::pattern::house;
use crate::present::pattern::labels::refining_stake;
use crate::present::pattern::numbers::{mean_value, signed_value, term};
use crate::present::{About, Example, Form, Origin, PresentPlan, Quote};

impl PresentPlan for Refining {
    const ABOUT: About = About {
        path: "pattern/refine",
        short: "Refine",
        name: "Combine, split or powder",
        blurb: "One change of size for a material or a gem.",
    };

    fn examples() -> Vec<Example> {
        let plan = |operation, piece, craft| Self {
            operation,
            piece,
            crew: Crew::solo(craft, 4, 4),
            ..Self::default()
        };
        let (shard, pristine) = (Piece::agate(Size::Tiny), Piece::agate(Size::Large));
        let ingot = Piece::new("Small Iron Ingot", Nature::Material, Size::Small, 0);
        vec![
            Example::new("Two agate shards", plan(Operation::Combine, shard, Craft::Jewelry)),
            Example::new("Two small ingots", plan(Operation::Combine, ingot, Craft::Smithing)),
            Example::new("Agate powder", plan(Operation::Powder, pristine, Craft::Jewelry)),
        ]
    }

    fn title(&self) -> String {
        let Some(change) = self.change() else { return self.piece.title().into() };
        format!("{} from {} × {}", change.output.name, change.takes, change.input.title())
    }

    fn form(&mut self, form: &mut Form, house: &House) {
        form.choice(TASK, "Task", &mut self.operation);
        form.row(PIECE, "Piece", |form| {
            if let Some(pile) = parts::pile(form, &mut self.pick, Operation::NATURES) {
                self.choose_pile(pile);
            }
            parts::piece_to_refine(form, &mut self.piece, self.pick.is_some());
        });
        if self.operation == Operation::Combine {
            pair(form, self);
        }
        if self.is_rolled() {
            let work = Work { house, bcr: self.bcr(), fixed_craft: false };
            crew::form(form, &mut self.crew, work);
        }
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        if self.is_rolled() {
            house::refining(house, form);
            house::for_crew(&self.crew, house, form);
        }
    }

    fn quote(&self, RefiningAnswer { change, roll }: &RefiningAnswer, house: &House) -> Quote {
        let mut quote = Quote::default();
        quote.summary.push(format!("It gives {}.", parts::pieces(change.gives, &change.output)));
        let Some(roll) = roll else {
            let powder = &change.output.stuff;
            odds::success_figure(&mut quote, 1.0, "no roll is needed");
            quote.figure("natural", "Natural bonus", signed_value(powder.natural), "in the powder");
            quote.figure("brm", "BRM", signed_value(powder.brm), "of the powder");
            let rule = "One size down, which halves the BRM and the natural bonus";
            quote.line(Origin::Ruling, "Powder", rule.into());
            return quote;
        };
        let stake = refining_stake(house.refining == RefiningFailure::Keeps);
        odds::craft_roll(&mut quote, &roll.odds, stake, true);
        if let Some(inputs) = roll.expected_inputs.map(mean_value) {
            quote.figure("expected_inputs", "Expected inputs", inputs, "pieces for one success");
        }
        let brm = term(self.piece.stuff.brm);
        let sum = format!("{REFINING_BCR} {brm} (one piece's BRM) = {}", roll.bcr);
        quote.line(Origin::Source, "BCR", sum);
        parts::explain_sizes(&mut quote, &self.piece);
        odds::explain_bonuses(&mut quote, &roll.odds.bonuses, house);
        odds::expected_gold(&mut quote, roll.expected_gold);
        quote
    }
}

/// What there is to combine the piece with.
fn pair(form: &mut Form, plan: &mut Refining) {
    let stocked = plan.pick.is_some();
    form.locked(stocked, |form| _ = form.whole(HELD, "Pieces in hand", &mut plan.held));
    let mut alike = plan.second.is_none();
    form.tick(ALIKE, "Both pieces are alike", &mut alike)
        .hint("Untick to check another piece against it.");
    if alike {
        plan.second = None;
        return;
    }
    let copy = || SecondPiece { pick: plan.pick.clone(), piece: plan.piece.clone() };
    let second = plan.second.get_or_insert_with(copy);
    form.row(SECOND_PIECE, "Second piece", |form| {
        if stocked {
            parts::pile(form, &mut second.pick, Operation::NATURES);
        }
        parts::piece_to_refine(form, &mut second.piece, second.pick.is_some());
    });
}
