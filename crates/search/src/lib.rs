//! Code search over GitLab projects and local folders. Knows nothing of MCP.
//!
//! A [`Codebase`] is what one product's tools search: local folders, a GitLab scope, or both. All
//! codebases of a process share one [`GitLab`], and with it the request limits, the cache and the
//! memory budget.

mod answer;
mod codebase;
mod excerpt;
mod failure;
mod gitlab;
mod local;
mod query;
mod remote;
mod scan;
mod secrets;
mod text;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use answer::{Answer, Hit, Limit, ProjectError};
pub use codebase::{Codebase, CodebaseConfig};
pub use excerpt::{Excerpt, FileRequest};
use failure::Failure;
pub use failure::{Refusal, SettingsError};
pub use gitlab::{GitLab, GitLabConfig};
pub use query::Query;
pub use scan::Kind;
pub use text::read as read_text;

/// The most characters of JSON in one answer. Clients move larger results out of the model's view.
pub const MAX_ANSWER_CHARS: usize = 36_000;

/// The `duration_ms` field of a log event, to the microsecond.
fn duration_ms(since: tokio::time::Instant) -> f64 {
    since.elapsed().as_micros() as f64 / 1000.0
}

/// Runs long or disk-bound work off the I/O threads. A panic there fails one project, not the call.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    tokio::task::spawn_blocking(work).await.unwrap_or(Err(Failure::Internal))
}

/// The same for brief work that never waits. It needs no thread of its own, however many projects ask.
async fn computing<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    let (sender, receiver) = tokio::sync::oneshot::channel();
    rayon::spawn(move || drop(sender.send(catch_unwind(AssertUnwindSafe(work)))));
    receiver.await.ok().and_then(Result::ok).unwrap_or(Err(Failure::Internal))
}

/// Nothing we guard can be left half-changed, so a panic elsewhere does not spoil it.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
