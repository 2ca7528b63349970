//! `--format json`: the summary, then every file with its findings.

use serde::Serialize;
use syntax::Verdict;

use super::Finding;
use crate::run::{CheckedFile, DroppedFile, Run, Summary};

#[derive(Serialize)]
pub(super) struct Report<'a> {
    summary: Summary,
    files: Vec<File<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    dropped: &'a [DroppedFile],
}

#[derive(Serialize)]
struct File<'a> {
    path: &'a str,
    verdict: Verdict,
    findings: Vec<Finding<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    baselined: Vec<Finding<'a>>,
}

pub(super) fn report<'a>(run: &'a Run) -> Report<'a> {
    let file = |file: &'a CheckedFile| File {
        path: &file.path,
        verdict: file.verdict,
        findings: Finding::all(&file.diagnostics, &file.document.text),
        baselined: Finding::all(&file.baselined, &file.document.text),
    };
    Report { summary: run.summary(), files: run.files.iter().map(file).collect(), dropped: &run.dropped }
}
