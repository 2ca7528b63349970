//! The projects being checked, and the objects that they define.

use std::path::PathBuf;
use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::contents::Contents;
use super::definition::Layer;
use super::index::{Index, scan_all};
use super::source::unescape;
use crate::sources::Sources;
use crate::ssb::{Project, substitute};

pub(crate) struct Projects {
    pub(crate) all: Vec<Project>,
    exports: Vec<PathBuf>,
    index: OnceLock<Index>,
}

impl Projects {
    pub(crate) fn of(sources: &Sources) -> Self {
        let mut all: Vec<Project> = Vec::new();
        for project in sources.project.iter().map(|path| Project::around(path, sources.target.as_deref())) {
            if !all.iter().any(|known| known.is_same_as(&project)) {
                all.push(project);
            }
        }
        Self { all, exports: sources.export.clone(), index: OnceLock::new() }
    }

    pub(super) fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let (mut contents, mut problems) = (Vec::new(), Vec::new());
            let mut seen = FxHashSet::default();
            for project in &self.all {
                let mut found = project.object_files(&self.exports);
                // One project may lie inside another.
                found.files.retain(|file| seen.insert(file.to_string()));
                let mut scanned = scan_all(&project.watch.files(found.files), Layer::Project);
                scanned.iter_mut().for_each(|file| apply_targets(file, project));
                contents.append(&mut scanned);
                problems.extend(found.problems);
            }
            Index::new(contents, problems)
        })
    }
}

fn apply_targets(file: &mut Contents, project: &Project) {
    let Some(path) = file.definitions.first().and_then(|first| first.file().disk_path()) else { return };
    let targets = project.importing_targets(path);
    let imported = !targets.is_empty() || project.imports(path);
    for definition in &mut file.definitions {
        definition.imported = imported;
        let Some(name) = &definition.name else { continue };
        let outcomes: Vec<_> = targets.iter().map(|target| substitute(name, Some(target))).collect();
        if outcomes.iter().any(|outcome| !outcome.tokens.is_empty()) {
            // A value goes into the XML as it stands, so its author has escaped it.
            definition.target_names = outcomes.iter().map(|outcome| unescape(&outcome.mapped.text)).collect();
        }
    }
}
