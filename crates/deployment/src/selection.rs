//! What lies under the paths that a user named: each file's own project, and whether the SSB builds it.

use std::path::PathBuf;

use files::absolute;
use rustc_hash::FxHashMap;

use crate::nesting::inner_root;
use crate::pending::PendingDocument;
use crate::snapshot::Snapshot;
use crate::ssb::{Cause, Exclusion, Layout};

#[derive(Default)]
pub struct Selection {
    pub paths: Vec<PathBuf>,
    /// Whether to take only what the target's include file lists.
    pub is_subset: bool,
}

impl Selection {
    /// Each document, with the root of the plugin or SSB project inside `outer` that it belongs to.
    pub fn documents(&self, outer: &Snapshot) -> Vec<(PendingDocument, Option<PathBuf>)> {
        let mut by_container = FxHashMap::default();
        let with_root = |pending| {
            let PendingDocument::File(found) = &pending else { return (pending, None) };
            let root = by_container.entry(found.container()).or_insert_with_key(|it| inner_root(it, outer));
            (pending, root.clone())
        };
        PendingDocument::all_under(&self.paths, outer).into_iter().map(with_root).collect()
    }

    /// Why no chosen target builds the document. `snapshot` is that of the document's own project.
    pub fn exclusion(&self, pending: &PendingDocument, snapshot: &Snapshot) -> Option<Exclusion> {
        let PendingDocument::File(found) = pending else { return None };
        let path = absolute(&found.path());
        let builds = snapshot.projects().iter().filter(|it| it.layout() == Layout::Ssb && it.contains(&path));
        let project = builds.max_by_key(|it| it.root().as_os_str().len()).filter(|_| !found.named)?;
        let exclusion = project.exclusion_from_all(&path, self.is_subset)?;
        let is_asked_for = || {
            let mut named = self.paths.iter().map(|named| absolute(named));
            named.any(|named| path.starts_with(&named) && !project.root().starts_with(&named))
        };
        match exclusion.cause {
            // Bare scripts and logging settings do their work without being imported.
            Cause::Extension | Cause::OutsideConfig if !found.file.has_extension("xml") => None,
            Cause::OutsideConfig if is_asked_for() => None,
            _ => Some(exclusion),
        }
    }
}

impl PendingDocument {
    /// What the build copies without importing it is still imported where another file includes it.
    /// `includes` are the values of `include` actions.
    pub fn is_included_despite(&self, exclusion: &Exclusion, includes: &[&str], snapshot: &Snapshot) -> bool {
        let Self::File(found) = self else { return false };
        let path = found.path();
        let is_included = |value| snapshot.project_of(&path).is_some_and(|it| it.deploys_as(&path, value));
        exclusion.copied && includes.iter().copied().any(is_included)
    }
}
