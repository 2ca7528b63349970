//! A snapshot together with what the analysis has worked out from it.

use std::ops::Deref;
use std::sync::Arc;

use beanshell::Library;
use deployment::artifact::workflow::Interface;
use deployment::{Snapshot, Sources};
use files::Memo;

use crate::checks::project::ConfiguredAttribute;
use crate::reviews::{Overrides, OverridesFile};

pub struct Analyzer {
    snapshot: Arc<Snapshot>,
    overrides: OverridesFile,
    pub(crate) libraries: Memo<String, Option<Arc<Library>>>,
    pub(crate) broken_libraries: Memo<String, bool>,
    pub(crate) configured_attributes: Memo<String, Arc<[ConfiguredAttribute]>>,
    pub(crate) workflows: Memo<String, Option<Arc<Interface>>>,
}

impl Analyzer {
    pub fn new(sources: Sources) -> Self {
        Self::on(Arc::new(Snapshot::new(sources)))
    }

    pub fn on(snapshot: Arc<Snapshot>) -> Self {
        Self {
            snapshot,
            overrides: OverridesFile::default(),
            libraries: Memo::default(),
            broken_libraries: Memo::default(),
            configured_attributes: Memo::default(),
            workflows: Memo::default(),
        }
    }

    /// The analyzer for the latest snapshot, which is this one when nothing has changed.
    pub fn following(self: &Arc<Self>, snapshot: Arc<Snapshot>) -> Arc<Self> {
        if Arc::ptr_eq(&self.snapshot, &snapshot) && !self.overrides.watch.has_changed() {
            return self.clone();
        }
        Arc::new(Self::on(snapshot))
    }

    /// The team's changes to the reviews, or the mistake in their file.
    pub fn overrides(&self) -> Result<&Overrides, &str> {
        self.overrides.load(self.sources().reviews.as_deref())
    }
}

impl Deref for Analyzer {
    type Target = Snapshot;

    fn deref(&self) -> &Snapshot {
        &self.snapshot
    }
}
