//! A progress bar that shows itself once the work has taken long.

use std::sync::Once;
use std::time::{Duration, Instant};

use analysis::run::Progress;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A run that ends sooner than this shows no progress bar.
const DELAY: Duration = Duration::from_millis(400);

/// Clears itself when it is dropped.
pub(crate) struct DelayedBar {
    bar: ProgressBar,
    started: Instant,
    reveal: Once,
}

impl DelayedBar {
    pub(crate) fn start() -> Self {
        let bar = ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden());
        Self { bar, started: Instant::now(), reveal: Once::new() }
    }
}

impl Progress for DelayedBar {
    fn add(&self, count: usize) {
        self.bar.inc_length(count as u64);
    }

    fn advance(&self) {
        self.bar.inc(1);
        if self.started.elapsed() > DELAY {
            self.reveal.call_once(|| {
                let style = ProgressStyle::with_template("checking {wide_bar} {pos}/{len} files");
                self.bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
                // This draws nothing unless standard error is a terminal.
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            });
        }
    }
}

impl Drop for DelayedBar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
