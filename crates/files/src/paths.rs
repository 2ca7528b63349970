//! Paths as users spell them.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf, Prefix};
use std::sync::LazyLock;
use std::{env, fs, io};

/// An absolute path with no `..`. Links stay as the user spelled them.
pub fn absolute(path: &Path) -> PathBuf {
    // Asked for several times for each file of a project, and never changed.
    static WORKING_FOLDER: LazyLock<PathBuf> = LazyLock::new(|| working_folder().unwrap_or_default());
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

pub fn working_folder() -> io::Result<PathBuf> {
    env::current_dir().map(|folder| as_on_disk(&folder))
}

/// On Windows, `path` in the letter case that its folders list. Every path from a user or an editor passes
/// through here, since paths are compared as text, and a file spelt in two ways would count as two.
pub fn as_on_disk(path: &Path) -> PathBuf {
    if !cfg!(windows) {
        return path.to_owned();
    }
    let mut spelled = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Prefix(drive) if matches!(drive.kind(), Prefix::Disk(_)) => {
                spelled.push(drive.as_os_str().to_ascii_uppercase());
            }
            Component::Normal(name) => spelled.push(listed_name(&spelled, name).as_deref().unwrap_or(name)),
            _ => spelled.push(part),
        }
    }
    spelled
}

/// A folder can be made to tell cases apart, so the exact name comes first, and no name stands in for a missing one.
fn listed_name(folder: &Path, name: &OsStr) -> Option<OsString> {
    let folded = |name: &OsStr| name.to_string_lossy().to_lowercase();
    let wanted = folder.join(name).exists().then(|| folded(name))?;
    let names = fs::read_dir(Path::new(".").join(folder)).ok()?.flatten().map(|entry| entry.file_name());
    names.filter(|listed| folded(listed) == wanted).min_by_key(|listed| listed != name)
}

/// With forward slashes, so that a message is the same on every system. Windows opens such a path too, unless it
/// starts with `\\?\`.
pub fn with_slashes(path: &Path) -> Cow<'_, str> {
    let text = path.to_string_lossy();
    if cfg!(windows) && !text.starts_with(r"\\?\") { text.replace('\\', "/").into() } else { text }
}
