//! What a question about a whole project needs from the front end that asks it.

use std::path::Path;

use analysis::Analyzer;
use analysis::run::Progress;
use deployment::{Document, PendingDocument, Snapshot};

pub struct Survey<'a> {
    pub analyzer: &'a Analyzer,
    /// How the answer names a file.
    pub name_path: fn(&Snapshot, &Path) -> String,
    pub progress: &'a dyn Progress,
}

impl Survey<'_> {
    pub(crate) fn name_of(&self, path: &Path) -> String {
        (self.name_path)(self.analyzer, path)
    }

    /// Works on each document that is IdentityIQ's, and keeps their order.
    pub(crate) fn each_document<T: Send>(
        &self,
        documents: &[PendingDocument],
        work: impl Fn(&Document) -> T + Sync,
    ) -> Vec<T> {
        let done = self
            .progress
            .track(documents, |pending| Some(pending.load(self.analyzer)?.despite_faults(&work)));
        done.into_iter().flatten().collect()
    }
}
