//! Changes the strings of a JSON value that is about to leave.

use serde_json::Value;

/// `change` gives None for a string that stays. Returns whether any changed.
pub(crate) fn rewrite_strings(value: &mut Value, change: &impl Fn(&str) -> Option<String>) -> bool {
    let rewrite = |has_changed, value| rewrite_strings(value, change) || has_changed;
    match value {
        Value::String(text) => change(text).map(|changed| *text = changed).is_some(),
        Value::Array(items) => items.iter_mut().fold(false, rewrite),
        Value::Object(fields) => fields.values_mut().fold(false, rewrite),
        Value::Null | Value::Bool(_) | Value::Number(_) => false,
    }
}
