//! A folder on disk or inside an archive.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs};

use smol_str::{SmolStr, format_smolstr};
use walkdir::WalkDir;

use super::archive::Archive;
use super::{Error, File, Result, Stamp};

/// Displays as its path, with `!/` after each archive.
#[derive(Clone)]
pub struct Folder(pub(super) Address);

#[derive(Clone, Debug)]
pub(crate) enum Entry {
    File(File),
    Folder(Folder),
}

impl Entry {
    pub(crate) fn disk_path(&self) -> Option<&Path> {
        match self {
            Self::File(file) => file.disk_path(),
            Self::Folder(folder) => folder.disk_path(),
        }
    }
}

#[derive(Clone)]
pub(super) enum Address {
    Disk(Arc<Path>),
    /// The path has no `/` at either end, and is empty at the root.
    Archived(Arc<Archive>, SmolStr),
}

impl Folder {
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self(Address::Disk(path.into().into()))
    }

    /// A directory, or the root of a zip, war or jar.
    pub fn open(path: impl Into<PathBuf>) -> Result<Self> {
        Self::open_with(path, None)
    }

    /// `cache` is as for [`File::open_archive_with`].
    pub fn open_with(path: impl Into<PathBuf>, cache: Option<&Path>) -> Result<Self> {
        let path = path.into();
        if path.is_dir() { Ok(Self::on_disk(path)) } else { File::on_disk(path).open_archive_with(cache) }
    }

    pub fn join(&self, relative: &str) -> Folder {
        Folder(self.0.join(relative))
    }

    pub fn file(&self, relative: &str) -> File {
        File::at(self.0.join(relative))
    }

    /// The last part of the path; empty at the root of an archive.
    pub fn name(&self) -> &str {
        self.0.name()
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.0.raw_name().as_encoded_bytes().starts_with(b".")
    }

    /// None inside an archive.
    pub fn disk_path(&self) -> Option<&Path> {
        self.0.disk_path()
    }

    pub fn exists(&self) -> bool {
        match &self.0 {
            Address::Disk(path) => path.is_dir(),
            Address::Archived(archive, path) => {
                path.is_empty()
                    || archive.directory().is_ok_and(|all| all.names_under(&prefix(path)).next().is_some())
            }
        }
    }

    /// What is directly inside, by name.
    pub(crate) fn list(&self) -> Result<Vec<Entry>> {
        let entry = |place, is_folder| {
            if is_folder { Entry::Folder(Folder(place)) } else { Entry::File(File::at(place)) }
        };
        match &self.0 {
            Address::Disk(path) => {
                let listing = fs::read_dir(path).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
                let mut children = listing.map_err(|error| Error::io(self, error))?;
                children.sort_by_cached_key(fs::DirEntry::file_name);
                let is_folder = |child: &fs::DirEntry| {
                    child
                        .file_type()
                        .is_ok_and(|kind| kind.is_dir() || kind.is_symlink() && child.path().is_dir())
                };
                Ok(children
                    .iter()
                    .map(|child| entry(Address::Disk(child.path().into()), is_folder(child)))
                    .collect())
            }
            Address::Archived(archive, path) => {
                self.require()?;
                let prefix = prefix(path);
                let children: BTreeSet<_> = archive
                    .directory()?
                    .names_under(&prefix)
                    .map(|rest| rest.split_once('/').map_or((rest, false), |(child, _)| (child, true)))
                    .filter(|(child, _)| !child.is_empty())
                    .collect();
                Ok(children
                    .into_iter()
                    .map(|(child, is_folder)| entry(self.0.join(child), is_folder))
                    .collect())
            }
        }
    }

    /// The files directly inside, by name.
    pub fn files(&self) -> Result<Vec<File>> {
        let files = self.list()?.into_iter().filter_map(|entry| match entry {
            Entry::File(file) => Some(file),
            Entry::Folder(_) => None,
        });
        Ok(files.collect())
    }

    /// The folders directly inside, by name.
    pub fn folders(&self) -> Result<Vec<Folder>> {
        let folders = self.list()?.into_iter().filter_map(|entry| match entry {
            Entry::Folder(folder) => Some(folder),
            Entry::File(_) => None,
        });
        Ok(folders.collect())
    }

    /// Every file at any depth with its relative path, in the order of those paths. Follows links but
    /// not their loops, and does not enter archives.
    pub fn walk(&self) -> Result<Vec<(String, File)>> {
        self.require()?;
        let mut files = match &self.0 {
            Address::Disk(root) => walk_disk(root)?,
            Address::Archived(archive, path) => archive
                .directory()?
                .names_under(&prefix(path))
                .filter(|rest| !rest.is_empty() && !rest.ends_with('/'))
                .map(|rest| (rest.to_owned(), self.file(rest)))
                .collect(),
        };
        files.sort_by(|left, right| left.0.cmp(&right.0));
        files.dedup_by(|left, right| left.0 == right.0);
        Ok(files)
    }

    /// The relative paths at any depth of an archive, in stored order and without copying; empty on disk.
    pub fn archived_paths(&self) -> Result<Vec<&str>> {
        match &self.0 {
            Address::Disk(_) => Ok(Vec::new()),
            Address::Archived(archive, path) => Ok(archive.directory()?.names_under(&prefix(path)).collect()),
        }
    }

    /// Shows each raw entry name of an archive to `visit`, and keeps no directory. A folder on disk has none.
    pub fn survey(&self, mut visit: impl FnMut(&[u8], Stamp)) -> Result<()> {
        match &self.0 {
            Address::Disk(_) => Ok(()),
            Address::Archived(archive, _) => archive.each_header(|header| {
                let stamp = Stamp { size: header.uncompressed_size_hint(), version: header.crc32().into() };
                visit(header.file_path().as_ref(), stamp);
            }),
        }
    }

    /// Whether more than so many entries are directly inside. On disk, it lists no more than that.
    pub fn has_more_than(&self, entries: usize) -> bool {
        match &self.0 {
            Address::Disk(path) => fs::read_dir(path).is_ok_and(|mut listing| listing.nth(entries).is_some()),
            Address::Archived(..) => self.list().is_ok_and(|listing| listing.len() > entries),
        }
    }

    fn require(&self) -> Result<()> {
        if self.exists() { Ok(()) } else { Err(Error::missing(self)) }
    }
}

fn walk_disk(root: &Path) -> Result<Vec<(String, File)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(root).follow_links(true) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                let relative = entry.path().strip_prefix(root).unwrap_or(entry.path()).to_string_lossy();
                files.push((
                    relative.replace(std::path::MAIN_SEPARATOR, "/"),
                    File::on_disk(entry.into_path()),
                ));
            }
            Ok(_) => {}
            Err(error) => {
                let path = error.path().unwrap_or(root).display().to_string();
                // A loop has no I/O error, and a dangling link hides no file.
                if let Some(error) = error.into_io_error().map(|error| Error::io(path, error))
                    && !error.is_missing()
                {
                    return Err(error);
                }
            }
        }
    }
    Ok(files)
}

fn prefix(path: &str) -> SmolStr {
    if path.is_empty() { SmolStr::default() } else { format_smolstr!("{path}/") }
}

impl Address {
    fn join(&self, relative: &str) -> Self {
        match (self, relative.trim_matches('/')) {
            (_, "") => self.clone(),
            (Self::Disk(path), relative) => {
                let mut joined = path.to_path_buf();
                joined.extend(relative.split('/'));
                Self::Disk(joined.into())
            }
            (Self::Archived(archive, path), relative) => {
                Self::Archived(archive.clone(), format_smolstr!("{}{relative}", prefix(path)))
            }
        }
    }

    pub(super) fn name(&self) -> &str {
        self.raw_name().to_str().unwrap_or_default()
    }

    pub(super) fn raw_name(&self) -> &OsStr {
        match self {
            Self::Disk(path) => path.file_name().unwrap_or_default(),
            Self::Archived(_, path) => OsStr::new(path.rsplit('/').next().unwrap_or_default()),
        }
    }

    pub(super) fn disk_path(&self) -> Option<&Path> {
        match self {
            Self::Disk(path) => Some(path),
            Self::Archived(..) => None,
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Disk(path) => crate::with_slashes(path).fmt(f),
            Self::Archived(archive, path) if path.is_empty() => f.write_str(&archive.path),
            Self::Archived(archive, path) => write!(f, "{}!/{path}", archive.path),
        }
    }
}

impl fmt::Display for Folder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Folder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Folder({self})")
    }
}
