//! `--format gitlab`: a Code Quality report.

use serde_json::{Value, json};

use super::entry::Entry;
use super::policy::Loudness;

pub(super) fn report(entries: &[Entry<'_>]) -> Value {
    entries.iter().map(issue).collect()
}

fn issue(entry: &Entry<'_>) -> Value {
    let severity = match entry.loudness {
        Loudness::Error => "critical",
        Loudness::Warning => "minor",
        Loudness::Note => "info",
    };
    json!({
        "description": entry.description(),
        "check_name": entry.finding.code,
        "fingerprint": entry.fingerprint,
        "severity": severity,
        "location": { "path": entry.path, "lines": { "begin": entry.finding.line, "end": entry.finding.end_line } },
    })
}
