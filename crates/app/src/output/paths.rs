//! Paths as they are shown.

use std::path::{Path, PathBuf};

use deployment::Snapshot;

/// With forward slashes, and `-` for standard input.
pub(crate) fn shown_path(path: &Path) -> String {
    if path.as_os_str().is_empty() {
        return "-".to_owned();
    }
    files::with_slashes(path.strip_prefix(".").unwrap_or(path)).into_owned()
}

/// A path as the user spelled it, or else from the root of its project or the folder around its export.
pub(crate) fn short_path(snapshot: &Snapshot, path: &Path) -> String {
    let exports = snapshot.sources().export.iter().filter_map(|export| export.parent());
    let mut roots = snapshot.projects().iter().map(|project| project.root()).chain(exports);
    let relative = roots.find_map(|root| path.strip_prefix(root).ok()).filter(|_| path.is_absolute());
    shown_path(relative.unwrap_or(path))
}

/// The way from the folder `base` to `path`, which is the whole of `path` when they share no root.
pub(crate) fn relative_path(path: &Path, base: &Path) -> PathBuf {
    let (path, base) = (files::absolute(path), files::absolute(base));
    let way = base.ancestors().enumerate().find_map(|(levels, ancestor)| {
        Some(std::iter::repeat_n("..", levels).collect::<PathBuf>().join(path.strip_prefix(ancestor).ok()?))
    });
    way.unwrap_or(path)
}
