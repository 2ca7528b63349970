//! `--format json`: the summary, then every file with its findings.

use std::io::{self, Write};

use iiq::Verdict;
use serde::Serialize;

use super::Finding;
use crate::run::{CheckedFile, Run, Summary};

#[derive(Serialize)]
struct Report<'a> {
    summary: Summary,
    files: Vec<File<'a>>,
}

#[derive(Serialize)]
struct File<'a> {
    path: &'a str,
    verdict: Verdict,
    findings: Vec<Finding<'a>>,
}

pub(super) fn write<'a>(out: &mut impl Write, run: &'a Run) -> io::Result<()> {
    let file = |file: &'a CheckedFile| File {
        path: &file.path,
        verdict: file.verdict,
        findings: Finding::all(&file.diagnostics, &file.text),
    };
    let report = Report { summary: run.summary(), files: run.files.iter().map(file).collect() };
    serde_json::to_writer_pretty(&mut *out, &report)?;
    writeln!(out)
}
