//! One field and one figure, by way of JSON and deflate in both directions.

use leptos::prelude::*;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Plan {
    name: String,
    energy: u32,
}

fn figure(name: String) -> Option<String> {
    let packed = compress_to_vec(&serde_json::to_vec(&Plan { name, energy: 250 }).ok()?, 9);
    let plan: Plan = serde_json::from_slice(&decompress_to_vec(&packed).ok()?).ok()?;
    Some(format!("{}: {}", plan.name, plan.energy))
}

fn main() {
    mount_to_body(|| {
        let name = RwSignal::new(String::from("Sword"));
        view! {
            <input prop:value=name on:input=move |event| name.set(event_target_value(&event)) />
            <output>{move || figure(name.get())}</output>
        }
    });
}
