//! An analyzer together with the pages that have been made from it.

use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use analysis::Analyzer;
use deployment::{Grounding, Sources};

pub struct Workspace {
    analyzer: Arc<Analyzer>,
    pub(crate) caches: crate::reference::Caches,
}

impl Workspace {
    pub fn new(sources: Sources) -> Self {
        Self::of(Arc::new(Analyzer::new(sources)))
    }

    fn of(analyzer: Arc<Analyzer>) -> Self {
        Self { analyzer, caches: Default::default() }
    }
}

impl Deref for Workspace {
    type Target = Analyzer;

    fn deref(&self) -> &Analyzer {
        &self.analyzer
    }
}

/// Keeps a server's workspace current while the files under it change.
pub struct LiveWorkspace {
    grounding: Grounding,
    latest: Mutex<Arc<Workspace>>,
}

impl LiveWorkspace {
    pub fn new(sources: Sources) -> Self {
        let grounding = Grounding::new(sources);
        let latest = Workspace::of(Arc::new(Analyzer::on(grounding.current())));
        Self { grounding, latest: Mutex::new(Arc::new(latest)) }
    }

    /// The workspace to hold for one request.
    pub fn current(&self) -> Arc<Workspace> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let analyzer = latest.analyzer.following(self.grounding.current());
        if !Arc::ptr_eq(&analyzer, &latest.analyzer) {
            *latest = Arc::new(Workspace::of(analyzer));
        }
        latest.clone()
    }
}
