//! A bound on the memory that JSON may take.

/// A `Value` can take fifty times the room of its text. This keeps one to about a hundred megabytes
/// at worst, and is far above any real file.
pub const HEAVIEST: usize = 3_000_000;
const OBJECT: usize = 12;

/// Whether a text has too many entries to be parsed.
pub fn is_too_heavy(json: &str, heaviest: usize) -> bool {
    if json.len() < heaviest / OBJECT {
        return false;
    }
    let (mut weight, mut quoted, mut bytes) = (0, false, json.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => quoted = !quoted,
            b',' if !quoted => weight += 1,
            b'[' if !quoted => weight += 2,
            b'{' if !quoted => weight += OBJECT,
            _ => {}
        }
    }
    weight > heaviest
}
