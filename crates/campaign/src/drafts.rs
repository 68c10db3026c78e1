//! A form's input, and the earlier input that "Put back" returns to.

use serde::{Deserialize, Serialize};

const MOST_KEPT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drafts<T> {
    current: Version<T>,
    /// The latest is last.
    earlier: Vec<Version<T>>,
}

/// The input as it was at one time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Version<T> {
    input: T,
    /// Whether it holds anything that the version before it lacks.
    typed_in: bool,
}

impl<T: Clone + PartialEq> Drafts<T> {
    pub fn new(input: T) -> Self {
        Self { current: Version { input, typed_in: false }, earlier: Vec::new() }
    }

    pub fn current(&self) -> &T {
        &self.current.input
    }

    /// For a change that loses nothing.
    pub fn edit(&mut self) -> &mut T {
        self.current.typed_in = true;
        &mut self.current.input
    }

    /// Gives what it was typed over, to be set aside if that turns out to have lost something.
    pub fn type_over(&mut self, input: T) -> Version<T> {
        std::mem::replace(&mut self.current, Version { input, typed_in: true })
    }

    pub fn set_aside(&mut self, old: Version<T>) {
        if old.input == self.current.input {
            self.current = old;
        } else {
            self.earlier.push(old);
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_KEPT));
            self.current.typed_in = false;
        }
    }

    /// Sets the input aside, and goes on with another.
    pub fn replace(&mut self, input: T) {
        let old = self.type_over(input);
        self.set_aside(old);
    }

    /// The same, where the input is not worth keeping.
    pub fn overwrite(&mut self, input: T) {
        self.current = Version { input, typed_in: false };
    }

    pub fn can_put_back(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whatever has been typed since goes to the back of the queue, so this loses nothing either.
    pub fn put_back(&mut self) {
        let Some(earlier) = self.earlier.pop() else { return };
        let later = std::mem::replace(&mut self.current, earlier);
        if later.typed_in {
            self.earlier.insert(0, later);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_comes_back_first() {
        let mut drafts = Drafts::new("three rows");
        drafts.replace("two rows");
        drafts.replace("one row");
        for expected in ["two rows", "three rows"] {
            drafts.put_back();
            assert_eq!(*drafts.current(), expected);
        }
        assert!(!drafts.can_put_back());
    }

    #[test]
    fn putting_back_keeps_what_was_typed_since() {
        let mut drafts = Drafts::new("sword");
        drafts.replace("example");
        *drafts.edit() = "wand";
        for expected in ["sword", "wand"] {
            drafts.put_back();
            assert_eq!(*drafts.current(), expected);
        }
    }
}
