//! Keeps an analyzer current while the files under it change.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use deployment::{Grounding, Snapshot, Sources};

use crate::Analyzer;

/// `T` is the analyzer, or something cheap to clone that is made anew for each analyzer.
pub struct Live<T = Arc<Analyzer>> {
    grounding: Grounding,
    latest: Mutex<(Arc<Analyzer>, T)>,
}

impl<T: Clone + From<Arc<Analyzer>>> Live<T> {
    pub fn new(sources: Sources) -> Self {
        Self::starting_at(Arc::new(Analyzer::new(sources)))
    }

    pub(super) fn starting_at(analyzer: Arc<Analyzer>) -> Self {
        let grounding = Grounding::starting_at(analyzer.snapshot().clone());
        Self { grounding, latest: Mutex::new((analyzer.clone(), analyzer.into())) }
    }

    /// What to hold for one request.
    pub fn current(&self) -> T {
        self.follow(Grounding::current)
    }

    /// Like [`Self::current`], but sees a change however recent, at the cost of a look at every file.
    pub fn refresh(&self) -> T {
        self.follow(Grounding::refresh)
    }

    pub(super) fn set_buffer(&self, path: &Path, text: Option<&str>) {
        self.grounding.set_buffer(path, text.map(str::to_owned));
    }

    /// Looks under the lock, so that an older snapshot never replaces a newer one.
    fn follow(&self, look: fn(&Grounding) -> Arc<Snapshot>) -> T {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let analyzer = latest.0.following(look(&self.grounding));
        if !Arc::ptr_eq(&analyzer, &latest.0) {
            *latest = (analyzer.clone(), analyzer.into());
        }
        latest.1.clone()
    }
}
