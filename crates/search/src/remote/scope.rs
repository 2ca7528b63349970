//! Turns the configured project and group paths into projects. Each entry stands alone.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};
use tracing::{info, warn};

use crate::failure::Failure;
use crate::gitlab::{GitLab, Project};
use crate::{ProjectError, duration_ms};

/// How long an entry that has failed before may hold up a call that has other projects to search.
const RETRY_PATIENCE: Duration = Duration::from_millis(200);

pub(super) struct Scope {
    gitlab: Arc<GitLab>,
    entries: Vec<Arc<Entry>>,
}

struct Entry {
    path: String,
    state: watch::Sender<State>,
}

#[derive(Default)]
struct State {
    projects: Option<Vec<Arc<Project>>>,
    /// Why the latest lookup failed. It is reported, and never spares the next lookup.
    failure: Option<Failure>,
    is_resolving: bool,
    has_kept_a_call_waiting: bool,
}

#[derive(Default)]
pub(crate) struct Resolved {
    pub projects: Vec<Arc<Project>>,
    pub errors: Vec<ProjectError>,
}

impl Scope {
    pub(super) fn new(gitlab: Arc<GitLab>, paths: &[String]) -> Self {
        let entry = |path: &String| Entry {
            path: path.trim().trim_matches('/').to_owned(),
            state: Default::default(),
        };
        Self { gitlab, entries: paths.iter().map(entry).map(Arc::new).collect() }
    }

    /// The projects now in scope. Entries without any are looked up, once for all who ask meanwhile.
    pub(super) async fn resolve(&self, deadline: Instant) -> Resolved {
        let unresolved: Vec<_> =
            self.entries.iter().filter(|entry| entry.state.borrow().projects.is_none()).collect();
        unresolved.iter().for_each(|entry| self.start(entry));
        let now = Instant::now();
        // A lookup that hangs must leave time to search the other entries' projects.
        let patient = now + deadline.saturating_duration_since(now) / 2;
        let hasty =
            if unresolved.len() < self.entries.len() { patient.min(now + RETRY_PATIENCE) } else { patient };
        for entry in unresolved {
            let mut state = entry.state.subscribe();
            let is_suspect = {
                let state = state.borrow();
                state.failure.is_some() || state.has_kept_a_call_waiting
            };
            let done = state.wait_for(|state| !state.is_resolving);
            if timeout_at(if is_suspect { hasty } else { patient }, done).await.is_err() {
                entry.state.send_modify(|state| state.has_kept_a_call_waiting = true);
            }
        }
        self.current()
    }

    /// Looks every entry up again in the background. Calls use the old lists meanwhile.
    pub(super) fn refresh(&self) {
        self.entries.iter().for_each(|entry| self.start(entry));
    }

    /// The project that an entry names outright, which may since have been renamed.
    pub(super) fn renamed(&self, old_path: &str) -> Option<Arc<Project>> {
        let entry = self.entries.iter().find(|entry| entry.path.eq_ignore_ascii_case(old_path))?;
        let inside_group = format!("{}/", old_path.to_lowercase());
        match entry.state.borrow().projects.as_deref()? {
            [project] if !project.path_with_namespace.to_lowercase().starts_with(&inside_group) => {
                Some(project.clone())
            }
            _ => None,
        }
    }

    fn current(&self) -> Resolved {
        let (mut resolved, mut seen) = (Resolved::default(), HashSet::new());
        for entry in &self.entries {
            let state = entry.state.borrow();
            match &state.projects {
                Some(projects) => resolved.projects.extend(
                    projects.iter().filter(|project| !project.empty_repo && seen.insert(project.id)).cloned(),
                ),
                None => resolved.errors.push(ProjectError::new(
                    &entry.path,
                    state.failure.as_ref().unwrap_or(&Failure::Timeout),
                )),
            }
        }
        resolved
    }

    /// The lookup is a task of its own, so a caller that gives up does not take it from the others.
    fn start(&self, entry: &Arc<Entry>) {
        if !entry.state.send_if_modified(|state| !std::mem::replace(&mut state.is_resolving, true)) {
            return;
        }
        let (gitlab, entry) = (self.gitlab.clone(), entry.clone());
        tokio::spawn(async move {
            let started = Instant::now();
            let is_first = matches!(*entry.state.borrow(), State { projects: None, failure: None, .. });
            let outcome = look_up(&gitlab, &entry.path, is_first).await;
            entry.state.send_modify(|state| state.record(&entry.path, outcome, started));
        });
    }
}

impl State {
    fn record(&mut self, entry: &str, outcome: Result<Vec<Project>, Failure>, started: Instant) {
        let duration_ms = duration_ms(started);
        self.is_resolving = false;
        match outcome {
            Ok(projects) => {
                if self.projects.as_ref().map(Vec::len) != Some(projects.len()) {
                    info!(event = "scope.resolved", entry, projects = projects.len(), duration_ms);
                }
                self.projects = Some(projects.into_iter().map(Arc::new).collect());
                self.failure = None;
            }
            Err(failure) => {
                if self.failure.as_ref() != Some(&failure) {
                    warn!(event = "scope.error", entry, kind = failure.kind(), error = %failure, duration_ms);
                }
                if failure.ends_access() {
                    self.projects = None;
                }
                self.failure = Some(failure);
            }
        }
    }
}

/// Only a process's first lookup reads the cache; later ones are made to learn what has changed.
async fn look_up(gitlab: &GitLab, path: &str, reads_cache: bool) -> Result<Vec<Project>, Failure> {
    let is_name = |part: &str| {
        !matches!(part, "" | "." | "..") && part.chars().all(|c| c.is_alphanumeric() || "_-.+".contains(c))
    };
    if !path.split('/').all(is_name) {
        return Err(Failure::BadEntry);
    }
    let key = gitlab.cache.key("scope", &json!(path));
    if reads_cache && let Some(projects) = gitlab.cache.get(&key).await {
        return Ok(projects);
    }
    let _permit = gitlab.lookups.acquire().await;
    let projects = match gitlab.client.project(path).await {
        Err(Failure::NotFound) => gitlab.client.group_projects(path).await?,
        project => vec![project?],
    };
    gitlab.cache.set(&key, &projects).await;
    Ok(projects)
}
