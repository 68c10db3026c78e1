//! Our side of the comparison with icepool: each distribution and its time, as a line of JSON.

mod common;

use serde_json::json;

fn main() {
    for (name, distribution) in common::DISTRIBUTIONS {
        let seconds = common::median_time(distribution).as_secs_f64();
        println!("{}", json!({ "name": name, "seconds": seconds, "chances": distribution() }));
    }
}
