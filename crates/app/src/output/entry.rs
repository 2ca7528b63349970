//! A finding as the formats for CI services take it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use analysis::run::{CheckedFile, Run};
use analysis::{Diagnostic, Subject};
use files::absolute;

use super::fingerprint::digest;
use super::policy::Loudness;
use super::{Finding, Policy, fingerprints, printable, shown_path};

pub(super) struct Entry<'r> {
    /// From the root of the repository, where these services look for it. Absolute when it lies outside.
    pub path: String,
    pub finding: Finding<'r>,
    pub loudness: Loudness,
    /// Such as `likely`, or `advisory, denied`.
    standing: String,
    /// Unique in the report, and the same after the line has moved.
    pub fingerprint: String,
}

impl Entry<'_> {
    /// The message and its fix, on one line.
    pub(super) fn description(&self) -> String {
        let Finding { message, fix, .. } = &self.finding;
        let fix = fix.map(|fix| format!(". Fix: {fix}")).unwrap_or_default();
        let message = if fix.is_empty() { message } else { message.trim_end_matches('.') };
        printable(&format!("{}: {message}{fix}", self.standing))
    }
}

/// Each file with the entries of its findings.
pub(super) fn by_file<'r>(run: &'r Run, policy: Policy<'_>) -> Vec<(&'r CheckedFile, Vec<Entry<'r>>)> {
    let root = repository_root();
    let entries = |file: &'r CheckedFile| {
        let (path, mut seen) = (path_in(&root, file), HashMap::new());
        let mut unique = |print: String| {
            let occurrence: &mut usize = seen.entry(print.clone()).or_default();
            *occurrence += 1;
            digest(&[&path, &print, &occurrence.to_string()])
        };
        let placed = |all: &'r [Diagnostic]| all.iter().zip(Finding::all(all, &file.document.text));
        let mut entries = Vec::new();
        for ((diagnostic, mut finding), print) in
            placed(&file.diagnostics).zip(fingerprints(file, &file.diagnostics))
        {
            // Hidden findings are numbered too, so that no fingerprint depends on what is shown.
            let fingerprint = unique(print);
            if policy.shows(diagnostic) {
                finding.denied = policy.denial.covers(diagnostic);
                let standing =
                    [diagnostic.rank().as_str(), if finding.denied { ", denied" } else { "" }].concat();
                let loudness = policy.loudness(diagnostic);
                entries.push(Entry { path: path.clone(), finding, loudness, standing, fingerprint });
            }
        }
        for (diagnostic, finding) in placed(if policy.shows_vendor() { &file.vendor } else { &[] }) {
            let subject = diagnostic.subject.as_ref().map(Subject::label).unwrap_or_default();
            let fingerprint = unique(digest(&["vendor", diagnostic.code, &subject]));
            let standing = format!("{}, the vendor's", diagnostic.rank().as_str());
            entries.push(Entry {
                path: path.clone(),
                finding,
                loudness: Loudness::Note,
                standing,
                fingerprint,
            });
        }
        (file, entries)
    };
    run.files.iter().map(entries).collect()
}

pub(super) fn all<'r>(run: &'r Run, policy: Policy<'_>) -> Vec<Entry<'r>> {
    by_file(run, policy).into_iter().flat_map(|(_, entries)| entries).collect()
}

/// The working folder stands in when it is in no Git repository.
fn repository_root() -> PathBuf {
    let here = files::working_folder().unwrap_or_default();
    here.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(&here).to_owned()
}

fn path_in(root: &Path, file: &CheckedFile) -> String {
    if file.document.path.as_os_str().is_empty() {
        return shown_path(&file.document.path);
    }
    let path = absolute(&file.document.path);
    shown_path(path.strip_prefix(root).unwrap_or(&path))
}
