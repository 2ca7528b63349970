//! The names of the classes that a project has as Java source.

use std::collections::BTreeSet;
use std::sync::Arc;

use files::{Folder, PerFile, Watch, WatchedFile, walk};

const SOURCE_FOLDERS: [&str; 3] = ["src", "pluginsrc", "connectorsrc"];
/// Room for any licence header above the package line.
const HEAD_BYTES: usize = 32 << 10;

/// The class that each source file declares; None when it could not be read.
pub(super) type ClassNames = PerFile<Option<String>>;

pub(super) struct SourceClasses(BTreeSet<String>);

impl SourceClasses {
    pub(super) fn read(root: &Folder, watch: &Watch, names: &ClassNames) -> Self {
        let sources = SOURCE_FOLDERS.iter().flat_map(|folder| {
            walk(&root.join(folder), watch, |_| true, |file| file.has_extension("java")).files
        });
        let names = names.read_all(&watch.files(sources.collect()), (), class_name, Option::is_none);
        Self(names.iter().filter_map(|name| name.as_deref()).map(str::to_owned).collect())
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub(super) fn has_class(&self, name: &str) -> bool {
        self.0.contains(name) || name.match_indices(['.', '$']).any(|(at, _)| self.0.contains(&name[..at]))
    }
}

/// The package line decides, since Ant compiles a file in whatever folder it lies.
fn class_name(watched: &Arc<WatchedFile>) -> Option<String> {
    watched.confirm().ok()?;
    let file = &watched.file;
    let (simple_name, _) = file.name().rsplit_once('.')?;
    let head = file.read_prefix(HEAD_BYTES).ok()?;
    let head = String::from_utf8_lossy(&head);
    let package = head.split(['\r', '\n', '/', '\u{feff}']).find_map(|line| {
        let name =
            line.trim_start().strip_prefix("package")?.split_once(';')?.0.strip_prefix([' ', '\t'])?.trim();
        name.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '_')).then_some(name)
    });
    Some(package.map_or_else(|| simple_name.to_owned(), |package| format!("{package}.{simple_name}")))
}
