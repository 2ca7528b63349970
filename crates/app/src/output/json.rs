//! `--format json`: the summary, then every file with its findings.

use analysis::run::{CheckedFile, DroppedFile, Run, Summary};
use serde::Serialize;
use syntax::Verdict;

use super::{Finding, shown_path};

#[derive(Serialize)]
pub(super) struct Report<'a> {
    summary: Summary,
    files: Vec<File<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    dropped: Vec<Dropped>,
}

#[derive(Serialize)]
struct Dropped {
    path: String,
    reason: String,
}

#[derive(Serialize)]
struct File<'a> {
    path: String,
    verdict: Verdict,
    findings: Vec<Finding<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    baselined: Vec<Finding<'a>>,
}

pub(super) fn report<'a>(run: &'a Run) -> Report<'a> {
    let file = |file: &'a CheckedFile| File {
        path: shown_path(&file.document.path),
        verdict: file.verdict,
        findings: Finding::all(&file.diagnostics, &file.document.text),
        baselined: Finding::all(&file.baselined, &file.document.text),
    };
    let dropped = |it: &DroppedFile| Dropped { path: shown_path(&it.path), reason: it.reason.to_string() };
    Report {
        summary: run.summary(),
        files: run.files.iter().map(file).collect(),
        dropped: run.dropped.iter().map(dropped).collect(),
    }
}
