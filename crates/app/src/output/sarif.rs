//! `--format sarif`: SARIF 2.1.0, for code scanning services and editors.

use std::collections::BTreeSet;
use std::path::Path;

use analysis::run::Run;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::entry::Entry;
use super::policy::Loudness;
use super::{printable, remedies, shown_path};
use crate::check_pages;

const SCHEMA: &str = "https://json.schemastore.org/sarif-2.1.0.json";
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub(super) fn log(run: &Run, entries: &[Entry<'_>]) -> Value {
    let codes: Vec<_> = BTreeSet::from_iter(entries.iter().map(|it| it.finding.code)).into_iter().collect();
    let dropped =
        run.dropped.iter().map(|file| format!("{} is not checked: {}", shown_path(&file.path), file.reason));
    let notes = remedies(run).into_iter().chain(dropped);
    let notes = notes.map(|note| json!({ "level": "note", "message": message(&printable(&note)) }));
    json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": env!("CARGO_PKG_NAME"),
                "version": env!("CARGO_PKG_VERSION"),
                "rules": Value::from_iter(codes.iter().map(|code| rule(code))),
            }},
            "invocations": [{
                "executionSuccessful": true,
                "toolConfigurationNotifications": Value::from_iter(notes),
            }],
            "columnKind": "unicodeCodePoints",
            "newlineSequences": ["\r\n", "\n", "\r"],
            "results": Value::from_iter(entries.iter().map(|entry| result(entry, &codes))),
        }],
    })
}

fn rule(code: &str) -> Value {
    let page = check_pages::pages().find(|(known, _)| *known == code).map_or(code, |(_, page)| page);
    let summary = message(&check_pages::summary(page));
    json!({
        "id": code,
        "shortDescription": summary,
        "fullDescription": summary,
        "help": message(&format!("`iiq-ground explain {code}` says more, with examples.")),
    })
}

fn result(entry: &Entry<'_>, codes: &[&str]) -> Value {
    let finding = &entry.finding;
    let level = match entry.loudness {
        Loudness::Error => "error",
        Loudness::Warning => "warning",
        Loudness::Note => "note",
    };
    json!({
        "ruleId": finding.code,
        "ruleIndex": codes.iter().position(|code| *code == finding.code),
        "level": level,
        "message": message(&entry.description()),
        "locations": [{ "physicalLocation": {
            "artifactLocation": { "uri": uri(&entry.path) },
            "region": {
                "startLine": finding.line,
                "startColumn": finding.column,
                "endLine": finding.end_line,
                "endColumn": finding.end_column,
            },
        }}],
        "partialFingerprints": { "iiqGround/v1": entry.fingerprint },
        "properties": { "verdict": finding.verdict, "likely": finding.likely, "stage": finding.stage },
    })
}

/// Even in plain text, SARIF reads `{0}` as a placeholder and `[text](target)` as a link.
fn message(text: &str) -> Value {
    let mut text = text.replace('{', "{{").replace('}', "}}");
    if text.contains("](") {
        text = text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]");
    }
    json!({ "text": text })
}

fn uri(path: &str) -> String {
    match url::Url::from_file_path(Path::new(path)) {
        Ok(absolute) => absolute.into(),
        Err(()) => utf8_percent_encode(path, RESERVED).to_string(),
    }
}
