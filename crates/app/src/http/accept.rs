//! Picks a reply's representation from `Accept`.
//!
//! MCP has clients name both JSON and event streams, and the library insists on it. Real clients name one,
//! a wildcard or nothing, so we refuse only those that take neither.

use axum::http::HeaderMap;
use axum::http::header::ACCEPT;

/// What the library must be shown, whatever the client sent.
pub(super) const BOTH: &str = "application/json, text/event-stream";

#[derive(Clone, Copy)]
pub(super) enum Representation {
    Json,
    EventStream,
}

pub(super) fn negotiate(headers: &HeaderMap) -> Option<Representation> {
    let values = headers.get_all(ACCEPT).iter().filter_map(|value| value.to_str().ok());
    let ranges: Vec<_> = values.flat_map(|value| value.split(',')).filter_map(range).collect();
    // The most specific range that covers a type decides for it.
    let takes = |covering: [&str; 3]| {
        let named = |name: &&str| ranges.iter().find(|(range, _)| range.eq_ignore_ascii_case(name));
        covering.iter().find_map(named).is_some_and(|&(_, wanted)| wanted)
    };
    if ranges.is_empty() || takes(["application/json", "application/*", "*/*"]) {
        Some(Representation::Json)
    } else {
        takes(["text/event-stream", "text/*", "*/*"]).then_some(Representation::EventStream)
    }
}

/// A media range, and whether it is wanted: `q=0` rules it out.
fn range(entry: &str) -> Option<(&str, bool)> {
    let mut parts = entry.split(';').map(str::trim);
    let name = parts.next().filter(|name| !name.is_empty())?;
    let mut parameters = parts.filter_map(|parameter| parameter.split_once('='));
    let refused = parameters.any(|(key, value)| key.eq_ignore_ascii_case("q") && value.parse() == Ok(0.0));
    Some((name, !refused))
}
