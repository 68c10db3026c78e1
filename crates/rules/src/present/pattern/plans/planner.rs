//! The refining planner.

use super::crew::{self, Work};
use super::{odds, parts};
use crate::pattern::fields::{NUMBER_WANTED, PIECE, SIZE_WANTED, THEN_POWDER};
use crate::pattern::{
    Craft, Crew, Heap, House, Nature, Operation, Piece, Planner, PlannerAnswer, PlannerStep,
    REFINING_BCR, RefiningFailure, Size,
};
use crate::present::pattern::house;
use crate::present::pattern::labels::refining_stake;
use crate::present::pattern::numbers::{self, mean_value};
use crate::present::pattern::stock::forms;
use crate::present::units::whole;
use crate::present::{
    About, Action, Edit, Example, Form, Origin, PresentPlan, Quote, Table, Tone, Value,
};

impl PresentPlan for Planner {
    const ABOUT: About = About {
        path: "pattern/planner",
        short: "Planner",
        name: "Refining planner",
        blurb: "From the pieces you have to the size you want.",
    };

    fn examples() -> Vec<Example> {
        let (piece, crew) = (Piece::agate(Size::Tiny), Crew::solo(Craft::Jewelry, 4, 4));
        let mut pristine = Self { piece, crew, ..Self::default() };
        pristine.have[Size::Tiny] = 300;
        let have = Heap::from_array([8, 3, 0, 0]);
        let powder = Self { have, want: Size::Average, powder: true, ..pristine.clone() };
        vec![
            Example::new("A Pristine Agate from shards", pristine),
            Example::new("A dram of powder", powder),
        ]
    }

    fn title(&self) -> String {
        match (self.count, self.result().name) {
            (1, name) => name,
            (count, name) => format!("{count} × {name}"),
        }
    }

    fn form(&mut self, form: &mut Form, house: &House) {
        form.row(PIECE, "Piece", |form| {
            form.remark("about", "Describe a piece of any one size. The others follow from it.");
            if let Some(pile) = parts::pile(form, &mut self.pick, Operation::NATURES) {
                self.choose_pile(pile);
            }
            parts::piece_to_refine(form, &mut self.piece, self.pick.is_some());
        });
        // Powder has no largest size, and is refused here.
        let nature = if self.piece.stuff.is_gem() { Nature::Gem } else { self.piece.stuff.nature };
        form.section("have", "I have", |form| {
            form.locked(self.pick.is_some(), |form| {
                for (size, held) in &mut self.have {
                    form.whole(Self::have_field(size), &have_label(nature, size), held);
                }
            });
        });
        form.section("want", "I want", |form| {
            forms::size(form, SIZE_WANTED, "Size wanted", nature, &mut self.want);
            form.whole(NUMBER_WANTED, "Number wanted", &mut self.count);
            if self.piece.stuff.is_gem() {
                form.tick(THEN_POWDER, "Then powder it", &mut self.powder)
                    .hint("For Alchemy. Powder is one size smaller.");
            }
        });
        let work = Work { house, bcr: self.bcr(), fixed_craft: false };
        crew::form(form, &mut self.crew, work);
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        house::refining(house, form);
        house::for_crew(&self.crew, house, form);
    }

    fn quote(&self, answer: &PlannerAnswer, house: &House) -> Quote {
        let (mut quote, chance) = (Quote::default(), answer.chance);
        let aim = parts::pieces(self.count, &answer.result);
        quote.summary.push(format!("The aim is {aim}."));
        odds::success_figure(&mut quote, chance, "with the pieces in hand");
        quote.figure(
            "at_best",
            "At best",
            Value::whole(answer.at_best),
            "made, if every roll works",
        );
        means(&mut quote, answer);
        if let Some(number) = answer.least_with_work {
            let more =
                Action::edit(format!("Aim for {number}"), [Edit::text(NUMBER_WANTED, number)]);
            let actions = NUMBER_WANTED.bounds.contains(number).then_some(more).into_iter();
            let text = "The aim is in hand already, so there is nothing to refine.";
            quote.offer(Tone::Warning, text.into(), actions.collect());
        } else if chance > 0.0 {
            quote.notice(Tone::Plain, refining_stake(house.refining == RefiningFailure::Keeps));
            let outcomes = [("Enough", chance, Tone::Good), ("Runs out", 1.0 - chance, Tone::Bad)];
            quote.odds("With the pieces in hand", &outcomes);
        } else {
            quote.notice(Tone::Warning, format!("The pieces in hand cannot make {aim}."));
        }
        quote.table(steps(&answer.steps));
        if !answer.supplies.is_empty() {
            quote.table(supplies(self, answer));
        }

        parts::explain_sizes(&mut quote, &self.piece);
        quote.line(
            Origin::Source,
            "BCR",
            format!("{REFINING_BCR} + the BRM of one piece that goes in"),
        );
        odds::explain_bonuses(&mut quote, &answer.bonuses, house);
        let rule = "The size nearest the aim goes first. Broken kits are taken to be replaced";
        quote.line(Origin::Ruling, "Order", rule.into());
        quote
    }
}

fn have_label(nature: Nature, size: Size) -> String {
    format!("{} pieces", nature.size_name(size))
}

fn means(quote: &mut Quote, answer: &PlannerAnswer) {
    let source = &answer.source;
    let Some((expected, gold)) = answer.expected.zip(answer.expected_gold) else {
        let text = format!("From {}, one step is impossible at this bonus.", source.name);
        return quote.notice(Tone::Bad, text);
    };
    let (pieces, rolls) = (mean_value(expected.pieces), mean_value(expected.rolls));
    quote.figure("expected_inputs", "Expected inputs", pieces, &format!("× {}", source.name));
    quote.figure("expected_rolls", "Expected rolls", rolls, "from that size alone");
    let note =
        if gold > expected.wear { "in pieces and kits" } else { "kits only: no price given" };
    quote.figure("expected_gold", "Expected gold", mean_value(gold), note);
}

fn steps(steps: &[PlannerStep]) -> Table {
    let size = |piece: &Piece| piece.stuff.nature.size_name(piece.stuff.size);
    let mut table = Table::new("The steps", &["Step", "BCR", "Needs", "Chance"]);
    for PlannerStep { change, attempt } in steps {
        let Some(attempt) = attempt else {
            table.row(vec!["Powder".into(), "None".into(), "No roll".into(), numbers::odds(1.0)]);
            continue;
        };
        let (from, to, first) = (size(&change.input), size(&change.output), attempt.roll_at(0));
        table.row(vec![
            format!("{} {from} to {} {to}", change.takes, change.gives),
            first.bcr.to_string(),
            whole(first.needs()),
            numbers::odds(attempt.chance()),
        ]);
    }
    table
}

/// A number can be tried only where it is typed, and not read from the stock.
fn supplies(plan: &Planner, answer: &PlannerAnswer) -> Table {
    let (nature, size) = (answer.source.stuff.nature, answer.source.stuff.size);
    let mut table = Table::new("With fewer or more", &[&have_label(nature, size), "Success"]);
    for supply in &answer.supplies {
        let row = table.row(vec![whole(supply.pieces), numbers::odds(supply.chance)]);
        let edit = Edit::text(Planner::have_field(size), supply.pieces);
        row.current = supply.pieces == plan.have[size];
        row.action = plan
            .pick
            .is_none()
            .then(|| Action::edit(format!("Try {}", whole(supply.pieces)), [edit]));
    }
    table
}
