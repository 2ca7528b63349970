//! A file on disk, inside an archive, or in an unsaved buffer.

use std::ffi::OsStr;
use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};
use std::{fmt, fs};

use super::archive::{Archive, Record};
use super::folder::Address;
use super::source::ArchiveBytes;
use super::{Error, Folder, MAX_FILE_BYTES, Result, check_size, unpacked};
use crate::DiskCache;

/// The coarsest clock of a file system, which is FAT's.
const CLOCK_TICK: Duration = Duration::from_secs(2);

/// Displays as its path, with `!/` after each archive.
#[derive(Clone)]
pub struct File {
    address: Address,
    buffer: Option<Arc<Buffer>>,
    /// Stands in for a look at the file.
    seen: Option<Revision>,
}

/// Text that stands in for a saved file.
#[derive(PartialEq, Eq)]
pub(crate) struct Buffer {
    stamp: Stamp,
    text: String,
}

impl Buffer {
    pub(crate) fn new(text: String) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(text.as_bytes());
        Self { stamp: Stamp { size: text.len() as u64, version: hasher.finish() }, text }
    }
}

/// Changes when a file does, and costs no reading of its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub size: u64,
    /// On disk, the modification time in nanoseconds; in an archive, the CRC; of a buffer, a hash.
    pub version: u64,
}

impl Stamp {
    pub(super) fn of(metadata: &fs::Metadata) -> Self {
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Self { size: metadata.len(), version: modified.map_or(0, |since| since.as_nanos() as u64) }
    }
}

/// A stamp, with what tells apart two files that share one. Unlike a stamp, it does not survive a copy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Revision {
    pub(crate) stamp: Stamp,
    /// On disk, the time of the last change of any kind; in an archive, the archive's own time.
    origin: u64,
}

/// Tools that copy files can put the modification time back, but not this one.
#[cfg(unix)]
fn change_time(metadata: &fs::Metadata) -> u64 {
    use std::os::unix::fs::MetadataExt;
    metadata.ctime().wrapping_mul(1_000_000_000).wrapping_add(metadata.ctime_nsec()) as u64
}

#[cfg(not(unix))]
fn change_time(_: &fs::Metadata) -> u64 {
    0
}

impl File {
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self::at(Address::Disk(path.into().into()))
    }

    pub(super) fn at(address: Address) -> Self {
        Self { address, buffer: None, seen: None }
    }

    pub(crate) fn holding(self, buffer: Arc<Buffer>) -> Self {
        Self { buffer: Some(buffer), ..self }
    }

    pub(crate) fn as_of(&self, seen: Option<Revision>) -> Self {
        Self { seen, ..self.clone() }
    }

    /// The text of the buffer that is read in place of the saved file. Its bytes are UTF-8, whatever it declares.
    pub fn unsaved_text(&self) -> Option<&str> {
        self.buffer.as_ref().map(|buffer| buffer.text.as_str())
    }

    /// The last part of the path; empty when that is not Unicode.
    pub fn name(&self) -> &str {
        self.address.name()
    }

    /// The last part of the path, in whatever encoding it was written.
    pub fn raw_name(&self) -> &OsStr {
        self.address.raw_name()
    }

    /// Compares in any letter case; `extension` has no dot.
    pub fn has_extension(&self, extension: &str) -> bool {
        let mut parts = self.raw_name().as_encoded_bytes().rsplit(|&byte| byte == b'.');
        parts.next().is_some_and(|own| own.eq_ignore_ascii_case(extension.as_bytes()))
            && parts.next().is_some()
    }

    /// None inside an archive.
    pub fn disk_path(&self) -> Option<&Path> {
        self.address.disk_path()
    }

    /// Whether `path` leads to this file, through links or not.
    pub fn is_at(&self, path: &Path) -> bool {
        match self.disk_path() {
            // Following every link in two paths is slow, and the stamps nearly always settle it.
            Some(own) => {
                Self::on_disk(path).stamp().ok() == Self::on_disk(own).stamp().ok()
                    && fs::canonicalize(path)
                        .is_ok_and(|path| fs::canonicalize(own).is_ok_and(|own| own == path))
            }
            None => Path::new(&self.to_string()) == path,
        }
    }

    pub fn exists(&self) -> bool {
        self.stamp().is_ok()
    }

    pub fn size(&self) -> Result<u64> {
        Ok(self.stamp()?.size)
    }

    pub fn stamp(&self) -> Result<Stamp> {
        Ok(self.revision()?.stamp)
    }

    pub(crate) fn revision(&self) -> Result<Revision> {
        if let Some(buffer) = &self.buffer {
            return Ok(Revision { stamp: buffer.stamp, origin: 0 });
        }
        match &self.address {
            _ if let Some(seen) = self.seen => Ok(seen),
            Address::Disk(path) => {
                let metadata = fs::metadata(path).map_err(|error| Error::io(self, error))?;
                // Opening a named pipe would block for ever.
                if !metadata.is_file() {
                    return Err(Error::new(self, "it is not a regular file"));
                }
                Ok(Revision { stamp: Stamp::of(&metadata), origin: change_time(&metadata) })
            }
            Address::Archived(archive, name) => self.record(archive, name).map(|record| Revision {
                stamp: Stamp { size: record.size, version: record.crc.into() },
                origin: archive.source.disk_version(),
            }),
        }
    }

    /// Whether it was written so lately that one more write could leave its time the same.
    pub(crate) fn may_change_unseen(&self, revision: Revision) -> bool {
        let (now, written) =
            (UNIX_EPOCH.elapsed().unwrap_or_default(), Duration::from_nanos(revision.stamp.version));
        self.disk_path().is_some() && now.abs_diff(written) <= CLOCK_TICK
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        self.read_at_most(MAX_FILE_BYTES)
    }

    /// Refuses a file of more than `limit` bytes without reading it.
    pub fn read_at_most(&self, limit: u64) -> Result<Vec<u8>> {
        match (self.unsaved_text(), &self.address) {
            (Some(text), _) => check_size(text.len() as u64, limit).map(|()| text.into()),
            (None, Address::Disk(path)) => check_size(self.size()?, limit).and_then(|()| fs::read(path)),
            (None, Address::Archived(archive, name)) => archive.read(self.record(archive, name)?, limit),
        }
        .map_err(|error| Error::io(self, error))
    }

    /// For a caller that has just seen its stamp, and so knows that it is no pipe and how large it is.
    pub(crate) fn read_regular(&self) -> Result<Vec<u8>> {
        match self.disk_path().filter(|_| self.buffer.is_none()) {
            Some(path) => fs::read(path).map_err(|error| Error::io(self, error)),
            None => self.read(),
        }
    }

    /// The first `length` bytes, or all of a shorter file. No checksum covers them.
    pub fn read_prefix(&self, length: usize) -> Result<Vec<u8>> {
        if let Some(text) = self.unsaved_text() {
            return Ok(text.bytes().take(length).collect());
        }
        match &self.address {
            Address::Disk(path) => {
                let mut bytes = Vec::with_capacity(self.size()?.min(length as u64) as usize);
                fs::File::open(path)
                    .and_then(|file| file.take(length as u64).read_to_end(&mut bytes))
                    .map(|_| bytes)
            }
            Address::Archived(archive, name) => {
                archive.read_prefix(self.record(archive, name)?, length as u64)
            }
        }
        .map_err(|error| Error::io(self, error))
    }

    /// The root of this zip, war or jar. A compressed archive inside another is inflated into memory,
    /// where it stays while any handle into it lives: keep the folder instead of opening it again.
    pub fn open_archive(&self) -> Result<Folder> {
        self.open_archive_with(None)
    }

    /// With a `cache` folder, the archives inside this one are inflated there once, and not into memory each time.
    pub fn open_archive_with(&self, cache: Option<&Path>) -> Result<Folder> {
        let archive = self.archive(cache)?;
        archive.directory()?;
        Ok(Folder(Address::Archived(Arc::new(archive), "".into())))
    }

    /// Like `open_archive`, but reads no directory until one is needed. Most jars of a classpath are never read.
    pub fn open_archive_lazily(&self) -> Result<Folder> {
        Ok(Folder(Address::Archived(Arc::new(self.archive(None)?), "".into())))
    }

    fn archive(&self, cache: Option<&Path>) -> Result<Archive> {
        let (source, inherited) = match &self.address {
            Address::Disk(path) => (ArchiveBytes::disk(path.clone(), self.stamp()?), None),
            Address::Archived(outer, name) => {
                let source = outer.nested_source(self.record(outer, name)?, MAX_FILE_BYTES);
                (source.map_err(|error| Error::io(self, error))?, outer.copies.clone())
            }
        };
        let copies = inherited.or_else(|| Some(DiskCache::new(cache?, unpacked::EXTENSION)));
        Ok(Archive::new(self.to_string(), source, copies))
    }

    fn record<'a>(&self, archive: &'a Archive, name: &str) -> Result<&'a Record> {
        archive.directory()?.find(name).ok_or_else(|| Error::missing(self))
    }
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.address.fmt(f)
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "File({self})")
    }
}
