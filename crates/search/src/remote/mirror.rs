//! Keeps one project's copy at the head of its default branch, within the memory budget.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::Instant;
use tracing::{info, warn};

use super::copy::ProjectCopy;
use crate::failure::Failure;
use crate::gitlab::{GitLab, Project};
use crate::{Limit, blocking, duration_ms};

/// With less than this part of the budget free, no first download starts: it would make GitLab pack
/// an archive that we most likely cannot hold.
const SMALLEST_USEFUL_SHARE: usize = 16;

/// A download that keeps failing waits twice as long each time, up to this many doublings.
const MAX_DOUBLINGS: u32 = 5;

#[derive(Default)]
pub(super) struct Mirror(watch::Sender<State>);

#[derive(Default)]
struct State {
    copy: Option<Arc<ProjectCopy>>,
    /// Why the latest update failed.
    failure: Option<Failure>,
    is_updating: bool,
    was_tried: bool,
    /// The least free memory with which another attempt could succeed.
    needs: usize,
    failed_downloads: u32,
    next_download: Option<Instant>,
}

/// A copy, with a caveat when it could not be brought up to date.
pub(super) struct Held {
    pub copy: Arc<ProjectCopy>,
    pub staleness: Option<Limit>,
}

impl Mirror {
    pub(super) fn held(&self) -> Option<Held> {
        let state = self.0.borrow();
        let stale = |failure| {
            Limit::new(
                "stale_copy",
                format!("the copy in memory may be out of date, as its last update failed: {failure}"),
            )
        };
        Some(Held { copy: state.copy.clone()?, staleness: state.failure.as_ref().map(stale) })
    }

    /// Waits for a first copy that is on its way.
    pub(super) async fn awaited(&self) -> Option<Held> {
        drop(self.0.subscribe().wait_for(|state| state.copy.is_some() || !state.is_updating).await);
        self.held()
    }

    pub(super) fn was_tried(&self) -> bool {
        self.0.borrow().was_tried
    }

    /// Starts an update in the background, unless one is running or there is no room for a copy.
    pub(super) fn update(self: &Arc<Self>, gitlab: &Arc<GitLab>, project: &Arc<Project>) {
        let starts = self.0.send_if_modified(|state| {
            let starts = !state.is_updating && state.has_room(gitlab);
            state.is_updating |= starts;
            state.was_tried = true;
            starts
        });
        if starts {
            let (mirror, gitlab, project) = (self.clone(), gitlab.clone(), project.clone());
            tokio::spawn(async move {
                let started = Instant::now();
                let outcome = mirror.follow_head(&gitlab, &project).await;
                mirror.0.send_modify(|state| state.record(&project.path_with_namespace, outcome, started));
            });
        }
    }

    /// A new copy, or none when the one we hold is current.
    async fn follow_head(&self, gitlab: &GitLab, project: &Project) -> Result<Option<ProjectCopy>, Failure> {
        let head = {
            let _permit = gitlab.lookups.acquire().await;
            gitlab.client.head(project).await?
        };
        if self.held().is_some_and(|held| held.copy.commit == head) {
            return Ok(None);
        }
        let _permit = gitlab.downloads.acquire().await;
        self.0.borrow().may_download(gitlab)?;
        let outcome = download(gitlab, project, head).await;
        self.0.send_modify(|state| match outcome {
            // Memory and rate limits have their own ways of waiting.
            Ok(_) | Err(Failure::OverBudget { .. } | Failure::Throttled { .. }) => state.failed_downloads = 0,
            Err(_) => state.back_off(gitlab.refresh),
        });
        outcome.map(Some)
    }
}

async fn download(gitlab: &GitLab, project: &Project, commit: String) -> Result<ProjectCopy, Failure> {
    let mut reservation = gitlab.budget.reservation();
    let zip = gitlab.client.archive(project, &commit, &mut reservation).await?;
    let _permit = gitlab.unpacking.acquire().await;
    blocking(move || ProjectCopy::unpack(commit, zip, reservation)).await
}

impl State {
    fn has_room(&self, gitlab: &GitLab) -> bool {
        let least = self.needs.max(gitlab.budget.total / SMALLEST_USEFUL_SHARE).max(1);
        self.copy.is_some() || gitlab.budget.free() >= least
    }

    fn may_download(&self, gitlab: &GitLab) -> Result<(), Failure> {
        match &self.failure {
            Some(failure) if self.next_download.is_some_and(|time| Instant::now() < time) => {
                Err(failure.clone())
            }
            _ if !self.has_room(gitlab) => Err(Failure::OverBudget { needs: self.needs }),
            _ => Ok(()),
        }
    }

    fn back_off(&mut self, refresh: Duration) {
        let rounds = 2u32.pow(self.failed_downloads.min(MAX_DOUBLINGS)) - 1;
        self.next_download = Some(Instant::now() + refresh * rounds);
        self.failed_downloads += 1;
    }

    fn record(&mut self, project: &str, outcome: Result<Option<ProjectCopy>, Failure>, started: Instant) {
        let duration_ms = duration_ms(started);
        self.is_updating = false;
        let previous = self.failure.take();
        match outcome {
            Ok(None) => {}
            Ok(Some(copy)) => {
                info!(
                    event = "copy.loaded",
                    project,
                    commit = copy.commit,
                    files = copy.file_count(),
                    duration_ms
                );
                self.copy = Some(Arc::new(copy));
                self.needs = 0;
            }
            Err(failure) => {
                if previous.is_none_or(|previous| previous.kind() != failure.kind()) {
                    warn!(event = "copy.error", project, kind = failure.kind(), error = %failure, duration_ms);
                }
                if let Failure::OverBudget { needs } = failure {
                    // Giving up the outdated copy may be what makes room for the new one.
                    self.needs = self.needs.max(needs);
                    self.copy = None;
                } else if failure.ends_access() {
                    self.copy = None;
                }
                self.failure = Some(failure);
            }
        }
    }
}
