//! A run over a project: which files it takes, what it finds in each, and what that adds up to.
//!
//! A run stands on top of the analysis, and nothing else in this crate uses it. The calling thread
//! analyses too, so it needs a stack of [`files::parallel::STACK_BYTES`].

mod file;
mod live;
mod plan;
mod progress;
mod repair;
mod run_time_data;

use std::collections::BTreeSet;
use std::path::PathBuf;

use deployment::BareScript;
use deployment::ssb::Exclusion;
use serde::Serialize;
use syntax::Verdict;

use crate::{Analyzer, Counts, Diagnostic, Lack, Rank};

pub use file::CheckedFile;
pub use live::Live;
pub use plan::{Plan, Planner};
pub use progress::Progress;
pub use repair::Repair;

pub struct Run {
    pub files: Vec<CheckedFile>,
    pub dropped: Vec<DroppedFile>,
}

/// A file that no chosen target builds, and that was therefore not checked.
pub struct DroppedFile {
    pub path: PathBuf,
    pub reason: Exclusion,
}

#[derive(Debug, thiserror::Error)]
#[error("nothing to check: there is no IdentityIQ XML and no .bsh script in {places}")]
pub struct NothingToCheck {
    places: String,
}

#[derive(Serialize)]
pub struct Summary {
    pub files: usize,
    pub confirmed: usize,
    pub refuted: usize,
    pub unverifiable: usize,
    #[serde(flatten)]
    pub counts: Counts,
    /// This and the rest count findings, not files.
    #[serde(skip_serializing_if = "is_zero")]
    pub baselined: usize,
    #[serde(skip_serializing_if = "is_zero")]
    pub likely: usize,
    #[serde(skip_serializing_if = "is_zero")]
    pub vendor: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Run {
    /// `bare` is the position of each script that has no XML around it.
    pub fn of(plan: &Plan, bare: &BareScript, progress: &dyn Progress) -> Result<Self, NothingToCheck> {
        let (mut due, mut left_out): (Vec<_>, Vec<_>) =
            plan.tasks.iter().enumerate().partition(|(_, task)| task.exclusion.is_none());
        let mut files = Vec::new();
        while !due.is_empty() {
            let checked = progress.track(&due, |&(index, task)| Some((index, CheckedFile::of(task, bare)?)));
            let checked: Vec<_> = checked.into_iter().flatten().collect();
            let includes: Vec<_> =
                checked.iter().flat_map(|(_, file)| &file.includes).map(String::as_str).collect();
            (due, left_out) = left_out.into_iter().partition(|(_, task)| {
                let exclusion = task.exclusion.as_ref();
                exclusion.is_some_and(|it| task.pending.is_included_despite(it, &includes, &task.analyzer))
            });
            files.extend(checked);
        }
        files.sort_by_key(|(index, _)| *index);
        let dropped = progress.track(&left_out, |(_, task)| {
            Some(DroppedFile {
                reason: task.exclusion.clone()?,
                path: task.pending.load(&task.analyzer)?.path,
            })
        });
        let dropped: Vec<_> = dropped.into_iter().flatten().collect();
        if files.is_empty() && dropped.is_empty() {
            let places: Vec<_> = plan.paths.iter().map(|path| path.display().to_string()).collect();
            return Err(NothingToCheck { places: places.join(", ") });
        }
        Ok(Self { files: files.into_iter().map(|(_, file)| file).collect(), dropped })
    }

    /// The worst of the files' verdicts. A run whose files were all dropped confirms nothing.
    pub fn verdict(&self) -> Verdict {
        let nothing_checked = self.files.is_empty().then_some(Verdict::Unverifiable);
        Verdict::fold(self.files.iter().map(|file| file.verdict).chain(nothing_checked))
    }

    pub fn summary(&self) -> Summary {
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
            likely: self.diagnostics().filter(|finding| finding.rank() == Rank::Likely).count(),
            vendor: self.files.iter().map(|file| file.vendor.len()).sum(),
        }
    }

    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.files.iter().flat_map(|file| &file.diagnostics)
    }

    /// Whether something was not read, or a finding that no baseline accepts lacked a source.
    pub fn is_lacking(&self) -> bool {
        self.diagnostics().any(|finding| finding.lacks.is_some()) || self.unread().next().is_some()
    }

    /// Why files were not read in full, even where a finding that says so was set aside.
    pub fn unread(&self) -> impl Iterator<Item = (&CheckedFile, String)> {
        self.files.iter().flat_map(|file| {
            let findings = file.diagnostics.iter().chain(&file.baselined).chain(&file.vendor);
            findings.filter_map(move |finding| Some((file, finding.why_unread()?)))
        })
    }

    /// The bans that match nothing in any project of the run. A plugin's classpath is its own.
    pub fn idle_bans(&self) -> impl Iterator<Item = &String> {
        let of_first = self.files.iter().take(1).flat_map(|file| file.analyzer.idle_bans());
        of_first.filter(|ban| self.files.iter().all(|file| file.analyzer.idle_bans().contains(ban)))
    }

    /// What each file's findings lacked, those in the baseline too, with the analyzer that lacked it.
    pub fn lacks(&self) -> impl Iterator<Item = (Lack, &Analyzer)> {
        self.files.iter().flat_map(|file| {
            let findings = file.diagnostics.iter().chain(&file.baselined);
            let lacks: BTreeSet<Lack> = findings.filter_map(|finding| finding.lacks).collect();
            lacks.into_iter().map(|lack| (lack, &*file.analyzer))
        })
    }
}
