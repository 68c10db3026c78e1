//! Which campaign a copy is of, and which changes it has behind it. No clock comes into it.
//!
//! A tab numbers the changes that it makes, so a [`Run`] and its count name one state of one copy.
//! A copy is ahead of another if it has the other's latest change behind it.

use enchantry_rules::base::Entropy;
use serde::{Deserialize, Serialize};

/// How many runs a copy remembers. One that is further behind looks as if it had changed too.
const MOST_RUNS: usize = 100;

/// A tab's random number, and how many changes it had made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run(u32, u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Descent {
    /// The same in every copy.
    pub id: u32,
    /// The latest is last.
    runs: Vec<Run>,
    /// When it was last changed, in seconds since 1970. It is only ever shown.
    pub played: Option<i64>,
    /// Whether the campaign is older than its `id`, so that other copies may go by another.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub inherited: bool,
    /// In an export, the checksum by which an edit made by hand is noticed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seal: Option<u32>,
}

impl Descent {
    /// For a campaign that has no other copies.
    pub fn new(played: Option<i64>, entropy: Entropy) -> Self {
        Self { id: entropy(), runs: vec![Run(entropy(), 0)], played, inherited: false, seal: None }
    }

    /// For a campaign that has had no descent until now.
    pub fn inherited(entropy: Entropy) -> Self {
        Self { inherited: true, ..Self::new(None, entropy) }
    }

    pub fn is_sound(&self) -> bool {
        (1..=MOST_RUNS).contains(&self.runs.len())
    }

    /// Whether it has every change that the other has.
    pub fn covers(&self, other: &Self) -> bool {
        other.runs.last().is_some_and(|&latest| self.has(latest))
    }

    /// Counts a change. A tab goes on with its run only in a copy that has all of that run.
    pub fn count_change(&mut self, own: &mut Option<Run>, entropy: Entropy) {
        let Run(tab, count) = own.filter(|&run| self.has(run)).unwrap_or_else(|| Run(entropy(), 0));
        self.put(*own.insert(Run(tab, count + 1)));
    }

    /// Puts another copy's changes behind it. A change must be counted next.
    pub fn overrule(&mut self, other: &Self) {
        let latest = self.runs.last().copied();
        other.runs.iter().copied().chain(latest).for_each(|run| self.put(run));
        self.id = other.id;
    }

    /// Makes it neither ahead of any other copy nor behind it.
    pub fn break_off(&mut self, mark: u32) {
        self.runs = vec![Run(mark, 0)];
    }

    fn has(&self, Run(tab, count): Run) -> bool {
        self.runs.iter().any(|run| run.0 == tab && run.1 >= count)
    }

    fn put(&mut self, Run(tab, count): Run) {
        let known = self.runs.iter().position(|run| run.0 == tab).map(|at| self.runs.remove(at));
        self.runs.push(Run(tab, known.map_or(count, |run| run.1.max(count))));
        self.runs.drain(..self.runs.len().saturating_sub(MOST_RUNS));
    }
}
