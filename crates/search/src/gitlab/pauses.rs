//! Remembers `Retry-After`, so that no request is sent which GitLab has asked us to hold back.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use crate::lock;

/// A 429 does not say whose limit it is. One busy repository must not silence the others, so the
/// limit is taken to be the user's only once this many projects have met it.
const PROJECTS_TO_PAUSE_ALL: usize = 3;

/// GitLab counts these kinds of request apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Allowance {
    Search,
    Archive,
    File,
    Lookup,
}

#[derive(Default)]
pub(super) struct Pauses(Mutex<HashMap<Allowance, HashMap<String, Instant>>>);

impl Pauses {
    pub(super) fn start(&self, allowance: Allowance, project: &str, length: Duration) {
        lock(&self.0).entry(allowance).or_default().insert(project.to_owned(), Instant::now() + length);
    }

    pub(super) fn remaining(&self, allowance: Allowance, project: &str) -> Option<Duration> {
        let now = Instant::now();
        let mut pauses = lock(&self.0);
        let projects = pauses.get_mut(&allowance)?;
        projects.retain(|_, end| *end > now);
        let shared = projects.values().min().filter(|_| projects.len() >= PROJECTS_TO_PAUSE_ALL);
        projects.get(project).or(shared).map(|end| *end - now)
    }
}
