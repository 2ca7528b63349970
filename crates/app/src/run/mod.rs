//! A run of `check`: which files it takes, what it finds in each, and what that adds up to.

mod input;
mod plan;
mod workers;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use analysis::{Analyzer, Counts, Diagnostic, Lack, analyze};
use anyhow::{Result, bail};
use deployment::{BareScript, Document, Kind};
use serde::Serialize;
use syntax::Verdict;

use crate::exit::Exit;
use plan::Task;

pub(crate) use input::{Input, each_document, inputs};
pub(crate) use plan::{Plan, Planner};
pub(crate) use workers::in_parallel;

pub(crate) struct CheckedFile {
    /// As shown: with forward slashes, and `-` for standard input.
    pub path: String,
    /// Its text is empty when there is no finding to place in it.
    pub document: Document,
    pub snapshot: Arc<Analyzer>,
    pub is_in_archive: bool,
    pub verdict: Verdict,
    pub diagnostics: Vec<Diagnostic>,
    /// The findings that the baseline accepts. They are not among `diagnostics`.
    pub baselined: Vec<Diagnostic>,
    counts: Counts,
    /// What its `include` actions name.
    includes: Vec<String>,
}

impl CheckedFile {
    /// With those in the baseline, which still tell where a secret stands.
    pub(crate) fn all_findings(&self) -> Vec<Diagnostic> {
        let mut all = [&self.diagnostics[..], &self.baselined].concat();
        all.sort_by_key(|finding| finding.span.start);
        all
    }
}

/// Those of [`CheckedFile::all_findings`] that could mark a secret on this line.
pub(crate) fn findings_near(all: &[Diagnostic], line: syntax::Span) -> &[Diagnostic] {
    /// A private key, the longest of secrets, takes a few KiB.
    const LOOK_BACK_BYTES: u32 = 16 << 10;
    let first_from = |offset: u32| all.partition_point(|finding| finding.span.start < offset);
    &all[first_from(line.start.saturating_sub(LOOK_BACK_BYTES))..first_from(line.end)]
}

/// A file that no chosen target builds, and that was therefore not checked.
#[derive(Serialize)]
pub(crate) struct DroppedFile {
    pub path: String,
    pub reason: String,
}

pub(crate) struct Run {
    pub files: Vec<CheckedFile>,
    pub dropped: Vec<DroppedFile>,
}

#[derive(Serialize)]
pub(crate) struct Summary {
    pub files: usize,
    pub confirmed: usize,
    pub refuted: usize,
    pub unverifiable: usize,
    #[serde(flatten)]
    pub counts: Counts,
    /// Findings, where the others count files.
    #[serde(skip_serializing_if = "is_zero")]
    pub baselined: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Run {
    pub(crate) fn of(plan: &Plan, bare: &BareScript) -> Result<Self> {
        let (mut due, mut left_out): (Vec<_>, Vec<_>) =
            plan.tasks.iter().enumerate().partition(|(_, task)| task.exclusion.is_none());
        let mut files = Vec::new();
        // What the build copies without importing it is still imported where another file includes it.
        while !due.is_empty() {
            let checked = in_parallel(&due, |&(index, task)| Some((index, check(task, bare)?)))?;
            let checked: Vec<_> = checked.into_iter().flatten().collect();
            let includes: Vec<_> = checked.iter().flat_map(|(_, file)| &file.includes).collect();
            (due, left_out) = left_out
                .into_iter()
                .partition(|(_, task)| includes.iter().any(|include| task.is_included_as(include)));
            files.extend(checked);
        }
        files.sort_by_key(|(index, _)| *index);
        let dropped = in_parallel(&left_out, |(_, task)| {
            let reason = task.exclusion.as_ref()?.to_string();
            Some(DroppedFile { path: shown_path(&task.input.load(&task.snapshot)?.path), reason })
        })?;
        let dropped: Vec<_> = dropped.into_iter().flatten().collect();
        if files.is_empty() && dropped.is_empty() {
            let places: Vec<_> = plan.paths.iter().map(|path| path.display().to_string()).collect();
            bail!("nothing to check: there is no IdentityIQ XML and no .bsh script in {}", places.join(", "));
        }
        Ok(Self { files: files.into_iter().map(|(_, file)| file).collect(), dropped })
    }

    pub(crate) fn summary(&self) -> Summary {
        let with = |verdict| self.files.iter().filter(|file| file.verdict == verdict).count();
        let mut counts = Counts::default();
        self.files.iter().for_each(|file| counts += file.counts);
        Summary {
            files: self.files.len(),
            confirmed: with(Verdict::Confirmed),
            refuted: with(Verdict::Refuted),
            unverifiable: with(Verdict::Unverifiable),
            counts,
            baselined: self.files.iter().map(|file| file.baselined.len()).sum(),
        }
    }

    pub(crate) fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.files.iter().flat_map(|file| &file.diagnostics)
    }

    /// How to supply each source that a finding lacked, whether or not the baseline accepts the finding.
    pub(crate) fn remedies(&self) -> BTreeSet<String> {
        let mut remedies = BTreeSet::new();
        for file in &self.files {
            let lacks: BTreeSet<Lack> =
                file.diagnostics.iter().chain(&file.baselined).filter_map(|it| it.lacks).collect();
            remedies.extend(lacks.into_iter().map(|lack| crate::output::remedy(lack, &file.snapshot)));
        }
        remedies
    }

    pub(crate) fn exit(&self) -> Exit {
        if self.files.iter().any(|file| file.verdict == Verdict::Refuted) {
            Exit::Refuted
        } else if self.diagnostics().any(|diagnostic| diagnostic.lacks.is_some()) {
            Exit::Unverifiable
        } else {
            Exit::Success
        }
    }
}

fn check(task: &Task, bare: &BareScript) -> Option<CheckedFile> {
    let (snapshot, mut document) = (&*task.snapshot, task.input.load(&task.snapshot)?);
    if let Kind::Script(script) = &mut document.kind {
        script.clone_from(bare);
    }
    let analysis = catch_unwind(AssertUnwindSafe(|| analyze(snapshot, &document))).unwrap_or_else(|_| {
        analyze(
            snapshot,
            &Document::unreadable(&document.path, "an internal fault stopped the check of this file"),
        )
    });
    if analysis.diagnostics.is_empty() {
        document.text = String::new();
    }
    Some(CheckedFile {
        path: shown_path(&document.path),
        document,
        snapshot: task.snapshot.clone(),
        is_in_archive: matches!(&task.input, Input::File(input) if input.file.disk_path().is_none()),
        verdict: analysis.verdict(),
        counts: analysis.counts,
        diagnostics: analysis.diagnostics,
        baselined: Vec::new(),
        includes: analysis.includes,
    })
}

pub(crate) fn shown_path(path: &Path) -> String {
    if path.as_os_str().is_empty() {
        return "-".to_owned();
    }
    path.strip_prefix(".").unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The way from the folder `base` to `path`, which is the whole of `path` when they share no root.
pub(crate) fn relative_path(path: &Path, base: &Path) -> PathBuf {
    let (path, base) = (files::absolute(path), files::absolute(base));
    let way = base.ancestors().enumerate().find_map(|(levels, ancestor)| {
        Some(std::iter::repeat_n("..", levels).collect::<PathBuf>().join(path.strip_prefix(ancestor).ok()?))
    });
    way.unwrap_or(path)
}
