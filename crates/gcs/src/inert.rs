//! Keeping text from running as code.
//!
//! GCS runs `<script>` spans and the older `||expression||`, and fills `@placeholders@`. Foundry
//! shows notes as HTML. So those signs are written as their full-width twins.

use serde_json::Value;

const TWINS: [(&str, &str); 3] = [("<", "＜"), ("@", "＠"), ("||", "｜｜")];

pub fn disarm(text: &str) -> String {
    TWINS.iter().fold(text.into(), |text, (sign, twin)| text.replace(sign, twin))
}

/// The text as it was typed.
pub fn restore(text: &str) -> String {
    TWINS.iter().fold(text.into(), |text, (sign, twin)| text.replace(twin, sign))
}

/// For a row from a sheet, whose placeholders are its own and stay.
pub fn disarm_scripts(text: &str) -> String {
    disarm(text).replace('＠', "@")
}

/// Changes every string in a value, and drops whatever is filed as a script or under a key
/// that would change too.
pub fn rewrite(value: &mut Value, change: fn(&str) -> String) {
    match value {
        Value::String(text) => *text = change(text),
        Value::Array(all) => all.iter_mut().for_each(|it| rewrite(it, change)),
        Value::Object(map) => {
            map.retain(|key, _| key != "script" && change(key) == *key);
            map.values_mut().for_each(|it| rewrite(it, change));
        }
        _ => {}
    }
}
