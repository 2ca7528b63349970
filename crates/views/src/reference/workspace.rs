//! An analyzer together with the pages that have been made from it.

use std::ops::Deref;
use std::sync::Arc;

use analysis::Analyzer;
use analysis::run::Live;
use deployment::Sources;

use super::Caches;
use crate::callers::SavedDigests;

/// Keeps a server's workspace current while the files under it change.
pub type LiveWorkspace = Live<Workspace>;

/// A clone shares the pages.
#[derive(Clone)]
pub struct Workspace {
    pub analyzer: Arc<Analyzer>,
    pub(super) caches: Arc<Caches>,
    pub(crate) saved_digests: Arc<SavedDigests>,
}

impl Workspace {
    pub fn new(sources: Sources) -> Self {
        Arc::new(Analyzer::new(sources)).into()
    }
}

impl From<Arc<Analyzer>> for Workspace {
    fn from(analyzer: Arc<Analyzer>) -> Self {
        Self { analyzer, caches: Arc::default(), saved_digests: Arc::default() }
    }
}

impl Deref for Workspace {
    type Target = Analyzer;

    fn deref(&self) -> &Analyzer {
        &self.analyzer
    }
}
