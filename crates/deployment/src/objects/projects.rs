//! The projects being checked, and the objects that they define.

use std::path::PathBuf;
use std::sync::OnceLock;

use files::{Buffers, PerFile};
use rustc_hash::FxHashSet;

use super::contents::FileObjects;
use super::index::ObjectIndex;
use crate::definition::unescape;
use crate::definition::{Build, Layer};
use crate::sources::Sources;
use crate::ssb::{Project, Target, substitute};

pub(crate) struct Projects {
    pub(crate) all: Vec<Project>,
    /// One for each project, in the same order.
    scans: Vec<PerFile<FileObjects>>,
    exports: Vec<PathBuf>,
    index: OnceLock<ObjectIndex>,
}

impl Projects {
    /// Files that `earlier` has read are read again only if they or their targets have changed.
    pub(crate) fn of(sources: &Sources, buffers: &Buffers, earlier: Option<&Self>) -> Self {
        let (mut all, mut scans) = (Vec::<Project>::new(), Vec::new());
        for project in sources.project.iter().map(|path| Project::around(path, sources.target.as_deref())) {
            if all.iter().any(|known| known.is_same_as(&project)) {
                continue;
            }
            let mut known = earlier.into_iter().flat_map(|earlier| earlier.all.iter().zip(&earlier.scans));
            let (predecessor, scanned) = known.find(|(known, _)| known.is_same_as(&project)).unzip();
            all.push(project.succeeding(predecessor, buffers));
            scans.push(scanned.cloned().unwrap_or_default());
        }
        Self { all, scans, exports: sources.export.clone(), index: OnceLock::new() }
    }

    pub(super) fn index(&self) -> &ObjectIndex {
        self.index.get_or_init(|| {
            let (mut contents, mut problems) = (Vec::new(), Vec::new());
            let mut seen = FxHashSet::default();
            for (project, scans) in self.all.iter().zip(&self.scans) {
                let mut found = project.object_files(&self.exports);
                // One project may lie inside another.
                found.files.retain(|file| seen.insert(file.to_string()));
                let scan = |file: &_| {
                    let mut contents = FileObjects::of(file, Layer::Project);
                    apply_targets(&mut contents, project);
                    contents
                };
                let files = project.watch.files(found.files);
                contents.extend(scans.read_all(
                    &files,
                    project.import_rules(),
                    scan,
                    FileObjects::has_problem,
                ));
                problems.extend(found.problems);
            }
            ObjectIndex::new(contents, problems)
        })
    }
}

fn apply_targets(file: &mut FileObjects, project: &Project) {
    let Some(path) = file.definitions.first().and_then(|first| first.file().disk_path()) else { return };
    let targets = project.importing_targets(path);
    let imported = !targets.is_empty() || project.imports(path);
    for definition in &mut file.definitions {
        definition.imported = imported;
        let build = |target: &&Target| {
            let outcome = definition.name.as_deref().map(|name| substitute(name, Some(target)));
            // A value goes into the XML as it stands, so its author has escaped it.
            let name = outcome.filter(|it| !it.tokens.is_empty()).map(|it| unescape(&it.mapped.text));
            Build { target: target.name().into(), name }
        };
        let builds: Box<[Build]> = targets.iter().map(build).collect();
        if builds.len() < project.targets().len() || builds.iter().any(|build| build.name.is_some()) {
            definition.builds = builds;
        }
    }
}
