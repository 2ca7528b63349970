//! A finding as the formats for CI services take it.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};

use analysis::run::{CheckedFile, Run};
use files::absolute;

use super::fingerprint::digest;
use super::{Finding, Shown, fingerprints, printable, shown_path};

pub(super) struct Entry<'r> {
    /// From the root of the repository, where these services look for it. Absolute when it lies outside.
    pub path: String,
    pub finding: Finding<'r>,
    /// Unique in the report, and the same after the line has moved.
    pub fingerprint: String,
}

impl Entry<'_> {
    /// The message and its fix, on one line.
    pub(super) fn description(&self) -> String {
        let Finding { verdict, message, fix, .. } = &self.finding;
        let fix = fix.map(|fix| format!(". Fix: {fix}")).unwrap_or_default();
        let message = if fix.is_empty() { message } else { message.trim_end_matches('.') };
        printable(&format!("{verdict}: {message}{fix}"))
    }
}

/// Each file with the entries of its findings.
pub(super) fn by_file<'r>(run: &'r Run, shown: &[Shown]) -> Vec<(&'r CheckedFile, Vec<Entry<'r>>)> {
    let root = repository_root();
    let entries = |file: &'r CheckedFile| {
        let (path, mut seen) = (path_in(&root, file), HashMap::new());
        let findings = Finding::all(&file.diagnostics, &file.document.text);
        let entries = findings.into_iter().zip(fingerprints(file)).map(|(finding, print)| {
            let occurrence: &mut usize = seen.entry(print.clone()).or_default();
            *occurrence += 1;
            let fingerprint = digest(&[&path, &print, &occurrence.to_string()]);
            Entry { path: path.clone(), finding, fingerprint }
        });
        let is_shown = |it: &Entry| shown.is_empty() || shown.iter().any(|s| s.covers(it.finding.verdict));
        (file, entries.filter(is_shown).collect())
    };
    run.files.iter().map(entries).collect()
}

pub(super) fn all<'r>(run: &'r Run, shown: &[Shown]) -> Vec<Entry<'r>> {
    by_file(run, shown).into_iter().flat_map(|(_, entries)| entries).collect()
}

/// The working folder stands in when it is in no Git repository.
fn repository_root() -> PathBuf {
    let here = env::current_dir().unwrap_or_default();
    here.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(&here).to_owned()
}

fn path_in(root: &Path, file: &CheckedFile) -> String {
    if file.document.path.as_os_str().is_empty() {
        return shown_path(&file.document.path);
    }
    let path = absolute(&file.document.path);
    shown_path(path.strip_prefix(root).unwrap_or(&path))
}
