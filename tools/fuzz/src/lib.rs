//! Spoils good input, for the tests of Enchantry's readers.
//!
//! Each run is the same, unless `FUZZ_SEED` or `FUZZ_ROUNDS` is set.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

const ODD_NUMBERS: [i64; 14] = [
    0,
    1,
    2,
    -1,
    17,
    100,
    999,
    20_000,
    1_000_000,
    1_000_000_000_000,
    i32::MAX as i64,
    i32::MIN as i64,
    u32::MAX as i64,
    i64::MAX,
];
/// Between bars.
const ODD_TEXTS: &str = "| |\"|'|,|;|\t|\r|\n|\0|=1+1|-7|+3|$|1e999|9e9 kg|2,500|0.001|/|@@@|İ|ß|𝔵|\
    \u{202e}|\u{feff}|<script>1</script>| per level|Disaster|99999999999999999999";

/// Has `read` try spoilt copies of some samples, and say whether it accepted each. It must not
/// panic, and must accept enough of them for that to mean something.
pub fn fuzz(rounds: usize, samples: &[String], read: impl Fn(&str, &Mutator) -> bool) {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().expect(name));
    let (rounds, mutator) = (setting("FUZZ_ROUNDS", rounds), Mutator::new(setting("FUZZ_SEED", 1)));
    let (mut accepted, mut fatal) = (0, Vec::new());
    for sample in samples.iter().cycle().take(rounds) {
        let text = mutator.text(sample);
        match catch_unwind(AssertUnwindSafe(|| read(&text, &mutator))) {
            Ok(is_accepted) => accepted += usize::from(is_accepted),
            Err(_) => fatal.push(text),
        }
    }
    if let Some(shortest) = fatal.iter().min_by_key(|text| text.len()) {
        panic!("{} of {rounds} panicked. The shortest was:\n{shortest}", fatal.len());
    }
    assert!(accepted > rounds / 10, "only {accepted} of {rounds} were accepted");
}

pub struct Mutator(RefCell<TestRng>);

impl Mutator {
    fn new(seed: usize) -> Self {
        let seed = [(seed as u64).to_le_bytes(); 4].concat();
        Self(RefCell::new(TestRng::from_seed(RngAlgorithm::ChaCha, &seed)))
    }

    pub fn bits(&self) -> u32 {
        self.0.borrow_mut().next_u32()
    }

    fn below(&self, end: usize) -> usize {
        self.bits() as usize % end
    }

    fn one_of<T: Clone>(&self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    fn odd_text(&self) -> &'static str {
        self.one_of(&ODD_TEXTS.split('|').collect::<Vec<_>>())
    }

    /// Spoilt bytes seldom parse, so JSON mostly has its values changed instead.
    fn text(&self, sample: &str) -> String {
        match serde_json::from_str::<Value>(sample) {
            Ok(mut json) if self.below(8) > 0 => {
                (0..=self.below(3)).for_each(|_| self.change_a_value(&mut json));
                json.to_string()
            }
            _ => String::from_utf8_lossy(&self.bytes(sample.as_bytes())).into(),
        }
    }

    /// Replaces a few short runs, each with a byte, an odd text, another run or nothing.
    pub fn bytes(&self, sample: &[u8]) -> Vec<u8> {
        let mut bytes = sample.to_vec();
        for _ in 0..=self.below(4) {
            let run = |longest| {
                let start = self.below(bytes.len() + 1);
                start..bytes.len().min(start + self.below(longest))
            };
            let new = match self.below(4) {
                0 => vec![self.bits() as u8],
                1 => self.odd_text().into(),
                2 => bytes[run(40)].to_vec(),
                _ => Vec::new(),
            };
            let old = run(4);
            bytes.splice(old, new);
        }
        bytes
    }

    fn change_a_value(&self, json: &mut Value) {
        let places = pointers(json, "");
        if places.is_empty() {
            return;
        }
        let place = self.one_of(&places);
        // What stands under the same key elsewhere has the right type, and the wrong meaning.
        let key = &place[place.rfind('/').unwrap_or(0)..];
        let namesakes: Vec<_> = places.iter().filter(|other| other.ends_with(key)).collect();
        let namesake = json.pointer(self.one_of(&namesakes).as_str()).cloned().unwrap_or_default();
        let value = json.pointer_mut(&place).expect("it was just listed");
        match (self.below(10), value) {
            (0, value) => *value = self.odd_value(),
            (1..=3, value) => *value = namesake,
            (_, Value::Bool(flag)) => *flag = !*flag,
            (4, Value::Number(number)) => {
                *number = number.as_i64().unwrap_or(0).wrapping_add(self.one_of(&[-1, 1])).into();
            }
            (_, Value::Number(number)) => *number = self.one_of(&ODD_NUMBERS).into(),
            (4, Value::String(text)) => {
                *text = self.odd_text().repeat(self.one_of(&[1, 120, 3000]))
            }
            (_, Value::String(text)) => {
                *text = String::from_utf8_lossy(&self.bytes(text.as_bytes())).into();
            }
            (4..=6, Value::Array(items)) if !items.is_empty() => {
                items.insert(self.below(items.len()), self.one_of(items));
            }
            (_, Value::Array(items)) if !items.is_empty() => {
                items.remove(self.below(items.len()));
            }
            (_, Value::Object(fields)) if !fields.is_empty() => {
                fields.remove(&self.one_of(&fields.keys().cloned().collect::<Vec<_>>()));
            }
            (_, value) => *value = self.odd_value(),
        }
    }

    fn odd_value(&self) -> Value {
        let odd = json!([
            null, true, 1, 0.5, 1e308, -1e308, u64::MAX, "", [], [0], [[null]], {}, { "children": [{}] },
        ]);
        self.one_of(odd.as_array().expect("it is a list"))
    }
}

/// The JSON pointer of every value inside this one.
pub fn pointers(value: &Value, path: &str) -> Vec<String> {
    let escaped = |key: &str| key.replace('~', "~0").replace('/', "~1");
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(map) => {
            map.iter().map(|(key, it)| (format!("{path}/{}", escaped(key)), it)).collect()
        }
        Value::Array(all) => (0..).zip(all).map(|(at, it)| (format!("{path}/{at}"), it)).collect(),
        _ => Vec::new(),
    };
    inner.into_iter().flat_map(|(path, it)| pointers(it, &path).into_iter().chain([path])).collect()
}
