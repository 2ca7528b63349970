//! Remembers how files and folders looked when they were first read, to notice when they change.
//!
//! Only what was read is watched. A folder's time stands for the names in it.

use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::SystemTime;

use sha2::{Digest, Sha256};

use crate::places::Revision;
use crate::{Buffers, Content, Entry, Error, File, Folder, Result, Stamp, parallel};

/// A file that answers only for the version in which it was first seen.
pub struct WatchedFile {
    pub file: File,
    first_seen: OnceLock<Option<Revision>>,
    content: OnceLock<Option<Box<Content>>>,
}

impl WatchedFile {
    /// Four times the largest file of configuration that we know of.
    const MAX_KEPT_BYTES: u64 = 8 << 20;

    /// Read on first use, and kept. None for a file that is large, has changed, or cannot be read.
    pub fn content(&self) -> Option<&Content> {
        let read = || {
            self.confirm().ok().filter(|stamp| stamp.size <= Self::MAX_KEPT_BYTES)?;
            self.file.read_regular().ok().map(|bytes| Box::new(Content::new(bytes)))
        };
        self.content.get_or_init(read).as_deref()
    }

    /// The content, if someone has asked for it before.
    pub fn kept_content(&self) -> Option<&Content> {
        self.content.get()?.as_deref()
    }

    /// A handle that keeps the stamp that was first seen. It suits an archive, which checks that at every read.
    pub fn as_first_seen(&self) -> File {
        self.file.as_of(self.revision())
    }

    /// The stamp, provided that the file is still as first seen.
    pub fn confirm(&self) -> Result<Stamp> {
        let now = self.file.revision();
        let revision = now.as_ref().ok().copied();
        if *self.first_seen.get_or_init(|| revision) == revision {
            return Ok(now?.stamp);
        }
        Err(Error::new(&self.file, "it has just changed; ask again in a moment"))
    }

    /// Whether `earlier` read this file, in the version that this answers for.
    pub(crate) fn is_as_seen_by(&self, earlier: &Self) -> bool {
        self.file.disk_path() == earlier.file.disk_path()
            && self.revision().is_some_and(|own| earlier.first_seen.get() == Some(&Some(own)))
    }

    pub(crate) fn revision(&self) -> Option<Revision> {
        *self.first_seen.get_or_init(|| self.file.revision().ok())
    }

    fn has_changed(&self) -> bool {
        self.first_seen.get().is_some_and(|&seen| seen != self.file.revision().ok())
    }
}

/// Identifies a set of files by their names, sizes and times, wherever the set is mounted. Each of `folders`
/// counts by its name and time alone.
pub fn fingerprint(files: &[Arc<WatchedFile>], folders: &[Folder]) -> String {
    let stamps = parallel::map_in_runs(files, |file| Some(file.revision()?.stamp));
    let mut hasher = Sha256Hasher(Sha256::new());
    files.iter().zip(stamps).for_each(|(watched, stamp)| (watched.file.name(), stamp).hash(&mut hasher));
    folders.iter().for_each(|it| (it.name(), it.disk_path().and_then(modified)).hash(&mut hasher));
    format!("{:016x}", hasher.finish())
}

/// Identifies bytes by the first 16 digits of their SHA-256.
pub fn content_fingerprint(bytes: &[u8]) -> String {
    format!("{:016x}", Sha256Hasher(Sha256::new_with_prefix(bytes)).finish())
}

struct Sha256Hasher(Sha256);

impl Hasher for Sha256Hasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.clone().finalize()[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }
}

#[derive(Default)]
pub struct Watch {
    buffers: Buffers,
    seen: Mutex<Seen>,
    /// Set by the first look that finds a change.
    changed: OnceLock<()>,
}

#[derive(Clone, Default)]
struct Seen {
    files: Vec<Arc<WatchedFile>>,
    folders: Vec<(PathBuf, Option<SystemTime>)>,
}

impl Watch {
    /// How many files a request may wait to look at: a few milliseconds' worth.
    const QUICK_LOOK: usize = 4000;

    /// The files and listings that this gives out show `buffers` in place of what is saved.
    pub fn through(buffers: &Buffers) -> Self {
        Self { buffers: buffers.clone(), ..Self::default() }
    }

    /// Watches a file from now on, whether or not it exists.
    pub fn file(&self, file: File) -> Arc<WatchedFile> {
        let watched = self.files(vec![file]).remove(0);
        watched.revision();
        watched
    }

    /// Watches a file, or the names in a folder.
    pub fn path(&self, path: &Path) {
        self.file(File::on_disk(path));
        self.folder(&Folder::on_disk(path));
    }

    /// Watches each file from the moment that it is first used.
    pub fn files(&self, files: Vec<File>) -> Vec<Arc<WatchedFile>> {
        let watched: Vec<_> = files
            .into_iter()
            .map(|file| {
                let file = self.buffers.lay_over(file);
                Arc::new(WatchedFile { file, first_seen: OnceLock::new(), content: OnceLock::new() })
            })
            .collect();
        // What is inside an archive changes with the archive, which is watched by whoever opened it.
        self.seen()
            .files
            .extend(watched.iter().filter(|watched| watched.file.disk_path().is_some()).cloned());
        watched
    }

    /// Watches the names in a folder, whether or not it exists.
    pub fn folder(&self, folder: &Folder) {
        if let Some(path) = folder.disk_path() {
            let seen = (path.to_owned(), modified(path));
            self.seen().folders.push(seen);
        }
    }

    /// The files directly inside a folder, whose names are watched. A missing folder is empty.
    pub fn files_in(&self, folder: &Folder) -> Result<Vec<File>> {
        let files = self.list(folder)?.into_iter().filter_map(|entry| match entry {
            Entry::File(file) => Some(file),
            Entry::Folder(_) => None,
        });
        Ok(files.collect())
    }

    pub(crate) fn list(&self, folder: &Folder) -> Result<Vec<Entry>> {
        self.folder(folder);
        let saved =
            folder.list().or_else(|error| if error.is_missing() { Ok(Vec::new()) } else { Err(error) })?;
        Ok(self.buffers.lay_over_listing(folder, saved))
    }

    /// Counts as changed from now on, so that what failed is tried again.
    pub fn retry(&self) {
        self.changed.get_or_init(|| ());
    }

    /// Whether a quick look leaves some files or folders to [`Self::look_at_everything`].
    pub fn is_large(&self) -> bool {
        let seen = self.seen();
        seen.files.len().max(seen.folders.len()) > Self::QUICK_LOOK
    }

    /// Looks at the folders, and at the files too unless there are very many.
    pub fn has_changed(&self) -> bool {
        let seen = self.seen();
        let files = if seen.files.len() > Self::QUICK_LOOK { &[] } else { seen.files.as_slice() };
        self.look_at(files, &seen.folders[..seen.folders.len().min(Self::QUICK_LOOK)])
    }

    /// Takes long, without holding up requests; [`Self::has_changed`] then has the answer.
    pub fn look_at_everything(&self) {
        let seen = self.seen().clone();
        self.look_at(&seen.files, &seen.folders);
    }

    fn look_at(&self, files: &[Arc<WatchedFile>], folders: &[(PathBuf, Option<SystemTime>)]) -> bool {
        let changed = self.changed.get().is_some()
            || folders.iter().any(|(path, seen)| modified(path) != *seen)
            || files.iter().any(|file| file.has_changed());
        if changed {
            self.retry();
        }
        changed
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}
