//! Walks folders while watching them, going on past whatever cannot be read.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use crate::watch::Watch;
use crate::{Entry, Error, File, Folder};

/// Ten times the largest export that we know of. Past it, the wrong folder was probably named.
const MAX_ENTRIES: usize = 1_000_000;

#[derive(Default)]
pub struct Walk {
    pub files: Vec<File>,
    pub problems: Vec<Error>,
}

/// The wanted files under `root`, shallowest first. Hidden folders are passed over, and a folder
/// that links lead to twice is entered once.
pub fn walk(
    root: &Folder,
    watch: &Watch,
    mut enter: impl FnMut(&Folder) -> bool,
    wanted: impl Fn(&File) -> bool,
) -> Walk {
    let mut found = Walk::default();
    let mut entered = FxHashSet::default();
    let mut entries = 0;
    let mut pending = VecDeque::from([(root.clone(), None)]);
    while let Some((folder, real_parent)) = pending.pop_front() {
        let real_path = folder.disk_path().and_then(|path| real_path(path, real_parent));
        if real_path.as_ref().is_some_and(|path| !entered.insert(path.clone())) {
            continue;
        }
        if entries > MAX_ENTRIES {
            found.problems.push(Error::new(root, format_args!("it holds over {MAX_ENTRIES} files")));
            break;
        }
        let listing = watch.list(&folder).unwrap_or_else(|error| {
            found.problems.push(error);
            Vec::new()
        });
        entries += listing.len();
        for entry in listing {
            match entry {
                Entry::File(file) if wanted(&file) => found.files.push(file),
                Entry::Folder(inner) if !inner.is_hidden() && enter(&inner) => {
                    pending.push_back((inner, real_path.clone()));
                }
                Entry::File(_) | Entry::Folder(_) => {}
            }
        }
    }
    found
}

/// Following every link in a path takes a system call for each of its parts.
fn real_path(path: &Path, real_parent: Option<PathBuf>) -> Option<PathBuf> {
    match real_parent.zip(path.file_name()) {
        Some((parent, name)) if !path.is_symlink() => Some(parent.join(name)),
        _ => path.canonicalize().ok(),
    }
}

pub fn is_xml(file: &File) -> bool {
    file.has_extension("xml") && !is_apple_double(file)
}

/// The `._name` files of attributes that macOS scatters over other file systems.
pub fn is_apple_double(file: &File) -> bool {
    file.raw_name().as_encoded_bytes().starts_with(b"._")
}
