//! Walks folders while watching them, going on past whatever cannot be read.

use std::collections::VecDeque;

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
    let mut pending = VecDeque::from([root.clone()]);
    while let Some(folder) = pending.pop_front() {
        let real_path = folder.disk_path().and_then(|path| path.canonicalize().ok());
        if real_path.is_some_and(|path| !entered.insert(path)) {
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
                Entry::Folder(inner) if !inner.is_hidden() && enter(&inner) => pending.push_back(inner),
                Entry::File(_) | Entry::Folder(_) => {}
            }
        }
    }
    found
}

pub fn is_xml(file: &File) -> bool {
    file.has_extension("xml") && !is_apple_double(file)
}

/// The `._name` files of attributes that macOS scatters over other file systems.
pub fn is_apple_double(file: &File) -> bool {
    file.raw_name().as_encoded_bytes().starts_with(b"._")
}
