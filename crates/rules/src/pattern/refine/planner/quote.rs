//! The planner's quote.

use super::{MOST, POWDER, Planner, WANT};
use crate::House;
use crate::kit::units::whole;
use crate::kit::{
    Action, Choice, Example, Origin, Problem, Problems, Procedure, Quote, Table, Tone, Work,
    problem,
};
use crate::pattern::attempt::{odds, success_figure};
use crate::pattern::points::mean;
use crate::pattern::refine::route::Route;
use crate::pattern::refine::{NO_SHARDS, NO_WOOD, bcr, explain_sizes, stake};
use crate::pattern::{Craft, Crew, Nature, Piece, Size};

impl Planner {
    fn problems(&self) -> Problems {
        let (mut problems, want) = (self.crew.problems(), self.want.index());
        let only_smaller = self.have[want..].iter().all(|&held| held == 0) && self.have != [0; 4];
        if self.piece.stuff.nature == Nature::Wood && (only_smaller || want == 3) {
            problems.push(Problem::new(&[WANT, "Piece kind"], NO_WOOD));
        }
        if self.powders() && self.want == Size::Tiny {
            let fix = Action::set("Aim for Rough", WANT, &"Rough");
            problems.push(Problem::new(&[WANT, POWDER], NO_SHARDS).offering(fix));
        }
        problems
    }

    fn steps(&self, route: &Route, house: &House) -> Table {
        let (stuff, want) = (&self.piece.stuff, self.want.index());
        let names = stuff.nature.sizes();
        let used = |size: &usize| self.have[*size] > 0 || *size == self.source();
        let lowest = (0..want).find(used).filter(|_| stuff.nature != Nature::Wood);
        let mut path = route.path(lowest.unwrap_or(want));
        path.append(&mut route.path((want..4).rfind(used).unwrap_or(want)));

        let mut table = Table::new("The steps", &["Step", "BCR", "Needs", "Chance"]);
        for size in path {
            let (takes, next) = if size < want { (2, size + 1) } else { (1, size - 1) };
            let step = format!("{takes} {} to {} {}", names[size], 3 - takes, names[next]);
            let attempt = self.crew.attempt(bcr(&self.piece, Size::ALL[size]), &house.pattern);
            let first = &attempt.rolls[0];
            table.row(vec![
                step,
                first.bcr.to_string(),
                whole(first.needs()),
                odds(attempt.chance()),
            ]);
        }
        if self.powders() {
            table.row(vec!["Powder".into(), "None".into(), "No roll".into(), odds(1.0)]);
        }
        table
    }

    /// The odds with fewer or more of the source size, around the mean that it takes.
    fn supplies(&self, route: &Route, mean: f64) -> Table {
        let (source, field) = (self.source(), self.have_field(self.source()));
        let mut table = Table::new("With fewer or more", &[&field, "Success"]);
        let mut heap = self.have;
        heap[source] = 0;
        for share in [0.5, 1.0, 2.0, 3.0] {
            let number = ((mean * share).round() as i32).min(MOST[source]);
            if number > heap[source] {
                heap[source] = number;
                let row = table.row(vec![whole(number), odds(route.chance(heap))]);
                row.current = heap == self.have;
                row.action = Some(Action::set(format!("Try {}", whole(number)), &field, &number));
            }
        }
        table
    }
}

impl Procedure for Planner {
    fn quote(&self, house: &House) -> Result<Quote, Problems> {
        problem::none(self.problems())?;
        let (route, mut quote) = (self.route(&house.pattern), Quote::default());
        let (chance, source) = (route.chance(self.have), self.sized(self.source()));
        let wanted = self.sized(self.want.index());
        let result = wanted.powdered().filter(|_| self.powders()).unwrap_or(wanted);
        let aim = format!("{} × {} ({})", self.count, result.name, result.stuff.summary());

        success_figure(&mut quote, chance, "with the pieces in hand");
        let at_best = route.at_best(self.have);
        quote.figure("At best", whole(at_best), "made, if every roll works");
        let expected = route.expected(self.source());
        if let Some(expected) = expected {
            quote.figure("Expected inputs", mean(expected.pieces), &format!("× {}", source.name));
            quote.figure("Expected rolls", mean(expected.rolls), "from that size alone");
            let pieces = expected.pieces * source.stuff.price.as_dollars();
            let note =
                if pieces > 0.0 { "in pieces and kits" } else { "kits only: no price given" };
            quote.figure("Expected gold", mean(pieces + expected.wear), note);
        } else {
            quote.notice(
                Tone::Bad,
                format!("From {}, one step is impossible at this bonus.", source.name),
            );
        }
        if chance > 0.0 {
            quote.notice(Tone::Plain, format!("The aim is {aim}. {}", stake(&house.pattern)));
            let outcomes = [("Enough", chance, Tone::Good), ("Runs out", 1.0 - chance, Tone::Bad)];
            quote.odds("With the pieces in hand", &outcomes);
        } else {
            quote.notice(Tone::Warning, format!("The pieces in hand cannot make {aim}."));
        }
        quote.table(self.steps(&route, house));
        if let Some(expected) = expected.filter(|_| !house.pattern.keeps_pieces()) {
            quote.table(self.supplies(&route, expected.pieces));
        }

        explain_sizes(&mut quote, &self.piece);
        quote.line(Origin::Source, "BCR", "25 + the BRM of one piece that goes in".into());
        self.crew.explain(&mut quote, &house.pattern);
        let rule = "The size nearest the aim goes first. Broken kits are taken to be replaced";
        quote.line(Origin::Ruling, "Order", rule.into());
        Ok(quote)
    }

    fn examples(&self) -> Vec<Example> {
        let (piece, crew) = (Piece::agate(Size::Tiny), Crew::solo(Craft::Jewelry, 4, 4));
        let pristine = Self { piece, have: [300, 0, 0, 0], crew, ..Self::default() };
        let powder =
            Self { have: [8, 3, 0, 0], want: Size::Average, powder: true, ..pristine.clone() };
        vec![
            Example::new("A Pristine Agate from shards", pristine),
            Example::new("A dram of powder", powder),
        ]
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}
