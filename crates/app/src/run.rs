//! Checks many files on all cores, and keeps what the output formats need of each.

use std::collections::BTreeSet;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use iiq::grounding::Snapshot;
use iiq::{BareScript, Counts, Diagnostic, Document, Kind, Lack, Verdict, analyze, ssb};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;

use crate::exit::Exit;

/// A run that ends sooner than this shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(400);

pub(crate) enum Input {
    File(ssb::Input),
    Loaded(Document),
}

pub(crate) struct CheckedFile {
    /// As shown: with forward slashes, and `-` for standard input.
    pub path: String,
    /// Empty when there is no finding to place in it.
    pub text: String,
    pub verdict: Verdict,
    pub diagnostics: Vec<Diagnostic>,
    counts: Counts,
}

pub(crate) struct Run {
    pub files: Vec<CheckedFile>,
}

#[derive(Serialize)]
pub(crate) struct Summary {
    pub files: usize,
    pub confirmed: usize,
    pub refuted: usize,
    pub unverifiable: usize,
    #[serde(flatten)]
    pub counts: Counts,
}

/// A folder that cannot be listed is reported like a file that cannot be read.
pub(crate) fn inputs(found: ssb::Inputs) -> Vec<Input> {
    let unlisted = found.problems.iter().map(|problem| Document::unreadable(&problem.path, &problem.cause));
    let unlisted: Vec<Input> = unlisted.map(Input::Loaded).collect();
    found.files.into_iter().map(Input::File).chain(unlisted).collect()
}

/// Plain threads, not a work-stealing pool: sources load lazily, with parallel work of their own.
pub(crate) fn in_parallel<I: Sync, T: Send>(items: &[I], work: impl Fn(&I) -> T + Sync) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    };
    let cores = if items.len() > 1 { thread::available_parallelism().map_or(1, NonZero::get) } else { 1 };
    let mut done = thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(crate::STACK_BYTES).spawn_scoped(scope, work);
        let workers = (0..cores.min(items.len())).map(spawn).collect::<Result<Vec<_>, _>>()?;
        let joined = workers.into_iter().map(|worker| worker.join().map_err(|_| anyhow!("a worker stopped")));
        Ok::<_, anyhow::Error>(joined.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect::<Vec<_>>())
    })?;
    done.sort_unstable_by_key(|(index, _)| *index);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}

/// Works on each document that is IdentityIQ's, in the order of the inputs.
pub(crate) fn each_document<T: Send>(
    snapshot: &Snapshot,
    inputs: &[Input],
    work: impl Fn(Document) -> T + Sync,
) -> Result<Vec<T>> {
    Ok(in_parallel(inputs, |input| load(snapshot, input).map(&work))?.into_iter().flatten().collect())
}

impl Run {
    pub(crate) fn of(snapshot: &Snapshot, inputs: &[Input], bare: &BareScript) -> Result<Self> {
        let progress = Progress::new(inputs.len());
        let checked = in_parallel(inputs, |input| {
            let checked = check(snapshot, input, bare);
            progress.advance();
            checked
        })?;
        progress.bar.finish_and_clear();
        Ok(Self { files: checked.into_iter().flatten().collect() })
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
        }
    }

    pub(crate) fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.files.iter().flat_map(|file| &file.diagnostics)
    }

    pub(crate) fn lacks(&self) -> BTreeSet<Lack> {
        self.diagnostics().filter_map(|diagnostic| diagnostic.lacks).collect()
    }

    pub(crate) fn exit(&self) -> Exit {
        if self.files.iter().any(|file| file.verdict == Verdict::Refuted) {
            Exit::Refuted
        } else if self.lacks().is_empty() {
            Exit::Success
        } else {
            Exit::Unverifiable
        }
    }
}

/// None for XML that a walk found and that is not IdentityIQ's.
fn load(snapshot: &Snapshot, input: &Input) -> Option<Document> {
    match input {
        Input::Loaded(document) => Some(document.clone()),
        Input::File(input) => {
            let document = Document::read(input.path(), &input.file);
            (input.named || iiq::is_identityiq(snapshot, &document)).then_some(document)
        }
    }
}

fn check(snapshot: &Snapshot, input: &Input, bare: &BareScript) -> Option<CheckedFile> {
    let mut document = load(snapshot, input)?;
    if let Kind::Script(script) = &mut document.kind {
        script.clone_from(bare);
    }
    let analysis = catch_unwind(AssertUnwindSafe(|| analyze(snapshot, &document))).unwrap_or_else(|_| {
        analyze(
            snapshot,
            &Document::unreadable(&document.path, "an internal fault stopped the check of this file"),
        )
    });
    Some(CheckedFile {
        path: shown_path(&document.path),
        text: if analysis.diagnostics.is_empty() { String::new() } else { document.text },
        verdict: analysis.verdict(),
        counts: analysis.counts,
        diagnostics: analysis.diagnostics,
    })
}

pub(crate) fn shown_path(path: &Path) -> String {
    if path.as_os_str().is_empty() {
        return "-".to_owned();
    }
    path.strip_prefix(".").unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

struct Progress {
    bar: ProgressBar,
    started: Instant,
    reveal: std::sync::Once,
}

impl Progress {
    fn new(files: usize) -> Self {
        let bar = ProgressBar::with_draw_target(Some(files as u64), ProgressDrawTarget::hidden());
        Self { bar, started: Instant::now(), reveal: std::sync::Once::new() }
    }

    fn advance(&self) {
        self.bar.inc(1);
        if self.started.elapsed() > PROGRESS_DELAY {
            self.reveal.call_once(|| {
                let style = ProgressStyle::with_template("checking {wide_bar} {pos}/{len} files");
                self.bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
                // This draws nothing unless standard error is a terminal.
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            });
        }
    }
}
