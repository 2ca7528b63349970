//! `--format json`: the summary, then every file with its findings.

use analysis::run::{CheckedFile, DroppedFile, Run, Summary};
use serde::Serialize;
use syntax::Verdict;

use super::{Finding, Policy, shown_path};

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    vendor: Vec<Finding<'a>>,
}

pub(super) fn report<'a>(run: &'a Run, policy: Policy<'_>) -> Report<'a> {
    let findings = |file: &'a CheckedFile| {
        let findings =
            Finding::all(&file.diagnostics, &file.document.text).into_iter().zip(&file.diagnostics);
        findings.map(|(finding, it)| Finding { denied: policy.denial.covers(it), ..finding }).collect()
    };
    let file = |file: &'a CheckedFile| File {
        path: shown_path(&file.document.path),
        verdict: file.verdict,
        findings: findings(file),
        baselined: Finding::all(&file.baselined, &file.document.text),
        vendor: Finding::all(&file.vendor, &file.document.text),
    };
    let dropped = |it: &DroppedFile| Dropped { path: shown_path(&it.path), reason: it.reason.to_string() };
    Report {
        summary: run.summary(),
        files: run.files.iter().map(file).collect(),
        dropped: run.dropped.iter().map(dropped).collect(),
    }
}
