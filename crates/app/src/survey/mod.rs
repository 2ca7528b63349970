//! Questions about a whole project, answered alike for the command line and for the tools.

pub(crate) mod upgrade;
pub(crate) mod usages;

use std::path::Path;

use analysis::Analyzer;
use deployment::ssb;

use crate::run::{self, Input};

/// The files under the paths that the settings name.
pub(crate) fn project_inputs(snapshot: &Analyzer) -> Vec<Input> {
    run::inputs(ssb::files(&snapshot.sources().project, &snapshot.sources().export))
}

/// A path as the user spelled it, or else from the root of its project or the folder around its export.
fn short_path(snapshot: &Analyzer, path: &Path) -> String {
    let exports = snapshot.sources().export.iter().filter_map(|export| export.parent());
    let mut roots = snapshot.projects().iter().map(|project| project.root()).chain(exports);
    let relative = roots.find_map(|root| path.strip_prefix(root).ok()).filter(|_| path.is_absolute());
    run::shown_path(relative.unwrap_or(path))
}
