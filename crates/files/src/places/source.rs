//! The bytes of an archive, read by position. Never mapped: a mapped jar that is overwritten crashes the process.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use rawzip::{FileReader, ReaderAt};

use super::unpacked::{Opened, Unpacked};
use super::{Stamp, invalid};

#[derive(Clone)]
enum Backing {
    Disk(Arc<Path>, Stamp),
    Memory(Arc<Vec<u8>>),
    Unpacked(Arc<Unpacked>),
}

/// A stretch of a file or of a buffer.
#[derive(Clone)]
pub(super) struct ArchiveBytes {
    backing: Backing,
    range: Range<u64>,
}

/// A source with its file open.
pub(super) struct OpenArchiveBytes<'s> {
    bytes: OpenBacking<'s>,
    range: Range<u64>,
}

enum OpenBacking<'s> {
    Disk(FileReader),
    Memory(&'s [u8]),
}

impl ArchiveBytes {
    pub(super) fn disk(path: Arc<Path>, stamp: Stamp) -> Self {
        Self { backing: Backing::Disk(path, stamp), range: 0..stamp.size }
    }

    pub(super) fn memory(bytes: Vec<u8>) -> Self {
        Self { range: 0..bytes.len() as u64, backing: Backing::Memory(Arc::new(bytes)) }
    }

    pub(super) fn unpacked(unpacked: Unpacked, size: u64) -> Self {
        Self { range: 0..size, backing: Backing::Unpacked(Arc::new(unpacked)) }
    }

    /// Whether a read that failed may have met a damaged copy, which is now replaced.
    pub(super) fn mend(&self) -> bool {
        matches!(&self.backing, Backing::Unpacked(unpacked) if unpacked.distrust())
    }

    pub(super) fn size(&self) -> u64 {
        self.range.end - self.range.start
    }

    /// The time of the file on disk that the bytes are still read from; 0 when they have been inflated.
    pub(super) fn disk_version(&self) -> u64 {
        match &self.backing {
            Backing::Disk(_, stamp) => stamp.version,
            Backing::Memory(_) | Backing::Unpacked(_) => 0,
        }
    }

    /// `range` must lie within this source.
    pub(super) fn slice(&self, range: Range<u64>) -> Self {
        Self {
            backing: self.backing.clone(),
            range: self.range.start + range.start..self.range.start + range.end,
        }
    }

    pub(super) fn open(&self) -> io::Result<OpenArchiveBytes<'_>> {
        let bytes = match &self.backing {
            Backing::Disk(path, stamp) => {
                let file = fs::File::open(path)?;
                // Answers from two versions of an archive must never mix.
                if Stamp::of(&file.metadata()?) != *stamp {
                    return Err(invalid("the archive changed after it was opened"));
                }
                OpenBacking::Disk(file.into())
            }
            Backing::Memory(bytes) => OpenBacking::Memory(bytes),
            Backing::Unpacked(unpacked) => match unpacked.open()? {
                Opened::Copy(file) => OpenBacking::Disk(file.into()),
                Opened::Memory(bytes) => OpenBacking::Memory(bytes),
            },
        };
        Ok(OpenArchiveBytes { bytes, range: self.range.clone() })
    }
}

impl ReaderAt for OpenArchiveBytes<'_> {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let start = self.range.start.saturating_add(offset).min(self.range.end);
        let length = (self.range.end - start).min(buffer.len() as u64) as usize;
        match &self.bytes {
            OpenBacking::Disk(file) => file.read_at(&mut buffer[..length], start),
            OpenBacking::Memory(bytes) => bytes.read_at(&mut buffer[..length], start),
        }
    }
}
