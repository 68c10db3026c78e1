//! A store that can fill up, and be shared by two tabs.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use enchantry_campaign::{Device, Library, Store};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

pub struct Memory {
    pub texts: RefCell<BTreeMap<String, String>>,
    /// The most that all its texts may come to.
    pub quota: Cell<Option<usize>>,
    pub clock: Cell<i64>,
    bits: RefCell<TestRng>,
}

impl Default for Memory {
    fn default() -> Self {
        Self::seeded(0)
    }
}

impl Memory {
    /// Devices with different seeds draw different numbers.
    pub fn seeded(seed: u32) -> Self {
        let seed = seed.to_le_bytes().repeat(8);
        let bits = TestRng::from_seed(RngAlgorithm::ChaCha, &seed).into();
        Self { texts: RefCell::default(), quota: Cell::default(), clock: 1000.into(), bits }
    }

    /// A tab that has just been opened on it.
    pub fn tab(&self) -> Library {
        let mut library = Library::default();
        library.refresh(self);
        library
    }

    pub fn used(&self) -> usize {
        self.texts.borrow().values().map(String::len).sum()
    }
}

impl Device for Memory {
    fn now(&self) -> i64 {
        self.clock.get()
    }

    fn entropy(&self) -> u32 {
        self.bits.borrow_mut().next_u32()
    }
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) -> bool {
        let used = self.used() - self.read(key).map_or(0, |old| old.len()) + text.len();
        let fits = self.quota.get().is_none_or(|quota| used <= quota);
        if fits {
            self.texts.borrow_mut().insert(key.into(), text.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}
