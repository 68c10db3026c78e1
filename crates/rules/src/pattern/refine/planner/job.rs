//! Following the plan at the table, step by step.

use super::{MOST, Planner};
use crate::kit::units::whole;
use crate::kit::{Choice, Claim, Quote, Run, Standing, Step, Stock, Stop, Table, Turn};
use crate::pattern::attempt::success_figure;
use crate::pattern::play::{Job, State, Task};
use crate::pattern::refine::route::Heap;
use crate::pattern::refine::{Change, Operation, check_linked, claim_pieces};
use crate::pattern::{Crew, House};

impl Planner {
    /// The pieces in hand now, with any that are in an attempt under way.
    fn heap(&self, state: &State, house: &House) -> Heap {
        let (mut heap, want) = (self.have, self.want.index());
        for size in (0..4).filter(|&size| size != want) {
            let spent = state.won[size] + if house.keeps_pieces() { 0 } else { state.lost[size] };
            let (takes, gives, next) =
                if size < want { (2, 1, size + 1) } else { (1, 2, size - 1) };
            heap[size] -= takes * spent;
            heap[next] += gives * state.won[size];
        }
        // A log from a file can claim anything.
        std::array::from_fn(|size| heap[size].clamp(0, MOST[size] + 2))
    }

    fn change(&self, state: &State, house: &House) -> Option<Change> {
        let (heap, want) = (self.heap(state, house), self.want.index());
        let (operation, size) = match self.route(house).next(heap) {
            Some(size) if size < want => (Operation::Combine, size),
            Some(size) => (Operation::Split, size),
            None if self.powders() && !state.powdered && heap[want] >= self.count => {
                (Operation::Powder, want)
            }
            None => return None,
        };
        Change::new(operation, self.sized(size), self.count)
    }
}

impl Job for Planner {
    fn crew(&self) -> Option<&Crew> {
        Some(&self.crew)
    }

    fn task(&self, state: &State, house: &House) -> Option<Task> {
        Some(Task { series: true, ..self.change(state, house)?.task(&self.crew, house) })
    }

    fn standing(&self, state: &State, house: &House) -> Standing {
        let made = self.heap(state, house)[self.want.index()].min(self.count);
        let tally = format!("{made} of {} made", self.count);
        let task = self.task(state, house);
        let text = match &task {
            Some(task) => format!("{tally}. Next: {}", task.aim),
            None if made == self.count => "Succeeded".into(),
            None => format!("Ran out, with {tally}"),
        };
        Standing { open: task.is_some(), progress: f64::from(made) / f64::from(self.count), text }
    }

    fn needs(&self, state: &State, run: &Run) -> Vec<Claim> {
        let (mut claims, house) = (Vec::new(), &run.house.pattern);
        let mut heap = self.heap(state, house);
        if let Some(change) = self.change(state, house).filter(|_| state.position > 0) {
            heap[change.input.stuff.size.index()] -= change.takes;
        }
        for (size, held) in heap.into_iter().enumerate() {
            claim_pieces(&mut claims, &self.sized(size), held, run.stock);
        }
        claims
    }

    fn check(&self, stock: Stock, starting: bool) -> Result<(), String> {
        check_linked(&self.piece, stock, starting)?;
        for (size, &held) in
            self.have.iter().enumerate().filter(|_| starting && self.piece.link.is_some())
        {
            let piece = self.sized(size);
            if piece.in_stock(stock.holdings) < held {
                return Err(format!(
                    "The stock has fewer than {held} × {}. Pick it again.",
                    piece.name
                ));
            }
        }
        Ok(())
    }

    fn begin(&self, state: &State, house: &House, turn: &mut Turn) -> Result<(), Stop> {
        self.change(state, house).map_or(Ok(()), |change| change.begin(turn))
    }

    fn finish(
        &self,
        won: bool,
        state: &State,
        house: &House,
        turn: &mut Turn,
        step: &mut Step,
    ) -> Result<(), Stop> {
        let Some(change) = self.change(state, house) else { return Ok(()) };
        let wanted = if self.powders() {
            change.operation == Operation::Powder
        } else {
            change.output.stuff.size == self.want
        };
        change.finish(won, wanted, house, turn, step);
        Ok(())
    }

    fn extend(&self, state: &State, run: &Run, sheet: &mut Quote) {
        let house = &run.house.pattern;
        let (mut heap, route) = (self.heap(state, house), self.route(house));
        if state.powdered {
            heap[self.want.index()] = (heap[self.want.index()] - self.count).max(0);
        } else if let Some(size) = route.next(heap) {
            let mut chance = route.chance(heap);
            if let Some(task) = self.task(state, house).filter(|_| state.position > 0) {
                // Part of the group has failed already, so this attempt has its own odds.
                let wins = task.attempt.chance_from(state.position);
                let (mut won, mut lost) = (state.clone(), state.clone());
                won.won[size] += 1;
                lost.lost[size] += 1;
                let after = |state| route.chance(self.heap(state, house));
                chance = wins * after(&won) + (1.0 - wins) * after(&lost);
            }
            success_figure(sheet, chance, "from here");
        }
        let mut table = Table::new("In hand", &["Piece", "Count"]);
        for (size, held) in heap.into_iter().enumerate() {
            table.row(vec![self.sized(size).name, whole(held)]).current = size == self.want.index();
        }
        sheet.table(table);
    }
}
