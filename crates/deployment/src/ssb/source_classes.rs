//! The names of the classes that a project has as Java source.

use std::collections::BTreeMap;
use std::sync::Arc;

use files::{File, Folder, PerFile, Watch, WatchedFile, walk};

const SOURCE_FOLDERS: [&str; 3] = ["src", "pluginsrc", "connectorsrc"];
/// Room for any licence header above the package line.
const HEAD_BYTES: usize = 32 << 10;

/// The class that each source file declares; None when it could not be read.
pub(super) type ClassNames = PerFile<Option<String>>;

pub(super) struct SourceClasses(BTreeMap<String, Arc<WatchedFile>>);

impl SourceClasses {
    pub(super) fn read(root: &Folder, watch: &Watch, names: &ClassNames) -> Self {
        let sources = SOURCE_FOLDERS.iter().flat_map(|folder| {
            walk(&root.join(folder), watch, |_| true, |file| file.has_extension("java")).files
        });
        let files = watch.files(sources.collect());
        let names = names.read_all(&files, (), class_name, Option::is_none);
        Self(
            names
                .iter()
                .zip(files)
                .filter_map(|(name, file)| Some((name.as_deref()?.to_owned(), file)))
                .collect(),
        )
    }

    pub(super) fn files(&self) -> impl Iterator<Item = (&str, &File)> {
        self.0.iter().map(|(name, watched)| (name.as_str(), &watched.file))
    }

    pub(super) fn file(&self, name: &str) -> Option<&File> {
        Some(&self.0.get(name)?.file)
    }

    pub(super) fn has_class(&self, name: &str) -> bool {
        self.0.contains_key(name)
            || name.match_indices(['.', '$']).any(|(at, _)| self.0.contains_key(&name[..at]))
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
