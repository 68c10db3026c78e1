//! Fills each stated limit, and prints the time and the memory that using it then takes.
//!
//! `cargo bench -p enchantry-campaign --bench limits [-- WORD]`

#![allow(dead_code, reason = "the tests' helpers serve here too")]

mod calendar;
mod files;
#[path = "../../tests/campaign/memory.rs"]
mod memory;
#[path = "../../tests/campaign/support.rs"]
mod support;

use std::env;
use std::hint::black_box;
use std::time::Instant;

use enchantry_campaign::{Campaign, file};
use peak_alloc::PeakAlloc;
use serde_json::Value;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    println!("| At the limit | Milliseconds | Megabytes |\n| --- | --- | --- |");
    files::entries();
    files::steps();
    files::shops();
    files::devices();
    files::other_readers();
    calendar::long_work();
    calendar::activities();
    calendar::entries_by_hand();
}

/// Prints a row, with the most memory that was in use beyond what was before.
fn measure<T>(what: &str, work: impl FnOnce() -> T) {
    if env::args().skip(1).any(|word| word != "--bench" && !what.contains(&word)) {
        return;
    }
    HEAP.reset_peak_usage();
    let (before, start) = (HEAP.current_usage(), Instant::now());
    black_box(work());
    let megabytes = (HEAP.peak_usage() - before) / 1_000_000;
    println!("| {what} | {} | {megabytes} |", start.elapsed().as_millis());
}

/// A campaign's file, in which some lists hold copies of their first entry. Each copy has its own
/// id, and is then adjusted by its place.
fn grown(
    campaign: &Campaign,
    lists: &[(&str, usize)],
    adjust: impl Fn(&mut Value, usize),
) -> String {
    let mut file: Value = serde_json::from_str(&file::export(&[campaign])).unwrap();
    let mut ids = 1..;
    for &(pointer, count) in lists {
        let list = file["campaigns"][0].pointer_mut(pointer).expect(pointer);
        let mut copies = vec![list[0].clone(); count];
        for (place, copy) in copies.iter_mut().enumerate().skip(1) {
            copy.get_mut("id").into_iter().for_each(|id| *id = ids.next().into());
            adjust(copy, place);
        }
        *list = copies.into();
    }
    file.to_string()
}

fn read(text: &str) -> Campaign {
    file::import(text).unwrap().campaigns.remove(0)
}
