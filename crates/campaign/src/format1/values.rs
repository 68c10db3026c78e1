//! Ways into JSON that do nothing where a part is missing.

use serde_json::Value;

pub fn items(list: &mut Value) -> impl Iterator<Item = &mut Value> {
    list.as_array_mut().into_iter().flatten()
}

/// An enum's variant and its content.
pub fn variant(value: &mut Value) -> Option<(&str, &mut Value)> {
    value.as_object_mut()?.iter_mut().next().map(|(name, content)| (name.as_str(), content))
}

pub fn rename(object: &mut Value, old: &str, new: &str) {
    object[new] = remove(object, old);
}

pub fn remove(object: &mut Value, field: &str) -> Value {
    object.as_object_mut().and_then(|fields| fields.remove(field)).unwrap_or_default()
}
