//! Plugins and SSB projects that lie inside a checked folder. Each has jars or tokens of its own, which
//! the files around it must not see.

use std::path::{Path, PathBuf};

use files::absolute;

use crate::snapshot::Snapshot;
use crate::sources::Sources;
use crate::ssb::{Layout, Project, is_plugin_root, is_ssb_root};

/// The root of the plugin or SSB project around `container`, a folder or a zip, unless `outer` is already
/// grounded in just that.
pub fn inner_root(container: &Path, outer: &Snapshot) -> Option<PathBuf> {
    let container = absolute(container);
    let root = container.ancestors().find(|it| it.is_file() || is_plugin_root(it) || is_ssb_root(it))?;
    let is_outer = |project: &Project| project.root() == root;
    let has_other_plugin =
        || outer.projects().iter().any(|it| it.layout() == Layout::Plugin && !is_outer(it));
    (!outer.projects().iter().any(is_outer) || has_other_plugin()).then(|| root.to_owned())
}

/// What the project at such a root is grounded in. A plugin also sees the project around it.
pub fn inner_sources(root: &Path, outer: &Snapshot) -> Sources {
    let mut sources = Sources { project: vec![root.to_owned()], ..outer.sources().clone() };
    if is_ssb_root(root) {
        return sources;
    }
    let around = outer.projects().iter().filter(|it| it.layout() != Layout::Plugin && it.contains(root));
    sources.project.extend(around.map(|project| project.root().to_owned()));
    // In `pluginsrc` the project is the SSB's, for its tokens, and that knows nothing of the plugin's jars.
    let jars = root.join("lib");
    if jars.is_dir() && Project::around(root, None).layout() == Layout::Ssb {
        sources.classpath.push(jars);
    }
    sources
}
