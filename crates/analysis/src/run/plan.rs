//! Pairs each document of a run with the analyzer of its own project.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use deployment::ssb::Exclusion;
use deployment::{Document, PendingDocument, Selection, Sources, inner_root, inner_sources};
use files::Stamp;
use rustc_hash::FxHashMap;

use super::Live;
use crate::Analyzer;

pub(super) struct Task {
    pub pending: PendingDocument,
    pub analyzer: Arc<Analyzer>,
    /// Why no chosen target builds the file.
    pub exclusion: Option<Exclusion>,
}

pub struct Plan {
    pub(super) paths: Vec<PathBuf>,
    pub(super) tasks: Vec<Task>,
    analyzer: Arc<Analyzer>,
}

impl Plan {
    /// Adds a document that comes from no file.
    pub fn add(&mut self, document: Document) {
        let analyzer = self.analyzer.clone();
        self.tasks.push(Task { pending: PendingDocument::Loaded(document), analyzer, exclusion: None });
    }

    /// For a process that has loaded nothing yet.
    pub fn load_ahead(&self) {
        let Some(Task { pending, analyzer, .. }) = self.tasks.first() else { return };
        analyzer.snapshot().load_ahead(match pending {
            PendingDocument::File(found) => Some(found.file.clone()),
            PendingDocument::Loaded(_) => None,
        });
    }

    /// The one for documents that belong to no inner project.
    pub fn analyzer(&self) -> &Analyzer {
        &self.analyzer
    }

    /// Equal for two plans when neither a file nor a source has changed between them. The earlier plan
    /// must still be alive, so that its analyzers keep their addresses.
    pub fn state(&self) -> Vec<(PathBuf, Option<Stamp>, *const Analyzer)> {
        let state = |task: &Task| match &task.pending {
            PendingDocument::File(found) => {
                (found.path(), found.file.stamp().ok(), Arc::as_ptr(&task.analyzer))
            }
            PendingDocument::Loaded(document) => (document.path.clone(), None, Arc::as_ptr(&task.analyzer)),
        };
        self.tasks.iter().map(state).collect()
    }
}

/// Keeps what it has loaded from one plan to the next.
pub struct Planner {
    selection: Selection,
    outer: Live,
    /// By root: the plugins and SSB projects that lie inside the named paths.
    inner: FxHashMap<PathBuf, Live>,
}

impl Planner {
    pub fn new(sources: Sources, selection: Selection) -> Self {
        Self { selection, outer: Live::new(sources), inner: FxHashMap::default() }
    }

    /// For other projects or another target than `warm` has. It keeps all that is the same.
    pub fn beside(warm: &Arc<Analyzer>, sources: Sources, selection: Selection) -> Self {
        let snapshot = warm.with_projects(sources.project, sources.target);
        let analyzer = snapshot.map_or_else(|| warm.clone(), |it| warm.following(Arc::new(it)));
        Self { selection, outer: Live::starting_at(analyzer), inner: FxHashMap::default() }
    }

    pub fn plan(&mut self) -> Plan {
        let outer = self.outer.refresh();
        let (mut by_root, mut tasks) = (FxHashMap::default(), Vec::new());
        for (pending, root) in self.selection.documents(&outer) {
            let analyzer = match root {
                Some(root) => {
                    by_root.entry(root).or_insert_with_key(|root| self.inner(root, &outer).refresh())
                }
                None => &outer,
            };
            let exclusion = self.selection.exclusion(&pending, analyzer);
            tasks.push(Task { pending, analyzer: analyzer.clone(), exclusion });
        }
        Plan { paths: self.selection.paths.clone(), tasks, analyzer: outer }
    }

    /// The one that a plan would pair with the file at `path`.
    pub fn analyzer_of(&mut self, path: &Path) -> Arc<Analyzer> {
        let outer = self.outer.current();
        let root = path.parent().filter(|it| it.is_absolute()).and_then(|folder| inner_root(folder, &outer));
        root.map_or(outer.clone(), |root| self.inner(&root, &outer).current())
    }

    /// From now on other documents see `text` at `path`, or with none, the saved file again.
    pub fn set_buffer(&mut self, path: &Path, text: Option<&str>) {
        if path.is_absolute() {
            // Its own project must exist in order to get the text.
            self.analyzer_of(path);
            self.inner.values().chain([&self.outer]).for_each(|live| live.set_buffer(path, text));
        }
    }

    fn inner(&mut self, root: &Path, outer: &Analyzer) -> &Live {
        self.inner.entry(root.to_owned()).or_insert_with(|| Live::new(inner_sources(root, outer)))
    }
}
