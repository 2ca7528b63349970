//! Paths as users spell them.

use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

/// An absolute path with no `..`. Links stay as the user spelled them.
pub fn absolute(path: &Path) -> PathBuf {
    // Asked for several times for each file of a project, and never changed.
    static WORKING_FOLDER: LazyLock<PathBuf> = LazyLock::new(|| std::env::current_dir().unwrap_or_default());
    let mut plain = PathBuf::new();
    for part in WORKING_FOLDER.join(path).components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}
