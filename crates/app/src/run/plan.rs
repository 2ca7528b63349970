//! Decides which files a run checks, and what each is grounded in.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use analysis::Analyzer;
use deployment::ssb::{self, Cause, Exclusion, Layout};
use deployment::{Document, Grounding, Sources};
use files::{Stamp, absolute};

use super::Input;

pub(super) struct Task {
    pub input: Input,
    pub snapshot: Arc<Analyzer>,
    /// Why no chosen target builds the file.
    pub exclusion: Option<Exclusion>,
}

impl Task {
    /// Whether an `include` action with this value would import the file.
    pub(super) fn is_included_as(&self, value: &str) -> bool {
        let Input::File(input) = &self.input else { return false };
        let path = input.path();
        self.exclusion.as_ref().is_some_and(|exclusion| exclusion.copied)
            && self.snapshot.project_of(&path).is_some_and(|project| project.deploys_as(&path, value))
    }
}

pub(crate) struct Plan {
    pub(super) paths: Vec<PathBuf>,
    pub(super) tasks: Vec<Task>,
    snapshot: Arc<Analyzer>,
}

impl Plan {
    /// Adds a document that comes from no file.
    pub(crate) fn add(&mut self, document: Document) {
        let snapshot = self.snapshot.clone();
        self.tasks.push(Task { input: Input::Loaded(document), snapshot, exclusion: None });
    }

    pub(crate) fn snapshot(&self) -> &Analyzer {
        &self.snapshot
    }

    /// Equal for two plans when neither a file nor a source has changed between them. The earlier plan
    /// must still be alive, so that its snapshots keep their addresses.
    pub(crate) fn state(&self) -> Vec<(PathBuf, Option<Stamp>, *const Analyzer)> {
        let state = |task: &Task| match &task.input {
            Input::File(input) => (input.path(), input.file.stamp().ok(), Arc::as_ptr(&task.snapshot)),
            Input::Loaded(document) => (document.path.clone(), None, Arc::as_ptr(&task.snapshot)),
        };
        self.tasks.iter().map(state).collect()
    }
}

struct Followed {
    grounding: Grounding,
    latest: Arc<Analyzer>,
}

impl Followed {
    fn new(sources: Sources) -> Self {
        let grounding = Grounding::new(sources);
        Self { latest: Arc::new(Analyzer::on(grounding.current())), grounding }
    }

    fn refresh(&mut self) -> Arc<Analyzer> {
        self.latest = self.latest.following(self.grounding.refresh());
        self.latest.clone()
    }
}

/// Keeps what it has loaded from one plan to the next.
pub(crate) struct Planner {
    paths: Vec<PathBuf>,
    /// Whether to take only what the target's include file lists.
    is_subset: bool,
    outer: Followed,
    /// By root: the plugins and SSB projects that lie inside the named paths.
    inner: HashMap<PathBuf, Followed>,
}

impl Planner {
    pub(crate) fn new(sources: Sources, paths: Vec<PathBuf>, is_subset: bool) -> Self {
        Self { paths, is_subset, outer: Followed::new(sources), inner: HashMap::new() }
    }

    pub(crate) fn plan(&mut self) -> Plan {
        let outer = self.outer.refresh();
        let found = ssb::files(&self.paths, &outer.sources().export);
        let mut by_folder: HashMap<PathBuf, Arc<Analyzer>> = HashMap::new();
        let mut by_root: HashMap<PathBuf, Arc<Analyzer>> = HashMap::new();
        let mut tasks = Vec::new();
        for input in super::inputs(found) {
            let Input::File(file) = &input else {
                tasks.push(Task { input, snapshot: outer.clone(), exclusion: None });
                continue;
            };
            let container = file.container();
            let snapshot = by_folder.entry(container.clone()).or_insert_with(|| {
                match deployment::inner_root(&container, &outer) {
                    Some(root) => by_root.entry(root).or_insert_with_key(|root| self.inner(root, &outer)),
                    None => &outer,
                }
                .clone()
            });
            let exclusion = self.exclusion(file, snapshot);
            tasks.push(Task { input, snapshot: snapshot.clone(), exclusion });
        }
        Plan { paths: self.paths.clone(), tasks, snapshot: outer }
    }

    fn inner(&mut self, root: &Path, outer: &Analyzer) -> Arc<Analyzer> {
        let new = || Followed::new(deployment::inner_sources(root, outer));
        self.inner.entry(root.to_owned()).or_insert_with(new).refresh()
    }

    fn exclusion(&self, input: &ssb::FoundFile, snapshot: &Analyzer) -> Option<Exclusion> {
        let path = absolute(&input.path());
        let builds = snapshot.projects().iter().filter(|it| it.layout() == Layout::Ssb && it.contains(&path));
        let project = builds.max_by_key(|it| it.root().as_os_str().len()).filter(|_| !input.named)?;
        let exclusion = project.exclusion_from_all(&path, self.is_subset)?;
        let is_asked_for = || {
            let mut named = self.paths.iter().map(|named| absolute(named));
            named.any(|named| path.starts_with(&named) && !project.root().starts_with(&named))
        };
        match exclusion.cause {
            // Bare scripts and logging settings do their work without being imported.
            Cause::Extension | Cause::OutsideConfig if !input.file.has_extension("xml") => None,
            Cause::OutsideConfig if is_asked_for() => None,
            _ => Some(exclusion),
        }
    }
}
