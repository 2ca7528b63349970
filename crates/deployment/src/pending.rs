//! The documents that a command works through, before they are read.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use crate::document::Document;
use crate::snapshot::Snapshot;
use crate::ssb::{self, FoundFile};

pub enum PendingDocument {
    File(FoundFile),
    Loaded(Document),
}

impl PendingDocument {
    /// What [`ssb::files`] finds. A folder that cannot be listed is reported like a file that cannot be read.
    pub(crate) fn all_under(paths: &[PathBuf], snapshot: &Snapshot) -> Vec<Self> {
        let found = ssb::files(paths, &snapshot.sources().export);
        let unlisted =
            found.problems.iter().map(|it| Self::Loaded(Document::unreadable(&it.path, &it.cause)));
        found.files.into_iter().map(Self::File).chain(unlisted).collect()
    }

    /// Those under the project paths that the settings name.
    pub fn all_in_project(snapshot: &Snapshot) -> Vec<Self> {
        Self::all_under(&snapshot.sources().project, snapshot)
    }

    /// None for XML that a walk found and that is not IdentityIQ's.
    pub fn load(&self, snapshot: &Snapshot) -> Option<Document> {
        match self {
            Self::Loaded(document) => Some(document.clone()),
            Self::File(found) => catch_unwind(AssertUnwindSafe(|| {
                Some(Document::read(found.path(), &found.file))
                    .filter(|document| found.named || document.is_identityiq(snapshot))
            }))
            .unwrap_or_else(|_| Some(Document::faulted(found.path()))),
        }
    }
}
