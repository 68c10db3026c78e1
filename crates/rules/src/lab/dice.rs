//! The exact chances of quality dice.

/// After this many doublings a 1 is only a 1.
pub const MOST_DOUBLINGS: u32 = 30;
pub const QUALITY_MEAN: f64 = 6.75;

/// The chance of each sum of some quality dice from 0 to `cap`, which stands for `cap` or more.
pub fn sums(count: i32, cap: usize) -> Vec<f64> {
    folded(count, cap + 1, false)
}

/// The chance of each remainder when the sum of some quality dice is divided by `divisor`.
pub(super) fn remainders(count: i32, divisor: usize) -> Vec<f64> {
    folded(count, divisor, true)
}

/// Sums past the end wrap round or gather in the last place, so no tail is ever cut off.
fn folded(count: i32, size: usize, wrap: bool) -> Vec<f64> {
    let place = |sum: usize| if wrap { sum % size } else { sum.min(size - 1) };
    let mut die = vec![0.0; size];
    let (mut factor, mut chance) = (1, 0.1);
    for doublings in 0..=MOST_DOUBLINGS {
        let lowest = if doublings == MOST_DOUBLINGS { 1 } else { 2 };
        for face in lowest..11 {
            die[place(face * factor)] += chance;
        }
        (factor, chance) = (place(factor * 2), chance / 10.0);
    }
    let mut sums = vec![0.0; size];
    sums[0] = 1.0;
    for _ in 0..count {
        let mut next = vec![0.0; size];
        // Doubling leaves most values out of one die's reach.
        for (value, &chance) in die.iter().enumerate().filter(|entry| *entry.1 > 0.0) {
            for (sum, &before) in sums.iter().enumerate() {
                next[place(sum + value)] += before * chance;
            }
        }
        sums = next;
    }
    sums
}
