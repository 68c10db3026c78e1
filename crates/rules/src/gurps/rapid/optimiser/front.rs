//! Frontiers: lists of points whose days rise and whose prices fall.

use super::Point;
use super::moves::Move;

/// Prices within this ratio tie: the gap is float noise.
const TIE: f64 = 1.0 + 1e-12;

/// Prices within this ratio might tie once more noise is added, so neither rules the other out.
const CLOSE: f64 = 1.0 + 1e-9;

/// A frontier under construction.
#[derive(Default)]
pub(super) struct Front {
    pub points: Vec<Point>,
    spare: Vec<Point>,
}

impl Front {
    /// Takes in the plans of another frontier, each carried one move further, as far as they stay
    /// within the limits.
    pub fn extend(&mut self, before: &[Point], next: &Move, most_days: u32, most_price: f64) {
        let (way, old) = (&next.stage.way, &self.points[..]);
        let merged = &mut self.spare;
        // Most new points lose to an old one, so the old are copied only when a new one gets in.
        let (mut copied, mut passed, mut to_beat) = (0, 0, most_price);
        merged.clear();
        for point in before {
            if point.rank > next.ceiling {
                continue;
            }
            let days = point.days.saturating_add(way.days);
            if days > most_days {
                break;
            }
            while passed < old.len() && old[passed].days <= days {
                to_beat = old[passed].price;
                passed += 1;
            }
            let price = way.price_after(point.price);
            if price <= to_beat * CLOSE {
                let rolls = point.rolls.saturating_add(way.rolls.min(u16::MAX.into()) as u16);
                let path = point.path.then(next);
                append(merged, &old[copied..passed]);
                offer(merged, Point { price, days, rolls, rank: next.rank, path });
                copied = passed;
            }
        }
        if !merged.is_empty() {
            append(merged, &old[copied..]);
            std::mem::swap(&mut self.points, merged);
        }
    }

    /// Of two points, keeps the cheaper.
    pub fn keep_cheapest(&mut self) {
        if let [dearer, cheapest] = &mut self.points[..] {
            cheapest.stand_in_if_close(dearer);
            self.points.swap_remove(0);
        }
    }

    /// Keeps both ends and every other point between them.
    pub fn thin(&mut self) {
        let Some(cheapest) = self.points.pop() else { return };
        let count = self.points.len();
        for kept in (0..count).step_by(2) {
            let rank = self.points[kept].rank.min(self.points[(kept + 1).min(count - 1)].rank);
            self.points[kept / 2] = Point { rank, ..self.points[kept] };
        }
        self.points.truncate(count.div_ceil(2));
        self.points.push(cheapest);
    }
}

impl Point {
    /// Takes over a beaten point's right to go on, unless it was beaten beyond doubt. Otherwise
    /// noise could drop each order of some stages in favour of another.
    #[inline(always)]
    fn stand_in_if_close(&mut self, beaten: &Self) {
        if beaten.rank < self.rank && beaten.price <= self.price * CLOSE {
            self.rank = beaten.rank;
        }
    }
}

/// A frontier with one more plan considered.
pub(super) fn with(front: &[Point], point: Point) -> Vec<Point> {
    let (quicker, slower) = front.split_at(front.partition_point(|old| old.days < point.days));
    let mut merged = Vec::new();
    for run in [quicker, &[point], slower] {
        append(&mut merged, run);
    }
    merged
}

/// Offers a run of another frontier. Once one of its points is kept, so are the rest.
fn append(front: &mut Vec<Point>, mut run: &[Point]) {
    while let [first, rest @ ..] = run {
        if offer(front, *first) {
            return front.extend_from_slice(rest);
        }
        run = rest;
    }
}

/// Offers a point that is no quicker than any in the frontier, and says whether it was kept.
/// This is the ranking: price, then days, then rolls.
#[inline(always)]
fn offer(front: &mut Vec<Point>, mut point: Point) -> bool {
    if let Some(last) = front.last_mut() {
        let cheaper = point.price * TIE < last.price;
        let as_quick = point.days == last.days;
        let ties = as_quick && point.price <= last.price * TIE;
        if !(cheaper || ties && point.rolls < last.rolls) {
            last.stand_in_if_close(&point);
            return false;
        }
        if as_quick {
            point.stand_in_if_close(last);
            *last = point;
            return true;
        }
    }
    front.push(point);
    true
}
