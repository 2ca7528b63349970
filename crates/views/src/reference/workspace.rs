//! An analyzer together with the pages that have been made from it.

use std::ops::Deref;
use std::sync::Arc;

use analysis::Analyzer;
use analysis::run::Live;
use deployment::Sources;
use files::Memo;

use super::Caches;

/// Keeps a server's workspace current while the files under it change.
pub type LiveWorkspace = Live<Workspace>;

/// A clone shares the pages.
#[derive(Clone)]
pub struct Workspace {
    pub analyzer: Arc<Analyzer>,
    pub(super) caches: Arc<Caches>,
    /// Of saved objects, by the address of each definition, which one snapshot keeps. It spares a call reading the file.
    pub(crate) saved_digests: Arc<Memo<usize, Option<u64>>>,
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
