//! Works through many files on all cores, with a progress bar once that takes long.

use std::num::NonZero;
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A run that ends sooner than this shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(400);

/// Plain threads, not a work-stealing pool: sources load lazily, with parallel work of their own.
pub(crate) fn in_parallel<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync) -> Result<Vec<R>> {
    let (next, progress) = (AtomicUsize::new(0), Progress::new(items.len()));
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done = taken.map_while(|index| Some((index, job(items.get(index)?))));
        done.inspect(|_| progress.advance()).collect::<Vec<_>>()
    };
    let cores = if items.len() > 1 { thread::available_parallelism().map_or(1, NonZero::get) } else { 1 };
    let done = thread::scope(|scope| {
        let spawn =
            |_| thread::Builder::new().stack_size(files::parallel::STACK_BYTES).spawn_scoped(scope, work);
        let workers = (0..cores.min(items.len())).map(spawn).collect::<Result<Vec<_>, _>>()?;
        let joined = workers.into_iter().map(|worker| worker.join().map_err(|_| anyhow!("a worker stopped")));
        joined.collect::<Result<Vec<_>>>()
    })?;
    progress.bar.finish_and_clear();
    let mut done: Vec<_> = done.into_iter().flatten().collect();
    done.sort_unstable_by_key(|(index, _)| *index);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}

struct Progress {
    bar: ProgressBar,
    started: Instant,
    reveal: Once,
}

impl Progress {
    fn new(files: usize) -> Self {
        let bar = ProgressBar::with_draw_target(Some(files as u64), ProgressDrawTarget::hidden());
        Self { bar, started: Instant::now(), reveal: Once::new() }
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
