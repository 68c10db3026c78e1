//! Frontiers: lists of points whose days rise and whose prices fall.

use super::{Point, Way};

/// A price must fall below this share of another to count as lower.
const CLEARLY: f64 = 1.0 - 1e-12;

/// The frontier of `front` together with `before` taken one stage further.
pub(super) fn merge(front: &[Point], before: &[Point], way: &Way, mark: u128) -> Vec<Point> {
    let mut merged: Vec<Point> = Vec::new();
    let mut offer = |point: Point| match merged.last_mut() {
        Some(last) if last.days == point.days => {
            let ties = last.price >= point.price * CLEARLY;
            if point.price < last.price * CLEARLY || ties && point.rolls < last.rolls {
                *last = point;
            }
        }
        Some(last) if point.price >= last.price * CLEARLY => {}
        _ => merged.push(point),
    };
    let mut front = front.iter().peekable();
    for point in before {
        let price = (point.price + way.cost) * way.multiplier;
        let point = Point {
            price: if price.is_nan() { f64::INFINITY } else { price },
            days: point.days.saturating_add(way.days),
            rolls: point.rolls.saturating_add(way.rolls),
            path: point.path | mark,
        };
        while let Some(&earlier) = front.next_if(|earlier| earlier.days <= point.days) {
            offer(earlier);
        }
        offer(point);
    }
    front.copied().for_each(offer);
    merged
}
